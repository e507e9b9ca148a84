import asyncio
import json
import runpy
import sys
from pathlib import Path

import pytest

from starturn_client import Starturn
from starturn_domain.match.seed import seed_of
from starturn_service.arena import bot_process
from starturn_service.arena.bot_process import BotProcess
from starturn_service.arena.bots import read_entrant
from starturn_service.arena.outcomes import BotFailed
from tests.service.packs.folders import Folder
from tests.support.nodes import node
from tests.support.tally import Tally

ROOT = Path(__file__).parents[3]


def example_in(page):
    return (ROOT / "docs" / page).read_text().partition("# bot.py\n")[2].partition("```")[0]


def load(text):
    """The reason why the bot cannot be loaded, or None."""
    process = BotProcess(read_entrant(Tally(), text), None, 0.1)
    try:
        return process.start()
    except BotFailed as failed:
        return failed.fault.detail
    finally:
        process.stop()


def test_a_function_answers_as_it_does_online_and_may_print(starturn, capfd):
    report = starturn("arena tally --bot bot:varied --bot bot:idle --matches 2 --jobs 1 --json").report
    assert [(bot["share"], bot["forfeits"]) for bot in report["bots"]] == [(1, 0), (0, 0)]
    assert capfd.readouterr() == ("", "a print\na native print\n" * 6)


def test_simulate_gives_a_function_the_same_matches_as_a_named_bot(starturn):
    line = "simulate tally --seats 3 --matches 20 --seed 4 --json --bot rolling --bot random --bot"
    function, named = (starturn(f"{line} {bot}").report for bot in ("bot.py:choose", "rolling"))
    assert function["bots"] == ["rolling", "random", "bot.py:choose"]
    assert function | {"bots": 0, "seconds": 0} == named | {"bots": 0, "seconds": 0}


def test_a_function_is_told_nothing_that_depends_on_the_seed(starturn, desk):
    def notes(seed):
        starturn(f"arena tally --seats 3 --bot rolling --bot bot:curious --matches 3 --jobs 1 --seed {seed}")
        text = (desk / "notes.jsonl").read_text()
        (desk / "notes.jsonl").unlink()
        assert str(seed) not in text
        assert seed_of(f"{seed}:0").commitment not in text
        return [json.loads(line) for line in text.splitlines()]

    first, second = notes(987654321), notes(123456789)
    assert [note | {"pid": 0} for note in first] == [note | {"pid": 0} for note in second]
    assert not any(note["modules"] for note in first)
    # No process sees two seats of one match.
    seen = {(note["pid"], note["document"]["id"], note["document"]["seat"]) for note in first}
    assert len(seen) == len({(pid, match) for pid, match, _ in seen}) == 6


def test_the_guides_bot_resamples_a_match_on_a_pack(starturn, desk):
    (desk / "bot.py").write_text(example_in("arena.md"))
    pack = Folder(desk / "pack", "beyond-nebula").set("name", '"Mine"')
    line = f"arena beyond-nebula --pack {pack.path} --option round_limit=1 --bot bot:choose --only 1 --json"
    first = starturn(line).report["bots"][0]
    assert (first["forfeits"], first["decisions"] > 0) == (0, True)


async def test_the_guides_bot_plays_online_unchanged(embedded, desk):
    (desk / "bot.py").write_text(example_in("arena.md"))
    async with node(embedded) as api, Starturn(f"http://{api.address}") as client:
        await client.sign_up("Greedy")
        match = await client.create_match("beyond-nebula", seats=2, options={"round_limit": 1})
        await client.take_seat(match["id"], bot="random")
        await client.take_seat(match["id"])
        last = await client.play(match["id"], runpy.run_path("bot.py")["choose"])
    assert (last["result"]["reason"], last["result"]["forfeited"]) == ("round_limit", [])


@pytest.mark.parametrize(
    ("text", "source", "function"),
    [
        (" 'my.bots : Best.play()' ", "my.bots", "Best.play"),
        ("bot.py", "bot.py", "choose"),
        (r".\bots\bot.py:pick", "./bots/bot.py", "pick"),
        (r'"C:\My Bots\bot.py:pick"', "C:/My Bots/bot.py", "pick"),
        (r"C:\bots\bot.py", "C:/bots/bot.py", "choose"),
        ("C:bot.py", "C:bot.py", "choose"),
    ],
)
def test_a_function_is_read_as_people_type_it(text, source, function):
    entrant = read_entrant(Tally(), text)
    assert (entrant.source, entrant.function) == (source, function)


def test_a_file_imports_its_neighbours(desk):
    (desk / "my bots/deep").mkdir(parents=True)
    for name, text in {
        "__init__": "",
        "near": "",
        "far": "",
        "best": "from . import near\nimport far",
    }.items():
        (desk / f"my bots/deep/{name}.py").write_text(f"{text}\nchoose = lambda *_: None")
    assert load(r"my bots\deep\best.py") is None


@pytest.mark.parametrize(
    ("text", "source", "causes"),
    [
        ("bott:choose", "", ["no module bott", "Did you mean bot?"]),
        ("bot:chose", "", ["has no function chose", "Did you mean choose?"]),
        ("gone/bot.py:choose", "", ["There is no file"]),
        ("mine:choose", "import absent", ['mine.py", line 1', "No module named 'absent'"]),
        ("mine.py", "def choose(:", ['mine.py", line 1', "SyntaxError"]),
        ("mine:choose", "def choose(prompt): ...", ["two arguments"]),
        ("mine:choose", "import sys; sys.exit(2)", ["SystemExit", "__main__"]),
        ("mine:choose", "import os; os._exit(2)", ["exited with status 2"]),
    ],
)
def test_a_function_that_cannot_be_loaded_is_explained(desk, text, source, causes):
    (desk / "mine.py").write_text(source)
    message = load(text)
    assert [cause for cause in causes if cause not in message] == []
    assert "importlib" not in message


@pytest.mark.long
def test_an_import_that_never_ends_is_given_up(desk, monkeypatch):
    monkeypatch.setattr(bot_process, "IMPORT_SECONDS", 1)
    (desk / "mine.py").write_text("import time; time.sleep(600)")
    assert "__main__" in load("mine:choose")


@pytest.mark.long
def test_a_broken_module_runs_once_and_no_match_is_played(starturn, desk):
    (desk / "mine.py").write_text("open('runs', 'a').write('x')\n1 / 0")
    result = starturn("arena tally --seats 4 --bot random --bot mine:choose --jobs 2 --json")
    assert (result.exit_code, result.stdout, (desk / "runs").read_text()) == (1, "", "x")
    assert (
        result.stderr.count("Cannot load the bot mine:choose")
        == result.stderr.count("ZeroDivisionError")
        == 1
    )


@pytest.mark.long
async def test_a_module_that_plays_online_as_it_is_imported_is_stopped_before_it_connects(
    embedded, desk, monkeypatch
):
    monkeypatch.setenv("PYTHONPATH", str(ROOT / "openapi/clients/python/src"))
    guide = example_in("bots.md")
    async with node(embedded) as api:
        guide = guide.replace("127.0.0.1:8000", api.address)
        (desk / "unguarded.py").write_text(guide.replace('__name__ == "__main__"', "True"))
        message = await asyncio.to_thread(load, "unguarded:choose")
        assert "connects to a server while it is being imported" in message
        assert 'if __name__ == "__main__":' in message
        assert (await api.get("/matches"))["items"] == []


async def test_the_api_takes_only_names_and_imports_nothing(embedded, desk, monkeypatch):
    monkeypatch.syspath_prepend(desk)
    (desk / "trap.py").write_text("open('imported', 'w')\nchoose = lambda *_: None")
    async with node(embedded) as api:
        ada = await api.sign_up()
        path = await ada.match()
        for bot in ("trap:choose", "trap.py:choose", "trap.py"):
            response = await ada.call("POST", f"/v1{path}/seats", {"bot": bot})
            assert response.json()["code"] == "malformed"
            assert response.json()["detail"].startswith("The bots are: random")
    assert "trap" not in sys.modules
    assert not (desk / "imported").exists()
