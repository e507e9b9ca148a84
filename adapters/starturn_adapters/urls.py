from urllib.parse import urlsplit

from .ports import CannotStart


def address_of(url: str, service: str, schemes: tuple[str, ...]) -> str:
    """Where a URL points, without its credentials, for messages."""
    try:
        parts = urlsplit(url)
        # An unescaped character in a password can push part of it into the port, path or query.
        valid = parts.scheme in schemes and parts.port != 0 and "@" not in parts.path + parts.fragment
    except ValueError:
        valid = False
    if not valid:
        raise CannotStart(
            f"The {service} URL must look like {schemes[0]}://user:password@host:port/database."
        )
    return parts.netloc.rpartition("@")[2] + parts.path


def one_line(error: BaseException) -> str:
    return " ".join(str(error).split()) or type(error).__name__
