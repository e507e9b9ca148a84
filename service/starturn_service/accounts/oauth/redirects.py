"""Where an app may send a player's browser. Nothing is registered, so this address identifies the app."""

import ipaddress
import re
from contextlib import suppress
from urllib.parse import quote, urlencode, urlsplit

from starturn_domain.kernel import Reason, Refusal, Value

from ...core import limits
from ...core.origins import escaped, origin_of

_WEB = re.compile(r"(https?://[^/?]*)(.*)", re.IGNORECASE)
# RFC 8252: a native app's scheme is a domain name in reverse. No scheme that runs a script has a dot.
_NATIVE = re.compile(r"([a-z][a-z0-9-]*(?:\.[a-z0-9-]+)+:)(/.*)", re.IGNORECASE | re.ASCII)
_USER_INFO = re.compile(r"[^/]*//[^/?]*@")
# Browsers drop some of these and read a backslash as a slash, so they could find another host than we do.
_MISREAD = re.compile(r"[\s\x00-\x1f\x7f\\]")


class Redirect(Value):
    """`origin` is in punycode. For a native app it is the scheme, with its colon."""

    origin: str
    rest: str

    def with_query(self, **parameters: str | None) -> str:
        """It is built on `origin`, so the browser goes exactly where the player was told."""
        added = urlencode({name: value for name, value in parameters.items() if value}, quote_via=quote)
        return f"{self.origin}{self.rest}{'&' if '?' in self.rest else '?'}{added}"


def read_redirect(uri: str) -> Redirect:
    if len(uri) > limits.REDIRECT_CHARACTERS:
        raise _refusal(f"has at most {limits.REDIRECT_CHARACTERS} characters")
    if _MISREAD.search(uri):
        raise _refusal("has no spaces, control characters or backslashes")
    if "#" in uri:
        raise _refusal("has no fragment")
    if _USER_INFO.match(uri):
        raise _refusal("has no user name or password")
    if native := _NATIVE.fullmatch(uri):
        return Redirect(native[1].lower(), escaped(native[2]))
    if not (web := _WEB.fullmatch(uri)) or not (origin := origin_of(web[1], alone=True)):
        raise _refusal("is an https URL, or has a native app's scheme, as in com.example.app:/done")
    if origin.startswith("http:") and not _is_loopback(urlsplit(origin).hostname or ""):
        raise _refusal("uses https, unless its host is localhost, 127.0.0.1 or [::1]")
    return Redirect(origin, escaped(web[2]))


def _is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost"


def _refusal(rule: str) -> Refusal:
    return Refusal(Reason.MALFORMED, f"An app's redirect_uri {rule}.", field="redirect_uri")
