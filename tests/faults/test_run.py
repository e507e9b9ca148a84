"""The short run. `python -m tests.faults` is the same at length."""

import pytest

from tests.faults.aftermath import anomalies_in
from tests.faults.checker import check
from tests.faults.cluster import cluster
from tests.faults.log import log_of
from tests.faults.nemesis import FAULTS
from tests.faults.run import play_under_faults
from tests.faults.tables import GAMES, Kind
from tests.faults.web import Web

OF_PROOFS = (
    "commands signed",
    "draws",
    "drops",
    "nodes killed during an open request",
    "notaries killed during an open request",
)
FORGET_THE_ENDING = """
SET session_replication_role = replica;
DELETE FROM entries WHERE match_id = '{match}' AND seq > {seq};
UPDATE matches SET seq = {seq}, link = '\\x{link}', status = 'running' WHERE id = '{match}'
"""


@pytest.mark.timeout(900)
async def test_nothing_is_lost_doubled_or_reordered_under_each_fault_but_a_planted_loss_is_found():
    async with cluster() as running:
        hall, struck = await play_under_faults(running, commands=1000, faults=len(FAULTS), seed=1, tables=7)
        history = hall.history
        assert await anomalies_in(running, history) == []
        assert len(struck) == len(FAULTS)
        assert {story.game for story in history.stories.values()} == set(GAMES)
        for counted in ("entries by a bot", "entries by a clock", "answers lost", "503s", *OF_PROOFS):
            assert history.counts[counted], counted
        assert history.closes[1012]

        found = await lose_a_write(running, hall)
        assert {"lost", "phantom", "wrong feed"} <= {anomaly.kind for anomaly in found}
        code, report = await running.starturn("store", "verify")
        assert code == 1
        assert f"seal:{found[0].match}, is not what the store now holds" in report
        assert f"Match {found[0].match}:" not in report


async def lose_a_write(running, hall):
    """Postgres forgets a last move, which is then made again. The match's own log stays sound."""
    async with running.postgres.connection() as database:
        match, story = next(each for each in hall.history.stories.items() if each[1].kind == Kind())
        *_, before, last = (await log_of(database, match)).rows
        await database.execute(FORGET_THE_ENDING.format(match=match, seq=before.seq, link=before.link))
        (token,) = [each["token"] for each in hall.accounts if each["id"] == last.entry["actor"]["player"]]
        with Web(running.nginx.address, token) as web:
            route, again = f"/v1/matches/{match}/commands", {"command": last.entry["command"]}
            assert (await web.insist(hall.history, "POST", route, again, "again")).status == 200
        return check(match, story, await log_of(database, match))
