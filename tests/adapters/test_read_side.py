"""One contract for Redis and for its in-process stand-ins."""

import asyncio
import uuid
from contextlib import asynccontextmanager

import pytest

from starturn_adapters.embedded import MemoryBus, MemoryReadModels
from starturn_adapters.records import Bulletin, Projection
from starturn_adapters.redis import RedisBus, RedisReadModels, open_redis
from tests.support.waiting import eventually

LINK = bytes(range(32))


@pytest.fixture(params=["memory", "redis"])
async def ports(request, redis_url):
    if request.param == "memory":
        yield MemoryReadModels(), MemoryBus()
        return
    async with open_redis(redis_url, uuid.uuid4().hex) as connection:
        yield RedisReadModels(connection), RedisBus(connection)


class Ear:
    def __init__(self):
        self.heard, self.gaps = [], []
        self.hear, self.may_have_missed = self.heard.append, self.gaps.append


@asynccontextmanager
async def listening(bus, *matches):
    ear = Ear()
    task = asyncio.create_task(bus.listen(ear))
    try:
        for match in matches:
            bus.follow(match)
        await eventually(lambda: set(ear.gaps) == set(matches))
        yield ear
    finally:
        task.cancel()
        await asyncio.wait([task])


def bulletin(match, seq):
    return Bulletin(match, seq, b"\0link", b"\xffbody")


async def test_a_document_never_goes_back_to_a_lower_seq(ports):
    read_models, _ = ports
    newer, rechecked = Projection("m", 256, LINK, 1, b"newer"), Projection("m", 256, LINK, 2**41, b"newer")
    await read_models.put_documents([newer, Projection("m", 255, LINK, 9, b"older")])
    assert await read_models.document("m") == newer
    await read_models.put_documents([rechecked])
    assert await read_models.document("m") == rechecked
    await read_models.drop_document("m")
    assert await read_models.document("m") is None


async def test_bulletins_arrive_in_order_for_followed_matches_only(ports):
    _, bus = ports
    async with listening(bus, "m", "n") as ear:
        bus.unfollow("n")
        bus.follow("o")
        await eventually(lambda: "o" in ear.gaps)
        bus.follow("p")
        await eventually(lambda: "p" in ear.gaps)
        await bus.publish([bulletin("other", 1), bulletin("n", 1), bulletin("m", 1), bulletin("m", 2)])
        await eventually(lambda: len(ear.heard) >= 2)
    assert ear.heard == [bulletin("m", 1), bulletin("m", 2)]


async def test_deployments_that_share_a_redis_do_not_meet(redis_url):
    async with open_redis(redis_url, "ours") as ours, open_redis(redis_url, "theirs") as theirs:
        await RedisReadModels(theirs).put_documents([Projection("m", 1, LINK, 1, b"theirs")])
        assert await RedisReadModels(ours).document("m") is None
        async with listening(bus := RedisBus(ours), "m") as ear:
            await RedisBus(theirs).publish([bulletin("m", 1)])
            await bus.publish([bulletin("m", 2)])
            assert await eventually(lambda: ear.heard) == [bulletin("m", 2)]


async def test_a_cut_subscription_resumes_and_reports_the_gap(redis_url):
    async with open_redis(redis_url, "cut") as connection, listening(bus := RedisBus(connection), "m") as ear:
        await connection.client.client_kill_filter(_type="pubsub")
        await eventually(lambda: len(ear.gaps) >= 2)
        await bus.publish([bulletin("m", 1)])
        assert await eventually(lambda: ear.heard) == [bulletin("m", 1)]
