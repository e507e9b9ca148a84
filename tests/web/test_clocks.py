import re

import pytest
from playwright.async_api import expect

from tests.web.visitors import NAMES, between_people, play_defaults

pytestmark = pytest.mark.asyncio(loop_scope="session")

BANK = {"bank_seconds": 3 * 86_400, "increment_seconds": 8 * 3600}


async def test_a_player_sees_every_bank_and_pauses_with_the_others(site, visit):
    (ada, grace, edsger), path = await between_people(site, "terra-proxima", NAMES, clock=BANK)
    visitor = await visit(path, ada, on="phone")
    await visitor.sees(".match-heading", "3 days + 8 hours")
    await expect(visitor.find(".player-bank.stopped")).to_have_text(["3d 0h"] * 2)
    await expect(visitor.find("[data-awaited] .player-bank[role=timer]")).to_have_text("2d 23h")
    await visitor.press("Ask for a pause")
    await visitor.sees(".pause-notice", "Grace and Edsger must still agree")
    await visitor.press("Withdraw")
    for player in (grace, edsger):
        await player.post(f"{path}/pause")
    await visitor.sees(".pause-notice", "Grace and Edsger ask for a pause.")
    await visitor.press("Agree to pause")
    await visitor.sees(".match-heading", "Paused")
    await expect(visitor.find(".player-bank.stopped")).to_have_count(3)
    await visitor.press("Resume")
    await visitor.sees(".log-lines", "Ada ends the pause.")
    await expect(visitor.find(".pause-notice")).to_have_count(0)


async def test_the_form_takes_a_custom_clock_and_names_a_mistake(site, visit):
    player = await site.sign_up()
    visitor = await visit("/", player)
    await visitor.open_form("Space Base")
    await visitor.page.get_by_role("combobox", name="Clock").select_option("Custom…")
    bank = visitor.page.get_by_role("spinbutton", name="Time bank")
    await bank.fill("")
    await visitor.press("Start")
    await visitor.sees("dialog .ui-failure", "An increment needs a time bank.")
    await bank.fill("1.5")
    await visitor.page.get_by_label("Time bank: unit").select_option("hours")
    await visitor.page.get_by_role("spinbutton", name="Limit for a decision").fill("5")
    await visitor.press("Start")
    await visitor.sees(".match-heading", "90 minutes + 15 seconds")
    await expect(visitor.find(".player-bank")).to_have_count(1)
    clock = {"bank_seconds": 5400, "increment_seconds": 15, "decision_seconds": 300}
    assert (await player.get(visitor.path))["clock"] == clock | {"max_bank_seconds": 10_800}
    await player.post(f"{visitor.path}/resign")


@pytest.mark.usefixtures("only_long")
async def test_a_replay_shows_the_banks_as_they_were(site, visit):
    people, path = await between_people(site, "beyond-nebula", clock={"bank_seconds": 5})
    await play_defaults(people, path, 1)
    await site.finished(path)
    visitor = await visit(path)
    await visitor.sees(".status-box", "Ended by an empty time bank.")
    await visitor.sees(".player-strip", "Out of time")
    await visitor.go(f"{path}?at=3")
    await expect(visitor.find(".player-bank")).to_have_text([re.compile("0:05")] * 2)
