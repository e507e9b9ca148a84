"""The part of a match's state that its notaries' events change."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from starturn_domain.kernel import Event, Seat, Value
from starturn_domain.kernel.proofs import DrawRequest, Guard, Notary

from . import messages as m
from .entry import Actor


class NotaryState(Value):
    """`commitment` is to its value for the next request. It is None until it joins, and after a drop."""

    public_key: str | None = None
    commitment: str | None = None
    joins: int = 0
    drops: int = 0


class HeldCommand(Value):
    """The command that waits for a draw, as canonical JSON, with its time and that of the entry before."""

    actor: Actor
    command: bytes
    at: int
    previous_at: int


class OpenDraw(Value):
    """A draw request or, while `seq` is None, a set-up that waits for notaries to join."""

    number: int
    seat: Seat | None
    deadline: int
    seq: int | None = None
    link: str | None = None
    """That of entry `seq`."""
    owed: dict[str, str] = {}  # noqa: RUF012
    """The commitment that each notary has yet to open."""
    values: dict[str, str] = {}  # noqa: RUF012
    had_drop: bool = False
    extensions: int = 0


class GuardState(Value):
    notaries: dict[str, NotaryState]
    """By player, in the order of the match's settings."""
    requests: int = 0
    unguarded: int = 0
    entries: int = 0
    """How many entries the notaries have added. They do not count towards the limit on a log's length."""
    draw: OpenDraw | None = None
    held: HeldCommand | None = None

    @property
    def absent(self) -> tuple[str, ...]:
        return tuple([player for player, each in self.notaries.items() if each.commitment is None])

    @property
    def awaited(self) -> tuple[str, ...]:
        """The notaries that the open draw waits for, to join or to answer."""
        if self.draw is None:
            return ()
        return self.absent if self.draw.seq is None else tuple(self.draw.owed)

    @property
    def shown(self) -> Guard:
        draw = self.draw
        owing = draw.owed if draw else {}
        return Guard(
            tuple(
                Notary(player, each.public_key, each.commitment is not None or player in owing, each.drops)
                for player, each in self.notaries.items()
            ),
            self.requests,
            self.unguarded,
            DrawRequest(draw.number, draw.seat, self.awaited, draw.deadline) if draw else None,
        )


def _with_notary(guard: GuardState, player: str, **changes: Any) -> GuardState:
    return replace(guard, notaries=guard.notaries | {player: replace(guard.notaries[player], **changes)})


def _with_draw(guard: GuardState, **changes: Any) -> GuardState:
    assert guard.draw is not None
    return replace(guard, draw=replace(guard.draw, **changes))


def _no_longer_owing(guard: GuardState, player: str) -> dict[str, str]:
    assert guard.draw is not None
    return {other: commitment for other, commitment in guard.draw.owed.items() if other != player}


def _joined(guard: GuardState, event: m.NotaryJoined, seq: int) -> GuardState:
    joins = guard.notaries[event.notary].joins + 1
    return _with_notary(
        guard, event.notary, public_key=event.public_key, commitment=event.commitment, joins=joins
    )


def _awaited(guard: GuardState, event: m.NotariesAwaited, seq: int) -> GuardState:
    return replace(guard, draw=OpenDraw(guard.requests + 1, None, event.deadline))


def _requested(guard: GuardState, event: m.DrawRequested, seq: int) -> GuardState:
    owed = {player: each.commitment for player, each in guard.notaries.items() if each.commitment}
    return replace(
        guard,
        notaries={player: replace(each, commitment=None) for player, each in guard.notaries.items()},
        requests=event.number,
        draw=OpenDraw(event.number, event.seat, event.deadline, seq, owed=owed),
    )


def _answered(guard: GuardState, event: m.NotaryAnswered, seq: int) -> GuardState:
    assert guard.draw is not None
    values = guard.draw.values | {event.notary: event.value}
    guard = _with_draw(guard, owed=_no_longer_owing(guard, event.notary), values=values)
    return _with_notary(guard, event.notary, commitment=event.commitment)


def _dropped(guard: GuardState, event: m.NotaryDropped, seq: int) -> GuardState:
    guard = _with_draw(guard, owed=_no_longer_owing(guard, event.notary), had_drop=True)
    return _with_notary(guard, event.notary, drops=guard.notaries[event.notary].drops + 1)


def _extended(guard: GuardState, event: m.DrawExtended, seq: int) -> GuardState:
    assert guard.draw is not None
    return _with_draw(guard, deadline=event.deadline, extensions=guard.draw.extensions + 1)


def _settled(guard: GuardState, event: m.DrawSettled, seq: int) -> GuardState:
    assert guard.draw is not None
    is_unguarded = guard.draw.had_drop or not guard.draw.values
    return replace(guard, unguarded=guard.unguarded + is_unguarded, draw=None, held=None)


GUARD_REDUCERS: dict[type[Event], Callable[[GuardState, Any, int], GuardState]] = {
    m.NotaryJoined: _joined,
    m.NotariesAwaited: _awaited,
    m.DrawRequested: _requested,
    m.NotaryAnswered: _answered,
    m.NotaryDropped: _dropped,
    m.DrawExtended: _extended,
    m.DrawSettled: _settled,
}
