"""Boils an export down to what the log and the ratings need, line by line.

Its links and seal are checked without the game's rules. Only a finished rated match is replayed.
"""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field
from typing import Any

import msgspec

from starturn_domain.audit.faults import Unreadable, Unsound
from starturn_domain.audit.replay import Replay
from starturn_domain.kernel import AnyGame, Status
from starturn_domain.kernel.canonical import canonical
from starturn_domain.match.entry import statement
from starturn_domain.match.seed import FIRST_LINK, Seed
from starturn_domain.match.statements import NO_SIGNATURES, next_signatures_hash, signatures_statement

from ..audit.lines import HEADER, PROOFS_FORMAT, SealLine
from ..core.signatures import Signature
from ..public_log.leaves import SealLeaf, StartLeaf

_ENDINGS = {"match_finished": Status.FINISHED, "match_aborted": Status.ABORTED}


@dataclass
class Export:
    """With a `flaw`, any of the rest may be missing. `links` has each entry's `seq`, if it was asked for."""

    match: str
    flaw: str | None = None
    start: StartLeaf | None = None
    seal: SealLeaf | None = None
    has_signatures: bool = False
    is_public: bool = True
    signer: str | None = None
    players: dict[int, str | None] = field(default_factory=dict)
    result: Any = None
    links: dict[str, int] = field(default_factory=dict)
    has_started: bool = False
    replay: Replay | None = None
    unreplayed: str | None = None
    """Why a rated match could not be replayed here."""


class _Flaw(Exception):
    pass


class ExportReader:
    """With no `games` it replays nothing. `with_links` are the matches whose every link is wanted."""

    def __init__(self, games: Mapping[str, AnyGame] | None, with_links: Container[str] = ()) -> None:
        self._games, self._with_links = games, with_links
        self._open: _OpenExport | None = None

    def take(self, line: Any) -> Export | None:
        """Gives an export once its last line has been taken."""
        match line:
            case {"type": "damaged", "match": str(match_id)}:
                self._open = None
                return Export(match_id, flaw="The server cannot read it.")
            case {"type": kind, "match": str(match_id)} if kind == HEADER:
                if isinstance(line.get("format"), int) and line["format"] > PROOFS_FORMAT:
                    raise Unreadable(f"Match {match_id} has an export format that needs a newer Starturn.")
                self._open = _OpenExport(match_id, self._games, match_id in self._with_links)
        if self._open is None:
            return None
        self._open.take(line)
        if not isinstance(line, dict) or line.get("type") != "seal":
            return None
        export, self._open = self._open.export, None
        return export


class _OpenExport:
    def __init__(self, match_id: str, games: Mapping[str, AnyGame] | None, with_links: bool) -> None:
        self.export = Export(match_id)
        self._games, self._with_links = games, with_links
        self._seed, self._pack = Seed(b""), None
        self._seq, self._link, self._signatures = 0, FIRST_LINK, NO_SIGNATURES
        self._log_format = 0
        self._last: Any = None
        self._to_replay: list[tuple[bytes, bytes]] = []

    def take(self, line: Any) -> None:
        if self.export.flaw:
            return
        try:
            if line["type"] == "entry":
                self._entry(line["entry"], bytes.fromhex(line["link"]))
            elif line["type"] == "seal":
                self._seal(msgspec.convert(line, SealLine))
            elif line["type"] == "pack":
                self._pack = line["pack"]
            else:
                self._seed = Seed(bytes.fromhex(line["seed"]))
                self.export.has_signatures = line["format"] == PROOFS_FORMAT
        except _Flaw as flaw:
            self.export.flaw = str(flaw)
        except (LookupError, TypeError, ValueError, AttributeError, RecursionError, msgspec.DecodeError):
            self.export.flaw = f"It is malformed after entry {self._seq}."

    def _entry(self, entry: Any, link: bytes) -> None:
        export, body = self.export, canonical(entry)
        if entry["seq"] != self._seq + 1 or self._seed.link(self._link, body) != link:
            raise _Flaw(f"Entry {self._seq + 1} is missing, or does not match its link.")
        self._seq, self._link, self._last = self._seq + 1, link, entry
        if self._seq == 1:
            self._create(entry)
        if "signed" in entry:
            self._signatures = next_signatures_hash(self._signatures, self._seq, entry["signed"])
        for event in entry["events"] if not export.has_started else ():
            if event["type"] in ("seat_taken", "seat_left"):
                export.players[event["seat"]] = event.get("player")
            export.has_started |= event["type"] == "match_started"
        if self._with_links:
            export.links[link.hex()] = self._seq
        if self._games and export.start and export.start.rated:
            self._to_replay.append((body, link))

    def _create(self, entry: Any) -> None:
        export, created = self.export, entry["events"][0]
        if (created["match"], created["commitment"]) != (export.match, self._seed.commitment):
            raise _Flaw("Entry 1 is of another match or seed.")
        settings, self._log_format = created["settings"], created["format"]
        export.is_public = settings.get("visibility", "public") == "public"
        game, rated = str(settings["game"]), bool(settings.get("rated"))
        export.start = StartLeaf(export.match, game, rated, int(entry["at"]), self._link.hex())

    def _seal(self, seal: SealLine) -> None:
        export, link, ending = self.export, self._link.hex(), self._last["events"][-1]
        if not seal.covers(statement("seal", self._log_format, export.match, self._seq, link)):
            raise _Flaw("Its seal is not a signature of its last entry.")
        signatures = None if self._signatures == NO_SIGNATURES else self._signatures.hex()
        if signatures or seal.signatures:
            second = Signature(seal.key_id, seal.public_key, seal.signatures or "")
            if not second.covers(signatures_statement(export.match, link, signatures or "")):
                raise _Flaw("Its keys and signatures are not those that were sealed.")
        status = _ENDINGS[ending["type"]]
        export.seal = SealLeaf(export.match, status, self._seq, int(self._last["at"]), link, signatures)
        export.signer, export.result = seal.public_key, ending.get("result")
        if self._games and self._to_replay and status is Status.FINISHED:
            self._replay(self._games)

    def _replay(self, games: Mapping[str, AnyGame]) -> None:
        try:
            replay = Replay(games, canonical(self._pack), self._seed, self._to_replay[0][0])
            for body, link in self._to_replay:
                replay.follow(body, link)
        except Unsound as fault:
            raise _Flaw(f"Entry {fault.seq} fails the {fault.check} check. {fault.detail}") from None
        except Unreadable as error:
            self.export.unreplayed = str(error)
        else:
            self.export.replay = replay
