import asyncio
import subprocess
from pathlib import Path

from msgspec.structs import replace

from tests.support.nodes import node
from tests.support.oauth import CLIENT, answer_in, post_form, query
from tests.support.provision import find


async def test_oauth4webapi_discovers_and_uses_every_flow(api, ada):
    command = find("node"), Path(__file__).with_name("independent.mjs"), f"http://{api.address}", ada.token
    run = await asyncio.to_thread(subprocess.run, command, capture_output=True, text=True)
    assert run.stdout == "done\n", run.stderr


async def test_behind_a_proxy_every_address_is_the_public_one(embedded):
    site = "https://play.example"
    async with node(replace(embedded, public_url=site)) as api:
        metadata = (await api.call("GET", "/.well-known/oauth-authorization-server")).json()
        approval = await (await api.sign_up()).post("/me/authorizations", {"query": query()})
        started = (await post_form(api, "device-authorizations", {"client_id": CLIENT})).json()
    assert metadata["issuer"] == answer_in(approval["url"])["iss"] == site
    assert [url.startswith(f"{site}/") for name, url in metadata.items() if name.endswith("endpoint")] == [
        True
    ] * 4
    assert started["verification_uri_complete"] == f"{site}/device#code={started['user_code']}"
