from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from starturn_domain import lab
from starturn_domain.games.beyond_nebula import commands as c
from starturn_domain.games.beyond_nebula.techs import Tech
from starturn_domain.kernel import Knowledge, View
from starturn_testing import Run
from starturn_testing.resampling import resampled
from starturn_testing.runs import moves_of
from tests.domain.games.beyond_nebula.positions import (
    CONTENT,
    GAME,
    LOSS,
    OURS,
    THEIR_ROOT,
    FirstVersion,
    duel,
    planet,
    player,
    position,
    ship,
)
from tests.domain.games.beyond_nebula.skirmish import Skirmish
from tests.support.rules import rule

OPENING = lab.start(GAME).typed_document()


def samples(game, viewer, count=1):
    private = tuple(GAME.private_view(game, seat) if seat == viewer else None for seat in (0, 1))
    known = Knowledge(GAME, replace(OPENING, seat=viewer, view=View(game.view, private)), CONTENT)
    return [known.sample(Random(seed)).state for seed in range(count)]


def techs_researched(state, seat):
    return tuple(project.tech for project in state.players[seat].research)


@rule("BN-22")
def test_a_seat_keeps_its_own_research_and_a_spectator_does_not():
    game = position(us=player(researching={Tech.JUMPGATE: 2, Tech.SUICIDE: 1}))
    assert samples(game, 0, 5) == [game.state] * 5
    assert len({techs_researched(state, 0) for state in samples(game, None, 80)}) == 9


@rule("BN-21", "BN-22")
def test_opposing_research_is_drawn_evenly_from_the_unrevealed_techs_of_its_colour_and_tier():
    game = position(them=player(cooling={Tech.CLONE: 1}, researching={Tech.JUMPGATE: 2}))
    drawn = Counter(state.players[1].research for state in samples(game, 0, 400))
    assert {(each.tech, each.turns) for (each,) in drawn} == {(Tech.JUMPGATE, 2), (Tech.FREE_EXCHANGE, 2)}
    assert min(drawn.values()) > 170


@rule("BN-22", "BN-65")
def test_two_projects_are_never_the_same_tech():
    game = position(them=player(Tech.BALANCE, researching={Tech.MOTHERSHIP: 1, Tech.PATHFINDER: 2}))
    assert {techs_researched(state, 1) for state in samples(game, 0, 20)} == {
        (Tech.MOTHERSHIP, Tech.PATHFINDER),
        (Tech.PATHFINDER, Tech.MOTHERSHIP),
    }


@rule("BN-74")
def test_a_halted_ship_remembers_the_steps_that_it_gets_back_when_the_ring_falls():
    ringed = planet(THEIR_ROOT, "H14", regiments=10)
    game = position(ship(OURS, "H11"), ringed, us=player(Tech.SUPERNOVA_CANNON))
    game.move("H12", "H13")
    assert (game.ships[OURS].steps, game.ships[OURS].halted_after) == (0, 2)
    (game.state,) = samples(game, 1)
    game.do(c.UseSupernovaCannon(THEIR_ROOT))
    assert (game.ships[OURS].steps, game.ships[OURS].halted_after) == (2, 0)


@rule("BN-81")
def test_the_window_after_a_move_is_still_due_during_its_combat():
    game = duel(them=player(Tech.ELECTROMAGNETIC_PULSE))
    assert not game.view.reaction_due
    game.attack()
    assert game.asked == (1, "before_combat")
    assert game.view.reaction_due
    assert samples(game, None) == [game.state]


@rule("BN-37")
def test_arrivals_are_counted_on_from_a_ship_that_was_destroyed():
    game = duel()
    assert game.view.lost_arrival == 0
    game.attack(LOSS * 2)
    assert game.view.lost_arrival == 3
    assert samples(game, None) == [game.state]


@pytest.mark.long
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", [GAME, FirstVersion(), Skirmish()], ids=["standard", "first", "skirmish"])
def test_every_step_is_rebuilt_exactly_but_for_hidden_research(game, seed):
    options = ['"quick_start": true', '"one_jumpgate_per_turn": true', '"transfers_per_turn": 10'][seed]
    run = Run(2, "standard", f'{{"round_limit": 30, "draw_offers": false, {options}}}', 0.3 + seed / 5, seed)
    for step in moves_of(game, run):
        real = step.before.state.game
        for viewer in (0, 1, None):
            state = resampled(step.before, viewer, [], Random(seed)).state
            players = [
                each if seat == viewer else replace(each, research=real.players[seat].research)
                for seat, each in enumerate(state.players)
            ]
            assert replace(state, players=tuple(players)) == real
