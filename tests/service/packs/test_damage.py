"""However a pack is damaged, checking it gives errors or a pack that a server can load, and never a crash."""

import json
import random
import re

import msgspec
import pytest

from starturn_domain.kernel import Pack
from starturn_domain.kernel.canonical import canonical
from starturn_service.packs.check import check
from tests.service.packs.folders import GAMES, Folder

SCRAPS = (
    *('"', "'", ",", ";", "\n", "\t", "\0", " ", "", "#", "=", "[", "]", "-", "é", "\udce9", "x", "²"),
    *(
        "0",
        "-1",
        "1.5",
        "1e400",
        "nan",
        "9" * 30,
        "true",
        "null",
        "[]",
        "{}",
        "[[1]]",
        '["a"]',
        '""',
        "[null]",
    ),
    *('{"a": 1}', "{a = 1}", "[{a = 1}]", "2024-01-02", "07:00:00", r'"\ud800"', '"é"', '{"é": 1}'),
)


def damaged(text, chance):
    start, end = chance.choice([each.span() for each in re.finditer(r'"[^"\n]*"|\[[^][]*\]|\w+|.', text)])
    return (text[:start] + chance.choice(SCRAPS) + text[end:]).encode(errors="surrogateescape")


def assert_sound_or_refused(path, game):
    verdict = check(path, GAMES, with_bots=False)
    assert all(
        str(mistake).isprintable() and "check crashed" not in mistake.cause for mistake in verdict.mistakes
    )
    assert bool(verdict.sound) != bool(verdict.mistakes)
    if verdict.sound:
        stored = msgspec.json.decode(verdict.sound.body, type=Pack[game.shapes.content])
        assert stored.content == verdict.sound.edition.content


@pytest.fixture
def attempts(long, game):
    return range((400 if game == "almanac" else 30) * (20 if long else 1))


@pytest.mark.parametrize("game", GAMES)
def test_a_damaged_folder(tmp_path, game, attempts):
    folder, chance = Folder(tmp_path, game), random.Random(0)
    texts = {
        path.name: re.sub("(?m)^# .*\n", "", folder.text(path.name)) for path in sorted(tmp_path.iterdir())
    }
    for _ in attempts:
        name = chance.choice(["pack.toml", *texts])
        assert_sound_or_refused(folder.write(damaged(texts[name], chance), name).path, folder.game)
        folder.write(texts[name], name)


@pytest.mark.parametrize("game", GAMES)
def test_a_damaged_document(tmp_path, game, attempts):
    text, chance = json.dumps(json.loads(canonical(GAMES[game].pack()))), random.Random(0)
    for _ in attempts:
        (tmp_path / "pack.json").write_bytes(damaged(text, chance))
        assert_sound_or_refused(tmp_path / "pack.json", GAMES[game])
