"""Reads a checkpoint that someone saved, even if a shell or an editor has rewritten it."""

import json
import sys
from contextlib import nullcontext
from pathlib import Path

from starturn_domain.audit.faults import Unreadable

from ..audit.files import STANDARD_INPUT
from .checkpoints import LONGEST_NOTE, BadCheckpoint, Note, parse_note

_MOST_BYTES = 4 * LONGEST_NOTE


def checkpoint_in(name: str) -> Note:
    try:
        with nullcontext(sys.stdin.buffer) if name == STANDARD_INPUT else Path(name).open("rb") as file:
            return _parsed(file.read(_MOST_BYTES + 1))
    except OSError as error:
        raise Unreadable(f"{name}: It cannot be read: {error.strerror}.") from None
    except BadCheckpoint as error:
        raise Unreadable(f"{name}: {error} GET /v1/log/checkpoint gives one.") from None


def _parsed(data: bytes) -> Note:
    if len(data) > _MOST_BYTES:
        raise BadCheckpoint(
            f"It is too large for a checkpoint, which has at most {LONGEST_NOTE:,} characters."
        )
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeError:
        raise BadCheckpoint("It is not text in UTF-8 or UTF-16, as a checkpoint is.") from None
    lines = [words for line in text.splitlines() if (words := line.split())]
    if not lines:
        raise BadCheckpoint("It is empty, and holds no checkpoint.")
    if lines[0][0].startswith("{"):
        raise BadCheckpoint("It is JSON, and a checkpoint is plain text.")
    body = [" ".join(words) for words in lines[:3]]
    # A shell that guesses the wrong encoding garbles the dash, which no signature covers.
    signatures = [" ".join(["—", *words[-2:]]) for words in lines[3:]]
    if not signatures or any(len(words) < 2 for words in lines[3:]):
        raise BadCheckpoint("It is not one whole checkpoint: three lines, and then signatures.")
    return parse_note("\n".join([*body, "", *signatures, ""]))
