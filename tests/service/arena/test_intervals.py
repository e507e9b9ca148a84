import random
from collections import Counter
from functools import cache

import pytest

from starturn_service.arena.intervals import anytime_interval, fixed_interval, rules_out


def rotation(chance, share, seats, alike):
    """One seed's share. With the chance `alike`, all its matches end the same way."""
    if chance.random() < alike:
        return float(chance.random() < share)
    return sum(chance.random() < share for _ in range(seats)) / seats


def coverage(draw, share, rotations, runs):
    chance = random.Random(1)
    intervals = (fixed_interval(Counter(draw(chance) for _ in range(rotations))) for _ in range(runs))
    return sum(low <= share <= high for low, high in intervals) / runs


def stops(draw, fair, rotations, runs):
    """For each run, the number of rotations after which it stopped, or None."""
    chance = random.Random(1)
    is_clear = cache(lambda counts: rules_out(Counter(dict(counts)), fair))

    def run():
        samples = Counter()
        for played in range(1, rotations + 1):
            samples[draw(chance)] += 1
            if is_clear(frozenset(samples.items())):
                return played
        return None

    return [run() for _ in range(runs)]


@pytest.mark.parametrize("alike", [0, 0.5, 1])
@pytest.mark.parametrize(("share", "seats"), [(0.03, 4), (0.25, 4), (0.5, 2), (0.9, 2)])
@pytest.mark.parametrize(("rotations", "least"), [(5, 0.91), (50, 0.93)])
def test_the_interval_covers_the_true_share(share, seats, alike, rotations, least, long):
    """Few samples can take few values, so the coverage of an approximate interval swings around 95%."""
    runs, least = (20_000, least) if long else (500, 0.92)
    assert coverage(lambda chance: rotation(chance, share, seats, alike), share, rotations, runs) >= least


def test_the_interval_covers_a_bot_that_seldom_differs_from_its_opponent():
    assert coverage(lambda chance: 0.5 + 0.5 * (chance.random() < 0.04), 0.52, 50, 1000) >= 0.95


def test_the_interval_is_no_wider_than_it_need_be():
    low, high = fixed_interval(Counter({0.0: 25, 0.5: 50, 1.0: 25}))
    assert (low, high) == pytest.approx((0.5 - 1.96 * (0.25 / 200) ** 0.5, 0.569), abs=0.002)


@pytest.mark.parametrize("interval", [fixed_interval, anytime_interval])
@pytest.mark.parametrize("share", [0.0, 0.25, 1.0])
def test_equal_samples_leave_an_interval_that_narrows(interval, share):
    (low, high), (later_low, later_high) = interval(Counter({share: 50})), interval(Counter({share: 5000}))
    assert 0 <= low <= later_low <= share <= later_high <= high <= 1
    assert 0 < later_high - later_low < high - low < 0.2
    assert interval(Counter()) == (0, 1)


@pytest.mark.parametrize(("fair", "seats", "alike"), [(0.5, 2, 0), (0.25, 4, 0), (0.25, 4, 1)])
def test_peeking_after_every_rotation_seldom_tells_equal_bots_apart(fair, seats, alike, long):
    rotations, runs = (250, 2000) if long else (60, 150)
    stopped = stops(lambda chance: rotation(chance, fair, seats, alike), fair, rotations, runs)
    assert sum(map(bool, stopped)) / runs <= 0.05


@pytest.mark.parametrize("share", [0.25, 0.75])
def test_a_real_difference_stops_the_run(share):
    stopped = stops(lambda chance: rotation(chance, share, 2, 0), 0.5, 100, 50)
    assert all(stopped)
    assert sorted(stopped)[25] < 30


def test_the_anytime_interval_is_what_the_test_does_not_rule_out():
    samples = Counter({0.0: 3, 0.5: 10, 1.0: 17})
    low, high = anytime_interval(samples)
    means = (low - 1e-6, low + 1e-6, high - 1e-6, high + 1e-6)
    assert [rules_out(samples, mean) for mean in means] == [True, False, False, True]
