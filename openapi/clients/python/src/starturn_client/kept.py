"""What the client keeps of each match, as `starturn audit --kept` reads it."""

import json
from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any
from urllib.parse import quote

MATCHES_REMEMBERED = 32
_EVIDENCE_FIELDS = {"link", "commitment", "salt"}
_NEVER_COMPARED = ("patch", "view", "prompt")


class Keeper:
    """Writes a file for each match in `folder`. With no folder, holds the latest matches in memory."""

    def __init__(self, folder: str | PathLike[str] | None) -> None:
        self._folder = None if folder is None else Path(folder)
        self._lines: dict[str, list[str]] = {}
        if self._folder:
            self._folder.mkdir(parents=True, exist_ok=True)

    def keep(self, match: str, value: Mapping[str, Any]) -> None:
        """For what the server sent. An audit would take a `seat_key` for the client's own word."""
        if value.keys() & _EVIDENCE_FIELDS and value.get("type") not in ("entropy", "seat_key"):
            self.keep_own(match, value)

    def keep_own(self, match: str, value: Mapping[str, Any]) -> None:
        fields = {name: each for name, each in value.items() if name not in _NEVER_COMPARED}
        line = json.dumps(fields | {"match": match}, separators=(",", ":")) + "\n"
        if file := self._file(match):
            with file.open("a") as output:
                output.write(line)
            return
        self._lines[match] = self._lines.pop(match, [])
        self._lines[match].append(line)
        if len(self._lines) > MATCHES_REMEMBERED:
            del self._lines[next(iter(self._lines))]

    def text(self, match: str) -> str:
        if (file := self._file(match)) and file.exists():
            return file.read_text()
        return "".join(self._lines.get(match, ()))

    def _file(self, match: str) -> Path | None:
        return self._folder / f"{quote(match, safe='')}.jsonl" if self._folder else None
