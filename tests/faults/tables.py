"""The load: matches of all four games, one after another at each of several tables."""

import asyncio
import itertools
import random
from typing import NamedTuple

from tests.faults.follower import Follower
from tests.faults.history import Ack, Sent, Story, now
from tests.faults.players import Player, SocketPlayer
from tests.faults.web import Web
from tests.support.proofs import Key

SOCKET_SHARE = 0.75
POLL_SECONDS = 0.5
POLLS_FOR_A_RECEIPT = 10
# Random moves seldom win, so the games' house limits are set to end them after a few hundred.
GAMES = {
    "terra-proxima": (3, {"round_limit": 10}),
    "terra-prime": (2, {"idle_rounds": 1}),
    "beyond-nebula": (2, {"round_limit": 6}),
    "space-base": (3, {"round_limit": 8}),
}


class Kind(NamedTuple):
    bots: int = 0
    clock: bool = False
    rated: bool = False
    signed: bool = False
    notary_seconds: int | None = None


# Five kinds against four games, so that each game comes round in each kind.
KINDS = Kind(rated=True), Kind(bots=1), Kind(), Kind(clock=True), Kind()
# The short limit drops notaries. The long one never does, so a lost call leaves its match stuck.
SHORT_LIMIT, LONG_LIMIT = 1, 3600
# Each table keeps to one of these, so that some match always has notaries.
PROOFS = (
    {"signed": True},
    {"signed": True, "notary_seconds": SHORT_LIMIT},
    {},
    {"signed": True},
    {"signed": True, "notary_seconds": LONG_LIMIT},
    {},
    {},
)


class Table:
    DAWDLING_SHARE = 0.02

    def __init__(self, address, history, number, seed, notaries=(), **proofs):
        self.address, self.history, self._notaries = address, history, notaries
        self.game, self.kind = list(GAMES)[number % len(GAMES)], KINDS[number % len(KINDS)]._replace(**proofs)
        self.clocked = self.kind.clock
        self.open = asyncio.Event()
        """While this is clear, the players send nothing."""
        self.open.set()
        self.id = self.path = self.story = self.spectator = None
        self.players, self.keys = [], {}
        self._name, self._chance = f"{seed}-{number}", random.Random(f"{seed}-{number}")

    @property
    def is_people_only(self):
        """Whether it is in play, and nothing but its players can move it."""
        return self.is_in_play and not (self.kind.bots or self.kind.clock or self.kind.notary_seconds)

    @property
    def is_in_play(self):
        return bool(self.players) and self.spectator.document is not None and not self.spectator.ended

    async def play(self, accounts):
        seats, options = GAMES[self.game]
        people = self._chance.sample(accounts, seats - self.kind.bots)
        if self.kind.signed:
            self.keys = {seat: Key(f"{self._name}-{seat}") for seat in range(len(people))}
        await self._create(people[0], {"game": self.game, "seats": seats, "options": options})
        self.spectator = Follower(self.address, self.history, self.id)
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self.spectator.run())
            await asyncio.gather(
                *(self._seat(account, {"seat": seat}) for seat, account in enumerate(people))
            )
            for seat in range(len(people), seats):
                await self._seat(people[0], {"seat": seat, "bot": "random"})
            for seat, account in enumerate(people):
                kind = SocketPlayer if self._chance.random() < SOCKET_SHARE else Player
                self.players.append(kind(self, account, seat, random.Random(self._chance.random())))
                tasks.create_task(self.players[-1].run())
            tasks.create_task(self._poll())

    async def _create(self, creator, settings):
        settings |= {"rated": self.kind.rated, "clock": {"decision_seconds": 1} if self.clocked else None}
        if seconds := self.kind.notary_seconds:
            settings |= {"notaries": self._notaries, "notary_seconds": seconds, "require_signatures": True}
        sent = Sent(creator["id"], f"create-{self._name}", None)
        self.id = (await self._post(creator, "/v1/matches", settings, sent.key))["id"]
        self.path = f"/v1/matches/{self.id}"
        sent.acks.append(Ack(1, None, now()))
        self.story = self.history.stories[self.id] = Story(self.game, self.kind, [sent])

    async def _seat(self, account, wanted):
        sent = Sent(account["id"], f"seat-{wanted['seat']}", None)
        if key := self.keys.get(wanted["seat"]):
            wanted |= {"public_key": key.public}
            self.story.kept.append({"type": "seat_key", "match": self.id, **wanted})
        assert await self._post(account, f"{self.path}/seats", wanted, sent.key) == {"seat": wanted["seat"]}
        sent.acks.append(Ack(None, None, now()))
        self.story.sent.append(sent)

    async def _post(self, account, path, body, key):
        with Web(self.address, account["token"]) as web:
            response = await web.insist(self.history, "POST", path, body, key)
        assert response.status == 201, response
        return response.json()

    async def _poll(self):
        """An onlooker with no socket and no token, who is served from Redis."""
        with Web(self.address) as web:
            polls = itertools.count()
            while not self.spectator.ended:
                response = await web.insist(self.history, "GET", self.path)
                assert response.status == 200, response
                self.story.read(response.json())
                if next(polls) % POLLS_FOR_A_RECEIPT == 0:
                    receipt = await web.insist(self.history, "GET", f"{self.path}/receipt")
                    assert receipt.status == 200, receipt
                    self.story.kept += [response.json(), receipt.json()]
                await asyncio.sleep(POLL_SECONDS)


class Hall:
    def __init__(self, address, history, seed):
        self.address, self.history, self.tables = address, history, []
        self.accounts, self.notaries = [], []
        self._seed, self._numbers = seed, itertools.count()

    async def sign_up(self, count):
        with Web(self.address) as web:
            for number in range(count):
                response = await web.insist(self.history, "POST", "/v1/players", {"name": f"Client {number}"})
                self.accounts.append(response.json())

    async def play(self, at_once, enough):
        """Keeps this many matches going until `enough()`, and then lets them finish."""
        async with asyncio.TaskGroup() as tasks:
            for proofs in itertools.islice(itertools.cycle(PROOFS), at_once):
                tasks.create_task(self._keep_playing(enough, proofs))

    async def _keep_playing(self, enough, proofs):
        while not enough():
            table = Table(
                self.address, self.history, next(self._numbers), self._seed, self.notaries, **proofs
            )
            self.tables.append(table)
            await table.play(self.accounts)
            self.tables.remove(table)
