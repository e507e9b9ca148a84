"""The review of an ended match: each seat's chance of winning over time, and the turning points."""

from collections.abc import Collection
from typing import NamedTuple

from starturn_domain.kernel import AnyGame, Game, Seat, Status, Value
from starturn_domain.kernel.chances import Chances, final_chances

from .aggregate import Match, Step
from .audience import text_of
from .entry import ActorKind
from .guard import GUARD_REDUCERS
from .seating import seat_of

REVIEW_VERSION = 1
"""Raise it when this file's answers change, so that stored reviews are computed again."""
MOST_POINTS = 400
"""Besides those on either side of a turning point."""
MOST_TURNING_POINTS = 8
LEAST_SWING = 0.05
MOST_EVENTS = 20
LONGEST_UNDO = 40
"""In entries."""
DIGITS = 3


class ChancePoint(Value):
    seq: int
    chances: tuple[float, ...]


class EventSummary(Value):
    type: str
    text: str


class TurningPoint(Value):
    seq: int
    seat: Seat | None
    by: ActorKind
    events: tuple[EventSummary, ...]
    dice: bool
    swing: float
    before: tuple[float, ...]
    after: tuple[float, ...]


class Review(Value):
    match: str
    version: str
    points: tuple[ChancePoint, ...]
    turning_points: tuple[TurningPoint, ...]
    complete: bool


def has_estimate(game: AnyGame) -> bool:
    return type(game).chances is not Game.chances


def review_version(game: AnyGame) -> str:
    return f"{REVIEW_VERSION}.{game.chances_version}"


def chances_in(match: Match) -> Chances | None:
    """The game's estimate with forfeits counted, or the result. An open or aborted match has neither."""
    state = match.state
    teams = [occupant.team for occupant in state.seats]
    if state.result:
        return _without(state.result.forfeited, final_chances(state.result, teams), teams)
    chances = match.context.game.chances(match.position) if state.status is Status.RUNNING else None
    return chances and _without(state.resigned, chances, teams)


def _without(gone: Collection[Seat], chances: Chances, teams: list[int | None]) -> Chances:
    """A seat that has forfeited cannot win, however well a bot plays it. Its allies still can."""
    if len(gone) in (0, len(chances)):
        return chances
    staying = [seat for seat in range(len(chances)) if seat not in gone]
    sides = {seat if teams[seat] is None else teams[seat]: chances[seat] for seat in staying}
    total = sum(sides.values())
    return tuple(
        0.0 if seat in gone else chance / total if total else 1 / len(sides)
        for seat, chance in enumerate(chances)
    )


class _Swing(NamedTuple):
    size: float
    step: Step
    before: Chances
    after: Chances


class Reviewer:
    """Builds a review from a match's steps, given in order."""

    def __init__(self) -> None:
        self._chances: dict[int, Chances] = {}
        self._swings: list[_Swing] = []

    def note(self, match: Match) -> None:
        """Adds a point, without looking for a turning point."""
        if chances := chances_in(match):
            self._chances[match.seq] = chances

    def follow(self, step: Step) -> None:
        self.note(step.after)
        before, after = self._chances.get(step.before.seq), self._chances.get(step.after.seq)
        if before is None or after is None:
            return
        size = max([abs(new - old) for old, new in zip(before, after, strict=True)])
        if size < LEAST_SWING:
            return
        if self._swings and _undoes(step, after, self._swings[-1]):
            self._swings.pop()
        else:
            self._swings.append(_Swing(size, step, before, after))

    def review(self, match: Match, *, complete: bool) -> Review:
        largest = sorted(self._swings, key=lambda swing: -swing.size)[:MOST_TURNING_POINTS]
        turning_points = sorted(map(_turning_point, largest), key=lambda point: point.seq)
        kept = _spread(list(self._chances)) | {
            point.seq - back for point in turning_points for back in (0, 1)
        }
        points = [ChancePoint(seq, _rounded(self._chances[seq])) for seq in sorted(kept)]
        version = review_version(match.context.game)
        return Review(match.id, version, tuple(points), tuple(turning_points), complete)


def _undoes(step: Step, chances: Chances, earlier: _Swing) -> bool:
    """Whether a seat has taken its own move back. Neither entry then decided anything."""
    one, other = earlier.step.entry, step.entry
    same_seat = one.actor.seat is not None and one.actor.seat == other.actor.seat
    soon = other.seq - one.seq <= LONGEST_UNDO
    return chances == earlier.before and same_seat and soon and not (one.dice or other.dice)


def _spread(seqs: list[int]) -> set[int]:
    if len(seqs) <= MOST_POINTS:
        return set(seqs)
    return {seqs[index * (len(seqs) - 1) // (MOST_POINTS - 1)] for index in range(MOST_POINTS)}


def _turning_point(swing: _Swing) -> TurningPoint:
    entry, context = swing.step.entry, swing.step.after.context
    actor = swing.step.mover
    # A resignation is not a move, so its actor names a player and no seat.
    seat = seat_of(swing.step.before.state, actor.player) if actor.seat is None else actor.seat
    played = [event for event in entry.events if type(event) not in GUARD_REDUCERS]
    # The last event may be the result.
    events = played[: MOST_EVENTS - 1] + played[MOST_EVENTS - 1 :][-1:]
    return TurningPoint(
        seq=entry.seq,
        seat=seat,
        by=actor.kind,
        events=tuple(
            EventSummary(str(each.__struct_config__.tag), text_of(context, each)) for each in events
        ),
        dice=bool(entry.dice),
        swing=round(swing.size, DIGITS),
        before=_rounded(swing.before),
        after=_rounded(swing.after),
    )


def _rounded(chances: Chances) -> Chances:
    return tuple([round(float(chance), DIGITS) for chance in chances])
