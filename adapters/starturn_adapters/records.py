"""What crosses the ports. Entries, documents and snapshots cross as bytes that adapters never read."""

from starturn_domain.kernel import Seat, Status, Value


class Deployment(Value):
    """What every node of one installation shares. `signing_keys` are Ed25519 private keys, oldest first."""

    id: str
    secret: bytes
    signing_keys: tuple[bytes, ...]


class Player(Value):
    id: str
    name: str


class Head(Value):
    """Where a match's log ends, with what workers need to find the match without reading that log."""

    match: str
    seq: int
    link: bytes
    at: int
    status: Status
    players: tuple[str, ...]
    awaiting: tuple[Seat, ...]
    due_at: int | None


class Seal(Value):
    key_id: str
    signature: bytes


class StoredEntry(Value):
    seq: int
    body: bytes
    link: bytes
    seal: Seal | None = None


class Append(Value):
    """An entry and the head that it makes. `player` and `key` are what a retry is recognised by."""

    head: Head
    previous_link: bytes
    body: bytes
    player: str | None = None
    key: str | None = None
    seal: Seal | None = None


class NewMatch(Value):
    game: str
    creator: str
    tag: str | None
    seed: bytes
    first: Append


class Origin(Value):
    """All that is needed to start folding a match."""

    seed: bytes
    first: StoredEntry


class Snapshot(Value):
    match: str
    seq: int
    data: bytes


class Projection(Value):
    """A match's public document. `checked_at` is when it was last known to match the head."""

    match: str
    seq: int
    link: bytes
    checked_at: int
    document: bytes


class Bulletin(Value):
    """A committed entry on its way to other nodes."""

    match: str
    seq: int
    link: bytes
    body: bytes


def stored_entry(seq: int, body: bytes, link: bytes, key_id: str | None, signature: bytes) -> StoredEntry:
    """Builds an entry from its columns, which are the same in every store."""
    return StoredEntry(seq, body, link, Seal(key_id, signature) if key_id else None)
