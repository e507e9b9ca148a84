import pytest
from playwright.async_api import expect

from tests.support.ratings import first_moves
from tests.support.sagas import saga_of
from tests.web.visitors import between_people

pytestmark = pytest.mark.asyncio(loop_scope="session")

HOSTILE = '<img src=x onerror="alert(1)"> $& seat 1'


async def test_a_live_match_is_one_click_away_and_names_stay_text(site, visit):
    (ada, grace), path = await between_people(site, "terra-prime", (HOSTILE, "Grace"), rated=True)
    visitor = await visit("/", ada)
    await visitor.sees('[aria-label="Your matches"]', HOSTILE)
    await visitor.find(f'.live-card[href="{path}"]:has(svg.zoomable)').click()
    await visitor.sees(".player-strip", HOSTILE)
    await first_moves([ada, grace], path)
    await grace.post(f"{path}/resign")
    await visitor.sees(".log-lines", f"{HOSTILE} wins.")
    await visitor.sees(".status-box table", "(+")
    # The page asks again if the ledger has not rated the match yet.
    visitor.errors[:] = [error for error in visitor.errors if not error.endswith(f"{path}/rating")]
    await expect(visitor.find("main img")).to_have_count(0)

    await visitor.go("/")
    await visitor.page.get_by_label("Leaderboard's game").select_option("Terra Prime")
    await visitor.page.get_by_role("link", name=HOSTILE, exact=True).click()
    await visitor.sees("h1", HOSTILE)
    await expect(
        visitor.page.get_by_role("img", name="Terra Prime rating by match, from 1000")
    ).to_be_visible()
    await visitor.sees('[aria-label="History"] .match-row', f"{HOSTILE} (won)")
    await expect(visitor.find("main img")).to_have_count(0)
    await visitor.page.get_by_label("Tag").fill("no-such-tag")
    await visitor.press("Search")
    await visitor.sees('[aria-label="History"]', "No match fits.")


async def test_a_name_cannot_reorder_the_text_round_it(site, visit):
    hebrew = "נועה"
    (_, noa), path = await between_people(site, "space-base", ("Ada", hebrew))
    visitor = await visit(path, noa)
    await expect(visitor.find(f'[aria-label="\u2068{hebrew}\u2069\'s console"]')).to_have_count(1)
    stored = ["A\u2069\u202eb", "Z" + "\u0301" * 60, "👩\u200d🚀"]
    shown = await visitor.page.evaluate(
        "async (names) => names.map((await import('/static/isolated.js')).isolated)", stored
    )
    assert shown == ["A\ufffd\ufffdb", "Z" + "\u0301" * 5, "👩\u200d🚀"]


async def test_two_newcomers_meet_by_a_link_and_a_reload_keeps_the_seat(site, visit):
    host = await visit("/")
    await host.open_form("Beyond Nebula")
    await host.page.get_by_label("Player 2").select_option("Open, for a friend or anyone")
    await host.page.get_by_label("Who can watch").select_option("unlisted")
    await host.page.get_by_label("Delay for spectators").select_option("30 seconds")
    await host.page.get_by_text("Variants and house rules").click()
    await host.page.get_by_label("Round limit").fill("7")
    await host.page.get_by_label("Starter").select_option("North")
    await host.page.get_by_label("One jumpgate per turn").check()
    await host.press("Start")
    await host.give_name("Ada")
    link = await host.page.get_by_label("Send a friend this link").input_value()
    await host.press("Leave")
    await expect(host.button("Sit here")).to_have_count(2)
    await host.button("Sit here").first.click()

    friend = await visit(on="phone")
    await friend.page.goto(link)
    await friend.sees(".seat-list", "Ada")
    await friend.press("Sit here")
    await friend.give_name("Grace")
    await host.sees(".player-strip .seat-1", "Here")
    await friend.page.reload()
    await friend.sees(".own-panel h2", "GraceYou")

    match = await site.get(host.path)
    assert (match["visibility"], match["spectator_delay_seconds"]) == ("unlisted", 30)
    assert (match["options"]["round_limit"], match["options"]["one_jumpgate_per_turn"]) == (7, True)
    assert match["view"]["public"]["first"] == 1
    await friend.press("Resign", "Resign", "Verify")
    await friend.sees(".verify-report", "The entropy that this browser added on sitting down is in the log.")


async def test_an_invitation_arrives_in_the_lobby_and_can_be_declined(site, visit):
    ada, grace = await site.sign_up("Ada"), await site.sign_up("Grace")
    visitor = await visit("/", grace)
    path = await ada.match("beyond-nebula", people=[ada], invite=[grace.player])
    await visitor.page.get_by_role("link", name="Invited by Ada").click()
    await visitor.press("Decline")
    await ada.until(path, lambda match: not match["invited"])
    await visitor.go("/")
    await visitor.sees(f'[aria-label="Open seats"] [href="{path}"]', "1 free seat")


async def test_the_host_chooses_the_bot_for_a_free_seat(site, visit):
    ada = await site.sign_up("Ada")
    path = await ada.match("space-base", 3, people=[ada])
    visitor = await visit(path, ada)
    kind = visitor.page.get_by_label("Kind of bot").last
    await expect(kind).to_have_value("standard")
    await kind.select_option("Expert bot")
    await visitor.press("Add a bot")
    match = await site.until(path, lambda match: match["seats"][2]["bot"])
    assert [seat["bot"] for seat in match["seats"]] == [None, None, "expert"]


async def test_a_saga_is_started_and_continued(site, visit):
    visitor = await visit("/", await site.sign_up("Ada"))
    await visitor.open_form("Space Base")
    await visitor.page.get_by_label("Number of players").select_option("2")
    await visitor.page.get_by_label("Play the saga").check()
    await visitor.press("Start", "Play chapter 1", "Resign", "Resign")
    await visitor.page.get_by_role("link", name="Continue the saga").click()
    await expect(visitor.button("Play chapter 2")).to_be_visible()
    assert "\n\nThis story is a stand-in" in await visitor.find(".saga-text").first.inner_text()
    await visitor.go("/")
    await visitor.sees('[aria-label="Your matches"]', "Chapter 2 of")


async def test_a_saga_is_found_and_left_in_another_browser_and_the_partner_plays_on(site, visit):
    ada, bo = await site.sign_up("Ada"), await site.sign_up("Bo")
    saga = await saga_of(ada, ada, bo, game="space-base")
    leaver = await visit("/", bo)
    await leaver.page.get_by_role("link", name="Space Base saga").click()
    await leaver.press("Leave the saga", "Leave the saga")
    await expect(leaver.button("Play chapter 1")).to_be_hidden()
    partner = await visit(saga, ada)
    await partner.press("Play chapter 1")
    await expect(partner.button("Resign")).to_be_visible()


async def test_a_missing_match_says_so(visit):
    visitor = await visit("/matches/absent")
    await visitor.sees("h1", "This match is private, or does not exist.")
    assert "404" in visitor.errors.pop()


async def test_an_unknown_token_is_dropped_and_a_good_one_signs_in(site, visit):
    ada, stranger = await site.sign_up("Ada"), await site.sign_up()
    stranger.token = "unknown"
    visitor = await visit("/", stranger)
    await visitor.press("Sign in")
    assert "401" in visitor.errors.pop()
    await visitor.type_code(ada.token)
    await visitor.press("Sign in", "Ada")
    await visitor.page.get_by_label("Your name").fill("Countess")
    async with visitor.page.expect_event("load"):
        await visitor.press("Rename")
    await visitor.sees("#account", "Countess")
