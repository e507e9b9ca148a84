from contextlib import suppress
from urllib.parse import urlsplit

from .ports import CannotStart


def address_of(url: str, service: str, schemes: tuple[str, ...]) -> str:
    """Where a URL points, without its credentials, for messages."""
    with suppress(ValueError):
        parts = urlsplit(url)
        hosts = parts.netloc.rpartition("@")[2]
        # An unescaped character in a password makes its start look like a host, and its end spill over.
        spilled = "@" in parts.path + parts.fragment + (parts.query if hosts and not parts.path else "")
        ports = [urlsplit(f"//{host}").port for host in hosts.split(",")]
        if parts.scheme in schemes and 0 not in ports and not spilled:
            return hosts + parts.path
    raise CannotStart(
        f"The {service} URL must look like {schemes[0]}://user:password@host:port/database,"
        " with any punctuation in the password percent-encoded."
    )


def one_line(error: BaseException) -> str:
    return " ".join(str(error).split()) or type(error).__name__
