"""What a mouse reads on hover, a finger and a keyboard can read too."""

import pytest
from playwright.async_api import expect

from tests.web.layout.screens import in_view, measure
from tests.web.visitors import NAMES, SEATS, advance, between_people, has_targets

pytestmark = pytest.mark.asyncio(loop_scope="session")

# Presses the arrow key until it has been round, and gives the hover texts that it never showed.
_UNREAD = """() => {
  const drawn = [...document.querySelectorAll(":is(.board-frame, .player-panel) :is([title], title)")];
  const textOf = (each) => (each.getAttribute("title") ?? each.textContent).replaceAll("\\n", "");
  const shown = (each) => (each.matches("title") ? each.parentElement : each).getBoundingClientRect().width;
  const unread = new Set(drawn.filter(shown).map(textOf));
  const met = new Set();
  for (;;) {
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
    const element = document.querySelector(".being-read");
    if (met.has(element)) return [met.size, [...unread]];
    met.add(element);
    unread.delete(document.querySelector(".reader-card").textContent);
  }
}"""


@pytest.mark.parametrize("game", SEATS)
async def test_explain_reads_a_glowing_item_and_picks_nothing(site, visit, game, long):
    people, path = await between_people(site, game, NAMES[: SEATS[game]])
    visitor = await visit(path, await advance(people, path, has_targets), on="phone")
    await visitor.press("Explain")
    await visitor.sees(".reader-card", "No move is played")
    await visitor.page.touchscreen.tap(*await visitor.point_at_target())
    await expect(visitor.find(".being-read")).to_have_count(1)
    assert await in_view(visitor, ".reader-card")
    await visitor.find(".offered").first.press("Enter")
    await expect(visitor.find(".reader-card")).not_to_be_empty()
    await expect(visitor.find(".picked, .confirm-bar.ready")).to_have_count(0)

    if long:
        read, unread = await visitor.page.evaluate(_UNREAD)
        assert read > 20
        assert unread == []
    await visitor.page.keyboard.press("Escape")
    await visitor.find(".offered").first.press("Enter")
    await expect(visitor.find(".picked").first).to_be_attached()


async def test_a_tap_reads_a_tech_and_the_arrow_keys_go_on_from_it(site, visit):
    _, path = await between_people(site, "beyond-nebula")
    visitor = await visit(path, on="phone")
    tech = visitor.find(".bn-tech").first
    await expect(tech).to_be_visible()
    # In one step, since the board is drawn again when the players' names arrive.
    await visitor.page.evaluate("document.querySelector('.bn-tech').scrollIntoView({block: 'center'})")
    await visitor.page.touchscreen.tap(*await measure(visitor, "spot('.bn-tech')"))
    await visitor.sees(".reader-card", "Not researched")

    await visitor.press("Explain")
    await tech.tap()
    await visitor.sees(".reader-card", "Electric Charge")
    await visitor.page.keyboard.press("ArrowRight")
    await visitor.sees(".reader-card", "Pulse")
    await visitor.page.keyboard.press("ArrowLeft")
    await visitor.sees(".reader-card", "Electric Charge")
    await expect(visitor.find(".replay-bar.replaying")).to_have_count(0)
