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
    # Keys are sorted, so an entry ends either in `seq`, which is a number, or in `signed`.
    if not body.endswith(b"}}"):
        return body
    try:
        ending = _MEMBER + bytes(_read(body).signed) + b"}"
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        return body
    return body.removesuffix(ending) + b"}" if body.endswith(ending) else body
