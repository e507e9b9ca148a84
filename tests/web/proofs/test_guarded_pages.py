"""A match with notaries, at the table and in its replay, and the forms that name them."""

import json
import re

import pytest
import pytest_asyncio
from playwright.async_api import expect

from starturn_service.core import limits
from tests.support.client import id_of
from tests.support.notaries import by_hand, notary
from tests.web.axe import serious_findings
from tests.web.visitors import NAMES, SEATS, play_defaults

pytestmark = pytest.mark.asyncio(loop_scope="session")

IDS = """async (texts) => {
  const { notaryIds } = await import("/static/home/notary-ids.js");
  return texts.map((text) => { try { return notaryIds(text) } catch ({ message }) { return message } });
}"""
# The page's timers of a second or more never fire, so a draw is quick however busy the machine is.
HOLD_TIMERS = """() => {
  const set = setTimeout;
  window.setTimeout = (run, ms, ...rest) => (ms >= 1000 ? 0 : set(run, ms, ...rest));
  window.shown = new Set();
  const box = document.querySelector(".status-box");
  new MutationObserver(() => shown.add(box.textContent)).observe(box, { childList: true });
}"""


@pytest_asyncio.fixture(loop_scope="session")
async def club(site):
    async with by_hand(await site.sign_up("Club")) as club:
        yield club


@pytest_asyncio.fixture(scope="module", loop_scope="session")
async def running(site, tmp_path_factory):
    async with notary(site, tmp_path_factory.mktemp("notary")) as running:
        yield running


async def roll(visitor):
    await visitor.find(".choice").filter(has_text="Roll").click()
    await visitor.confirm()


async def test_the_table_waits_for_a_slow_notary_and_reports_no_outage(site, visit, club, monkeypatch):
    monkeypatch.setattr(limits, "DRAW_WAIT_SECONDS", 0)
    ada, bo = await site.sign_up("Ada"), await site.sign_up("Bo")
    path = await ada.match(people=[bo], notaries=[club.player], notary_seconds=3600)
    visitor = await visit(path, ada)
    await visitor.press("Sit here")
    await visitor.sees(".status-box h2", "Waiting for notaries: Club")
    await club.join()
    await club.answer(await club.asked(1))
    await roll(visitor)
    await visitor.sees(".status-box", "Waiting for notaries: Club")
    async with visitor.page.expect_response("**/resign") as refused:
        await visitor.press("Resign", "Resign")
    assert (await refused.value).status == 503
    # The client retries only after the page has judged the first answer.
    async with visitor.page.expect_request("**/resign"):
        pass
    assert await visitor.find(".outage-banner, .match-outage").all_text_contents() == ["", ""]
    await visitor.press("Close")
    await club.answer(await club.asked(2))
    await visitor.sees(".status-box", "Waiting for Bo")
    await visitor.sees(".log-lines", "Club, a notary, joins.")
    await expect(visitor.find(".log-lines")).not_to_contain_text(re.compile("draw", re.IGNORECASE))
    await visitor.press("Proofs")
    await visitor.sees(".proofs", "Present.2 draws, all guarded.")
    visitor.forgive("503")


async def test_a_quick_draw_never_shows_and_the_replay_steps_over_it(site, visit, running):
    ada, bo = people = [await site.sign_up(name) for name in ("Ada", "Bo")]
    path = await ada.match(people=people, notaries=[running.player])
    await ada.until(path, lambda match: match["status"] == "running")
    visitor = await visit(path, ada)
    await expect(visitor.find(".prompt-box")).to_be_visible()
    await visitor.page.evaluate(HOLD_TIMERS)
    await roll(visitor)
    await visitor.sees(".status-box", "Waiting for Bo")
    last = (await bo.send(path, "roll"))["seq"]
    await visitor.sees_move(last)
    assert set(await visitor.page.evaluate("[...shown]")) == {"Waiting for BoNotify me", ""}
    # Ada's own roll is no news to her, though a notary's entry has it.
    await visitor.sees(".match-recap", "Bo")
    await expect(visitor.find(".match-recap")).not_to_contain_text("Ada")
    for label, seq in [("Previous move", last - 2), ("Previous move", last - 4), ("Next move", last - 2)]:
        await visitor.press(label)
        await visitor.sees_move(seq)


@pytest.mark.long
@pytest.mark.parametrize("game", SEATS)
async def test_each_board_is_drawn_from_before_its_set_up(site, visit, running, game):
    people = [await site.sign_up(name) for name in NAMES[: SEATS[game]]]
    path = await people[0].match(game, len(people), people=people[:-1], notaries=[running.player])
    visitor = await visit(path, people[-1])
    await visitor.press("Sit here")
    await people[0].until(path, lambda match: match["status"] == "running")
    await play_defaults(people, path, 30)
    match = await site.get(path)
    await visitor.sees_move(match["seq"])
    for seq in range(1, match["seq"]):
        await visitor.page.get_by_label("Move", exact=True).fill(str(seq))
        await visitor.sees_move(seq)
    for player in people[:-1]:
        await player.post(f"{path}/resign")
    await visitor.press("Verify")
    await visitor.sees(".verify-report", f"{(await site.get(path))['guard']['draws']} draw")
    await expect(visitor.find('.verify-report [data-outcome="failed"]')).to_have_count(0)
    assert await serious_findings(visitor.page) == []


async def test_notaries_are_read_as_people_paste_them(visit):
    one, two, key = "k3vq7m2xw5hz4rtb6dna", "a" * 20, "5f" * 32
    both = [
        f" {one},{two}, {one}\n",
        f'["{one.upper()}", “{two}”]',
        f"- {one}\u200b and\u00a0{two}.",
        f"https://play.example/?player={one}&game=x;{two}",
        f"player {one} public_key {key}\r\nConnected to https://play.example.\r\n{two}",
        json.dumps({"event": "started", "detail": "Up", "player": one, "public_key": key}) + f"\n{two}",
    ]
    wrong = {
        key: "public key",
        one[:-1]: "is not a player id",
        f"{one} Club": "club",
        " ".join(letter * 20 for letter in "abcdefghi"): "8 notaries, and these are 9",
    }
    found = await (await visit()).page.evaluate(IDS, [" ", *both, *wrong])
    assert found[: -len(wrong)] == [[], *[[one, two]] * len(both)]
    for message, cause in zip(found[-len(wrong) :], wrong.values(), strict=True):
        assert cause in message


async def name_notary(visitor, player):
    await expect(visitor.page.get_by_label("Require signatures")).to_be_hidden()
    await visitor.page.get_by_text("Signatures and notaries").click()
    await visitor.page.get_by_label("Require signatures").check()
    await visitor.find("dialog textarea").fill(player)


async def test_the_form_names_notaries_and_the_lobby_marks_the_match(site, visit, running):
    visitor = await visit("/", await site.sign_up("Ada"))
    await visitor.open_form("Tally")
    await name_notary(visitor, "b" * 20)
    await visitor.press("Start")
    await visitor.sees("dialog [role=alert]", f"No player on this server has the id {'b' * 20}.")
    await visitor.find("dialog textarea").fill(running.player)
    await visitor.sees(".notaries-found", f"Notary #{running.player[-4:]}")
    assert await serious_findings(visitor.page) == []
    await visitor.press("Start")
    await visitor.move()
    path = visitor.path
    assert (await site.get(path))["notaries"] == [running.player]
    await visitor.go("/")
    await visitor.sees(f'.match-row[href$="{id_of(path)}"]', "Signatures required1 notary")


@pytest.mark.long
async def test_a_saga_and_a_tournament_take_the_same_settings(site, visit, running):
    visitor = await visit("/", await site.sign_up("Ada"))
    await visitor.open_form("Space Base")
    await visitor.page.get_by_label("Play the saga").check()
    await name_notary(visitor, running.player)
    await visitor.press("Start")
    await visitor.sees(".saga-page", "Signatures required1 notary")
    await visitor.go("/tournaments")
    await visitor.press("Organise a tournament")
    await name_notary(visitor, running.player)
    await visitor.press("Create")
    await visitor.sees(".tournament-page", "Signatures required1 notary")
