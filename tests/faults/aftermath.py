"""Once play is over: the clients' history against the logs, the read models against a rebuild, the audit."""

import asyncio
import time
from collections import defaultdict
from functools import cache

import msgspec

from starturn_adapters.redis import RedisReadModels, open_redis
from starturn_service.notices.notifier import PRESENCE_DELAY_MS
from starturn_service.notices.occasions import NOTIFY
from starturn_service.tournaments.logs import CHECK_MATCH
from tests.faults.auditor import alarms_in, audit
from tests.faults.checker import Anomaly, check, document_of
from tests.faults.log import log_of, tournament_log_of
from tests.faults.notice_checker import check_notices, occasions_in_match, occasions_in_tournament
from tests.faults.tournament_checker import Played, check_tournament
from tests.faults.web import Web
from tests.support.waiting import PATIENCE

# An orphan is called off a minute after it is made, and a delivery's third retry waits as long.
OUTBOX_SECONDS = 3 * PATIENCE
# It leaves out two timers that have nothing to do once their match has ended.
UNDONE = f"""
SELECT reaction, log_id, subject, error FROM outbox WHERE NOT EXISTS (
    SELECT FROM matches WHERE status IN ('finished', 'aborted') AND error IS NULL AND (
        reaction = '{CHECK_MATCH}' AND id = subject
        OR reaction = '{NOTIFY}' AND id = log_id AND outbox.due_at = outbox.at + {PRESENCE_DELAY_MS}
    )
)
"""


def logged_anomalies(cluster, history):
    """Those that need no finished play."""
    found = [Anomaly("wrong answer", None, text) for text in history.surprises]
    found += [Anomaly("logged error", None, str(record)) for record in cluster.logged_errors()]
    return found + [each for notary in cluster.notaries for each in alarms_in(notary.reports)]


async def anomalies_in(cluster, hall):
    history, logs = hall.history, _Logs(hall.history)
    async with asyncio.TaskGroup() as tasks, cluster.postgres.connection() as database:
        verifying = tasks.create_task(cluster.starturn("store", "verify"))
        draining = tasks.create_task(_in_the_end(lambda: _undone(cluster), OUTBOX_SECONDS))
        auditing = tasks.create_task(_audit(cluster, history, after=draining))
        found = [each for match in history.stories for each in await logs.check_match(database, match)]
        found += await draining
        found += await logs.check_unknown_matches(database)
        for tournament in history.tournaments:
            found += await logs.check_tournament(database, tournament)
        deployment = await database.fetchval("SELECT id FROM deployment")
        found += await _in_the_end(lambda: _unhealed_documents(cluster, deployment, logs.endings))
        found += await _in_the_end(lambda: _unhealed_lists(cluster, history, logs.endings))
    tokens = [account["token"] for account in hall.accounts]
    found += check_notices(history, logs.occasions, lambda subject: [logs.seeds.get(subject), *tokens])
    history.counts["nodes killed"] = len(history.node_kills)
    history.counts["nodes killed during an open request"] = len(logs.kills_in_draws)
    found += auditing.result() + logged_anomalies(cluster, history)
    cluster.require_no_exits()
    code, report = verifying.result()
    return found + ([Anomaly("unsound", None, report)] if code else [])


class _Logs:
    """Checks the logs one at a time, and keeps the little that later checks need of each."""

    def __init__(self, history):
        self.endings, self.seeds, self.occasions, self.kills_in_draws = {}, {}, {}, set()
        self._history, self._played = history, defaultdict(dict)
        self._topics = {webhook.topic for webhook in history.webhooks.values()}

    async def check_match(self, database, match):
        history, story, log = self._history, self._history.stories[match], await log_of(database, match)
        found = check(match, story, log, fold := cache(log.fold))
        history.counts.update(f"entries by a {row.entry['actor']['kind']}" for row in log.rows)
        history.counts.update(_draws_and_drops(log))
        self.kills_in_draws |= _during_a_draw(history.node_kills, log)
        if not any(each.kind == "broken chain" for each in found):
            self._note(story, log, fold())
        if not found:
            self.endings[match] = document_of(fold()[-1])
        return found

    async def check_unknown_matches(self, database):
        """Only a tournament may have made one, and its own check then calls that an orphan."""
        found = []
        for (match,) in await database.fetch("SELECT id FROM matches"):
            if match not in self._history.stories:
                matches = (log := await log_of(database, match)).fold()
                fixture = matches[-1].context.created.tournament
                if fixture and fixture.id in self._history.tournaments:
                    self._history.counts["matches that a tournament made and never named"] += 1
                    self._note(None, log, matches)
                else:
                    found.append(Anomaly("phantom", match, "Nobody was given it."))
        return found

    async def check_tournament(self, database, tournament):
        story, entries = self._history.tournaments[tournament], await tournament_log_of(database, tournament)
        self._history.counts[f"tournaments of {story.plan.format}"] += 1
        self._history.counts["matches of tournaments"] += len(self._played[tournament])
        self.occasions.update(occasions_in_tournament(tournament, entries))
        return check_tournament(tournament, story, entries, self._played[tournament])

    def _note(self, story, log, matches):
        last, occasions = (
            matches[-1],
            occasions_in_match(matches, story.seats_without_sockets if story else ()),
        )
        self.seeds[last.id] = log.seed.hex()
        self.occasions.update(each for each in occasions if each[0].topic in self._topics)
        if fixture := last.context.created.tournament:
            self._played[fixture.id][last.id] = Played.of(last)


async def _undone(cluster):
    for reaction, log_id, subject, error in await cluster.postgres.rows(UNDONE):
        yield Anomaly("unhealed", log_id, f"The outbox still has {reaction} {subject}, after {error}.")


async def _audit(cluster, history, *, after):
    """At the node with no rate limits, once the outbox has written every leaf and rating."""
    await after
    journals = [notary.journal for notary in cluster.notaries]
    return await audit(cluster.nodes[-1].address, history, journals, cluster.folder)


def _draws_and_drops(log):
    names = {"draw_settled": "draws", "notary_dropped": "drops", "draw_extended": "draws extended"}
    return (names[each["type"]] for row in log.rows for each in row.entry["events"] if each["type"] in names)


def _during_a_draw(instants, log):
    spans = [(request.entry["at"], settled.entry["at"]) for request, settled in log.draws() if settled]
    return {instant for instant in instants if any(start <= instant < end for start, end in spans)}


async def _in_the_end(look, seconds=PATIENCE):
    deadline = time.monotonic() + seconds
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
            rated = [match for match in rated if not history.stories[match].kind.called_off]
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
