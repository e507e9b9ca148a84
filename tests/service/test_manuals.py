"""A client that has only the API can teach each game."""

import re
from importlib.resources import files
from pathlib import Path

import pytest

from starturn_domain.lab.installed import installed_games
from tests.support.client import gist
from tests.support.nodes import node

BUILT_IN = ["beyond-nebula", "space-base", "terra-prime", "terra-proxima"]
# Five minutes at 200 words a minute.
MOST_WORDS = 1000


@pytest.fixture
async def api(embedded):
    """The route reads no store."""
    async with node(embedded) as api:
        yield api


def named_in_code(game):
    package = Path(str(files(installed_games()[game].manual_package)))
    source = "".join(path.read_text("utf-8") for path in package.rglob("*.py"))
    return set(re.findall(r'"([A-Z]{2}-\d+)"', source))


async def texts(api, game, query=""):
    return {rule["id"]: rule["text"] for rule in (await api.get(f"/games/{game}/rules{query}"))["items"]}


async def test_every_rule_that_a_games_code_names_is_served_with_a_short_guide(api):
    for game in BUILT_IN:
        manual = await api.get(f"/games/{game}/rules")
        named = named_in_code(game)
        assert named, game
        assert named <= {rule["id"] for rule in manual["items"]}, game
        assert all(
            rule.keys() == {"id", "section", "text"} and all(rule.values()) for rule in manual["items"]
        )
        assert 300 < len(manual["guide"].split()) <= MOST_WORDS, game
        assert manual["rules_version"] == installed_games()[game].rules_version


async def test_the_rules_of_a_prompt_and_a_refusal_can_be_looked_up(api, ada):
    path = await ada.match("space-base", people=[ada], bots=["standard"])
    prompt = (await ada.until(path, lambda document: document["prompt"]))["prompt"]
    refusal = await ada.refusal(f"{path}/commands", {"command": {"type": "buy_card", "card": "none"}})
    rules = await texts(api, "space-base")
    assert refusal["rule"] in rules
    assert {option["rule"] for option in prompt["options"]} <= rules.keys()


@pytest.mark.parametrize(
    ("game", "changed"),
    [
        ("beyond-nebula", {"BN-74", "BN-81", "BN-82"}),
        ("space-base", {"SB-6", "SB-94", "SB-107", "SB-115"}),
        ("terra-prime", {"TP-69"}),
        ("terra-proxima", {"TX-27", "TX-40", "TX-73", "TX-88", "TX-89", "TX-92", "TX-96"}),
    ],
)
async def test_a_stored_match_is_given_the_rules_of_its_own_version(api, game, changed):
    first, second = await texts(api, game, "?rules_version=1"), await texts(api, game, "?rules_version=2")
    assert changed <= {rule for rule in first if first[rule] != second[rule]}
    assert first[f"{min(changed)[:2]}-1"] == second[f"{min(changed)[:2]}-1"]


async def test_a_game_needs_no_manual(api):
    manual = await api.get("/games/tally/rules")
    assert (manual["items"], manual["guide"]) == ([], None)


async def test_an_unknown_game_or_version_is_refused(api):
    for path in ("/games/chess/rules", "/games/space-base/rules?rules_version=99"):
        assert gist(await api.refusal(path, method="GET")) == (404, "not_found")
    malformed = await api.refusal("/games/space-base/rules?rules_version=0", method="GET")
    assert gist(malformed)[:2] == (400, "malformed")
