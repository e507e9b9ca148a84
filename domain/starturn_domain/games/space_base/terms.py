"""What is fixed for a match."""

from functools import cached_property, lru_cache
from typing import Annotated, get_args

from msgspec import Meta

from starturn_domain.kernel import Seat, Terms, Value, breach, listed

from .cards import effects as fx
from .cards.details import sentence, side_detail
from .cards.sides import Ability, Colour, Haul, Side
from .cards.text import effects_text
from .content import BOARDS, LEVELS, Card, CardKind, Content, Discovery, Mode


class Options(Value):
    mode: Annotated[Mode, Meta(description="Which rules and cards are in play.")] = Mode.TERRA_PROXIMA
    light_speed: Annotated[bool, Meta(description="Start with 15 credits and a choice of six ships.")] = False
    hands: Annotated[
        tuple[Discovery, Discovery] | None,
        Meta(description="The first and last discovery numbers of the ships that are dealt to hands."),
    ] = None
    round_limit: Annotated[
        int, Meta(ge=1, le=1000, description="After this many rounds the most VP wins.")
    ] = 100
    bonus_roll_limit: Annotated[
        int, Meta(ge=1, le=100, description="The most bonus rolls that a seat earns in one turn.")
    ] = 20
    use_limit: Annotated[
        int, Meta(ge=1, le=100, description="The most ability uses and cube moves by a seat in one turn.")
    ] = 30


class Reward(Value):
    """What one side of a card gives when it is activated, with its resources added up."""

    haul: Haul
    others: fx.Effects
    ability: Ability | None


class Catalog:
    """A pack's cards and dice, indexed for play."""

    def __init__(self, content: Content) -> None:
        self.cards = {card.id: card for card in content.cards}
        self.dice = {die.id: die for die in content.dice}
        sides = [(card.id, side) for card in content.cards for side in (card.station, card.deployed)]
        self.with_ongoing = frozenset(
            card for card, side in sides if side.ability and side.ability.colour is Colour.ORANGE
        )
        usable = [(card, side.ability) for card, side in sides if side.ability]
        self.with_dice_effect = {
            kind: frozenset(card for card, ability in usable if isinstance(ability.on_dice, kind))
            for kind in get_args(fx.DiceEffect)
        }
        self.with_window_ability = frozenset(card for card, ability in usable if ability.in_windows)
        self.with_reaction = frozenset(
            card for card, ability in usable if ability.in_windows and ability.colour is not Colour.BLUE
        )
        """Those that may be usable in an opponent's turn."""
        self.colonies = frozenset(card.id for card in content.cards if card.is_colony)
        self.rewards = (
            {card.id: _reward(card.station) for card in content.cards},
            {card.id: _reward(card.deployed if card.is_ship else card.station) for card in content.cards},
        )
        """By whether the card is deployed. A card of sector 13 pays the same either way (SB-104)."""
        self.details = {card.id: _detail(card) for card in content.cards}
        branch_sets = {fx.parts(effect) for _, side in sides for effect in side.every_effect}
        self.distinct_branches = {branches: _distinct(branches) for branches in branch_sets}
        """It is worked out here, once for a pack, so that listing a choice of rewards builds no text."""


def _reward(side: Side) -> Reward:
    others = tuple(effect for effect in side.reward if not isinstance(effect, fx.Gain))
    return Reward(Haul.of(side.reward), others, side.ability)


def _detail(card: Card) -> str:
    if card.is_ship:
        return f"Stationed: {side_detail(card.station)}; deployed: {side_detail(card.deployed)}."
    if card.is_colony:
        reward = f"; {side_detail(card.station)}" if card.station.ability else ""
        return f"It closes the sector to other cards and pays nothing on rolls{reward}."
    return sentence(side_detail(card.station, "whenever sector 13 pays"))


def _distinct(branches: tuple[fx.Effects, ...]) -> list[int]:
    """The indexes of the branches, leaving out any that reads the same as an earlier one."""
    texts = [effects_text(branch) for branch in branches]
    return [index for index, text in enumerate(texts) if text not in texts[:index]]


@lru_cache(maxsize=32)
def catalog_of(content: Content) -> Catalog:
    return Catalog(content)


class Setup:
    def __init__(self, terms: Terms[Options, Content]) -> None:
        self.seats, self.options, self.content = terms.seats, terms.options, terms.content
        self.mode, self.rules_version = terms.options.mode, terms.rules_version
        self.expansion = self.mode is not Mode.BASE
        self.catalog = catalog = catalog_of(terms.content)
        self.cards, self.dice, self.with_ongoing = catalog.cards, catalog.dice, catalog.with_ongoing
        self.distinct_branches, self.details = catalog.distinct_branches, catalog.details
        self.with_dice_effect, self.with_reaction = catalog.with_dice_effect, catalog.with_reaction
        self.with_window_ability = catalog.with_window_ability
        self.colonies, self.rewards = catalog.colonies, catalog.rewards
        self._orders = [(*range(seat, self.seats), *range(seat)) for seat in range(self.seats)]
        self._check()
        self.board = self.in_play(BOARDS[self.mode])[0].id if self.mode in BOARDS else None
        self.last_sector = fx.SECTOR_13 if self.board else fx.SECTORS
        self.track = self.content.track_for(self.seats) if self.mode is Mode.SHROOM_DOOM else None
        self.squares_index = min(self.seats, 5) - 2

    def _check(self) -> None:
        if missing := self.content.lacks(self.mode, self.seats):
            detail = f"This pack cannot play the mode {self.mode}: it lacks {listed(missing)}."
            raise breach("SB-116", detail, field="options.mode")
        if self.options.hands and not self.dealt():
            detail = "No ship of this mode has a discovery number in that range."
            raise breach("SB-44", detail, field="options.hands")

    def name(self, card: str) -> str:
        return self.cards[card].name

    def in_play(self, kind: CardKind) -> list[Card]:
        cards = (card for card in self.content.cards if card.kind is kind)
        return [card for card in cards if self.expansion or not card.discovery]

    @cached_property
    def ships(self) -> tuple[tuple[str, ...], ...]:
        """The full decks, from level 1."""
        ships = self.in_play(CardKind.SHIP)
        return tuple(tuple(sorted([ship.id for ship in ships if ship.level == level])) for level in LEVELS)

    @cached_property
    def upgrades(self) -> tuple[str, ...]:
        """The full upgrade deck."""
        upgrades = self.in_play(CardKind.UPGRADE) if self.mode is Mode.TERRA_PROXIMA else []
        return tuple(card.id for card in upgrades)

    @property
    def bag(self) -> tuple[str, ...]:
        """The full bag."""
        return tuple(self.dice) if self.expansion else ()

    def dealt(self) -> list[str]:
        first, last = self.options.hands or (1, 0)
        return [card.id for card in self.in_play(CardKind.SHIP) if first <= (card.discovery or 0) <= last]

    def clockwise_from(self, seat: Seat) -> tuple[Seat, ...]:
        return self._orders[seat]
