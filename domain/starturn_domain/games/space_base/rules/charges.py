"""Charges, and what they pay for (SB-17 to SB-22, SB-32, SB-72, SB-73)."""

from collections.abc import Iterator

from starturn_domain.kernel import breach, require

from .. import commands as c
from .. import events as e
from ..cards import effects as fx
from ..cards.sides import Ability, Colour, Haul
from ..console import ability_of, has_room, places, side_in, squares
from ..table import Act, Desk, Move, Shown


def check_uses(desk: Desk) -> None:
    limit = desk.setup.options.use_limit
    if desk.work.uses >= limit:
        raise breach("SB-123", f"The house limit on ability uses and cube moves in one turn is {limit}.")


def ready_ability(desk: Desk, card: str) -> Ability:
    """The card's ability, if its cubes and its colour allow a use now."""
    ability = ability_of(desk.setup.cards, desk.player, card)
    if ability is None or not ability.colour.spends_cubes:
        raise breach("SB-22", "You have no such card with an ability to use.")
    charged = desk.player.charges.get(card, 0) >= _price(desk, ability)
    require(charged, "SB-18", "That ability lacks the charges for a use.")
    if ability.colour is Colour.BLUE:
        require(desk.as_active, "SB-21", "A blue ability works only on your own turn.")
    if ability.colour is Colour.RED:
        require(not desk.as_active, "SB-21", "A red ability works only on an opponent's turn.")
    check_uses(desk)
    return ability


def _price(desk: Desk, ability: Ability) -> int:
    return squares(desk.setup, ability) if ability.linked else 1


def dice_effect(desk: Desk, card: str, kind: type[fx.DiceEffect], rule: str) -> fx.DiceEffect:
    effect = ready_ability(desk, card).on_dice
    if not isinstance(effect, kind):
        raise breach(rule, "That card has a different ability.")
    return effect


def charged_with(desk: Desk, kind: type[fx.DiceEffect]) -> Iterator[str]:
    """The cards with cubes whose ability on dice is of this kind."""
    for card in desk.player.charges:
        ability = ability_of(desk.setup.cards, desk.player, card)
        if ability and isinstance(ability.on_dice, kind):
            yield card


def spend(act: Act, card: str) -> Ability:
    ability = ready_ability(act, card)
    act.emit(e.AbilityUsed(act.seat, card, _price(act, ability)))
    return ability


def spend_on_dice(act: Act, card: str) -> None:
    if gained := Haul.of(spend(act, card).effects):
        act.emit(e.ResourcesGained(act.seat, card, gained))


def ongoing(desk: Desk) -> Iterator[tuple[str, fx.Effects]]:
    """The orange rewards that are in force: those without squares, and those fully charged."""
    setup, player = desk.setup, desk.player
    for card, sector, deployed in places(player):
        ability = card in setup.with_ongoing and side_in(setup.cards[card], sector, deployed).ability
        if ability and ability.colour is Colour.ORANGE and not has_room(setup, player, card):
            yield card, ability.effects


def chargeable(desk: Desk, source: str | None) -> list[str]:
    setup, player = desk.setup, desk.player
    return [
        card
        for card, sector, deployed in places(player)
        if card != source
        and player.charges.get(card, 0) < squares(setup, side_in(setup.cards[card], sector, deployed).ability)
    ]


def _check_chargeable(desk: Desk, card: str) -> None:
    fits = card != desk.asked.origin.card and has_room(desk.setup, desk.player, card)
    require(fits, "SB-32", "The charge needs an empty square on another of your cards.")


class PlaceCharge(Move[c.PlaceCharge]):
    group = "Charge"

    def candidates(self, desk: Desk) -> Iterator[c.PlaceCharge]:
        return map(c.PlaceCharge, chargeable(desk, desk.asked.origin.card))

    def check(self, desk: Desk, command: c.PlaceCharge) -> None:
        _check_chargeable(desk, command.card)

    def play(self, act: Act, command: c.PlaceCharge) -> None:
        act.emit(e.ChargePlaced(act.seat, command.card))

    def show(self, desk: Desk, command: c.PlaceCharge) -> Shown:
        return Shown(f"Charge {desk.name(command.card)}", (command.card,))


class MoveCharge(Move[c.MoveCharge]):
    group = "Charge"

    def candidates(self, desk: Desk) -> Iterator[c.MoveCharge]:
        roomy = chargeable(desk, desk.asked.origin.card)
        return (c.MoveCharge(card, to) for card in desk.player.charges for to in roomy)

    def check(self, desk: Desk, command: c.MoveCharge) -> None:
        moves = command.card in desk.player.charges and command.card != command.to
        require(moves, "SB-32", "Move a cube from one of your cards to a different one.")
        _check_chargeable(desk, command.to)

    def play(self, act: Act, command: c.MoveCharge) -> None:
        act.emit(e.ChargeMoved(act.seat, command.card, command.to))

    def show(self, desk: Desk, command: c.MoveCharge) -> Shown:
        label = f"Move a charge from {desk.name(command.card)} to {desk.name(command.to)}"
        return Shown(label, (command.card, command.to))
