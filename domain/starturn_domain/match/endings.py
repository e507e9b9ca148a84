"""Aborts, resignations and empty banks, and how a forfeit changes the game's result."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from starturn_domain.kernel import Event, Occupant, Position, Reason, Refusal, Result, Seat, Status, ranked

from .context import MatchContext, best_bot
from .entry import Actor, ActorKind
from .messages import BankRanOut, BotStoodIn, MatchAborted, MatchFinished, SeatResigned
from .seating import playing_seat, require_running
from .state import AnyState

RESIGNATION = "resignation"
OUT_OF_TIME = "out_of_time"
ABANDONMENT = "abandonment"
MOST_STAND_IN_MOVES = 10


def abortable(context: MatchContext, state: AnyState) -> bool:
    """A player may abort a match until every seat has moved, and its creator while it is theirs alone."""
    if context.created.tournament:
        return False
    # A seat that has resigned will never move, and must not leave the others free to abort for ever.
    awaits_first_move = any(
        seat not in state.resigned or context.created.match_version < 3 for seat in state.unmoved
    )
    return not state.status.ended and (awaits_first_move or _creator_may_abort(context, state))


def left_to_bots(creator: str, seats: Sequence[Occupant], resigned: Sequence[Seat]) -> bool:
    """Whether only bots play, and nobody but the creator has a result at stake."""
    return all(
        occupant.bot and (occupant.player is None or (occupant.player == creator and seat in resigned))
        for seat, occupant in enumerate(seats)
    )


def _creator_may_abort(context: MatchContext, state: AnyState) -> bool:
    created = context.created
    return created.match_version >= 3 and left_to_bots(created.creator, state.seats, state.resigned)


def abort(context: MatchContext, state: AnyState, actor: Actor, at: int) -> MatchAborted:
    """Aborting runs none of the game's code, so it works even on a match whose rules crash."""
    if state.status.ended:
        raise Refusal(Reason.MATCH_NOT_RUNNING, "The match is over.")
    return MatchAborted(_abort_reason(context, state, actor, at), context.seed.secret.hex())


def _abort_reason(
    context: MatchContext, state: AnyState, actor: Actor, at: int
) -> Literal["operator", "player", "expired", "tournament"]:
    if actor.kind is ActorKind.OPERATOR and actor.player is None:
        return "operator"
    if context.created.tournament:
        _require_tournaments_abort(state, actor)
        return "tournament"
    if actor.kind not in (ActorKind.PLAYER, ActorKind.OPERATOR):
        if actor.kind is not ActorKind.CLOCK or state.expires_at is None or at < state.expires_at:
            raise Refusal(Reason.FORBIDDEN, "The match has not expired.")
        return "expired"
    if actor.player == context.created.creator and _creator_may_abort(context, state):
        return "player"
    if state.status is Status.RUNNING:
        playing_seat(state, actor.player)
    elif actor.player != context.created.creator:
        raise Refusal(Reason.FORBIDDEN, "Only its creator aborts an open match. Leave your seat instead.")
    if not abortable(context, state):
        raise Refusal(Reason.TOO_LATE_TO_ABORT, "Every seat has moved. You may still resign.")
    return "player"


def _require_tournaments_abort(state: AnyState, actor: Actor) -> None:
    """Once people play, not even the tournament aborts. An organiser could otherwise undo a rated loss."""
    if actor.kind is not ActorKind.CLOCK:
        raise Refusal(Reason.FORBIDDEN, "Nobody aborts a tournament's match. Resign, or decline your seat.")
    if state.status is Status.RUNNING and any(occupant.player for occupant in state.seats):
        raise Refusal(Reason.TOO_LATE_TO_ABORT, "People have started to play.")


def resign(context: MatchContext, state: AnyState, player: str | None) -> list[Event]:
    seat = playing_seat(state, player)
    require_running(state)
    return [SeatResigned(seat), *_events_after_forfeit(context, state, [seat], RESIGNATION)]


def forfeit_on_time(context: MatchContext, state: AnyState, seats: Sequence[Seat]) -> list[Event]:
    return [*map(BankRanOut, seats), *_events_after_forfeit(context, state, seats, OUT_OF_TIME)]


def _events_after_forfeit(
    context: MatchContext, state: AnyState, seats: Sequence[Seat], reason: str
) -> list[Event]:
    """Bots take over the seats if several sides remain. Otherwise the match ends."""
    gone = (*state.resigned, *seats)
    staying = tuple(other for other in range(len(state.seats)) if other not in gone)
    if len({_side(state, other) for other in staying}) > 1:
        return [BotStoodIn(seat, best_bot(context.game)) for seat in seats if not state.seats[seat].bot]
    scores = context.game.scores(Position(context.setup, state.game)) or (0,) * len(state.seats)
    result = Result(staying, (1,) * len(state.seats), scores, reason)
    # Seats that forfeit together share a rank, so it is a draw if they were the last ones.
    result = _with_forfeits(result, state.resigned, tuple(seats))
    return [MatchFinished(result, context.seed.secret.hex())]


def finish(context: MatchContext, state: AnyState, result: Result) -> MatchFinished:
    """Resigned seats forfeit. In a rated match so do the absent, so that no bot earns a rating."""
    absent = absent_seats(context, state) if context.created.settings.rated else ()
    if state.resigned or absent:
        result = _with_forfeits(result, state.resigned, absent)
    if len(result.forfeited) == len(state.seats) and context.created.match_version >= 3:
        result = replace(result, reason=ABANDONMENT)
    return MatchFinished(result, context.seed.secret.hex())


def absent_seats(context: MatchContext, state: AnyState) -> tuple[Seat, ...]:
    """The seats that a bot holds or, in a rated or tournament match of version 3, has played too much of."""
    counts_moves = context.created.match_version >= 3
    return tuple(
        seat
        for seat, (occupant, own, stand_in) in enumerate(
            zip(state.seats, state.own_moves, state.stand_in_moves, strict=True)
        )
        if seat not in state.resigned
        and (occupant.bot or (counts_moves and stand_in > min(own, MOST_STAND_IN_MOVES)))
    )


def _side(state: AnyState, seat: Seat) -> tuple[str, int]:
    team = state.seats[seat].team
    return ("seat", seat) if team is None else ("team", team)


def _with_forfeits(result: Result, resigned: tuple[Seat, ...], absent: tuple[Seat, ...]) -> Result:
    """Ranks the other seats first, in their order, then the absent, then the resigned, earliest last."""
    standing = {seat: (2, -rank) for seat, rank in enumerate(result.ranks)}
    standing |= dict.fromkeys(absent, (1, 0)) | {seat: (0, turn) for turn, seat in enumerate(resigned)}
    ranks = ranked(list(standing.values()))
    forfeited = tuple(sorted((*resigned, *absent)))
    leaders = tuple(seat for seat, rank in enumerate(ranks) if rank == 1 and seat not in forfeited)
    return replace(result, winners=leaders if result.winners else (), ranks=ranks, forfeited=forfeited)
