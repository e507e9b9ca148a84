"""The rules that version 2 changed, beside what version 1 still does."""

import pytest
from msgspec.structs import replace

from starturn_domain.games.space_base import SpaceBase
from starturn_domain.games.space_base import commands as c
from starturn_domain.games.space_base import events as e
from starturn_domain.games.space_base.state import Pick, Work
from starturn_testing import Run
from tests.domain.games.space_base.positions import (
    APART,
    BASE,
    CARDS,
    DOOM,
    GAME,
    RIGHT_DIE,
    STORY,
    SUM,
    holding,
    new_game,
    player,
    position,
    ship,
)
from tests.domain.games.space_base.subject import Subject, options
from tests.support.rules import rule

BOTH = pytest.mark.parametrize("version", [1, 2])


@rule("SB-6")
def test_light_speed_ships_and_picks_are_secret_until_everyone_has_chosen():
    game = new_game(mode=BASE, light_speed=True)
    before, drawn = game.view, [game.setup.cards[card] for card in game.private(0).drawn]
    assert [each.level for each in drawn] == [1, 1, 1, 1, 2, 2]
    assert game.rule_against(c.BuyCard(game.private(1).drawn[0]), 0) == "SB-35"
    for each in drawn[:2]:
        game.buy(each, by=0)
    assert game.rule_against(c.BuyCard(drawn[0].id, drawn[0].sector), 0) == "SB-35"
    game.do(c.Skip(), 0)
    left = 15 - drawn[0].cost - drawn[1].cost
    assert game.private(0).picks == tuple(Pick(each.id, each.sector) for each in drawn[:2])
    # The events already tell everyone how many ships a seat has picked, and that it has finished.
    seen_by_all = replace(before, picked=(2, 0), work=(Work(), before.work[1]))
    assert (game.private(0).credits, game.view) == (left, seen_by_all)
    for viewer in (1, None):
        seen = str([GAME.redact(event, viewer) for event in game.events])
        assert not [each for each in drawn if f"'{each.id}'" in seen]

    game.do(c.Skip(), 1)
    assert (game.private(0), game.me.drawn, game.view.first) == (None, (), 1)
    assert (game.me.credits, game.me.sector(drawn[1].sector).station) == (left + 1, drawn[1].id)
    assert game.all(e.ShipsRevealed)[0].cards == tuple(each.id for each in drawn)
    assert {each.id for each in drawn[2:]} <= {card for deck in game.state.decks for card in deck.bottom}


@rule("SB-6")
def test_a_seat_that_can_afford_nothing_more_is_still_asked_since_its_credits_are_secret():
    game = new_game(mode=BASE, light_speed=True)
    while buys := game.options(0, c.BuyCard):
        game.do(buys[-1], 0)
    assert (game.prompts[0], game.options(0)) == ("light_speed", [c.Skip()])


@rule("SB-94")
@BOTH
def test_an_arrow_pays_an_overrun_sector_on_ones_own_turn_only_in_version_1(version):
    console = player({7: "arrow up right"}, {8: "vp 2"}, overrun={8: ship()})
    game = position(console, mode=DOOM, version=version)
    game.turn(3, 4)
    if version == 1:
        game.do(c.FollowArrow(8))
    assert (game.me.vp, game.view.active) == (2 if version == 1 else 0, 1)
    game.turn(4, 4)
    assert game.me.vp == (4 if version == 1 else 2)


@rule("SB-94")
def test_an_overrun_sector_pays_nothing_on_a_bonus_roll_in_an_opponents_turn():
    game = position(
        player(), player({7: "arrow up right"}, {2: "bonus roll", 8: "vp 2"}, overrun={8: ship()}), mode=DOOM
    )
    game.roll(1, 1)
    game.take(SUM, 1, dice=[3, 4])
    game.take(SUM, 1)
    assert (game.prompts, game.rival.vp) == ({0: "allocate"}, 0)


@rule("SB-94")
@BOTH
def test_an_ongoing_reward_in_an_overrun_sector_pays_only_in_version_1(version):
    console = player(deployed={8: "orange: vp 2", 9: "orange: vp 10"}, overrun={8: ship()})
    game = position(player(), console, mode=DOOM, version=version)
    game.idle()
    assert game.rival.vp == (12 if version == 1 else 10)


def with_mayhew(ability, cubes=2, **terms):
    """Seat 1's turn has begun, and it has Mayhew and a charged ability."""
    me, charged = holding(ability, cubes, station={8: CARDS["Mayhew"]}, credits=5)
    game = position(player(), me, mode=STORY, **terms)
    game.idle()
    assert game.prompts == {1: "set_die"}
    return game, charged


@rule("SB-107")
def test_abilities_resolve_in_full_before_mayhews_die_and_not_after_it():
    wares = ship(cost=5)
    game, charged = with_mayhew("blue 2: vp 1 + buy 1", shipyard=[wares])
    game.use(charged)
    game.buy(wares)
    assert (game.prompts, game.rival.sector(1).station) == ({1: "set_die"}, wares.id)
    game.do(c.SetDie(6))
    assert (game.options(), game.rule_against(c.UseAbility(charged))) == ([c.Roll()], "SB-107")
    game.roll(1)
    game.everyone_takes()
    game.use(charged)
    assert (game.last(e.DiceRolled).dice, game.rival.vp) == ((6, 1), 2)


@rule("SB-107")
def test_in_version_1_mayhews_die_comes_before_the_abilities():
    game, charged = with_mayhew("blue 2: vp 1", version=1)
    assert game.rule_against(c.UseAbility(charged)) == "SB-22"
    game.do(c.SetDie(6))
    game.use(charged)
    assert game.rival.vp == 1


@rule("SB-23", "SB-107")
@pytest.mark.parametrize("paid_first", [False, True])
def test_a_paid_die_is_set_before_or_after_mayhews(paid_first):
    game, charged = with_mayhew("blue 2: set die")
    for command in [c.SetDie(2), c.SetDie(2, charged)][:: -1 if paid_first else 1]:
        game.do(command)
    assert (game.view.turn.set_dice, game.options(), game.rival.charges) == ((2, 2), [c.Roll()], {charged: 1})


@rule("SB-32", "SB-73")
@BOTH
def test_placing_a_charge_can_be_declined_from_version_2(version):
    empty = ship("blue 1: reroll")
    game = position(player({1: empty, 7: "place charge"}), version=version)
    game.turn(3, 4)
    if version == 2:
        assert game.options() == [c.PlaceCharge(empty.id), c.Skip()]
        game.do(c.Skip())
    assert game.me.charges == ({empty.id: 1} if version == 1 else {})


@rule("SB-121")
@pytest.mark.parametrize(
    ("console", "asked"),
    [
        ({}, False),
        ({3: "credits 1", 4: "credits 1", 7: "credits 2"}, False),
        ({3: "vp 2", 7: "arrow right", 8: "vp 2"}, False),
        ({3: "credits 1", 7: "credits 2"}, True),
        ({3: "credits 1", 7: "vp 1"}, True),
        ({3: "blue 1: reroll", 7: "blue 1: reroll"}, True),
        ({3: "vp 1", 7: "vp 1 + claim 1 level 1"}, True),
    ],
)
@BOTH
def test_an_allocation_is_not_asked_if_both_ways_pay_the_same(console, asked, version):
    game = position(player(console), player(deployed={7: "vp 1"}), version=version, skips_alike=True)
    game.roll(3, 4)
    assert (0 in game.prompts) == (asked or version == 1)


@rule("SB-121")
def test_equal_totals_are_asked_if_a_shift_a_double_or_a_cure_could_tell_them_apart():
    even = {3: "credits 1", 4: "credits 1", 7: "credits 2"}
    consoles = [
        player(even, stored_dice=(RIGHT_DIE,)),
        holding("blue 1: double", station=even)[0],
        holding("blue 1: double + credits 1", at=7)[0],
        player(even, forecasts=(3, 4), overrun={9: ship(sector=7)}),
    ]
    for console in consoles:
        game = position(console, mode=DOOM, skips_alike=True)
        game.roll(3, 4)
        assert game.prompts == {0: "allocate"}


@rule("SB-121")
@pytest.mark.parametrize(("right", "asked"), [("vp 2", False), ("vp 3", True)])
def test_an_arrow_is_not_asked_if_both_ways_pay_the_same(right, asked):
    game = position(player({6: "vp 2", 7: "arrow either", 8: right}), skips_alike=True)
    game.turn(3, 4)
    assert (game.prompts.get(0) == "arrow", game.me.vp) == (asked, 0 if asked else 2)


@rule("SB-24", "SB-67")
@BOTH
def test_the_second_die_of_a_double_is_listed_only_in_version_1_but_is_always_accepted(version):
    reroller, modifier = ship("blue 1: reroll"), ship("blue 1: modify die")
    game = position(player({1: reroller, 2: modifier}, charges={reroller: 1, modifier: 1}), version=version)
    game.roll(4, 4)
    assert (c.Reroll(reroller.id, (1,)) in game.options()) == (version == 1)
    game.do(c.KeepDice())
    assert (c.ModifyDie(modifier.id, 1, 1) in game.options()) == (version == 1)
    game.send(c.ModifyDie(modifier.id, 1, 1))
    assert game.last(e.DiceAllocated) == e.DiceAllocated(0, APART, (4, 5))


class _Released(SpaceBase):
    rules_version = 1


class TestVersion1(Subject):
    game = _Released()
    runs = (Run(2, "standard", options("shroom_doom", 6, light_speed=True), whim=0.2, seed=6),)
