"""A newcomer finds a game's manual, starts a coached match, and is helped through it."""

import re

import pytest
from playwright.async_api import expect

from tests.web.visitors import against_bots, between_people

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def lessons_of(site, game):
    return {each["kind"]: each["text"] for each in (await site.get(f"/games/{game}/coaching"))["prompts"]}


async def test_learn_to_play_starts_the_games_first_match_against_the_beginner(site, visit):
    visitor = await visit("/", on="phone")
    await expect(visitor.page.get_by_role("button", name="Learn to play")).to_have_count(4)
    await visitor.press("Learn to play Space Base")
    await visitor.give_name("Ada")
    await visitor.sees(".match-heading", "Coached")
    match = await site.get(visitor.path)
    assert (match["coached"], match["rated"], match["clock"]) == (True, False, None)
    assert (match["options"]["mode"], [seat["bot"] for seat in match["seats"]]) == (
        "base",
        [None, "beginner"],
    )


async def test_a_manuals_link_starts_no_match_without_one_more_click(site, visit):
    ada = await site.sign_up("Ada")
    visitor = await visit("/games/terra-prime", ada)
    await visitor.link("Learn to play").click()
    await expect(visitor.page.get_by_role("dialog", name="Learn to play Terra Prime")).to_be_visible()
    assert (await ada.get("/me/matches"))["items"] == []
    await visitor.press("Start")
    await visitor.sees(".match-guide", "End with the most Leadership")
    assert [each["coached"] for each in (await ada.get("/me/matches"))["items"]] == [True]
    await visitor.go("/games/tutor")
    await expect(visitor.link("Learn to play")).to_have_count(0)


async def test_terra_primes_first_advice_is_to_explore(site, visit):
    """Between people, because a bot that moves first may find a planet, which changes the advice."""
    people, path = await between_people(site, "terra-prime")
    for player in people:
        visitor = await visit(path, player)
        await visitor.sees(".match-guide", "Next Explore a face-down tile")


@pytest.mark.parametrize("on", ["phone", "desktop"])
async def test_a_prompt_is_explained_once_and_on_request_and_nothing_in_the_prompt_moves(site, visit, on):
    ada, path = await against_bots(site, "beyond-nebula", coached=True, options={"starter": "south"})
    visitor, lessons = await visit(path, ada, on=on), await lessons_of(site, "beyond-nebula")
    lesson, confirm = visitor.find(".coach-lesson:not(:empty)"), visitor.find(".confirm-move")
    await expect(lesson).to_have_text(lessons["progress"])
    board, told = await visitor.find(".match-main").bounding_box(), await lesson.bounding_box()
    assert board["y"] + board["height"] <= told["y"] or board["x"] + board["width"] <= told["x"]
    places = [await each.bounding_box() for each in (confirm, visitor.find(".prompt-box"))]
    await visitor.press("Got it")
    await expect(lesson).to_have_count(0)
    assert [await each.bounding_box() for each in (confirm, visitor.find(".prompt-box"))] == places

    await visitor.page.reload()
    await expect(visitor.button("Show tip")).to_be_enabled()
    await expect(lesson).to_have_count(0)
    await visitor.press("Show tip")
    await expect(lesson).to_have_text(lessons["progress"])
    await ada.send(path, "begin_conflict")
    await expect(lesson).to_have_text(lessons["conflict"])
    await ada.post(f"{path}/resign")
    await expect(lesson).to_have_count(0)
    await expect(visitor.button("Suggest a move")).to_have_count(0)


@pytest.mark.parametrize("listed", [True, False])
async def test_a_suggestion_is_selected_and_played_only_when_confirmed(site, visit, listed):
    ada, path = await against_bots(site, "beyond-nebula", coached=True, options={"starter": "south"})
    visitor, suggestion = await visit(path, ada), await ada.get(f"{path}/suggestion")
    if not listed:
        command = {"type": "exchange", "pay": "gas", "take": "metal", "amount": 3}
        assert command not in [each["command"] for each in (await ada.get(path))["prompt"]["options"]]
        option = {"label": "Exchange 3 gas", "group": "Exchange", "targets": [], "command": command}
        suggestion |= {"index": None, "option": option}
        await visitor.page.route("**/suggestion", lambda route: route.fulfill(json=suggestion), times=1)
    before = (await ada.get(path))["seq"]
    await visitor.press("Suggest a move")
    await visitor.sees(".confirm-bar.ready", suggestion["option"]["label"])
    await visitor.sees(".match-guide", f"Suggested {suggestion['option']['label']}")
    assert (await ada.get(path))["seq"] == before
    await visitor.confirm()
    await visitor.sees(".match-guide", "Next Build all three extractors")
    (entry,) = (await ada.get(f"{path}/entries?after={before}"))["items"]
    assert ("extractor" if listed else "exchange") in entry["events"][0]["type"]


async def test_any_match_shows_its_modes_goal_but_only_a_coached_one_has_a_coach(site, visit):
    ada = await site.sign_up("Ada")
    path = await ada.match("terra-proxima", 4, people=[ada], bots=["standard"] * 3, options={"teams": 2})
    visitor = await visit(path, ada, on="phone")
    lines = visitor.find(".guide-line")
    await expect(lines).to_have_text(
        [re.compile("Goal Land all your team's"), re.compile("Next Fly to a Moon")]
    )
    await expect(lines.last).to_be_in_viewport()
    await expect(visitor.find(".coach-box")).to_have_count(0)
    spectator = await visit(path)
    await expect(spectator.find(".guide-line")).to_have_count(1)
    await ada.post(f"{path}/abort")


async def test_the_form_describes_a_mode_shows_its_teams_and_links_to_the_manual(site, visit):
    ada = await site.sign_up("Ada")
    visitor = await visit("/", ada)
    await visitor.page.get_by_role("button", name=re.compile("^Play Terra Proxima")).click()
    dialog = visitor.page.get_by_role("dialog")
    await expect(dialog.get_by_role("link")).to_have_attribute("href", "/games/terra-proxima")
    await expect(dialog).to_contain_text("Everyone plays for themselves")
    await expect(dialog.locator('[data-field="teams"]')).to_have_count(0)
    await dialog.get_by_label("Mode").first.select_option(label="Allied, two teams")
    await expect(dialog).to_contain_text("Two teams of two or of three.")
    await expect(dialog.get_by_label("Number of players").locator("option")).to_have_text(["4", "6"])
    await expect(dialog.get_by_text(re.compile(r"^Player \d"))).to_have_text(
        [f"Player {seat + 1}, Team {seat % 2 + 1}" for seat in range(4)]
    )
    await dialog.get_by_label("Coached").check()
    await visitor.press("Start")
    await visitor.sees(".match-heading", "Coached")
    match = await ada.get(visitor.path)
    assert [seat["team"] for seat in match["seats"]] == [0, 1, 0, 1]
    assert [seat["bot"] for seat in match["seats"]] == [None, *["standard"] * 3]
    await ada.post(f"{visitor.path}/abort")


async def test_a_refused_setting_links_to_its_rule(site, visit):
    visitor = await visit("/", await site.sign_up("Ada"))
    await visitor.page.get_by_role("button", name=re.compile("^Play Space Base")).click()
    await visitor.page.get_by_label("Mode").first.select_option(label="Base game")
    await visitor.page.get_by_text("Variants and house rules").click()
    for number in (1, 2):
        await visitor.page.get_by_label(f"Number {number}").fill("1")
    await visitor.press("Start")
    await expect(visitor.link("SB-44")).to_have_attribute("href", re.compile("^/games/space-base.*#SB-44$"))
    visitor.forgive("status of 422")
