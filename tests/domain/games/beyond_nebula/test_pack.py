from collections import Counter

import msgspec
import pytest
from msgspec.structs import replace

from starturn_domain.games.beyond_nebula import commands as c
from starturn_domain.games.beyond_nebula import events as e
from starturn_domain.games.beyond_nebula.content import Content, Field, Lane
from starturn_domain.games.beyond_nebula.resources import Extractor, Resource
from starturn_domain.games.beyond_nebula.techs import Building, Tech
from starturn_domain.kernel import Refusal
from tests.domain.games.beyond_nebula.positions import (
    CONTENT,
    GAME,
    ROOT,
    Play,
    player,
    progress,
    set_up,
)
from tests.domain.games.beyond_nebula.skirmish import SKIRMISH


def flawed(**changes):
    return [(flaw.field, flaw.index, flaw.column) for flaw in GAME.flaws(replace(SKIRMISH, **changes))]


def with_block(index, **changes):
    blocks = list(SKIRMISH.blocks)
    blocks[index] = replace(blocks[index], **changes)
    return tuple(blocks)


@pytest.mark.parametrize("content", [CONTENT, SKIRMISH])
def test_a_sound_pack_is_within_its_bounds_and_has_no_flaws(content):
    assert msgspec.json.decode(msgspec.json.encode(content), type=Content) == content
    assert GAME.flaws(content) == []


def test_the_pack_credits_its_designers():
    assert all(name in GAME.pack().origin for name in ("Portela", "Monteiro", "Ordaz"))


@pytest.mark.parametrize(
    ("changes", "column"),
    [
        ({"id": "x0y1"}, "id"),
        ({"id": "two words"}, "id"),
        ({"id": ""}, "id"),
        ({"id": "ship-0a"}, "id"),
        ({"name": SKIRMISH.blocks[0].name}, "name"),
        ({"y": 1}, "x"),
        ({"row": 2}, "row"),
        ({"row": 5}, "row"),
        ({"column": 9}, "column"),
        ({"x": 40}, "id"),
    ],
)
def test_a_bad_block_is_named(changes, column):
    assert ("blocks", 2, column) in flawed(blocks=with_block(2, **changes))


def test_every_bad_lane_is_named():
    bad = Lane("gone", "lost"), Lane("x2y1", "x2y3"), Lane("x2y1", "x2y1"), Lane("x2y2", "x2y1")
    assert flawed(lanes=SKIRMISH.lanes + bad) == [
        ("lanes", 10, "start"),
        ("lanes", 10, "end"),
        ("lanes", 11, "end"),
        ("lanes", 12, "end"),
        ("lanes", 13, "start"),
    ]


def test_a_field_needs_room_for_its_planets():
    north = [each for each in SKIRMISH.blocks if each.field is Field.NORTH]
    for room, found in ((2, [("blocks", None, None)]), (3, [])):
        south = [each for each in SKIRMISH.blocks if each.y == 4][:room]
        assert flawed(blocks=(*north, *south), lanes=()) == found


def test_prices_are_each_given_once():
    found = flawed(
        buildings=SKIRMISH.buildings[:1] * 2, research=SKIRMISH.research[1:] + SKIRMISH.research[-1:]
    )
    assert Counter(found) == {
        ("buildings", 1, "building"): 1,
        ("research", 5, "tier"): 1,
        ("buildings", None, None): 2,
        ("research", None, None): 1,
    }


def test_an_empty_pack_is_all_flaws_and_no_crash():
    assert len(flawed(blocks=(), lanes=(), buildings=(), research=())) == 2 + 3 + 6


def test_a_map_without_lanes_is_playable_but_has_no_quick_start():
    bare = replace(SKIRMISH, lanes=())
    assert GAME.flaws(bare) == []
    with pytest.raises(Refusal) as caught:
        set_up(bare, quick_start=True)
    assert caught.value.field == "options.quick_start"


def test_prices_come_from_the_pack():
    game = progress(
        us=player(metal=35, gas=35, crystal=35, buildings=tuple(Building)[::2], cooling={Tech.REPAIR: 1})
    )
    game.setup = set_up(replace(SKIRMISH, blocks=CONTENT.blocks, lanes=CONTENT.lanes))
    purchases = [
        c.BuildExtractor(Resource.GAS, Extractor.BASE),
        c.BuildExtractor(Resource.GAS, Extractor.SPECIALIZED),
        c.Construct(Building.HANGAR),
        c.ProduceRegiments(ROOT, 2),
        c.Research(Tech.HACK),
        c.LowerCooldown(Tech.REPAIR),
    ]
    for command in purchases:
        game.do(command)
    game.next_turn()
    game.do(c.ProduceShip(ROOT))
    assert [str(each.price) for each in game.events if hasattr(each, "price")] == [
        "1 gas",
        "2 gas",
        "2 metal, 2 gas, 2 crystal",
        "4 metal",
        "1 crystal",
        "5 crystal",
        "6 gas",
    ]


def test_a_roll_that_names_no_block_is_rerolled():
    setup = set_up(SKIRMISH)
    game = Play(setup, GAME.initial(setup))
    game.run(GAME.start, [2, 3, 2, 1, 1, 1, 2, 1, 3, 1, 4, 3, 2, 1, 1, 1, 2, 1, 3, 1, 1, 1])
    assert game.all(e.PlanetPlaced)[0].dice == ((1, 1), (1, 2))
    assert game.draws.bounds[3:5] == [4, 8]
