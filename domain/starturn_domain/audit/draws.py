"""Which draws the operator could have foreseen or chosen, given the notaries that the auditor trusts."""

from collections.abc import Collection
from dataclasses import dataclass, field
from enum import StrEnum

from msgspec.structs import replace

from starturn_domain.kernel import Value
from starturn_domain.match import messages as m
from starturn_domain.match.aggregate import Step


class DrawFlaw(StrEnum):
    DROP = "drop"
    NO_TRUSTED_NOTARY = "no_trusted_notary"
    LEFT_OUT = "left_out"


class DrawRange(Value):
    """Every draw that was requested from entry `first` to entry `last`. `number` is that of the first.

    `notaries` has the players that were dropped, or the trusted ones that were left out.
    """

    reason: DrawFlaw
    first: int
    last: int
    number: int
    draws: int
    notaries: tuple[str, ...] = ()


class NotaryKey(Value):
    player: str
    public_key: str
    trusted: bool
    answers: int


class GuardedDice(Value):
    """`open_request` is the entry of a request that the match ended without settling."""

    holds: bool
    named: tuple[str, ...]
    keys: tuple[NotaryKey, ...]
    draws: int
    unguarded: tuple[DrawRange, ...]
    open_request: int | None


@dataclass
class LoggedRequest:
    """`answered` has the keys that answered, and `dropped` the key of each player that was dropped."""

    seq: int
    link: str
    answered: set[str] = field(default_factory=set)
    dropped: dict[str, str] = field(default_factory=dict)
    dropped_in: int | None = None
    is_settled: bool = False


class DrawTally:
    def __init__(self, named: tuple[str, ...]) -> None:
        self.requests: list[LoggedRequest] = []
        """Request 1 comes first."""
        self._named = named
        self._key_of: dict[str, str] = {}
        self._answers: dict[tuple[str, str], int] = {}
        self._without_notaries: DrawRange | None = None

    def count(self, step: Step) -> None:
        entry = step.entry
        if self._named:
            for event in entry.events:
                self._follow(event, entry.seq, step.after.link)
        elif entry.dice:
            so_far = self._without_notaries or DrawRange(DrawFlaw.NO_TRUSTED_NOTARY, entry.seq, 0, 1, 0)
            self._without_notaries = replace(so_far, last=entry.seq, draws=so_far.draws + 1)

    def _follow(self, event: object, seq: int, link: bytes) -> None:
        match event:
            case m.NotaryJoined():
                self._key_of[event.notary] = event.public_key
                self._answers.setdefault((event.notary, event.public_key), 0)
            case m.DrawRequested():
                self.requests.append(LoggedRequest(seq, link.hex()))
            case m.NotaryAnswered():
                # The key as it is now. Anyone can join again under a trusted key once they have answered.
                key = self._key_of[event.notary]
                self.requests[-1].answered.add(key)
                self._answers[event.notary, key] += 1
            # A notary that is dropped before the set-up is requested has been asked for nothing.
            case m.NotaryDropped() if self.requests:
                self.requests[-1].dropped[event.notary] = self._key_of[event.notary]
                self.requests[-1].dropped_in = seq
            case m.DrawSettled():
                self.requests[-1].is_settled = True

    def record(self, trusted: Collection[str]) -> GuardedDice:
        if not self._named:
            every = self._without_notaries
            return GuardedDice(False, (), (), every.draws if every else 0, (every,) if every else (), None)
        keys = tuple(NotaryKey(*each, each[1] in trusted, count) for each, count in self._answers.items())
        settled = [request for request in self.requests if request.is_settled]
        ranges = _ranges(settled, [key for key in keys if key.trusted])
        still_open = self.requests[-1].seq if len(settled) < len(self.requests) else None
        holds = any(key.trusted for key in keys) and not ranges and still_open is None
        return GuardedDice(holds, self._named, keys, len(settled), ranges, still_open)


def _ranges(settled: list[LoggedRequest], trusted: list[NotaryKey]) -> tuple[DrawRange, ...]:
    ranges: list[DrawRange] = []
    previous = None
    for number, request in enumerate(settled, 1):
        flaw = _flaw(request, trusted)
        if flaw and flaw == previous:
            ranges[-1] = replace(ranges[-1], last=request.seq, draws=ranges[-1].draws + 1)
        elif flaw:
            ranges.append(DrawRange(flaw[0], request.seq, request.seq, number, 1, flaw[1]))
        previous = flaw
    return tuple(ranges)


def _flaw(request: LoggedRequest, trusted: list[NotaryKey]) -> tuple[DrawFlaw, tuple[str, ...]] | None:
    """One trusted answer is not enough where the log has another trusted key.

    The operator could ask one notary, dislike the roll, and ask the other on a history that lacks the first.
    """
    if request.dropped:
        return DrawFlaw.DROP, tuple(request.dropped)
    silent = [key.player for key in trusted if key.public_key not in request.answered]
    if len(silent) == len(trusted):
        return DrawFlaw.NO_TRUSTED_NOTARY, ()
    return (DrawFlaw.LEFT_OUT, tuple(dict.fromkeys(silent))) if silent else None
