"""What a notary tells the person who runs it."""

from collections.abc import Callable
from typing import Literal, TypeAlias

import msgspec

Kind = Literal[
    "started",
    "connected",
    "disconnected",
    "joined",
    "new_key",
    "second_link",
    "no_commitment",
    "bad_request",
    "refused",
    "witness_stopped",
]


class Report(msgspec.Struct, frozen=True, omit_defaults=True):
    """`detail` is a sentence for people."""

    event: Kind
    detail: str
    player: str | None = None
    public_key: str | None = None
    match: str | None = None
    number: int | None = None

    @property
    def is_alarm(self) -> bool:
        return self.event in ("new_key", "second_link", "bad_request", "witness_stopped")


Reporter: TypeAlias = Callable[[Report], None]


class CannotServe(Exception):
    """The notary stops. The message says what its owner can do."""
