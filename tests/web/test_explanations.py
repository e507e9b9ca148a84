"""What the pages make of manuals, explained options and standing orders."""

import pytest
from playwright.async_api import expect

from tests.web.tutor import MARKUP, Tutor
from tests.web.visitors import advance, between_people, play_defaults

pytestmark = pytest.mark.asyncio(loop_scope="session")

# A prompt box on a table of plain targets. The command that it sends becomes the page's title.
_BOX = """async ([prompt, game]) => {
  const { html } = await import("/static/dom.js");
  const { PromptBox } = await import("/static/match/prompt.js");
  const table = html("div", {}, [..."abc"].map((name) => html("p", { "data-target": name }, name)));
  const send = async ({ type }) => { document.title = type };
  const box = new PromptBox(table, game, { nameOf: (_, target) => target }, send);
  table.append(box.element);
  document.body.replaceChildren(table);
  box.show({ names: [], match: {} }, prompt);
}"""


def item(visitor, label):
    return visitor.find(f'.choice-item:has(> :first-child:text-is("{label}"))')


async def with_box(visit, prompt, game):
    visitor = await visit("/games/tutor")
    await visitor.page.evaluate(_BOX, [prompt, game])
    return visitor


async def test_a_prompt_explains_its_moves_as_text(site, visit):
    people, path = await between_people(site, "tutor")
    visitor = await visit(path, people[0])
    terms = f"Cost: Fuel cells ×2, {MARKUP} ×1. Gain: Dice ×1."  # noqa: RUF001
    detail = f"Grace will not see it. {MARKUP}"
    await expect(visitor.button("Roll")).to_have_accessible_description(f"{terms} No undo. {detail}")
    await expect(item(visitor, "Pass")).to_have_text("Pass")
    await expect(visitor.find(".choice-missing p")).to_have_text("Borrow from Grace")
    await expect(visitor.find(".choice-missing .choice-note")).to_have_text(f"Grace has no dice. {MARKUP}")

    await visitor.press("Rule TL-2", "Rule TL-3")
    await expect(item(visitor, "Roll").locator(".rule-text")).to_have_text("TL-2 A roll costs 2 fuel cells.")
    await visitor.sees(".choice-missing .rule-text", "You may borrow a spare die.")
    await visitor.press("Rule TL-2", "Cheat", "Confirm")
    await expect(item(visitor, "Roll").locator(".rule-text")).to_have_count(0)
    await visitor.sees(
        ".ui-failure:not(:empty)", f"No cheating. (Rule TL-1)TL-1 Dice are rolled in the open. {MARKUP}"
    )
    await expect(visitor.find("main img, #heading img")).to_have_count(0)

    # In round 2 every move is final, so a mark would say nothing.
    await play_defaults(people, path, 2)
    await expect(visitor.button("Roll")).to_have_accessible_description(f"{terms} {detail}")
    await people[0].post(f"{path}/resign")
    visitor.forgive("/games/tutor/")


async def test_an_old_match_shows_its_own_rules_and_asks_again_after_a_failure(site, visit, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Tutor, "rules_version", 1)
        people, path = await between_people(site, "tutor")
    visitor = await visit(path, people[0])
    await visitor.page.route("**/rules?*", lambda route: route.fulfill(status=500), times=1)
    await visitor.press("Rule TL-2")
    await visitor.sees(".rule-text", "500")
    await visitor.press("Rule TL-2", "Rule TL-2", "Cheat", "Confirm")
    await visitor.sees(".choice-item .rule-text", "A roll is free.")
    await visitor.sees(".ui-failure:not(:empty)", "Dice are rolled in a cup.")
    await expect(visitor.link("How to play")).to_have_attribute("href", "/games/tutor?rules_version=1")

    await visitor.go(await visitor.link("TL-2").get_attribute("href"))
    await visitor.sees(":target", "A roll is free.")
    await visitor.link("version 2").click()
    await visitor.sees("#TL-2", "A roll costs 2 fuel cells.")
    await people[0].post(f"{path}/resign")
    visitor.forgive("/games/tutor/", "status of 500")


async def test_the_lobby_links_to_each_manual_and_a_plug_ins_markup_stays_text(site, visit):
    visitor = await visit("/", on="phone")
    titles = [game["title"] for game in (await site.get("/games"))["items"] if game["manual"]]
    await expect(visitor.find(".game-starter a")).to_have_count(len(titles))
    await expect(visitor.find('.game-starter:has-text("Play Tally") > *')).to_have_count(1)
    await visitor.link(f"How to play Tutor {MARKUP}").click()
    await expect(visitor.page).to_have_title(f"How to play Tutor {MARKUP} · Starturn")
    await expect(visitor.find("h2, h3")).to_have_text(["The goal", "Numbered rules", f"A turn {MARKUP}"])
    await expect(visitor.find("strong, td")).to_have_text(["highest", "Any", "1"])
    await visitor.sees('[aria-label="Guide"]', f"for $5. {MARKUP} <script>")
    await visitor.sees("#TL-1", f"in the open. {MARKUP}")
    await expect(visitor.find('main :is(img, script, [href^="javascript"])')).to_have_count(0)


async def test_each_manual_has_every_rule_and_fits_a_phone(site, visit):
    visitor = await visit(on="phone")
    for game in (game["id"] for game in (await site.get("/games"))["items"] if game["manual"]):
        await visitor.go(f"/games/{game}")
        rules = (await site.get(f"/games/{game}/rules"))["items"]
        assert await visitor.find("dd").all_text_contents() == [rule["text"] for rule in rules]
        assert await visitor.page.evaluate("document.documentElement.scrollWidth") == 360


async def test_a_conditional_order_is_offered_and_its_prompt_has_no_buttons(site, visit):
    people, path = await between_people(site, "tutor")
    visitor = await visit(path, people[0])
    await visitor.press("Standing orders")
    await visitor.page.get_by_label("Pass after round 1").check()
    await visitor.press("Save")
    await visitor.sees(".seat-menu", "Standing orders (1)")
    await play_defaults(people, path, 1)
    seq = (await people[1].post(f"{path}/commands", {"command": {"type": "pass"}}))["seq"]
    await visitor.sees_move(seq + 1)
    await expect(visitor.find(".prompt-box")).to_be_hidden()
    await people[0].post(f"{path}/resign")
    visitor.forgive("/games/tutor/")

    # The server answers at once, so the prompt is taken from the log.
    prompt = (await people[0].get(f"{path}?at={seq}"))["prompt"]
    (game,) = (game for game in (await site.get("/games"))["items"] if game["id"] == "tutor")
    await visitor.page.evaluate(_BOX, [prompt, game])
    await visitor.sees(".prompt-box", "Your standing order is answering this: Pass after round 1.")
    await expect(visitor.page.get_by_role("button")).to_have_count(0)


def prompt_of(**targets):
    """Each option is named for its targets. Only `ordered` depends on their order."""
    options = [
        {"label": name, "group": "Turn", "targets": list(each), "command": {"type": name}}
        | {"any_order": name != "ordered", "cost": {"cubes": len(each)}}
        for name, each in targets.items()
    ]
    return {"id": 1, "text": "Pick.", "options": options, "forms": []}


async def click(visitor, targets):
    for target in targets:
        await visitor.find(f'[data-target="{target}"]').click()


async def test_pointing_at_a_target_shows_its_only_move(visit):
    visitor = await with_box(visit, prompt_of(ordered="cb"), {})
    await click(visitor, "c")
    await visitor.find('[data-target="b"]').hover()
    await visitor.sees(".target-hint", "b: orderedCost: Cubes")


async def test_deselecting_a_target_keeps_the_others_if_order_does_not_matter(visit):
    visitor = await with_box(visit, prompt_of(free="abc", other="ab"), {})
    await click(visitor, "cac")
    await expect(visitor.find(".picked")).to_have_text(["a"])
    await expect(visitor.find(".offered")).to_have_text(["b", "c"])


async def test_opening_a_rule_on_a_phone_scrolls_the_prompt_and_not_the_table(site, visit):
    people, path = await between_people(site, "space-base")
    visitor = await visit(path, await advance(people, path, lambda prompt: prompt.get("missing")), on="phone")
    toggle = visitor.find(".rule-toggle:visible").last
    await toggle.wait_for()
    before = await visitor.page.evaluate("scrollY")
    await toggle.dispatch_event("click")
    await visitor.sees(".rule-text a", "SB-")
    await expect(visitor.find(".rule-text")).to_be_in_viewport(ratio=0.9)
    assert await visitor.page.evaluate("scrollY") == before
