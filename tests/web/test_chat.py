"""Chat, reports and moderation, from the pages."""

import pytest
from playwright.async_api import expect

from tests.support.moderation import appointed, say
from tests.web.visitors import between_people

pytestmark = pytest.mark.asyncio(loop_scope="session")

INSULT = "<img src=x> you\nfool"


async def give_reason(visitor, label, reason="Rule 3."):
    await visitor.press(label)
    await visitor.find("dialog textarea").fill(reason)
    await visitor.find("dialog .ui-primary").click()
    await expect(visitor.find("dialog textarea")).to_have_count(0)


async def test_a_player_on_a_phone_talks_reports_and_blocks_beside_the_prompt(site, visit):
    (ada, grace), path = await between_people(site, "beyond-nebula")
    await say(grace, path, "Hello")
    phone = await visit(path, ada, on="phone")
    await expect(phone.button("Chat, 1 unread")).to_be_visible()
    dock = await phone.find(".match-dock").bounding_box()
    await say(grace, path, INSULT)
    await phone.press("Chat, 2 unread")
    chat = await phone.find(".chat-box").bounding_box()
    assert await phone.find(".match-dock").bounding_box() == dock
    assert chat["y"] + chat["height"] <= dock["y"]
    await phone.page.get_by_label("Your message").fill("Be nice 🙂")
    await phone.page.keyboard.press("Enter")
    await expect(phone.find(".chat-message .user-text")).to_have_text(["Hello", INSULT, "Be nice 🙂"])
    await phone.press("Report or block Grace")
    await give_reason(phone, "Report")
    await phone.press("Close", "Block", "Block")
    await expect(phone.find(".chat-message .user-text")).to_have_text(["Be nice 🙂"])
    assert [each["player"] for each in (await ada.get("/me/blocks"))["items"]] == [grace.player]


async def test_a_moderator_deals_with_a_report(site, visit):
    rude, ada = await site.sign_up("Rude name"), await site.sign_up("Ada")
    await ada.post("/reports", {"kind": "name", "subject": rude.player, "reason": "An insult."})
    mod = await visit("/moderation", await appointed(site, await site.sign_up("Mo")))
    await expect(mod.find('[aria-label="Reports"] blockquote').last).to_have_text("Rude name")
    await give_reason(mod, "Rename")
    await mod.sees('[aria-label="What moderators did"] li', "Mo renamed")
    await give_reason(mod, "Close the report")
    await expect(mod.find('[aria-label="Reports"]')).not_to_contain_text("An insult.")
    assert (await rude.get("/me"))["name"].startswith("Player ")


@pytest.mark.long
async def test_a_ban_is_explained_and_a_block_is_lifted(site, visit):
    (ada, grace), path = await between_people(site, "beyond-nebula")
    mod = await visit(path, await appointed(site, await site.sign_up("Mo")))
    await give_reason(mod, "Abort as moderator")
    await mod.sees(".verdict", "aborted")
    await mod.go(f"/?player={grace.player}")
    await give_reason(mod, "Ban")
    await mod.sees("main", "Banned by a moderator.")
    await grace.refusal("/me/blocks", {"player": ada.player})
    await (await visit("/account", grace)).sees(".restrictions", "Reason: Rule 3.")
    await ada.post("/me/blocks", {"player": grace.player})
    visitor = await visit("/account", ada)
    await visitor.press("Unblock")
    await visitor.sees('[aria-label="Blocked players"]', "You block nobody.")
