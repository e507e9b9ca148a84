"""A stored entry may end in a `signed` member, which its link does not cover.

Clients sign by default. Without that member a signed match has the very log of an unsigned one, which a
verifier that knows nothing of signatures can check.
"""

import msgspec

_MEMBER = b',"signed":'


class _Stored(msgspec.Struct):
    signed: msgspec.Raw


_read = msgspec.json.Decoder(_Stored).decode


def without_signed(body: bytes) -> bytes:
    signed = signed_in(body)
    return body if signed is None else body[: -len(_MEMBER) - len(signed) - 1] + b"}"


def signed_in(body: bytes) -> msgspec.Raw | None:
    """The member as it is stored. It needs none of the game's code."""
    # Keys are sorted, so an entry ends either in `seq`, which is a number, or in `signed`.
    if not body.endswith(b"}}"):
        return None
    try:
        signed = _read(body).signed
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        return None
    return signed if body.endswith(_MEMBER + bytes(signed) + b"}") else None
