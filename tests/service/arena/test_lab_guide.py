"""The examples of docs/lab.md."""

import asyncio
import re
import runpy
import sys
from subprocess import PIPE

import pytest

from tests.clients.guides import ADDRESS, ROOT, blocks, commands
from tests.support.nodes import node

PAGE = "lab.md"
(ARENA,) = (line.removeprefix("starturn ") for line in commands(PAGE))
(OUTPUT,) = (text for language, text in blocks(PAGE) if language == "text")
FILES = {text.split()[1]: text for language, text in blocks(PAGE) if language == "python"}


@pytest.fixture(autouse=True)
def _saved(desk):
    assert list(FILES) == ["planner.py", "online.py", "playout.py"]
    for name, text in FILES.items():
        (desk / name).write_text(text)


def without_times(report):
    return re.sub(r" +[\d.]+ +[\d.]+$", "", report, flags=re.MULTILINE)


def test_the_bot_has_at_most_forty_lines_and_plays_in_the_arena(starturn):
    assert len(FILES["planner.py"].splitlines()) <= 40
    planner = starturn(f"{ARENA} --only 1 --option round_limit=5 --json").report["bots"][0]
    assert (planner["forfeits"], planner["decisions"] > 10) == (0, True)


@pytest.mark.long
def test_the_bot_beats_standard_as_the_page_says(starturn):
    assert without_times(OUTPUT) in without_times(starturn(ARENA).stdout)


async def test_the_bot_plays_online_unchanged(embedded, desk, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT / "openapi/clients/python/src"))
    async with node(embedded) as api:
        (desk / "online.py").write_text(FILES["online.py"].replace(ADDRESS, api.address))
        process = await asyncio.create_subprocess_exec(sys.executable, "online.py", stdout=PIPE)
        output, _ = await process.communicate()
        (match,) = (await api.get("/matches?game=space-base"))["items"]
    assert (output.decode().strip(), match["result"]["forfeited"]) == (str(match["result"]), [])


def test_the_playout_reaches_a_result():
    assert runpy.run_path("playout.py")["match"].result.scores
