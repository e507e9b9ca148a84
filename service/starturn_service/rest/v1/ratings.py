from typing import Annotated

from starturn_adapters.records import Standing
from starturn_domain.kernel.values import LARGEST_SERIAL

from ...core import limits
from ...core.paging import Page
from ...core.problems import Code
from ...ratings.items import LedgerItem
from ...ratings.queries import Leader, RatingPoint, Ratings
from ..access import Access
from ..inputs import number
from ..route import Section
from .shared import DEFAULT_PAGE, InstalledGame, MatchId, PageSize, PlayerId

route = Section("Ratings", "Each game has its own ratings, from rated matches between people.")


@route.get("/games/{game}/leaderboard", "Get a game's leaderboard", Access.ANYONE, paced=True)
async def get_leaderboard(
    game: InstalledGame,
    ratings: Ratings,
    limit: PageSize = DEFAULT_PAGE,
    after: Annotated[int, number("Skip this many players.", 0, limits.LEADERBOARD_PLACES - 1)] = 0,
) -> Annotated[bytes, Page[Leader]]:
    """Highest rating first, and provisional ones after all others. It may lag briefly behind the ledger."""
    return await ratings.leaderboard(game, after, limit)


@route.get("/games/{game}/ledger", "Get a game's ledger", Access.ANYONE, paced=True)
async def get_ledger(
    game: InstalledGame,
    ratings: Ratings,
    limit: PageSize = DEFAULT_PAGE,
    after: Annotated[int, number("Start after this position.", 0)] = 0,
) -> Page[LedgerItem]:
    """Every rated match and annulment, in the order that it counted, so that anyone can check the ratings."""
    return await ratings.ledger(game, after, limit)


@route.get("/players/{player_id}/ratings", "Get a player's ratings", Access.ANYONE)
async def get_player_ratings(player_id: PlayerId, ratings: Ratings) -> Annotated[bytes, Page[Standing]]:
    """One item for each game in which they have finished a rated match."""
    return await ratings.of_player(player_id)


@route.get(
    "/players/{player_id}/ratings/{game}", "Get a player's rating over time", Access.ANYONE, paced=True
)
async def get_rating_history(
    player_id: PlayerId,
    game: InstalledGame,
    ratings: Ratings,
    limit: PageSize = DEFAULT_PAGE,
    after: Annotated[int, number("The last page's `next`.", 1)] = LARGEST_SERIAL,
) -> Page[RatingPoint]:
    """Their rating after each ledger item that names them. Newest first."""
    return await ratings.history(player_id, game, after, limit)


@route.get(
    "/matches/{match_id}/rating", "Get a match's rating changes", Access.ANYONE, refusals=(Code.NOT_RATED,)
)
async def get_match_rating(match_id: MatchId, ratings: Ratings) -> LedgerItem:
    """A rated match enters the ledger a moment after it finishes. Until then this is `not_found`.
    If it does not count, this is `not_rated`, and `detail` says why.
    """
    return await ratings.of_match(match_id)
