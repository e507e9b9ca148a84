"""Web origins, spelt as a browser spells them, so that two can be compared as text."""

import re
from urllib.parse import quote

from yarl import URL

_HOST = re.compile(r"[a-z0-9_.-]{1,253}|[0-9a-f:]+")


def origin_of(address: str, *, alone: bool = False) -> str | None:
    """None unless it is an http or https URL with no user name. With `alone`, nothing may follow the port."""
    try:
        url = URL(address)
        if url.scheme not in ("http", "https") or not _HOST.fullmatch(url.raw_host or ""):
            return None
        if "@" in url.raw_authority or (alone and (url.raw_path_qs != "/" or url.raw_fragment)):
            return None
        return str(url.origin())
    except ValueError:
        return None


def escaped(path_and_query: str) -> str:
    """Escapes only what a URL may not have. Existing escapes stay, because a signature may cover them."""
    return quote(path_and_query, safe="%/?:@!$&'()*+,;=[]")
