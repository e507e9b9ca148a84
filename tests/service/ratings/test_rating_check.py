"""`store verify` and `store rebuild` work ratings out from the matches, whatever was done to the tables."""

import pytest

from tests.support.client import id_of
from tests.support.nodes import operator
from tests.support.ratings import beat, items_at
from tests.support.sql import drained, sql

FIGURES = "SELECT * FROM standings ORDER BY player"
LEDGER = "SELECT position, match_id, body FROM ledger ORDER BY position"


@pytest.fixture
async def paths(config, api, ada, bo, cy):
    """Three rated matches, in a ledger that is no longer append-only."""
    paths = []
    for pair in ((ada, bo), (bo, cy), (ada, cy)):
        paths.append(await beat(*pair))
        await drained(config)
    triggers = (
        ["append_only ON ledger"] if config.database_url else ["ledger_never_changes", "ledger_never_goes"]
    )
    for trigger in triggers:
        await sql(config, f"DROP TRIGGER {trigger}")
    return paths


async def verified(config):
    result = await operator(config, "store", "verify")
    return result.exit_code == 0 or result.stdout


async def test_changed_figures_and_lost_items_are_found_and_put_back(config, paths):
    true = await sql(config, FIGURES), await sql(config, LEDGER)
    for damage, named in {
        "UPDATE standings SET rating = 1770 WHERE wins = 0": "The figures of player",
        "UPDATE ledger_seats SET counts = false": "The figures of player",
        "DELETE FROM ledger WHERE position = 2": f"gap after item 1. Match {id_of(paths[1])} counts",
        "DELETE FROM ledger": f"Match {id_of(paths[2])} counts",
    }.items():
        await sql(config, damage)
        assert named in await verified(config), damage
        assert (await operator(config, "store", "rebuild")).exit_code == 0
        assert (await sql(config, FIGURES), await sql(config, LEDGER)) == true, damage
    assert await verified(config) is True


async def test_an_item_made_from_a_false_figure_gets_a_public_correction(config, api, ada, bo, paths):
    await sql(config, f"UPDATE standings SET rating = 1770 WHERE player = '{bo.player}'")
    await beat(bo, ada)
    await drained(config)
    assert "Item 4 is not what the matches give." in await verified(config)
    assert (await operator(config, "store", "rebuild")).exit_code == 0
    *_, correction = await items_at(api, "/games/tally/ledger", 5)
    (change,) = [each for each in correction["changes"] if each["player"] == bo.player]
    assert (correction["method"], change["before"]["rating"] >= 1770) == ("correction", True)
    (standing,) = await api.services.store.ledger.standings([bo.player])
    assert change["after"]["rating"] == standing.rating < 1300
    await beat(ada, bo)
    await drained(config)
    assert await verified(config) is True


async def test_an_item_with_no_match_never_counts_and_is_always_reported(config, paths):
    true = await sql(config, FIGURES)
    await sql(config, "INSERT INTO ledger SELECT game, 4, 'forged', body FROM ledger WHERE position = 3")
    assert (await operator(config, "store", "rebuild")).exit_code == 1
    assert "Item 4 names no match that counts." in await verified(config)
    assert await sql(config, FIGURES) == true
