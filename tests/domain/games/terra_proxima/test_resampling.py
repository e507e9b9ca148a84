from collections import Counter
from random import Random
from types import SimpleNamespace

import pytest

from starturn_domain.games.terra_proxima import commands as c
from starturn_domain.games.terra_proxima import counting
from starturn_domain.games.terra_proxima.cards import PLANETARY, Cards, Material
from starturn_domain.kernel import Refusal, View
from tests.domain.games.terra_proxima.places import METAL_1, ORE_1, OUTER_WORMHOLES, PADS
from tests.domain.games.terra_proxima.positions import (
    CRUISER,
    GAME,
    LOSS,
    ONE_OF_EACH,
    Play,
    attacker,
    defender,
    first_turn,
    player,
    position,
)
from tests.support.rules import rule

METAL, FUEL, FOOD = Cards(metal=1), Cards(fuel=1), Cards(food=1)


def samples(game, viewer, count=30, events=None):
    private = [GAME.private_view(game, seat) if seat == viewer else None for seat in range(game.setup.seats)]
    prompt = game.menu(viewer) if viewer in game.prompts else None
    document = SimpleNamespace(view=View(game.view, tuple(private)), prompt=prompt)
    seen = tuple(GAME.redact(event, viewer) for event in events or ())
    found = [Play(game.setup, GAME.resample(game.setup, document, seen, Random(n))) for n in range(count)]
    assert all(each.view == game.view for each in found)
    return found


def sample(game, viewer=None):
    return samples(game, viewer, 1)[0]


def hands(game, seat, viewer, **how):
    return {each.hand(seat) for each in samples(game, viewer, **how)}


@rule("TX-2")
def test_the_cards_outside_the_yard_are_dealt_fairly():
    game = position(player(oxygen=1), player(metal=1, ore=2), player(fuel=3))
    dealt = Counter(each.hand(1) for each in samples(game, 0, 200))
    assert dealt.keys() == {Cards(ore=2, metal=1), Cards(ore=2, fuel=1)}
    assert 35 < dealt[Cards(ore=2, metal=1)] < 65


@rule("TX-27")
def test_an_offered_card_stays_with_its_owner():
    game = position(player(metal=1), player(fuel=1), player(food=1), offers_out_of_turn=True)
    game.offer(1, METAL, FOOD)
    assert hands(game, 0, None) == {METAL}
    assert hands(game, 1, None) == {FUEL, FOOD}


@rule("TX-40", "TX-49")
def test_a_wager_stays_with_its_owner_until_it_is_lost():
    game = position(attacker(fuel=1), defender(oxygen=1, defense_card=True), player(food=1, medicine=1))
    game.attack(dice=LOSS, wager=FOOD, defense_card=True)
    assert all(hand.holds(FOOD) for hand in hands(game, 2, None))
    game.do(c.Forfeit(METAL))
    assert hands(game, 2, 1) == {FUEL, Cards(medicine=1)}


@rule("TX-6", "TX-37")
def test_repair_cards_are_dealt_from_those_that_are_not_known():
    game = position(player(repair=Material.FOOD), player(repair=Material.FUEL, repaired=True))
    dealt = {each.state.players[2].repair for each in samples(game, 0)}
    assert dealt == set(PLANETARY) - {Material.FOOD, Material.FUEL}


@rule("TX-26", "TX-73")
@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("flies_first", [False, True])
def test_a_late_token_still_limits_the_crossing(version, flies_first):
    game = position(player("6,1", ore=4, **ONE_OF_EACH), version=version)
    game.pay_move()
    if flies_first:
        game.fly(ORE_1)
    game.do(c.BuyResearch())
    twin = sample(game)
    assert METAL_1 not in twin.destinations()
    for command in (c.PayMove(Cards(ore=2), CRUISER), c.Fly(CRUISER, "5,0")):
        game.do(command)
        twin.do(command)
        assert twin.destinations() == sample(game).destinations() == game.destinations()


@rule("TX-49", "TX-96")
def test_a_stopped_ship_and_a_fresh_jump_are_remembered():
    beaten = position(attacker(ore=2), defender())
    beaten.attack(dice=LOSS)
    beaten.do(c.Forfeit(METAL))
    twin = sample(beaten)
    twin.pay_move()
    assert twin.rule_against(c.Fly(CRUISER, "5,2")) == "TX-49"

    jumped = position(player(OUTER_WORMHOLES[0], ore=4))
    jumped.pay_move()
    jumped.pay_move(CRUISER)
    jumped.fly(OUTER_WORMHOLES[1])
    assert sample(jumped).rule_against(c.Fly(CRUISER, OUTER_WORMHOLES[2])) == "TX-96"


@rule("TX-53")
@pytest.mark.parametrize(
    "action",
    [
        c.PayMove(FUEL),
        c.BuyResearch(),
        c.PayRepair(),
        c.BuildBase(ORE_1),
        c.BuildScout(ORE_1, Cards(metal=1, food=1, oxygen=1)),
        c.TradeWithYard(Cards(metal=3), Material.FUEL),
        c.PlayPlusOne(Material.FUEL),
        c.Jettison(FUEL),
    ],
)
def test_the_prompts_undo_restores_the_position(action):
    hand = {"metal": 4} if isinstance(action, c.PayRepair | c.TradeWithYard) else ONE_OF_EACH
    game = position(player(ORE_1, plus_one=True, **hand))
    before = game.view.players, game.view.pieces, game.view.yard, game.options()
    game.do(action)
    twin = sample(game, 0)
    assert twin.menu() == game.menu()
    twin.do(c.Undo())
    assert (twin.view.players, twin.view.pieces, twin.view.yard, twin.options()) == before


def launched():
    """Four seats have each paid a metal to leave their pads, and seat 0 is to roll."""
    game = first_turn(4)
    for seat in range(4):
        game.pay_move(cards=METAL)
        flights = game.options(of=c.Fly)
        game.do(next(fly for fly in flights if not game.setup.board[fly.to].is_body))
        game.do(c.EndTurn())
        assert game.where(f"cruiser-{seat}") not in PADS
    return game


def robbed():
    """Seat 0 has stolen seat 1's fuel."""
    game = launched()
    game.roll(2, 2)
    game.do(c.StealPlanetary(1), dice=[1])
    return game


@rule("TX-82")
def test_the_events_leave_only_a_stolen_card_in_doubt():
    game = robbed()
    assert hands(game, 3, 2, events=game.events) == {game.hand(3)}
    assert hands(game, 0, 1, events=game.events) == {game.hand(0)}
    assert len(hands(game, 0, 2, events=game.events)) == 5
    assert len(hands(game, 3, 2)) > 5


@rule("TX-27", "TX-82")
@pytest.mark.parametrize("most", [1000, 1])
def test_a_later_offer_shows_which_card_was_stolen(most, monkeypatch):
    monkeypatch.setattr(counting, "MOST_POSSIBILITIES", most)
    game = launched()
    game.roll(2, 2)
    game.do(c.StealPlanetary(1), dice=[5])
    game.do(c.EndTurn())
    game.roll(3, 3)
    game.do(c.StealPlanetary(3), dice=[1])
    game.do(c.EndTurn())
    game.roll(1, 2)
    game.offer(0, FOOD, METAL)
    game.offer(2, Cards(oxygen=2), METAL, by=0)
    game.do(c.DeclineTrade(2), by=2)
    assert hands(game, 0, None, events=game.events) == {game.hand(0)}


@rule("TX-82")
def test_a_stolen_card_is_as_likely_as_the_victims_hand_makes_it():
    game = launched()
    game.roll(1, 2)
    game.do(c.PlayPlusOne(Material.FUEL))
    game.do(c.EndTurn())
    game.roll(2, 2)
    game.do(c.StealPlanetary(0), dice=[6])
    took_fuel = sum(each.hand(1).fuel == 2 for each in samples(game, None, 300, game.events))
    assert 80 < took_fuel < 120


@rule("TX-53", "TX-82")
def test_with_the_events_every_undo_is_exact():
    game = robbed()
    hand, space = game.hand(0), game.where()
    game.pay_move(cards=Cards(oxygen=1))
    game.do(game.options(of=c.Fly)[0])
    twin = samples(game, 1, 1, game.events)[0]
    twin.do(c.Undo())
    twin.do(c.Undo())
    assert (twin.hand(0), twin.where()) == (hand, space)
    assert twin.state.players[0].repair is not None


@rule("TX-37", "TX-89")
def test_a_repair_that_was_paid_and_undone_stays_known():
    game = first_turn(3)
    game.pay_move(cards=FUEL)
    game.fly(ORE_1)
    game.do(c.PlayPlusOne(Material.METAL))
    game.trade(1, FOOD, METAL)
    game.trade(2, Cards(oxygen=1), METAL)
    game.do(c.PayRepair())
    game.do(c.Undo())
    assert {each.state.players[0].repair for each in samples(game, 1, events=game.events)} == {Material.METAL}
    assert len({each.state.players[0].repair for each in samples(game, 1)}) == 5


@pytest.mark.parametrize("part", [slice(-3, None), slice(None, -3), slice(1, None)])
def test_events_with_a_gap_are_refused(part):
    game = robbed()
    with pytest.raises(Refusal, match="not all of the events"):
        samples(game, 2, events=game.events[part])
