"""A Redis that answers, but cannot do its job: each cause is named, and each cure is noticed."""

import asyncio

import pytest
from redis.exceptions import RedisError, ResponseError
from structlog.testing import capture_logs

from starturn_adapters.ports import CannotStart, Unavailable
from starturn_adapters.records import Message, Projection, Rate
from starturn_adapters.redis import RedisBuckets, RedisBus, RedisReadModels, echo, open_redis
from starturn_adapters.redis.subscription import Subscription
from starturn_service.core.background import surviving
from tests.scale.servers import PASSWORD, Server
from tests.support.databases import free_port
from tests.support.listening import Ear, hears_again, listening
from tests.support.proxy import proxied
from tests.support.waiting import PATIENCE, eventually

DOCUMENT = Projection("m", 1, bytes(32), 1, b"document")
# The rights that docs/deploying.md lists.
RIGHTS = "~starturn:* &starturn:* +eval +get +getrange +set +del +time +ping +publish +subscribe +unsubscribe"
USER = f"ACL SETUSER node reset on >{PASSWORD} {RIGHTS} +pubsub|numsub"
# What breaks it, what mends it, and words of the cause.
FAULTS = {
    "replica": ("REPLICAOF 127.0.0.1 {nobody}", "REPLICAOF NO ONE", "READONLY"),
    "full": ("CONFIG SET maxmemory 1", "CONFIG SET maxmemory 0", "OOM"),
    "too few replicas": (
        "CONFIG SET min-replicas-to-write 1",
        "CONFIG SET min-replicas-to-write 0",
        "NOREPLICAS",
    ),
    "no scripts": ("ACL SETUSER node -eval", USER, "'eval'"),
    "no keys": ("ACL SETUSER node resetkeys", USER, "key"),
    "no channels": ("ACL SETUSER node resetchannels", USER, "channel"),
    "no writes": ("ACL SETUSER node -set", USER, "(SET)"),
    "no counting": ("ACL SETUSER node -pubsub", USER, "(PUBSUB)"),
    "no subscribing": ("ACL SETUSER node -subscribe", USER, "'subscribe'"),
    "another password": ("ACL SETUSER node resetpass >rotated", USER, "WRONGPASS"),
}


@pytest.fixture(autouse=True)
def _hurried(monkeypatch):
    for module in ("bus", "connection"):
        monkeypatch.setattr(f"starturn_adapters.redis.{module}.RETRY_SECONDS", 0.02)


@pytest.fixture
def server(stack):
    server = Server(stack)
    server.call(*USER.split())
    server.url = f"redis://node:{PASSWORD}@{server.address}"
    return server


async def cause(connection):
    try:
        await RedisReadModels(connection).ping()
    except Unavailable as error:
        return str(error)
    return ""


async def does_its_job(connection, bus, ear):
    await hears_again(bus, ear, ["m"])
    await RedisReadModels(connection).put_documents([DOCUMENT])
    assert await RedisReadModels(connection).document("m") == DOCUMENT
    assert await RedisBuckets(connection).spend("ada", Rate(5, 1000), 1) == 0
    assert await cause(connection) == ""


@pytest.mark.parametrize("fault", FAULTS)
async def test_it_is_refused_at_start_up_with_the_cause(server, fault):
    breaking, _, words = FAULTS[fault]
    server.call(*breaking.format(nobody=free_port()).split())
    with pytest.raises(CannotStart) as refusal:
        async with open_redis(server.url, "refused"):
            pass
    assert str(refusal.value).startswith(f"Cannot use Redis at {server.address}: ")
    assert words in str(refusal.value)
    assert PASSWORD not in str(refusal.value)


@pytest.mark.parametrize("fault", FAULTS)
async def test_under_a_running_node_it_is_an_outage_that_ends_and_is_not_logged_for_each_call(server, fault):
    breaking, mending, words = FAULTS[fault]

    async def named():
        return words in await cause(connection)

    async with (
        open_redis(server.url, "running") as connection,
        listening(bus := RedisBus(connection), ["m"]) as ear,
    ):
        with capture_logs() as lines:
            server.call(*breaking.format(nobody=free_port()).split())
            if fault in ("no subscribing", "another password"):
                # Redis lets open connections carry on.
                server.call("CLIENT", "KILL", "USER", "node")
            await eventually(named)
            for _ in range(20):
                with surviving("publishing"):
                    await bus.publish([Message("m", b"dropped")])
            server.call(*mending.split())
            await does_its_job(connection, bus, ear)
    assert (lines[0]["event"], lines[-1]["event"]) == ("redis unavailable", "redis is back")
    assert any(words in line.get("error", "") for line in lines)
    assert len(lines) < 10


async def test_a_lost_right_that_a_script_reports_as_a_plain_error_is_an_outage(server):
    async with open_redis(server.url, "script") as connection:
        server.call("ACL", "SETUSER", "node", "-getrange")
        with pytest.raises(Unavailable, match="GETRANGE"):
            await RedisReadModels(connection).put_documents([DOCUMENT])


@pytest.mark.parametrize("script", ["return nil + 1", "not lua", "return redis.call('GET')"])
async def test_a_bug_in_a_script_is_an_error_and_no_outage(server, monkeypatch, script):
    monkeypatch.setattr("starturn_adapters.redis.read_models._PUT", script)
    monkeypatch.setattr("starturn_adapters.redis.buckets._SPEND", script)
    async with open_redis(server.url, "bug") as connection:
        with pytest.raises(ResponseError):
            await RedisReadModels(connection).put_documents([DOCUMENT])
        with pytest.raises(ResponseError):
            await RedisBuckets(connection).spend("ada", Rate(5, 1000), 1)
        assert connection.working.is_set()


async def test_a_name_that_moves_is_followed_though_the_old_connections_stay_open(stack):
    old, new = Server(stack), Server(stack)
    async with (
        proxied(old.url) as name,
        open_redis(name.url, "moved") as connection,
        listening(bus := RedisBus(connection), ["m"]) as ear,
    ):
        with capture_logs() as lines:
            name.move_to(new.port)
            old.call("REPLICAOF", "127.0.0.1", new.port)
            assert "READONLY" in await cause(connection)
            await does_its_job(connection, bus, ear)
    assert new.client.keys("*document*")
    assert lines[-1]["event"] == "redis is back"
    assert lines[0]["error"].startswith("READONLY You can't write against a read only replica.")


async def test_a_subscriber_left_alone_on_the_old_primary_follows(stack, monkeypatch):
    monkeypatch.setattr(echo, "ECHO_SECONDS", 0.05)
    old, new = Server(stack), Server(stack)
    async with (
        proxied(old.url) as name,
        open_redis(name.url, "alone") as connection,
        listening(bus := RedisBus(connection), ["m"]) as ear,
    ):
        with capture_logs() as lines:
            name.move_to(new.port)
            await connection.topology.drop_connections()
            old.call("REPLICAOF", "127.0.0.1", new.port)
            await does_its_job(connection, bus, ear)
    assert lines[0]["error"] == "the subscriber does not hear what this node publishes"


def sentinel_of(stack, primary):
    lines = [f"monitor games 127.0.0.1 {primary.port} 1", f"auth-pass games {PASSWORD}"]
    return Server(stack, sentinel=[f"sentinel {line}" for line in lines])


async def test_a_sentinel_needs_its_own_form_of_url_and_each_mistake_is_named(stack):
    sentinel = sentinel_of(stack, Server(stack))
    start, login = f"redis+sentinel://:{PASSWORD}@{sentinel.address}", f"?sentinel_password={PASSWORD}"
    for url, words in {
        sentinel.url: "it is a Sentinel, whose URL must look like redis+sentinel://host:port/games",
        f"{start}{login}": "must name the primary",
        f"{start}/other{login}": "No master found for 'other'",
        f"{start}/games{login}-not": "invalid username-password pair",
    }.items():
        with pytest.raises(CannotStart) as refusal:
            async with open_redis(url, "refused"):
                pass
        assert words in str(refusal.value)
        assert PASSWORD not in str(refusal.value)
        assert "<redis" not in str(refusal.value)


async def test_a_failover_by_sentinel_is_followed(stack):
    old, new = Server(stack), Server(stack)
    new.follow(old)
    sentinel = sentinel_of(stack, old)
    hosts = f"127.0.0.1:{free_port()},{sentinel.address}"
    url = f"redis+sentinel://:{PASSWORD}@{hosts}/games/2?sentinel_password={PASSWORD}"

    def begins_a_failover():
        try:
            return sentinel.call("SENTINEL", "FAILOVER", "games")
        except ResponseError:
            return False

    async with (
        open_redis(url, "sentinel") as connection,
        listening(bus := RedisBus(connection), ["m"]) as ear,
    ):
        await eventually(begins_a_failover)
        old.process.kill()
        await does_its_job(connection, bus, ear)
    assert "db2" in new.client.info("keyspace")


async def test_a_lost_subscriber_is_an_outage_to_all_its_users_at_once(server):
    """Each would connect again, and two handshakes on one connection end in a RuntimeError."""
    async with open_redis(server.url, "lost") as connection:
        (pubsub,) = (await connection.topology.shards()).values()
        async with pubsub:
            await pubsub.connect()
            subscription = Subscription(connection.topology, pubsub, "starturn:", Ear(), set())
            await subscription.add(["starturn:a"])
            await pubsub.connection.disconnect()
            uses = subscription.remove(["starturn:a"]), subscription.keep_alive(), subscription.receive()
            errors = await asyncio.gather(
                *(asyncio.wait_for(use, PATIENCE) for use in uses), return_exceptions=True
            )
    assert all(isinstance(error, RedisError) for error in errors), errors
