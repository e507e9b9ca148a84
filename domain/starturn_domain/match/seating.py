from starturn_domain.kernel import Reason, Refusal, Seat, Status

from .entry import Actor, ActorKind
from .messages import SeatTaken, TakeSeat
from .rules import Rules, bots_of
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


def acting_seat(state: AnyState, actor: Actor) -> Seat:
    """The seat that an actor plays. Nobody moves for a player, and no player for a bot."""
    if actor.kind is ActorKind.PLAYER:
        return require_seat(state, actor.player)
    seat = actor.seat
    if actor.kind is not ActorKind.BOT or actor.player is not None:
        raise Refusal(Reason.FORBIDDEN, "Only a seat's own player or bot moves for it.")
    if seat is None or not 0 <= seat < len(state.seats) or state.seats[seat].bot is None:
        raise Refusal(Reason.FORBIDDEN, f"No bot holds seat {seat}.")
    return seat


def take_seat(rules: Rules, state: AnyState, player: str | None, command: TakeSeat) -> SeatTaken:
    if command.bot is not None:
        _check_bot(rules, player, command.bot)
    elif (held := seat_of(state, player)) is not None:
        raise Refusal(Reason.ALREADY_SEATED, f"You already hold seat {held}.")
    if state.status is not Status.OPEN:
        raise Refusal(
            Reason.MATCH_NOT_OPEN, "The match is over." if state.status.ended else "Every seat is taken."
        )
    seat = _free_seat(state, command.seat)
    return SeatTaken(seat, None if command.bot else player, command.bot, command.entropy)


def _check_bot(rules: Rules, player: str | None, bot: str) -> None:
    bots = bots_of(rules.game)
    if bot not in bots:
        raise Refusal(Reason.MALFORMED, f"The bots are: {', '.join(bots)}.", field="bot")
    if player != rules.charter.creator:
        raise Refusal(Reason.FORBIDDEN, "Only the match's creator seats bots.", field="bot")


def _free_seat(state: AnyState, wanted: Seat | None) -> Seat:
    if wanted is None:
        return next(seat for seat, occupant in enumerate(state.seats) if occupant.free)
    if not 0 <= wanted < len(state.seats):
        raise Refusal(Reason.MALFORMED, f"The seats are 0 to {len(state.seats) - 1}.", field="seat")
    if not state.seats[wanted].free:
        raise Refusal(Reason.SEAT_TAKEN, f"Seat {wanted} is taken.", field="seat")
    return wanted
