"""Each game, from the first move to the replay."""

import re

import pytest
from playwright.async_api import expect

from tests.web.visitors import SEATS, advance, against_bots, between_people

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.parametrize("game", SEATS)]


async def test_a_spectator_follows_a_match_live_and_then_replays_it(site, visit, game):
    people, path = await between_people(site, game, ["Ada", "Grace", "Edsger"][: SEATS[game]])
    start = (await site.get(path))["seq"]
    visitor = await visit(path)
    await visitor.sees(".match-heading", "1 watching")
    board = visitor.find(".board-frame")
    opening = await board.text_content()

    turns = iter(range(13))
    await advance(people, path, lambda prompt: next(turns) == 12)
    await visitor.sees_move((await site.get(path))["seq"])
    assert await board.text_content() != opening
    assert not re.search(r"[Ss]eat \d|[{}_]", await visitor.find(".log-lines").text_content())
    await expect(visitor.find(".offered")).to_have_count(0)

    for person in people[1:]:
        await person.post(f"{path}/resign")
    await visitor.sees(".verdict", "Ada wins")
    await expect(visitor.find(".race-chart polyline")).to_have_count(len(people))
    await visitor.page.get_by_role("slider").fill(str(start))
    await visitor.sees_move(start)
    assert await board.text_content() == opening


async def test_a_player_moves_by_clicking_the_table(site, visit, game):
    player, path = await against_bots(site, game)
    visitor = await visit(path, player)
    moves = []
    while sum(moves) < 2:
        assert len(moves) < 60, "nothing on the table could be clicked"
        moves.append(await visitor.move())
    actors = [entry["actor"] for entry in await player.entries(path)]
    assert sum(actor["kind"] == "player" and actor.get("seat") == 0 for actor in actors) == len(moves)
