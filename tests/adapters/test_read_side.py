"""One contract for Redis and for its in-process stand-ins."""

import asyncio
import uuid

import pytest

from starturn_adapters.embedded import MemoryBuckets, MemoryBus, MemoryReadModels
from starturn_adapters.records import Message, Projection, Rate
from starturn_adapters.redis import RedisBuckets, RedisBus, RedisReadModels, open_redis
from starturn_adapters.redis.sole_topics import JOINED, SoleTopics
from tests.support.listening import Ear, listening
from tests.support.waiting import eventually

LINK = bytes(range(32))


@pytest.fixture(params=["memory", "redis"])
async def ports(request, redis_url):
    if request.param == "memory":
        yield MemoryReadModels(), MemoryBus()
        return
    async with open_redis(redis_url, uuid.uuid4().hex) as connection:
        yield RedisReadModels(connection), RedisBus(connection)


@pytest.fixture(params=["memory", "redis"])
async def buckets(request, redis_url):
    async with open_redis(redis_url, uuid.uuid4().hex) as connection:
        yield MemoryBuckets() if request.param == "memory" else RedisBuckets(connection)


def message(match, seq):
    return Message(match, b"\0\xff%d" % seq)


async def test_a_document_never_goes_back_to_a_lower_seq(ports):
    read_models, _ = ports
    newer, rechecked = Projection("m", 256, LINK, 1, b"newer"), Projection("m", 256, LINK, 2**41, b"newer")
    await read_models.put_documents([newer, Projection("m", 255, LINK, 9, b"older")])
    assert await read_models.document("m") == newer
    await read_models.put_documents([rechecked])
    assert await read_models.document("m") == rechecked
    assert await read_models.with_documents(["l", "m", "n"]) == ["m"]
    await read_models.drop_document("m")
    assert await read_models.document("m") is None


async def test_messages_arrive_in_order_for_followed_topics_only(ports):
    _, bus = ports
    async with listening(bus, ["m", "n"]) as ear:
        bus.unfollow("n")
        bus.follow("o")
        await eventually(lambda: "o" in ear.gaps)
        bus.follow("p")
        await eventually(lambda: "p" in ear.gaps)
        await bus.publish([message("other", 1), message("n", 1), message("m", 1), message("m", 2)])
        await eventually(lambda: len(ear.heard) >= 2)
    assert ear.heard == [message("m", 1), message("m", 2)]


async def test_deployments_that_share_a_redis_do_not_meet(redis_url):
    async with open_redis(redis_url, "ours") as ours, open_redis(redis_url, "theirs") as theirs:
        await RedisReadModels(theirs).put_documents([Projection("m", 1, LINK, 1, b"theirs")])
        assert await RedisReadModels(ours).document("m") is None
        async with listening(bus := RedisBus(ours), ["m"]) as ear:
            await RedisBus(theirs).publish([message("m", 1)])
            await bus.publish([message("m", 2)])
            assert await eventually(lambda: ear.heard) == [message("m", 2)]


async def test_a_cut_subscription_resumes_and_reports_the_gap(redis_url):
    async with (
        open_redis(redis_url, "cut") as connection,
        listening(bus := RedisBus(connection), ["m"]) as ear,
    ):
        await connection.client.client_kill_filter(_type="pubsub")
        await eventually(lambda: "m" in ear.gaps)
        await bus.publish([message("m", 1)])
        assert await eventually(lambda: ear.heard) == [message("m", 1)]


async def test_a_copy_is_kept_for_its_time_only(ports):
    read_models, _ = ports
    await read_models.put_copy("kept", b"\0", 600_000)
    await read_models.put_copy("brief", b"\0", 1)

    async def gone():
        return await read_models.copy("brief") is None

    await eventually(gone)
    assert (await read_models.copy("kept"), await read_models.copy("never")) == (b"\0", None)


async def test_a_bucket_gives_its_burst_once_and_a_refusal_costs_nothing(buckets):
    hourly = Rate(5, 3_600_000)
    waits = await asyncio.gather(*(buckets.spend("ada", hourly, 2) for _ in range(4)))
    assert sorted(round(wait / hourly.every_ms) for wait in waits) == [0, 0, 1, 1]
    assert (await buckets.spend("ada", hourly, 1), await buckets.spend("bo", hourly, 5)) == (0, 0)


async def test_many_callers_at_once_each_get_their_own_buckets_answer(buckets):
    asks = [
        asyncio.create_task(buckets.spend(f"{size}", Rate(size, 3_600_000), 1))
        for _ in range(200)
        for size in (1, 2, 3, 4)
    ]
    await asyncio.sleep(0)
    asks.pop(100).cancel()
    granted = [index for index, wait in enumerate(await asyncio.gather(*asks)) if not wait]
    assert granted == [0, 1, 2, 3, 5, 6, 7, 10, 11, 15]


@pytest.mark.parametrize("burst", [3, 7, 300])
async def test_a_whole_burst_is_given_though_its_period_does_not_divide_evenly(buckets, burst):
    rate = Rate(burst, 2_000_000 / burst)
    waits = await asyncio.gather(*(buckets.spend("ada", rate, 1) for _ in range(burst + 1)))
    assert [not wait for wait in waits] == [True] * burst + [False]


async def test_a_bucket_has_enough_again_after_the_wait_that_it_names(buckets):
    while not (wait := await buckets.spend("ada", Rate(2, 200), 1)):
        pass
    await asyncio.sleep((wait + 2) / 1000)
    assert await buckets.spend("ada", Rate(2, 200), 1) == 0


async def test_a_message_for_others_comes_back_only_if_another_node_follows_it(redis_url):
    async with (
        open_redis(redis_url, "others") as connection,
        listening(bus := RedisBus(connection), ["m"]) as ear,
    ):
        await bus.publish([Message("m", b"alone", for_others=True), message("m", 1)])
        assert await eventually(lambda: ear.heard) == [message("m", 1)]
        async with listening(RedisBus(connection), ["m", "n"]) as far:
            await bus.publish([Message(topic, b"shared", for_others=True) for topic in "mn"])
            await eventually(lambda: len(far.heard) == 2)


async def test_a_node_is_alone_on_a_topic_until_another_joins_and_then_tells_it_of_the_gap(redis_url):
    async with (
        open_redis(redis_url, "alone") as connection,
        listening(bus := RedisBus(connection), ["m", "n"]) as near,
        listening(other := RedisBus(connection), []) as far,
    ):
        await eventually(lambda: bus.is_alone("m") and bus.is_alone("n"))
        await bus.publish([Message("unfollowed", b"", for_others=True)])
        assert not bus.is_alone("unfollowed")

        other.follow("m")
        # One gap is its own subscribing, and the other is what the first node may have skipped since.
        await eventually(lambda: far.gaps == ["m", "m"])
        assert (bus.is_alone("m"), other.is_alone("m"), bus.is_alone("n")) == (False, False, True)
        assert near.heard == far.heard == []

        async def alone_again():
            await bus.publish([Message("m", b"", for_others=True)])
            return bus.is_alone("m")

        other.unfollow("m")
        await eventually(alone_again)


def test_an_answer_that_a_newcomer_has_overtaken_makes_no_node_alone():
    sole = SoleTopics(Ear())
    before_the_publish = sole.changes
    sole.hear("m", JOINED)
    sole.add(["m"], before_the_publish)
    assert not sole.topics


def test_any_message_from_another_node_ends_a_silence():
    sole = SoleTopics(ear := Ear())
    sole.add(["m"], sole.changes)
    sole.hear("m", b"present")
    assert (sole.topics, ear.heard) == (set(), [Message("m", b"present")])
