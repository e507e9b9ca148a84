"""Each board's next useful step, through a whole bot match."""

import re

import msgspec
import pytest

from starturn_domain.lab.installed import installed_games
from tests.web.boards.terra import bot_match, scene

pytestmark = pytest.mark.asyncio(loop_scope="session")

MOST_SCENES = 80
# With its title, a line of the guide holds about this much on a phone.
LONGEST_STEP = 54
ADVISE = """async ([game, scenes]) => {
  const { nextStep } = await import(`/static/games/${game}/index.js`);
  return JSON.parse(scenes).map((scene) => nextStep(scene, scene.match.seat));
}"""


@pytest.mark.parametrize(
    ("game", "in_order"),
    [
        ("beyond-nebula", ["extractors", "Laboratory", "Hangar", "Regiments"]),
        ("space-base", ["cheap ship", "give VP", "buy colonies now"]),
        ("terra-prime", ["Explore", "Colonize here", "another marker", "The end is near"]),
        ("terra-proxima", ["free Base", "Scout", r"Token \d needs", "Cross the Belt", "Token 7"]),
    ],
)
async def test_the_next_step_follows_the_winners_progress_and_fits_a_line(board_page, game, in_order):
    rules = installed_games()[game]
    steps = bot_match(rules, rules.seats.min, "standard", 1)
    seat = steps[-1].after.state.result.winners[0]
    asked = [step for step in steps if seat in step.after.awaiting]
    early, rest = asked[: MOST_SCENES // 3], asked[MOST_SCENES // 3 :]
    scenes = [scene(step, seat) for step in (*early, *rest[:: 1 + len(rest) // MOST_SCENES], asked[-1])]
    for each in scenes:
        each["content"] = each["content"] if game == "terra-proxima" else None
    said = await board_page.evaluate(ADVISE, [game, msgspec.json.encode(scenes).decode()])
    assert [step for step in said if len(step) > LONGEST_STEP or re.search("undefined|NaN|_", step)] == []
    assert re.search(".*".join(in_order), " ".join(said)), list(dict.fromkeys(said))
