"""Who is in the field: entering, withdrawing and substituting."""

from collections.abc import Collection

from starturn_domain.kernel import AnyGame, Occupant, Reason, Refusal, Status
from starturn_domain.kernel.simulation import bots_of

from . import events as e
from . import limits
from .guards import (
    require_entrant,
    require_not_ended,
    require_open,
    require_organiser,
    require_organisers_act,
)
from .state import Tournament


def enter(tournament: Tournament, game: AnyGame, player: str, bot: str | None) -> e.Events:
    require_open(tournament)
    if bot is None:
        _require_newcomer(tournament, player)
    member = Occupant(player) if bot is None else _bot(tournament, game, player, bot)
    if bot is None and tournament.left.count(player) >= limits.MOST_JOINS:
        raise Refusal(
            Reason.FORBIDDEN, f"You have withdrawn {limits.MOST_JOINS} times, and cannot enter again."
        )
    _require_room(tournament)
    # Entering answers an offer to substitute, which could no longer be accepted.
    return [*_declined(tournament, [member.player]), e.EntrantJoined(tournament.last_entrant + 1, member)]


def _require_room(tournament: Tournament) -> None:
    created, count = tournament.created, len(tournament.entrants)
    if count >= limits.MOST_ENTRANTS or tournament.last_entrant >= limits.MOST_ENTRIES:
        raise Refusal(Reason.TOO_MANY_ENTRANTS, "The tournament is full.")
    most = limits.MOST_IN_FULL_ROUND_ROBIN
    if created.format is e.TournamentFormat.ROUND_ROBIN and created.rounds is None and count >= most:
        raise Refusal(
            Reason.TOO_MANY_ENTRANTS, f"A round robin without `rounds` has at most {most} entrants."
        )


def _bot(tournament: Tournament, game: AnyGame, player: str, bot: str) -> Occupant:
    require_organiser(tournament, player)
    if bot not in (bots := bots_of(game)):
        raise Refusal(Reason.MALFORMED, f"The bots are: {', '.join(bots)}.", field="bot")
    if tournament.created.settings.rated:
        raise Refusal(Reason.FORBIDDEN, "A rated tournament is between people.", field="bot")
    return Occupant(bot=bot)


def _require_newcomer(tournament: Tournament, player: str) -> None:
    if tournament.entrant_of(player) is not None:
        raise Refusal(Reason.ALREADY_SEATED, "That player has entered already.")
    if player in tournament.excluded:
        raise Refusal(Reason.FORBIDDEN, "A player whom the organiser withdrew or replaced cannot come back.")


def withdraw(tournament: Tournament, player: str, entrant: int | None) -> e.Events:
    """Without an `entrant`, the player withdraws themselves."""
    require_not_ended(tournament)
    own = tournament.entrant_of(player)
    if entrant is None and (entrant := own) is None:
        raise Refusal(Reason.NOT_SEATED, "You have not entered this tournament.")
    if entrant != own:
        require_organisers_act(tournament, player)
    if require_entrant(tournament, entrant).withdrawn:
        raise Refusal(Reason.NOTHING_TO_DO, "That entrant has withdrawn already.")
    return [e.EntrantWithdrawn(entrant, "own" if entrant == own else "organiser")]


def bar(tournament: Tournament, players: Collection[str]) -> e.Events:
    """Takes out players who can no longer play, because they are erased or banned."""
    if tournament.status.ended:
        return []
    barred = [each for each in tournament.active if tournament.entrants[each].member.player in players]
    return [*_declined(tournament, players), *(e.EntrantWithdrawn(each, "barred") for each in barred)]


def substitute(
    tournament: Tournament, game: AnyGame, by: str, entrant: int, player: str | None, bot: str | None
) -> e.Events:
    """A bot takes the place at once. A player is only asked, and the offer replaces any earlier one."""
    require_organisers_act(tournament, by)
    require_not_ended(tournament)
    require_entrant(tournament, entrant)
    if bot is not None and player is None:
        return [e.EntrantReplaced(entrant, _bot(tournament, game, by, bot))]
    if player is None or bot is not None:
        raise Refusal(Reason.MALFORMED, "Name either a `player` or a `bot`.", field="player")
    _require_newcomer(tournament, player)
    if player in tournament.offers.values():
        raise Refusal(Reason.NOTHING_TO_DO, "That player is asked to substitute already.", field="player")
    return [e.SubstituteOffered(entrant, player)]


def answer_offer(tournament: Tournament, player: str, *, accept: bool) -> e.Events:
    require_not_ended(tournament)
    for entrant, asked in tournament.offers.items():
        if asked == player:
            return [
                e.EntrantReplaced(entrant, Occupant(player))
                if accept
                else e.SubstituteDeclined(entrant, player)
            ]
    raise Refusal(Reason.NOTHING_TO_DO, "You are not asked to substitute in this tournament.")


def _declined(tournament: Tournament, players: Collection[str | None]) -> e.Events:
    return [
        e.SubstituteDeclined(entrant, asked)
        for entrant, asked in tournament.offers.items()
        if asked in players
    ]


def absentees(tournament: Tournament) -> e.Events:
    """Withdraws whoever keeps missing their seat, or every later round would wait for them too."""
    recent = tournament.rounds[-limits.NO_SHOWS_TO_WITHDRAW :]
    if tournament.status is not Status.RUNNING or len(recent) < limits.NO_SHOWS_TO_WITHDRAW:
        return []
    missed = [
        {
            entrant
            for table in each.tables
            for entrant in table.no_shows
            if not table.annulled and table.members[entrant] == tournament.entrants[entrant].member
        }
        for each in recent
    ]
    return [
        e.EntrantWithdrawn(entrant, "absent")
        for entrant in sorted(set(tournament.active).intersection(*missed))
    ]
