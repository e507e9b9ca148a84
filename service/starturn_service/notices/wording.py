"""What a notice says. It reads the match's head row and the players' names, and so no secret of the game."""

from collections.abc import Awaitable, Callable, Sequence

from starturn_adapters.store import Store
from starturn_domain.kernel import Result, Seat

from ..accounts.names import isolated
from ..accounts.players import Players
from ..core.catalog import Catalog
from ..core.clock import iso
from ..history.seat_names import listed, seat_names
from ..matches.heads import Summary, read_summary
from .notice import Facts, Notice, NoticeData, NoticeKind

_UNITS = (("day", 86_400), ("hour", 3600), ("minute", 60))


class Wording:
    def __init__(
        self,
        store: Store,
        catalog: Catalog,
        players: Players,
        of_tournament: Callable[[Facts, str], Awaitable[NoticeData]],
    ) -> None:
        self._of_tournament = of_tournament
        self._store = store
        self._catalog = catalog
        self._players = players

    async def notice(self, facts: Facts, site: str) -> Notice:
        if facts.match:
            data = await self._of_match(facts, facts.match, site)
        else:
            data = await (self._of_tournament if facts.tournament else self._alone)(facts, site)
        return Notice(facts.kind, iso(facts.at), data)

    async def _alone(self, facts: Facts, site: str) -> NoticeData:
        assert facts.player is not None
        name = (await self._players.find(facts.player)).name
        text = f"{isolated(name)}, this is a test. Your notices will arrive here."
        return NoticeData("Starturn", text, f"{site}/account", facts.player, name)

    async def _of_match(self, facts: Facts, match_id: str, site: str) -> NoticeData:
        (row,) = await self._store.search.listings([match_id])
        summary, game = read_summary(row.summary), self._catalog.games.get(row.game)
        ids = {row.creator, facts.player, *(seat.player for seat in summary.seats)}
        names = {each.id: each.name for each in await self._players.profiles([each for each in ids if each])}
        title, seats = game.title if game else row.game, seat_names(summary.seats, names)
        name = names[facts.player] if facts.player else None
        if name is None:
            text = _for_anyone(facts, title, summary, seats)
        else:
            creator = isolated(names.get(row.creator, "A player"))
            text = f"{isolated(name)}, {_for_player(facts, title, summary, seats, creator)}"
        return NoticeData(
            title=title,
            text=text,
            url=f"{site}/matches/{match_id}",
            player=facts.player,
            player_name=name,
            match=match_id,
            game=row.game,
            seq=facts.seq,
            seats=facts.seats,
            deadline=facts.deadline,
            result=summary.result if facts.kind is NoticeKind.RESULT else None,
            tournament=facts.tournament,
            round=facts.round,
        )


def _for_player(facts: Facts, game: str, summary: Summary, seats: Sequence[str], creator: str) -> str:
    """It follows the player's name."""
    own = next((n for n, seat in enumerate(summary.seats) if seat.player == facts.player), None)
    match = _with_players(game, summary, seats, but=own)
    match facts.kind:
        case NoticeKind.YOUR_MOVE:
            return f"it is your move in {match}."
        case NoticeKind.TIME_LOW:
            return f"you have {_about((facts.deadline or 0) - facts.at)} left to move in {match}."
        case NoticeKind.INVITATION if facts.chapter:
            return f"chapter {facts.chapter} of your saga of {game} is ready. Take your seat."
        case NoticeKind.INVITATION if facts.round:
            return f"your table in round {facts.round} of your {game} tournament is ready. Take your seat."
        case NoticeKind.INVITATION:
            return f"{creator} invites you to {'a rematch' if summary.rematch_of else 'a match'} of {game}."
    return _own_result(summary.result, own, seats, match)


def _for_anyone(facts: Facts, game: str, summary: Summary, seats: Sequence[str]) -> str:
    match facts.kind:
        case NoticeKind.START:
            return f"A match of {_with_players(game, summary, seats)} has started."
        case NoticeKind.TURN:
            return f"{listed([seats[seat] for seat in facts.seats])} to move in {game}."
        case NoticeKind.RESULT if summary.result:
            return f"{listed([seats[seat] for seat in summary.result.winners]) or 'Nobody'} won {game}."
        case NoticeKind.RESULT:
            return f"The match of {_with_players(game, summary, seats)} was aborted."
    return f"This is a test. The notices of this match of {game} will arrive here."


def _with_players(game: str, summary: Summary, seats: Sequence[str], but: Seat | None = None) -> str:
    others = listed([name for seat, name in enumerate(seats) if seat != but and not summary.seats[seat].free])
    return f"{game} with {others}" if others else game


def _own_result(result: Result | None, own: Seat | None, seats: Sequence[str], match: str) -> str:
    if result is None:
        return f"your match of {match} was aborted."
    if own in result.winners:
        return f"you won your match of {match}."
    if len(result.forfeited) == len(result.ranks):
        return f"your match of {match} is over. Nobody won, as every player forfeited."
    if not result.winners:
        return f"your match of {match} ended in a draw."
    winners = listed([seats[seat] for seat in result.winners])
    return f"your match of {match} is over. {winners} won."


def _about(milliseconds: int) -> str:
    seconds = max(1, round(milliseconds / 1000))
    unit, length = next((each for each in _UNITS if seconds >= 1.5 * each[1]), ("second", 1))
    count = round(seconds / length)
    return f"about {count} {unit}{'s' if count > 1 else ''}"
