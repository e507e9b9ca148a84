"""C2SP signed-note, tlog-checkpoint and tlog-cosignature: a tree's head, and who has signed it."""

import hashlib
import re
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterable
from typing import NamedTuple

from starturn_domain.match.ed25519 import verifies

from ..core.signatures import key_id

LONGEST_NOTE = 16_384
# The signature types, which go into a key's id.
_ED25519, _COSIGNATURE = b"\x01", b"\x04"
_SIGNATURE_LINE = re.compile(r"— ([^\s+]+) (\S+)")
_SIZE = re.compile(r"0|[1-9][0-9]{0,14}")
_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]")

Sign = Callable[[bytes], bytes]


class BadCheckpoint(Exception):
    pass


class Checkpoint(NamedTuple):
    origin: str
    size: int
    root: bytes

    @property
    def body(self) -> str:
        return f"{self.origin}\n{self.size}\n{b64encode(self.root).decode()}\n"


class NoteSignature(NamedTuple):
    name: str
    key_id: bytes
    payload: bytes

    @property
    def line(self) -> str:
        return f"— {self.name} {b64encode(self.key_id + self.payload).decode()}\n"


class Cosignature(NamedTuple):
    """A witness's word that the checkpoint extends all that it had seen by `time`, in Unix seconds."""

    public_key: bytes
    time: int
    signature: bytes

    @property
    def in_note(self) -> NoteSignature:
        name = witness_name(self.public_key)
        payload = self.time.to_bytes(8) + self.signature
        return NoteSignature(name, _note_key_id(name, _COSIGNATURE, self.public_key), payload)


class Note(NamedTuple):
    """A checkpoint with its signatures, of which none has been checked."""

    checkpoint: Checkpoint
    signatures: tuple[NoteSignature, ...]

    @property
    def text(self) -> str:
        return f"{self.checkpoint.body}\n{''.join(each.line for each in self.signatures)}"

    def with_cosignatures(self, cosignatures: Iterable[Cosignature]) -> "Note":
        return Note(self.checkpoint, (*self.signatures, *(each.in_note for each in cosignatures)))

    def signer_among(self, public_keys: Iterable[bytes]) -> bytes | None:
        """Which of these keys signed it as the log's own."""
        body = self.checkpoint.body.encode()
        for key in public_keys:
            for payload in self._payloads(self.checkpoint.origin, _ED25519, key):
                if len(payload) == 64 and verifies(key.hex(), payload.hex(), body):
                    return key
        return None

    def cosignature_by(self, public_key: bytes) -> Cosignature | None:
        for payload in self._payloads(witness_name(public_key), _COSIGNATURE, public_key):
            time, signature = int.from_bytes(payload[:8]), payload[8:]
            signed = _cosigned_bytes(self.checkpoint, time)
            if len(signature) == 64 and verifies(public_key.hex(), signature.hex(), signed):
                return Cosignature(public_key, time, signature)
        return None

    def without_cosignatures(self) -> "Note":
        own = (each for each in self.signatures if each.name == self.checkpoint.origin)
        return Note(self.checkpoint, tuple(own))

    def _payloads(self, name: str, kind: bytes, public_key: bytes) -> list[bytes]:
        wanted = name, _note_key_id(name, kind, public_key)
        return [each.payload for each in self.signatures if (each.name, each.key_id) == wanted]


def signed_note(checkpoint: Checkpoint, public_key: bytes, sign: Sign) -> Note:
    name = checkpoint.origin
    signature = NoteSignature(name, _note_key_id(name, _ED25519, public_key), sign(checkpoint.body.encode()))
    return Note(checkpoint, (signature,))


def cosign(checkpoint: Checkpoint, time: int, public_key: bytes, sign: Sign) -> Cosignature:
    return Cosignature(public_key, time, sign(_cosigned_bytes(checkpoint, time)))


def witness_name(public_key: bytes) -> str:
    """It follows from the key, so that nobody can pose under another's name, and a key is all one needs."""
    return f"starturn-notary/{key_id(public_key)}"


def log_verifier_key(origin: str, public_key: bytes) -> str:
    """The form in which other programs take a key."""
    return _verifier_key(origin, _ED25519, public_key)


def witness_verifier_key(public_key: bytes) -> str:
    return _verifier_key(witness_name(public_key), _COSIGNATURE, public_key)


def parse_note(text: str) -> Note:
    if len(text) > LONGEST_NOTE:
        raise BadCheckpoint(f"A checkpoint has at most {LONGEST_NOTE:,} characters.")
    if _CONTROL.search(text):
        raise BadCheckpoint("A checkpoint has no control character but the line feed.")
    body, _, signatures = text.partition("\n\n")
    lines = body.split("\n")
    if len(lines) != 3 or not lines[0] or not signatures.endswith("\n"):
        raise BadCheckpoint(
            "A checkpoint is an origin, a size and a root hash, a blank line, and then signatures."
            " Each ends with a line feed."
        )
    origin, size, root = lines
    if not _SIZE.fullmatch(size):
        raise BadCheckpoint("A checkpoint's second line is its size, in digits with no leading zero.")
    if len(digest := _base64(root)) != 32:
        raise BadCheckpoint("A checkpoint's third line is its root hash: 32 bytes in base64.")
    return Note(Checkpoint(origin, int(size), digest), tuple(map(_signature, signatures[:-1].split("\n"))))


def _signature(line: str) -> NoteSignature:
    if not (found := _SIGNATURE_LINE.fullmatch(line)) or len(data := _base64(found[2])) < 5:
        raise BadCheckpoint("A checkpoint's signature is an em dash, a name and base64, with spaces between.")
    return NoteSignature(found[1], data[:4], data[4:])


def _base64(text: str) -> bytes:
    """Empty unless this is the bytes' one spelling."""
    try:
        data = b64decode(text)
    except ValueError:
        return b""
    return data if b64encode(data).decode() == text else b""


def _cosigned_bytes(checkpoint: Checkpoint, time: int) -> bytes:
    return f"cosignature/v1\ntime {time}\n{checkpoint.body}".encode()


def _note_key_id(name: str, kind: bytes, public_key: bytes) -> bytes:
    return hashlib.sha256(name.encode() + b"\n" + kind + public_key).digest()[:4]


def _verifier_key(name: str, kind: bytes, public_key: bytes) -> str:
    return f"{name}+{_note_key_id(name, kind, public_key).hex()}+{b64encode(kind + public_key).decode()}"
