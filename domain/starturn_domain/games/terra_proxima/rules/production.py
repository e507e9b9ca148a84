"""The Production Phase (TX-11 to TX-17, TX-59, TX-78, TX-79)."""

from collections.abc import Sequence

from starturn_domain.kernel import Option, Seat, require

from ..cards import MATERIALS, NO_CARDS, WEIGHT_LIMIT, Cards, loads, selections
from ..commands import Discard, Roll, TakeProduction
from ..content import Zone
from ..events import (
    CardsForfeited,
    CardsProduced,
    EmpBackfired,
    EmpSucceeded,
    Penalty,
    ProductionHeld,
    ProductionRolled,
)
from ..phases import Claim
from ..state import State
from ..table import Position, Table
from .stealing import open_steal
from .turns import begin_actions

EMP_TOKENS_BEFORE_BACKFIRE = 2
BACKFIRE_DISCARDS = 2


def roll(table: Table, seat: Seat, command: Roll) -> None:
    dice = table.dice.roll(), table.dice.roll()
    table.emit(ProductionRolled(seat, dice))
    if dice[0] != dice[1]:
        _produce(table)
    elif table.state.players[seat].emp < EMP_TOKENS_BEFORE_BACKFIRE:
        table.emit(EmpSucceeded(seat))
        _produce(table)
    else:
        _backfire(table, seat)


def roll_options(position: Position, seat: Seat) -> list[Option]:
    return [Option("Roll for production", "Turn", (), Roll())]


def _backfire(table: Table, seat: Seat) -> None:
    table.emit(EmpBackfired(seat))
    held = table.state.hand(seat).planetary
    # A bigger hand is asked even if it is all of one type: skipping would tell the table so (TX-95).
    if held.planetary_count <= BACKFIRE_DISCARDS:
        discard(table, seat, Discard(held))


def _discards(position: Position, seat: Seat) -> list[Cards]:
    return selections(position.state.hand(seat).planetary, BACKFIRE_DISCARDS)


def discard(table: Table, seat: Seat, command: Discard) -> None:
    require(command.cards in _discards(table, seat), "TX-17", "Discard two of your Planetary cards.")
    if command.cards:
        table.emit(CardsForfeited(seat, command.cards, Penalty.BACKFIRE))
    _produce(table)


def discard_options(position: Position, seat: Seat) -> list[Option]:
    return [
        Option(f"Discard {cards}", "Discard", cards.types, Discard(cards))
        for cards in _discards(position, seat)
    ]


def _produce(table: Table) -> None:
    order = table.setup.clockwise_from(table.state.active)
    claims = [Claim(seat, cards) for seat in order if (cards := _yield(table, seat))]
    _pay_out(table, claims, in_order=_yard_is_short(table.state, claims))


def _yield(position: Position, seat: Seat) -> Cards:
    dice, cards = _dice_that_count(position, seat), NO_CARDS
    for piece in position.state.pieces_of(seat).values():
        space = position.setup.board[piece.space]
        hits = sum(die in space.numbers for die in dice)
        if hits and space.material:
            once_only = space.zone is Zone.INNER and len(set(dice)) > 1
            cards += Cards.of(space.material, 1 if once_only else hits)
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
    """After a double the roller holds an EMP token, unless it backfired."""
    dice = state.turn.roll
    return dice is not None and dice[0] == dice[1] and state.players[state.active].emp > 0


def _yard_is_short(state: State, claims: Sequence[Claim]) -> bool:
    most_taken = (claim.cards & _room(state.hand(claim.seat)) for claim in claims)
    return not state.yard.holds(sum(most_taken, NO_CARDS))


def _room(hand: Cards) -> Cards:
    lunar, planetary = WEIGHT_LIMIT - hand.lunar_count, WEIGHT_LIMIT - hand.planetary_count
    return Cards(*[lunar] * 3, *[planetary] * (len(MATERIALS) - 3))


def _loads(state: State, claim: Claim) -> list[Cards]:
    return loads(state.hand(claim.seat), claim.cards & state.yard)


def _pay_out(table: Table, claims: Sequence[Claim], *, in_order: bool) -> None:
    """Meets each claim that leaves no choice. When the Yard is short, nobody passes one that does."""
    held: list[Claim] = []
    for claim in claims:
        choices = _loads(table.state, claim)
        if len(choices) > 1 or (in_order and held):
            held.append(claim)
        else:
            table.emit(CardsProduced(claim.seat, choices[0], claim.cards - choices[0]))
    if not held:
        _finish(table)
    elif table.state.payout is None:
        table.emit(ProductionHeld(tuple(held), in_order))


def _finish(table: Table) -> None:
    if _emp_succeeded(table.state):
        open_steal(table)
    else:
        begin_actions(table)


def _claim_of(state: State, seat: Seat) -> Claim:
    assert state.payout is not None
    return next(claim for claim in state.payout.claims if claim.seat == seat)


def take_production(table: Table, seat: Seat, command: TakeProduction) -> None:
    claim = _claim_of(table.state, seat)
    require(command.cards in _loads(table.state, claim), "TX-14", "Take as much of your production as fits.")
    table.emit(CardsProduced(seat, command.cards, claim.cards - command.cards))
    if payout := table.state.payout:
        _pay_out(table, payout.claims, in_order=payout.in_order)
    else:
        _finish(table)


def production_options(position: Position, seat: Seat) -> list[Option]:
    return [
        Option(f"Take {cards}", "Production", cards.types, TakeProduction(cards))
        for cards in _loads(position.state, _claim_of(position.state, seat))
    ]
