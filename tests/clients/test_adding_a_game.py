"""The plug-in of docs/adding-a-game.md, and the one that the first release's guide taught."""

import re
import runpy
from random import Random

import pytest
from msgspec.structs import replace

from starturn_domain import lab
from starturn_domain.kernel import Position, SearchingBot, View
from tests.clients.guides import ROOT, Desk, blocks, commands
from tests.support.audits import verdicts
from tests.support.nodes import node

GUIDE, RELEASED_GUIDE = "adding-a-game.md", ROOT / "tests/clients/released_guide.md"
INSTALL_AND_SIMULATE, CONFORM = commands(GUIDE)
NO_PLUGINS = {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}


@pytest.fixture
def desk(tmp_path):
    desk = Desk(tmp_path)
    desk.save(GUIDE)
    return desk


def loaded(desk, name):
    return runpy.run_path(str(desk.folder / "starturn-mining" / name))


def apply_the_diffs(path):
    """The guide's diffs have no line numbers, so each hunk is found by its text."""
    source = path.read_text()
    for diff in (text for language, text in blocks(GUIDE) if language == "diff"):
        for hunk in re.split(r"^@@.*\n", diff, flags=re.MULTILINE)[1:]:
            old, new = (
                "".join(line[1:] for line in hunk.splitlines(keepends=True) if line[0] != mark)
                for mark in "+-"
            )
            assert source.count(old) == 1, old
            source = source.replace(old, new)
    path.write_text(source)


@pytest.mark.timeout(600)
async def test_it_installs_plays_and_conforms(desk):
    assert "20 bot matches, 20 decided by the rulebook" in await desk.run(INSTALL_AND_SIMULATE)
    assert list(desk.site.glob("mining*"))
    assert re.search(r"^\d+ passed, 4 skipped in", await desk.run(CONFORM, **NO_PLUGINS), re.MULTILINE)


@pytest.mark.timeout(600)
async def test_the_first_releases_plug_in_still_installs_plays_and_conforms(tmp_path):
    desk, (install_and_simulate, conform) = Desk(tmp_path), commands(RELEASED_GUIDE)
    desk.save(RELEASED_GUIDE)
    assert "20 bot matches, 20 decided by the rulebook" in await desk.run(install_and_simulate)
    (desk.folder / "tests").symlink_to(ROOT / "tests")
    (desk.folder / "pyproject.toml").symlink_to(ROOT / "pyproject.toml")
    output = await desk.run(conform, **NO_PLUGINS, PYTEST_PLUGINS="pytest_asyncio.plugin,pytest_timeout")
    assert re.search(r"^26 passed, 14 skipped", output, re.MULTILINE)


async def test_the_added_move_is_listed_with_its_form_and_conforms(desk):
    apply_the_diffs(desk.folder / "starturn-mining/mining.py")
    mining = loaded(desk, "mining.py")
    menu = mining["Mining"]().menu(Position(None, mining["State"]((0, 0), haul=9)), 0)
    assert [option.label for option in menu.options] == ["Bank 9 ore", "Drill", "Stash 2 ore"]
    assert [form.label for form in menu.forms] == ["Stash any amount"]
    output = await desk.run(f"{CONFORM.strip()} --deselect test_mining.py::test_the_rules", **NO_PLUGINS)
    assert re.search(r"^\d+ passed, 4 skipped, 1 deselected in", output, re.MULTILINE)


async def test_a_failed_check_shows_its_values(desk):
    path = desk.folder / "starturn-mining/mining.py"
    path.write_text(path.read_text().replace("Drill | Bank | Salvage | Decline", "Drill | Bank | Salvage"))
    output = await desk.run(f"! {CONFORM.strip()} -k has_a_move", **NO_PLUGINS)
    assert re.search(r"Extra items in the left set:\s+E +<class 'mining.Decline'>", output)


def test_the_searching_bot_drills_on_when_only_this_turn_can_win(desk):
    mining, think = loaded(desk, "mining.py"), loaded(desk, "expert.py")["think"]
    game, state = mining["Mining"](), mining["State"]((0, 29), haul=26)
    document = replace(lab.start(game).typed_document(0), view=View(state, (None, None)))
    arguments = document, game.pack().content, Random(0)
    assert game.bots["standard"](*arguments) == mining["Bank"]()
    assert SearchingBot(think, lambda: game)(*arguments) == mining["Drill"]()


async def test_its_orders_play_the_default_and_a_resignation_keeps_its_scores(desk, embedded):
    games = {"mining": loaded(desk, "mining.py")["Mining"]()}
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
