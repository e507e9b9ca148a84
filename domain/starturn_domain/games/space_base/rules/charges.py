"""Charges, and what they pay for (SB-17 to SB-22, SB-32, SB-72, SB-73)."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec.structs import replace

from starturn_domain.kernel import Option, Seat, breach, require

from .. import commands as c
from .. import events as e
from ..cards import effects as fx
from ..cards.sides import Ability, Colour, Haul
from ..console import ability_of, has_room, places, places_of, side_in, squares
from ..table import (
    Move,
    Position,
    Table,
    check_use_limit,
    choice_of,
    counts_as_active,
    has_uses_left,
    settle_choice,
)
from ..words import haul_amounts
from .rewards import withholds_rewards

DiceEffectT = TypeVar("DiceEffectT", bound=fx.DiceEffect)


def ready_ability(position: Position, seat: Seat, card: str) -> Ability:
    """The card's ability. Refuses unless its charges and its colour allow a use now."""
    ability = ability_of(position.setup.cards, position.state.players[seat], card)
    if ability is None or not ability.colour.spends_cubes:
        raise breach("SB-22", "You have no such card with an ability to use.")
    if objection := objection_to(position, seat, card, ability):
        raise breach(*objection)
    check_use_limit(position, seat)
    return ability


def objection_to(position: Position, seat: Seat, card: str, ability: Ability) -> tuple[str, str] | None:
    """The rule and the sentence against a use, if the ability's charges or its colour forbid one."""
    if position.state.players[seat].charges.get(card, 0) < _price(position, ability):
        return "SB-18", "That ability lacks the charges for a use."
    if counts_as_active(position, seat):
        if ability.colour is Colour.RED:
            return "SB-21", "A red ability works only on an opponent's turn."
    elif ability.colour is Colour.BLUE:
        return "SB-21", "A blue ability works only on your own turn."
    return None


def _price(position: Position, ability: Ability) -> int:
    return squares(position.setup, ability) if ability.linked else 1


def check_dice_ability(
    position: Position, seat: Seat, card: str, kind: type[fx.DiceEffect], rule: str
) -> None:
    effect = ready_ability(position, seat, card).on_dice
    require(isinstance(effect, kind), rule, "That card has a different ability.")


def ready_with(position: Position, seat: Seat, kind: type[DiceEffectT]) -> dict[str, DiceEffectT]:
    """The cards whose ability has this effect on the dice and can be used now, each with the effect."""
    player, either_side = position.state.players[seat], position.setup.with_dice_effect[kind]
    ready: dict[str, DiceEffectT] = {}
    if either_side.isdisjoint(player.charges) or not has_uses_left(position, seat):
        return ready
    for card in player.charges:
        if card in either_side and (ability := ability_of(position.setup.cards, player, card)):
            effect = ability.on_dice
            if isinstance(effect, kind) and not objection_to(position, seat, card, ability):
                ready[card] = effect
    return ready


def ready_on_dice(position: Position, seat: Seat) -> dict[str, Ability]:
    """The cards whose ability works on the dice and can be used now."""
    cards, player = position.setup.cards, position.state.players[seat]
    abilities = {card: ability_of(cards, player, card) for card in player.charges}
    return {
        card: ability
        for card, ability in abilities.items()
        if ability and ability.on_dice and card in ready_with(position, seat, type(ability.on_dice))
    }


def spend(table: Table, seat: Seat, card: str) -> Ability:
    ability = ready_ability(table, seat, card)
    table.emit(e.AbilityUsed(seat, card, _price(table, ability)))
    return ability


def spend_on_dice(table: Table, seat: Seat, card: str) -> None:
    if gained := Haul.of(spend(table, seat, card).effects):
        table.emit(e.ResourcesGained(seat, card, gained))


def paid_by_card(position: Position, seat: Seat, card: str, option: Option) -> Option:
    """Adds what a use of the card's ability costs, and the resources that it gives."""
    ability = ready_ability(position, seat, card)
    gain = haul_amounts(Haul.of(ability.effects))
    return replace(option, cost={"charges": _price(position, ability)}, gain=gain)


def charges_lost(position: Position, seat: Seat, sector: int) -> int:
    """The charges that would not fit if the sector's station card were deployed (SB-20)."""
    player = position.state.players[seat]
    card = player.sector(sector).station
    if card not in player.charges:
        return 0
    return max(0, player.charges[card] - squares(position.setup, position.setup.cards[card].deployed.ability))


def ongoing(position: Position, seat: Seat) -> list[tuple[str, fx.Effects]]:
    """The orange rewards that are in force: those without squares, and those fully charged."""
    setup, player, in_force = position.setup, position.state.players[seat], []
    for card, sector, deployed in places_of(player, setup.with_ongoing):
        ability = side_in(setup.cards[card], sector, deployed).ability
        if (
            ability
            and ability.colour is Colour.ORANGE
            and not has_room(setup, player, card)
            and not withholds_rewards(position, seat, sector)
        ):
            in_force.append((card, ability.effects))
    return in_force


def chargeable(position: Position, seat: Seat, source: str | None) -> list[str]:
    """The seat's cards that have an empty square, other than `source`."""
    setup, player = position.setup, position.state.players[seat]
    return [
        card
        for card, sector, deployed in places(player)
        if card != source
        and player.charges.get(card, 0) < squares(setup, side_in(setup.cards[card], sector, deployed).ability)
    ]


def _check_chargeable(position: Position, seat: Seat, card: str) -> None:
    source = choice_of(position, seat).origin.card
    fits = card != source and has_room(position.setup, position.state.players[seat], card)
    require(fits, "SB-32", "The charge needs an empty square on another of your cards.")


class PlaceCharge(Move[c.PlaceCharge]):
    timing = "SB-32", "You have no charge to place."

    def candidates(self, position: Position, seat: Seat) -> Iterable[c.PlaceCharge]:
        return map(c.PlaceCharge, chargeable(position, seat, choice_of(position, seat).origin.card))

    def check(self, position: Position, seat: Seat, command: c.PlaceCharge) -> None:
        _check_chargeable(position, seat, command.card)

    def play(self, table: Table, seat: Seat, command: c.PlaceCharge) -> None:
        settle_choice(table, seat)
        table.emit(e.ChargePlaced(seat, command.card))

    def option(self, position: Position, seat: Seat, command: c.PlaceCharge) -> Option:
        card, player = command.card, position.state.players[seat]
        room = squares(position.setup, ability_of(position.setup.cards, player, card))
        return Option(
            f"Charge {position.setup.name(card)}",
            "Charge",
            (card,),
            command,
            gain={"charges": 1},
            detail=f"It will hold {player.charges.get(card, 0) + 1} of {room}.",
            rule="SB-32",
            final=True,
        )


class MoveCharge(Move[c.MoveCharge]):
    timing = "SB-32", "No effect lets you move a charge now."

    def candidates(self, position: Position, seat: Seat) -> Iterable[c.MoveCharge]:
        targets = chargeable(position, seat, choice_of(position, seat).origin.card)
        return (c.MoveCharge(card, to) for card in position.state.players[seat].charges for to in targets)

    def check(self, position: Position, seat: Seat, command: c.MoveCharge) -> None:
        moves = command.card in position.state.players[seat].charges and command.card != command.to
        require(moves, "SB-32", "Move a cube from one of your cards to a different one.")
        _check_chargeable(position, seat, command.to)

    def play(self, table: Table, seat: Seat, command: c.MoveCharge) -> None:
        settle_choice(table, seat)
        table.emit(e.ChargeMoved(seat, command.card, command.to))

    def option(self, position: Position, seat: Seat, command: c.MoveCharge) -> Option:
        label = f"Move a charge from {position.setup.name(command.card)} to {position.setup.name(command.to)}"
        return Option(
            label,
            "Charge",
            (command.card, command.to),
            command,
            detail="Only one charge moves.",
            rule="SB-32",
            final=True,
        )
