from typing import Annotated, TypeAlias

from msgspec.structs import replace

from starturn_domain.kernel import Reason
from starturn_domain.match.review import Review

from ...accounts.players import Players
from ...audit.lines import EXPORT_FORMAT, PROOFS_FORMAT
from ...core.paging import Page
from ...core.problems import Code
from ...core.signatures import PublicKey, Receipt
from ...core.signing import Signer
from ...core.throttle import Limit
from ...history.exports import Exports
from ...history.lists import MatchLists
from ...history.reviews import Reviews
from ...history.search import MatchItem
from ...history.transcript import transcript
from ...matches.reader import Reader, Viewer
from ..access import Access, per_address
from ..answers import Download
from ..inputs import OptionalPlayer, number
from ..route import Section
from .filters import After, ExportFilters, FormattedExportFilters, SearchFilters
from .shared import DEFAULT_PAGE, JsonLines, MatchId, PageSize, Viewpoint

route = Section("History", "Searches, transcripts, reviews, and the proof that a match was fair.")

Format: TypeAlias = Annotated[
    int | None,
    number(
        "The export format. 2 adds the seats' keys and signatures. The default is 1, but a match with "
        "notaries or `require_signatures` has only 2.",
        EXPORT_FORMAT,
        PROOFS_FORMAT,
    ),
]


@route.get("/matches", "Search matches", Access.VIEWER, paced=True)
async def search_matches(
    filters: SearchFilters,
    player: OptionalPlayer,
    lists: MatchLists,
    limit: PageSize = DEFAULT_PAGE,
    after: After = None,
) -> Page[MatchItem]:
    """Newest first. Unlisted and private matches are found only by their own people. A parameter that is
    unknown or repeated is refused.
    """
    return await lists.search(replace(filters, viewer=player), after, limit)


@route.get("/matches/{match_id}/transcript", "Get a transcript", Access.VIEWER, refusals=(Reason.FORBIDDEN,))
async def get_transcript(
    match_id: MatchId, viewer: Viewpoint, reader: Reader, players: Players
) -> Annotated[Download, "text/plain"]:
    """Plain text: who sat where, each event as a sentence, and the standings."""
    return Download(transcript(reader, players, match_id, viewer))


@route.get(
    "/matches/{match_id}/review",
    "Review an ended match",
    Access.VIEWER,
    refusals=(Code.MATCH_NOT_ENDED, Code.NO_ESTIMATE),
    paced=True,
)
async def get_review(match_id: MatchId, player: OptionalPlayer, reviews: Reviews) -> Review:
    """Each seat's chance of winning over time, and the entries that changed it most. The chances are the
    game's estimate, which the built-in games fitted on bot matches. The first request computes the review.
    If that takes too long, the answer is a 503 and the work goes on, so ask again.
    """
    return await reviews.get(match_id, player)


@route.get("/matches/{match_id}/receipt", "Get a receipt", Access.VIEWER)
async def get_receipt(match_id: MatchId, player: OptionalPlayer, reader: Reader, signer: Signer) -> Receipt:
    """The server's signature on the last entry's `seq` and link. Keep it: an audit shows whether the match's
    export agrees with it.
    """
    match, _ = await reader.open(match_id, Viewer(player))
    return signer.receipt(match)


@route.get(
    "/matches/{match_id}/export", "Export an ended match", Access.VIEWER, refusals=(Code.MATCH_NOT_ENDED,)
)
async def export_match(
    match_id: MatchId, player: OptionalPlayer, exports: Exports, format: Format = None
) -> JsonLines:
    """JSON Lines, each with a `type`: a `starturn_export` header with the dice seed, the `pack`, an `entry`
    for each of the log's, and the `seal`. `starturn audit FILE` verifies it offline.
    """
    return Download(exports.match(match_id, player, format), f"{match_id}.jsonl")


@route.get("/exports", "Export many matches", Access.VIEWER, charge=per_address(Limit.DOWNLOADS))
async def export_matches(
    filters: FormattedExportFilters, player: OptionalPlayer, exports: Exports, format: Format = None
) -> JsonLines:
    """The exports of all ended matches that fit, one after another. A match that cannot be read gets
    a `damaged` line instead. If the server fails midway, it drops the connection without ending the body.
    """
    return Download(exports.matches(replace(filters, viewer=player), format), "matches.jsonl")


@route.get("/results", "Export results", Access.VIEWER, charge=per_address(Limit.DOWNLOADS))
async def export_results(
    filters: ExportFilters, player: OptionalPlayer, exports: Exports
) -> Annotated[Download, "text/csv"]:
    """CSV, with a row for each seat of each ended match that fits. A match that cannot be read gets one row,
    with the status `damaged`. If the server fails midway, it drops the connection without ending the body.
    """
    return Download(exports.results(replace(filters, viewer=player)), "results.csv")


@route.get("/events", "Export events", Access.VIEWER, charge=per_address(Limit.DOWNLOADS))
async def export_events(filters: ExportFilters, player: OptionalPlayer, exports: Exports) -> JsonLines:
    """JSON Lines, with a row for each event of each ended match that fits. A row has `match_id`, `game`,
    `tag`, `status`, `seq`, `position`, `at`, `actor_kind`, `actor_seat`, `actor_player`, `command`, `type`
    and the unredacted `event`. A match that cannot be read ends in a row with the status `damaged`. If the
    server fails midway, it drops the connection without ending the body.
    """
    return Download(exports.events(replace(filters, viewer=player)), "events.jsonl")


@route.get("/signing-keys", "List the signing keys", Access.ANYONE, cache=None)
async def list_signing_keys(exports: Exports) -> Page[PublicKey]:
    """The keys that have signed this server's seals and receipts, oldest first."""
    return Page(await exports.signing_keys())
