"""The match's own events, in sentences."""

from collections.abc import Callable, Sequence
from typing import Any

from starturn_domain.kernel import AnyGame, Event, Result, Seat, listed
from starturn_domain.kernel.document import Clock

from . import messages as m
from .orders import order_labels

_ABORTS = {
    "operator": "The operator aborts the match.",
    "player": "A player aborts the match.",
    "expired": "The match expires with seats still free.",
    "tournament": "The tournament calls the match off.",
}
_SEED = "The dice seed is revealed."
_UNITS = (("d", 86_400), ("h", 3600), ("min", 60), ("s", 1))
_SENTENCES: dict[type[Event], Callable[[Any], str]] = {
    m.MatchCreated: lambda event: f"A match for {event.settings.seats} seats is created.",
    m.PlayerInvited: lambda event: "A player is invited.",
    m.InvitationWithdrawn: lambda event: "An invitation is declined or withdrawn.",
    # These name no seat, since a client would put in the name of whoever holds it in the end.
    m.SeatTaken: lambda event: f"The {event.bot} bot joins." if event.bot else "A player joins.",
    m.SeatLeft: lambda event: "A player leaves.",
    m.MatchStarted: lambda event: "The match starts.",
    m.ClockRanOut: lambda event: f"Seat {event.seat} runs out of time, and the clock plays the default.",
    m.DeadlinesExtended: lambda event: (
        f"After an outage, the clock starts again for {_seats([each.seat for each in event.deadlines])}."
        + (" The time that it took from the bank is given back." if event.banks else "")
    ),
    m.BankRanOut: lambda event: f"Seat {event.seat} runs out of time, and forfeits.",
    m.PauseRequested: lambda event: f"Seat {event.seat} asks for a pause.",
    m.PauseRequestWithdrawn: lambda event: f"Seat {event.seat} no longer asks for a pause.",
    m.PauseRequestExpired: lambda event: (
        f"The pause that seat {event.seat} asked for was not agreed in time."
    ),
    m.MatchPaused: lambda event: "The match is paused.",
    m.MatchResumed: lambda event: (
        "The pause ends, as only bots are left."
        if event.seat is None
        else f"Seat {event.seat} ends the pause."
    ),
    m.BotStoodIn: lambda event: f"The {event.bot} bot stands in for seat {event.seat}.",
    m.SeatReclaimed: lambda event: f"Seat {event.seat} takes over from the bot.",
    m.SeatResigned: lambda event: f"Seat {event.seat} resigns.",
    m.CommandsRanOut: lambda event: f"Seat {event.seat} has sent as many commands as a match allows.",
    m.NotaryJoined: lambda event: "A notary joins.",
    m.NotariesAwaited: lambda event: "The set-up waits for notaries to join.",
    m.DrawRequested: lambda event: (
        ("The set-up" if event.seat is None else f"Seat {event.seat}") + f" asks for draw {event.number}."
    ),
    m.NotaryAnswered: lambda event: f"A notary answers for draw {event.number}.",
    m.NotaryDropped: lambda event: "A notary is dropped for not answering in time.",
    m.DrawExtended: lambda event: "After an outage, the notaries get their time again.",
    m.DrawSettled: lambda event: f"Draw {event.number} is made.",
    m.MatchFinished: lambda event: f"{verdict(event.result)} {_SEED}",
    m.MatchAborted: lambda event: f"{_ABORTS[event.reason]} {_SEED}",
}


def describe(game: AnyGame, event: Event) -> str:
    if isinstance(event, m.StandingOrdersSet):
        labels = order_labels(game)
        orders = "; ".join(labels.get(name, name) for name in event.decline)
        return f"Seat {event.seat} sets standing orders: {orders or 'none'}."
    return _SENTENCES[type(event)](event)


def verdict(result: Result) -> str:
    winners = result.winners
    if len(result.forfeited) == len(result.ranks):
        return "Nobody wins, as every player forfeited."
    if not winners:
        return "The match is a draw."
    return f"{_seats(winners).capitalize()} {'win' if len(winners) > 1 else 'wins'}."


def span(seconds: int) -> str:
    """Such as "2 d 3 h" or "45 s"."""
    parts = []
    for unit, size in _UNITS:
        count, seconds = divmod(seconds, size)
        parts += [f"{count} {unit}"] * bool(count)
    return " ".join(parts) or "0 s"


def clock_in_words(clock: Clock) -> str:
    decision = f"{span(clock.decision_seconds)} for each decision"
    if not clock.bank_seconds or not clock.max_bank_seconds:
        return decision
    words = f"{span(clock.bank_seconds)} for each seat"
    if clock.increment_seconds:
        words += f", plus {span(clock.increment_seconds)} for each wait, up to {span(clock.max_bank_seconds)}"
    return f"{words}; at most {decision}" if clock.decision_seconds < clock.max_bank_seconds else words


def _seats(seats: Sequence[Seat]) -> str:
    return f"{'seats' if len(seats) > 1 else 'seat'} {listed(seats)}"
