"""What the API serves of the log, and the cosignatures that it takes."""

import asyncio
import re
from contextlib import suppress

from starturn_adapters.store import Store
from starturn_adapters.store.public_log import CosignatureRow
from starturn_domain.kernel import Reason, Refusal
from starturn_domain.match.ed25519 import require_key
from starturn_domain.match.invitations import is_admitted, no_such_match

from ..core import limits
from ..core.checked_clock import CheckedClock
from ..core.ids import is_id
from ..core.problems import Code, not_found
from ..core.signing import Signer
from .checkpoints import BadCheckpoint, Cosignature, parse_note, signed_note
from .leaves import Salt
from .sources import salt_of
from .tiles import parse_tile, tile_in
from .tree import StoredTree

# A new store's log opens moments after its node starts.
OPENING_SECONDS = 2
_KEY = re.compile("[0-9a-fA-F]{64}")


class PublicLog:
    def __init__(
        self, store: Store, signer: Signer, clock: CheckedClock, secret: bytes, opened: asyncio.Event
    ) -> None:
        self._store = store
        self._rows = store.public_log
        self._tree = StoredTree(store.public_log)
        self._signer = signer
        self._clock = clock
        self._secret = secret
        self._opened = opened
        self._durable_size = 0

    async def checkpoint(self) -> bytes:
        origin, size = await self._head()
        rows = await self._rows.cosignatures_at(origin, size, limits.COSIGNATURES_PER_CHECKPOINT)
        return await self._note(origin, size, rows)

    async def witnessed_by(self, public_key: str) -> bytes:
        origin, _ = await self._head()
        row = _KEY.fullmatch(public_key) and await self._rows.latest_by(bytes.fromhex(public_key), origin)
        if not row:
            raise not_found("witness of this log")
        return await self._note(origin, row.size, [row])

    async def tile(self, path: str) -> bytes:
        tile, (_, size) = parse_tile(path), await self._head()
        if tile is None or tile.width > tile_in(size, tile.level, tile.number).width:
            raise not_found("tile")
        return await self._tree.tile(tile)

    async def add_cosignature(self, player: str, public_key: str, text: str) -> None:
        require_key(public_key)
        try:
            note = parse_note(text)
        except BadCheckpoint as error:
            raise Refusal(Reason.MALFORMED, str(error), field="checkpoint") from None
        seen, (origin, size), at = note.checkpoint, await self._head(), self._clock.now()
        if seen.size > size or seen != await self._tree.checkpoint(origin, seen.size):
            detail = f"That is not a checkpoint of this log, which has the origin {origin} and {size} leaves."
            raise Refusal(Code.UNKNOWN_CHECKPOINT, detail, field="checkpoint")
        if (signed := note.cosignature_by(bytes.fromhex(public_key))) is None:
            detail = f"The checkpoint has no valid cosignature by key {public_key}."
            raise Refusal(Reason.BAD_SIGNATURE, detail, field="checkpoint")
        if signed.time > at // 1000 + limits.COSIGNATURE_AHEAD_SECONDS:
            detail = "The cosignature's time is in the future. It is in seconds: check the witness's clock."
            raise Refusal(Reason.MALFORMED, detail, field="checkpoint")
        await self._rows.put_cosignature(
            CosignatureRow(player, signed.public_key, origin, seen.size, signed.time, signed.signature, at)
        )

    async def posted_by(self, player: str) -> list[dict[str, object]]:
        return [
            {"public_key": row.public_key.hex(), "size": row.size, "time": row.time, "since": row.since}
            for row in await self._rows.posted_by(player)
        ]

    async def salt(self, match_id: str, player: str | None) -> Salt:
        head = await self._store.heads.get(match_id) if is_id(match_id) else None
        for row in await self._store.search.listings([match_id]) if head else ():
            if head and is_admitted(row.visibility, row.creator, (*head.invited, *head.players), player):
                return Salt(match_id, None if row.visibility == "public" else salt_of(self._secret, match_id))
        raise no_such_match()

    async def _head(self) -> tuple[str, int]:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._opened.wait(), OPENING_SECONDS)
        head = await self._rows.head()
        if head.origin is None:
            raise Refusal(Code.UNAVAILABLE, "The log is still entering the matches that came before it.")
        if head.size > self._durable_size:
            # A leaf that a failover could lose must never be signed, or the log would seem to fork.
            await self._store.sql.confirm()
            self._durable_size = max(self._durable_size, head.size)
        return head.origin, head.size

    async def _note(self, origin: str, size: int, rows: list[CosignatureRow]) -> bytes:
        checkpoint = await self._tree.checkpoint(origin, size)
        note = signed_note(checkpoint, *self._signer.current())
        # Anyone can post a copy of another's cosignature.
        distinct = {row.public_key: Cosignature(row.public_key, row.time, row.signature) for row in rows}
        return note.with_cosignatures(distinct.values()).text.encode()
