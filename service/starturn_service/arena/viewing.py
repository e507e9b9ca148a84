"""Copies exports into a scratch store, from which a node can show them on the real board."""

from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, NamedTuple

from starturn_adapters.records import Player
from starturn_adapters.store import Store
from starturn_domain.audit.creation import pinned_context
from starturn_domain.audit.faults import Unreadable
from starturn_domain.kernel import AnyGame
from starturn_domain.kernel.canonical import canonical
from starturn_domain.kernel.pack import pack_hash
from starturn_domain.match.aggregate import Match, Step
from starturn_domain.match.seed import Seed

from ..accounts.names import shown
from ..audit.evidence import Evidence
from ..audit.files import json_file
from ..audit.lines import HEADER
from ..audit.verifier import audit_lines
from ..core import limits
from ..core.clock import now
from ..core.config import Config
from ..core.signing import Signer, open_signer
from ..matches.rows import first_row, row_of
from ..wiring import open_store
from .saving import names_in


class Shown(NamedTuple):
    """`names` has one for each seat. `opening` is the `seq` of the first forfeit, or else of the start."""

    match: Match
    names: list[str]
    opening: int


class ScratchStore:
    """It writes no outbox item, so nothing is rated or announced."""

    def __init__(self, store: Store, signer: Signer, games: Mapping[str, AnyGame]) -> None:
        self._store = store
        self._signer = signer
        self._games = games

    async def add_file(self, path: Path) -> list[Shown]:
        """Raises `Unreadable` unless every export in the file passes an audit."""
        with json_file(str(path)) as lines:
            read = list(lines)
        for report in audit_lines(str(path), read, self._games, Evidence()):
            if report.fault:
                raise Unreadable(f"It is {report.verdict}. {report.fault.detail}")
        values = [line.value for line in read]
        starts = [index for index, value in enumerate(values) if value["type"] == HEADER]
        known = names_in(path.parent)
        return [
            await self._add(values[start : start + values[start]["entries"] + 2], known) for start in starts
        ]

    async def _add(self, export: Sequence[dict[str, Any]], known: Mapping[str, str]) -> Shown:
        header, pack_line, *entries = export
        pack = canonical(pack_line["pack"], foreign=True)
        first, *rest = self._steps(pack, Seed(bytes.fromhex(header["seed"])), entries)
        match = rest[-1].after
        created = match.context.created
        if created.settings.visibility == "private":
            raise Unreadable("It is a private match, which only its own server shows, to its players.")
        await self._store.packs.add(pack_hash(pack), match.context.game.id, pack)
        names = [
            await self._add_player(each.player, known, f"Player {seat + 1}")
            if each.player
            else each.bot or "nobody"
            for seat, each in enumerate(match.state.seats)
        ]
        await self._add_player(created.creator, known, "Host")
        if await self._store.writer.create(first_row(first, self._signer)):
            # SQLite's writer takes a batch in order, so it may hold several entries of one match.
            await self._store.writer.append([row_of(step, self._signer) for step in rest])
        forfeits = (step.after.seq for step in rest if step.after.state.resigned)
        return Shown(match, names, next(forfeits, match.state.started or 1))

    def _steps(self, pack: bytes, seed: Seed, entries: Sequence[dict[str, Any]]) -> Iterator[Step]:
        bodies = [canonical(line["entry"], foreign=True) for line in entries]
        match = Match.before_first_entry(pinned_context(self._games, pack, seed, bodies[0]))
        for body, line in zip(bodies, entries, strict=True):
            step = match.follow(body, bytes.fromhex(line["link"]))
            match = step.after
            yield step

    async def _add_player(self, player: str, known: Mapping[str, str], otherwise: str) -> str:
        # The end of a long path says more than its start.
        name = shown(known.get(player, otherwise)[-limits.NAME_CHARACTERS :])
        await self._store.accounts.add_player(Player(player, name), now())
        return name


@asynccontextmanager
async def scratch_store(folder: Path, games: Mapping[str, AnyGame]) -> AsyncIterator[ScratchStore]:
    async with open_store(Config(folder)) as store:
        yield ScratchStore(store, await open_signer(store, None, may_add=True), games)
