from collections import Counter

import pytest

from starturn_domain.kernel import Ask, Dice, Draws, Table


class Scripted(Draws):
    def __init__(self, *words):
        super().__init__(b"", "", {})
        self.words = list(words)

    def _next_word(self, stream):
        return self.words.pop(0)


def dice(key=b"key", entropy="entropy", stream="table", counters=None):
    return Dice(Draws(key, entropy, counters or {}), stream)


def rolls(dice, count=20):
    return [dice.roll() for _ in range(count)]


def test_words_that_would_bias_a_roll_are_rejected():
    fair = 2**32 - 4
    assert Dice(Scripted(fair - 1), "table").roll() == 6
    assert Dice(Scripted(fair, 2**32 - 1, 7), "table").roll() == 2


def test_a_stream_continues_from_its_counter():
    draws = Draws(b"key", "entropy", {"table": 5, "other": 9})
    assert rolls(Dice(draws, "table"), 15) == rolls(dice())[5:]
    assert draws.advanced == {"table": 20}


@pytest.mark.parametrize("change", [{"key": b"other"}, {"entropy": "other"}, {"stream": "seat-0"}])
def test_key_entropy_and_stream_each_change_the_dice(change):
    assert rolls(dice(**change)) != rolls(dice())


def test_faces_and_orders_are_equally_likely():
    source = dice()
    faces = Counter(rolls(source, 12_000))
    orders = Counter("".join(source.shuffled("abc")) for _ in range(12_000))
    for counts in (faces, orders):
        assert len(counts) == 6
        # The 99.9th percentile of chi-squared with 5 degrees of freedom.
        assert sum((count - 2000) ** 2 / 2000 for count in counts.values()) < 20.5


def test_the_shared_stream_is_closed_while_several_seats_are_awaited():
    class Asking:
        def asks(self, state):
            return state

    def table(asks):
        return Table(Asking(), None, asks, Draws(b"key", "entropy", {}))

    assert rolls(table({0: Ask("a"), 1: Ask("b", optional=True)}).dice) == rolls(dice())
    crowded = table({0: Ask("a"), 1: Ask("a")})
    assert rolls(crowded.dice_of(1)) == rolls(dice(stream="seat-1"))
    with pytest.raises(RuntimeError, match="Several seats"):
        _ = crowded.dice
