"""What a log shows of its clocks: outages, pauses, and plain words for an entry that misuses them."""

from collections.abc import Iterator

from starturn_domain.kernel import Seat, Value
from starturn_domain.match import messages as m
from starturn_domain.match.aggregate import Step
from starturn_domain.match.clocks import GRACE_SECONDS, bank_deadlines, missed
from starturn_domain.match.entry import ActorKind, AnyEntry
from starturn_domain.match.pauses import yet_to_agree
from starturn_domain.match.state import AnyState
from starturn_domain.match.timekeeping import empty_at

from .faults import Check, Unsound


class BankRecord(Value):
    seat: Seat
    left_ms: int
    given_back_ms: int
    """What outages added to the bank."""


class TimeRecord(Value):
    """`banks` is empty unless the match had them. It leaves out the seats that were bots' from the start."""

    banks: tuple[BankRecord, ...]
    outages: int
    pauses: int
    paused_ms: int


class TimeTally:
    def __init__(self) -> None:
        self._given_back_ms: dict[Seat, int] = {}
        self._outages = self._pauses = self._paused_ms = 0

    def count(self, step: Step) -> None:
        before, at = step.before.state, step.entry.at
        if before.paused_at is not None:
            self._paused_ms += at - before.at
        for event in step.entry.events:
            self._pauses += isinstance(event, m.MatchPaused)
            self._outages += isinstance(event, m.DeadlinesExtended | m.DrawExtended)
            if isinstance(event, m.DeadlinesExtended):
                for seat, bank in enumerate(event.banks or ()):
                    gain = bank.left_ms - max(0, _left_ms(before, seat, at))
                    self._given_back_ms[seat] = self._given_back_ms.get(seat, 0) + gain

    def record(self, state: AnyState) -> TimeRecord:
        banks = tuple(
            BankRecord(seat, bank.left_ms, self._given_back_ms.get(seat, 0))
            for seat, bank in enumerate(state.banks)
            if state.seats[seat].player
        )
        return TimeRecord(banks, self._outages, self._pauses, self._paused_ms)


def clock_fault(state: AnyState, entry: AnyEntry) -> Unsound | None:
    """Says how an unsound entry misuses a bank or a pause, if it does. `state` is the one before it.

    This finds nothing new, since deciding the command again is the check. It only gives a clearer cause.
    """
    if state.draw:
        return None
    for misuses in (_early_forfeits, _extra_time, _forced_pause):
        for detail in misuses(state, entry):
            return Unsound(entry.seq, Check.CLOCK, detail)
    return None


def _early_forfeits(state: AnyState, entry: AnyEntry) -> Iterator[str]:
    for seat in range(len(state.banks)):
        if m.BankRanOut(seat) in entry.events and (left_ms := _left_ms(state, seat, entry.at)) > 0:
            yield f"It forfeits seat {seat}, whose bank still held {_seconds(left_ms)}."


def _extra_time(state: AnyState, entry: AnyEntry) -> Iterator[str]:
    logged = {type(event) for event in entry.events}
    if m.DeadlinesExtended in logged:
        if not missed(state, entry.at):
            yield "It gives time back, but no deadline was missed in an outage."
    elif m.MatchAborted not in logged:
        for deadline in bank_deadlines(state):
            moves = entry.actor.seat == deadline.seat and entry.actor.kind is ActorKind.PLAYER
            late_ms = entry.at - deadline.at
            if late_ms > 1000 * GRACE_SECONDS or (moves and late_ms >= 0):
                late = _seconds(late_ms)
                yield f"It comes {late} after seat {deadline.seat}'s bank was empty, with no outage logged."


def _forced_pause(state: AnyState, entry: AnyEntry) -> Iterator[str]:
    if m.MatchPaused() in entry.events:
        bots = {event.seat for event in entry.events if isinstance(event, m.BotStoodIn)}
        for seat in yet_to_agree(state, entry.at):
            asks_now = state.seats[seat].player == entry.actor.player and entry.command == m.RequestPause()
            if seat not in bots and not asks_now:
                yield f"It pauses the match without the consent of seat {seat}."


def _left_ms(state: AnyState, seat: Seat, at: int) -> int:
    """It is negative once a running bank has run out."""
    return empty_at(state.banks[seat], at) - at


def _seconds(ms: int) -> str:
    return f"{ms / 1000:,.3f}".rstrip("0").rstrip(".") + " s"
