import pytest
from playwright.async_api import expect

from tests.support.moderation import act, appointed
from tests.support.tournaments import match_of, started, tables_of, tournament
from tests.web.axe import serious_findings

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_an_organiser_runs_a_tournament_from_the_pages(site, visit):
    ada, bo, cy = [await site.sign_up(name) for name in ("Ada", "<b>Bo</b>", "Cy")]
    page = await visit("/tournaments", ada, on="phone")
    await page.press("Organise a tournament")
    await page.find("dialog input").first.fill(" <i>Cup</i> ")
    await page.find("dialog select").first.select_option(label="Tally")
    await page.page.get_by_label("Players at a table").select_option("3")
    await page.press("Create", "Enter")
    await page.sees("h1", "<i>Cup</i>")
    path = page.path
    for each in (bo, cy):
        await each.post(f"{path}/entrants")
    await page.sees(".tournament-entrants", "Cy")
    await page.press("Start", "Start")
    await page.sees(".tournament-standings", "<b>Bo</b>")

    (table,) = await tables_of(site, path)
    await cy.delete(f"{match_of(table)}/invitations/{cy.player}")
    await page.sees(".tournament-table", "Cy no-show")
    await page.press("Annul table 1")
    await page.page.get_by_label("Reason").fill("Outside help")
    await page.press("Annul")
    await page.sees(".tournament-record", "Ada annulled table 1 of round 1. Outside help")
    await page.sees(".tournament-page", "Round 2 of 3")
    assert await serious_findings(page.page) == []
    assert await page.page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    await page.press("Take your seat")
    await page.sees(".seat-list", "Ada")
    (table,) = await tables_of(site, path, 2)
    assert page.path == match_of(table)
    await expect(page.find(f'a[href="{path}"]')).to_have_count(1)


@pytest.mark.long
async def test_the_organisers_other_controls_and_a_substitutes_answer(site, visit):
    ada, bo, cy = [await site.sign_up(name) for name in ("Ada", "Bo", "Cy")]
    path = await started(ada, people=[ada, bo], bots=2, name="Rude")
    page = await visit(path, ada)
    await page.press("Post to a chat", "Add a webhook")
    await page.page.get_by_label("Webhook URL").fill("https://chat.example/hook")
    await page.page.get_by_label("Format").select_option("slack")
    await page.press("Add")
    await page.sees(".notice-channels", "Round started, Table result, Tournament finished")
    await page.press("Delete", "Delete")
    await expect(page.find("dialog")).to_have_count(1)
    await page.press("Close", "Pause", "Pause", "Set deadlines")
    await page.page.get_by_label("Time to sit down").select_option(label="10 minutes")
    await page.press("Set deadlines", "Substitute")
    await page.page.get_by_label("Entrant to replace").select_option("2")
    await page.page.get_by_label("link to").fill(f"http://example.org/?player={cy.player}")
    await page.press("Substitute")
    await page.sees(".tournament-record", "Ada asked Cy to substitute for Bo.")
    phone = await visit("/", cy, on="phone")
    await phone.find(f'[aria-label="Your matches"] a[href="{path}"]').click()
    await phone.press("Accept")
    await page.sees(".tournament-standings", "Cy")
    await page.press("Withdraw an entrant")
    await page.find("dialog select").select_option("3")
    await page.press("Withdraw")
    await page.sees(".tournament-record", "Ada withdrew Random bot 3.")
    await visit(path, await appointed(site, await site.sign_up("Mo")), on="phone")
    await phone.press("Rename")
    await phone.page.get_by_label("New name").fill("Polite")
    await phone.page.get_by_label("Reason").fill("Rule 3.")
    await phone.press("Rename")
    await page.sees("h1", "Polite")
    await page.press("Remove the name", "Remove the name")
    await page.sees("h1", "Tally tournament")
    await page.press("Resume", "Resume", "Cancel the tournament", "Cancel the tournament")
    await phone.sees(".tournament-page", "Cancelled")
    assert (await site.get(path))["seating_seconds"] == 600


@pytest.mark.long
async def test_an_open_page_drops_a_name_that_a_moderator_has_changed(site, visit):
    ada, bo = [await site.sign_up(name) for name in ("Ada", "Rude")]
    path = await started(ada, people=[ada, bo])
    page = await visit(path, ada)
    # The window is shared, so only this tab's intervals are shortened.
    tab = await page.page.context.new_page()
    await tab.add_init_script("{ const every = setInterval; setInterval = (call) => every(call, 200) }")
    await tab.goto(page.page.url)
    await expect(tab.locator(".tournament-table")).to_contain_text("Rude")
    await act(await appointed(site, await site.sign_up("Mo")), bo, "rename", name="Polite")
    await expect(tab.locator(".tournament-page")).not_to_contain_text("Rude")
    await tab.close()


async def test_a_link_to_a_tournament_has_a_preview(site):
    path = await tournament(await site.sign_up(), "knockout", bots=2, name='The "<Big>" cup')
    text = (await site.call("GET", path)).text
    assert "The &quot;&lt;Big&gt;&quot; cup" in text
    assert "Knockout, Tally, 2 entrants. Open for entries." in text
    assert "A tournament" in (await site.call("GET", "/tournaments/none")).text
