"""The pages follow the account: across tabs, across browsers, and without storage."""

import pytest
from playwright.async_api import expect

from tests.web.visitors import Visitor, between_people

pytestmark = pytest.mark.asyncio(loop_scope="session")

NO_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, { get() { throw new DOMException("Denied", "SecurityError"); } })"""


async def private_match(site):
    ada, bo = await site.sign_up("Ada"), await site.sign_up("Bo")
    return bo, await ada.match(people=[ada], invite=[bo.player], visibility="private")


async def test_signing_out_in_another_tab_hides_private_matches(site, visit):
    bo, path = await private_match(site)
    visitor = await visit("/?status=", bo)
    await expect(visitor.find(f'[href="{path}"]')).to_have_count(2)
    async with await visitor.page.context.new_page() as page:
        other = Visitor(page, site)
        await other.go("/sagas/absent")
        async with visitor.page.expect_event("load"):
            await other.press("Bo", "Sign out", "Sign out anyway")
    await visitor.sees("#account", "Sign in")
    await expect(visitor.find('[aria-label="History"] :is(.match-row, .ui-muted)').first).to_be_visible()
    await expect(visitor.find(f'[href="{path}"]')).to_have_count(0)
    visitor.forgive("401")


@pytest.mark.usefixtures("only_long")
async def test_a_revoked_token_hides_private_matches_too(site, visit):
    bo, path = await private_match(site)
    phone = await bo.with_token("read", "play")
    visitor = await visit("/?status=", phone)
    await expect(visitor.find(f'[href="{path}"]')).to_have_count(2)
    await bo.delete(f"/me/tokens/{phone.token_id}")
    await visitor.sees("#account", "Sign in")
    await expect(visitor.find(f'[href="{path}"]')).to_have_count(0)
    visitor.forgive("401")


@pytest.mark.usefixtures("only_long")
async def test_a_private_link_leads_through_signing_in_to_the_invitation(site, visit):
    bo, path = await private_match(site)
    visitor = await visit(path)
    await visitor.sees("main", "If you were invited, sign in")
    await visitor.press("Sign in")
    await visitor.type_code(bo.token)
    await visitor.press("Sign in", "Decline")
    await visitor.sees("main h1", "You are no longer invited to this private match.")
    await visitor.page.reload()
    await visitor.sees("main", "You are signed in as Bo, who has no invitation to it.")
    visitor.forgive("404")


async def test_only_someone_who_says_that_they_are_new_is_asked_for_a_name(site, visit):
    ada = await site.sign_up("Ada")
    path = await ada.match()
    visitor = await visit(path)
    name = visitor.page.get_by_label("Your name")
    await visitor.press("Sign in")
    await visitor.sees("dialog", "with a passkey or a code")
    await expect(name).to_have_count(0)
    await visitor.press("Close", "Sit here")
    await visitor.sees("dialog", "Have you played here before?")
    await expect(name).to_have_count(0)
    await visitor.press("I have played before")
    await visitor.type_code(ada.token)
    await visitor.press("Sign in")
    await site.until(path, lambda match: match["seats"][1]["player"] == ada.player)


@pytest.mark.usefixtures("only_long")
async def test_with_storage_blocked_the_tab_keeps_its_seat_until_it_signs_out(site, visit):
    _, other = await between_people(site, "tally")
    async with await (await visit()).page.context.new_page() as page:
        await page.add_init_script(NO_STORAGE)
        visitor = Visitor(page, site)
        await visitor.go(f"/?player={(await site.get(other))['creator']}")
        await visitor.open_form("Tally")
        await visitor.press("Start")
        await visitor.give_name("Cy")
        await expect(visitor.button("Leave")).to_be_visible()
        await visitor.sees(".storage-warning", "lasts only in this tab")
        path = visitor.path
        await visitor.link("Starturn").click()
        await expect(visitor.find(f'[aria-label="Your matches"] [href="{path}"]')).to_be_visible()
        await page.evaluate("history.back()")
        await expect(visitor.button("Leave")).to_be_visible()
        async with page.expect_event("load"):
            await visitor.press("Cy", "Sign out", "Sign out anyway")
        await visitor.sees("main", "Live now")
        await page.evaluate("history.back()")
        await visitor.sees(".seat-list", "Cy")
        await visitor.sees("#account", "Sign in")
        visitor.forgive("401")
        assert visitor.errors == []
