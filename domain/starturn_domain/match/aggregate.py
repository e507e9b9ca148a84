from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from starturn_domain.kernel import (
    Command,
    Draws,
    Event,
    Position,
    Reason,
    Refusal,
    Seat,
    Table,
    Value,
)
from starturn_domain.kernel.canonical import canonical
from starturn_domain.kernel.dice import Throw

from . import clocks
from .context import MATCH_VERSION, MatchContext
from .duties import Duty, next_duty
from .edition import Edition
from .endings import finish
from .entry import LOG_FORMAT, Actor, ActorKind, AnyEntry, Entry, read_entry
from .invitations import admits, no_such_match
from .length import events_at_limit, require_commands_left
from .lobby_commands import decide_lobby_command
from .messages import (
    OWN_TYPES,
    CreateMatch,
    MatchCreated,
    MatchResumed,
    MatchStarted,
    SeatReclaimed,
    SetStandingOrders,
    TakeSeat,
)
from .orders import answer_by_order
from .pauses import events_of_pause
from .seating import acting_seat, require_running, take_seat
from .seed import FIRST_LINK, Seed
from .settings import settle
from .state import AnyState, blank, evolve, fold

EXPIRY_SECONDS = 24 * 3600


class Request(Value):
    """A command with its sender. A player's actor needs no seat, since the match knows it."""

    actor: Actor
    command: Command
    prompt: int | None = None
    """The id of the prompt that the command answers, if the sender named one."""
    key: str | None = None
    """The idempotency key, already hashed."""

    def repeats(self, entry: AnyEntry) -> bool:
        """Whether this is a retry of the entry with the same key, and not another use of that key."""
        return bool(self.command == entry.command and self.prompt == entry.prompt)


class BrokenChain(Exception):
    """An entry does not follow from the one before it."""


class Match:
    """One match at one `seq`. It is immutable: `decide` and `follow` return a `Step` to the next `Match`."""

    __slots__ = ("awaiting", "context", "id", "link", "position", "seq", "state", "view_cache")

    def __init__(self, context: MatchContext, state: AnyState, link: bytes) -> None:
        self.context = context
        self.state = state
        self.link = link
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
        """What the clock or the standing orders play for a seat that has a prompt."""
        if kind is ActorKind.ORDER:
            answer = answer_by_order(self.context, self.state, seat)
            if answer is None:
                raise Refusal(Reason.FORBIDDEN, f"Seat {seat} has no order for this prompt.")
            if answer.command is not None:
                return answer.command
        menu = self.context.game.menu(self.position, seat)
        return menu.options[menu.default].command

    def decide(self, request: Request, now: int) -> "Step":
        """The entry that the request would add, or a `Refusal`. Nothing is stored."""
        at, kind, command = max(now, self.state.at), request.actor.kind, request.command
        if kind is ActorKind.PLAYER and not self.admits(request.actor.player):
            raise no_such_match()
        if type(command) not in OWN_TYPES:
            return self._play(request, at)
        actor = Actor(kind, player=request.actor.player if kind is ActorKind.PLAYER else None)
        if isinstance(command, TakeSeat | SetStandingOrders):
            require_commands_left(self.context, self.state, actor.player)
        if isinstance(command, TakeSeat):
            return self._take_seat(request, actor, command, at)
        events = decide_lobby_command(self.context, self.state, actor, command, at)
        outage = clocks.events_after_outage(self.context, self.state, kind, command, at)
        return self._record(request, actor, at, outage + events)

    def follow(self, body: bytes, link: bytes) -> "Step":
        """Applies a stored entry. It checks the link, but does not decide the command again."""
        if self.context.seed.link(self.link, body) != link:
            raise BrokenChain(f"Match {self.id}: the entry after {self.seq} does not match its link.")
        entry = read_entry(self.context.game, body)
        return Step(self, Match(self.context, fold(self.context, self.state, entry), link), entry, body)

    def _take_seat(self, request: Request, actor: Actor, command: TakeSeat, at: int) -> "Step":
        if actor.player is None:
            raise Refusal(Reason.FORBIDDEN, "Only a player fills a seat.")
        taken = take_seat(self.context, self.state, actor.player, command)
        if sum(occupant.free for occupant in self.state.seats) > 1:
            return self._record(request, actor, at, [taken])
        started = evolve(self.context, evolve(self.context, self.state, taken), MatchStarted())
        table, draws = self._table(started)
        self.context.game.start(table)
        events = [taken, MatchStarted(), *self._events_with_ending(started, table)]
        return self._record(request, actor, at, events, draws, table)

    def _play(self, request: Request, at: int) -> "Step":
        seat = acting_seat(self.state, request.actor)
        self._check_prompt(seat, request)
        first_events, state = self._events_before_move(seat, request, at), self.state
        for event in first_events:
            state = evolve(self.context, state, event)
        table, draws = self._table(state)
        self.context.game.decide(table, seat, request.command)
        actor = Actor(request.actor.kind, seat, request.actor.player)
        return self._record(
            request, actor, at, first_events + self._events_with_ending(state, table), draws, table
        )

    def _events_before_move(self, seat: Seat, request: Request, at: int) -> list[Event]:
        """The match's own events before a move, such as a time-out. A clock or an order has no choice."""
        kind = request.actor.kind
        paused = self.state.paused_at is not None
        events = clocks.events_after_outage(self.context, self.state, kind, request.command, at)
        if kind is ActorKind.PLAYER:
            if not events:
                clocks.require_time_left(self.state, seat, at)
            # Any player may end a pause, and a client that knows nothing of pauses can only do so by moving.
            if paused:
                events.append(MatchResumed(seat))
            if self.state.seats[seat].bot:
                events.append(SeatReclaimed(seat))
            return events
        if paused:
            raise Refusal(Reason.FORBIDDEN, "No bot, clock or order moves during a pause.")
        if kind is ActorKind.BOT:
            return events
        if request.command != self.forced_command(seat, kind):
            raise Refusal(Reason.FORBIDDEN, "A clock or an order plays only its own answer to the prompt.")
        return clocks.time_out(self.context, self.state, seat, at) if kind is ActorKind.CLOCK else events

    def _check_prompt(self, seat: Seat, request: Request) -> None:
        require_running(self.state)
        prompt = self.state.prompts.get(seat)
        if request.prompt is not None and (prompt is None or prompt.id != request.prompt):
            yours = f"Yours is {prompt.id}." if prompt else "You have none now."
            raise Refusal(
                Reason.STALE_PROMPT, f"Prompt {request.prompt} is not open. {yours}", field="prompt"
            )
        if prompt is None:
            raise self.context.game.out_of_turn(self.position, seat, request.command)

    def _table(self, state: AnyState) -> tuple[Table[Any, Any, Any], Draws]:
        draws = self.context.seed.draws(state.entropy, state.dice)
        return Table(self.context.game, self.context.setup, state.game, draws), draws

    def _events_with_ending(self, state: AnyState, table: Table[Any, Any, Any]) -> list[Event]:
        result = self.context.game.result(table)
        return table.events if result is None else [*table.events, finish(self.context, state, result)]

    def _record(
        self,
        request: Request,
        actor: Actor,
        at: int,
        events: list[Event],
        draws: Draws | None = None,
        table: Table[Any, Any, Any] | None = None,
    ) -> "Step":
        dice, throws = (draws.advanced, draws.throws) if draws else ({}, [])
        entry = Entry(
            self.seq + 1, at, actor, request.key, request.prompt, request.command, tuple(events), dice
        )
        state = fold(self.context, self.state, entry, table)
        for consequences in (events_at_limit, events_of_pause):
            if more := consequences(self.context, state):
                entry = replace(entry, events=(*entry.events, *more))
                state = fold(self.context, self.state, entry, table)
        body = canonical(entry)
        return Step(
            self, Match(self.context, state, self.context.seed.link(self.link, body)), entry, body, throws
        )


class Step(Value):
    """One entry, with the match before and after it. `body` is the entry as stored and hashed."""

    before: Match
    after: Match
    entry: AnyEntry
    body: bytes
    throws: Sequence[Throw] = ()
    """The dice that were rolled. It is empty in a step from `follow`."""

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
    return empty._record(request, request.actor, now, [created])
