from random import Random

import pytest
from msgspec.structs import replace

from starturn_domain import lab
from starturn_domain.games.terra_proxima import TerraProxima
from starturn_domain.games.terra_proxima import commands as c
from starturn_domain.games.terra_proxima.cards import FULL_YARD, Cards, Material
from starturn_domain.games.terra_proxima.expert.outlook import Outlook
from starturn_domain.games.terra_proxima.expert.partners import expected_hands
from starturn_domain.games.terra_proxima.expert.shopping import Holdings, Shop, purchases
from starturn_domain.lab.starting import simulation_of
from tests.domain.games.terra_proxima import test_bot
from tests.domain.games.terra_proxima.test_bot import ALL_BUT_OXYGEN, FOOD, METAL, player
from tests.domain.games.terra_proxima.test_flaws import BOARD, with_a_belt_of

NO_TRADES = {"offers_per_turn": 0}
SETTLED = {"research": 4, "repaired": True}


def position(*players, **terms):
    return simulation_of(test_bot.position(*players, **terms))


def start(seats, seed=0, version=2, content=BOARD, **options):
    class Variant(TerraProxima):
        rules_version = version

        def pack(self):
            return replace(super().pack(), content=content)

    return lab.start(Variant(), seats, seed=seed, options=options)


def answer(sim, bot="expert", seat=None):
    return sim.bot_move(bot, Random(0), seat)


def turn(sim, bot="expert"):
    """Seat 0's commands until its turn ends, and the position then. The other seats are `standard`."""
    commands = []
    while not sim.result and sim.state.active == 0:
        command = answer(sim, bot if sim.to_move == 0 else "standard")
        commands += [command] * (sim.to_move == 0)
        sim = sim.play(command)
    return commands, sim


def kinds(commands):
    return [type(command) for command in commands]


def test_it_refines_a_pair_to_make_three_of_a_kind_and_lands():
    hand = ALL_BUT_OXYGEN + Cards(metal=2, ore=2, organics=2)
    sim = position(player(hand, research=6, repaired=True), at=[METAL])
    assert turn(sim)[1].state.winners == (0,)
    assert turn(sim, "standard")[1].state.winners == ()


def test_it_keeps_plus_one_to_pay_for_the_landing():
    sim = position(player(research=7, repaired=True, plus_one=True), at=[METAL])
    assert kinds(turn(sim)[0]) == [c.PlayPlusOne, c.PayMove, c.Fly]
    assert turn(sim)[1].state.winners == (0,)
    assert turn(sim, "standard")[1].state.winners == ()


def test_far_from_a_landing_it_flies_towards_the_centre():
    sim = position(player(Cards(food=1), research=7, repaired=True), at=["Water Moon 6"], **NO_TRADES)
    end = turn(sim)[1]
    assert end.setup.board[end.state.pieces["cruiser-0"].space].zone == "middle"


def test_it_pays_for_a_move_with_the_card_that_standard_jettisons():
    hand = ALL_BUT_OXYGEN + Cards(metal=1, food=1, medicine=1, water=2)
    sim = position(player(hand, **SETTLED), at=["Empty Space 0,1"], **NO_TRADES)
    commands, end = turn(sim)
    assert c.Jettison not in kinds(commands)
    assert end.state.players[0].research == 5
    assert c.Jettison in kinds(turn(sim, "standard")[0])


def test_it_flies_into_range_of_a_target():
    rival = player(Cards(food=1), research=4)
    sim = position(player(Cards(food=2), **SETTLED), rival, rival, at=[FOOD, "Oxygen Planet 4"], **NO_TRADES)
    assert not any(isinstance(move, c.DeclareAttack) for move in sim.moves())
    assert kinds(turn(sim)[0])[:3] == [c.PayMove, c.Fly, c.DeclareAttack]
    assert c.DeclareAttack not in kinds(turn(sim, "standard")[0])


def test_the_yard_tells_it_what_the_others_hold():
    sim = position(player(Cards(metal=2)), player(Cards(oxygen=3)), player(Cards(oxygen=1)))
    hands = expected_hands(Outlook(sim.typed_document(0), sim.setup.board))
    assert [hands[seat][Material.OXYGEN] for seat in (1, 2, 3)] == pytest.approx([3, 1, 0])
    assert [hands[seat][Material.METAL] for seat in (1, 2, 3)] == [0, 0, 0]


def test_it_trades_for_a_card_that_nobody_produces():
    sim = position(player(ALL_BUT_OXYGEN + Cards(food=1), **SETTLED), player(Cards(oxygen=3)), at=[FOOD])
    assert turn(sim)[1].state.players[0].research == 5
    assert turn(sim, "standard")[1].state.players[0].research == 4


def test_it_never_repeats_a_refused_offer_and_stops_by_the_eighth():
    other = player(Cards(organics=2, water=3, oxygen=3, medicine=2))
    sim, offers = position(player(Cards(metal=4, fuel=3, ore=3)), other, other, other, at=[METAL]), []
    while isinstance(offer := answer(sim), c.OfferTrade):
        offers.append(offer)
        sim = sim.play(offer).play(c.DeclineTrade(len(offers)))
    assert 2 < len(set(offers)) == len(offers) <= 8


def test_it_counters_an_offer_that_it_refuses():
    sim = position(player(Cards(oxygen=4)), player(Cards(food=3, medicine=1), repaired=True))
    sim = sim.play(c.OfferTrade(1, Cards(oxygen=1), Cards(food=3, medicine=1)))
    counter = answer(sim)
    assert isinstance(counter, c.OfferTrade)
    assert answer(sim.play(counter), "standard") == c.AcceptTrade(2)


@pytest.mark.parametrize(("research", "expected"), [(3, c.DeclineDefense(1)), (6, c.PlayDefense(1))])
def test_it_keeps_the_defense_card_from_an_unsupported_attack_until_the_endgame(research, expected):
    sim = position(player(Cards(metal=1), research), player(), at=[METAL, FOOD], defense_cards=True)
    assert answer(sim.play(c.DeclareAttack("cruiser-0", "cruiser-1"))) == expected


def test_it_buys_nothing_that_needs_a_card_which_the_yard_lacks():
    holdings = Holdings(ALL_BUT_OXYGEN + Cards(water=2), False, 3, None, False)
    assert len(purchases(holdings, Shop(FULL_YARD, None, False))) == 2
    assert len(purchases(holdings, Shop(replace(FULL_YARD, oxygen=0), None, False))) == 1


@pytest.mark.parametrize(("seats", "version", "teams"), [(3, 2, None), (4, 1, 2)])
def test_a_table_of_experts_builds_in_the_first_rounds(seats, version, teams):
    end = start(seats, version=version, teams=teams, round_limit=4).playout(Random(0), "expert")
    assert all(len(end.state.pieces_of(seat)) >= 3 for seat in range(seats))


@pytest.mark.long
@pytest.mark.parametrize(
    ("seats", "version", "options"),
    [
        (3, 2, {"offers_per_turn": 0, "free_move_when_stranded": False, "undos_per_turn": 0}),
        (4, 2, {"teams": 2, "offers_out_of_turn": True}),
        (5, 1, {}),
        (6, 2, {"teams": 3, "offers_per_turn": 3}),
    ],
)
def test_a_table_of_experts_ends_in_a_landing(seats, version, options):
    assert start(seats, version=version, **options).playout(Random(0), "expert").result.reason == "landing"


@pytest.mark.long
def test_it_lands_on_a_board_whose_belt_takes_two_moves_to_cross():
    sim = start(3, content=with_a_belt_of(5), round_limit=60, **NO_TRADES)
    assert sim.playout(Random(0), "expert").result.reason == "landing"


@pytest.mark.long
def test_one_expert_wins_twice_its_share_against_three_standard_bots():
    def wins(seed):
        def table(document, content, chance):
            return TerraProxima.bots["standard" if document.seat else "expert"](document, content, chance)

        return start(4, seed).playout(Random(seed), table).result.winners == (0,)

    assert sum(map(wins, range(32))) >= 16
