"""The lines of a notary's journal, which `starturn notary` writes and `starturn audit --kept` reads.

A journal holds no secret: a value is in it only once the notary has opened it. `at` is the notary's own time.
"""

from enum import StrEnum
from typing import TypeAlias

from starturn_domain.kernel import Serial, Value
from starturn_domain.match.ed25519 import Hex32, Hex64

from ..core.notary_frames import SignedRequest

JOURNAL_FILE = "journal.jsonl"


class KeyLine(Value, tag_field="type", tag="notary_key"):
    """The notary uses this key from here on."""

    at: int
    public_key: Hex32


class JoinLine(Value, tag_field="type", tag="notary_join"):
    """The notary committed to its value for request `number`. The join may not have reached the log."""

    at: int
    match: str
    number: Serial
    public_key: Hex32
    commitment: Hex32


class AnswerLine(Value, tag_field="type", tag="notary_answer"):
    """The notary opened `value`. `signature` is that of `public_key`, and `commitment` is to its next."""

    at: int
    request: SignedRequest
    public_key: Hex32
    value: Hex32
    commitment: Hex32
    signature: Hex64


class RefusalReason(StrEnum):
    SECOND_LINK = "second_link"
    NO_COMMITMENT = "no_commitment"


class RefusalLine(Value, tag_field="type", tag="notary_refusal"):
    """The notary opened nothing. `first` is the earlier request with this number, if it had another link."""

    at: int
    request: SignedRequest
    reason: RefusalReason
    first: SignedRequest | None = None


JournalLine: TypeAlias = KeyLine | JoinLine | AnswerLine | RefusalLine
