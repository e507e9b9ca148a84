"""What a node grants of a shared rate limit without asking."""

import asyncio

import pytest

from starturn_adapters.embedded import MemoryBuckets
from starturn_service.core import credit
from starturn_service.core.problems import RateLimited
from starturn_service.core.throttle import RATES, Limit, Throttle, rate

SLOW = dict.fromkeys(RATES, rate(1000, 10**9))


class Shared(MemoryBuckets):
    def __init__(self):
        super().__init__()
        self.costs = []

    async def spend(self, bucket, allowed, cost):
        self.costs.append(cost)
        await asyncio.sleep(0)
        return await super().spend(bucket, allowed, cost)


async def allows(throttle, limit=Limit.TOKEN, who="ada"):
    try:
        await throttle.spend(limit, who)
    except RateLimited:
        return False
    return True


async def granted(throttle, tries, limit=Limit.TOKEN):
    return sum([await allows(throttle, limit) for _ in range(tries)])


async def test_a_client_at_a_twentieth_of_the_rate_costs_no_round_trip(monkeypatch):
    throttle = Throttle(shared := Shared(), RATES)
    for tick in range(1000):
        monkeypatch.setattr(credit, "monotonic", lambda tick=tick: tick * 0.2)
        assert await allows(throttle)
    assert shared.costs == []


async def test_a_fast_client_pays_for_every_request_in_a_few_round_trips():
    assert await granted(Throttle(shared := Shared(), SLOW), 204) == 204
    assert shared.costs == [51] * 4


async def test_a_burst_is_at_least_the_limit_and_each_node_adds_at_most_a_twentieth():
    shared = Shared()
    assert 1000 <= await granted(Throttle(shared, SLOW), 2000) <= 1100
    assert await granted(Throttle(shared, SLOW), 2000) == 50


async def test_requests_that_overlap_pay_a_debt_once():
    throttle = Throttle(shared := Shared(), SLOW)
    assert all(await asyncio.gather(*(allows(throttle) for _ in range(60))))
    assert sum(shared.costs) == 60
    assert sum(await asyncio.gather(*(allows(throttle) for _ in range(3000)))) <= 1100 - 60


@pytest.mark.parametrize("limit", [Limit.SIGN_INS, Limit.SIGN_UPS, Limit.MESSAGES])
async def test_other_limits_are_exact_across_nodes(limit):
    shared = Shared()
    assert [await granted(Throttle(shared, SLOW), 600, limit) for _ in range(3)] == [600, 400, 0]


def test_debts_that_are_forgiven_are_forgotten(monkeypatch):
    debts = credit.Credit(RATES[Limit.ADDRESS])
    for second in range(10_000):
        monkeypatch.setattr(credit, "monotonic", lambda second=second: second)
        assert debts.grants(str(second))
    assert len(debts._clear_at) < 1100
