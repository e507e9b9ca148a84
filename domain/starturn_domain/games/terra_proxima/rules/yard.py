"""Dealings with the Salvage Yard (TX-28 to TX-31, TX-79)."""

from functools import cache

from starturn_domain.kernel import Option, Seat, require

from ..cards import PLANETARY, REFINES_INTO, Cards, Material, has_stake
from ..commands import Jettison, PlayPlusOne, TradeWithYard
from ..events import CardsJettisoned, PlusOnePlayed, YardTraded
from ..table import Position, require_held, require_room

RATES: dict[Cards, tuple[Material, ...]] = {
    **{Cards.of(raw, 2): refined for raw, refined in REFINES_INTO.items()},
    **{Cards.of(spare, 3): tuple(other for other in PLANETARY if other is not spare) for spare in PLANETARY},
}


def trade_with_yard(position: Position, seat: Seat, command: TradeWithYard) -> YardTraded:
    if command.give.lunar_count:
        rule, rate = (
            "TX-28",
            "Two matching Lunar cards buy one of the two Planetary types that they refine into.",
        )
    else:
        rule, rate = "TX-29", "Three matching Planetary cards buy one of another type."
    require(command.take in RATES.get(command.give, ()), rule, rate)
    require_held(position, seat, command.give, rule)
    _require_in_yard(position, command.take)
    require_room(position.state.hand(seat) - command.give + Cards.of(command.take))
    return YardTraded(seat, command.give, command.take)


def trade_options(position: Position, seat: Seat) -> list[Option]:
    hand = position.state.hand(seat)
    candidates = [
        TradeWithYard(give, take) for give, takes in RATES.items() if hand.holds(give) for take in takes
    ]
    return [_trade_option(command) for command, _ in position.allowed(seat, trade_with_yard, candidates)]


@cache
def _trade_option(command: TradeWithYard) -> Option:
    label = f"Trade {command.give} to the Yard for 1 {command.take.words}"
    return Option(label, "Trade", (*command.give.types, command.take), command)


def _require_in_yard(position: Position, material: Material) -> None:
    require(position.state.yard[material], "TX-79", "The Yard has none of that material.")


def play_plus_one(position: Position, seat: Seat, command: PlayPlusOne) -> PlusOnePlayed:
    require(position.state.players[seat].plus_one, "TX-30", "You have used your Plus One card.")
    require(command.take in PLANETARY, "TX-30", "Plus One takes a Planetary card.")
    _require_in_yard(position, command.take)
    require_room(position.state.hand(seat) + Cards.of(command.take))
    return PlusOnePlayed(seat, command.take)


def plus_one_options(position: Position, seat: Seat) -> list[Option]:
    if not position.state.players[seat].plus_one:
        return []
    return [
        Option(f"Play Plus One for 1 {command.take.words}", "Plus One", (command.take,), command)
        for command, _ in position.allowed(seat, play_plus_one, map(PlayPlusOne, PLANETARY))
    ]


def jettison(position: Position, seat: Seat, command: Jettison) -> CardsJettisoned:
    state = position.state
    require(command.cards, "TX-31", "Jettison at least one card.")
    require_held(position, seat, command.cards, "TX-31")
    if state.attack:
        require(has_stake(state.hand(seat) - command.cards), "TX-38", "An attacker must keep a stake.")
    return CardsJettisoned(seat, command.cards)


def jettison_options(position: Position, seat: Seat) -> list[Option]:
    candidates = [Jettison(Cards.of(material)) for material in position.state.hand(seat).types]
    return [_jettison_option(command) for command, _ in position.allowed(seat, jettison, candidates)]


@cache
def _jettison_option(command: Jettison) -> Option:
    return Option(f"Jettison {command.cards}", "Jettison", command.cards.types, command)
