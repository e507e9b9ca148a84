"""A client that knows the API and no rules."""

import asyncio
import json
import uuid
from contextlib import asynccontextmanager

import httpx
import jsonpatch
from websockets.asyncio.client import connect

from tests.support.waiting import PATIENCE, eventually


class _Retrying:
    """Sends a request again after a 503. It adds an idempotency key, so that a write has one effect."""

    def __init__(self, http):
        self._http = http

    async def request(self, method, url, content, headers):
        keyed = {"Idempotency-Key": uuid.uuid4().hex} | headers

        async def answered():
            response = await self._http.request(method, url, content=content, headers=keyed)
            return response.status_code != 503 and response

        return await eventually(answered)


class Api:
    """One node's address. `token` is sent with every call."""

    def __init__(self, address, http, token=None, player=None):
        self.address, self.http, self.token, self.player = address, http, token, player

    @classmethod
    @asynccontextmanager
    async def at(cls, address):
        async with httpx.AsyncClient(verify=False, trust_env=False, timeout=PATIENCE) as http:
            yield cls(address, http)

    def through(self, other):
        """The same player, at another node."""
        return Api(other.address, other.http, self.token, self.player)

    def retrying(self):
        """The same caller, but it retries a 503, as do the players that it signs up.

        Use it where nodes race for one match: on a busy machine the loser may rightly give up with a 503.
        """
        return Api(self.address, _Retrying(self.http), self.token, self.player)

    async def call(self, method, path, body=None, key=None, headers=None):
        headers = {"Authorization": self.token and f"Bearer {self.token}", "Idempotency-Key": key} | (
            headers or {}
        )
        content = body if body is None or isinstance(body, bytes) else json.dumps(body)
        sent = {name: value for name, value in headers.items() if value is not None}
        return await self.http.request(method, f"http://{self.address}{path}", content=content, headers=sent)

    async def get(self, path):
        response = await self.call("GET", f"/v1{path}")
        assert response.status_code == 200, response.text
        return response.json()

    async def download(self, path):
        response = await self.call("GET", f"/v1{path}")
        assert response.status_code == 200, response.text
        return response.content

    async def post(self, path, body=None, key=None):
        response = await self.call("POST", f"/v1{path}", body, key)
        assert response.is_success, response.text
        return response.json()

    async def delete(self, path):
        response = await self.call("DELETE", f"/v1{path}")
        assert response.is_success, response.text

    async def with_token(self, *scopes, name="another"):
        """The same player with a new token, whose id is `token_id`."""
        issued = await self.post("/me/tokens", {"name": name, "scopes": scopes})
        other = Api(self.address, self.http, issued["token"], self.player)
        other.token_id = issued["id"]
        return other

    async def refusal(self, path, body=None, key=None, method="POST", headers=None):
        return problem_in(await self.call(method, f"/v1{path}", body, key, headers))

    async def sign_up(self, name="Player"):
        player = await self.post("/players", {"name": name})
        return Api(self.address, self.http, player["token"], player["id"])

    async def match(self, game="tally", seats=2, *, people=(), bots=(), **settings):
        """Creates a match, seats people and then bots, and gives its path."""
        path = f"/matches/{(await self.post('/matches', {'game': game, 'seats': seats, **settings}))['id']}"
        for person in people:
            await person.post(f"{path}/seats")
        for bot in bots:
            await self.post(f"{path}/seats", {"bot": bot})
        return path

    async def send(self, path, command, key=None, **extra):
        return await self.post(f"{path}/commands", {"command": {"type": command}, **extra}, key)

    async def entries(self, path, query=""):
        items, after = [], 0
        while after is not None:
            page = await self.get(f"{path}/entries?after={after}&limit=1000{query}")
            items, after = items + page["items"], page["next"]
        return items

    async def until(self, path, condition):
        async def met():
            document = await self.get(path)
            return condition(document) and document

        return await eventually(met)

    async def finished(self, path):
        return await self.until(path, lambda document: document["status"] == "finished")

    @asynccontextmanager
    async def socket(self, path, **options):
        async with connect(
            f"ws://{self.address}/v1{path}/stream", proxy=None, close_timeout=1, **options
        ) as socket:
            yield Stream(socket)

    @asynccontextmanager
    async def stream(self, path, **hello):
        async with self.socket(path) as stream:
            await stream.send({"type": "hello", "token": self.token, **hello})
            await stream.next("snapshot")
            yield stream

    @asynccontextmanager
    async def account(self):
        """The account stream, whose first frame is `opening`."""
        async with self.socket("/me") as stream:
            await stream.send({"type": "hello", "token": self.token})
            stream.opening = await stream.next()
            yield stream


class Stream:
    """Keeps the match document from the snapshot and patches, and checks that entries come once, in order."""

    def __init__(self, socket):
        self.socket = socket
        self.document = None
        self.presence = None
        self.entries = []
        self.raw = []

    async def send(self, frame):
        await self.socket.send(frame if isinstance(frame, str | bytes) else json.dumps(frame))

    async def next(self, *types):
        while True:
            async with asyncio.timeout(PATIENCE):
                frame = self.take(await self.socket.recv())
            if frame["type"] in types or (not types and frame["type"] != "presence"):
                return frame

    def take(self, text):
        self.raw.append(text)
        self._follow(frame := json.loads(text))
        return frame

    def _follow(self, frame):
        if frame["type"] == "snapshot":
            self.document = frame["match"]
        elif frame["type"] == "presence":
            self.presence = frame["present"], frame["watching"]
        elif frame["type"] == "entry":
            assert not self.entries or frame["seq"] == self.entries[-1]["seq"] + 1
            assert ("patch" in frame) == (self.document is not None)
            self.entries.append({name: frame[name] for name in ("seq", "at", "actor", "events", "link")})
            if self.document:
                assert frame["seq"] == self.document["seq"] + 1
                self.document = jsonpatch.apply_patch(self.document, frame["patch"], in_place=True)

    async def until(self, condition):
        while not condition(self.document):
            await self.next()
        return self.document

    async def until_present(self, present, watching):
        while self.presence != (present, watching):
            await self.next("presence")

    async def finished(self):
        return await self.until(lambda document: document["status"] == "finished")

    async def command(self, command, key="key", **extra):
        command = {"type": command} if isinstance(command, str) else command
        await self.send({"type": "command", "key": key, "command": command, **extra})
        return await self.next("ack", "refusal")

    async def closed(self):
        async with asyncio.timeout(PATIENCE):
            await self.socket.wait_closed()
        return self.socket.close_code


def id_of(path):
    return path.rpartition("/")[2]


def problem_in(response):
    assert response.headers["content-type"].startswith("application/problem+json"), response.text
    problem = response.json()
    assert problem["status"] == response.status_code
    assert problem["title"]
    assert problem["detail"]
    return problem


def gist(problem):
    """A problem's status and code, and its rule or field if it names one."""
    source = problem.get("rule") or problem.get("field")
    return problem["status"], problem["code"], *([source] if source else [])
