import asyncio
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from starturn_domain.match.edition import built_in_edition
from starturn_service.cli import main
from starturn_service.packs import limits
from tests.service.packs.folders import GAMES
from tests.support.nodes import STARTURN, environment, node

BUILT_IN = built_in_edition(GAMES["terra-proxima"]).pack
PAGE = Path(__file__).parents[3] / "docs/packs.md"


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def rename_pads(board, name):
    board.write(re.sub(r"\w+ Pad", f"{name} Pad", board.text("spaces.csv")), "spaces.csv")


async def add(config, path):
    command = [STARTURN, "pack", "add", path]
    result = await asyncio.to_thread(
        subprocess.run, command, env=environment(config), capture_output=True, text=True
    )
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout.splitlines()[-1])


def test_export_then_check_prints_the_built_in_hash(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "starturn pack check terra-proxima" in run("pack", "export", "terra-proxima").stdout
    result = run("pack", "check", "terra-proxima")
    assert (result.exit_code, result.stdout.splitlines()[-1], result.stderr) == (0, BUILT_IN, "")


def test_export_replaces_nothing_unless_forced(board):
    (board.write("mine", "spaces.csv").path / "pack.toml").unlink()
    result = run("pack", "export", "terra-proxima", board.path)
    assert (result.exit_code, "already has spaces.csv" in result.stderr) == (1, True)
    assert [(path.name, path.read_text()) for path in board.path.iterdir()] == [("spaces.csv", "mine")]
    assert run("pack", "export", "terra-proxima", board.path, "--force").exit_code == 0
    assert board.is_unchanged


def test_export_names_an_unknown_game_or_a_place_that_it_cannot_write(board):
    assert "The games are: " in run("pack", "export", "chess").stderr
    assert "Cannot write" in run("pack", "export", "terra-proxima", board.path / "pack.toml").stderr


def test_check_lists_the_errors_as_text_or_json(board):
    board.type_in(3, "q", "one", "spaces.csv").write("", "old.csv")
    text, as_json = run("pack", "check", board.path), run("pack", "check", board.path, "--json")
    assert (text.exit_code, as_json.exit_code, text.stdout, as_json.stderr) == (1, 1, "", "")
    assert text.stderr.splitlines() == [
        "Warning: old.csv was not read.",
        'spaces.csv, row 3, column q: "one" is not a whole number.',
        "The pack has 1 error.",
    ]
    assert json.loads(as_json.stdout) == {
        "hash": None,
        "game": None,
        "name": None,
        "bot_matches": 0,
        "errors": [{"file": "spaces.csv", "row": 3, "column": "q", "cause": '"one" is not a whole number.'}],
        "warnings": ["old.csv was not read."],
    }


@pytest.mark.parametrize(
    ("path", "cause"),
    [("nowhere", "No such file"), ("..", "has no pack.toml"), ("spaces.csv", "Name its folder")],
)
def test_a_path_with_no_pack_exits_with_2(board, path, cause):
    result = run("pack", "check", board.path / path)
    assert (result.exit_code, cause in result.stderr) == (2, True)


def test_a_pack_with_errors_is_not_stored(board, tmp_path):
    result = run("pack", "add", board.set("pads", "[]").path, "--data", tmp_path / "data")
    assert (result.exit_code, (tmp_path / "data").exists()) == (1, False)


def test_a_store_that_cannot_be_opened_is_one_line(board):
    result = run("pack", "add", board.path, "--data", board.path / "pack.toml")
    assert (result.exit_code, result.stdout, len(result.stderr.splitlines())) == (1, "", 1)


def test_a_served_pack_may_be_added_twice(board, tmp_path):
    (tmp_path / "pack.json").write_bytes(board.check().sound.body)
    for _ in range(2):
        result = run("pack", "add", tmp_path / "pack.json", "--data", tmp_path / "data", "--json")
        assert (result.exit_code, json.loads(result.stdout)["hash"]) == (0, BUILT_IN)


async def test_a_running_server_plays_an_added_pack_and_later_edits_change_no_match(config, board):
    async with node(config) as api:
        ada = await api.sign_up()
        rename_pads(board, "First")
        first = await add(config, board.path)
        old = await ada.match(**first, people=[ada, await api.sign_up(), await api.sign_up()])
        before = await api.get(old), await api.get(f"/packs/{first['pack']}")
        rename_pads(board, "Second")
        second = await add(config, board.path)
        new = await ada.match(**second, bots=["standard"] * 3, options={"round_limit": 1})
        assert (await api.finished(new))["pack"] == second["pack"] != first["pack"] == before[0]["pack"]
        assert "starts on Second Pad" in json.dumps(await api.entries(new))
    async with node(config) as restarted:
        assert (await restarted.get(old), await restarted.get(f"/packs/{first['pack']}")) == before
        assert "First Pad A" in json.dumps(before[1])


def test_simulate_plays_with_a_pack(board):
    def commands(*flags):
        return json.loads(run("simulate", "terra-proxima", "--matches", 1, "--json", *flags).stdout)[
            "commands"
        ]

    assert commands("--pack", board.path) == commands()
    assert commands("--pack", board.set("repair_cards", str(["fuel"] * 6)).path) != commands()


def test_simulate_refuses_a_pack_with_errors_or_of_another_game(board, folder, monkeypatch):
    monkeypatch.setattr(sys.modules["starturn_service.cli.pack"], "installed_games", lambda: GAMES)
    assert "is a pack of almanac" in run("simulate", "terra-proxima", "--pack", folder.path).stderr
    result = run("simulate", "terra-proxima", "--pack", board.set("pads", "[]").path)
    assert (result.exit_code, "There must be 6 Launch Pads" in result.stderr) == (1, True)


def test_the_page_states_every_limit():
    page = PAGE.read_text(encoding="utf-8")
    figures = {name: f"| {value:,} " for name, value in vars(limits).items() if name.isupper()}
    assert [name for name, figure in figures.items() if figure not in page] == []


def test_the_pages_example_of_errors_is_real(board):
    board.type_in(6, "numbers", "1 3 7", "spaces.csv").type_in(40, "zone", "midle", "spaces.csv")
    assert f"```\n{run('pack', 'check', board.path).stderr}```" in PAGE.read_text(encoding="utf-8")
