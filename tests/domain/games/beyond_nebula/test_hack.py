import pytest
from msgspec.structs import replace

from starturn_domain.games.beyond_nebula import commands as c
from starturn_domain.games.beyond_nebula import events as e
from starturn_domain.games.beyond_nebula.pieces import Allotment
from starturn_domain.games.beyond_nebula.resources import Resource
from starturn_domain.games.beyond_nebula.techs import Building, Tech
from tests.domain.games.beyond_nebula.positions import (
    OURS,
    ROOT,
    THEIR_ROOT,
    THEIRS,
    block,
    duel,
    move,
    planet,
    player,
    position,
    progress,
    ship,
)
from tests.support.rules import rule

METAL, GAS, _ = Resource

# Each tech that Hack may copy, with the commands and dice that lead up to its moment.
USES = [
    (c.UseElectricCharge(Tech.CLONE), []),
    (c.UseElectromagneticPulse(THEIRS), []),
    (c.UseSuicide(OURS), [move("H12")]),
    (c.UseRadioactiveRay(THEIRS), []),
    (c.UseRepair(OURS), []),
    (c.UseBattleSpeed(), []),
    (c.UseImprovedCargo(OURS), []),
    (c.UseRevealSpy(), [move("H12")]),
    (c.UseEnergyShield(), [move("H12")]),
    (c.UseInvisibilityField(), [move("H12")]),
    (c.UseSupernovaCannon(THEIR_ROOT), []),
    (c.UseBalance(METAL, GAS), []),
    (c.UseMothership(OURS, (Allotment(ROOT, 2),)), []),
    (c.UsePathfinder(OURS), []),
    (c.UseClone((Allotment(ROOT, 1),)), []),
    (c.UseFreeExchange(), []),
    (c.UseJumpgate(OURS, block("A11")), []),
]


def played(use, lead_up):
    """Every die is a one, so our Ship loses any round."""
    us = player(Tech.HACK if use.hack else use.uses, metal=9, buildings=(Building.ACADEMY,))
    pieces = (
        ship(OURS, "H11", durability=1),
        ship(THEIRS, "H13", 3),
        planet(ROOT, regiments=2),
        planet(THEIR_ROOT, "C11", regiments=3),
    )
    game = progress(*pieces, us=us, them=player(use.uses, Tech.CLONE))
    for command in (c.ProduceRegiments(ROOT, 1), c.Exchange(METAL, GAS, 1), c.BeginConflict(), *lead_up):
        game.do(command, None)
    assert use in game.listed()
    since = len(game.events)
    game.do(use, None)
    return game, game.events[since:]


def test_every_tech_but_hack_has_a_command():
    assert [use.uses for use, _ in USES] == [tech for tech in Tech if tech is not Tech.HACK]


@rule("BN-43", "BN-86")
@pytest.mark.parametrize(("use", "lead_up"), USES, ids=[use.uses for use, _ in USES])
def test_hack_does_what_the_original_would_and_only_hack_cools(use, lead_up):
    _, original = played(use, lead_up)
    game, copy = played(replace(use, hack=True), lead_up)
    assert copy[0] == e.TechUsed(0, use.uses, hack=True, cooldown=2)
    assert copy[1:] == original[1:] != []
    assert {tech: each.cooldown for tech, each in game.us.techs.items()} == {"hack": 2}
    assert game.them.techs[use.uses].cooldown == 0


@rule("BN-43", "BN-86")
@pytest.mark.parametrize(
    "them", [player(), player(cooling={Tech.BATTLE_SPEED: 1}), player(researching={Tech.BATTLE_SPEED: 1})]
)
def test_hack_copies_only_a_face_up_tech(them):
    game = position(ship(OURS, "H11"), us=player(Tech.HACK, Tech.BATTLE_SPEED), them=them)
    assert game.refuses(c.UseBattleSpeed(hack=True)) == "BN-86"


@rule("BN-86")
def test_hack_cannot_copy_hack_and_needs_to_be_ready_itself():
    assert position(ship(OURS, "H11"), us=player(Tech.HACK), them=player(Tech.HACK)).listed(c.Use) == []
    for us in (player(), player(cooling={Tech.HACK: 1})):
        game = position(ship(OURS, "H11"), us=us, them=player(Tech.BATTLE_SPEED))
        assert game.refuses(c.UseBattleSpeed(hack=True)) == "BN-22"


@rule("BN-43", "BN-48")
def test_a_hacked_spy_adds_to_ones_own():
    game = duel(us=player(Tech.HACK, Tech.REVEAL_SPY), them=player(Tech.REVEAL_SPY))
    game.attack()
    game.do(c.UseRevealSpy())
    game.do(c.Pass())
    game.do(c.UseRevealSpy(hack=True))
    assert game.view.combat.spies == (2, 0)
