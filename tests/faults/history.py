"""What the clients sent and were told. Times are milliseconds on the clock that the nodes use too."""

import hashlib
import math
import time
from collections import Counter, defaultdict
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

import msgspec


def now():
    return time.time() * 1000


def digest(document):
    return hashlib.blake2b(msgspec.json.encode(document, order="sorted"), digest_size=12).digest()


class Ack(NamedTuple):
    seq: int
    link: str | None
    at: float


@dataclass(slots=True)
class Sent:
    """One keyed request, however often it was sent. `seen` is the `seq` that its sender had by then."""

    player: str
    key: str
    command: dict | None
    prompt: int | None = None
    seen: int = 0
    signed: dict = field(default_factory=dict)
    at: float = field(default_factory=now)
    acks: list = field(default_factory=list)
    refusal: dict | None = None
    refused_at: float | None = None


class Read(NamedTuple):
    """A document from a GET, a snapshot or patches. A `fresh` one must hold all that was acknowledged."""

    seat: int | None
    seq: int
    digest: bytes | None
    asked_at: float
    fresh: bool


@dataclass
class Story:
    """One match. A feed is the (seq, link) of every entry that one client got, over all its sockets."""

    game: str
    kind: tuple
    sent: list = field(default_factory=list)
    reads: list = field(default_factory=list)
    feeds: list = field(default_factory=list)
    kept: list = field(default_factory=list)
    """Seat keys, receipts and documents, for the audit."""
    seats_without_sockets: set = field(default_factory=set)
    of_a_tournament: bool = False

    def read(self, document, asked_at=0, *, fresh=False, whole=True):
        kept = digest(document) if whole else None
        self.reads.append(Read(document["seat"], document["seq"], kept, asked_at, fresh))


@dataclass
class TournamentStory:
    plan: tuple
    asked: list
    """The player and the key of each request."""
    documents: set = field(default_factory=set)
    """The `seq` and the digest of each that a client was shown."""


class Webhook(NamedTuple):
    """It has no `secret` if its creation was never acknowledged."""

    topic: str
    is_a_players: bool
    secret: str | None


class Arrival(NamedTuple):
    """One request to a webhook."""

    path: str
    headers: dict
    body: bytes
    at: float
    accepted: bool


class History:
    def __init__(self):
        self.stories, self.tournaments = {}, {}
        self.webhooks, self.arrivals = {}, []
        """The webhooks are by their paths."""
        self.faults = []
        """The name of each that is over, and when it began and ended."""
        self.counts = Counter()
        self.quota = math.inf
        """Past this many commands, players slow down, to leave the machine to the fault in hand."""
        self.closes = Counter()
        self.seconds = defaultdict(list)
        self.node_kills = []
        """When each was."""
        self.surprises = []
        """Answers that are wrong whatever the log says."""

    @property
    def acknowledged(self):
        return self.counts["commands acknowledged"]

    @contextmanager
    def timing(self, what):
        began = time.monotonic()
        yield
        self.seconds[what].append(time.monotonic() - began)

    def waits_since(self, instant):
        """The seconds from sending to acknowledgement, of each command that was sent since then."""
        commands = (sent for story in self.stories.values() for sent in story.sent if sent.command)
        return [(sent.acks[0].at - sent.at) / 1000 for sent in commands if sent.acks and sent.at >= instant]

    def put_off(self, problem, retry_after):
        self.counts["503s"] += 1
        if problem.get("code") != "unavailable" or not retry_after:
            self.surprises.append(f"A 503 did not say when to retry: {problem}")
