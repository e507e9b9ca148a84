"""Fighting, diplomacy, and letting aliens attack (TP-51 to TP-56, TP-84 to TP-86, TP-90)."""

from collections.abc import Iterable

from starturn_domain.kernel import Option, Seat, counted, require

from .. import commands as c
from .. import events as e
from ..content import SlotId
from ..cubes import load, selections
from ..offers import cube_amounts, offer, sought
from ..ship import HIT
from ..state import Hazard, State
from ..table import Move, Position, Table, require_aboard
from ..words import cube_words, hazard_words
from .hazards import attack, roll
from .turns import end_if_low_on_markers, next_marker_ends

POINTS_FOR_A_SYMBOL = 3
_NO_ALIENS = "TP-56", "No aliens await you. They are met once after each action beside them."


class Fight(Move[c.Fight]):
    timing = _NO_ALIENS

    def candidates(self, position: Position, seat: Seat) -> Iterable[c.Fight]:
        return map(c.Fight, position.state.open_foes)

    def check(self, position: Position, seat: Seat, command: c.Fight) -> None:
        require(position.state.ship(seat).weapon_dice, "TP-51", "Your ship has no Weapon.")
        _require_foe(position.state, command.slot)

    def play(self, table: Table, seat: Seat, command: c.Fight) -> None:
        ship = table.state.ship(seat)
        _resolve(table, e.AliensFought(seat, command.slot, *roll(table.dice, ship.weapon_dice, ship.hits_on)))

    def option(self, position: Position, seat: Seat, command: c.Fight) -> Option:
        ship, foe = position.state.ship(seat), _foe_words(position.state, command.slot)
        label = f"Fight {foe} with {counted(ship.weapon_dice, 'die', 'dice')}, hitting on {ship.hits_on}+"
        detail = _prospect(position.state, command.slot, ship.weapon_dice)
        return offer(label, "Fight", (command.slot,), command, "TP-51", detail)

    def expected(self, position: Position, seat: Seat) -> Iterable[Option]:
        foes = position.state.turn.foes
        return [sought(f"Fight the aliens on {slot}", (slot,), c.Fight(slot)) for slot in foes]


class Negotiate(Move[c.Negotiate]):
    timing = _NO_ALIENS

    def candidates(self, position: Position, seat: Seat) -> Iterable[c.Negotiate]:
        gifts = selections(position.state.ship(seat).cargo)
        return [c.Negotiate(slot, gift) for slot in position.state.open_foes for gift in gifts]

    def check(self, position: Position, seat: Seat, command: c.Negotiate) -> None:
        require(position.state.ship(seat).cargo, "TP-52", "Your ship carries no cube to offer.")
        require_aboard(position.state.ship(seat), command.cubes, "TP-52")
        _require_foe(position.state, command.slot)

    def play(self, table: Table, seat: Seat, command: c.Negotiate) -> None:
        gift = load(command.cubes)
        _resolve(table, e.AliensCourted(seat, command.slot, gift, *roll(table.dice, len(gift), HIT)))

    def option(self, position: Position, seat: Seat, command: c.Negotiate) -> Option:
        label = f"Offer {cube_words(command.cubes)} to {_foe_words(position.state, command.slot)}"
        targets, cost = (*command.cubes, command.slot), cube_amounts(command.cubes)
        detail = _prospect(position.state, command.slot, len(command.cubes))
        return offer(label, "Diplomacy", targets, command, "TP-52", detail, cost=cost, any_order=True)

    def expected(self, position: Position, seat: Seat) -> Iterable[Option]:
        gift, foes = position.state.ship(seat).cargo, position.state.turn.foes
        return [sought(f"Offer cubes to the aliens on {at}", (at,), c.Negotiate(at, gift)) for at in foes]


def _prospect(state: State, slot: SlotId, dice: int) -> str:
    """What an attempt with so many dice can achieve."""
    symbols = state.tiles[slot].aliens
    if dice < symbols:
        is_due = slot in _attackers(state)
        return "This can only weaken their attack." if is_due else "Too few dice: this achieves nothing."
    ends = " and triggers the end" if next_marker_ends(state, state.active) else ""
    return (
        f"Rolling {counted(symbols, 'success', 'successes')} wins {POINTS_FOR_A_SYMBOL * symbols} LP{ends}."
    )


def _require_foe(state: State, slot: SlotId) -> None:
    require(state.turn.foes, "TP-84", "You have made this action's one attempt.")
    require(slot in state.turn.foes, "TP-83", "Name a tile with hostile aliens beside your ship.")
    require(slot in state.open_foes, "TP-54", "Newly revealed aliens strike first.")


def _resolve(table: Table, attempt: e.AliensFought | e.AliensCourted) -> None:
    table.emit(attempt)
    seat, symbols = attempt.seat, table.state.tiles[attempt.slot].aliens
    if attempt.successes >= symbols:
        player = table.state.players[seat]
        source = e.MarkerSource.RESERVE if player.reserve else e.MarkerSource.SHIP
        marker = source if player.markers_left else None
        table.emit(e.AliensPacified(seat, attempt.slot, POINTS_FOR_A_SYMBOL * symbols, marker))
        end_if_low_on_markers(table, seat)


def _foe_words(state: State, slot: SlotId) -> str:
    return f"{counted(state.tiles[slot].aliens, 'alien')} on {slot}"


class Endure(Move[c.Endure]):
    timing = _NO_ALIENS

    def candidates(self, position: Position, seat: Seat) -> Iterable[c.Endure]:
        return map(c.Endure, _attackers(position.state))

    def check(self, position: Position, seat: Seat, command: c.Endure) -> None:
        is_due = command.slot in _attackers(position.state)
        require(is_due, "TP-48", "Name aliens that have yet to attack you after this action.")

    def play(self, table: Table, seat: Seat, command: c.Endure) -> None:
        attack(table, seat, _attackers(table.state)[command.slot])

    def option(self, position: Position, seat: Seat, command: c.Endure) -> Option:
        hazard = _attackers(position.state)[command.slot]
        detail = f"They roll {counted(hazard.dice, 'die', 'dice')}, hitting on {HIT}+."
        return offer(f"Let {hazard_words(hazard)} attack", "Wait", (command.slot,), command, "TP-49", detail)


def _attackers(state: State) -> dict[SlotId, Hazard]:
    return {hazard.slot: hazard for hazard in state.turn.hazards if hazard.slot}


class HoldFire(Move[c.HoldFire]):
    timing = _NO_ALIENS

    def check(self, position: Position, seat: Seat, command: c.HoldFire) -> None:
        require(not position.state.turn.hazards, "TP-48", "Aliens have yet to attack. Let them, or go first.")

    def play(self, table: Table, seat: Seat, command: c.HoldFire) -> None:
        table.emit(e.FireHeld(seat))

    def option(self, position: Position, seat: Seat, command: c.HoldFire) -> Option:
        detail = "They attack again after each action that ends beside them."
        return offer("Leave the aliens alone", "Wait", (), command, "TP-85", detail)
