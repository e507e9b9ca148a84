"""All the load of a run: its accounts, and the tables and tournaments that follow one another."""

import asyncio
import itertools
from functools import partial

from tests.faults.tables import GAMES, KINDS, PROOFS, Table
from tests.faults.tournaments import PLANS, TOURNAMENT_KINDS, Tournament
from tests.faults.web import Web

# A notice costs the nodes more than a move does, so only one player and one table in so many has a webhook.
PLAYERS_FOR_A_WEBHOOK = 8
TABLES_FOR_A_WEBHOOK = 11


class Hall:
    def __init__(self, address, history, seed, receiver=None):
        self.address, self.history, self.seed, self.receiver = address, history, seed, receiver
        self.accounts, self.notaries = [], []
        self.tables, self.tournaments = [], []
        """Those in play. A tournament's tables are among `tables`."""
        self._tables, self._tournaments = itertools.count(), itertools.count()

    async def sign_up(self, count):
        for number in range(count):
            self.accounts.append(await self.post(None, "/v1/players", {"name": f"Client {number}"}))
        for account in self.accounts[::PLAYERS_FOR_A_WEBHOOK] if self.receiver else ():
            await self.receiver.add_webhook(self.address, account, "/v1/me", account["id"])

    async def post(self, account, path, body, key=None, status=201):
        with Web(self.address, account and account["token"]) as web:
            response = await web.insist(self.history, "POST", path, body, key)
        assert response.status == status, (path, response)
        return response.json()

    async def play(self, tables, tournaments, enough):
        """Keeps this many of each going until `enough()`, and then lets them finish."""

        async def keep(playing):
            while not enough():
                await playing()

        async with asyncio.TaskGroup() as tasks:
            for proofs in itertools.islice(itertools.cycle(PROOFS), tables):
                tasks.create_task(keep(partial(self._play_a_match, proofs)))
            for _ in range(tournaments):
                tasks.create_task(keep(self._play_a_tournament))

    async def _play_a_match(self, proofs):
        number = next(self._tables)
        game, kind = list(GAMES)[number % len(GAMES)], KINDS[number % len(KINDS)]._replace(**proofs)
        table = Table(self, f"{self.seed}-{number}", game, kind)
        await table.play(with_webhook=number % TABLES_FOR_A_WEBHOOK == 0)

    async def _play_a_tournament(self):
        number = next(self._tournaments)
        plan, kind = PLANS[number % len(PLANS)], TOURNAMENT_KINDS[number % len(TOURNAMENT_KINDS)]
        await Tournament(self, f"{self.seed}-t{number}", plan, kind).play()
