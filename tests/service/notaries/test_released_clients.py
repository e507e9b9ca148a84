"""The first release's libraries, which know nothing of notaries, play a guarded match."""

import asyncio
import subprocess
import sys

import pytest

from tests.bench.rig import FIRST_RELEASE
from tests.clients.guides import ROOT, Desk
from tests.support.client import id_of
from tests.support.nodes import node, operator
from tests.support.notaries import notary

PYTHON = """
import asyncio, sys
from starturn_client import Starturn

async def main(url, token, match):
    async with Starturn(url, token) as client:
        assert not hasattr(client, "public_key")
        await client.take_seat(match)
        await client.play(match, lambda prompt, document: None)

asyncio.run(main(*sys.argv[1:]))
"""
JAVASCRIPT = """
import { createRequire } from "node:module";
import { Starturn } from "./released/js/starturn.js";

const [url, token, match, root] = process.argv.slice(2);
const client = new Starturn(url, { token, WebSocket: createRequire(`${root}/`)("ws") });
await client.takeSeat(match);
await client.play(match, () => null);
"""


@pytest.fixture
def desk(tmp_path):
    desk = Desk(tmp_path)
    archive = subprocess.check_output(["git", "archive", f"{FIRST_RELEASE}:openapi/clients"], cwd=ROOT)
    (tmp_path / "released").mkdir()
    subprocess.run(["tar", "-x", "-C", tmp_path / "released"], input=archive, check=True)
    (tmp_path / "play.py").write_text(PYTHON)
    (tmp_path / "play.mjs").write_text(JAVASCRIPT)
    return desk


@pytest.mark.long
async def test_both_play_to_the_end_with_every_draw_guarded(embedded, desk):
    async with node(embedded) as api, notary(api, desk.folder / "club") as club:
        ada, bo, url = await api.sign_up(), await api.sign_up(), f"http://{api.address}"
        path = await ada.match("space-base", 2, notaries=[club.player], options={"round_limit": 3})
        await asyncio.gather(
            desk.run(
                f'"{sys.executable}" play.py {url} {ada.token} {id_of(path)}',
                PYTHONPATH="released/python/src",
            ),
            desk.run(f'node play.mjs {url} {bo.token} {id_of(path)} "{ROOT}"'),
        )
        match = await api.get(path)
        assert (match["status"], match["guard"]["draws"] > 6) == ("finished", True)
        (desk.folder / "export").write_bytes(await api.download(f"{path}/export"))
    flags = "--require", "guarded-dice", "--notary", club.public_key
    audited = await operator(embedded, "audit", desk.folder / "export", *flags)
    assert audited.exit_code == 0, audited.output
