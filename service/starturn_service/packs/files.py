"""From a path to text, without the differences that its author cannot see."""

import json
import re
import unicodedata
from pathlib import Path

from . import limits
from .mistakes import Wrong

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_SPACES = re.compile("[ \xa0\u2000-\u200a\u202f\u205f\u3000]+")
_INVISIBLE = str.maketrans("", "", "\ufeff\u200b\xad")


def tidied(text: str) -> str:
    """With one kind of space, never doubled, and one way to spell each accented letter."""
    return unicodedata.normalize("NFC", _SPACES.sub(" ", text.translate(_INVISIBLE)))


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise Wrong(f"This cannot be opened: {error.strerror}.") from None
    if len(data) > limits.FILE_BYTES:
        raise Wrong(f"A file may have at most {limits.FILE_BYTES:,} bytes.")
    if data.startswith(_WORKBOOKS):
        raise Wrong("This is a workbook or an archive, not text. Save a table as CSV.")
    encoding: str = json.detect_encoding(data)
    # Windows-1252 would also read UTF-8 with a few stray bytes, but would garble its other letters.
    if encoding == "utf-8" and data.decode(errors="ignore").isascii():
        encoding = "cp1252"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise Wrong(f"Line {line} is not in the encoding of the rest. Save the file as UTF-8.") from None
