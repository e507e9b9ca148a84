from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from starturn_domain.kernel import Command, Position, Seat, Value
from starturn_domain.kernel.canonical import canonical
from starturn_domain.kernel.dice import Throw

from .context import MATCH_VERSION, MatchContext
from .deciding import Decision, Request, decide, forced_command
from .duties import Duty, next_duty
from .edition import Edition
from .entry import LOG_FORMAT, Actor, ActorKind, AnyEntry, Entry, read_entry
from .guarded_fold import guarded_fold, with_request_link
from .invitations import admits
from .length import events_at_limit
from .messages import CreateMatch, MatchCreated, SetStandingOrders
from .pauses import events_of_pause
from .seat_keys import signing_after
from .seed import FIRST_LINK, Seed
from .settings import settle
from .signatures import logged_signature
from .state import AnyState, blank, fold

__all__ = ["EXPIRY_SECONDS", "BrokenChain", "Match", "Request", "Step", "create_match"]

EXPIRY_SECONDS = 24 * 3600
EARLIER_LINKS = 16


class BrokenChain(Exception):
    """An entry does not follow from the one before it."""


class Match:
    """One match at one `seq`. It is immutable: `decide` and `follow` return a `Step` to the next `Match`."""

    __slots__ = (
        "awaiting",
        "context",
        "earlier_links",
        "id",
        "link",
        "position",
        "seq",
        "state",
        "view_cache",
    )

    def __init__(
        self, context: MatchContext, state: AnyState, link: bytes, earlier_links: tuple[bytes, ...] = ()
    ) -> None:
        self.context = context
        self.state = state
        self.link = link
        self.earlier_links = earlier_links
        """Those of the last few entries, newest first, so that few signed commands need a read of the log."""
        self.id = context.created.match
        self.seq = state.seq
        self.awaiting = tuple(sorted([seat for seat, each in state.prompts.items() if not each.ask.optional]))
        self.position: Position[Any, Any] = Position(context.setup, state.game)
        self.view_cache: dict[object, Any] = {}
        """A cache of views and prompts, which the next entry's patch needs again."""

    @classmethod
    def before_first_entry(cls, context: MatchContext) -> "Match":
        return cls(context, blank(context), FIRST_LINK)

    @property
    def awaited_bots(self) -> list[Seat]:
        return [seat for seat in self.awaiting if self.state.seats[seat].bot]

    @property
    def duty(self) -> Duty | None:
        return next_duty(self.context, self.state)

    @property
    def due_at(self) -> int | None:
        """When the server itself must next act."""
        return duty.at if (duty := self.duty) else None

    @property
    def public_view(self) -> Value:
        view: Value | None = self.view_cache.get("view")
        if view is None:
            view = self.view_cache["view"] = self.context.game.public_view(self.position)
        return view

    def admits(self, player: str | None) -> bool:
        return admits(self.context, self.state, player)

    def forced_command(self, seat: Seat, kind: ActorKind) -> Command:
        return forced_command(self.context, self.state, seat, kind)

    def decide(self, request: Request, now: int) -> "Step":
        """The entry that the request would add, or a `Refusal`. Nothing is stored."""
        at = max(now, self.state.at)
        return self._record(request, decide(self.context, self.state, request, at), at)

    def follow(self, body: bytes, link: bytes) -> "Step":
        """Applies a stored entry. It checks the link, but does not decide the command again."""
        if self.context.seed.link(self.link, body) != link:
            raise BrokenChain(f"Match {self.id}: the entry after {self.seq} does not match its link.")
        entry = read_entry(self.context.game, body)
        return Step(self, self.next(self._folded(entry), link), entry, body)

    def next(self, state: AnyState, link: bytes) -> "Match":
        """The match one entry on."""
        if state.guard:
            state = with_request_link(state, link)
        earlier = (self.link, *self.earlier_links[: EARLIER_LINKS - 1]) if state.signing else ()
        return Match(self.context, state, link, earlier)

    def _folded(self, entry: AnyEntry, decided: Position[Any, Any] | None = None) -> AnyState:
        before = self.state
        state = (guarded_fold if before.guard else fold)(self.context, before, entry, decided)
        return (
            replace(state, signing=signing_after(before, entry)) if entry.signed or before.signing else state
        )

    def _seen_seq(self, request: Request) -> int | None:
        if request.seen_seq or not (request.signed and request.signed.seen):
            return request.seen_seq
        links, seen = (self.link, *self.earlier_links), bytes.fromhex(request.signed.seen)
        return self.seq - links.index(seen) if seen in links else None

    def _record(self, request: Request, decision: Decision, at: int) -> "Step":
        context, (actor, events, draws, table) = self.context, decision
        dice, throws = (draws.advanced, draws.throws) if draws else ({}, [])
        entry = Entry(
            self.seq + 1, at, actor, request.key, request.prompt, request.command, tuple(events), dice
        )
        if request.signed or context.created.settings.require_signatures:
            seen_seq = self._seen_seq(request)
            signed = logged_signature(context, self.state, entry, request.signed, seen_seq, request.as_logged)
            entry = replace(entry, signed=signed)
        state = self._folded(entry, table)
        # A move that waits for a draw has these consequences once it is settled.
        for consequences in () if state.guard and state.draw else (events_at_limit, events_of_pause):
            if more := consequences(context, state):
                entry = replace(entry, events=(*entry.events, *more))
                state = self._folded(entry, table)
        body = canonical(entry)
        return Step(self, self.next(state, context.seed.link(self.link, body)), entry, body, throws)


class Step(Value):
    """One entry, with the match before and after it. `body` is the entry as stored and hashed."""

    before: Match
    after: Match
    entry: AnyEntry
    body: bytes
    throws: Sequence[Throw] = ()
    """The dice that were rolled. It is empty in a step from `follow`."""

    @property
    def mover(self) -> Actor:
        """Whose command the entry carries out. That is not its own actor if it settles another's draw."""
        guard = self.before.state.guard
        is_settled = guard and self.after.state.guard and self.after.state.guard.held is None
        return guard.held.actor if guard and guard.held and is_settled else self.entry.actor

    @property
    def changes_roster(self) -> bool:
        """Whether the seats, invitations, resignations, pause or status may have changed. Few moves do."""
        before, after = self.before.state, self.after.state
        return (
            after.seats is not before.seats
            or after.status is not before.status
            or after.invited is not before.invited
            or after.resigned is not before.resigned
            or after.pause_requests is not before.pause_requests
            or after.paused_at != before.paused_at
            or after.seq == 1
        )

    @property
    def changes_nothing(self) -> bool:
        """Whether the command only asks for what is so already. The server answers it without logging it."""
        return (
            type(self.entry.command) is SetStandingOrders
            and self.after.state.orders == self.before.state.orders
            and not (self.entry.signed and self.entry.signed.public_key)
        )


def create_match(match_id: str, edition: Edition, seed: Seed, request: Request, now: int) -> Step:
    command = request.command
    assert isinstance(command, CreateMatch)
    assert request.actor.player is not None
    created = MatchCreated(
        match=match_id,
        creator=request.actor.player,
        settings=settle(command.settings, edition.game, edition.pack),
        format=LOG_FORMAT,
        match_version=MATCH_VERSION,
        rules_version=edition.game.rules_version,
        commitment=seed.commitment,
        saga=command.saga,
        invited=command.invited,
        # Those of a saga or a tournament never expire, since another would only be created in their place.
        expiry_seconds=None
        if command.saga or command.tournament
        else command.expiry_seconds or EXPIRY_SECONDS,
        rematch_of=command.rematch_of,
        tournament=command.tournament,
        lineup=command.lineup,
    )
    empty = Match.before_first_entry(MatchContext(created, edition.game, edition.content, seed))
    return empty._record(request, Decision(request.actor, [created]), now)
