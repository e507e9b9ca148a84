import json

import pytest

from starturn_domain.kernel.canonical import canonical
from starturn_domain.match.edition import built_in_edition
from starturn_service.packs.check import check
from tests.service.packs.folders import GAMES


@pytest.fixture
def checked(tmp_path):
    def checked(text):
        (tmp_path / "pack.json").write_bytes(text if isinstance(text, bytes) else text.encode())
        return check(tmp_path / "pack.json", GAMES, with_bots=False)

    return checked


@pytest.fixture
def pack():
    return json.loads(canonical(GAMES["almanac"].pack()))


@pytest.mark.parametrize("game", GAMES)
def test_a_served_pack_has_its_own_hash_however_it_is_laid_out(checked, game):
    body = canonical(GAMES[game].pack())
    for text in (body, json.dumps(json.loads(body), indent=2).encode("utf-16")):
        assert checked(text).sound.edition.pack == built_in_edition(GAMES[game]).pack


def test_a_default_that_is_written_out_leaves_the_hash_alone(checked, pack):
    pack["content"]["cards"][1] |= {"back": "plain blue", "note": None, "cost": 1200.0}
    assert checked(json.dumps(pack)).sound.edition.pack == built_in_edition(GAMES["almanac"]).pack


def test_all_errors_come_at_once_with_their_paths(checked, pack):
    pack["content"]["cards"][0] |= {"cost": -1, "nmae": "x", "note": "\ud800"}
    pack["content"]["cards"][1] = 7
    del pack["content"]["sides"]
    assert [each.place.column for each in checked(json.dumps(pack)).mistakes] == [
        "content.sides",
        "content.cards[0].nmae",
        "content.cards[0].cost",
        "content.cards[0].note",
        "content.cards[1]",
    ]


@pytest.mark.parametrize(
    ("gain", "cause"),
    [
        ({"amount": -1, "what": "ore"}, "Write a gain like +2gold, not +-1ore."),
        ({"amount": 1, "what": "2ore"}, 'This is not what the game\'s notation means by "+12ore".'),
    ],
)
def test_json_can_say_nothing_that_a_cell_could_not(checked, pack, gain, cause):
    pack["content"]["cards"][0]["gains"] = [gain]
    assert [each.cause for each in checked(json.dumps(pack)).mistakes] == [cause]


def test_a_flaw_has_its_path(checked, pack):
    pack["content"]["cards"][1]["id"] = "a1"
    assert list(map(str, checked(json.dumps(pack)).mistakes)) == [
        "pack.json, content.cards[1].id: That id is taken."
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{", "line 1 column 2"),
        ("[" * 100_000, "neither a pack's folder nor JSON"),
        ("[]", "A pack is a JSON object"),
        ('{"game": "a", "game": "b"}', '"game" is given twice'),
        ('{"game": "almanac", "name": "a", "origin": "b", "content": 3}', "a group of named values"),
    ],
    ids=range(5),
)
def test_what_is_not_a_pack_is_refused(checked, text, cause):
    (mistake,) = checked(text).mistakes
    assert cause in mistake.cause
