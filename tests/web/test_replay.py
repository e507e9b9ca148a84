import json
import re

import pytest
import pytest_asyncio
from playwright.async_api import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")


@pytest_asyncio.fixture(scope="module", loop_scope="session")
async def ended(site):
    host = await site.sign_up()
    path = await host.match("terra-proxima", 3, bots=["standard"] * 3, options={"round_limit": 4})
    await site.finished(path)
    return path


async def test_a_link_opens_a_move_and_the_keyboard_steps_from_it(visit, ended):
    visitor = await visit(f"{ended}?at=20")
    await visitor.sees_move(20)
    for key, seq in [("ArrowRight", 21), ("Shift+ArrowLeft", 11), ("Home", 1), ("Shift+ArrowRight", 11)]:
        await visitor.page.keyboard.press(key)
        await visitor.sees_move(seq)
    await visitor.page.get_by_label("Whose view").select_option("As Rigel Bot")
    await visitor.sees(".own-panel h2", "Rigel Bot")
    await expect(visitor.page).to_have_url(re.compile(r"\?at=11&as=1$"))
    await visitor.page.get_by_label("Speed").select_option("Fast")
    await visitor.press("Play")
    await expect(visitor.find('.log-lines a[href="?at=14"]')).to_be_attached()


def changed(index, edit):
    def change(lines):
        line = json.loads(lines[index])
        edit(line)
        lines[index] = json.dumps(line)

    return change


def rewritten(index, old, new):
    def change(lines):
        lines[index] = lines[index].replace(old, new, 1)

    return change


TAMPERINGS = {
    "Entry 9 does not fit its link": changed(10, lambda line: line["entry"].update(prompt=999)),
    "Entry 9 is missing": lambda lines: lines.pop(10),
    "The seed does not fit": changed(0, lambda line: line.update(seed="00" * 32)),
    "The pack is not": changed(1, lambda line: line["pack"].update(name="Other")),
    "The seal is not": changed(-1, lambda line: line.update(signature="11" * 64)),
    "The seal names another key": changed(-1, lambda line: line.update(public_key="11" * 32)),
    "not a valid seal line": lambda lines: lines.pop(),
    "Line 6 is not a valid entry": changed(5, lambda line: line.update(extra=1)),
    "Line 7 is not JSON": rewritten(6, '"seq":', '"seq":1,"seq":'),
    "Line 3 is not JSON": rewritten(2, '"seq":1', '"seq":1.0'),
}


async def test_verify_passes_the_export_and_catches_each_tampering(site, visit, ended):
    visitor = await visit(ended)
    async with visitor.page.expect_download() as download:
        await visitor.press("Export")
    export = (await (await download.value).path()).read_bytes()
    assert export == await site.download(f"{ended}/export?format=2")
    await visitor.press("Verify")
    await visitor.sees(".verify-report", "The log is intact.")
    await visitor.sees("dialog code", "starturn audit")
    for fault, tamper in TAMPERINGS.items():
        lines = export.decode().splitlines()
        tamper(lines)
        file = {"name": f"{fault}.jsonl", "mimeType": "text/plain", "buffer": "\n".join(lines).encode()}
        await visitor.page.get_by_label("Check a saved export").set_input_files(file)
        await visitor.sees('.verify-report [data-outcome="failed"]', fault)


async def test_verify_says_when_the_browser_lends_no_cryptography(visit, ended):
    visitor = await visit(ended)
    await visitor.page.evaluate("void Object.defineProperty(window, 'isSecureContext', { value: false })")
    await visitor.press("Verify")
    await visitor.sees(".verify-report", "Nothing was checked")
