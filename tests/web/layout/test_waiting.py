"""A player who waits, or comes back."""

import pytest
from playwright.async_api import expect

from tests.web.layout.screens import in_view
from tests.web.visitors import advance, between_people, play_defaults

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def hand_to(player, people, path):
    while await advance(people, path, lambda prompt: True) is not player:
        await play_defaults(people, path, 1)


async def explore(player, path):
    """Explores a tile, and gives its name."""
    commands = (option["command"] for option in (await player.get(path))["prompt"]["options"])
    command = next(command for command in commands if command["type"] == "explore")
    ack = await player.post(f"{path}/commands", {"command": command})
    [entry] = (await player.get(f"{path}/entries?after={ack['seq'] - 1}"))["items"]
    return next(event["slot"] for event in entry["events"] if event["type"] == "tile_revealed")


async def test_a_button_goes_round_the_matches_that_wait_for_you(site, visit):
    people, first = await between_people(site, "terra-prime")
    ada, grace = people
    others = [await ada.match("terra-prime", 2, people=people) for _ in range(2)]
    await hand_to(ada, people, first)
    for path in others:
        await hand_to(grace, people, path)
    visitor = await visit(first, ada, on="phone")
    await expect(visitor.find(".prompt-box")).to_be_visible()
    await expect(visitor.find(".next-match")).to_be_hidden()

    for path in others:
        await hand_to(ada, people, path)
    visited = []
    for _ in range(3):
        await visitor.sees(".next-match", "(2)")
        assert await in_view(visitor, ".next-match")
        async with visitor.page.expect_navigation():
            await visitor.find(".next-match").tap()
        visited.append(visitor.path)
    assert sorted(visited) == sorted([first, *others])


async def test_you_see_what_changed_since_your_last_move_and_where(site, visit):
    people, path = await between_people(site, "terra-prime")
    ada, grace = people
    await hand_to(ada, people, path)
    own = await explore(ada, path)
    await hand_to(grace, people, path)
    visitor = await visit(path, ada, on="phone")
    await visitor.sees(".status-box", "Waiting for")
    await expect(visitor.find(".match-recap")).to_be_empty()

    theirs = await explore(grace, path)
    await visitor.sees(".recap-list", f"Grace explores {theirs}")
    await hand_to(ada, people, path)
    await visitor.page.reload()
    await visitor.sees(".recap-line", f"Grace explores {theirs}")
    assert await in_view(visitor, ".recap-line")
    await expect(visitor.find(f'.changed[data-target="{theirs}"]')).to_have_count(1)
    await expect(visitor.find(f'.changed[data-target="{own}"]')).to_have_count(0)

    await play_defaults(people, path, 1)
    await visitor.sees_move((await site.get(path))["seq"])
    await visitor.find(".recap-line").tap()
    await visitor.sees("dialog", f"Grace explores {theirs}")
    await expect(visitor.find("dialog")).not_to_contain_text("Ada explores")


async def test_what_happened_to_you_is_told_first_however_busy_the_turn_was(visit):
    visitor = await visit("/")
    told = await visitor.page.evaluate("""async () => {
      const { Journal } = await import("/static/match/journal.js");
      const { Recap } = await import("/static/match/recap.js");
      const { highlights } = await import("/static/games/terra-proxima/highlights.js");
      const built = { type: "piece_built", seat: 1, text: "Seat 1 builds." };
      const events = [built, built, built, { type: "cards_produced", seat: 0, text: "Seat 0 produces." }];
      const journal = new Journal("m");
      journal.add({ seq: 9, actor: { kind: "player", seat: 1 }, events });
      const match = { seat: 0, seq: 9, status: "running", prompt: {}, resigned: [] };
      const element = document.createElement("div");
      new Recap(element, element, highlights).show({ match, names: ["Ada", "Grace"] }, journal, true);
      return element.textContent;
    }""")
    assert told.startswith("Meanwhile: Ada produces. Grace builds.")
