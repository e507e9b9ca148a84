"""Each game's `beginner` finishes its matches, harms nobody, and loses to `standard`."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from starturn_domain.games.beyond_nebula import events as nebula
from starturn_domain.games.terra_proxima import events as proxima
from starturn_domain.lab.installed import installed_games
from starturn_domain.match.autoplay import play_out, seat_bots
from starturn_domain.match.context import best_bot
from starturn_domain.match.edition import built_in_edition
from starturn_domain.match.settings import Settings, settle
from tests.support.matches import seed_of

GAMES = installed_games()
every_game = pytest.mark.parametrize("game", ["beyond-nebula", "space-base", "terra-prime", "terra-proxima"])


@cache
def played(game, rival, seed):
    """The steps of a match in which one seat, a different one for each seed, is the rival's."""
    edition, seats = built_in_edition(GAMES[game]), GAMES[game].seats.min
    bots = [rival if seat == seed % seats else "beginner" for seat in range(seats)]
    start = seat_bots(edition, settle(Settings(game, seats), edition.game, edition.pack), bots, seed_of(seed))
    return list(play_out(start[-1].after, Random(seed)))


def seeds(long):
    return range(40 if long else 4)


def by_bot(game, events, long):
    """How many such events each bot caused."""
    return Counter(
        step.after.state.seats[event.seat].bot
        for seed in seeds(long)
        for step in played(game, "standard", seed)
        for event in step.entry.events
        if isinstance(event, events)
    )


@every_game
def test_beginners_finish_a_match_by_the_rulebook(game, long):
    for seed in range(10 if long else 1):
        result = played(game, "beginner", seed)[-1].after.state.result
        assert result.winners
        assert result.reason not in GAMES[game].house_endings


@every_game
def test_standard_wins_three_matches_in_four_and_still_stands_in(game, long):
    ends = [played(game, "standard", seed)[-1].after.state for seed in seeds(long)]
    wins = sum([end.seats[seat].bot for seat in end.result.winners] == ["standard"] for end in ends)
    assert wins >= 0.75 * len(ends)
    assert best_bot(GAMES[game]) == "standard"


@pytest.mark.parametrize(
    ("game", "hostile"),
    [
        ("beyond-nebula", nebula.PlanetCaptured),
        ("terra-proxima", (proxima.AttackDeclared, proxima.PlanetaryStolen, proxima.LunarStolen)),
    ],
)
def test_only_standard_attacks(game, hostile, long):
    assert set(by_bot(game, hostile, long)) == {"standard"}


def test_a_beginner_never_flies_up_to_an_opposing_ship(long):
    flights = 0
    for seed in range(20 if long else 3):
        for step in played("beyond-nebula", "beginner", seed):
            if name := getattr(step.entry.command, "path", None) and step.entry.command.ship:
                board, ships = step.before.context.setup.board, step.before.public_view.ships
                foes = [ship.at for ship in ships.values() if ship.owner != ships[name].owner]
                assert all(board.distance(step.entry.command.path[-1], at) > 1 for at in foes)
                flights += bool(foes)
    assert flights
