"""An agent's side of MCP: the official client, and what a reader picks out of an answer."""

import re
from contextlib import asynccontextmanager

from mcp import Client

from starturn_service.mcp.server import open_server


class Agent:
    def __init__(self, client):
        self.client = client
        self.heard = []

    async def _call(self, tool, arguments, is_error):
        result = await self.client.call_tool(tool, arguments)
        (block,) = result.content
        self.heard.append(block.text)
        assert result.is_error == is_error, block.text
        return block.text

    async def call(self, tool, **arguments):
        return await self._call(tool, arguments, False)

    async def error(self, tool, **arguments):
        return await self._call(tool, arguments, True)

    async def play(self, position, label, **arguments):
        return await self.call("play", **move(position, label), **arguments)

    async def id(self):
        return re.search(r"with the id (\w+)", await self.call("find_matches"))[1]

    async def finish(self, position, choose):
        """`choose` picks a number from the options in the text."""
        while "\nMATCH OVER" not in position:
            if "\nYOUR MOVE" in position:
                position = await self.call("play", **prompt_of(position), option=choose(options_of(position)))
            else:
                position = await self.call("wait_for_turn", match=match_of(position))
        return position


@asynccontextmanager
async def agent_at(address, folder, **identity):
    url = address if "://" in address else f"http://{address}"
    async with open_server(url, folder, **identity) as server, Client(server) as client:
        yield Agent(client)


def match_of(text):
    return re.search(r", match (\w{20})\.", text)[1]


def prompt_of(text):
    return {"match": match_of(text), "prompt": re.search(r'^Call play with prompt="(.+?)"', text, re.M)[1]}


def options_of(text):
    return {int(number): label for number, label in re.findall(r"^  (\d+)\. (.+)", text, re.M)}


def move(text, label):
    number = next(number for number, each in options_of(text).items() if each.startswith(label))
    return prompt_of(text) | {"option": number}
