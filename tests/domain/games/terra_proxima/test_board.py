import collections
import itertools

import pytest

from tests.domain.games.terra_proxima.places import PADS, TERRA_PROXIMA
from tests.domain.games.terra_proxima.positions import GAME, ONE_OF_EACH, player, position
from tests.support.rules import rule

CONTENT = GAME.pack().content
SPACES = {space.id: space for space in CONTENT.spaces}
BODIES = [space for space in CONTENT.spaces if space.material]
DIRECTIONS = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)]
CENTRE = SPACES[TERRA_PROXIMA]

LAYOUT = {
    (7, 0): "ore 1, ore 2, ore 3, ore 4, ore 5, ore 6",
    (8, 3): "organics 3, organics 4, organics 5, organics 6, organics 1, organics 2",
    (7, 5): "water 6, water 1, water 2, water 3, water 4, water 5",
    (5, 1): "metal 1, food 2, drinking_water 3, fuel 4, medicine 5, oxygen 6",
    (4, 3): "fuel 2, medicine 3, oxygen 4, metal 5, food 6, drinking_water 1",
    (2, 1): "metal 135, food 246, drinking_water 135, fuel 246, medicine 135, oxygen 246",
}


def on_each_side(ring, offset):
    sides = [(DIRECTIONS[side], DIRECTIONS[(side + 2) % 6]) for side in range(6)]
    return [SPACES[f"{ring * q + offset * dq},{ring * r + offset * dr}"] for (q, r), (dq, dr) in sides]


def distance(one, other):
    q, r = one.q - other.q, one.r - other.r
    return max(abs(q), abs(r), abs(q + r))


def nearest(space, zone):
    return min(distance(space, body) for body in BODIES if body.zone == zone)


def test_the_board_is_217_hexes_named_by_their_coordinates():
    assert len(CONTENT.spaces) == len({space.name for space in CONTENT.spaces}) == 217
    assert set(SPACES) == {f"{q},{r}" for q in range(-8, 9) for r in range(-8, 9) if abs(q + r) <= 8}
    assert all(space.id == f"{space.q},{space.r}" for space in CONTENT.spaces)


@rule("TX-12")
@pytest.mark.parametrize(
    ("zone", "rings", "contents"),
    [
        ("centre", {0}, {"terra_proxima": 1}),
        ("inner", {1, 2}, {"planet": 6, "empty": 12}),
        ("nebula", {3}, {"obstacle": 18}),
        ("middle", {4, 5}, {"planet": 12, "wormhole": 6, "empty": 36}),
        ("belt", {6}, {"obstacle": 36}),
        ("outer", {7, 8}, {"pad": 6, "moon": 18, "wormhole": 6, "empty": 60}),
    ],
)
def test_zones_are_concentric_rings(zone, rings, contents):
    spaces = [space for space in CONTENT.spaces if space.zone == zone]
    assert {distance(space, CENTRE) for space in spaces} == rings
    assert collections.Counter(space.terrain for space in spaces) == contents


@rule("TX-12", "TX-13")
@pytest.mark.parametrize(("place", "bodies"), LAYOUT.items())
def test_each_side_has_its_bodies(place, bodies):
    found = [f"{body.material} {''.join(map(str, body.numbers))}" for body in on_each_side(*place)]
    assert ", ".join(found) == bodies


@rule("TX-4")
def test_the_pads_are_the_corners_in_clockwise_order():
    assert CONTENT.pads == tuple(space.id for space in on_each_side(8, 0)) == PADS


def test_each_wormhole_colour_stays_in_its_zone():
    colours = collections.defaultdict(list)
    for space in CONTENT.spaces:
        if space.colour:
            colours[space.colour].append(space)
    assert colours == {"violet": on_each_side(8, 5), "amber": on_each_side(5, 4)}


def test_there_is_one_repair_card_for_each_planetary_material():
    assert sorted(CONTENT.repair_cards) == sorted(ONE_OF_EACH)


@pytest.mark.parametrize("pad", PADS)
def test_each_pad_reaches_one_moon_of_each_type_differently_numbered(pad):
    game = position(player(pad, ore=2), player("1,0"), player("2,0"))
    game.pay_move()
    moons = [body for body in BODIES if body.id in game.destinations()]
    assert sorted((moon.material, distance(moon, SPACES[pad])) for moon in moons) == [
        ("ore", 1),
        ("organics", 3),
        ("water", 3),
    ]
    assert len({moon.numbers for moon in moons}) == 3


def test_one_move_leads_inward_from_every_body():
    assert {nearest(body, "middle") for body in BODIES if body.zone == "outer"} == {3}
    assert {nearest(body, "inner") for body in BODIES if body.zone == "middle"} == {2, 3}
    assert {distance(body, CENTRE) for body in BODIES if body.zone == "inner"} == {2}


def test_no_bodies_touch():
    assert min(distance(one, other) for one, other in itertools.combinations(BODIES, 2)) == 2


def test_every_body_has_four_spaces_to_retreat_to():
    empty = [space for space in CONTENT.spaces if space.terrain in ("empty", "wormhole")]
    assert {sum(distance(body, space) == 1 for space in empty) for body in BODIES} == {4}


def test_the_pack_says_that_the_board_is_our_own():
    assert "own design" in GAME.pack().origin
