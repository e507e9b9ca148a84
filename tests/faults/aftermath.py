"""Once play is over: every match against its log, the read models against a rebuild, and the audit."""

import asyncio
import time

import msgspec

from starturn_adapters.redis import RedisReadModels, open_redis
from tests.faults.auditor import alarms_in, audit
from tests.faults.checker import Anomaly, check, document_of
from tests.faults.log import log_of
from tests.faults.web import Web
from tests.support.waiting import PATIENCE, eventually


async def anomalies_in(cluster, history):
    verifying = asyncio.create_task(cluster.starturn("store", "verify"))
    auditing = asyncio.create_task(_audit(cluster, history))
    found = [Anomaly("wrong answer", None, text) for text in history.surprises]
    found += [Anomaly("logged error", None, str(record)) for record in cluster.logged_errors()]
    async with cluster.postgres.connection() as database:
        stored = {row[0] for row in await database.fetch("SELECT id FROM matches")}
        found += [
            Anomaly("phantom", match, "Nobody was given it.") for match in stored - set(history.stories)
        ]
        endings, kills_in_draws = {}, set()
        for match, story in history.stories.items():
            log = await log_of(database, match)
            found += (wrong := check(match, story, log))
            history.counts.update(f"entries by a {row.entry['actor']['kind']}" for row in log.rows)
            history.counts.update(_draws_and_drops(log))
            kills_in_draws |= _during_a_draw(history.node_kills, log)
            if not wrong:
                endings[match] = document_of(log.fold()[-1])
        deployment = await database.fetchval("SELECT id FROM deployment")
    found += await _in_the_end(lambda: _unhealed_documents(cluster, deployment, endings))
    found += await _in_the_end(lambda: _unhealed_lists(cluster, history, endings))
    history.counts["nodes killed"] = len(history.node_kills)
    history.counts["nodes killed during an open request"] = len(kills_in_draws)
    found += await auditing
    for notary in cluster.notaries:
        found += alarms_in(notary.reports)
        found += [] if notary.running else [Anomaly("logged error", None, "A notary has exited.")]
    code, report = await verifying
    return found + ([Anomaly("unsound", None, report)] if code else [])


async def _audit(cluster, history):
    """At the node with no rate limits, once the outbox has written every leaf and rating."""

    async def is_drained():
        return not await cluster.postgres.rows("SELECT FROM outbox LIMIT 1")

    await eventually(is_drained)
    journals = [notary.journal for notary in cluster.notaries]
    return await audit(cluster.nodes[-1].address, history, journals, cluster.nginx.folder.parent)


def _draws_and_drops(log):
    names = {"draw_settled": "draws", "notary_dropped": "drops", "draw_extended": "draws extended"}
    return (names[each["type"]] for row in log.rows for each in row.entry["events"] if each["type"] in names)


def _during_a_draw(instants, log):
    spans = [(request.entry["at"], settled.entry["at"]) for request, settled in log.draws() if settled]
    return {instant for instant in instants if any(start <= instant < end for start, end in spans)}


async def _in_the_end(look):
    deadline = time.monotonic() + PATIENCE
    while (found := [each async for each in look()]) and time.monotonic() < deadline:  # noqa: ASYNC110
        await asyncio.sleep(0.2)
    return found


async def _unhealed_documents(cluster, deployment, endings):
    for node in cluster.nodes:
        with Web(node.address) as web:
            for match, rebuilt in endings.items():
                if (await web.once("GET", f"/v1/matches/{match}")).json() != rebuilt:
                    yield Anomaly("unhealed", match, "A node's public document is not the rebuilt one.")
    async with open_redis(cluster.redis.url, deployment) as redis:
        for match, rebuilt in endings.items():
            stored = await RedisReadModels(redis).document(match)
            if stored is None or msgspec.json.decode(stored.document) != rebuilt:
                yield Anomaly("unhealed", match, "The document in Redis is not the rebuilt one.")


async def _unhealed_lists(cluster, history, endings):
    with Web(cluster.nginx.address) as web:
        for route in ("/v1/lobby/open", "/v1/lobby/live"):
            if (listed := (await web.once("GET", route)).json()).get("items") != []:
                yield Anomaly("unhealed", None, f"{route} still gives {listed}.")
        for game in {story.game for story in history.stories.values()}:
            stories = history.stories.items()
            rated = [match for match, story in stories if story.kind.rated and story.game == game]
            # A draw is not rated. Nobody resigns here, and a rated match has no clock.
            decided = [
                match for match in rated if match not in endings or endings[match]["result"]["winners"]
            ]
            if sorted(await _ledger(web, game)) != sorted(decided):
                yield Anomaly("unhealed", None, f"The ledger of {game} does not have each rated match once.")
    for node in cluster.nodes:
        with Web(node.address) as web:
            if (health := (await web.once("GET", "/readyz")).json()).get("status") != "ok":
                yield Anomaly("unhealed", None, f"A node's health is {health}.")


async def _ledger(web, game):
    matches, after = [], 0
    while after is not None:
        page = (await web.once("GET", f"/v1/games/{game}/ledger?after={after}")).json()
        matches, after = matches + [item["match"] for item in page["items"]], page["next"]
    return matches
