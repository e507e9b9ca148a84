"""Trades with the Salvage Yard, Plus One and jettison (TX-28 to TX-31, TX-79)."""

from collections.abc import Iterable
from functools import cache, lru_cache

from starturn_domain.kernel import Option, Seat, amounts, require

from .. import commands as c
from .. import events as e
from ..cards import PLANETARY, REFINES_INTO, WEIGHT_LIMIT, Cards, Material, has_stake
from ..table import ACTION_TIMING, Move, Position, Table, is_out_of_undos, require_held, require_room
from ..targets import giving_up, in_hand, in_yard, tally

RATES: dict[Cards, tuple[Material, ...]] = {
    **{Cards.of(raw, 2): refined for raw, refined in REFINES_INTO.items()},
    **{Cards.of(spare, 3): tuple(other for other in PLANETARY if other is not spare) for spare in PLANETARY},
}
_LUNAR_RATE = "TX-28", "Two matching Lunar cards buy one of the two Planetary types that they refine into."
_PLANETARY_RATE = "TX-29", "Three matching Planetary cards buy one of another type."
_PLUS_ONE_TIMING = "TX-30", "Plus One is played on your own turn, and not at this point."


class TradeWithYard(Move[c.TradeWithYard]):
    timing = ACTION_TIMING

    def legal(self, position: Position, seat: Seat) -> Iterable[c.TradeWithYard]:
        trades, yard = _affordable_trades(position.state.hand(seat)), position.state.yard
        return trades and [trade for trade in trades if yard[trade.take]]

    def check(self, position: Position, seat: Seat, command: c.TradeWithYard) -> None:
        rule, rate = _rate_for(command.give)
        require(command.take in RATES.get(command.give, ()), rule, rate)
        require_held(position, seat, command.give, rule)
        _require_in_yard(position, command.take)
        require_room(position.state.hand(seat) - command.give + Cards.of(command.take))

    def play(self, table: Table, seat: Seat, command: c.TradeWithYard) -> None:
        table.emit(e.YardTraded(seat, command.give, command.take))

    def option(self, position: Position, seat: Seat, command: c.TradeWithYard) -> Option:
        return _trade_option(command, is_out_of_undos(position))


@lru_cache(maxsize=4096)
def _affordable_trades(hand: Cards) -> tuple[c.TradeWithYard, ...]:
    has_room = hand.planetary_count < WEIGHT_LIMIT
    prices = [give for give in RATES if hand.holds(give) and (has_room or give.planetary_count)]
    return tuple([c.TradeWithYard(give, take) for give in prices for take in RATES[give]])


@cache
def _trade_option(command: c.TradeWithYard, final: bool) -> Option:
    label = f"Trade {command.give} to the Yard for 1 {command.take.words}"
    give, take = command.give, Cards.of(command.take)
    targets, (rule, _) = (*in_hand(give), *in_yard(take)), _rate_for(give)
    return Option(label, "Trade", targets, command, True, tally(give), tally(take), rule=rule, final=final)


def _rate_for(give: Cards) -> tuple[str, str]:
    return _LUNAR_RATE if give.lunar_count else _PLANETARY_RATE


def _require_in_yard(position: Position, material: Material) -> None:
    require(position.state.yard[material], "TX-79", "The Yard has none of that material.")


class PlayPlusOne(Move[c.PlayPlusOne]):
    timing = _PLUS_ONE_TIMING

    def legal(self, position: Position, seat: Seat) -> list[c.PlayPlusOne]:
        state, player = position.state, position.state.players[seat]
        if not player.plus_one or (state.attack and not position.setup.plus_one_in_attacks):
            return []
        has_room = player.hand.planetary_count < WEIGHT_LIMIT
        return [c.PlayPlusOne(take) for take in PLANETARY if has_room and state.yard[take]]

    def check(self, position: Position, seat: Seat, command: c.PlayPlusOne) -> None:
        require(not position.state.attack or position.setup.plus_one_in_attacks, *_PLUS_ONE_TIMING)
        require(position.state.players[seat].plus_one, "TX-30", "You have used your Plus One card.")
        require(command.take in PLANETARY, "TX-30", "Plus One takes a Planetary card.")
        _require_in_yard(position, command.take)
        require_room(position.state.hand(seat) + Cards.of(command.take))

    def play(self, table: Table, seat: Seat, command: c.PlayPlusOne) -> None:
        table.emit(e.PlusOnePlayed(seat, command.take))

    def option(self, position: Position, seat: Seat, command: c.PlayPlusOne) -> Option:
        return _plus_one_option(command, is_out_of_undos(position))


@cache
def _plus_one_option(command: c.PlayPlusOne, final: bool) -> Option:
    label, take = f"Play Plus One for 1 {command.take.words}", Cards.of(command.take)
    cost, gain = amounts(plus_one=1), tally(take)
    return Option(label, "Plus One", in_yard(take), command, cost=cost, gain=gain, rule="TX-30", final=final)


class Jettison(Move[c.Jettison]):
    timing = "TX-31", "You jettison on your own turn, but not while cards are owed or offered."

    def candidates(self, position: Position, seat: Seat) -> tuple[c.Jettison, ...]:
        return _single_jettisons(position.state.hand(seat))

    def legal(self, position: Position, seat: Seat) -> Iterable[c.Jettison]:
        """Only an attacker can be refused a card that they hold."""
        return super().legal(position, seat) if position.state.attack else self.candidates(position, seat)

    def check(self, position: Position, seat: Seat, command: c.Jettison) -> None:
        state = position.state
        require(command.cards, "TX-31", "Jettison at least one card.")
        require_held(position, seat, command.cards, "TX-31")
        if state.attack:
            require(has_stake(state.hand(seat) - command.cards), "TX-38", "An attacker must keep a stake.")

    def play(self, table: Table, seat: Seat, command: c.Jettison) -> None:
        table.emit(e.CardsJettisoned(seat, command.cards))

    def option(self, position: Position, seat: Seat, command: c.Jettison) -> Option:
        return _jettison_option(command, is_out_of_undos(position))

    def options(self, position: Position, seat: Seat) -> Iterable[Option]:
        if position.state.attack:
            return super().options(position, seat)
        return _jettison_options(position.state.players[seat].hand, is_out_of_undos(position))


@lru_cache(maxsize=4096)
def _single_jettisons(hand: Cards) -> tuple[c.Jettison, ...]:
    return tuple([c.Jettison(Cards.of(material)) for material in hand.types])


@lru_cache(maxsize=4096)
def _jettison_options(hand: Cards, final: bool) -> tuple[Option, ...]:
    return tuple([_jettison_option(command, final) for command in _single_jettisons(hand)])


@cache
def _jettison_option(command: c.Jettison, final: bool) -> Option:
    return giving_up(f"Jettison {command.cards}", "Jettison", command, command.cards, "TX-31", final=final)
