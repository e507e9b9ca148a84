"""The pages sign with nothing for the user to do, and say when a key is not what it should be."""

import pytest
from playwright.async_api import expect

from tests.support.signers import Signer
from tests.web.axe import serious_findings
from tests.web.browsers import WITH_FIREFOX_IF_LONG
from tests.web.visitors import Visitor

pytestmark = pytest.mark.asyncio(loop_scope="session")

KEYS = """async () => {
  const { signingKeyOf } = await import("/static/signing-key.js");
  const pairs = await Promise.all(["new", "new", "other"].map(signingKeyOf));
  const raw = async ({ publicKey }) => (await crypto.subtle.exportKey("jwk", publicKey)).x;
  return [pairs[1].privateKey.extractable, ...(await Promise.all(pairs.map(raw)))];
}"""
OBSTACLES = {
    "store a key": "indexedDB.open = () => { throw new DOMException('', 'SecurityError') }",
    "neither HTTPS nor localhost": """
        Object.defineProperty(window, 'isSecureContext', { value: false });
        Object.defineProperty(crypto, 'subtle', { value: undefined })""",
    "has no Ed25519": """
        crypto.subtle.generateKey = () => Promise.reject(new DOMException('', 'NotSupportedError'))""",
}


async def open_table(site, **settings):
    """Bo sits in seat 0 with a key, and seat 1 is for Ada."""
    ada, bo = await site.sign_up("Ada"), Signer(await site.sign_up("Bo"))
    path = await bo.api.match(**settings)
    await bo.sit(path)
    return ada, bo, path


@WITH_FIREFOX_IF_LONG
async def test_a_player_has_one_key_that_no_script_can_read(visit):
    is_extractable, first, at_the_same_time, anothers = await (await visit()).page.evaluate(KEYS)
    assert (is_extractable, first) == (False, at_the_same_time)
    assert first != anothers


@WITH_FIREFOX_IF_LONG
async def test_every_command_is_signed_with_a_key_that_outlasts_a_reload(site, visit):
    ada, bo, path = await open_table(site, require_signatures=True)
    visitor = await visit(path, ada)
    await visitor.press("Sit here")
    await visitor.move()
    await bo.play(path)
    await visitor.go(path)
    await visitor.move()
    await expect(visitor.find(".proof-notice")).to_be_empty()
    await visitor.press("Proofs")
    await visitor.sees(".proofs", "Bo Signed.Ada Signed.Your seat's key is this browser's.")
    await visitor.press("Close", "Resign", "Resign", "Verify")
    await visitor.sees(".verify-report", "The log is intact.")
    await visitor.sees(".verify-report", "4 signed commands")
    await visitor.sees(".verify-report", "The key with which this browser played is in the log.")
    key = (await site.get(path))["seat_keys"][1]
    assert (key["since"], key["lapse"]) == (3, None)
    # Firefox reports Tally's missing board in its own way.
    visitor.forgive("/games/tally/")


async def test_a_second_device_plays_and_everyone_is_told(site, visit):
    ada, bo, path = await open_table(site)
    await Signer(ada).sit(path)
    visitor = await visit(path, ada, on="phone")
    await visitor.sees(".proof-notice", "Your seat's key is not this browser's.")
    await visitor.move()
    await expect(visitor.find(".proof-notice")).to_be_empty()
    await visitor.sees(".log-lines", "Ada signs with a new key")
    await Signer(bo.api, "his phone").play(path)
    await visitor.sees(".proof-notice", "Bo changed keys")
    assert await serious_findings(visitor.page) == []
    await visitor.press("Details")
    await visitor.sees(".proofs", "Ada First gap at move 4: the seat took a new key")
    assert await serious_findings(visitor.page) == []
    await visitor.press("Close", "Dismiss")
    await expect(visitor.find(".proof-notice")).to_be_empty()
    await expect(visitor.button("Proofs: 2 gaps")).to_be_attached()


@pytest.mark.parametrize(
    "cause", [pytest.param(each, marks=[pytest.mark.long] * bool(at)) for at, each in enumerate(OBSTACLES)]
)
async def test_a_browser_that_cannot_sign_plays_unsigned_or_says_why_not(site, pages_browser, cause):
    (ada, _, strict), (_, _, lax) = await open_table(site, require_signatures=True), await open_table(site)
    async with Visitor.at(pages_browser, site, ada) as visitor:
        await visitor.page.add_init_script(OBSTACLES[cause])
        await visitor.go(strict)
        await visitor.press("Sit here")
        await visitor.sees("#notices", "Signatures are required here. This browser cannot sign, because")
        await visitor.sees("#notices", cause)
        await visitor.go(lax)
        await visitor.press("Sit here")
        await visitor.move()
        await visitor.press("Proofs")
        await visitor.sees(".proofs", "Ada No key")
        visitor.forgive("403")
        assert visitor.errors == []


@pytest.mark.long
async def test_a_seat_from_a_seek_has_the_browsers_key(site, visit):
    visitor = await visit("/", await site.sign_up("Ada"))
    await visitor.press("Play now")
    async with visitor.page.expect_request(lambda each: each.url.endswith("/v1/seeks")) as seek:
        await visitor.press("Find a table")
    own = await visitor.page.evaluate("import('/static/session.js').then(({ api }) => api.publicKey())")
    assert (await seek.value).post_data_json["public_key"] == own
