"""A client that signs with no library, as docs/signing.md describes."""

import json

import rfc8785
from msgspec.structs import replace

from starturn_domain.kernel import Command
from tests.support.proofs import Key
from tests.support.tally import Roll, Tally


class Wordy(Command, tag="pass"):
    politely: bool = False
    words: str = ""


class WordyTally(Tally):
    """Its pass has fields with defaults, so that what is sent differs from what is logged."""

    shapes = replace(Tally.shapes, command=Roll | Wordy)


class Signer:
    """`api` is its player's."""

    def __init__(self, api, label=None):
        self.api, self.key = api, Key(label or api.player)

    async def sit(self, path):
        return await self.api.post(f"{path}/seats", {"public_key": self.key.public})

    async def fields(self, path, command, *, move=False, seen=None):
        """The fields that sign a command. A `move` also gets its `command` and `prompt`."""
        response = await self.api.call("GET", f"/v1{path}")
        match, seen = response.json(), seen or response.headers["Starturn-Link"]
        prompt = match["prompt"]["id"] if move else None
        statement = rfc8785.dumps(["starturn/command", match["id"], match["seat"], prompt, seen, command])
        signed = {"signature": self.key.sign(statement), "seen": seen, "public_key": self.key.public}
        return signed | ({"command": command, "prompt": prompt} if move else {})

    async def move(self, path, kind="roll", seen=None):
        """The body of a signed move."""
        return await self.fields(path, {"type": kind}, move=True, seen=seen)

    async def play(self, path, kind="roll"):
        return await self.api.post(f"{path}/commands", await self.move(path, kind))

    async def resign(self, path):
        return await self.api.post(f"{path}/resign", await self.fields(path, {"type": "resign_match"}))


async def signed_match(*players, **settings):
    """A running match of Tally in which every seat has a key. Gives its path, and then the signers."""
    path, signers = await players[0].match(seats=len(players), **settings), list(map(Signer, players))
    for signer in signers:
        await signer.sit(path)
    return path, *signers


async def exported(api, path):
    return [json.loads(line) for line in (await api.download(path)).splitlines()]
