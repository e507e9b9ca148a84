"""The lines of an export. docs/log.md is their specification."""

from typing import Any

from msgspec import UNSET, UnsetType

from starturn_domain.kernel import Serial, Value
from starturn_domain.match.ed25519 import Hex32, Hex64

from ..core.signatures import Signature

EXPORT_FORMAT = 1
"""Its entries have no `signed`. It is the default, since every verifier reads it."""
PROOFS_FORMAT = 2
"""It keeps `signed`, and the seal's `signatures`. A match with notaries or `require_signatures` needs it."""
HEADER = "starturn_export"


class Header(Value, tag_field="type", tag=HEADER):
    format: int
    match: str
    game: str
    entries: Serial
    seed: Hex32


class PackLine(Value, tag_field="type", tag="pack"):
    pack: Any


class EntryLine(Value, tag_field="type", tag="entry"):
    entry: Any
    link: Hex32


class DamagedLine(Value, tag_field="type", tag="damaged"):
    """In a bulk export, it stands for a match that the server could not read, or for the rest of one."""

    match: str


class SealLine(Signature, tag_field="type", tag="seal"):
    """`signatures` is the same key's signature of `signatures_statement`, if any entry has `signed`."""

    signatures: Hex64 | UnsetType = UNSET
