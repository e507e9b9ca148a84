"""axe-core finds nothing serious or critical on any page or dialog, on a desktop or a phone.

Each test runs on the device that it names. `--long` runs it on both, and adds the other games' variants.
"""

import re

import pytest
import pytest_asyncio
from playwright.async_api import expect

from tests.support.ratings import first_moves
from tests.support.sagas import saga_of
from tests.web.axe import serious_findings
from tests.web.visitors import NAMES, SEATS, advance, between_people, has_targets, play_defaults

pytestmark = pytest.mark.asyncio(loop_scope="session")

DEVICES = ("desktop", "phone")


class Inspection:
    """Collects the findings of several views, so that one run shows them all."""

    def __init__(self, visit, device):
        self._visit, self._device, self.findings = visit, device, []

    async def open(self, path, player, ready):
        self.visitor = await self._visit(path, player, on=self._device)
        await expect(self.visitor.find(ready).first).to_be_attached()
        return self.visitor

    async def check(self, name):
        self.findings += [f"{name}: {finding}" for finding in await serious_findings(self.visitor.page)]

    async def unfold(self):
        await self.visitor.find("details").evaluate_all("all => all.forEach(each => each.open = true)")

    async def check_dialog(self, name):
        """Presses the button of that name, checks the dialog that it opens, and closes it."""
        await self.visitor.page.get_by_role("button", name=name).last.click()
        await expect(self.visitor.find("dialog[open]")).to_be_visible()
        await self.unfold()
        await self.check(name)
        await self.visitor.page.keyboard.press("Escape")


def on(usual):
    """Runs a test on this device, and with `--long` on the other too."""
    devices = [pytest.param(each, marks=[] if each == usual else pytest.mark.long) for each in DEVICES]
    return pytest.mark.parametrize("device", devices)


def each_game(usual):
    """Runs a test for these games, each on its device, and with `--long` for every game on both."""
    cases = [
        pytest.param(game, device, marks=[] if usual.get(game) == device else pytest.mark.long)
        for game in SEATS
        for device in DEVICES
    ]
    return pytest.mark.parametrize(("game", "device"), cases)


@pytest_asyncio.fixture(loop_scope="session")
async def inspection(visit, device):
    inspection = Inspection(visit, device)
    yield inspection
    assert not inspection.findings, "\n".join(inspection.findings)


@on("desktop")
async def test_the_home_page(site, inspection):
    (ada, grace), ended = await between_people(site, "terra-prime", rated=True)
    await first_moves([ada, grace], ended)
    await grace.post(f"{ended}/resign")
    await ada.match("beyond-nebula", people=[ada, grace])
    await grace.match("beyond-nebula", people=[grace], invite=[ada.player])
    await inspection.open("/", ada, ".live-card svg")
    await inspection.check("home")
    await inspection.check_dialog("Ada")
    for game in ("Beyond Nebula", "Space Base", "Terra Prime", "Terra Proxima"):
        await inspection.check_dialog(re.compile(f"^Play {game}"))
    await inspection.open(f"/?player={grace.player}", None, ".match-row")
    await inspection.check("player")
    await inspection.visitor.press("Sign in")
    await inspection.check("returning")
    await inspection.visitor.press("I am new here")
    await inspection.check("newcomer")


@each_game({"terra-prime": "phone"})
async def test_a_manual(inspection, game):
    await inspection.open(f"/games/{game}", None, "h1")
    await inspection.check("manual")


@each_game(dict(zip(SEATS, DEVICES * 2, strict=True)))
async def test_a_players_table(site, inspection, game):
    people, path = await between_people(site, game, NAMES[: SEATS[game]])
    await play_defaults(people, path, 12)
    await inspection.open(path, await advance(people, path, has_targets), ".offered")
    await inspection.unfold()
    await inspection.check("player")


@each_game({"terra-proxima": "desktop"})
async def test_a_spectators_table(site, inspection, game):
    people, path = await between_people(site, game, NAMES[: SEATS[game]])
    await play_defaults(people, path, 12)
    await inspection.open(path, None, ".board-frame svg")
    await inspection.check("spectator")


@on("phone")
async def test_a_match_from_open_to_ended(site, inspection):
    ada, grace = await site.sign_up("Ada"), await site.sign_up("Grace")
    path = await ada.match("beyond-nebula", people=[ada], invite=[grace.player])
    visitor = await inspection.open(path, ada, ".seat-list")
    await inspection.check("open")
    await inspection.check_dialog("Invite a player")
    await inspection.check_dialog("Abort")
    await grace.post(f"{path}/seats")
    await inspection.check_dialog("Standing orders")
    await grace.post(f"{path}/resign")
    await expect(visitor.find(".review polyline")).to_have_count(2)
    await inspection.check("ended")
    await visitor.press("Verify")
    await visitor.sees(".verify-report", "intact")
    await inspection.check("verified")


@pytest.mark.long
@on("desktop")
async def test_the_embed_its_dialog_and_the_tv(site, inspection):
    people, path = await between_people(site, "terra-proxima", NAMES)
    await play_defaults(people, path, 12)
    await inspection.open(path, None, ".board-frame svg")
    await inspection.check_dialog("Share")
    await inspection.open(path.replace("matches", "embed"), None, ".board-frame svg")
    await inspection.check("embed")
    await inspection.open("/tv?tag=none", None, ".tv-page h2")
    await inspection.check("empty TV")
    await inspection.open("/tv", None, "iframe")
    await inspection.check("TV")


@on("phone")
async def test_a_saga(site, inspection):
    ada = await site.sign_up("Ada")
    await inspection.open(await saga_of(ada, ada, "standard", game="space-base"), ada, ".saga-text")
    await inspection.check("saga")


@on("phone")
async def test_a_missing_page(inspection):
    visitor = await inspection.open("/nope", None, "h1")
    await inspection.check("missing")
    visitor.forgive("404")


async def test_a_fault_is_found(visit):
    visitor = await visit("/games/space-base")
    await visitor.page.evaluate("document.body.replaceChildren(document.createElement('button'))")
    [finding] = await serious_findings(visitor.page)
    assert finding.startswith("button-name at button")


@on("desktop")
async def test_each_way_to_lay_a_tile_has_a_name_though_its_drawing_holds_text(site, inspection):
    people, path = await between_people(site, "terra-prime")
    while True:
        player = await advance(people, path, lambda prompt: prompt["kind"] in ("action", "rotation"))
        prompt = (await player.get(path))["prompt"]
        if prompt["kind"] == "rotation":
            break
        commands = [option["command"] for option in prompt["options"]]
        explore = next((each for each in commands if each["type"] == "explore"), commands[prompt["default"]])
        await player.post(f"{path}/commands", {"command": explore})
    visitor = await inspection.open(path, player, ".tp-choice.offered text")
    await expect(visitor.find(".tp-choice").first).to_have_accessible_name(re.compile("Place it"))
    await inspection.check("rotation")
