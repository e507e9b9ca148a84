"""What a run keeps when it finds an anomaly, since its servers and their folder go when it ends."""

import asyncio
import shutil
import tempfile
from pathlib import Path

import msgspec

from tests.faults.web import Lost, Web

MOST_SUBJECTS = 50
SECONDS = 30
OF_THE_STORE = {
    "outbox": "SELECT * FROM outbox",
    "deliveries": "SELECT * FROM deliveries WHERE status <> 'delivered'",
    "sessions": "SELECT pid, state, wait_event, query, pg_blocking_pids(pid) FROM pg_stat_activity",
}
OF_A_SUBJECT = {
    "head": "SELECT * FROM matches WHERE id = $1",
    "seed": "SELECT * FROM seeds WHERE match_id = $1",
    "entries": "SELECT * FROM entries WHERE match_id = $1 ORDER BY seq",
    "notaries": "SELECT * FROM notary_matches WHERE match_id = $1",
    "tournament_entries": "SELECT * FROM tournament_entries WHERE tournament_id = $1 ORDER BY seq",
}


async def keep_evidence(cluster, hall, anomalies, parent=None):
    """Gives a new folder in `parent`, or among the system's temporary files."""
    folder = Path(tempfile.mkdtemp(prefix=f"starturn-evidence-seed-{hall.seed}-", dir=parent))
    history, in_play = hall.history, {each.id: each for each in (*hall.tables, *hall.tournaments)}
    named = [anomaly.match for anomaly in anomalies]
    subjects = list(dict.fromkeys(filter(None, (*named, *in_play))))[:MOST_SUBJECTS]
    _write(folder / "anomalies.json", [anomaly._asdict() for anomaly in anomalies])
    _write(folder / "faults.json", history.faults)
    for subject in subjects:
        arrivals = [each for each in history.arrivals if subject.encode() in each.body]
        story = history.stories.get(subject) or history.tournaments.get(subject)
        seen = in_play[subject].standing if subject in in_play else None
        _write(folder / f"{subject}.clients.json", {"standing": seen, "story": story, "notices": arrivals})
    _write(folder / "readiness.json", [await _readiness(node) for node in cluster.nodes])
    for log in (*cluster.folder.glob("*.log"), cluster.nginx.access_log):
        shutil.copy(log, folder)
    for notary in (each for each in cluster.notaries if each.journal.exists()):
        shutil.copy(notary.journal, folder / f"{notary.folder.name}.journal.jsonl")
    try:
        async with asyncio.timeout(SECONDS):
            await _keep_rows(cluster.postgres, subjects, folder)
    except Exception as error:
        _write(folder / "store.json", f"Postgres could not be read: {error!r}")
    return folder


async def _readiness(node):
    with Web(node.address) as web:
        try:
            return (await web.once("GET", "/readyz", seconds=5)).body
        except Lost:
            return "No answer."


async def _keep_rows(postgres, subjects, folder):
    if not postgres.running:
        await postgres.start()
    async with postgres.connection() as database:

        async def rows(queries, *arguments):
            return {name: list(map(dict, await database.fetch(q, *arguments))) for name, q in queries.items()}

        _write(folder / "store.json", await rows(OF_THE_STORE))
        for subject in subjects:
            _write(folder / f"{subject}.rows.json", await rows(OF_A_SUBJECT, subject))


def _write(path, value):
    plain = _readable(msgspec.to_builtins(value, builtin_types=[bytes], enc_hook=str))
    path.write_bytes(msgspec.json.format(msgspec.json.encode(plain)))


def _readable(value):
    """Stored JSON is shown as JSON, and other bytes in hex."""
    if isinstance(value, dict):
        return {name: _readable(each) for name, each in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_readable, value))
    if not isinstance(value, bytes):
        return value
    try:
        return msgspec.json.decode(value)
    except ValueError:
        return value.hex()
