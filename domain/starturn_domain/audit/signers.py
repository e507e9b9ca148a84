"""Which entries act for a person's seat on the operator's word, and not on that person's key."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from msgspec.structs import replace

from starturn_domain.kernel import Command, Seat, Value
from starturn_domain.kernel.proofs import LapseReason
from starturn_domain.match import messages as m
from starturn_domain.match.aggregate import Step
from starturn_domain.match.entry import ActorKind
from starturn_domain.match.seat_keys import key_of, lapses, sender_seat
from starturn_domain.match.state import AnyState

FOREIGN_KEY: Literal["foreign_key"] = "foreign_key"

Doubt: TypeAlias = LapseReason | Literal["foreign_key"]


class LoggedKey(Value):
    """`replaces` is the seat's key until entry `since`. `kept` says that the auditor kept this one."""

    seat: Seat
    player: str
    public_key: str
    since: int
    replaces: str | None
    endorsed: bool
    kept: bool = False


class LapseRange(Value):
    """Every entry from `first` to `last` that acts for the seat. `entries` counts them.

    `commands` has each type of their commands once.
    """

    seat: Seat
    reason: Doubt
    first: int
    last: int
    entries: int
    commands: tuple[str, ...]


class SignedMoves(Value):
    """`signed` counts the commands with a signature. `keyless` has each person's seat that had no key."""

    holds: bool
    signed: int
    keyless: tuple[Seat, ...]
    keys: tuple[LoggedKey, ...]
    lapses: tuple[LapseRange, ...]


@dataclass
class _Run:
    """A seat's consecutive acts on one authority: a key, or the operator's word."""

    seat: Seat
    authority: LoggedKey | LapseReason
    first: int
    last: int = 0
    entries: int = 0
    commands: set[type[Command]] = field(default_factory=set)


class SignerTally:
    def __init__(self) -> None:
        self.keys: list[LoggedKey] = []
        self._signed = 0
        self._runs: list[_Run] = []
        self._latest_run: dict[Seat, _Run] = {}
        self._key_of: dict[Seat, LoggedKey] = {}
        self._orders_of: dict[Seat, LoggedKey | LapseReason] = {}

    def count(self, step: Step) -> None:
        entry = step.entry
        if entry.signed and entry.signed.public_key:
            self._add_key(step, entry.signed.public_key, bool(entry.signed.endorsement))
        self._signed += entry.has_signature
        for seat, authority in self._authorities(step):
            if isinstance(entry.command, m.SetStandingOrders):
                self._orders_of[seat] = authority
            run = self._latest_run.get(seat)
            if run is None or run.authority is not authority:
                run = self._latest_run[seat] = _Run(seat, authority, entry.seq)
                self._runs.append(run)
            run.last, run.entries = entry.seq, run.entries + 1
            run.commands.add(type(entry.command))

    def _add_key(self, step: Step, public_key: str, endorsed: bool) -> None:
        before, entry = step.before.state, step.entry
        seat = entry.events[0].seat if isinstance(entry.command, m.TakeSeat) else sender_seat(before, entry)
        assert seat is not None
        assert entry.actor.player is not None
        old = key_of(before, seat)
        replaces = old.public_key if old else None
        self._key_of[seat] = LoggedKey(seat, entry.actor.player, public_key, entry.seq, replaces, endorsed)
        self.keys.append(self._key_of[seat])

    def _authorities(self, step: Step) -> Iterator[tuple[Seat, LoggedKey | LapseReason]]:
        """An order's move rests on whatever set the orders, and a stand-in's on the resignation."""
        before, entry = step.before.state, step.entry
        seat = entry.actor.seat
        if entry.has_signature and (sender := sender_seat(before, entry)) is not None:
            yield sender, self._key_of[sender]
        elif found := list(lapses(before, entry)):
            yield from found
        elif seat is not None and entry.actor.kind is ActorKind.ORDER:
            yield seat, self._orders_of[seat]
        elif seat is not None and before.seats[seat].player:
            yield seat, self._key_of[seat]

    def record(self, state: AnyState, kept: Collection[tuple[Seat, str]]) -> SignedMoves:
        """`kept` has the keys that the auditor knows to be the players' own, each with its seat."""
        doubts, ranges = self._doubted_keys(kept), list[LapseRange]()
        latest: dict[Seat, int] = {}
        for run in self._runs:
            reason = doubts.get(run.authority) if isinstance(run.authority, LoggedKey) else run.authority
            index = latest.pop(run.seat, None)
            if reason is None:
                continue
            if index is None or ranges[index].reason != reason:
                index = len(ranges)
                ranges.append(LapseRange(run.seat, reason, run.first, 0, 0, ()))
            ranges[index] = _extended(ranges[index], run)
            latest[run.seat] = index
        keyless = tuple(
            seat for seat, each in enumerate(state.seats) if each.player and key_of(state, seat) is None
        )
        keys = tuple(replace(key, kept=(key.seat, key.public_key) in kept) for key in self.keys)
        return SignedMoves(not ranges and not keyless, self._signed, keyless, keys, tuple(ranges))

    def _doubted_keys(self, kept: Collection[tuple[Seat, str]]) -> dict[LoggedKey, Doubt]:
        """A key counts as its player's if it was kept, or if a key that counts has endorsed it.

        For a player of whom no key was kept, the first key of a seat is assumed to be theirs.
        """
        own = {(key.player, key.public_key) for key in self.keys if (key.seat, key.public_key) in kept}
        known = {player for player, _ in own}
        doubts: dict[LoggedKey, Doubt] = {}
        for key in self.keys:
            is_assumed = key.replaces is None and key.player not in known
            if is_assumed or (key.endorsed and (key.player, key.replaces) in own):
                own.add((key.player, key.public_key))
            if (key.player, key.public_key) not in own:
                doubts[key] = FOREIGN_KEY if key.player in known else LapseReason.KEY_CHANGE
        return doubts


def _extended(lapse: LapseRange, run: _Run) -> LapseRange:
    commands = {*lapse.commands, *(str(each.__struct_config__.tag) for each in run.commands)}
    return replace(
        lapse, last=run.last, entries=lapse.entries + run.entries, commands=tuple(sorted(commands))
    )
