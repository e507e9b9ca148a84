"""One match, with its players, its spectator and its onlooker."""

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
STANDING = ("seat", "live", "status", "seq", "awaiting", "deadlines", "guard")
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
    called_off: bool = False
    """A tournament's match that nobody sits down at, because one of its entrants is withdrawing."""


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


def settings_of(game, kind, notaries):
    seats, options = GAMES[game]
    settings = {"game": game, "seats": seats, "options": options, "rated": kind.rated}
    settings["clock"] = {"decision_seconds": 1} if kind.clock else None
    if kind.notary_seconds:
        settings |= {"notaries": notaries, "notary_seconds": kind.notary_seconds, "require_signatures": True}
    return settings


class Table:
    DAWDLING_SHARE = 0.02

    def __init__(self, hall, name, game, kind):
        self.address, self.history, self._hall = hall.address, hall.history, hall
        self.game, self.kind = game, kind
        self.clocked = self.kind.clock
        self.open = asyncio.Event()
        """While this is clear, the players send nothing."""
        self.open.set()
        self.id = self.path = self.story = self.spectator = None
        self.players, self.keys = [], {}
        self._name, self._chance = name, random.Random(name)

    @property
    def is_people_only(self):
        """Whether it is in play, and nothing but its players can move it."""
        return self.is_in_play and not (self.kind.bots or self.kind.clock or self.kind.notary_seconds)

    @property
    def is_in_play(self):
        return bool(self.players) and self.spectator.document is not None and not self.spectator.ended

    @property
    def eyes(self):
        return list(dict.fromkeys([self.spectator, *(player.eyes for player in self.players)]))

    @property
    def progress(self):
        return [each and each.seq for each in self.eyes]

    @property
    def standing(self):
        documents = [each.document | {"live": each.live} for each in self.eyes if each and each.document]
        seen = [{name: each.get(name) for name in STANDING} for each in documents]
        return self.game, self.kind, self.open.is_set(), seen, self.story and self.story.sent[-2:]

    async def play(self, *, with_webhook=False):
        """Creates a match, and plays it."""
        hall, settings = self._hall, settings_of(self.game, self.kind, self._hall.notaries)
        people = self._chance.sample(hall.accounts, settings["seats"] - self.kind.bots)
        hall.tables.append(self)
        sent = Sent(people[0]["id"], f"create-{self._name}", None)
        self._begin((await hall.post(people[0], "/v1/matches", settings, sent.key))["id"])
        sent.acks.append(Ack(1, None, now()))
        self.story.sent.append(sent)
        if with_webhook:
            await hall.receiver.add_webhook(self.address, people[0], self.path, self.id)
        await self._play(dict(enumerate(people)), bots=range(len(people), settings["seats"]))

    async def join(self, match, people):
        """Plays a match that a tournament has created. `people` are by their seats."""
        self._hall.tables.append(self)
        self._begin(match)
        self.story.of_a_tournament = True
        await self._play(people)

    def _begin(self, match):
        self.id, self.path = match, f"/v1/matches/{match}"
        self.story = self.history.stories[match] = Story(self.game, self.kind)
        self.spectator = Follower(self.address, self.history, match)

    async def _play(self, people, bots=()):
        if self.kind.signed:
            self.keys = {seat: Key(f"{self._name}-{seat}") for seat in people}
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self.spectator.run())
            await asyncio.gather(*(self._seat(account, {"seat": seat}) for seat, account in people.items()))
            for seat in bots:
                await self._seat(people[0], {"seat": seat, "bot": "random"})
            for seat, account in people.items():
                kind = SocketPlayer if self._chance.random() < SOCKET_SHARE else Player
                if kind is Player:
                    self.story.seats_without_sockets.add(seat)
                self.players.append(kind(self, account, seat, random.Random(self._chance.random())))
                tasks.create_task(self.players[-1].run())
            polling = tasks.create_task(self._poll())
            await self.spectator.until(lambda: self.spectator.ended)
            polling.cancel()
        self._hall.tables.remove(self)

    async def _seat(self, account, wanted):
        sent = Sent(account["id"], f"seat-{wanted['seat']}", None)
        if key := self.keys.get(wanted["seat"]):
            wanted |= {"public_key": key.public}
            self.story.kept.append({"type": "seat_key", "match": self.id, **wanted})
        answer = await self._hall.post(account, f"{self.path}/seats", wanted, sent.key)
        assert answer == {"seat": wanted["seat"]}
        sent.acks.append(Ack(None, None, now()))
        self.story.sent.append(sent)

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
