"""What two `standard` bots do in a match, as the page gives it."""

from collections import Counter

import pytest

from starturn_domain.games.beyond_nebula import events as e
from starturn_domain.games.beyond_nebula.rules.planets import holds_colour
from starturn_domain.games.beyond_nebula.state import SEATS, opponent
from tests.domain.games.beyond_nebula.bot_play import STANDARD, matches
from tests.domain.games.beyond_nebula.test_docs import SECTIONS

DEEDS = {
    e.ExtractorBuilt: "Builds an extractor",
    e.ResearchCompleted: "Completes research",
    e.ShipJumped: "Jumps",
    e.CrossingPermitted: "Uses Pathfinder",
    e.PlanetColonized: "Colonizes",
    e.CombatStarted: "Fights",
    e.PlanetCaptured: "Captures a planet",
}


def guards_a_colony(state, seat):
    posts = [ship.at for ship in state.ships_of(seat).values()]
    return any(
        not planet.root and planet.at in posts and not holds_colour(state, opponent(seat), planet.colour)
        for planet in state.planets_of(seat).values()
    )


def deeds(steps):
    for step in steps:
        for event in step.entry.events:
            if type(event) in DEEDS:
                yield DEEDS[type(event)]
            if isinstance(event, e.TurnEnded) and guards_a_colony(step.after.state.game, event.seat):
                yield "Ends a turn guarding a colony that could be captured"
    flights = (e.ShipMoved, e.ShipJumped)
    movers = {each.seat for step in steps for each in step.entry.events if isinstance(each, flights)}
    if opponent(steps[-1].after.state.game.winner) not in movers:
        yield "Loses without moving a Ship"
    yield f"Wins by {steps[-1].after.state.result.reason}"


def dice_in(event):
    """Each die in the event, as its owner and its pips."""
    match event:
        case e.PlanetPlaced():
            return [(event.seat, pips) for pair in event.dice for pips in pair]
        case e.Harvested():
            return [(event.seat, pips) for each in event.yields for pips in each.dice]
        case e.RoundFought():
            return list(zip(SEATS, event.dice, strict=True))
    return [(event.seat, event.die)] if hasattr(event, "die") else []


@pytest.mark.parametrize(("column", "limited"), [(1, False), (2, True)])
def test_the_page_counts_what_the_bots_do_and_each_die_is_its_owners(column, limited):
    counts = Counter()
    for steps in matches(STANDARD, 100, one_jumpgate_per_turn=limited):
        counts.update(set(deeds(steps)))
        for step in steps:
            shown = [die for event in step.entry.events for die in dice_in(event)]
            assert sorted(shown) == sorted((throw.seat, throw.pips) for throw in step.throws)
    rows = [line[2:-2].split(" | ") for line in SECTIONS["`standard`"].splitlines() if line.count("|") == 4]
    assert counts == {row[0]: int(row[column]) for row in rows[2:]}
