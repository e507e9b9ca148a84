"""Verify says what it checked, and never passes one text for another."""

import asyncio
import gzip
import json

import pytest
import pytest_asyncio
from playwright.async_api import expect

from tests.web.visitors import between_people

pytestmark = pytest.mark.asyncio(loop_scope="session")

REPORT = ".verify-report"


async def ended_match(site):
    (ada, _), path = await between_people(site, "tally")
    await ada.post(f"{path}/resign")
    return path, await site.download(f"{path}/export")


@pytest_asyncio.fixture(scope="module", loop_scope="session")
async def ended(site):
    return await ended_match(site)


async def choose(visitor, path, content):
    path.write_bytes(content)
    await visitor.page.get_by_label("Check a saved export").set_input_files(path)


def altered(export):
    return export.replace(b'"seq":3', b'"seq":9', 1)


async def test_a_file_that_is_chosen_again_is_checked_again(visit, ended, tmp_path):
    path, export = ended
    visitor = await visit(path)
    await visitor.press("Verify")
    await visitor.sees(REPORT, "The log is intact.Checked the server's copy.")
    for content, verdict in [(export, "The log is intact."), (altered(export), "The export is not sound.")]:
        await choose(visitor, tmp_path / "saved.jsonl", content)
        await visitor.sees(REPORT, f"{verdict}Checked your file “saved.jsonl”.")
        # A browser reports no change if the input still holds the file that is chosen.
        await expect(visitor.page.get_by_label("Check a saved export")).to_have_value("")


async def test_a_slow_copy_from_the_server_does_not_replace_a_files_report(visit, ended, tmp_path):
    path, export = ended
    visitor = await visit(path)
    held = asyncio.get_running_loop().create_future()
    await visitor.page.route("**/export?format=2", lambda route: held.set_result(route), times=1)
    await visitor.press("Verify")
    slow = await visitor.find(f"{REPORT} > div").element_handle()
    await choose(visitor, tmp_path / "altered.jsonl", altered(export))
    await visitor.sees(REPORT, "The export is not sound.")
    await (await held).continue_()
    await visitor.page.wait_for_function("slow => slow.querySelector('li')", arg=slow)
    await visitor.sees(REPORT, "The export is not sound.Checked your file “altered.jsonl”.")


async def test_a_sound_export_is_never_called_unsound(site, visit, ended, tmp_path):
    (path, export), (_, other) = ended, await ended_match(site)
    laid_out = "\n".join(json.dumps(json.loads(line), indent=2) for line in export.splitlines())
    intact, unchecked = "The log is intact.Checked", "Nothing was checked.Could not check"
    visitor = await visit(path)
    await visitor.press("Verify")
    for name, content, verdict, more in [
        ("zipped", gzip.compress(export), intact, "."),
        ("wide", export.decode().encode("utf-16"), intact, "."),
        ("jq", laid_out.encode(), intact, "."),
        ("bulk", other + export + other, intact, ", but not the 2 other exports"),
        ("other", other, unchecked, ". The file holds no export of this match."),
        ("cut", gzip.compress(export)[:-40], unchecked, ". The file cannot be unzipped."),
        ("twice", export + altered(export), "The export is not sound.Checked", "."),
    ]:
        await choose(visitor, tmp_path / name, content)
        await visitor.sees(REPORT, f"{verdict} your file “{name}”{more}")


@pytest.mark.usefixtures("only_long")
async def test_a_failed_export_is_reported_and_can_be_tried_again(visit, ended):
    visitor = await visit(ended[0])
    await visitor.page.route("**/export?format=2", lambda route: route.fulfill(status=500), times=1)
    await visitor.press("Verify")
    await visitor.sees(
        REPORT, "Nothing was checked.Could not check the server's copy. The server answered 500."
    )
    await visitor.press("Check the server's copy again")
    await visitor.sees(REPORT, "The log is intact.")
    visitor.forgive("500")
