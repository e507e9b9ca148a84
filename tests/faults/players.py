"""Players who know no rules, and who send a command until they know what became of it."""

import asyncio
import itertools
import random
from contextlib import suppress

from starturn_domain.match.statements import command_statement
from tests.faults.follower import Follower
from tests.faults.history import Ack, Sent, now
from tests.faults.web import PAUSE_SECONDS, Lost, Web, patiences

REPEATED_SHARE = 0.02
COMPARED_SHARE = 0.1
THINKING_SECONDS = 0.15
AFTER_A_REFUSAL_SECONDS = 5


class Player:
    """Plays over REST alone, and looks at the table's spectator to know when."""

    def __init__(self, table, account, seat, chance):
        self.table, self.id, self.seat, self.chance = table, account["id"], seat, chance
        self.history, self.web = table.history, Web(table.address, account["token"])
        self.eyes, self.key, self.link = table.spectator, table.keys.get(seat), None
        self._keys = (f"key-{number}" for number in itertools.count())

    async def run(self):
        with self.web:
            seq = 0
            while not self.eyes.ended:
                await self.eyes.until(lambda seq=seq: self.eyes.ended or self._is_awaited(seq))
                document = await self.look()
                seq = await self._move(document) if document["prompt"] else document["seq"] + 1

    def _is_awaited(self, seq):
        return self.eyes.live and self.eyes.seq >= seq and self.seat in self.eyes.document["awaiting"]

    async def look(self):
        asked_at = now()
        response = await self.web.insist(self.history, "GET", self.table.path)
        assert response.status == 200, response
        document, self.link = response.json(), response.headers.get("starturn-link")
        self.table.story.read(document, asked_at, fresh=True, whole=self.chance.random() < COMPARED_SHARE)
        return document

    async def _move(self, document):
        """Gives the `seq` to wait for before moving again."""
        prompt, seq = document["prompt"], document["seq"]
        if self.table.clocked and self.chance.random() < self.table.DAWDLING_SHARE:
            return seq + 1
        if self.history.acknowledged > self.history.quota:
            await asyncio.sleep(THINKING_SECONDS * random.random())
        command = self.chance.choice(prompt["options"])["command"]
        sent = Sent(
            self.id, next(self._keys), command, prompt["id"], seq, self._signed(command, prompt["id"])
        )
        self.table.story.sent.append(sent)
        await self.settle(sent)
        if not sent.acks:
            self.history.counts["commands refused"] += 1
            # A right refusal means that the match has moved on. After a wrong one, such as a 500, nothing
            # else will move it, and the checker can report the refusal only if the match ends.
            with suppress(TimeoutError):
                async with asyncio.timeout(AFTER_A_REFUSAL_SECONDS):
                    await self.eyes.until(lambda: self.eyes.seq > seq)
            return seq
        self.history.counts["commands acknowledged"] += 1
        if self.chance.random() < REPEATED_SHARE:
            await self.settle(sent, self._post)
        return sent.acks[0].seq

    def _signed(self, command, prompt):
        if self.key is None:
            return {}
        self.history.counts["commands signed"] += 1
        signature = self.key.sign(command_statement(self.table.id, self.seat, prompt, self.link, command))
        return {"signature": signature, "seen": self.link, "public_key": self.key.public}

    async def settle(self, sent, send=None):
        body = {"command": sent.command, "prompt": sent.prompt, **sent.signed}
        for seconds in patiences():
            await self.table.open.wait()
            try:
                answer = await (send or self.send)(body, sent.key, seconds)
            except Lost:
                self.history.counts["answers lost"] += 1
            else:
                if "problem" not in answer:
                    sent.acks.append(Ack(answer["seq"], answer["link"], now()))
                    return
                if answer["problem"]["status"] != 503:
                    sent.refusal, sent.refused_at = answer["problem"], now()
                    return
                self.history.put_off(answer["problem"], answer["problem"].get("retry_after"))
            await asyncio.sleep(PAUSE_SECONDS)

    async def send(self, body, key, seconds):
        return await self._post(body, key, seconds)

    async def _post(self, body, key, seconds):
        response = await self.web.once("POST", f"{self.table.path}/commands", body, key, seconds)
        if response.status == 200:
            return response.json()
        return {"problem": response.json() | {"retry_after": response.headers.get("retry-after")}}


class SocketPlayer(Player):
    """Plays from its own socket's patches. While that is closed, it sends its retries over REST."""

    def __init__(self, table, account, seat, chance):
        super().__init__(table, account, seat, chance)
        self.eyes = Follower(table.address, table.history, table.id, account["token"])

    async def run(self):
        await asyncio.gather(self.eyes.run(), super().run())

    async def look(self):
        self.link = self.eyes.feed[-1][1]
        return self.eyes.document

    async def send(self, body, key, seconds):
        return await (self.eyes.command if self.eyes.live else self._post)(body, key, seconds)
