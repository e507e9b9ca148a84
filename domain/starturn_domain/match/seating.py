"""Who may take, leave and play a seat."""

from collections.abc import Sequence

from starturn_domain.kernel import AnyGame, Occupant, Reason, Refusal, Seat, Status
from starturn_domain.kernel.simulation import bots_of

from .context import MatchContext
from .entry import Actor, ActorKind
from .messages import SeatLeft, SeatTaken, TakeSeat
from .state import AnyState


def seat_of(state: AnyState, player: str | None) -> Seat | None:
    if player is not None:
        for seat, occupant in enumerate(state.seats):
            if occupant.player == player:
                return seat
    return None


def require_seat(state: AnyState, player: str | None) -> Seat:
    seat = seat_of(state, player)
    if seat is None:
        raise Refusal(Reason.NOT_SEATED, "You hold no seat in this match.")
    return seat


def playing_seat(state: AnyState, player: str | None) -> Seat:
    """Like `require_seat`, but until the match ends it also refuses a player who has resigned."""
    seat = require_seat(state, player)
    if seat in state.resigned and not state.status.ended:
        out_of_time = state.banks and not state.banks[seat].left_ms
        detail = "Your time bank ran out." if out_of_time else "You have resigned from this match."
        raise Refusal(Reason.NOT_SEATED, detail)
    return seat


def acting_seat(state: AnyState, actor: Actor) -> Seat:
    """The seat that an actor plays. For a clock or an order, the caller must check that it is due."""
    if actor.kind is ActorKind.PLAYER:
        return playing_seat(state, actor.player)
    seat = actor.seat
    if actor.kind is ActorKind.OPERATOR or actor.player is not None:
        raise Refusal(Reason.FORBIDDEN, "Only a seat's own player, bot, clock or orders move for it.")
    if seat is None or not 0 <= seat < len(state.seats):
        raise Refusal(Reason.FORBIDDEN, "There is no such seat.")
    if actor.kind is ActorKind.BOT and state.seats[seat].bot is None:
        raise Refusal(Reason.FORBIDDEN, "No bot holds that seat.")
    return seat


def require_open(state: AnyState) -> None:
    if state.status is not Status.OPEN:
        detail = "The match is over." if state.status.ended else "Every seat is taken, and play has started."
        raise Refusal(Reason.MATCH_NOT_OPEN, detail)


def require_running(state: AnyState) -> None:
    if state.status is not Status.RUNNING:
        detail = "The match is over." if state.status.ended else "The match still has free seats."
        raise Refusal(Reason.MATCH_NOT_RUNNING, detail)


def vacancies(context: MatchContext, state: AnyState) -> int:
    """How many seats an uninvited player could take. Each unanswered invitation reserves one."""
    created = context.created
    if state.status is not Status.OPEN or created.group or created.settings.visibility == "private":
        return 0
    held = sum(seat_of(state, player) is None for player in state.invited)
    return max(0, sum(occupant.free for occupant in state.seats) - held)


def take_seat(context: MatchContext, state: AnyState, player: str, command: TakeSeat) -> SeatTaken:
    created = context.created
    taker = occupant_for(context.game, created.creator, state.seats, player, command.bot)
    require_open(state)
    if taker.bot and created.settings.rated:
        raise Refusal(Reason.FORBIDDEN, "A rated match is between people.", field="bot")
    if created.group:
        wanted: Seat | None = _kept_seat(created.group, state.seats, taker, command.seat)
    elif player == created.creator or player in state.invited or vacancies(context, state):
        wanted = command.seat
    else:
        raise Refusal(Reason.SEAT_TAKEN, "The free seats are held for invited players.")
    return SeatTaken(free_seat(state.seats, wanted), taker.player, taker.bot, command.entropy)


def leave_seat(state: AnyState, player: str) -> SeatLeft:
    seat = require_seat(state, player)
    require_open(state)
    return SeatLeft(seat)


def occupant_for(
    game: AnyGame, creator: str, seats: Sequence[Occupant], player: str, bot: str | None
) -> Occupant:
    """The occupant that a player's request would seat: the player, or the bot that they name."""
    if bot is None:
        if any(occupant.player == player for occupant in seats):
            raise Refusal(Reason.ALREADY_SEATED, "You already have a seat.")
        return Occupant(player=player)
    if bot not in (bots := bots_of(game)):
        raise Refusal(Reason.MALFORMED, f"The bots are: {', '.join(bots)}.", field="bot")
    if player != creator:
        raise Refusal(Reason.FORBIDDEN, "Only the creator seats bots.", field="bot")
    return Occupant(bot=bot)


def _kept_seat(
    group: Sequence[Occupant], seats: Sequence[Occupant], taker: Occupant, wanted: Seat | None
) -> Seat:
    kept = [seat for seat, member in enumerate(group) if member == taker and wanted in (None, seat)]
    if not kept:
        raise Refusal(
            Reason.FORBIDDEN, "Each seat of this match is kept for its holder in a saga, tournament or queue."
        )
    return next((seat for seat in kept if seats[seat].free), kept[0])


def free_seat(seats: Sequence[Occupant], wanted: Seat | None) -> Seat:
    if wanted is None:
        return next(seat for seat, occupant in enumerate(seats) if occupant.free)
    if not 0 <= wanted < len(seats):
        raise Refusal(Reason.MALFORMED, f"The seats are 0 to {len(seats) - 1}.", field="seat")
    if not seats[wanted].free:
        raise Refusal(Reason.SEAT_TAKEN, "That seat is taken.", field="seat")
    return wanted
