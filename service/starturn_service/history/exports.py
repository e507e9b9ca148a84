"""Writes exports straight from the store, so that a match exports even where its rules cannot be loaded."""

from collections.abc import AsyncIterator

import msgspec

from starturn_adapters.records import Search, StoredEntry
from starturn_adapters.store import Store
from starturn_domain.kernel import Reason, Refusal
from starturn_domain.match.aggregate import BrokenChain
from starturn_domain.match.bodies import without_signed
from starturn_domain.match.entry import read_pins
from starturn_domain.match.invitations import is_admitted, no_such_match

from ..accounts.players import Players
from ..audit.lines import EXPORT_FORMAT, PROOFS_FORMAT, DamagedLine, EntryLine, Header, PackLine, SealLine
from ..core.catalog import Catalog
from ..core.pacing import give_way
from ..core.problems import Code
from ..core.signatures import PublicKey, key_id
from ..core.signing import published_keys
from ..matches.archive import Archive
from ..matches.health import MatchHealth
from .damage import passing_damage
from .events import event_lines
from .json_lines import json_line
from .results import results_csv
from .search import every, only_ended

_CHUNK_BYTES = 64 * 1024
_read_json = msgspec.json.Decoder(msgspec.Raw).decode


class Exports:
    def __init__(
        self, store: Store, catalog: Catalog, archive: Archive, players: Players, match_health: MatchHealth
    ) -> None:
        self._catalog = catalog
        self._store = store
        self._archive = archive
        self._players = players
        self._match_health = match_health

    async def match(
        self, match_id: str, player: str | None, wanted: int | None = None
    ) -> AsyncIterator[bytes]:
        """By default, in the oldest format that can hold the match."""
        head, origin = await self._archive.head(match_id), await self._archive.origin(match_id)
        pins = read_pins(origin.first.body)
        settings = pins.settings
        if not is_admitted(settings.visibility, pins.creator, head.invited, player):
            raise no_such_match()
        if not head.status.ended:
            raise Refusal(
                Code.MATCH_NOT_ENDED,
                f"The match is still {head.status}, and an export would reveal its secrets and its future"
                " dice. Until it ends, keep its links or fetch its receipt.",
            )
        oldest = PROOFS_FORMAT if settings.notaries or settings.require_signatures else EXPORT_FORMAT
        export_format = wanted or oldest
        if export_format < oldest:
            detail = f"A match with notaries or `require_signatures` has only format {PROOFS_FORMAT}."
            raise Refusal(Reason.MALFORMED, detail, field="format")
        with_signatures = export_format == PROOFS_FORMAT
        pack = await self._store.packs.get(settings.pack)
        if pack is None:
            raise BrokenChain(f"Match {match_id}: its content pack is missing.")
        chunk = bytearray(
            json_line(Header(export_format, match_id, settings.game, head.seq, origin.seed.hex()))
        )
        chunk += json_line(PackLine(_checked(pack)))
        async for entry in self._archive.entries(match_id, 0, head.seq):
            await give_way()
            body = entry.body if with_signatures else without_signed(entry.body)
            chunk += json_line(EntryLine(_checked(body), entry.link.hex()))
            if entry.seq == head.seq:
                chunk += json_line(await seal_line(self._store, entry, with_signatures=with_signatures))
            if entry.seq == head.seq or len(chunk) >= _CHUNK_BYTES:
                yield bytes(chunk)
                chunk.clear()

    async def matches(self, search: Search, wanted: int | None = None) -> AsyncIterator[bytes]:
        """A match that format 1 cannot hold comes in format 2, rather than being left out."""
        wanted = None if wanted == EXPORT_FORMAT else wanted
        async for row in every(self._store, only_ended(search)):
            with passing_damage(row.match, self._match_health):
                async for chunk in self.match(row.match, search.viewer, wanted):
                    yield chunk
                continue
            yield json_line(DamagedLine(row.match))

    def results(self, search: Search) -> AsyncIterator[bytes]:
        return results_csv(self._store, self._catalog.games, self._players, self._match_health, search)

    def events(self, search: Search) -> AsyncIterator[bytes]:
        return event_lines(self._store, self._match_health, search)

    async def signing_keys(self) -> list[PublicKey]:
        """The keys that verify an export's seal."""
        return await published_keys(self._store)


async def seal_line(store: Store, last: StoredEntry, *, with_signatures: bool) -> SealLine:
    for key in await store.deployment.signing_keys():
        if last.seal and last.seal.key_id == key_id(key.public):
            second = last.seal.signatures.hex() if with_signatures and last.seal.signatures else msgspec.UNSET
            return SealLine(last.seal.key_id, key.public.hex(), last.seal.signature.hex(), second)
    raise BrokenChain("The last entry has no seal by a key of this store.")


def _checked(stored: bytes) -> msgspec.Raw:
    """A line that is not JSON would stop a reader of the whole file."""
    if b"\n" in stored:
        raise BrokenChain("Stored JSON has a line break.")
    return _read_json(stored)
