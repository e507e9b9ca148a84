"""Both libraries' OAuth flows, and the terminal example of docs/oauth.md."""

import asyncio
import inspect
import json
import subprocess
import sys
from types import SimpleNamespace
from urllib.parse import urlsplit

import httpx
import pytest

from starturn_client import Starturn, StarturnError, oauth
from starturn_service.accounts.oauth import device_grant
from tests.clients.guides import ROOT, files
from tests.support.oauth import CLIENT, REDIRECT, answer_device
from tests.support.provision import find


@pytest.fixture(autouse=True)
def _no_wait_between_polls(monkeypatch):
    monkeypatch.setattr(device_grant, "INTERVAL_SECONDS", 0)


async def code_of(call):
    with pytest.raises(StarturnError) as caught:
        await call
    return caught.value.code


async def test_a_library_signs_in_with_a_code_and_signs_out(library, api, ada):
    async with library(f"http://{api.address}") as client:
        pending = client.start_authorization(CLIENT, REDIRECT, scopes=["read"])
        pending = await pending if inspect.isawaitable(pending) else pending
        body = {"query": urlsplit(pending["url"]).query}
        denial = (await api.post("/oauth/authorization-checks", body))["refusal_url"]
        url = (await ada.post("/me/authorizations", body))["url"]
        for returned, code in (
            (denial, "access_denied"),
            (url.replace("state=", "state=x"), "wrong_state"),
            (url.replace("iss=http", "iss=https"), "wrong_issuer"),
            (url.partition("&iss=")[0], "wrong_issuer"),
            (url.replace("code=", "code=x"), "invalid_grant"),
        ):
            assert await code_of(client.finish_authorization(pending, returned)) == code
        granted = await client.finish_authorization(pending, url.removeprefix("https://chart.example"))
        assert (granted["scope"], (await client.get_account())["id"]) == ("read", ada.player)
        await client.sign_out()
        assert await code_of(client.get_account()) == "unauthorized"
    assert len((await ada.get("/me/tokens"))["items"]) == 1


async def test_a_library_signs_a_device_in_unless_it_is_denied(library, api, ada):
    def answering(path):
        async def show(prompt):
            assert "device_code" not in prompt
            await answer_device(ada, path, {"user_code": prompt["user_code"]})

        return show

    async with library(f"http://{api.address}") as client:
        denied = client.sign_in_with_device(CLIENT, answering("/oauth/device-denials"))
        assert await code_of(denied) == "access_denied"
        granted = await client.sign_in_with_device(CLIENT, answering("/me/device-approvals"))
        assert (granted["scope"], (await client.get_account())["id"]) == ("read play", ada.player)


def _error(code):
    return 400, {"error": code, "error_description": "Not yet."}


ANSWERS = [
    (200, {"device_code": "d", "user_code": "u", "expires_in": 600, "interval": 5}),
    *(_error("authorization_pending"), _error("slow_down"), (503, {}), _error("slow_down")),
    (200, {"access_token": "t"}),
]
PAUSES = [5, 5, 10, 10, 15]

IN_NODE = f"""
import {{ Starturn }} from "{(ROOT / "openapi/clients/js/starturn.js").as_uri()}";
const [answers, pauses, later] = [{json.dumps(ANSWERS)}, [], setTimeout];
const fetch = async () => (([status, body]) => Response.json(body, {{ status }}))(answers.shift());
const client = new Starturn("http://127.0.0.1", {{ fetch, timeoutMs: 1e6 }});
const first = answers[0];
globalThis.setTimeout = (action, ms) => {{
  if (ms !== 1e6) pauses.push(ms / 1000);
  return later(action, ms === 1e6 ? ms : 0);
}};
await client.signInWithDevice("app", () => {{}});
globalThis.setTimeout = later;
answers.push(first);
const signal = AbortSignal.timeout(1);
const stopped = await client.signInWithDevice("app", () => {{}}, {{ signal }}).catch((error) => error.name);
console.log(JSON.stringify([pauses, client.token, stopped]));
"""


def test_javascript_polls_as_slowly_as_it_is_told_through_an_outage_and_can_be_stopped():
    told = subprocess.check_output([find("node"), "--input-type=module", "-e", IN_NODE])
    assert json.loads(told) == [PAUSES, "t", "TimeoutError"]


async def test_python_polls_as_slowly_as_it_is_told_through_an_outage(monkeypatch):
    answers, pauses = (httpx.Response(status, json=body) for status, body in ANSWERS), []

    async def sleep(seconds):
        pauses.append(seconds)

    monkeypatch.setattr(oauth, "asyncio", SimpleNamespace(sleep=sleep))
    async with httpx.AsyncClient(transport=httpx.MockTransport(lambda _: next(answers))) as http:
        client = Starturn("http://127.0.0.1", http=http)
        await client.sign_in_with_device("app", lambda _: None)
    assert (pauses, client.token) == (PAUSES, "t")


async def test_the_terminal_example_greets_the_player(api, ada):
    script = files("oauth.md")["sign_in.py"].replace("localhost:8000", api.address)
    environment = {"PYTHONPATH": str(ROOT / "openapi/clients/python/src")}
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-u", "-c", script, env=environment, stdout=subprocess.PIPE
    )
    _, page, _, _, code = (await process.stdout.readline()).decode().split()
    await answer_device(ada, "/me/device-approvals", {"user_code": code})
    assert page == f"http://{api.address}/device"
    assert ((await process.communicate())[0], process.returncode) == (b"Hello, Ada.\n", 0)
    assert len((await ada.get("/me/tokens"))["items"]) == 1
