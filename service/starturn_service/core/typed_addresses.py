"""Servers, matches and players, from what people type or paste."""

import re

from yarl import URL

from .ids import is_id
from .origins import origin_of

# A name without a dot, a name on the local network, or an IP address.
_UNLIKELY_TO_HAVE_TLS = re.compile(r"[^.]+|.+\.(local|localhost)|[\d.]+")


def server_url(text: str) -> str | None:
    """The origin, since a server has no path of its own. None if the text is not a web address."""
    text = re.sub(r"(?i)^ws(s?://)", r"http\1", text.strip().strip("<>\"'"))
    if "://" in text:
        return origin_of(text)
    plain = origin_of(f"http://{text}")
    if plain is None:
        return None
    url = URL(f"//{text}")
    is_plain = _UNLIKELY_TO_HAVE_TLS.fullmatch(url.host or "") or url.explicit_port
    return plain if is_plain and url.explicit_port != 443 else origin_of(f"https://{text}")


def id_in(text: str) -> str | None:
    """The id that the text is, or that the address of a match's or a player's page holds."""
    found = re.search(r"(?:/matches/|/embed/|/players/|[?&]player=)(\w+)", text)
    candidate = (found[1] if found else text).strip().strip("\"'").lower()
    return candidate if is_id(candidate) else None
