"""From a request to the events that it causes."""

from typing import Any, NamedTuple

from starturn_domain.kernel import Command, Draws, Event, Position, Reason, Refusal, Seat, Table, Value

from . import clocks, notaries
from . import messages as m
from .context import MatchContext
from .endings import finish
from .entry import Actor, ActorKind, AnyEntry, Signed, read_command
from .invitations import admits, no_such_match
from .length import require_commands_left
from .lobby_commands import decide_lobby_command
from .orders import answer_by_order
from .seating import acting_seat, require_running, seat_of, take_seat
from .state import AnyState, evolve


class Request(Value):
    """A command with its sender. A player's actor needs no seat, since the match knows it."""

    actor: Actor
    command: Command
    prompt: int | None = None
    """The id of the prompt that the command answers, if the sender named one."""
    key: str | None = None
    """The idempotency key, already hashed."""
    signed: Signed | None = None
    seen_seq: int | None = None
    """The entry whose link is `signed.seen`, if the caller has looked it up in the log."""
    as_logged: dict[str, object] | None = None
    """For an audit: the command as an earlier release logged it, if it has gained a field since."""

    def repeats(self, entry: AnyEntry) -> bool:
        """Whether this is a retry of the entry with the same key, and not another use of that key."""
        # A client that signs names the prompt even if its user did not, and cannot know it again in a retry.
        same_prompt = self.prompt == entry.prompt or (self.prompt is None and entry.has_signature)
        return bool(self.command == entry.command and same_prompt)


class Decision(NamedTuple):
    """`table` has the game's events applied already."""

    actor: Actor
    events: list[Event]
    draws: Draws | None = None
    table: Table[Any, Any, Any] | None = None


class _DrawNeeded(BaseException):
    """It passes through the game's code, where `except Exception` must not catch it."""


class _NoDraws(Draws):
    """Stops a command at its first draw, before anything random is known."""

    def below(self, stream: str, bound: int) -> int:
        raise _DrawNeeded

    def await_notaries(self) -> None:
        raise _DrawNeeded


def decide(context: MatchContext, state: AnyState, request: Request, at: int) -> Decision:
    kind, command = request.actor.kind, request.command
    if kind is ActorKind.PLAYER and not admits(context, state, request.actor.player):
        raise no_such_match()
    if type(command) not in m.OWN_TYPES and kind is not ActorKind.NOTARY:
        return _play(context, state, request, at)
    actor = Actor(kind, player=request.actor.player if _names_player(kind, command) else None)
    if notaries.concerns_notaries(state, actor, command):
        events = notaries.decide_notary_command(context, state, actor, command, at)
        return _with_settlement(context, state, actor, events, at)
    if state.draw and not (actor == Actor(ActorKind.OPERATOR) and isinstance(command, m.AbortMatch)):
        _refuse_outsider(context, state, actor, command, at)
        raise notaries.DrawPending
    if isinstance(command, m.TakeSeat | m.SetStandingOrders):
        require_commands_left(context, state, actor.player)
    if isinstance(command, m.TakeSeat):
        return _take_seat(context, state, actor, command, at)
    events = decide_lobby_command(context, state, actor, command, at)
    return Decision(actor, clocks.events_after_outage(context, state, kind, command, at) + events)


def forced_command(context: MatchContext, state: AnyState, seat: Seat, kind: ActorKind) -> Command:
    """What the clock or the standing orders play for a seat that has a prompt."""
    if kind is ActorKind.ORDER:
        answer = answer_by_order(context, state, seat)
        if answer is None:
            raise Refusal(Reason.FORBIDDEN, f"Seat {seat} has no order for this prompt.")
        if answer.command is not None:
            return answer.command
    menu = context.game.menu(Position(context.setup, state.game), seat)
    return menu.options[menu.default].command


def _names_player(kind: ActorKind, command: Command) -> bool:
    """The operator names the player whom it removes from a match, and may then do only what they could."""
    if kind is ActorKind.OPERATOR:
        return isinstance(command, m.ResignMatch | m.LeaveSeat | m.WithdrawInvitation | m.AbortMatch)
    return kind is ActorKind.PLAYER or kind is ActorKind.NOTARY


def _refuse_outsider(context: MatchContext, state: AnyState, actor: Actor, command: Command, at: int) -> None:
    """No draw changes these refusals. A wait would tell an outsider of a draw, and take a player's place."""
    if actor.player is not None and isinstance(command, m.TakeSeat):
        take_seat(context, state, actor.player, command)
    elif actor.player is not None and seat_of(state, actor.player) is None:
        decide_lobby_command(context, state, actor, command, at)


def _take_seat(
    context: MatchContext, state: AnyState, actor: Actor, command: m.TakeSeat, at: int
) -> Decision:
    if actor.player is None:
        raise Refusal(Reason.FORBIDDEN, "Only a player fills a seat.")
    taken = take_seat(context, state, actor.player, command)
    if sum(occupant.free for occupant in state.seats) > 1:
        return Decision(actor, [taken])
    if state.guard:
        return Decision(actor, [taken, notaries.request_set_up(context, state.guard, at)])
    events: list[Event] = [taken, m.MatchStarted()]
    started = _after(context, state, events)
    return _run(context, started, actor, events, context.seed.draws(started.entropy, state.dice), None)


def _play(context: MatchContext, state: AnyState, request: Request, at: int) -> Decision:
    seat = acting_seat(state, request.actor)
    if state.draw:
        raise notaries.DrawPending
    _check_prompt(context, state, seat, request)
    actor, move = Actor(request.actor.kind, seat, request.actor.player), (seat, request.command)
    events = _events_before_move(context, state, seat, request, at)
    ready = _after(context, state, events)
    if state.guard is None:
        return _run(context, ready, actor, events, context.seed.draws(state.entropy, state.dice), move)
    try:
        return _run(context, ready, actor, events, _NoDraws(b"", "", {}), move)
    except _DrawNeeded:
        events.append(notaries.request_draw(context, state.guard, seat, at))
    return _with_settlement(context, state, actor, events, at, request.command)


def _with_settlement(
    context: MatchContext,
    state: AnyState,
    actor: Actor,
    events: list[Event],
    at: int,
    command: Command | None = None,
) -> Decision:
    """Adds what follows once a draw waits for nobody. `command` is the move, if this entry holds it."""
    after = _after(context, state, events)
    guard, draw = after.guard, after.draw
    if guard is None or draw is None:
        return Decision(actor, events)
    if draw.seq is None and (draw.had_drop or not guard.awaited):
        requested = notaries.request_draw(context, guard, None, at)
        return _with_settlement(context, state, actor, [*events, requested], at)
    if guard.awaited:
        return Decision(actor, events)
    settled: list[Event] = [m.DrawSettled(draw.number, draw.seat)]
    move = None
    if draw.seat is None:
        settled.append(m.MatchStarted())
    elif guard.held:
        move = draw.seat, read_command(context.game, guard.held.command)
    elif command is not None:
        move = draw.seat, command
    after = _after(context, after, settled)
    draws = context.seed.draws(notaries.entropy_of(context, guard, after.entropy), after.dice)
    try:
        return _run(context, after, actor, events + settled, draws, move)
    except Refusal as refusal:
        raise RuntimeError(f"{context.game.title} refused a command after drawing: {refusal}") from refusal


def _run(
    context: MatchContext,
    state: AnyState,
    actor: Actor,
    events: list[Event],
    draws: Draws,
    move: tuple[Seat, Command] | None,
) -> Decision:
    """Runs the game's rules for a move or, with none, for the set-up. `events` come before the game's."""
    game = context.game
    table = Table(game, context.setup, state.game, draws)
    if move is None:
        game.start(table)
    else:
        game.decide(table, *move)
    events = events + table.events
    if (result := game.result(table)) is not None:
        events.append(finish(context, state, result))
    return Decision(actor, events, draws, table)


def _after(context: MatchContext, state: AnyState, events: list[Event]) -> AnyState:
    for event in events:
        state = evolve(context, state, event)
    return state


def _events_before_move(
    context: MatchContext, state: AnyState, seat: Seat, request: Request, at: int
) -> list[Event]:
    """The match's own events before a move, such as a time-out. A clock or an order has no choice."""
    kind = request.actor.kind
    paused = state.paused_at is not None
    events = clocks.events_after_outage(context, state, kind, request.command, at)
    if kind is ActorKind.PLAYER:
        if not events:
            clocks.require_time_left(state, seat, at)
        # Any player may end a pause, and a client that knows nothing of pauses can only do so by moving.
        if paused:
            events.append(m.MatchResumed(seat))
        if state.seats[seat].bot:
            events.append(m.SeatReclaimed(seat))
        return events
    if paused:
        raise Refusal(Reason.FORBIDDEN, "No bot, clock or order moves during a pause.")
    if kind is ActorKind.BOT:
        return events
    if request.command != forced_command(context, state, seat, kind):
        raise Refusal(Reason.FORBIDDEN, "A clock or an order plays only its own answer to the prompt.")
    return clocks.time_out(context, state, seat, at) if kind is ActorKind.CLOCK else events


def _check_prompt(context: MatchContext, state: AnyState, seat: Seat, request: Request) -> None:
    require_running(state)
    prompt = state.prompts.get(seat)
    if request.prompt is not None and (prompt is None or prompt.id != request.prompt):
        yours = f"Yours is {prompt.id}." if prompt else "You have none now."
        raise Refusal(Reason.STALE_PROMPT, f"Prompt {request.prompt} is not open. {yours}", field="prompt")
    if prompt is None:
        raise context.game.out_of_turn(Position(context.setup, state.game), seat, request.command)
