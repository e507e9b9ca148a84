"""Choosing among rewards, using abilities in their windows, and declining (SB-10, SB-22, SB-121)."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from starturn_domain.kernel import Option, Seat, require

from .. import commands as c
from .. import events as e
from ..cards import effects as fx
from ..cards.sides import Ability, Haul
from ..cards.text import actions_text
from ..choices import Choice, Kind, Origin
from ..console import ability_of
from ..state import Phase, Shopping, State
from ..table import Move, Position, Table, choice_of, counts_as_active, open_choices, settle_choice
from ..words import haul_amounts
from .arrows import FollowArrow, spends_dice
from .buying import can_buy
from .charges import chargeable, objection_to, paid_by_card, ready_ability, spend
from .claiming import can_claim
from .rewards import gain, ignored, may_earn_bonus_roll

GIVEN_UP = "The effect cannot be saved for later."


def _any_useful(position: Position, seat: Seat, effects: fx.Effects, source: str | None) -> bool:
    """False if public facts show that none of the effects could do anything now."""
    return any(
        isinstance(effect, fx.Gain) or _is_useful(position, seat, effect, source) for effect in effects
    )


def _is_useful(position: Position, seat: Seat, effect: fx.Effect, source: str | None) -> bool:
    match effect:
        case _ if ignored(position, seat, effect):
            return False
        case fx.BonusRoll():
            return may_earn_bonus_roll(position, seat)
        case fx.Cure():
            return any(sector.overrun for sector in position.state.players[seat].sectors)
        case fx.PlaceCharge() | fx.MoveCharge():
            return bool(chargeable(position, seat, source))
        case fx.Claim():
            return can_claim(position, seat, effect)
        case fx.Buy() | fx.BuyInto():
            return can_buy(position, seat, effect)
        case fx.ChooseOne() | fx.May():
            return any(_any_useful(position, seat, part, source) for part in fx.parts(effect))
    return True


def _branches(choice: Choice) -> tuple[fx.Effects, ...]:
    assert choice.effect is not None
    return fx.parts(choice.effect)


class ChooseReward(Move[c.ChooseReward]):
    timing = "SB-13", "You have no reward to choose."

    def candidates(self, position: Position, seat: Seat) -> Iterable[c.ChooseReward]:
        return map(c.ChooseReward, position.setup.distinct_branches[_branches(choice_of(position, seat))])

    def check(self, position: Position, seat: Seat, command: c.ChooseReward) -> None:
        choice = choice_of(position, seat)
        branches = _branches(choice)
        offered = command.branch < len(branches)
        useful = offered and _any_useful(position, seat, branches[command.branch], choice.origin.card)
        require(useful, "SB-13", "The card offers no such reward that you can gain now.")

    def play(self, table: Table, seat: Seat, command: c.ChooseReward) -> None:
        choice = settle_choice(table, seat)
        open_choices(table, seat, gain(table, seat, _branches(choice)[command.branch], choice.origin))

    def option(self, position: Position, seat: Seat, command: c.ChooseReward) -> Option:
        choice = choice_of(position, seat)
        effects, card = _branches(choice)[command.branch], choice.origin.card
        text = actions_text(effects)
        # An arrow or an exact roll could add to the resources.
        plain = all(isinstance(effect, fx.Gain | fx.BonusRoll) for effect in effects)
        return Option(
            f"{text[0].upper()}{text[1:]}",
            "Reward",
            (card,) if card else (),
            command,
            gain=haul_amounts(Haul.of(effects)) if plain else None,
            detail="You get only one of these."
            if isinstance(choice.effect, fx.ChooseOne)
            else "This reward is optional.",
            rule="SB-13",
            final=True,
        )


def _ends_shopping(state: State) -> bool:
    """An ability that follows a purchase belongs to phase 7, so it ends phase 6."""
    return state.phase is Phase.BUY and state.turn.shopping is Shopping.BEGUN


def _charged_for_windows(position: Position, seat: Seat) -> Iterator[tuple[str, Ability]]:
    setup, player = position.setup, position.state.players[seat]
    for card in player.charges:
        ability = card in setup.with_window_ability and ability_of(setup.cards, player, card)
        if ability and ability.in_windows:
            yield card, ability


class UseAbility(Move[c.UseAbility]):
    timing = "SB-22", "Abilities are used before the roll, and before and after the buy."

    def candidates(self, position: Position, seat: Seat) -> Iterable[c.UseAbility]:
        for card, ability in _charged_for_windows(position, seat):
            if not objection_to(position, seat, card, ability):
                yield c.UseAbility(card)

    def legal(self, position: Position, seat: Seat) -> Iterable[c.UseAbility]:
        setup = position.setup
        cards = setup.with_window_ability if counts_as_active(position, seat) else setup.with_reaction
        return () if cards.isdisjoint(position.state.players[seat].charges) else super().legal(position, seat)

    def check(self, position: Position, seat: Seat, command: c.UseAbility) -> None:
        if position.state.work[seat].dice_chosen and position.state.phase is Phase.ROLL:
            in_time = position.setup.rules_version == 1
            require(in_time, "SB-107", "You have chosen a die, so your next abilities come after the roll.")
        ability = ready_ability(position, seat, command.card)
        require(not ability.on_dice, "SB-22", "That ability is used on a roll, with a command of its own.")
        useful = _any_useful(position, seat, ability.effects, command.card)
        require(useful, "SB-121", "That ability can do nothing now.")

    def play(self, table: Table, seat: Seat, command: c.UseAbility) -> None:
        if _ends_shopping(table.state):
            table.emit(e.ShoppingEnded(seat))
        ability = spend(table, seat, command.card)
        open_choices(table, seat, gain(table, seat, ability.effects, Origin(command.card)))

    def option(self, position: Position, seat: Seat, command: c.UseAbility) -> Option:
        card, last = command.card, _ends_shopping(position.state)
        effects = ready_ability(position, seat, card).effects
        verb = "Finish buying and use" if last else "Use"
        label = f"{verb} {position.setup.name(card)}: {actions_text(effects)}"
        detail = (
            "After this you can buy only dice, or by an ability."
            if last
            else "You can go on to use other abilities."
        )
        option = Option(label, "Ability", (card,), command, detail=detail, rule="SB-22", final=True)
        return paid_by_card(position, seat, card, option)

    def expected(self, position: Position, seat: Seat) -> Iterable[Option]:
        for card, _ in _charged_for_windows(position, seat):
            yield Option(f"Use {position.setup.name(card)}", "Ability", (card,), c.UseAbility(card))


class UseAbilityFirst(UseAbility):
    """Puts off the choice of a die, which is asked again once the ability has resolved (SB-107)."""

    def check(self, position: Position, seat: Seat, command: c.UseAbility) -> None:
        require(position.setup.rules_version > 1, *self.timing)
        super().check(position, seat, command)

    def play(self, table: Table, seat: Seat, command: c.UseAbility) -> None:
        table.emit(e.ChoiceDeferred(seat, Kind.SET_DIE))
        super().play(table, seat, command)

    def expected(self, position: Position, seat: Seat) -> Iterable[Option]:
        return super().expected(position, seat) if position.setup.rules_version > 1 else ()


class Pass(Move[c.Pass]):
    timing = "SB-121", "Only an ability window can be passed."

    def candidates(self, position: Position, seat: Seat) -> Iterable[c.Pass]:
        return c.Pass(), c.Pass(whole_turn=True)

    def play(self, table: Table, seat: Seat, command: c.Pass) -> None:
        table.emit(e.WindowPassed(seat, command.whole_turn))

    def option(self, position: Position, seat: Seat, command: c.Pass) -> Option:
        label = "Pass until the next turn, or your next charge" if command.whole_turn else "Pass"
        return Option(label, "Pass", (), command, detail="You keep your charges.", rule="SB-121", final=True)


class Skip(Move[c.Skip]):
    """Declines a choice. A compulsory choice can be skipped only if none of `others` can answer it.

    An answer that spends a stored die does not count, since nobody has to spend one.
    """

    timing = "SB-121", "There is nothing to skip now."

    def __init__(self, label: str, rule: str, others: Sequence[Move[Any]], detail: str = GIVEN_UP) -> None:
        self._label, self._rule, self._others, self._detail = label, rule, others, detail

    def check(self, position: Position, seat: Seat, command: c.Skip) -> None:
        if not choice_of(position, seat).optional:
            answers = (answer for move in self._others for answer in move.legal(position, seat))
            require(all(map(spends_dice, answers)), self._rule, "This is not optional.")

    def play(self, table: Table, seat: Seat, command: c.Skip) -> None:
        choice = settle_choice(table, seat, skipped=True)
        if choice.kind is Kind.LIGHT_SPEED and (drawn := table.state.players[seat].drawn):
            table.emit(e.ShipsReturned(seat, drawn))

    def option(self, position: Position, seat: Seat, command: c.Skip) -> Option:
        return Option(self._label, "Skip", (), command, detail=self._detail, rule=self._rule, final=True)


class SkipArrow(Skip):
    """Only an up arrow is optional. Any other is passed up only if reaching a card would take stored dice."""

    def __init__(self) -> None:
        super().__init__("Do not follow it", "SB-15", [FollowArrow()])

    def option(self, position: Position, seat: Seat, command: c.Skip) -> Option:
        rule = "SB-64" if choice_of(position, seat).optional else "SB-76"
        return replace(super().option(position, seat, command), rule=rule)
