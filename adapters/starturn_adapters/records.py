"""The records that the ports take and return. Adapters never parse an entry, document or snapshot."""

from collections.abc import Sequence
from enum import IntEnum

from starturn_domain.kernel import Seat, Status, Value
from starturn_domain.kernel.document import Visibility

_SIGNATURE_BYTES = 64


class Deployment(Value):
    """What every node of one installation shares."""

    id: str
    secret: bytes


class SigningKey(Value):
    """An Ed25519 key. It has no private half once replaced, or if the operator keeps that in a file."""

    public: bytes
    private: bytes | None
    created_at: int


class Player(Value):
    id: str
    name: str
    erased: bool = False
    moderator: bool = False
    banned_at: int | None = None
    ban_reason: str | None = None
    muted_until: int | None = None
    mute_reason: str | None = None
    name_locked_until: int | None = None
    rename_reason: str | None = None


class Token(Value):
    """`ban_reason` is its player's. It is read with the token, so that the check costs no other query."""

    hash: bytes
    player: str
    name: str
    scopes: tuple[str, ...]
    created_at: int
    kind: str = "personal"
    app: str | None = None
    expires_at: int | None = None
    used_at: int | None = None
    ban_reason: str | None = None


class OneTimeCode(Value):
    """`made_by` and `exchanged_for` are tokens' hashes. The code ends with the token that made it."""

    hash: bytes
    purpose: str
    player: str | None = None
    data: bytes = b""
    expires_at: int | None = None
    made_by: bytes | None = None
    used_at: int | None = None
    exchanged_for: bytes | None = None


class Passkey(Value):
    """It works only on the `host` for which it was made."""

    id: str
    player: str
    name: str
    credential_id: bytes
    public_key: bytes
    sign_count: int
    host: str
    created_at: int
    used_at: int | None = None


class Head(Value):
    """A match's head row: where its log ends, and the fields that find the match without reading the log."""

    match: str
    seq: int
    link: bytes
    at: int
    status: Status
    players: tuple[str, ...]
    awaiting: tuple[Seat, ...]
    due_at: int | None
    invited: tuple[str, ...] = ()
    vacancies: int = 0


class Seal(Value):
    """`signatures` is the same key's signature over the seats' keys and signatures, if the log has any."""

    key_id: str
    signature: bytes
    signatures: bytes = b""

    @property
    def stored(self) -> bytes:
        """Both share a column, so that an ordinary move writes no wider a row."""
        return self.signature + self.signatures

    @classmethod
    def from_stored(cls, key_id: str, stored: bytes) -> "Seal":
        return cls(key_id, stored[:_SIGNATURE_BYTES], stored[_SIGNATURE_BYTES:])


class StoredEntry(Value):
    seq: int
    body: bytes
    link: bytes
    seal: Seal | None = None


class OutboxItem(Value):
    """A pending reaction to entry `seq` of the log `log_id`. `at` is that entry's time.

    It is not started before `due_at`. With a `topic`, it is written only if that topic has a channel.
    """

    reaction: str
    log_id: str
    seq: int
    subject: str
    at: int
    attempts: int = 0
    due_at: int = 0
    topic: str | None = None


class Channel(Value):
    """Where a player has the notices of a `topic` sent: their own id's, or that of a match.

    `kinds` are separated by spaces. `site` is the origin for links. Only a push subscription has a token and
    the browser's keys.
    """

    id: str
    player: str
    topic: str
    format: str
    url: str
    kinds: str
    site: str
    created_at: int
    token_hash: bytes | None = None
    push_key: bytes | None = None
    push_secret: bytes | None = None
    disabled_at: int | None = None


class Delivery(Value):
    """One notice on its way to one channel."""

    id: str
    channel_id: str
    notice: bytes
    created_at: int
    status: str
    attempts: int = 0
    tried_at: int | None = None
    next_try_at: int | None = None
    error: str | None = None


class Append(Value):
    """An entry to append, with the new head row. `player` and `key` identify a retry.

    `summary` is what a search shows of the match. None keeps the one that is stored. The `outbox` items
    are written if and only if the entry is. With `assumes_no_listener`, the entry is left out if the match
    or one of its players has a channel.
    """

    head: Head
    previous_link: bytes
    body: bytes
    player: str | None = None
    key: str | None = None
    seal: Seal | None = None
    summary: bytes | None = None
    outbox: Sequence[OutboxItem] = ()
    assumes_no_listener: bool = False


class Appended(IntEnum):
    """What became of an `Append`. Only `LEFT_OUT` is false."""

    LEFT_OUT = 0
    WRITTEN = 1
    WRITTEN_WITH_LISTENER = 2
    """One of its items with a `topic` was written too."""


class NewMatch(Value):
    game: str
    creator: str
    tag: str | None
    seed: bytes
    first: Append
    visibility: Visibility = "public"
    rated: bool = False
    notaries: tuple[str, ...] = ()


class Search(Value):
    """Matches that meet every condition. They were created at or after `since`, and before `until`.

    A match that is not public is found only with `hidden_too`, or by its creator, players and invitees.
    """

    player: str | None = None
    creator: str | None = None
    tag: str | None = None
    game: str | None = None
    statuses: tuple[Status, ...] = ()
    since: int | None = None
    until: int | None = None
    joinable: bool = False
    viewer: str | None = None
    hidden_too: bool = False
    changed_since: int | None = None


class Cursor(Value):
    """A match's position in the sort order of searches. It never changes."""

    created_at: int
    match: str


class Listing(Value):
    match: str
    game: str
    creator: str
    tag: str | None
    created_at: int
    seq: int
    at: int
    status: Status
    summary: bytes
    visibility: Visibility = "public"
    rated: bool = False
    awaiting: tuple[Seat, ...] = ()
    vacancies: int = 0

    @property
    def cursor(self) -> Cursor:
        return Cursor(self.created_at, self.match)


class Membership(Value):
    """A player's seat in, or invitation to, a match that has not ended."""

    player: str
    match: str
    seq: int
    seated: bool


class Origin(Value):
    """Everything needed to replay a match from its first entry."""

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


class Standing(Value):
    """A player's record in one game's rated matches."""

    player: str
    game: str
    rating: int
    mu: float
    sigma: float
    matches: int
    wins: int
    provisional: bool = True


class LedgerEntry(Value):
    """`key` is unique in all ledgers. For a match that is rated, it is the match's id."""

    game: str
    position: int
    key: str
    body: bytes


class LedgerSeat(Value):
    """One player's part in a ledger item. It `counts` if that is a match which has not been annulled."""

    game: str
    position: int
    player: str
    match_id: str
    at: int
    rating: int
    counts: bool


class Meetings(Value):
    """How many matches that count two players have shared: in all, and since some time."""

    player: str
    other: str
    total: int
    recent: int


class Rate(Value):
    """A bucket that holds `burst` and gains one every `every_ms`."""

    burst: int
    every_ms: float


class Message(Value):
    """With `for_others`, the bus need not deliver the message back to its sender."""

    topic: str
    data: bytes
    for_others: bool = False
