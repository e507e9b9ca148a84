"""Each game, from the first move to the replay, in each browser."""

import re

import pytest
from playwright.async_api import expect

from tests.web.browsers import BROWSERS
from tests.web.visitors import NAMES, SEATS, advance, between_people, has_targets, play_defaults

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.parametrize("game", SEATS)]


@pytest.mark.parametrize("browser", ["chromium", pytest.param("firefox", marks=pytest.mark.long)])
async def test_a_spectator_follows_a_match_live_and_then_replays_it(site, visit, game):
    people, path = await between_people(site, game, NAMES[: SEATS[game]])
    start = (await site.get(path))["seq"]
    visitor = await visit(path)
    await visitor.sees(".match-heading", "1 watching")
    board = visitor.find(".board-frame")
    opening = await board.text_content()

    await play_defaults(people, path, 12)
    await visitor.sees_move((await site.get(path))["seq"])
    assert await board.text_content() != opening
    assert not re.search(r"[Ss]eat \d|[{}_]", await visitor.find(".log-lines").text_content())
    await expect(visitor.find(".offered")).to_have_count(0)

    for person in people[1:]:
        await person.post(f"{path}/resign")
    await visitor.sees(".verdict", "Ada wins")
    await expect(visitor.find(".review polyline")).to_have_count(len(people))
    await visitor.find(".match-charts [aria-pressed=false]").click()
    await expect(visitor.find(".race-chart polyline")).to_have_count(len(people))
    await visitor.page.get_by_role("slider").fill(str(start))
    await visitor.sees_move(start)
    assert await board.text_content() == opening


@pytest.mark.parametrize("browser", BROWSERS)
async def test_a_player_moves_by_clicking_the_table_and_verifies_the_match(site, visit, game):
    people, path = await between_people(site, game, NAMES[: SEATS[game]])
    visitor = await visit(path, people[0])
    moves = []
    while sum(moves) < 3:
        assert len(moves) < 30, "nothing on the table could be clicked"
        while await advance(people, path, has_targets) is not people[0]:
            await play_defaults(people, path, 1)
        seq = (await site.get(path))["seq"]
        await visitor.sees_move(seq)
        moves.append(await visitor.move())
        [entry] = (await site.get(f"{path}/entries?after={seq}"))["items"]
        assert entry["actor"]["player"] == people[0].player

    for person in people[1:]:
        await person.post(f"{path}/resign")
    await visitor.sees(".verdict", "Ada wins")
    await visitor.press("Verify")
    await visitor.sees(".verify-report", "intact")
