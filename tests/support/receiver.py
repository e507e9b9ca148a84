"""A loopback server that receives notices, as a player's webhook or a browser's push service would."""

import asyncio
import base64
import json
import secrets
from contextlib import asynccontextmanager
from typing import NamedTuple

import http_ece
from aiohttp import web
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from msgspec.structs import replace

from tests.support.waiting import eventually


class Received(NamedTuple):
    path: str
    headers: dict
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class Receiver:
    """Answers 204, unless `answers` has a status or `HANG` for the path."""

    HANG = "hang"

    def __init__(self):
        self.requests, self.answers, self.headers = [], {}, {}
        self.released = asyncio.Event()

    def url(self, path):
        return f"http://127.0.0.1:{self.port}/{path}"

    def at(self, path):
        return [each for each in self.requests if each.path == path]

    def kinds(self, path):
        return sorted(each.json["type"] for each in self.at(path))

    async def wait(self, path, count=1):
        await eventually(lambda: len(self.at(path)) >= count)
        return self.at(path)

    async def handle(self, request):
        path, headers = request.path[1:], {name.lower(): value for name, value in request.headers.items()}
        answer = self.answers.get(path, 204)
        self.requests.append(Received(path, headers, await request.read()))
        if answer == self.HANG:
            await self.released.wait()
        return web.Response(status=204 if answer == self.HANG else answer, headers=self.headers)


@asynccontextmanager
async def receiving(tls=None, receiver=None):
    receiver = receiver or Receiver()
    runner = web.ServerRunner(web.Server(receiver.handle, access_log=None))
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0, ssl_context=tls).start()
    receiver.port = runner.addresses[0][1]
    try:
        yield receiver
    finally:
        receiver.released.set()
        await runner.cleanup()


def allowing_loopback(config):
    return replace(config, webhook_networks=("127.0.0.1/32",))


class PushKeys:
    """A browser's keys for one subscription."""

    def __init__(self):
        self._private, self._secret = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        public = self._private.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.keys = {"p256dh": _base64(public), "auth": _base64(self._secret)}

    def subscription(self, endpoint):
        return {"endpoint": endpoint, "expirationTime": None, "keys": self.keys}

    def read(self, received):
        return json.loads(
            http_ece.decrypt(received.body, private_key=self._private, auth_secret=self._secret)
        )


def _base64(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")
