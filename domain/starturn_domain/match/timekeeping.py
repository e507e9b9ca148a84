"""How an entry changes the time banks and the deadlines. It is part of the fold.

A seat's spell of waiting lasts from when it enters `awaiting` until it leaves, however many prompts it
answers. Neither a pause nor a stand-in bot ends a spell, so neither earns an increment.
"""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from starturn_domain.kernel import Seat, Status
from starturn_domain.kernel.document import Bank, Clock, Deadline

from .entry import ActorKind, AnyEntry

if TYPE_CHECKING:
    from .state import AnyState


def full_banks(clock: Clock | None, seats: int) -> tuple[Bank, ...]:
    return (Bank(1000 * clock.bank_seconds),) * seats if clock and clock.bank_seconds else ()


def empty_at(bank: Bank, now: int) -> int:
    """When the bank runs out. One that is stopped is taken to start now."""
    return (now if bank.since is None else bank.since) + bank.left_ms


def deadline_for(clock: Clock, banks: tuple[Bank, ...], seat: Seat, now: int) -> Deadline:
    """The deadline of a decision that starts now."""
    limit = now + 1000 * clock.decision_seconds
    return Deadline(seat, min(limit, empty_at(banks[seat], now)) if banks else limit)


def keep_time(clock: Clock, before: "AnyState", state: "AnyState", entry: AnyEntry) -> "AnyState":
    """`state` has everything else that the entry changes, including its prompts."""
    if state.banks:
        state = _with_banks(clock, before, state, entry)
    deadlines = _deadlines(clock, state)
    if state.paused_at is None:
        return replace(state, deadlines=deadlines, paused_ms_left={})
    left = {deadline.seat: max(0, deadline.at - state.at) for deadline in deadlines}
    return replace(state, deadlines=(), paused_ms_left=left)


def _is_awaited(state: "AnyState", seat: Seat) -> bool:
    return seat in state.prompts and not state.prompts[seat].ask.optional


def _deadlines(clock: Clock, state: "AnyState") -> tuple[Deadline, ...]:
    """An awaited player keeps their deadline while their prompt keeps its id, or else gets a new one."""
    kept = {old.seat: old for old in state.deadlines}
    for seat, left_ms in state.paused_ms_left.items():
        kept[seat] = Deadline(seat, state.at + left_ms)
    return tuple(
        kept[seat]
        if seat in kept and prompt.id != state.seq
        else deadline_for(clock, state.banks, seat, state.at)
        for seat, prompt in sorted(state.prompts.items())
        if not prompt.ask.optional and state.seats[seat].bot is None
    )


def _with_banks(clock: Clock, before: "AnyState", state: "AnyState", entry: AnyEntry) -> "AnyState":
    mover, moved_in_spell = entry.actor.seat, state.moved_in_spell
    if mover is not None and entry.actor.kind is ActorKind.PLAYER and _is_awaited(before, mover):
        moved_in_spell = tuple(sorted({*moved_in_spell, mover}))
    banks = []
    for seat, old in enumerate(state.banks):
        bank, awaited = old, _is_awaited(state, seat)
        has_person = state.status is Status.RUNNING and state.seats[seat].bot is None
        runs = seat in state.spells
        if seat == mover:
            # An order is due as soon as the entry before it is logged. Any delay is the server's.
            bank = _stopped(bank, before.at if entry.actor.kind is ActorKind.ORDER else state.at)
        elif not runs:
            bank = _stopped(bank, state.at)
        only_server_moved = seat == mover and seat not in moved_in_spell
        if _is_awaited(before, seat) and not awaited and has_person and not only_server_moved:
            bank = _with_increment(clock, bank)
        banks.append(Bank(bank.left_ms, state.at) if runs and bank.since is None else bank)
    return replace(
        state,
        banks=tuple(banks),
        moved_in_spell=tuple(seat for seat in moved_in_spell if _is_awaited(state, seat)),
    )


def _stopped(bank: Bank, at: int) -> Bank:
    return bank if bank.since is None else Bank(max(0, bank.left_ms - max(0, at - bank.since)))


def _with_increment(clock: Clock, bank: Bank) -> Bank:
    assert clock.max_bank_seconds
    return Bank(min(bank.left_ms + 1000 * (clock.increment_seconds or 0), 1000 * clock.max_bank_seconds))
