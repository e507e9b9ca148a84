"""The steal after a successful EMP (TX-16, TX-80, TX-82, TX-90)."""

from itertools import combinations_with_replacement

from starturn_domain.kernel import Option, Seat, require

from ..cards import LUNAR, NO_CARDS, PLANETARY, Cards
from ..commands import SkipSteal, StealLunar, StealPlanetary, Theft
from ..events import LunarStolen, PlanetaryStolen, StealOpened, StealSkipped
from ..table import Position, Table, require_room
from .turns import begin_actions


def open_steal(table: Table) -> None:
    seat = table.state.active
    if any(table.state.hand(other) for other in _opponents(table, seat)):
        table.emit(StealOpened(seat))
    else:
        begin_actions(table)


def _opponents(position: Position, seat: Seat) -> list[Seat]:
    return [other for other in range(position.setup.seats) if not position.setup.same_side(seat, other)]


def _require_opponent(position: Position, seat: Seat, victim: Seat) -> None:
    require(victim < position.setup.seats and victim != seat, "TX-16", "Steal from another player.")
    require(not position.setup.same_side(seat, victim), "TX-90", "Allies cannot rob each other.")


def _check_planetary(position: Position, seat: Seat, command: StealPlanetary) -> None:
    _require_opponent(position, seat, command.victim)
    require(position.state.hand(command.victim).planetary_count, "TX-16", "They hold no Planetary card.")
    require_room(position.state.hand(seat) + Cards.of(PLANETARY[0]), "TX-80")


def steal_planetary(table: Table, seat: Seat, command: StealPlanetary) -> None:
    _check_planetary(table, seat, command)
    material = table.dice.pick(list(table.state.hand(command.victim).planetary.each()))
    table.emit(PlanetaryStolen(seat, command.victim, material))
    begin_actions(table)


def planetary_options(position: Position, seat: Seat) -> list[Option]:
    candidates = map(StealPlanetary, _opponents(position, seat))
    return [
        Option(f"Steal a random Planetary card from seat {command.victim}", "Steal", (), command)
        for command, _ in position.allowed(seat, _check_planetary, candidates)
    ]


def _check_lunar(position: Position, seat: Seat, command: StealLunar) -> None:
    for theft in command.cards:
        _require_opponent(position, seat, theft.victim)
        require(theft.material in LUNAR, "TX-82", "Only Lunar cards can be chosen.")
        held = position.state.hand(theft.victim)[theft.material]
        require(held >= command.cards.count(theft), "TX-16", "They do not hold those cards.")
    require_room(
        position.state.hand(seat) + Cards.counting(theft.material for theft in command.cards), "TX-80"
    )


def steal_lunar(table: Table, seat: Seat, command: StealLunar) -> None:
    _check_lunar(table, seat, command)
    for theft in command.cards:
        table.emit(LunarStolen(seat, theft.victim, theft.material))
    begin_actions(table)


def lunar_options(position: Position, seat: Seat) -> list[Option]:
    singles = [
        Theft(victim, material)
        for victim in _opponents(position, seat)
        for material in position.state.hand(victim).lunar.types
    ]
    candidates = [
        StealLunar(cards) for size in (2, 1) for cards in combinations_with_replacement(singles, size)
    ]
    return [
        Option(_lunar_label(command), "Steal", tuple(theft.material for theft in command.cards), command)
        for command, _ in position.allowed(seat, _check_lunar, candidates)
    ]


def _lunar_label(command: StealLunar) -> str:
    taken: dict[Seat, Cards] = {}
    for theft in command.cards:
        taken[theft.victim] = taken.get(theft.victim, NO_CARDS) + Cards.of(theft.material)
    return "Steal " + " and ".join(f"{cards} from seat {victim}" for victim, cards in taken.items())


def skip_steal(table: Table, seat: Seat, command: SkipSteal) -> None:
    table.emit(StealSkipped(seat))
    begin_actions(table)


def skip_options(position: Position, seat: Seat) -> list[Option]:
    return [Option("Steal nothing", "Steal", (), SkipSteal())]
