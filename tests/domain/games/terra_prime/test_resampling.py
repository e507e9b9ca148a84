from collections import Counter
from random import Random
from types import SimpleNamespace

import pytest

from starturn_domain.games.terra_prime import commands as c
from starturn_domain.games.terra_prime.content import Zone
from starturn_domain.games.terra_prime.state import Trigger
from starturn_domain.kernel import View
from tests.domain.games.terra_prime.positions import (
    CELL,
    GAME,
    HIT,
    MISS,
    WEAPON,
    Play,
    new_game,
    player,
    position,
)
from tests.support.rules import rule


def resampled(game, viewer, seed=0):
    private = [GAME.private_view(game, seat) if seat == viewer else None for seat in range(game.setup.seats)]
    document = SimpleNamespace(seat=viewer, view=View(game.view, tuple(private)))
    return Play(game.setup, GAME.resample(game.setup, document, (), Random(seed)))


def scanned(*slots, version=2):
    """A new game in which the start player has scanned these slots, and that seat."""
    game = new_game(version=version)
    scanner = game.state.active
    for slot in slots:
        game.do(c.Scan(slot), dice=[1] if version == 2 else [])
    return game, scanner


@rule("TP-17")
@pytest.mark.parametrize("version", [1, 2])
def test_the_scanner_keeps_the_tiles_that_they_saw(version):
    game, scanner = scanned("E4", "F2", version=version)
    for seed in range(5):
        sample = resampled(game, scanner, seed)
        assert GAME.private_view(sample, scanner) == GAME.private_view(game, scanner)
        assert sample.state.face_down.keys() == game.state.face_down.keys()


@rule("TP-2", "TP-17")
@pytest.mark.parametrize("is_seated", [True, False])
def test_to_others_a_scanned_tile_is_any_of_its_zone_by_its_copies(is_seated):
    game, scanner = scanned("A3")
    viewer = 1 - scanner if is_seated else None
    drawn = Counter(resampled(game, viewer, seed).state.face_down["A3"] for seed in range(1400))
    copies = Counter(game.setup.board.stack(Zone.GREEN))
    assert drawn == pytest.approx({tile: 100 * count for tile, count in copies.items()}, rel=0.3)


@rule("TP-2", "TP-14")
def test_version_1_deals_again_all_but_the_tiles_that_are_scanned_laid_or_being_turned():
    game = new_game(version=1)
    scanner = game.state.active
    game.do(c.Scan("B1"))
    for _ in range(2):
        game.do(game.options(c.Explore)[0])
        deals = [resampled(game, scanner, seed).state.face_down for seed in range(5)]
        assert game.state.turn.discovery
        assert all(Counter(deal.values()) == Counter(game.state.face_down.values()) for deal in deals)
        assert len({tuple(deal.items()) for deal in deals}) == 5
        game.do(game.options(c.PlaceTile)[0])


@rule("TP-14")
def test_a_used_explore_stays_used():
    game = position(down={"A3": "......"}).explore("A3 north")
    assert resampled(game, 1).state.turn == game.state.turn
    assert game.state.turn.explored == 1


@rule("TP-54", "TP-85")
def test_the_attempt_on_new_aliens_survives_while_they_have_yet_to_strike():
    game = position(player(modules=[WEAPON, CELL]), down={"A3": "......a1s1"})
    game.explore("A3 north", dice=[HIT])
    assert (game.prompts, game.view.turn.foes, game.view.turn.barred_foes) == ({0: "damage"}, (), ("A3",))
    assert resampled(game, None).do(c.LoseModule(CELL), dice=[MISS]).options(c.Fight) == [c.Fight("A3")]


@rule("TP-98")
@pytest.mark.parametrize(("eventful_round", "trigger"), [(1, Trigger.IDLE_ROUNDS), (2, None)])
def test_it_is_known_whether_this_round_has_been_idle_so_far(eventful_round, trigger):
    game = position(idle_rounds=1, eventful_round=eventful_round)
    assert game.view.idle_rounds == 0
    ending = resampled(game, None).pass_turns(2).state.ending
    assert (ending and ending.trigger) == trigger
