from collections.abc import AsyncIterator

from litestar import get
from litestar.params import FromPath
from litestar.response import Stream

from starturn_adapters.records import Search
from starturn_domain.kernel import Reason, Refusal

from .. import limits
from ..history.exports import bulk_export, export
from ..history.filters import FILTERS, read_cursor, read_search, spell_cursor
from ..history.results import results_csv
from ..history.search import item_of, page
from ..history.transcript import transcript
from .exchange import UNCACHED, Call, Json, Page, number, respond, services_of, viewer_of

DEFAULT_PAGE = 50
_JSON_LINES = "application/x-ndjson"


@get("/matches", operation_id="searchMatches")
async def search_matches(request: Call) -> Json:
    search, after = _search_in(request, "after", "limit"), request.query_params.get("after")
    limit = number(request, "limit", 1, limits.MATCHES_PER_PAGE) or DEFAULT_PAGE
    cursor = None if after is None else read_cursor(after)
    rows, following = await page(services_of(request).store, search, cursor, limit)
    items = [item_of(row) for row in rows]
    return respond(Page(items, spell_cursor(following) if following else None), headers=UNCACHED)


@get("/matches/{match_id:str}/receipt", operation_id="getReceipt")
async def get_receipt(request: Call, match_id: FromPath[str]) -> Json:
    services = services_of(request)
    return respond(services.signer.receipt(await services.cache.current(match_id)), headers=UNCACHED)


@get("/matches/{match_id:str}/export", operation_id="exportMatch")
async def export_match(request: Call, match_id: FromPath[str]) -> Stream:
    services = services_of(request)
    return await _streamed(
        export(services.store, services.archive, match_id), _JSON_LINES, f"{match_id}.jsonl"
    )


@get("/matches/{match_id:str}/transcript", operation_id="getTranscript")
async def get_transcript(request: Call, match_id: FromPath[str]) -> Stream:
    services, viewer = services_of(request), await viewer_of(request)
    match = await services.cache.current(match_id)
    audience, names = viewer.audience(match), await services.players.names(match.state.seats)
    return await _streamed(transcript(services.reader, match, audience, names), "text/plain")


@get("/exports", operation_id="exportMatches")
async def export_matches(request: Call) -> Stream:
    services = services_of(request)
    chunks = bulk_export(services.store, services.archive, _search_in(request))
    return await _streamed(chunks, _JSON_LINES, "matches.jsonl")


@get("/results", operation_id="exportResults")
async def export_results(request: Call) -> Stream:
    services = services_of(request)
    chunks = results_csv(services.store, services.players, _search_in(request))
    return await _streamed(chunks, "text/csv", "results.csv")


def _search_in(request: Call, *others: str) -> Search:
    """A misspelt or repeated filter is refused, as ignoring it would give a plausible wrong answer."""
    known, given = (*FILTERS, *others), request.query_params
    for name in given:
        if name not in known:
            raise Refusal(Reason.MALFORMED, f"The parameters are: {', '.join(known)}.", field=name[:64])
        if len(given.getall(name)) > 1:
            raise Refusal(Reason.MALFORMED, "Give each parameter once.", field=name)
    return read_search(dict(given))


async def _streamed(chunks: AsyncIterator[bytes], media_type: str, file_name: str | None = None) -> Stream:
    """The first chunk is fetched before answering, so that a refusal is still a problem document."""
    first = await anext(chunks, b"")

    async def whole() -> AsyncIterator[bytes]:
        yield first
        async for chunk in chunks:
            yield chunk

    headers = UNCACHED | {"X-Content-Type-Options": "nosniff"}
    if file_name:
        headers["Content-Disposition"] = f'attachment; filename="{file_name}"'
    return Stream(whole(), media_type=media_type, headers=headers)
