"""The types that `make specs` generates for each game. See also generated/agreement.mts."""

import json
import os
import re
import shutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from typing import is_typeddict

import pytest

from starturn_client import StarturnError
from starturn_domain.lab.installed import installed_games
from starturn_service.specs.schemas import name_in, pascal
from tests.clients.guides import ROOT, files
from tests.support import client_types
from tests.support.provision import find
from tests.support.waiting import eventually

PROGRAMS = Path(__file__).with_name("typed")
LIBRARY = ROOT / "openapi/clients/js"
SCHEMAS = client_types.spec_schemas()
GAMES = client_types.games_in(SCHEMAS)


def module_name(game):
    return game.replace("-", "_")


def test_the_files_are_what_the_spec_generates_now():
    fresh = client_types.files()
    assert fresh.keys() == client_types.on_disk()
    stale = [path.name for path, text in fresh.items() if path.read_text("utf-8") != text]
    assert stale == [], "Run: make specs"
    assert set(GAMES) == set(installed_games())


@pytest.mark.parametrize("game", GAMES)
def test_each_python_type_has_the_fields_of_its_schema(game):
    module = import_module(f"starturn_client.games.{module_name(game)}")
    shapes = [
        each for each in vars(module).values() if is_typeddict(each) and each.__module__ == module.__name__
    ]
    assert len(shapes) > 40
    for shape in shapes:
        schema = SCHEMAS.get(pascal(game) + shape.__name__) or SCHEMAS[shape.__name__]
        assert set(shape.__annotations__) == set(schema["properties"]), shape
        assert shape.__required_keys__ == set(schema.get("required", ())), shape


def samples(game):
    """The spec's examples, which come from bot matches, each with the name of its type."""
    found = [("Document", example) for example in SCHEMAS[f"{pascal(game)}Match"]["examples"]]
    for union in ("Command", "Event"):
        for member in SCHEMAS[pascal(game) + union]["oneOf"]:
            found += [(union, example) for example in SCHEMAS[name_in(member)].get("examples", ())]
    assert {name for name, _ in found} == {"Document", "Command", "Event"}
    return found


def python_samples(game):
    lines = [f"_{index}: game.{name} = {value!r}" for index, (name, value) in enumerate(samples(game))]
    return "\n".join([f"from starturn_client.games import {module_name(game)} as game", *lines])


def typescript_samples(game):
    head = [
        'import type { GameDocument } from "starturn-client";',
        f'import type {{ Command, Event }} from "starturn-client/games/{game}";',
        f'type Document = GameDocument<"{game}">;',
    ]
    return "\n".join(head + [f"({json.dumps(value)}) satisfies {name};" for name, value in samples(game)])


def written(folder, suffixes, more):
    """Saves the programs in one language: this folder's, the guides' and the release's."""
    programs = {path.name: path.read_text() for path in PROGRAMS.glob("*named.*")} | more
    programs |= {f"released_{name}": text for name, text in files(PROGRAMS / "released_examples.md").items()}
    programs |= {name: text for name, text in files("clients.md").items() if name.startswith("typed")}
    programs = {name: text for name, text in programs.items() if name.endswith(suffixes)}
    for name, text in programs.items():
        (folder / name).write_text(text)
    return programs


def check_compiled(command, programs, folder, **environment):
    """The compiler must refuse exactly the lines that are marked."""
    marked = {
        (name, str(number))
        for name, text in programs.items()
        for number, line in enumerate(text.splitlines(), 1)
        if line.endswith(" fails")
    }
    done = subprocess.run(
        [*command, *programs], cwd=folder, env=os.environ | environment, capture_output=True, text=True
    )
    told = done.stdout + done.stderr
    assert set(re.findall(r"^(\S+?)[:(](\d+)\S* error", told, re.MULTILINE)) == marked, told
    assert bool(done.returncode) == bool(marked), told
    return marked


def test_mypy_refuses_the_mistakes_and_accepts_real_data_and_released_programs(tmp_path):
    """One run, because mypy takes seconds to start."""
    real = {f"real_{module_name(game)}.py": python_samples(game) for game in GAMES}
    programs = written(tmp_path, ".py", real)
    # The release's examples have no annotations.
    flags = "--strict", "--allow-untyped-defs", "--allow-untyped-calls", f"--cache-dir={os.devnull}"
    source = str(ROOT / "openapi/clients/python/src")
    assert check_compiled([sys.executable, "-m", "mypy", *flags], programs, tmp_path, MYPYPATH=source)


def check_with_tsc(programs, folder, *flags):
    tsc = find("node"), ROOT / "node_modules/.bin/tsc", "--noEmit", "--strict", "--module", "nodenext"
    return check_compiled([*tsc, "--skipDefaultLibCheck", *flags], programs, folder)


def test_tsc_refuses_the_mistakes_and_accepts_real_data_and_released_programs(tmp_path):
    shutil.copytree(LIBRARY, tmp_path / "node_modules/starturn-client")
    real = {f"real-{game}.mts": typescript_samples(game) for game in GAMES}
    assert check_with_tsc(written(tmp_path, ".mts", real), tmp_path)
    (tmp_path / "node_modules/ws").symlink_to(ROOT / "node_modules/ws")
    # The release's example has no annotations.
    check_with_tsc(written(tmp_path, ".mjs", {}), tmp_path, "--checkJs", "--noImplicitAny", "false")


def test_the_two_files_of_the_library_still_compile_without_the_games_types(tmp_path):
    shutil.copytree(
        LIBRARY, tmp_path / "node_modules/starturn-client", ignore=shutil.ignore_patterns("games")
    )
    shutil.copy(PROGRAMS / "unnamed.mts", tmp_path)
    check_with_tsc({"unnamed.mts": ""}, tmp_path)


async def test_a_typed_client_makes_each_call(client):
    game = await client.for_game("space-base")
    match = (await game.create_match(seats=2, options={"round_limit": 2}, tag="typed"))["id"]
    await client.take_seat(match, bot="random")
    await client.take_seat(match)

    async def asked():
        return (await game.get_match(match))["prompt"]

    prompt = await eventually(asked)
    ack = await game.send_command(match, command=prompt["options"][0]["command"], prompt=prompt["id"])
    (entry,) = (await game.list_entries(match, after=ack["seq"] - 1, limit=1))["items"]
    assert entry["link"] == ack["link"]
    assert (await game.get_match(match, at=2))["seq"] == 2
    last = await game.play(match, lambda *_: None)
    assert (last["status"], last["tag"], last["options"]["round_limit"]) == ("finished", "typed", 2)


async def test_a_typed_client_refuses_a_match_of_another_game(client, duel):
    game = await client.for_game("terra-prime")
    for call in (game.get_match(duel), game.play(duel, lambda *_: None)):
        with pytest.raises(StarturnError, match="is of tally, not terra-prime") as raised:
            await call
        assert raised.value.code == "wrong_game"
