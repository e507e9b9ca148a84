"""The short run. `python -m tests.faults` is the same at length."""

import json

import pytest

from tests.faults.checker import check
from tests.faults.evidence import keep_evidence
from tests.faults.log import log_of
from tests.faults.nemesis import FAULTS
from tests.faults.run import checked_run
from tests.faults.tables import GAMES, Kind
from tests.faults.web import Web

OF_PROOFS = (
    "commands signed",
    "draws",
    "drops",
    "nodes killed during an open request",
    "notaries killed during an open request",
)
OF_TOURNAMENTS_AND_WEBHOOKS = (
    *(f"tournaments of {each}" for each in ("swiss", "knockout", "round_robin")),
    *(f"webhook notices of {each}" for each in ("start", "turn", "result", "tournament_finished")),
    "webhook requests that were repeats",
)
FORGET_THE_ENDING = """
SET session_replication_role = replica;
DELETE FROM entries WHERE match_id = '{match}' AND seq > {seq};
UPDATE matches SET seq = {seq}, link = '\\x{link}', status = 'running' WHERE id = '{match}'
"""


@pytest.mark.timeout(900)
async def test_nothing_is_lost_doubled_or_reordered_under_each_fault_but_a_planted_loss_is_found(tmp_path):
    size = {"commands": 1000, "faults": len(FAULTS), "tables": 5, "tournaments": 3}
    async with checked_run(seed=1, **size) as (running, hall, anomalies, evidence):
        history = hall.history
        assert anomalies == [], f"The evidence is in {evidence}"
        assert len({name for name, *_ in history.faults}) == len(FAULTS)
        assert {story.game for story in history.stories.values()} == set(GAMES)
        for counted in (
            "entries by a bot",
            "entries by a clock",
            "answers lost",
            "503s",
            *OF_PROOFS,
            *OF_TOURNAMENTS_AND_WEBHOOKS,
        ):
            assert history.counts[counted], counted
        assert history.closes[1012]

        found = await lose_a_write(running, hall)
        assert {"lost", "phantom", "wrong feed"} <= {anomaly.kind for anomaly in found}
        code, report = await running.starturn("store", "verify")
        assert code == 1
        assert f"seal:{found[0].match}, is not what the store now holds" in report
        assert f"Match {found[0].match}:" not in report

        folder = await keep_evidence(running, hall, found, tmp_path)
        rows = json.loads((folder / f"{found[0].match}.rows.json").read_text())
        assert rows["head"][0]["seq"] == rows["entries"][-1]["body"]["seq"]
        assert json.loads((folder / f"{found[0].match}.clients.json").read_text())["story"]["sent"]
        assert "outbox" in json.loads((folder / "store.json").read_text())
        assert {"node1.log", "postgres.log", "notary1.journal.jsonl"} <= {f.name for f in folder.iterdir()}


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
