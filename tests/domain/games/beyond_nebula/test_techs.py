import pytest

from starturn_domain.games.beyond_nebula import commands as c
from starturn_domain.games.beyond_nebula import events as e
from starturn_domain.games.beyond_nebula.pieces import Allotment
from starturn_domain.games.beyond_nebula.resources import Extractor, Resource, Resources
from starturn_domain.games.beyond_nebula.state import Kind, Phase
from starturn_domain.games.beyond_nebula.techs import Building, Tech
from tests.domain.games.beyond_nebula.positions import (
    AWAY_GREEN,
    HOME_GREEN,
    HOME_RED,
    LOSS,
    OURS,
    ROOT,
    SECOND,
    THEIR_ROOT,
    THEIR_SECOND,
    THEIR_THIRD,
    THEIRS,
    WIN,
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

METAL, GAS, CRYSTAL = Resource
ALL = tuple(Building)


def charged(die, tech, them):
    game = position(ship(THEIRS, "H11"), us=player(Tech.ELECTRIC_CHARGE), them=them)
    game.do(c.UseElectricCharge(tech), [die])
    assert game.draws.throws[0].seat == 1
    game.their_conflict()
    return game


@rule("BN-40", "BN-83")
@pytest.mark.parametrize("die", [1, 3])
def test_a_low_charge_bars_the_tech_for_the_victims_next_turn(die):
    game = charged(die, Tech.BATTLE_SPEED, player(cooling={Tech.BATTLE_SPEED: 1}))
    assert game.refuses(c.UseBattleSpeed()) == "BN-40"
    game.next_conflict()
    game.do(c.UseBattleSpeed())


@rule("BN-40", "BN-83")
@pytest.mark.parametrize("die", [4, 6])
def test_a_high_charge_stalls_that_cooldown_for_the_victims_next_turn(die):
    them = player(crystal=9, buildings=ALL, cooling={Tech.REPAIR: 2, Tech.HACK: 2})
    game = charged(die, Tech.REPAIR, them)
    assert [each.cooldown for each in game.them.techs.values()] == [2, 1]
    assert game.refuses(c.LowerCooldown(Tech.REPAIR)) == "BN-40"
    game.next_turn()
    assert game.them.techs[Tech.REPAIR].cooldown == 1
    charged(die, Tech.BATTLE_SPEED, player(Tech.BATTLE_SPEED)).do(c.UseBattleSpeed())


@rule("BN-83")
def test_a_barred_tech_still_works_in_the_turn_of_the_charge():
    game = duel(us=player(Tech.ELECTRIC_CHARGE), them=player(Tech.REVEAL_SPY))
    assert game.refuses(c.UseElectricCharge(Tech.REPAIR)) == "BN-83"
    game.do(c.UseElectricCharge(Tech.REVEAL_SPY), [1])
    game.attack()
    game.do(c.UseRevealSpy(), WIN * 2)


@rule("BN-41", "BN-83")
def test_a_pulse_stops_a_ship_and_its_jumpgate_for_its_next_turn():
    game = position(
        ship(OURS, "G2"),
        ship(THEIRS, "H11"),
        us=player(Tech.ELECTROMAGNETIC_PULSE),
        them=player(Tech.JUMPGATE),
    )
    assert game.refuses(c.UseElectromagneticPulse(OURS)) == "BN-41"
    game.do(c.UseElectromagneticPulse(THEIRS))
    assert game.ships[THEIRS].pulsed
    game.their_conflict()
    assert (
        game.refuses(move("H12", ship=THEIRS)) == game.refuses(c.UseJumpgate(THEIRS, block("A11"))) == "BN-41"
    )
    assert game.ships[THEIRS].steps == 0
    game.next_conflict()
    game.move("H12", ship=THEIRS)


@rule("BN-42", "BN-84")
def test_suicide_destroys_every_adjacent_ship_and_ignores_shields():
    others = ship(THEIR_SECOND, "G14"), ship(THEIR_THIRD, "G15"), ship(SECOND, "G2")
    game = duel(*others, us=player(Tech.ENERGY_SHIELD), them=player(Tech.SUICIDE, Tech.ENERGY_SHIELD))
    game.attack()
    assert game.refuses(c.UseSuicide(OURS)) == "BN-42"
    game.do(c.UseSuicide(THEIRS))
    assert (list(game.ships), game.last(e.CombatEnded).survivors) == ([SECOND, THEIR_THIRD], ())
    assert game.asked == (0, Kind.CONFLICT)


@rule("BN-42", "BN-82")
def test_suicide_and_invisibility_are_too_late_once_a_round_is_fought():
    game = duel(them=player(Tech.SUICIDE, Tech.INVISIBILITY_FIELD, Tech.REVEAL_SPY))
    game.attack()
    game.do(c.Pass(), WIN)
    assert game.refuses(c.UseSuicide(THEIRS)) == game.refuses(c.UseInvisibilityField()) == "BN-82"


@rule("BN-44", "BN-60", "BN-85")
def test_the_ray_hits_at_five_blocks_and_splashes_opposing_ships_on_a_low_roll():
    far = ship("ship-1d", "J17")
    game = position(
        ship(OURS, "C10"),
        ship(THEIRS, "H15"),
        ship(THEIR_SECOND, "I16"),
        ship(THEIR_THIRD, "H15"),
        far,
        us=player(Tech.RADIOACTIVE_RAY),
    )
    assert (game.refuses(c.UseRadioactiveRay(THEIR_SECOND)), game.refuses(c.UseRadioactiveRay(OURS))) == (
        "BN-44",
        "BN-85",
    )
    game.do(c.UseRadioactiveRay(THEIRS), [3, 4])
    assert [each.durability for each in game.ships.values()] == [2, 1, 1, 2, 2]
    assert [throw.seat for throw in game.draws.throws] == [1, 1]


@rule("BN-85", "BN-39")
def test_the_ray_spares_its_own_side_and_can_end_a_combat():
    game = position(ship(OURS, "H11", durability=1), ship(THEIRS, "H13"), them=player(Tech.RADIOACTIVE_RAY))
    game.attack()
    game.do(c.UseRadioactiveRay(OURS))
    assert (game.last(e.CombatEnded).survivors, game.ships[THEIRS].durability) == ((THEIRS,), 2)


@rule("BN-45", "BN-87")
def test_repair_restores_one_durability_up_to_two():
    game = duel(them=player(Tech.REPAIR))
    game.attack(WIN)
    assert game.refuses(c.UseRepair(OURS)) == "BN-45"
    game.do(c.UseRepair(THEIRS), WIN + LOSS * 2)
    assert game.ships[THEIRS].durability == 1
    assert position(ship(OURS, "H11"), us=player(Tech.REPAIR)).refuses(c.UseRepair(OURS)) == "BN-87"


@rule("BN-46")
def test_battle_speed_gives_every_ship_a_step_for_this_turn():
    assert position(us=player(Tech.BATTLE_SPEED)).refuses(c.UseBattleSpeed()) == "BN-46"
    game = position(
        ship(OURS, "H11"),
        ship(SECOND, "G2", moved=4),
        us=player(Tech.BATTLE_SPEED, Tech.HACK),
        them=player(Tech.BATTLE_SPEED),
    )
    game.do(c.UseBattleSpeed())
    game.move("H12", "H13", "H14", "G15", "G16")
    game.do(c.UseBattleSpeed(hack=True))
    assert [each.steps for each in game.ships.values()] == [1, 2]
    game.next_turn()
    assert [each.steps for each in game.ships.values()] == [4, 4]


@rule("BN-47", "BN-87")
def test_improved_cargo_is_eight_for_one_ships_life():
    game = position(
        ship(OURS, "H11"),
        ship(SECOND, "H11"),
        planet(ROOT, "H11", regiments=20),
        us=player(Tech.IMPROVED_CARGO),
    )
    game.do(c.UseImprovedCargo(OURS))
    game.next_turn()
    game.next_conflict()
    assert game.refuses(c.UseImprovedCargo(OURS)) == "BN-47"
    assert game.refuses(c.Transfer(ROOT, OURS, 8)) == game.refuses(c.Transfer(ROOT, SECOND, 6)) == "BN-30"
    game.do(c.Transfer(ROOT, OURS, 7))


@rule("BN-48", "BN-87")
def test_a_spy_counts_for_one_combat_even_on_a_full_ship():
    game = duel(ship(THEIR_SECOND, "H13", 3), ours=6, us=player(Tech.REVEAL_SPY))
    assert game.refuses(c.UseRevealSpy()) == "BN-82"
    game.attack()
    game.do(c.UseRevealSpy(), WIN * 4)
    assert [each.totals[0] for each in game.all(e.RoundFought)] == [13, 13, 12, 12]
    assert game.ships[OURS].regiments == 6


@rule("BN-49", "BN-81")
@pytest.mark.parametrize(("owner", "name", "dice"), [(1, THEIRS, WIN), (0, OURS, LOSS)])
def test_a_shield_prevents_one_loss_for_either_player(owner, name, dice):
    game = duel(**{("us", "them")[owner]: player(Tech.ENERGY_SHIELD)})
    game.attack(dice)
    assert game.asked == (owner, Kind.DAMAGE)
    game.do(c.Pass(), dice)
    assert (game.asked, game.ships[name].durability) == ((owner, Kind.DAMAGE), 1)
    game.do(c.UseEnergyShield(), dice)
    assert (len(game.all(e.RoundFought)), name in game.ships) == (3, False)


@rule("BN-49", "BN-81")
def test_a_shield_may_be_kept_for_a_later_hit_of_the_ray():
    game = position(
        ship(OURS, "H11"),
        ship(THEIRS, "H14"),
        ship(THEIR_SECOND, "H14", durability=1),
        us=player(Tech.RADIOACTIVE_RAY, Tech.ENERGY_SHIELD),
        them=player(Tech.ENERGY_SHIELD),
    )
    assert game.refuses(c.UseEnergyShield()) == "BN-81"
    game.do(c.UseRadioactiveRay(THEIRS), [1])
    assert game.view.hits == (THEIRS, THEIR_SECOND)
    game.do(c.Pass())
    game.do(c.UseEnergyShield())
    assert [each.durability for each in game.ships.values()] == [2, 1, 1]


@rule("BN-81")
@pytest.mark.parametrize("answer", [c.Pass(), c.UseEnergyShield()])
def test_answering_a_hit_leaves_the_order_of_the_combats_window(answer):
    game = duel(
        us=player(Tech.RADIOACTIVE_RAY, Tech.REVEAL_SPY), them=player(Tech.ENERGY_SHIELD, Tech.REVEAL_SPY)
    )
    game.attack()
    game.do(c.UseRadioactiveRay(THEIRS))
    game.do(answer)
    assert game.asked == (1, Kind.BEFORE_COMBAT)


@rule("BN-50", "BN-88")
def test_invisibility_excuses_that_pair_for_this_turn_and_the_guard_keeps_its_planet():
    game = duel(planet(THEIR_ROOT, "H13"), them=player(Tech.INVISIBILITY_FIELD))
    game.attack()
    game.do(c.UseInvisibilityField())
    game.move("H13", "H14", "H13")
    game.end_turn()
    assert (game.planets[THEIR_ROOT].controller, game.refuses(c.EndTurn())) == (1, "BN-78")


@rule("BN-50", "BN-88")
def test_invisibility_excuses_no_other_pair():
    game = duel(ship(THEIR_SECOND, "H13", 3), ship(SECOND, "H11", 3), us=player(Tech.INVISIBILITY_FIELD))
    game.attack()
    game.do(c.UseInvisibilityField(), WIN * 2)
    game.move("H12", ship=SECOND, dice=WIN * 2)
    assert list(game.ships) == [OURS, SECOND]


@rule("BN-51", "BN-89", "BN-25")
@pytest.mark.parametrize(
    ("name", "controller", "before", "after"),
    [
        (AWAY_GREEN, 1, 15, (5, 1)),
        (AWAY_GREEN, 1, 14, (4, None)),
        (AWAY_GREEN, None, 3, (0, None)),
        (THEIR_ROOT, 1, 7, (0, 1)),
    ],
)
def test_a_supernova_kills_ten(name, controller, before, after):
    game = position(
        ship(OURS, "C10"),
        planet(name, "H15", controller, before, new=before * bool(controller)),
        us=player(Tech.SUPERNOVA_CANNON),
    )
    game.do(c.UseSupernovaCannon(name))
    hit = game.planets[name]
    assert ((hit.regiments, hit.controller), hit.standing != "uncolonized") == (after, True)
    assert hit.new_regiments == (hit.regiments if hit.controller else 0)


@rule("BN-51", "BN-86", "BN-89")
def test_a_supernova_needs_range_and_fires_twice_copies_included():
    us = player(Tech.SUPERNOVA_CANNON, Tech.HACK)
    game = position(
        ship(OURS, "C6"),
        planet(THEIR_ROOT, "H11"),
        planet(AWAY_GREEN, "H12"),
        us=us,
        them=player(Tech.SUPERNOVA_CANNON, supernovas_fired=2),
    )
    assert (game.refuses(c.UseSupernovaCannon(AWAY_GREEN)), game.refuses(c.UseSupernovaCannon(ROOT))) == (
        "BN-51",
        "BN-89",
    )
    game.do(c.UseSupernovaCannon(THEIR_ROOT))
    game.do(c.UseSupernovaCannon(THEIR_ROOT, hack=True))
    for _ in range(3):
        game.next_conflict()
    assert [game.refuses(c.UseSupernovaCannon(THEIR_ROOT, hack=hack)) for hack in (False, True)] == [
        "BN-51"
    ] * 2


@rule("BN-6")
def test_a_supernova_on_the_last_colony_wins():
    game = position(
        ship(OURS, "H11"),
        planet(THEIR_ROOT, controller=0),
        planet(AWAY_GREEN, "H14", 1, 5),
        us=player(Tech.SUPERNOVA_CANNON),
    )
    game.do(c.UseSupernovaCannon(AWAY_GREEN))
    assert (game.result.winners, game.result.reason) == ((0,), "elimination")


@rule("BN-52", "BN-63", "BN-86")
@pytest.mark.parametrize("phase", [Phase.PROGRESS, Phase.CONFLICT])
def test_balance_overwrites_a_reserve_once_in_a_turn(phase):
    game = position(
        us=player(Tech.BALANCE, Tech.HACK, metal=3, gas=20, crystal=9), them=player(Tech.BALANCE), phase=phase
    )
    assert game.refuses(c.UseBalance(GAS, GAS)) == "BN-52"
    game.do(c.UseBalance(CRYSTAL, GAS))
    assert (game.us.reserves, game.refuses(c.UseBalance(GAS, METAL, hack=True))) == (
        Resources(3, 9, 9),
        "BN-52",
    )
    game.next_turn()
    game.do(c.UseBalance(GAS, METAL, hack=True))


def mothership(**sources):
    names = {"root": ROOT, "red": HOME_RED, "green": HOME_GREEN, "theirs": THEIR_ROOT}
    return c.UseMothership(OURS, tuple(Allotment(names[name], number) for name, number in sources.items()))


@rule("BN-53", "BN-90")
def test_the_mothership_loads_movable_regiments_from_any_planets_up_to_capacity():
    planets = planet(ROOT, regiments=4, new=1), planet(HOME_RED, None, 0, 6), planet(THEIR_ROOT, regiments=9)
    game = position(ship(OURS, "north-H11"), *planets, us=player(Tech.MOTHERSHIP))
    refused = [
        mothership(root=3, red=3),
        mothership(root=4),
        mothership(root=5),
        mothership(theirs=1),
        c.UseMothership(OURS, (Allotment(ROOT, 2),) * 2),
    ]
    assert [game.refuses(each) for each in refused] == ["BN-53", "BN-19", "BN-90", "BN-90", "BN-90"]
    game.do(mothership(root=3, red=2))
    assert (game.ships[OURS].regiments, game.planets[ROOT].regiments, game.planets[HOME_RED].standing) == (
        6,
        1,
        "neutral",
    )


@rule("BN-70")
def test_the_mothership_cannot_give_up_every_planet_at_once():
    planets = planet(ROOT, controller=1), planet(HOME_RED, None, 0, 5), planet(HOME_GREEN, None, 0, 5)
    game = position(ship(OURS, "H11"), *planets, us=player(Tech.MOTHERSHIP))
    assert game.refuses(mothership(red=1, green=1)) == "BN-70"
    game.do(mothership(red=1))


@rule("BN-53", "BN-82")
def test_regiments_from_the_mothership_join_the_fight():
    game = duel(planet(THEIR_ROOT, regiments=2), them=player(Tech.MOTHERSHIP))
    game.attack()
    game.do(c.UseMothership(THEIRS, (Allotment(THEIR_ROOT, 2),)), [3, 2] * 2)
    assert game.last(e.RoundFought).totals == (6, 7)


def clone(hack=False, **placements):
    names = {"root": ROOT, "red": HOME_RED, "green": HOME_GREEN}
    return c.UseClone(tuple(Allotment(names[name], number) for name, number in placements.items()), hack=hack)


@rule("BN-55", "BN-91", "BN-86")
def test_clone_doubles_this_turns_regiments_once_on_planets_of_ones_choice():
    us = player(Tech.CLONE, Tech.HACK, metal=35, buildings=ALL)
    game = progress(planet(ROOT, regiments=15), planet(HOME_RED, None, 0, 5), us=us, them=player(Tech.CLONE))
    assert game.refuses(clone(root=1)) == "BN-91"
    game.do(c.ProduceRegiments(ROOT, 1))
    game.do(c.ProduceRegiments(ROOT, 2))
    assert [game.refuses(each) for each in (clone(red=2), clone(red=4), clone(green=3), clone(root=3))] == [
        "BN-91"
    ] * 3 + ["BN-67"]
    assert {clone(red=3), clone(root=2, red=1)} <= set(game.listed())
    game.do(clone(root=1, red=2))
    assert [
        (game.planets[name].regiments, game.planets[name].new_regiments) for name in (ROOT, HOME_RED)
    ] == [(19, 4), (7, 2)]
    assert (game.us.reserves.metal, game.refuses(clone(hack=True, red=3))) == (23, "BN-55")
    game.next_turn()
    assert game.refuses(clone(hack=True, red=3)) == "BN-91"


@rule("BN-91", "BN-63")
def test_clones_stop_where_the_room_does():
    game = progress(planet(ROOT, regiments=16), us=player(Tech.CLONE, metal=12, buildings=ALL))
    game.do(c.ProduceRegiments(ROOT, 3))
    game.do(c.BeginConflict())
    assert game.listed(c.UseClone) == [clone(root=1)]


@rule("BN-56", "BN-91")
@pytest.mark.parametrize("order", [1, -1])
def test_free_exchange_covers_only_this_turns_exchange(order):
    us = player(Tech.FREE_EXCHANGE, Tech.HACK, metal=1, extractors={METAL: Extractor.SPECIALIZED})
    game = progress(us=us, them=player(Tech.FREE_EXCHANGE))
    for command in [c.Exchange(METAL, GAS, 1), c.UseFreeExchange()][::order]:
        game.do(command)
    assert game.refuses(c.UseFreeExchange(hack=True)) == "BN-56"
    game.next_turn()
    game.do(c.Exchange(METAL, GAS, 11))
    game.next_conflict()
    assert (game.us.reserves.metal, game.refuses(c.UseFreeExchange(hack=True))) == (1, "BN-91")


@rule("BN-57", "BN-60", "BN-92")
def test_a_jump_is_exactly_seven_spends_no_steps_and_meets_nothing_between():
    game = position(ship(OURS, "F12"), ship(SECOND, "A2", 0), ship(THEIRS, "J12"), us=player(Tech.JUMPGATE))
    assert len(game.listed(c.UseJumpgate)) == 15 + 2 * 12
    for near_miss in ("F18", "F20", "nowhere"):
        assert game.refuses(c.UseJumpgate(OURS, block(near_miss))) == "BN-57"
    assert (
        game.refuses(c.UseJumpgate(SECOND, block("A9"))),
        game.refuses(c.UseJumpgate(THEIRS, block("C12"))),
    ) == ("BN-31", "BN-92")
    game.do(c.UseJumpgate(OURS, "north-H9"))
    assert (game.ships[OURS].at, game.ships[OURS].steps) == ("north-H9", 4)


@rule("BN-92", "BN-74")
def test_a_jump_triggers_its_destination():
    game = position(
        ship(OURS, "B12", 4),
        ship(THEIRS, "J13", 3),
        planet(AWAY_GREEN, "H13", 1, 10),
        us=player(Tech.JUMPGATE),
    )
    game.do(c.UseJumpgate(OURS, block("I12")), [1, *WIN * 2])
    assert (game.ships[OURS].regiments, game.ships[OURS].hold, list(game.ships)) == (3, "halted", [OURS])


@rule("BN-63")
def test_progress_takes_only_the_three_techs_of_the_economy():
    game = progress(
        ship(OURS, "H11", durability=1), ship(THEIRS, "H14"), us=player(*Tech, metal=4, buildings=ALL)
    )
    game.do(c.ProduceRegiments(ROOT, 1))
    assert {each.uses for each in game.listed(c.Use)} == {"balance", "clone", "free_exchange"}
    assert game.refuses(c.UseRepair(OURS)) == "BN-63"


@rule("BN-89")
def test_a_supernova_leaves_an_uncolonized_planet_uncolonized():
    game = position(ship(OURS, "H11"), planet(HOME_RED, "H14"), us=player(Tech.SUPERNOVA_CANNON))
    assert game.refuses(c.UseSupernovaCannon("nowhere")) == "BN-89"
    game.do(c.UseSupernovaCannon(HOME_RED))
    assert game.planets[HOME_RED].standing == "uncolonized"


@rule("BN-41")
def test_a_stopped_ship_is_not_pulsed_again():
    game = position(ship(THEIRS, "H11", pulsed=True), us=player(Tech.ELECTROMAGNETIC_PULSE))
    assert game.refuses(c.UseElectromagneticPulse(THEIRS)) == "BN-41"


@rule("BN-63", "BN-66")
@pytest.mark.parametrize(
    ("command", "number"),
    [
        (c.UseFreeExchange(), "BN-63"),
        (c.UseBalance(Resource.GAS, Resource.METAL), "BN-63"),
        (c.LowerCooldown(Tech.REPAIR), "BN-63"),
        (c.Transfer(OURS, SECOND, 1), "BN-66"),
    ],
)
def test_what_belongs_outside_combat_is_refused_in_one_by_the_rule_that_says_so(command, number):
    game = duel(us=player(Tech.REVEAL_SPY))
    game.attack()
    assert game.refuses(command) == number
