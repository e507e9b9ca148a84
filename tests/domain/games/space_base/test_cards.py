"""The built-in pack's figures, and every one of its cards at work."""

from collections import Counter

import pytest

from starturn_domain.games.space_base import commands as c
from starturn_domain.games.space_base import events as e
from starturn_domain.games.space_base.cards import effects as fx
from starturn_domain.games.space_base.cards.notation import write_side
from starturn_domain.games.space_base.cards.sides import BLANK, Colour, Haul
from starturn_domain.games.space_base.content import CardKind
from tests.domain.games.space_base.positions import (
    APART,
    CARDS,
    CONTENT,
    DOOM,
    GAME,
    MODULE,
    SUM,
    SYMBOL,
    buying,
    player,
    position,
    ship,
)
from tests.support.rules import rule

DISCOVERIES = [card for card in CONTENT.cards if card.discovery]
FOR_SALE = [ship("arrow left", level=level, sector=level, cost=1) for level in (1, 2, 3) for _ in range(3)]
SPARES = [ship("blue 9: set die", "blue 9: set die") for _ in range(3)]

# The event that shows that an effect has worked.
PROOF = {
    fx.LoseVp: e.VpLost,
    fx.Arrow: e.ArrowFollowed,
    fx.CrossArrow: e.ArrowFollowed,
    fx.Double: e.SectorDoubled,
    fx.SetDie: e.DieSet,
    fx.Reroll: e.DiceRerolled,
    fx.ShiftSum: e.SumShifted,
    fx.ModifyDie: e.DieModified,
    fx.BonusRoll: e.BonusRolled,
    fx.PrivateRoll: e.OwnDiceRolled,
    fx.PlaceCharge: e.ChargePlaced,
    fx.MoveCharge: e.ChargeMoved,
    fx.Buy: e.CardBought,
    fx.BuyInto: e.CardBought,
    fx.Claim: e.ShipClaimed,
    fx.SearchDeck: e.ShipClaimed,
    fx.SwapSectors: e.SectorsSwapped,
    fx.Exchange: e.CardsSwapped,
    fx.SwapStationDeployed: e.CardsSwapped,
    fx.MoveDeployed: e.DeployedMoved,
    fx.DeployAny: e.CardDeployed,
    fx.Cure: e.SectorCured,
    fx.Win: e.GameEnded,
    fx.PostponeEnd: e.EndPostponed,
    fx.Gain: e.ResourcesGained | e.CardActivated | e.OngoingApplied,
}


def table_with(card, deployed=False, cubes=0, **terms):
    """Seat 0 has the card in sector 6, or 13, amid others that give each effect something to work on."""
    station = {5: "credits 1", 6: "credits 1", 7: "credits 1", 9: SPARES[0], 12: "credits 1"}
    lying = {5: "credits 1", 6: ["credits 1"], 7: "credits 1", 10: SPARES[1], 11: SPARES[2], 12: "credits 1"}
    if card.is_ship and deployed:
        lying[6] = [card]
    elif card.is_ship:
        station[6] = card
    upgrades = [card] if card.kind is CardKind.UPGRADE else []
    charges, hidden = {card: cubes} if cubes else {}, {8: ship()}
    me = player(
        station, lying, upgrades=upgrades, charges=charges, overrun=hidden, credits=50, forecasts=(1,)
    )
    mode = DOOM if card.kind is CardKind.CONVERTER else MODULE
    return position(me, player(vp=9), mode=mode, shipyard=FOR_SALE, **terms)


def settle(game):
    """Takes up each of seat 0's choices with the last answer that does something."""
    while game.prompts.get(0) not in (None, "roll", "buy", "allocate", "ability", "reroll"):
        answers = game.options(0)
        game.do(
            next(
                (each for each in reversed(answers) if not isinstance(each, c.Skip | c.Collect)), answers[0]
            ),
            0,
        )


def assert_worked(game, card, effects):
    for effect in fx.walk(effects):
        assert fx.parts(effect) or game.all(PROOF[type(effect)]), effect
    events = game.all(PROOF[fx.Gain])
    gains = [
        event.gained
        for event in events
        if card.id in (getattr(event, "source", None), getattr(event, "card", None))
    ]
    assert not Haul.of(effects) or Haul.of(effects) in gains


def faces(card):
    return [
        (side, deployed) for side, deployed in ((card.station, False), (card.deployed, True)) if side != BLANK
    ]


def each_card(*kinds):
    cards = [card for card in CONTENT.cards if card.kind in kinds]
    return pytest.mark.parametrize("card", cards, ids=lambda card: card.id)


ON_CONSOLES = ("starter", "ship", "craft", "upgrade", "converter", "scanner")


@each_card(*ON_CONSOLES)
def test_each_side_pays_its_reward_and_gains_its_charge(card):
    assert faces(card)
    for side, deployed in faces(card):
        game = table_with(card, deployed, active=int(deployed))
        game.roll(*(6, 6) if card.is_ship else (1, 1))
        game.take(APART, 0)
        settle(game)
        game.take(SUM, 1)
        settle(game)
        paid = next(event for event in game.all(e.CardActivated) if event.card == card.id)
        assert (paid.gained, paid.charged) == (Haul.of(side.reward), side.ability is not None)
        assert_worked(game, card, side.reward)


@pytest.mark.parametrize(
    ("card", "deployed"),
    [
        (card, deployed)
        for card in CONTENT.cards
        if card.kind in ON_CONSOLES
        for side, deployed in faces(card)
        if side.ability
    ],
    ids=lambda value: getattr(value, "id", value),
)
def test_each_ability_works_when_charged(card, deployed):
    ability = (card.deployed if deployed else card.station).ability
    turn = {"active": 1, "first": 1} if ability.colour in (Colour.RED, Colour.ORANGE) else {}
    game = table_with(card, deployed, ability.squares[0], **turn)
    if ability.colour is Colour.ORANGE:
        game.idle()
    else:
        if ability.on_dice and ability.on_dice != fx.SetDie():
            game.roll(3, 4)
        if ability.on_dice == fx.Double():
            game.take(SUM, 0)
        game.do(next(option.command for option in game.menu(0).options if card.id in option.targets), 0)
        settle(game)
        assert game.last(e.AbilityUsed).card == card.id
    assert_worked(game, card, ability.effects)


@each_card("colony", "alien_colony")
def test_each_colony_scores_and_gives_its_reward(card):
    me = player({1: SPARES[0], 2: SPARES[1]}, {9: SPARES[2]}, credits=card.cost)
    rival = player(vp=40 if card.name == "Abasheli" else 9)
    game = buying(
        me, rival, colonies=[card], shipyard=FOR_SALE, decks=[ship("arrow left", level=2, sector=9)]
    )
    game.buy(card)
    settle(game)
    game.idle(2)
    assert e.ResourcesGained(0, card.id, Haul(vp=card.vp)) in game.events
    assert (card.station.ability is not None) == (card.kind is CardKind.ALIEN_COLONY)
    if card.station.ability:
        assert_worked(game, card, card.station.ability.effects)


@pytest.mark.parametrize("die", CONTENT.dice, ids=lambda die: die.id)
def test_each_die_pays_its_face(die):
    game = position(player(dice=(die.id,)), mode=MODULE)
    game.roll(1, 2, 1, SYMBOL)
    me = game.me
    assert Haul(me.credits, me.income, me.vp, me.tokens) == Haul.of(die.face.reward)
    assert (me.bonus_rolls, len(me.stored_dice)) == (fx.BonusRoll() in die.face.reward, die.way is not None)


@rule("SB-60")
def test_the_dice_are_the_boxs():
    orange = {
        "bonus roll": 4,
        "credits 3": 2,
        "credits 4": 2,
        "vp 2": 2,
        "vp 3": 2,
        "income 1": 2,
        "income 2": 1,
    }
    assert Counter(write_side(die.face) for die in CONTENT.dice) == orange | {
        "store right": 7,
        "store either": 3,
    }


def test_exactly_the_designed_pieces_are_marked_as_stand_ins():
    assert [card for card in CONTENT.cards if card.stand_in] == [
        CARDS[f"McCaffery Craft {n}"] for n in (7, 8)
    ] + DISCOVERIES
    assert all(row.stand_in for row in (*CONTENT.tracks, *CONTENT.story))
    assert "stand_in" in GAME.pack().origin


def test_the_stand_ins_keep_to_what_is_known_of_the_box():
    assert [card.discovery for card in DISCOVERIES] == list(range(1, 85))
    ships = [card for card in DISCOVERIES if card.kind is CardKind.SHIP]
    batches = Counter((sum(card.discovery > last for last in (16, 32)), card.level) for card in ships)
    assert batches == {(0, 1): 7, (0, 2): 4, (0, 3): 5, (1, 1): 12, (1, 2): 4, (2, 2): 9, (2, 3): 7}
    assert all(card.cost in {1: range(2, 6), 2: range(6, 10), 3: range(12, 15)}[card.level] for card in ships)
    for group in ([card for card in ships if card.level == 3], DISCOVERIES[32:44]):
        assert sorted(card.sector for card in group) == list(range(1, 13))
    assert {card.station.ability.on_dice for card in DISCOVERIES[22:28]} == {fx.ModifyDie()}
    squares = Counter(
        card.station.ability.squares[0] if card.station.ability else 0 for card in DISCOVERIES[60:]
    )
    assert squares == {0: 11, 1: 8, 2: 5}


def test_no_two_cards_can_charge_each_other_at_a_profit():
    abilities = [side.ability for card in CONTENT.cards for side in (card.station, card.deployed)]
    usable = [each for each in abilities if each and each.colour.spends_cubes]
    chargers = [each for each in usable if fx.PlaceCharge() in fx.walk(each.effects)]
    assert chargers
    for ability in chargers:
        assert [each for each in ability.effects if each != fx.May((fx.MoveCharge(),))] == [fx.PlaceCharge()]
