"""Both libraries behind the Python one's names, so that each test holds for both."""

import asyncio
import inspect
import itertools
import json
import re
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

import httpx

from starturn_client import Starturn, StarturnError, Timing
from tests.support.provision import find
from tests.support.waiting import eventually

QUICK = {"backoff": 0.005}


def camel(name):
    return re.sub("_(.?)", lambda found: found[1].upper(), name)


class Python(Starturn):
    """`follow` and `follow_account` give an object that can `look` at all that a stream has told."""

    async def for_game(self, game):
        return import_module(f"starturn_client.games.{game.replace('-', '_')}").Client(self)

    async def follow(self, match, **options):
        told = SimpleNamespace(states=[], items=[], documents=[], error=None)
        stream = self.watch(match, on_state=told.states.append, **options)

        def note(update):
            told.items += update.entries
            told.documents.append(update.document)

        async def look():
            return SimpleNamespace(
                **vars(told), document=stream.document, presence=stream.presence, now=stream.now()
            )

        await self._read(stream, told, note)
        return SimpleNamespace(look=look, send=stream.send)

    async def follow_chat(self, match):
        told = SimpleNamespace(items=[], error=None)
        stream = await self.cleanup.enter_async_context(self.watch(match, on_message=told.items.append))

        async def look():
            return SimpleNamespace(**vars(told), messages=stream.messages)

        return SimpleNamespace(look=look)

    async def follow_account(self):
        told = SimpleNamespace(states=[], items=[], error=None)
        stream = self.watch_account(on_state=told.states.append)

        async def look():
            lists = {name: list(getattr(stream, name).values()) for name in ("matches", "invitations")}
            return SimpleNamespace(**vars(told), **lists)

        await self._read(stream, told, lambda frame: frame["type"] == "turn" and told.items.append(frame))
        return SimpleNamespace(look=look)

    async def follow_tournament(self, tournament):
        told = SimpleNamespace(documents=[], error=None)

        async def look():
            return told

        await self._read(self.watch_tournament(tournament), told, told.documents.append)
        return SimpleNamespace(look=look)

    async def _read(self, stream, told, note):
        async def read():
            try:
                async for item in stream:
                    note(item)
            except StarturnError as error:
                told.error = error.code

        await self.cleanup.enter_async_context(stream)
        self.cleanup.callback(asyncio.create_task(read()).cancel)

    async def export_matches(self, **filters):
        return b"".join([chunk async for chunk in super().export_matches(**filters)]).decode()

    async def export_account(self):
        return b"".join([chunk async for chunk in super().export_account()]).decode()

    async def export_results(self, **filters):
        return b"".join([chunk async for chunk in super().export_results(**filters)]).decode()

    async def export_events(self, **filters):
        return b"".join([chunk async for chunk in super().export_events(**filters)]).decode()

    async def play_all(self, choose, **options):
        self._playing = asyncio.create_task(super().play_all(choose, **options))
        with suppress(asyncio.CancelledError):
            await self._playing

    async def find_until_stopped(self, **terms):
        self._playing = asyncio.create_task(self.find_match(**terms))
        await self._playing

    async def stop(self):
        self._playing.cancel()

    async def public_key(self):
        return super().public_key

    async def use_endorsement(self, match, endorsement):
        super().use_endorsement(match, endorsement)

    async def kept(self, match):
        return super().kept(match)


class JavaScript:
    """Keywords become the body, query or options. A `key` goes in an argument of its own."""

    def __init__(self, process):
        self._process = process
        self._ids = itertools.count()
        self._waiting, self._callbacks = {}, []

    def __getattr__(self, name):
        async def call(*args, key=None, **values):
            named = {camel(each) if re.match("on_|as_", each) else each: values[each] for each in values}
            return await self._call(camel(name), *args, named, {"key": key})

        return call

    async def for_game(self, game):
        typed = JavaScript(self._process)
        typed._call = lambda *call: self._call("inGame", game, *call)
        return typed

    async def follow(self, match, **options):
        return self._stream(await self._call("follow", match, {camel(k): v for k, v in options.items()}))

    async def follow_chat(self, match):
        return self._stream(await self._call("followChat", match))

    async def follow_account(self):
        return self._stream(await self._call("followAccount"))

    async def follow_tournament(self, tournament):
        return self._stream(await self._call("followTournament", tournament))

    def _stream(self, index):
        async def look():
            return SimpleNamespace(**{"error": None} | await self._call("look", index))

        return SimpleNamespace(
            look=look, send=lambda command, **named: self._call("send", index, command, named)
        )

    async def _call(self, method, *args):
        call = next(self._ids)
        self._waiting[call] = asyncio.get_running_loop().create_future()
        self._say({"id": call, "method": method, "args": args})
        if isinstance(value := _revived(await self._waiting[call]), Exception):
            raise value
        return value

    def _say(self, message):
        def callback(function):
            self._callbacks.append(function)
            return {"$callback": len(self._callbacks) - 1}

        self._process.stdin.write(json.dumps(message, default=callback).encode() + b"\n")

    async def listen(self):
        async for line in self._process.stdout:
            message = json.loads(line)
            if "callback" in message:
                value = self._callbacks[message["callback"]](*map(_revived, message["args"]))
                self._say(
                    {"id": message["id"], "value": await value if inspect.isawaitable(value) else value}
                )
            elif not (waiting := self._waiting[message["id"]]).done():
                waiting.set_result(message.get("value"))
        for waiting in self._waiting.values():
            if not waiting.done():
                waiting.set_exception(AssertionError("Node ended."))


def _revived(value):
    error = value.get("$error") if isinstance(value, dict) else None
    return (
        value if error is None else StarturnError(error) if isinstance(error, dict) else AssertionError(error)
    )


@asynccontextmanager
async def python(url, token=None, sign=True, **timing):
    async with httpx.AsyncClient(verify=False, trust_env=False) as http, AsyncExitStack() as cleanup:
        # Without TLS, a client of our own saves the time that loading the authorities takes.
        own = None if url.startswith("https") else http
        client = await cleanup.enter_async_context(
            Python(url, token, timing=Timing(**QUICK | timing), http=own, sign=sign)
        )
        client.cleanup = cleanup
        yield client


@asynccontextmanager
async def javascript(url, token=None, sign=True, **timing):
    options = {f"{name}Ms": 1000 * seconds for name, seconds in (QUICK | timing).items()}
    options |= {"token": token, "sign": sign}
    command = find("node"), Path(__file__).with_name("bridge.mjs"), url, json.dumps(options)
    pipes = {"stdin": asyncio.subprocess.PIPE, "stdout": asyncio.subprocess.PIPE}
    process = await asyncio.create_subprocess_exec(*command, **pipes, limit=2**28)
    client = JavaScript(process)
    listening = asyncio.create_task(client.listen())
    try:
        yield client
    finally:
        process.stdin.close()
        await listening
        assert await process.wait() == 0


async def seen(stream, condition):
    """What the stream has told, once that meets the condition."""

    async def met():
        told = await stream.look()
        return condition(told) and told

    return await eventually(met)
