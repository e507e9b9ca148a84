"""A match's state, and the fold that builds it from the log."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from msgspec.structs import replace

from starturn_domain.kernel import Ask, Event, Occupant, Position, Result, Seat, Status, Value, with_item
from starturn_domain.kernel.document import Bank, Deadline, PauseRequest
from starturn_domain.kernel.proofs import SeatKey

from . import messages as m
from .context import MatchContext
from .entry import ActorKind, AnyEntry
from .guard import GUARD_REDUCERS, GuardState, NotaryState, OpenDraw
from .seed import pooled_entropy
from .timekeeping import full_banks, keep_time

GameStateT = TypeVar("GameStateT")


class OpenPrompt(Value):
    id: int
    ask: Ask


class Signing(Value):
    """`last_signed` is each seat's last entry with a key or signature. `hash` covers all such entries."""

    keys: tuple[SeatKey | None, ...]
    last_signed: tuple[int, ...]
    hash: bytes
    resigned: tuple[Seat, ...] = ()
    """The seats that signed their resignation."""


class MatchState(Value, Generic[GameStateT]):
    """`started` is the `seq` that started play, and `played_at` the time of that or of the last move.

    `time_outs` are those since a seat's player last moved.
    """

    seats: tuple[Occupant, ...]
    entropies: tuple[str | None, ...]
    """Each seat's hashed contribution to the dice. `entropy` pools them when play starts."""
    invited: tuple[str, ...]
    orders: tuple[tuple[str, ...], ...]
    """For each seat, the names of its standing orders."""
    time_outs: tuple[int, ...]
    unmoved: tuple[Seat, ...]
    """The seats that have yet to move. From match version 3, a clock's or stand-in's is not one."""
    own_moves: tuple[int, ...]
    stand_in_moves: tuple[int, ...]
    """For each seat, its player's moves and its stand-in's. Only rated and tournament matches count them."""
    commands: tuple[int, ...]
    """For each seat, how many commands count against its limit."""
    dice: dict[str, int]
    """How many draws each stream has given."""
    prompts: dict[Seat, OpenPrompt]
    game: GameStateT
    seq: int = 0
    at: int = 0
    status: Status = Status.OPEN
    entropy: str = ""
    expires_at: int | None = None
    started: int | None = None
    played_at: int = 0
    last_mover: Seat | None = None
    commands_while_open: dict[str, int] = {}  # noqa: RUF012
    """How many each player has sent. It is emptied when the match starts."""
    declined: tuple[str, ...] = ()
    """The players who have declined an invitation."""
    deadlines: tuple[Deadline, ...] = ()
    banks: tuple[Bank, ...] = ()
    moved_in_spell: tuple[Seat, ...] = ()
    """With banks, the awaited seats whose player has moved in this spell of waiting."""
    pause_requests: tuple[PauseRequest, ...] = ()
    paused_at: int | None = None
    paused_ms_left: dict[Seat, int] = {}  # noqa: RUF012
    """During a pause, how far off each deadline was."""
    resigned: tuple[Seat, ...] = ()
    """It includes the seats whose bank ran out."""
    result: Result | None = None
    spells: dict[Seat, int] = {}  # noqa: RUF012
    """For each awaited seat that no bot plays, the `seq` since which it has been so with no pause."""
    signing: Signing | None = None
    """None until a seat has a key."""
    guard: GuardState | None = None
    """None unless the match names notaries."""

    @property
    def draw(self) -> OpenDraw | None:
        """The draw that the match is waiting for."""
        return None if self.guard is None or self.status.ended else self.guard.draw


AnyState = MatchState[Any]


def blank(context: MatchContext) -> AnyState:
    seats, notaries = range(context.created.settings.seats), context.created.settings.notaries
    return MatchState(
        seats=tuple(Occupant(team=context.game.team(context.setup, seat)) for seat in seats),
        entropies=(None,) * len(seats),
        invited=context.created.invited,
        orders=((),) * len(seats),
        time_outs=(0,) * len(seats),
        unmoved=tuple(seats),
        own_moves=(0,) * len(seats),
        stand_in_moves=(0,) * len(seats),
        commands=(0,) * len(seats),
        dice={},
        prompts={},
        game=context.game.initial(context.setup),
        banks=full_banks(context.created.settings.clock, len(seats)),
        guard=GuardState(dict.fromkeys(notaries, NotaryState())) if notaries else None,
    )


def fold(
    context: MatchContext, state: AnyState, entry: AnyEntry, decided: Position[Any, Any] | None = None
) -> AnyState:
    """The state after the entry.

    For a new entry, pass its table as `decided`. That has the game's events applied already, so they are
    skipped here.
    """
    before, clock = state, context.created.settings.clock
    # Set `seq` and the time first, since some reducers read them.
    state = replace(state, seq=entry.seq, at=entry.at, game=decided.state if decided else state.game)
    for event in entry.events:
        if decided is None or type(event) in _REDUCERS:
            state = evolve(context, state, event)
    if entry.actor.seat is not None:
        state = _moved(context, state, entry.actor.seat, entry.actor.kind)
    elif state.status is Status.OPEN and (player := entry.actor.player):
        sent = state.commands_while_open
        state = replace(state, commands_while_open=sent | {player: sent.get(player, 0) + 1})
    prompts = _prompts_after(context, state, entry)
    if type(entry.command) is m.WithdrawInvitation and entry.command.player == entry.actor.player:
        state = replace(state, declined=(*state.declined, entry.command.player))
    state = replace(
        state,
        dice=state.dice | entry.dice if entry.dice else state.dice,
        played_at=entry.at if entry.actor.seat is not None or state.started == entry.seq else state.played_at,
        last_mover=state.last_mover if entry.actor.seat is None else entry.actor.seat,
        commands=_commands_after(context, state, entry),
        prompts=prompts,
        spells=_spells_after(state, prompts),
    )
    return keep_time(clock, before, state, entry) if clock else state


def evolve(context: MatchContext, state: AnyState, event: Event) -> AnyState:
    if own := _REDUCERS.get(type(event)):
        return own(context, state, event)
    return replace(state, game=context.game.evolve(context.setup, state.game, event))


def _with_occupant(state: AnyState, seat: Seat, **occupant: str | None) -> AnyState:
    return replace(state, seats=with_item(state.seats, seat, replace(state.seats[seat], **occupant)))


def _restart_expiry(context: MatchContext, state: AnyState, event: Event) -> AnyState:
    seconds = context.created.expiry_seconds
    return replace(state, expires_at=None if seconds is None else state.at + 1000 * seconds)


def _seat_taken(context: MatchContext, state: AnyState, event: m.SeatTaken) -> AnyState:
    state = _with_occupant(
        _restart_expiry(context, state, event), event.seat, player=event.player, bot=event.bot
    )
    return replace(state, entropies=with_item(state.entropies, event.seat, event.entropy))


def _seat_left(context: MatchContext, state: AnyState, event: m.SeatLeft) -> AnyState:
    return replace(
        _with_occupant(state, event.seat, player=None),
        entropies=with_item(state.entropies, event.seat, None),
        orders=with_item(state.orders, event.seat, ()),
    )


def _started(context: MatchContext, state: AnyState, event: m.MatchStarted) -> AnyState:
    entropy = pooled_entropy(state.entropies)
    return replace(
        state,
        status=Status.RUNNING,
        entropy=entropy,
        expires_at=None,
        started=state.seq,
        commands_while_open={},
    )


def _clock_ran_out(context: MatchContext, state: AnyState, event: m.ClockRanOut) -> AnyState:
    return replace(state, time_outs=with_item(state.time_outs, event.seat, state.time_outs[event.seat] + 1))


def _deadlines_extended(context: MatchContext, state: AnyState, event: m.DeadlinesExtended) -> AnyState:
    extended = {deadline.seat: deadline for deadline in event.deadlines}
    deadlines = tuple(extended.get(old.seat, old) for old in state.deadlines)
    return replace(state, deadlines=deadlines, banks=event.banks or state.banks)


def _pause_requested(context: MatchContext, state: AnyState, event: m.PauseRequested) -> AnyState:
    return replace(state, pause_requests=(*state.pause_requests, PauseRequest(event.seat, event.expires_at)))


def _without_pause_request(state: AnyState, seat: Seat) -> AnyState:
    return replace(state, pause_requests=tuple(each for each in state.pause_requests if each.seat != seat))


def _seat_forfeited(context: MatchContext, state: AnyState, event: m.SeatResigned | m.BankRanOut) -> AnyState:
    return replace(_without_pause_request(state, event.seat), resigned=(*state.resigned, event.seat))


def _ended(state: AnyState, status: Status, result: Result | None) -> AnyState:
    return replace(state, status=status, result=result, expires_at=None, pause_requests=(), paused_at=None)


def _seat_reclaimed(context: MatchContext, state: AnyState, event: m.SeatReclaimed) -> AnyState:
    return replace(
        _with_occupant(state, event.seat, bot=None), time_outs=with_item(state.time_outs, event.seat, 0)
    )


def _guard_changed(context: MatchContext, state: AnyState, event: Event) -> AnyState:
    assert state.guard is not None
    return replace(state, guard=GUARD_REDUCERS[type(event)](state.guard, event, state.seq))


_REDUCERS: dict[type[Event], Callable[[MatchContext, AnyState, Any], AnyState]] = {
    **dict.fromkeys(GUARD_REDUCERS, _guard_changed),
    m.MatchCreated: _restart_expiry,
    m.PlayerInvited: lambda _, state, event: replace(state, invited=(*state.invited, event.player)),
    m.InvitationWithdrawn: lambda _, state, event: replace(
        state, invited=tuple(player for player in state.invited if player != event.player)
    ),
    m.SeatTaken: _seat_taken,
    m.SeatLeft: _seat_left,
    m.MatchStarted: _started,
    m.StandingOrdersSet: lambda _, state, event: replace(
        state, orders=with_item(state.orders, event.seat, event.decline)
    ),
    m.ClockRanOut: _clock_ran_out,
    m.DeadlinesExtended: _deadlines_extended,
    m.BankRanOut: _seat_forfeited,
    m.PauseRequested: _pause_requested,
    m.PauseRequestWithdrawn: lambda _, state, event: _without_pause_request(state, event.seat),
    m.PauseRequestExpired: lambda _, state, event: _without_pause_request(state, event.seat),
    m.MatchPaused: lambda _, state, event: replace(state, pause_requests=(), paused_at=state.at),
    m.MatchResumed: lambda _, state, event: replace(state, paused_at=None),
    m.BotStoodIn: lambda _, state, event: _with_occupant(state, event.seat, bot=event.bot),
    m.SeatReclaimed: _seat_reclaimed,
    m.SeatResigned: _seat_forfeited,
    m.CommandsRanOut: lambda _, state, event: state,
    m.MatchFinished: lambda _, state, event: _ended(state, Status.FINISHED, event.result),
    m.MatchAborted: lambda _, state, event: _ended(state, Status.ABORTED, None),
}


def _moved(context: MatchContext, state: AnyState, seat: Seat, by: ActorKind) -> AnyState:
    created = context.created
    if seat in state.unmoved and (
        by is ActorKind.PLAYER or state.seats[seat].player is None or created.match_version < 3
    ):
        state = replace(state, unmoved=tuple(other for other in state.unmoved if other != seat))
    absence_matters = created.settings.rated or created.tournament is not None
    if absence_matters and by is ActorKind.PLAYER:
        state = replace(state, own_moves=with_item(state.own_moves, seat, state.own_moves[seat] + 1))
    if absence_matters and by is ActorKind.BOT:
        moves = with_item(state.stand_in_moves, seat, state.stand_in_moves[seat] + 1)
        state = replace(state, stand_in_moves=moves)
    if state.time_outs[seat] and by is ActorKind.PLAYER:
        state = replace(state, time_outs=with_item(state.time_outs, seat, 0))
    return state


def _commands_after(context: MatchContext, state: AnyState, entry: AnyEntry) -> tuple[int, ...]:
    """Counts a player's commands once play has started. `state` still has the prompts from before the entry.

    A reply to another seat's question, such as a trade offer, is free. Otherwise one player could use up
    another's commands.
    """
    seat, player = entry.actor.seat, entry.actor.player
    if player is None or state.started in (None, entry.seq):
        return state.commands
    if seat is None:
        return tuple(
            sent + (each.player == player) for sent, each in zip(state.commands, state.seats, strict=True)
        )
    ask = state.prompts[seat].ask if seat in state.prompts else None
    if ask and ask.kind in context.game.declinable and not ask.optional and state.last_mover != seat:
        return state.commands
    return with_item(state.commands, seat, state.commands[seat] + 1)


def _spells_after(state: AnyState, prompts: dict[Seat, OpenPrompt]) -> dict[Seat, int]:
    if state.paused_at is not None:
        # So that players are told again when the pause ends, and their time starts to run.
        return {}
    return {
        seat: state.spells.get(seat, state.seq)
        for seat, prompt in prompts.items()
        if not prompt.ask.optional and state.seats[seat].bot is None
    }


def _prompts_after(context: MatchContext, state: AnyState, entry: AnyEntry) -> dict[Seat, OpenPrompt]:
    if state.status is not Status.RUNNING:
        return {}
    prompts = {}
    for seat, ask in context.game.asks(state.game).items():
        old = state.prompts.get(seat) if seat != entry.actor.seat else None
        still_open = old is not None and (old.ask.kind, old.ask.subject) == (ask.kind, ask.subject)
        prompts[seat] = OpenPrompt(old.id if old and still_open else entry.seq, ask)
    return prompts
