"""A witness of one server's log. It cosigns only a checkpoint that extends the last one that it saw."""

import asyncio
import hashlib
from base64 import b64encode
from collections.abc import Callable
from pathlib import Path
from typing import Literal

import msgspec
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from ..core.clock import now
from ..core.durable_files import write_durably
from .checkpoints import BadCheckpoint, Checkpoint, Note, cosign, parse_note
from .merkle import extends
from .remote import Remote, Unanswered, open_remote
from .tiles import BadTile, TiledTree

POLL_SECONDS = 5
# A log that has not grown is cosigned again after this long, so that the cosignature shows that it has not.
REFRESH_MS = 600_000
LAST_CHECKPOINT = "checkpoint"

Kind = Literal["cosigned", "fork", "rollback", "new_origin", "origin_accepted", "bad_log", "not_witnessed"]


class Sighting(msgspec.Struct, frozen=True, omit_defaults=True):
    """What the witness has to say. `detail` is a sentence for people, and `proof` the folder of evidence."""

    event: Kind
    detail: str
    origin: str | None = None
    size: int | None = None
    proof: str | None = None

    @property
    def is_alarm(self) -> bool:
        return self.event in ("fork", "rollback", "new_origin", "bad_log")


async def witness(
    url: str,
    token: str,
    seed: bytes,
    folder: Path,
    report: Callable[[Sighting], None],
    *,
    accept_origin: str | None = None,
) -> None:
    """Runs until it is cancelled, and reports only what differs from its last report.

    It raises `BadCheckpoint` if the checkpoint that it kept is damaged, and `OSError` if it cannot keep one.
    """
    async with open_remote(url) as remote:
        watching, last = Witness(remote, token, seed, folder, accept_origin), None
        while True:
            sighting = await watching.look()
            if sighting != last:
                report(last := sighting)
            await asyncio.sleep(POLL_SECONDS)


class Witness:
    def __init__(
        self, remote: Remote, token: str, seed: bytes, folder: Path, accept_origin: str | None = None
    ) -> None:
        self._remote = remote
        self._token = token
        self._key = Ed25519PrivateKey.from_private_bytes(seed)
        self._folder = folder
        self._accept_origin = accept_origin
        self._kept = _read_kept(folder / LAST_CHECKPOINT)
        self._server_keys: list[bytes] = []
        self._posted: tuple[Checkpoint, int] | None = None

    async def look(self) -> Sighting:
        try:
            return await self._look()
        except Unanswered as error:
            return Sighting("not_witnessed", str(error))
        except (BadCheckpoint, BadTile) as error:
            return Sighting("bad_log", f"The server's log is malformed. {error}")

    async def _look(self) -> Sighting:
        note = (await self._remote.checkpoint()).without_cosignatures()
        seen, kept = note.checkpoint, self._kept.checkpoint if self._kept else None
        if not note.signer_among(self._server_keys):
            self._server_keys = [bytes.fromhex(key.public_key) for key in await self._remote.signing_keys()]
            if not note.signer_among(self._server_keys):
                raise BadCheckpoint("None of the server's keys signed its checkpoint.")
        accepted = None
        if kept and kept.origin != seen.origin:
            if seen.origin != self._accept_origin:
                detail = (
                    f"The log has a new origin, {seen.origin}, as it does after a restore from backup."
                    " Audit the server. To witness it again, pass that origin as --accept-origin."
                )
                return await self._with_proof("new_origin", detail, note)
            detail = f"Accepted the origin {seen.origin} in place of {kept.origin}."
            accepted = await self._with_proof("origin_accepted", detail, note)
        elif kept and kept != seen and (conflict := await self._conflict(kept, note)):
            return conflict
        if kept != seen:
            # Kept before it is cosigned, so that no crash lets this key sign two histories.
            await asyncio.to_thread(write_durably, self._folder / LAST_CHECKPOINT, note.text.encode())
            self._kept = note
        await self._post(note)
        return accepted or Sighting(
            "cosigned", f"Cosigned the log at size {seen.size}.", seen.origin, seen.size
        )

    async def _conflict(self, kept: Checkpoint, note: Note) -> Sighting | None:
        seen = note.checkpoint
        if seen.size < kept.size:
            detail = f"The log has shrunk from {kept.size} leaves to {seen.size}."
            return await self._with_proof("rollback", detail, note)
        root, proof = seen.root, []
        if seen.size > kept.size:
            tree = TiledTree(seen.size, self._remote.tile)
            root, proof = await tree.root_at(kept.size), await tree.consistency_proof(kept.size)
            if not extends(kept.size, root, seen.size, seen.root, proof):
                raise BadTile("Its tiles do not lead to its checkpoint's root.")
        if root == kept.root:
            return None
        detail = f"The log was rewritten: its first {kept.size} leaves are not those that were cosigned."
        return await self._with_proof("fork", detail, note, [root, *proof])

    async def _with_proof(
        self, event: Kind, detail: str, note: Note, hashes: list[bytes] | None = None
    ) -> Sighting:
        """A kept checkpoint gets one folder for each kind of conflict, so no server can fill the disk."""
        assert self._kept
        name = hashlib.sha256(self._kept.checkpoint.body.encode()).hexdigest()[:12]
        folder = self._folder / f"{event.replace('_', '-')}-{name}"
        files = {
            "kept": self._kept.text,
            "keys": "".join(f"{key.hex()}\n" for key in self._server_keys),
            **({"hashes": "".join(f"{b64encode(each).decode()}\n" for each in hashes)} if hashes else {}),
            "seen": note.text,
        }
        if not await asyncio.to_thread((folder / "seen").exists):
            for file, text in files.items():
                await asyncio.to_thread(write_durably, folder / file, text.encode())
        return Sighting(event, detail, note.checkpoint.origin, proof=str(folder))

    async def _post(self, note: Note) -> None:
        at, public_key = now(), self._key.public_key().public_bytes_raw()
        if self._posted and self._posted[0] == note.checkpoint and at - self._posted[1] < REFRESH_MS:
            return
        cosigned = note.with_cosignatures([cosign(note.checkpoint, at // 1000, public_key, self._key.sign)])
        body = {"public_key": public_key.hex(), "checkpoint": cosigned.text}
        await self._remote.post("/log/cosignatures", body, self._token)
        self._posted = note.checkpoint, at


def _read_kept(path: Path) -> Note | None:
    try:
        return parse_note(path.read_bytes().decode())
    except FileNotFoundError:
        return None
    except (BadCheckpoint, UnicodeDecodeError):
        raise BadCheckpoint(
            f"{path} is damaged. Put back a copy, or delete it to witness the log as if for the first time."
        ) from None
