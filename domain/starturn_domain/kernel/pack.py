import hashlib
from typing import Generic, TypeVar

from .values import Value

ContentT = TypeVar("ContentT")


class Pack(Value, Generic[ContentT]):
    """A game's fixed content, such as its board or cards. `origin` says who designed it."""

    game: str
    name: str
    origin: str
    content: ContentT


def pack_hash(canonical_pack: bytes) -> str:
    return hashlib.sha256(canonical_pack).hexdigest()
