"""Whole bot matches in memory reach the late events and views that a short match over a socket does not."""

import itertools
import random

import pytest

from starturn_domain.lab.installed import installed_games
from starturn_domain.match.audience import ALL, PUBLIC, document
from starturn_domain.match.autoplay import play_out
from starturn_domain.match.deltas import EntryDeltas
from starturn_service.specs.schemas import pascal
from tests.specs.contract import STREAMS, named
from tests.support.matches import as_json, opening

GAMES = installed_games()
VARIANTS = {
    "beyond-nebula": [(2, {"quick_start": True})],
    "space-base": [(7, {"mode": "base", "light_speed": True}), (3, {"mode": "shroom_doom"})],
    "terra-prime": [(5, {})],
    "terra-proxima": [(6, {"teams": 3})],
}


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_matchs_commands_events_and_documents_fit_the_games_schemas(game, long):
    plain = GAMES[game].seats.min, {}
    matches = itertools.product([plain, *VARIANTS[game]], ["standard", "random"], range(2))
    for (seats, options), bot, seed in matches if long else [(plain, "standard", 0)]:
        start = opening(GAMES[game], seats, options, bot, seed)[-1].after
        for step in itertools.islice(play_out(start, random.Random(seed)), 2000):
            _check(pascal(game), step)


def _check(game, step):
    STREAMS.check(named(f"{game}Command"), as_json(step.entry.command))
    for audience in (PUBLIC, ALL):
        for event in as_json(EntryDeltas(step).events(audience)):
            union = "Match" if event["type"] == "match_finished" else game
            STREAMS.check(named(f"{union}Event"), event)
    if step.entry.seq % 10 == 0 or not step.after.awaiting:
        for audience in (ALL, step.entry.actor.seat):
            STREAMS.check(named(f"{game}Match"), as_json(document(step.after, audience)))
