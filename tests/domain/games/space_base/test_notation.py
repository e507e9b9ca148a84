from typing import get_args

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from starturn_domain.games.space_base.cards import effects as fx
from starturn_domain.games.space_base.cards.notation import read_side, write_side
from starturn_domain.games.space_base.cards.sides import BLANK, Ability, Colour, Side
from tests.domain.games.space_base.matches import wild_content
from tests.domain.games.space_base.positions import CONTENT

TWO, RIGHT, VP = fx.Gain(fx.Resource.CREDITS, 2), fx.Arrow(fx.Way.RIGHT), fx.Gain(fx.Resource.VP, 1)


def sides_of(content):
    return [
        *(side for card in content.cards for side in (card.station, card.deployed)),
        *(die.face for die in content.dice),
    ]


@pytest.mark.parametrize(
    "cell",
    [
        "credits 2 + arrow right",
        " Credits  2+ARROW_RIGHT ",
        "2 credits + arrow right",
        "(credit 2) + arrow right",
    ],
)
def test_case_spaces_and_the_place_of_an_amount_do_not_matter(cell):
    assert read_side(cell) == Side(
        (TWO, RIGHT), None, "2 credits and the rewards of the sector to the right."
    )


def test_an_empty_cell_is_a_blank_side():
    assert (read_side("  "), write_side(BLANK)) == (BLANK, "")


def test_plus_binds_tighter_than_or():
    assert read_side("credits 2 + vp 1 or arrow right").reward == (fx.ChooseOne(((TWO, VP), (RIGHT,))),)
    assert read_side("credits 2 + (vp 1 or arrow right)").reward == (TWO, fx.ChooseOne(((VP,), (RIGHT,))))


def test_an_ability_has_a_colour_and_squares_whose_last_figure_repeats():
    assert read_side("vp 1; Blue linked 4 / 3: vp 1").ability == Ability(
        Colour.BLUE, (4, 3, 3, 3), True, (VP,)
    )
    assert read_side("red separate 2:vp 1").ability == Ability(Colour.RED, (2, 2, 2, 2), False, (VP,))


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        (
            "credits 1; blue linked 3/3/2: swap sectors 6 7",
            "1 credit. On your turn, for 3/3/2 charges (2/3/4+ players): swap sectors 6 and 7.",
        ),
        ("green 3: shift 2 -1", "On any turn, for 1 of up to 3 charges: shift the sum by -1 or +2."),
        ("red 1: double", "On an opponent's turn, for 1 charge: one allocated sector pays twice."),
        ("orange 2: vp 1", "Ongoing, once it holds 2 charges: gain 1 VP on each of your turns."),
        ("yellow: claim 2 level 3", "When bought: claim 2 level 3 ships."),
        ("vp 1 + (tokens 1 or income 2)", "1 VP and (1 token or 2 income)."),
    ],
)
def test_a_side_reads_in_plain_words(cell, text):
    assert read_side(cell).text == text


@pytest.mark.parametrize(
    ("cell", "advice"),
    [
        ("credts 2", 'Did you mean "credits N"'),
        ("arrow", 'Did you mean "arrow up"'),
        ("xyzzy", "Effects look like"),
        ("credits 100", '"amount" must be at most 99'),
        ("claim 1 level 0", '"level" must be at least 1'),
        ("vp 1 or vp 2 or vp 3 or vp 4 or vp 5", "the number of branches must be at most 4"),
        ("credits 2 +", "An effect is missing"),
        ("may (vp 1", "not closed"),
        ("vp 1)", "out of place"),
        ("may", "needs its effects in brackets"),
        ("purple 1: vp 1", "give its colour"),
        ("vp 1 blue 1: vp 1", "and a semicolon"),
        ("blue 10: vp 1", "must be at most 9"),
        ("blue 1:", "needs an effect"),
        ("(" * 300, "nest at most 3 deep"),
        ("may (may (may (vp 1 or vp 2)))", "nest at most 3 deep"),
        (" + ".join(["vp 1"] * 13), "at most 12 effects"),
        ("vp 1" + " " * 1000, "at most 1000 characters"),
    ],
)
def test_a_mistake_is_explained(cell, advice):
    with pytest.raises(ValueError, match=advice):
        read_side(cell)


def test_every_side_survives_a_cell_and_json_and_every_effect_is_among_them():
    sides = [*sides_of(CONTENT), *sides_of(wild_content(0))]
    for side in sides:
        assert (
            read_side(write_side(side)) == side == msgspec.json.decode(msgspec.json.encode(side), type=Side)
        )
        assert bool(side.text) == (side != BLANK)
    effects = (fx.walk((*side.reward, *(side.ability.effects if side.ability else ()))) for side in sides)
    assert {type(effect) for some in effects for effect in some} == set(get_args(fx.Effect))


WORDS = [
    *"+():;/-",
    "or",
    "may",
    "vp 1",
    "blue",
    "linked",
    "0",
    "2",
    "shift",
    "if roll",
    "each player",
    "cure",
    "٣",
    "\0",
]


@given(st.lists(st.sampled_from(WORDS), max_size=12).map(" ".join) | st.text(max_size=30))
def test_any_text_is_read_or_explained(cell):
    try:
        side = read_side(cell)
    except ValueError as error:
        advice = str(error)
    else:
        advice = "."
        assert read_side(write_side(side)) == side
    assert advice.endswith((".", "?"))
