"""Fighting, diplomacy, and letting aliens attack (TP-51 to TP-56, TP-84 to TP-86, TP-90)."""

from starturn_domain.kernel import Option, Seat, breach, require

from .. import events as e
from ..commands import Endure, Fight, HoldFire, Negotiate
from ..content import SlotId
from ..cubes import load, selections
from ..ship import HIT
from ..state import Hazard, State
from ..table import Events, Position, Table, require_aboard
from ..wording import counted, cube_words, hazard_words
from .hazards import attack, roll
from .turns import end_by_markers

POINTS_FOR_A_SYMBOL = 3


def _require_foe(state: State, slot: SlotId) -> None:
    require(state.turn.foes, "TP-84", "You have made this action's one attempt.")
    require(slot in state.turn.foes, "TP-83", "Name a tile with hostile aliens beside your ship.")
    require(slot in state.open_foes, "TP-54", "Newly revealed aliens strike first.")


def _check_fight(position: Position, seat: Seat, command: Fight) -> None:
    require(position.state.ship(seat).weapon_dice, "TP-51", "Your ship has no Weapon.")
    _require_foe(position.state, command.slot)


def fight(table: Table, seat: Seat, command: Fight) -> Events:
    _check_fight(table, seat, command)
    ship = table.state.ship(seat)
    return _outcome(
        table.state, e.AliensFought(seat, command.slot, *roll(table, ship.weapon_dice, ship.hits_on))
    )


def _check_gift(position: Position, seat: Seat, command: Negotiate) -> None:
    require_aboard(position.state.ship(seat), command.cubes, "TP-52")
    _require_foe(position.state, command.slot)


def negotiate(table: Table, seat: Seat, command: Negotiate) -> Events:
    _check_gift(table, seat, command)
    gift = load(command.cubes)
    return _outcome(table.state, e.AliensCourted(seat, command.slot, gift, *roll(table, len(gift), HIT)))


def _outcome(state: State, attempt: e.AliensFought | e.AliensCourted) -> Events:
    seat, symbols = attempt.seat, state.tiles[attempt.slot].aliens
    if attempt.successes < symbols:
        return [attempt]
    player = state.players[seat]
    marker = (
        e.MarkerSource.RESERVE if player.reserve else e.MarkerSource.SHIP if player.ship.markers else None
    )
    victory = e.AliensPacified(seat, attempt.slot, POINTS_FOR_A_SYMBOL * symbols, marker)
    return [attempt, victory, *end_by_markers(state, seat)]


def _foe_words(state: State, slot: SlotId) -> str:
    return f"{counted(state.tiles[slot].aliens, 'alien')} on {slot}"


def fight_options(position: Position, seat: Seat) -> list[Option]:
    state, ship = position.state, position.state.ship(seat)
    odds = f"{counted(ship.weapon_dice, 'die', 'dice')}, hitting on {ship.hits_on}+"
    return [
        Option(f"Fight {_foe_words(state, command.slot)} with {odds}", "Fight", (command.slot,), command)
        for command, _ in position.allowed(seat, _check_fight, map(Fight, state.turn.foes))
    ]


def gift_options(position: Position, seat: Seat) -> list[Option]:
    state = position.state
    gifts = [
        Negotiate(slot, cubes) for slot in state.open_foes for cubes in selections(state.ship(seat).cargo)
    ]
    return [
        Option(
            f"Offer {cube_words(gift.cubes)} to {_foe_words(state, gift.slot)}",
            "Diplomacy",
            (*gift.cubes, gift.slot),
            gift,
        )
        for gift, _ in position.allowed(seat, _check_gift, gifts)
    ]


def _attacker(position: Position, seat: Seat, command: Endure) -> Hazard:
    for hazard in position.state.turn.hazards:
        if hazard.slot == command.slot:
            return hazard
    raise breach("TP-48", "Name aliens that have yet to attack you after this action.")


def endure(table: Table, seat: Seat, command: Endure) -> Events:
    return attack(table, seat, _attacker(table, seat, command))


def endure_options(position: Position, seat: Seat) -> list[Option]:
    return [
        Option(f"Let {hazard_words(hazard)} attack", "Wait", (hazard.slot,), Endure(hazard.slot))
        for hazard in position.state.turn.hazards
        if hazard.slot
    ]


def hold_fire(position: Position, seat: Seat, command: HoldFire) -> Events:
    require(not position.state.turn.hazards, "TP-48", "Aliens have yet to attack. Let them, or go first.")
    return [e.FireHeld(seat)]


def hold_fire_options(position: Position, seat: Seat) -> list[Option]:
    allowed = position.allowed(seat, hold_fire, [HoldFire()])
    return [Option("Leave the aliens alone", "Wait", (), command) for command, _ in allowed]
