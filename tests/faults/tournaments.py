"""Small tournaments. Their entrants are the suite's clients, and their matches are played like any other."""

import asyncio
import random
from typing import NamedTuple

from tests.faults.history import TournamentStory, digest
from tests.faults.tables import LONG_LIMIT, SHORT_LIMIT, Kind, Table, settings_of
from tests.faults.web import Web

BETWEEN_ROUNDS_SECONDS = 0.1
DURING_A_ROUND_SECONDS = 2


class Plan(NamedTuple):
    format: str
    game: str
    entrants: int
    rounds: int
    withdrawal: bool = False
    """An entrant withdraws as their first match ends, which races the opening of their second."""


PLANS = (
    Plan("swiss", "beyond-nebula", 4, rounds=2, withdrawal=True),
    Plan("knockout", "beyond-nebula", 3, rounds=2),
    Plan("round_robin", "beyond-nebula", 3, rounds=3),
    Plan("swiss", "space-base", 6, rounds=2),
    Plan("knockout", "terra-prime", 4, rounds=2),
    Plan("round_robin", "terra-prime", 4, rounds=3, withdrawal=True),
    Plan("swiss", "terra-proxima", 3, rounds=2),
)
# Five kinds against seven plans, so that each plan comes round in each kind.
TOURNAMENT_KINDS = (
    Kind(rated=True),
    Kind(bots=1),
    Kind(signed=True, notary_seconds=LONG_LIMIT),
    Kind(clock=True),
    Kind(signed=True, notary_seconds=SHORT_LIMIT),
)


class Tournament:
    def __init__(self, hall, name, plan, kind):
        self.id = self.story = self.document = None
        self._hall, self._name, self._plan, self._kind = hall, name, plan, kind
        people = random.Random(name).sample(hall.accounts, plan.entrants - kind.bots)
        self._people, self._organiser = {each["id"]: each for each in people}, people[0]
        self._leaver = people[-1]["id"] if plan.withdrawal else None
        self._tables = {}

    @property
    def progress(self):
        return self.document and self.document["seq"], [table.progress for table in self._tables.values()]

    @property
    def standing(self):
        return self._plan, self._kind, self.document

    async def play(self):
        self._hall.tournaments.append(self)
        await self._create()
        await asyncio.gather(*(self._ask(account, "entrants", {}, 201) for account in self._people.values()))
        for _ in range(self._kind.bots):
            await self._ask(self._organiser, "entrants", {"bot": "random"}, 201)
        await self._ask(self._organiser, "start", {}, 200)
        await self._follow()
        self._hall.tournaments.remove(self)

    async def _create(self):
        hall, plan, key = self._hall, self._plan, f"create-{self._name}"
        settings = settings_of(plan.game, self._kind, hall.notaries)
        wanted = {"game": settings.pop("game"), "seats": settings.pop("seats"), "settings": settings}
        wanted |= {"format": plan.format, "rounds": plan.rounds if plan.format == "swiss" else None}
        self.id = (await hall.post(self._organiser, "/v1/tournaments", wanted, key))["id"]
        self.story = hall.history.tournaments[self.id] = TournamentStory(plan, [(self._organiser["id"], key)])
        if hall.receiver:
            await hall.receiver.add_webhook(hall.address, self._organiser, self._path, self.id)

    @property
    def _path(self):
        return f"/v1/tournaments/{self.id}"

    async def _ask(self, account, act, body, status):
        key = f"{act}-{len(self.story.asked)}"
        self.story.asked.append((account["id"], key))
        await self._hall.post(account, f"{self._path}/{act}", body, key, status)

    async def _follow(self):
        async with asyncio.TaskGroup() as tasks:
            playing = set()
            with Web(self._hall.address) as web:
                while await self._look(web) == "running" or self._new_matches():
                    playing |= {tasks.create_task(self._sit(*each)) for each in self._new_matches()}
                    if playing:
                        until = {"timeout": DURING_A_ROUND_SECONDS, "return_when": asyncio.FIRST_COMPLETED}
                        _, playing = await asyncio.wait(playing, **until)
                    await asyncio.sleep(BETWEEN_ROUNDS_SECONDS)

    async def _look(self, web):
        response = await web.insist(self._hall.history, "GET", self._path)
        assert response.status == 200, response
        self.document = response.json()
        self.story.documents.add((self.document["seq"], digest(self.document)))
        return self.document["status"]

    def _new_matches(self):
        return [
            (match, each["number"], table["seats"])
            for each in self.document["rounds"]
            for table in each["tables"]
            for match in table["matches"]
            if match not in self._tables
        ]

    async def _sit(self, match, round_number, seats):
        people = {seat: self._people[each["player"]] for seat, each in enumerate(seats) if each["player"]}
        has_leaver = any(each["id"] == self._leaver for each in people.values())
        kind = self._kind._replace(bots=len(seats) - len(people), called_off=has_leaver and round_number > 1)
        name = f"{self._name}-{len(self._tables)}"
        table = self._tables[match] = Table(self._hall, name, self._plan.game, kind)
        await table.join(match, {} if kind.called_off else people)
        if has_leaver and round_number == 1:
            await self._ask(self._people[self._leaver], "withdraw", {}, 200)
