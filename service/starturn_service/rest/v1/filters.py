"""The query parameters of a search for matches."""

import re
from collections.abc import Mapping
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta
from msgspec.structs import replace

from starturn_adapters.records import Cursor, Search
from starturn_domain.kernel import Reason, Refusal, Status

from ...core.ids import Id, is_id
from ...core.instants import NoInstant, read_instant
from ...history.lists import ACTIVE_MINUTES
from ...history.search import ENDED, read_cursor
from ..call import Call
from ..inputs import Expected, Input, Query

STATUSES = {status.value: (status,) for status in Status} | {"ended": ENDED}
_WORD = re.compile("[!-~]{1,64}")


def _player(text: str) -> str:
    if not is_id(text):
        raise Expected("a player's id, not a name")
    return text


def _word(text: str) -> str:
    if not _WORD.fullmatch(text):
        raise Expected("1 to 64 ASCII characters without spaces")
    return text


def _statuses(text: str) -> tuple[Status, ...]:
    if text not in STATUSES:
        raise Expected(f"one of {', '.join(STATUSES)}")
    return STATUSES[text]


def _instant(text: str) -> int:
    try:
        return read_instant(text)
    except NoInstant as expected:
        raise Expected(str(expected)) from None


def _flag(text: str) -> bool:
    if text not in ("true", "false"):
        raise Expected("`true` or `false`")
    return text == "true"


def _cursor(text: str) -> Cursor:
    if (cursor := read_cursor(text)) is None:
        raise Expected("the `next` of an earlier page")
    return cursor


_Word: TypeAlias = Annotated[str, Meta(pattern=f"^{_WORD.pattern}$")]
_INSTANT = "an ISO 8601 date or time (UTC by default), or Unix milliseconds."

_TAG = Query("Only matches with exactly this tag.", _Word, _word, "tag")
GAME = Query("Only matches of this game.", _Word, _word, "game")
_STATUS = Query("`ended` is `finished` or `aborted`.", Literal[*STATUSES], _statuses, "status")
_ENDED_STATUS = replace(
    _STATUS,
    description=f"{_STATUS.description} It is the default.",
    shape=Literal["finished", "aborted", "ended"],
)
_ALL = (
    Query("Only matches in which this player holds a seat.", Id, _player, "player"),
    Query("Only matches that this player created.", Id, _player, "creator"),
    _TAG,
    GAME,
    _STATUS,
    Query(f"Only matches created at or after {_INSTANT}", str, _instant, "since"),
    Query(f"Only matches created before {_INSTANT}", str, _instant, "until"),
)
_ALL_FOR_ENDED = [_ENDED_STATUS if each is _STATUS else each for each in _ALL]


def read_search(given: Mapping[str, str]) -> Search:
    values = {each.name: each.value_in(given) for each in _ALL}
    return Search(statuses=values.pop("status") or (), **values)


def _filters(*taken: Query, paged: bool, others: tuple[str, ...] = ()) -> Input:
    """A misspelt or repeated filter is refused, since ignoring it would give a plausible wrong answer."""
    known = [each.name for each in taken] + list(others) + (["after", "limit"] if paged else [])

    def read(call: Call) -> Search:
        given = call.query_params
        for name in given:
            if name not in known:
                raise Refusal(Reason.MALFORMED, f"The parameters are: {', '.join(known)}.", field=name[:64])
            if len(given.getall(name)) > 1:
                raise Refusal(Reason.MALFORMED, "Give each parameter once.", field=name)
        return read_search(dict(given))

    return Input(read, query=taken, before_token=True)


LobbyFilters: TypeAlias = Annotated[Search, _filters(GAME, _TAG, paged=True)]
LiveFilters: TypeAlias = Annotated[Search, _filters(GAME, _TAG, paged=True, others=("active",))]
SearchFilters: TypeAlias = Annotated[Search, _filters(*_ALL, paged=True)]
ExportFilters: TypeAlias = Annotated[Search, _filters(*_ALL_FOR_ENDED, paged=False)]
FormattedExportFilters: TypeAlias = Annotated[
    Search, _filters(*_ALL_FOR_ENDED, paged=False, others=("format",))
]
After: TypeAlias = Annotated[
    Cursor | None, Query("The `next` of the page before. It never expires.", str, _cursor)
]
Active: TypeAlias = Annotated[
    bool, Query(f"Only matches with an entry in the last {ACTIVE_MINUTES} minutes.", bool, _flag)
]
