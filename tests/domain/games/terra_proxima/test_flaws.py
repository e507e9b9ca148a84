import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from starturn_domain.games.terra_proxima.cards import MATERIALS, Material
from starturn_domain.games.terra_proxima.content import Space, Terrain, Zone
from starturn_domain.kernel.hexes import on_ring
from starturn_domain.match.aggregate import Edition
from starturn_domain.match.autoplay import play_out, seat_bots
from starturn_domain.match.settings import Settings
from tests.domain.games.terra_proxima.positions import GAME
from tests.support.matches import seed_of

BOARD = GAME.pack().content
PADS = BOARD.pads
ORE_MOON, PLANET, WORMHOLE, EMPTY, BELT, NEBULA = "7,0", "1,1", "3,5", "7,1", "6,0", "3,0"
BARE = {"terrain": Terrain.EMPTY, "material": None, "numbers": (), "colour": None}


def edited(which, content=BOARD, **changes):
    chosen = which if callable(which) else lambda space: space.id == which
    spaces = tuple(replace(space, **changes) if chosen(space) else space for space in content.spaces)
    return replace(content, spaces=spaces)


def without(chosen, content=BOARD):
    return replace(content, spaces=tuple(space for space in content.spaces if not chosen(space)))


def flaws(content):
    """Each as the id of its space or the name of its field, its column and its cause."""
    return [
        (
            content.spaces[flaw.index].id
            if flaw.field == "spaces" and flaw.index is not None
            else flaw.field,
            flaw.column,
            flaw.cause,
        )
        for flaw in GAME.flaws(content)
    ]


def with_a_belt_of(width):
    """The Outer Board moved outward, and only a corridor of the Belt left to join it to the Middle."""
    inner = without(lambda space: space.zone in (Zone.OUTER, Zone.BELT)).spaces
    corridor = [Space(f"b{n}", f"Belt {n}", 6 + n, 0, Zone.BELT, Terrain.OBSTACLE) for n in range(width)]
    outer = [replace(space, q=space.q + 14 + width) for space in BOARD.spaces if space.zone is Zone.OUTER]
    # The ring's nearest corner is a pad, which nobody passes, so the corridor ends at a space beside it.
    outer = [replace(space, r=space.r - 1) for space in outer]
    return replace(BOARD, spaces=(*inner, *corridor, *outer))


def test_the_built_in_board_has_none():
    assert flaws(BOARD) == []


@pytest.mark.parametrize(
    ("space", "changes", "column", "cause"),
    [
        (EMPTY, {"name": "Terra Proxima"}, "name", "The space 0,0 has the same name"),
        (EMPTY, {"zone": Zone.CENTRE}, "zone", "Terra Proxima, and nothing else"),
        ("0,0", {"zone": Zone.INNER}, "zone", "Terra Proxima, and nothing else"),
        (BELT, {"terrain": Terrain.EMPTY}, "zone", "Obstacles, and nothing else"),
        ("1,0", {"terrain": Terrain.OBSTACLE}, "zone", "Obstacles, and nothing else"),
        (PADS[0], {"zone": Zone.MIDDLE}, "zone", "A Launch Pad lies in the zone outer"),
        (EMPTY, {"colour": "violet"}, "colour", "A wormhole, and nothing else"),
        (WORMHOLE, {"colour": None}, "colour", "A wormhole, and nothing else"),
        (WORMHOLE, {"colour": "green"}, "colour", "No other wormhole is green"),
        (WORMHOLE, {"colour": "amber"}, "colour", "a jump would skip a barrier"),
        (ORE_MOON, {"material": None}, "material", "A Moon yields one of: ore, organics, water"),
        (PLANET, {"material": Material.ORE}, "material", "A Planet yields one of: metal"),
        (ORE_MOON, {"numbers": ()}, "numbers", "A Moon needs a number"),
        (PLANET, {"numbers": (1, 1)}, "numbers", "A number is given twice"),
        (EMPTY, {"material": Material.ORE}, "material", "Only a Moon or a Planet"),
        (EMPTY, {"numbers": (1,)}, "numbers", "Only a Moon or a Planet"),
        (BELT, {"terrain": Terrain.EMPTY, "zone": Zone.MIDDLE}, "zone", "with no Belt between"),
        (NEBULA, {"terrain": Terrain.EMPTY, "zone": Zone.INNER}, "zone", "with no Nebula between"),
        ("1,0", {"terrain": Terrain.TERRA_PROXIMA, "zone": Zone.CENTRE}, "terrain", "only one Terra Proxima"),
        ("4,4", {"terrain": Terrain.PAD}, "terrain", "not listed in pads"),
        (PLANET, {"q": 50}, None, "No Ship gets here"),
    ],
)
def test_a_bad_space_is_named_with_its_column(space, changes, column, cause):
    named = [each for each in flaws(edited(space, **changes)) if cause in each[2]]
    assert [each[:2] for each in named] == [(space, column)]


@pytest.mark.parametrize(("changes", "column"), [({"id": "1,0"}, "id"), ({"q": 1, "r": 0}, "q")])
def test_a_duplicate_names_the_space_that_came_first(changes, column):
    ((_, found, cause),) = flaws(edited("0,1", **changes))
    assert (found, cause.startswith("The space Empty Space 1,0 has the same")) == (column, True)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"pads": PADS[:5]}, "There must be 6 Launch Pads, not 5"),
        ({"pads": (*PADS[:5], PADS[0])}, "8,0 is listed twice"),
        ({"pads": (*PADS[:5], "nowhere")}, "nowhere is not the id"),
        ({"pads": (*PADS[:5], EMPTY)}, "7,1 is not the id"),
        ({"pads": PADS[::-1]}, "The Launch Pads must be listed clockwise"),
        ({"repair_cards": BOARD.repair_cards[:5]}, "6 players need 6 Repair cards, not 5"),
        ({"repair_cards": MATERIALS[2:]}, "A Repair takes a Planetary material, not water"),
    ],
)
def test_a_bad_list_is_named(changes, cause):
    field, _, found = flaws(replace(BOARD, **changes))[0]
    assert (field in changes, found.startswith(cause)) == (True, True)


def test_the_pads_may_start_at_any_corner():
    assert flaws(replace(BOARD, pads=PADS[2:] + PADS[:2])) == []


def test_every_material_is_yielded():
    content = edited(lambda space: space.material is Material.FUEL, **BARE)
    assert flaws(content) == [("spaces", "material", "Nothing yields fuel (TX-12).")]


def test_there_is_a_centre_and_every_pad_reaches_it():
    assert "No space has the terrain" in flaws(without(lambda space: space.id == "0,0"))[0][2]
    space, _, cause = flaws(without(lambda space: space.zone is Zone.NEBULA))[0]
    assert (space, cause.startswith("No Cruiser gets here from Launch Pad A, Launch Pad B")) == ("0,0", True)


def test_a_barrier_is_crossed_with_two_moves_or_not_at_all():
    assert flaws(with_a_belt_of(5)) == []
    assert flaws(with_a_belt_of(6))[0][0] == "0,0"


def test_a_pad_with_no_way_out_is_named():
    space, _, cause = flaws(without(lambda space: space.id in (ORE_MOON, EMPTY, "8,-1")))[0]
    assert (space, "needs 1 or more spaces to stop on" in cause) == (PADS[0], True)


def test_a_pad_that_rivals_could_hem_in_is_named():
    content = BOARD
    for place, pad in enumerate(PADS[1:]):
        content = edited(pad, content, q=9, r=-1 - place)
    causes = [cause for space, _, cause in flaws(content) if space == PADS[1]]
    assert ["needs 11 or more" in cause and "and has 8 " in cause for cause in causes] == [True]


def test_the_outer_board_has_something_to_earn_a_first_token_with():
    content = edited(lambda space: space.terrain is Terrain.MOON, **BARE)
    assert [space for space, _, cause in flaws(content) if "without a Research Token" in cause] == list(PADS)


def test_an_empty_board_has_its_flaws_named_all_at_once():
    assert len(flaws(replace(BOARD, spaces=(), pads=(), repair_cards=()))) == len(MATERIALS) + 3


def matches(content, seats, bot, rounds):
    terms = Settings(GAME.id, seats, {"round_limit": rounds})
    start = seat_bots(Edition(GAME, "0" * 64, content), terms, [bot] * seats, seed_of(0))[-1].after
    return [*play_out(start, random.Random(0))][-1].after.state.result


def test_a_different_board_is_played_to_a_landing():
    ring = [on_ring(9, side, offset) for side in range(6) for offset in range(9)]
    wider = [Space(f"rim{n}", f"Rim {n}", q, r, Zone.OUTER, Terrain.EMPTY) for n, (q, r) in enumerate(ring)]
    content = edited(lambda space: space.colour, **BARE)
    spaces = [replace(space, id=f"h{space.id}", q=space.q + 20) for space in (*content.spaces, *wider)]
    content = replace(content, spaces=tuple(spaces[::-1]), pads=tuple(f"h{pad}" for pad in PADS))
    assert flaws(content) == []
    assert matches(content, 3, "standard", 200).reason == "landing"


CHANGES = st.one_of(
    st.just(BARE),
    st.fixed_dictionaries({"q": st.integers(-9, 9), "r": st.integers(-12, 12)}),
    st.fixed_dictionaries({"zone": st.sampled_from(Zone)}),
    st.fixed_dictionaries({"terrain": st.sampled_from(Terrain), "id": st.sampled_from([*PADS, "0,0", "x"])}),
    st.just(BARE | {"terrain": Terrain.OBSTACLE, "zone": Zone.BELT}),
    st.just(BARE | {"terrain": Terrain.PLANET, "material": Material.FUEL, "numbers": (1, 2, 3, 4, 5, 6)}),
    st.none(),
)


@settings(max_examples=60)
@given(st.dictionaries(st.sampled_from([space.id for space in BOARD.spaces]), CHANGES, max_size=4))
def test_any_edited_board_either_has_flaws_or_plays(edits):
    content = BOARD
    for name, changes in edits.items():
        content = (
            edited(name, content, **changes) if changes else without(lambda s, n=name: s.id == n, content)
        )
    assert flaws(content) or all(matches(content, 6, bot, 2) for bot in ("standard", "random"))
