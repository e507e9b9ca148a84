"""The faults. Each one strikes, lasts a moment, and is mended before the next."""

import asyncio
import itertools
import math
import random
import signal
from contextlib import contextmanager, suppress
from functools import partial

from starturn_service.matches.heads import read_summary
from tests.faults.history import now
from tests.faults.processes import FILL_DISK, FREE_DISK, PREPARE_DISK
from tests.faults.tables import LONG_LIMIT, SHORT_LIMIT
from tests.faults.web import Lost, Web
from tests.support.waiting import PATIENCE, eventually

FAULTS = []
# With its start-up, a process is then away for about two seconds, so that others begin to take over its work.
DOWN_SECONDS = 0.6
# What the commit holds at which a node is killed. Only the last leaves no request open.
MOMENTS_OF_A_DRAW = (
    lambda statement: b'"draw_requested"' in statement and b'"draw_settled"' not in statement,
    lambda statement: b'"notary_answered"' in statement and b'"draw_settled"' not in statement,
    lambda statement: b'"draw_settled"' in statement,
)


def fault(method):
    FAULTS.append(method)
    return method


def name_of(strike):
    return strike.__name__.replace("_", "-")


class Nemesis:
    def __init__(self, cluster, hall, seed):
        self._cluster, self._hall, self._history = cluster, hall, hall.history
        self._chance = random.Random(seed)
        self._old_dump, self._timing = None, hall.history.timing
        self._moments = itertools.cycle(MOMENTS_OF_A_DRAW)

    async def run(self, faults, commands, crowd, only=()):
        """Deals the faults from shuffled decks of one of each, spread over the run's commands."""
        deck, chosen = [], [each for each in FAULTS if not only or name_of(each) in only]
        await self._play_goes_on(20)
        await self._keep_dump()
        async with self._cluster.postgres.connection() as database:
            await database.execute(PREPARE_DISK)
        for number in range(faults):
            deck = deck or self._chance.sample(chosen, len(chosen))
            await self._play_goes_on(commands * number // faults - self._history.acknowledged)
            self._history.quota = commands * (number + 1) // faults
            strike, began = deck.pop(), now()
            await strike(self, self._chance.choice(self._cluster.nodes))
            self._history.faults.append((name_of(strike), began, now()))
        self._history.quota = math.inf
        await self._play_goes_on()
        if crowd:
            await self.crowd_reconnects(crowd)

    async def _play_goes_on(self, commands=0):
        wanted = self._history.acknowledged + max(10, commands)
        while (before := self._history.acknowledged) < wanted:
            await eventually(lambda before=before: self._history.acknowledged > before)

    async def _last_a_moment(self, shortest, longest):
        await asyncio.sleep(self._chance.uniform(shortest, longest))

    async def crowd_reconnects(self, size):
        """Spectators of one match all lose their sockets at once, while the other matches play on."""
        table = await eventually(lambda: next((t for t in self._hall.tables if t.is_people_only), None))
        table.open.clear()
        await self._all_see_the_head(table)
        crowd = [table.spectator.twin() for _ in range(size)]
        async with asyncio.TaskGroup() as tasks:
            for follower in crowd:
                tasks.create_task(follower.run(PATIENCE))
            await eventually(lambda: all(each.live or each.ended for each in crowd))
            began = now()
            with self._timing(f"For {size:,} spectators to reconnect at once"):
                await asyncio.gather(*(follower.reconnect() for follower in crowd))
            self._history.seconds["A command sent meanwhile"] += self._history.waits_since(began)
            table.open.set()

    def _kill(self, node):
        node.signal(signal.SIGKILL)
        self._history.node_kills.append(now())

    @fault
    async def node_killed(self, node):
        self._kill(node)
        await node.stop()
        with self._timing("From a kill to ten more acknowledgements"):
            await self._play_goes_on()
        await _restart(node)

    @fault
    async def node_killed_between_commit_and_publish(self, node):
        """The match's players then send nothing, and the node stays down, until all have seen the move."""
        tables = []

        def wanted(statement):
            tables[:] = [t for t in self._hall.tables if t.is_people_only and t.id.encode() in statement]
            return tables

        def kill(cut):
            self._kill(node)
            for table in tables:
                table.open.clear()

        await _at_a_commit(node, wanted, kill, committed=True)
        with self._timing("From a kill between commit and publish to the move's arrival at every client"):
            for table in tables:
                await self._all_see_the_head(table)
        for table in tables:
            table.open.set()
        await node.stop()
        await _restart(node)

    async def _all_see_the_head(self, table):
        ((seq,),) = await self._cluster.postgres.rows("SELECT seq FROM matches WHERE id = $1", table.id)
        eyes = table.eyes
        await eventually(lambda: all(each.seq >= seq for each in eyes))

    @fault
    async def node_killed_during_a_draw(self, _):
        """Whichever node next commits such an entry dies before it can tell anyone."""
        wanted, killed = next(self._moments), []

        def kill(node):
            if not killed:
                self._kill(node)
                killed.append(node)

        for node in self._cluster.nodes:
            node.tap.arm(wanted, lambda cut, node=node: cut() if killed else kill(node), committed=True)
        with self._at_full_speed():
            await eventually(lambda: killed, 3 * PATIENCE)
        for node in self._cluster.nodes:
            node.tap.disarm()
        await killed[0].stop()
        await _restart(killed[0])

    @fault
    async def notary_killed(self, _):
        """The match waits for it. It strikes again unless one request was open before and after the kill."""
        notary, was_open = self._chance.choice(self._cluster.notaries), False
        while not was_open:
            table, link = await self._freeze_with_a_request(notary, LONG_LIMIT)
            await notary.stop(signal.SIGKILL)
            was_open = await self._request_for(notary, table) == link
            self._history.counts.update(
                {"notaries killed": 1, "notaries killed during an open request": int(was_open)}
            )
            await _restart(notary)
        with self._timing("From a killed notary's return to its answer"):
            await self._until_closed(notary, table, link)

    @fault
    async def notary_frozen(self, _):
        """It wakes to a request from which it has been dropped."""
        notary = self._chance.choice(self._cluster.notaries)
        table, link = await self._freeze_with_a_request(notary, SHORT_LIMIT)
        with self._timing("From a notary's freeze to its drop, with a limit of one second"):
            await self._until_closed(notary, table, link)
        notary.signal(signal.SIGCONT)

    async def _until_closed(self, notary, table, link):
        async def closed():
            return await self._request_for(notary, table) != link

        await eventually(closed)

    async def _freeze_with_a_request(self, notary, limit):
        """Freezes it as a spectator sees a request, so that it may be anywhere in making its answer."""
        tables, player = self._hall.tables, notary.player
        while True:
            table = await eventually(
                lambda: next((t for t in tables if t.is_in_play and t.kind.notary_seconds == limit), None)
            )
            with self._at_full_speed():
                async with asyncio.timeout(3 * PATIENCE):
                    await table.spectator.until(partial(_awaits_or_has_ended, table.spectator, player))
            notary.signal(signal.SIGSTOP)
            # An answer that it had already sent is committed by then.
            await asyncio.sleep(0.1)
            if link := await self._request_for(notary, table):
                return table, link
            notary.signal(signal.SIGCONT)

    async def _request_for(self, notary, table):
        """The link that the match's head row says the notary has yet to answer, or None."""
        ((summary,),) = await self._cluster.postgres.rows(
            "SELECT summary FROM matches WHERE id = $1", table.id
        )
        status = (read_summary(summary).notary_statuses or {}).get(notary.player)
        return status and status.link

    @contextmanager
    def _at_full_speed(self):
        quota, self._history.quota = self._history.quota, math.inf
        yield
        self._history.quota = quota

    @fault
    async def node_frozen(self, node):
        node.signal(signal.SIGSTOP)
        # Long enough for its clients to leave and its bots to be adopted, so that it wakes out of date.
        await self._last_a_moment(3, 4)
        await self._play_goes_on()
        node.signal(signal.SIGCONT)

    @fault
    async def node_terminated(self, node):
        with self._timing("From SIGTERM to exit"):
            code = await node.stop(signal.SIGTERM)
        if code != 0:
            self._history.surprises.append(f"A node exited with {code} on SIGTERM.")
        await _restart(node)

    @fault
    async def clock_skewed(self, node):
        node.set_skew(self._chance.choice([3600, -3600]))
        await self._last_a_moment(1.2, 2.5)
        await self._play_goes_on()
        node.set_skew(0)

    @fault
    async def rolling_restart(self, _):
        for node in self._cluster.nodes:
            await self.node_terminated(node)

    @fault
    async def redis_killed(self, _):
        await self._cluster.redis.stop(signal.SIGKILL)
        await self._last_a_moment(0.5, 1.5)
        await self._play_goes_on()
        await self._cluster.redis.start()

    @fault
    async def redis_flushed(self, _):
        await self._cluster.redis.call("FLUSHALL")

    @fault
    async def redis_restored_from_an_old_dump(self, _):
        redis, old = self._cluster.redis, self._old_dump
        await self._keep_dump()
        await redis.stop(signal.SIGKILL)
        redis.dump.write_bytes(old)
        await redis.start()
        redis.dump.unlink()

    async def _keep_dump(self):
        redis = self._cluster.redis
        await redis.call("SAVE")
        self._old_dump = redis.dump.read_bytes()
        redis.dump.unlink()

    @fault
    async def redis_frozen(self, _):
        self._cluster.redis.signal(signal.SIGSTOP)
        await self._last_a_moment(1.2, 2.5)
        await self._play_goes_on()
        self._cluster.redis.signal(signal.SIGCONT)

    @fault
    async def redis_failed_over(self, _):
        """The old primary becomes a replica and keeps its connections. New ones reach its successor."""
        old, new = self._cluster.redises

        async def in_step():
            return (await new.call("INFO"))["master_link_status"] == "up"

        await new.start()
        await old.call("CONFIG SET", "repl-diskless-sync-delay", 0)
        await new.call("REPLICAOF", "127.0.0.1", old.port)
        await eventually(in_step)
        await new.call("REPLICAOF", "NO", "ONE")
        self._cluster.redis_proxy.move_to(new.port)
        self._cluster.redises.reverse()
        await old.call("REPLICAOF", "127.0.0.1", new.port)
        with self._timing("From a Redis failover until both nodes use the new primary"):
            await asyncio.gather(self._spectators_keep_up(), self._nodes_return_to_redis())
        await old.stop()
        for redis in (old, new):
            redis.dump.unlink(missing_ok=True)

    @fault
    async def redis_black_holed(self, _):
        self._cluster.redis_proxy.black_hole()
        await self._last_a_moment(1.2, 2.5)
        await self._spectators_keep_up()
        stranded = await self._subscribers()
        self._cluster.redis_proxy.mend()
        with self._timing("From a black hole's end until both nodes use Redis again"):
            await self._nodes_return_to_redis(stranded)

    async def _spectators_keep_up(self):
        await self._play_goes_on()
        table = await eventually(lambda: next((t for t in self._hall.tables if t.is_people_only), None))
        await self._all_see_the_head(table)

    async def _subscribers(self):
        """Each subscriber connection has a channel of its own."""
        return set(await self._cluster.redis.call("PUBSUB CHANNELS", "*:bus:echo:*"))

    async def _nodes_return_to_redis(self, stranded=frozenset()):
        async def returned():
            for node in self._cluster.nodes:
                with Web(node.address) as web:
                    if (await web.once("GET", "/readyz")).json().get("read_models") != "ok":
                        return False
            return len(await self._subscribers() - stranded) >= len(self._cluster.nodes)

        await eventually(returned)

    @fault
    async def postgres_crashed(self, _):
        await self._cluster.postgres.stop(signal.SIGQUIT)
        await self._last_a_moment(0.2, 1)
        await self._cluster.postgres.start()
        with self._timing("From Postgres's return to ten more acknowledgements"):
            await self._play_goes_on()

    @fault
    async def postgres_switched_over(self, _):
        """The primary turns read-only and shuts down, which sends the standby the rest of its log."""
        old, new = self._cluster.postgreses
        await new.follow(old)
        await old.set("default_transaction_read_only", "on")
        await self._until_readiness(503, "read-only")
        await old.stop(signal.SIGINT)
        await new.promote()
        for node in self._cluster.nodes:
            node.tap.move_to(new.port)
        self._cluster.postgreses.reverse()
        await self._nodes_recover("From a standby's promotion until both nodes are ready")

    @fault
    async def postgres_black_holed(self, _):
        """The open connections stay silent for good."""
        for node in self._cluster.nodes:
            node.tap.black_hole()
        await self._last_a_moment(0.5, 2)
        for node in self._cluster.nodes:
            node.tap.mend()
        await self._nodes_recover("From a black hole's end until both nodes use Postgres again")

    @fault
    async def postgres_disk_full(self, _):
        async def named_by_a_node():
            return any("No space left" in text for _, text in await self._readiness())

        async with self._cluster.postgres.connection() as database:
            await database.execute(FILL_DISK)
            with self._at_full_speed():
                await eventually(named_by_a_node)
            await database.execute(FREE_DISK)
        await self._nodes_recover("From a freed disk until both nodes are ready")

    async def _nodes_recover(self, what):
        with self._timing(what):
            await self._until_readiness(200)
        await self._play_goes_on()

    async def _until_readiness(self, wanted, cause=""):
        async def reached():
            return all(status == wanted and cause in text for status, text in await self._readiness())

        await eventually(reached)

    async def _readiness(self):
        async def ask(node):
            with Web(node.address) as web, suppress(Lost):
                answer = await web.once("GET", "/readyz")
                return answer.status, str(answer.json())
            return None, ""

        return await asyncio.gather(*map(ask, self._cluster.nodes))

    @fault
    async def connection_dropped_during_a_commit(self, node):
        await _at_a_commit(node, bool, lambda cut: cut(), committed=False)

    @fault
    async def connection_dropped_after_a_commit(self, node):
        await _at_a_commit(node, bool, lambda cut: cut(), committed=True)


async def _restart(process):
    await asyncio.sleep(DOWN_SECONDS)
    await process.start()


def _awaits_or_has_ended(spectator, notary):
    request = spectator.document["guard"]["request"]
    return spectator.ended or (request and notary in request["awaiting"])


async def _at_a_commit(node, wanted, action, *, committed):
    done = asyncio.Event()

    def strike(cut):
        action(cut)
        done.set()

    node.tap.arm(wanted, strike, committed=committed)
    await asyncio.wait_for(done.wait(), 3 * PATIENCE)
