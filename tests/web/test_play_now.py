import json

import pytest
from playwright.async_api import expect

from tests.support.seeks import seek
from tests.web.axe import serious_findings

pytestmark = pytest.mark.asyncio(loop_scope="session")

USUAL = {"game": "beyond-nebula", "clock": {"bank_seconds": 900, "increment_seconds": 20}}


async def test_a_newcomer_waits_cancels_and_lands_at_a_table_after_a_reload(site, visit):
    picky, bo = await site.sign_up("Picky"), await site.sign_up("Bo")
    left = await seek(picky, **USUAL, min_rating=2000)
    visitor = await visit("/", on="phone")
    await visitor.press("Play now")
    await expect(visitor.page.get_by_label("Opponents")).to_have_value("15")
    await visitor.page.get_by_label("Opponents").select_option("People only")
    await visitor.press("Find a table")
    await visitor.give_name("Ada")
    await visitor.sees(".seek-card", "1 other waiting")
    await visitor.press("Cancel")
    await expect(visitor.find(".seek-card")).to_have_count(0)
    await visitor.press("Play now", "Find a table")
    await visitor.sees(".seek-card", "The search ends in")
    await visitor.page.reload()
    await visitor.sees(".seek-card", "Waiting for a table: Beyond Nebula")
    found = await bo.until(await seek(bo, **USUAL), lambda seek: seek["match"])
    await visitor.page.wait_for_url(f"**/matches/{found['match']}")
    await expect(visitor.find(".match-page")).to_be_visible()
    await bo.post(f"/matches/{found['match']}/abort")
    await picky.delete(left)


@pytest.mark.long
async def test_a_namesake_is_invited_by_name(site, visit):
    ada, _, wanted = [await site.sign_up(name) for name in ("Ada", "Zoë <b>Q", "Zoë <b>Q")]
    path = await ada.match(people=[ada])
    visitor = await visit(path, ada)
    await visitor.press("Invite a player")
    await visitor.page.get_by_label("Name to look for").fill("zoe<B>")
    await expect(visitor.find(".found-player bdi")).to_have_text(["Zoë <b>Q"] * 2)
    await visitor.press("Invite")
    await visitor.sees("dialog .ui-failure", "pick a player")
    await visitor.find(".found-player").filter(has_text=f"#{wanted.player[-4:]}").click()
    await visitor.press("Invite")
    await ada.until(path, lambda match: match["invited"] == [wanted.player])


@pytest.mark.long
async def test_the_home_page_finds_players_and_downloads_a_private_matchs_events(site, visit):
    ada = await site.sign_up("Analyst Ada")
    await ada.finished(await ada.match(bots=["random"] * 2, visibility="private", tag="analysed"))
    waiting = await seek(ada, 4)
    visitor = await visit("/?tag=analysed", ada)
    files = []
    for name in ("Download results (CSV)", "Download events (JSON Lines)"):
        async with visitor.page.expect_download() as download:
            await visitor.press(name)
        files.append((await (await download.value).path()).read_text("utf-8-sig").splitlines())
    assert len(files[0]) == 3
    assert {json.loads(line)["tag"] for line in files[1]} == {"analysed"}
    await visitor.page.get_by_label("Name to look for").fill("analyst")
    await visitor.sees(".found-player", "you")
    assert await serious_findings(visitor.page) == []
    await visitor.find(".found-player").click()
    await visitor.sees("h1", "Analyst Ada")
    await ada.delete(waiting)
