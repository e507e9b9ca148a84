"""The Production Phase (TX-11 to TX-17, TX-59, TX-78, TX-79)."""

from collections.abc import Sequence

from starturn_domain.kernel import Option, Seat, require

from .. import commands as c
from .. import events as e
from ..cards import LUNAR, NO_CARDS, PLANETARY, WEIGHT_LIMIT, Cards, loads, selections
from ..phases import Claim
from ..state import State
from ..table import Move, Position, Table
from ..targets import giving_up, taking
from .stealing import has_victim
from .turns import begin_actions

EMP_TOKENS_BEFORE_BACKFIRE = 2
BACKFIRE_DISCARDS = 2

_SAFE_ROLL, _RISKY_ROLL = (
    Option("Roll for production", "Turn", (), c.Roll(), detail=detail, rule="TX-11", final=True)
    for detail in (
        "Each die pays the pieces on that number, and a double lets you steal.",
        "Each die pays the pieces on that number, but a double costs you two Planetary cards.",
    )
)


class Roll(Move[c.Roll]):
    timing = "TX-7", "You roll once, at the start of your turn."

    def play(self, table: Table, seat: Seat, command: c.Roll) -> None:
        dice = table.dice
        table.emit(e.ProductionRolled(seat, (dice.roll(), dice.roll())))

    def option(self, position: Position, seat: Seat, command: c.Roll) -> Option:
        return _SAFE_ROLL if position.state.players[seat].emp < EMP_TOKENS_BEFORE_BACKFIRE else _RISKY_ROLL


def resolve_roll(table: Table) -> None:
    seat, dice = table.state.active, table.state.turn.roll
    assert dice is not None
    if dice[0] != dice[1]:
        produce(table)
    elif table.state.players[seat].emp < EMP_TOKENS_BEFORE_BACKFIRE:
        table.emit(e.EmpSucceeded(seat))
        produce(table)
    else:
        _backfire(table, seat)


def _backfire(table: Table, seat: Seat) -> None:
    table.emit(e.EmpBackfired(seat))
    held = table.state.hand(seat).planetary
    # Ask even if all the cards are of one type, since skipping the prompt would reveal that (TX-95).
    if held.planetary_count > BACKFIRE_DISCARDS:
        return
    if held:
        table.emit(e.CardsForfeited(seat, held, e.Penalty.BACKFIRE))
    produce(table)


class Discard(Move[c.Discard]):
    timing = "TX-17", "You discard only when your EMP backfires."

    def legal(self, position: Position, seat: Seat) -> list[c.Discard]:
        held = position.state.hand(seat).planetary
        return [c.Discard(cards) for cards in selections(held, BACKFIRE_DISCARDS)]

    def check(self, position: Position, seat: Seat, command: c.Discard) -> None:
        require(command in self.legal(position, seat), "TX-17", "Discard two of your Planetary cards.")

    def play(self, table: Table, seat: Seat, command: c.Discard) -> None:
        table.emit(e.CardsForfeited(seat, command.cards, e.Penalty.BACKFIRE))

    def option(self, position: Position, seat: Seat, command: c.Discard) -> Option:
        return giving_up(f"Discard {command.cards}", "Discard", command, command.cards, "TX-17", final=True)


def produce(table: Table) -> None:
    state = table.state
    assert state.turn.roll is not None
    yielding = table.setup.board.yielding(state.turn.roll)
    owners = {piece.owner for piece in state.pieces.values() if piece.space in yielding}
    if not owners:
        _finish(table)
        return
    claims = [
        Claim(seat, cards)
        for seat in table.setup.clockwise_from(state.active)
        if seat in owners and (cards := yield_of(table, seat, _dice_that_count(table, seat)))
    ]
    _pay_out(table, claims, in_order=_yard_is_short(table.state, claims))


def yield_of(position: Position, seat: Seat, dice: tuple[int, ...]) -> Cards:
    cards, yielding = NO_CARDS, position.setup.board.yielding(dice)
    for piece in position.state.pieces.values():
        if piece.owner == seat and piece.space in yielding:
            cards += yielding[piece.space]
    return cards


def _dice_that_count(position: Position, seat: Seat) -> tuple[int, ...]:
    state = position.state
    assert state.turn.roll is not None
    dice, with_roller = state.turn.roll, position.setup.same_side(seat, state.active)
    if dice[0] != dice[1]:
        return dice
    if not _emp_succeeded(state):
        return () if with_roller else dice
    if seat == state.active:
        return dice
    return dice[:1] if with_roller else ()


def _emp_succeeded(state: State) -> bool:
    """After a double the roller holds an EMP token, unless the EMP backfired."""
    dice = state.turn.roll
    return dice is not None and dice[0] == dice[1] and state.players[state.active].emp > 0


def _yard_is_short(state: State, claims: Sequence[Claim]) -> bool:
    if state.yard.holds(sum([claim.cards for claim in claims], NO_CARDS)):
        return False
    most_taken = (claim.cards & _room(state.hand(claim.seat)) for claim in claims)
    return not state.yard.holds(sum(most_taken, NO_CARDS))


def _room(hand: Cards) -> Cards:
    lunar, planetary = WEIGHT_LIMIT - hand.lunar_count, WEIGHT_LIMIT - hand.planetary_count
    return Cards(*[lunar] * len(LUNAR), *[planetary] * len(PLANETARY))


def _loads(state: State, claim: Claim) -> list[Cards]:
    in_stock = claim.cards if state.yard.holds(claim.cards) else claim.cards & state.yard
    return loads(state.hand(claim.seat), in_stock)


def _pay_out(table: Table, claims: Sequence[Claim], *, in_order: bool) -> None:
    """Pays the claims that need no choice. With `in_order`, a claim also waits behind one that does."""
    held: list[Claim] = []
    for claim in claims:
        choices = _loads(table.state, claim)
        if len(choices) > 1 or (in_order and held):
            held.append(claim)
        else:
            table.emit(e.CardsProduced(claim.seat, choices[0], claim.cards - choices[0]))
    if not held:
        _finish(table)
    elif table.state.payout is None:
        table.emit(e.ProductionHeld(tuple(held), in_order))


def resume_payout(table: Table) -> None:
    if payout := table.state.payout:
        _pay_out(table, payout.claims, in_order=payout.in_order)
    else:
        _finish(table)


def _finish(table: Table) -> None:
    if _emp_succeeded(table.state) and has_victim(table, table.state.active):
        table.emit(e.StealOpened(table.state.active))
    else:
        begin_actions(table)


def _claim_of(state: State, seat: Seat) -> Claim:
    assert state.payout is not None
    return next(claim for claim in state.payout.claims if claim.seat == seat)


class TakeProduction(Move[c.TakeProduction]):
    timing = "TX-14", "You have no production to choose from now."

    def legal(self, position: Position, seat: Seat) -> list[c.TakeProduction]:
        return [c.TakeProduction(cards) for cards in _loads(position.state, _claim_of(position.state, seat))]

    def check(self, position: Position, seat: Seat, command: c.TakeProduction) -> None:
        require(command in self.legal(position, seat), "TX-14", "Take as much of your production as fits.")

    def play(self, table: Table, seat: Seat, command: c.TakeProduction) -> None:
        table.emit(e.CardsProduced(seat, command.cards, _claim_of(table.state, seat).cards - command.cards))

    def option(self, position: Position, seat: Seat, command: c.TakeProduction) -> Option:
        detail = f"You miss out on {_claim_of(position.state, seat).cards - command.cards}."
        return taking(f"Take {command.cards}", "Production", command, command.cards, "TX-14", detail)
