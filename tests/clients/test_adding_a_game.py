"""The plug-in of docs/adding-a-game.md."""

import re
import runpy

import pytest

from tests.clients.guides import ROOT, Desk, commands
from tests.support.audits import verdicts
from tests.support.nodes import node

INSTALL_AND_SIMULATE, CONFORM = commands("adding-a-game.md")


@pytest.fixture
def desk(tmp_path):
    desk = Desk(tmp_path)
    desk.save("adding-a-game.md")
    return desk


@pytest.mark.timeout(600)
async def test_it_installs_plays_and_conforms(desk):
    assert "20 bot matches, 20 decided by the rulebook" in await desk.run(INSTALL_AND_SIMULATE)
    assert list(desk.site.glob("mining*"))
    (desk.folder / "tests").symlink_to(ROOT / "tests")
    (desk.folder / "pyproject.toml").symlink_to(ROOT / "pyproject.toml")
    plugins = {
        "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
        "PYTEST_PLUGINS": "pytest_asyncio.plugin,pytest_timeout",
    }
    output = await desk.run(CONFORM, **plugins)
    assert re.search(r"^\d+ passed", output, re.MULTILINE)


async def test_its_orders_play_the_default_and_a_resignation_keeps_its_scores(desk, embedded):
    games = {"mining": runpy.run_path(str(desk.folder / "starturn-mining/mining.py"))["Mining"]()}
    async with node(embedded, games) as api:
        ada = await api.sign_up()
        assert (await api.get("/games"))["items"][0]["orders"] == [
            {"kind": "salvage", "label": "Never salvage"}
        ]
        path = await ada.match("mining", people=[ada], bots=["standard"], options={"target": 1000})
        await ada.post(f"{path}/orders", {"decline": ["salvage"]})
        ordered = []
        while not ordered:
            now = await ada.until(path, lambda document: (document["prompt"] or {}).get("kind") == "turn")
            await ada.send(path, now["prompt"]["options"][0]["command"]["type"])
            if now["view"]["public"]["scores"][0]:
                ordered = [entry for entry in await ada.entries(path) if entry["actor"]["kind"] == "order"]
        await ada.post(f"{path}/resign")
        last, export = await ada.get(path), await ada.download(f"{path}/export")
    assert ordered[0]["events"][0]["text"] == "Seat 0 leaves the spill."
    assert last["result"]["scores"] == last["view"]["public"]["scores"]
    assert await verdicts(export, desk.folder, games=games) == ["sound"]
