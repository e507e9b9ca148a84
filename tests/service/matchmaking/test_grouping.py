from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from starturn_adapters.store.blocks import Block
from starturn_adapters.store.seeks import Seeker
from starturn_service.accounts.blocks import BlockedPairs
from starturn_service.matchmaking.grouping import group_for


def seekers(count):
    return [
        Seeker(str(n), str(n), "tally", "", True, 0, b"", None, None, None, 1, rating=1000, position=n)
        for n in range(count)
    ]


@given(st.sets(st.tuples(st.integers(0, 7), st.integers(0, 7))), st.integers(1, 5))
def test_the_group_is_the_earliest_in_which_nobody_blocks_another(pairs, seats):
    own, *others = queue = seekers(8)
    blocked = BlockedPairs(Block(str(one), str(other), 0) for one, other in pairs)
    groups = [(own, *rest) for rest in combinations(others, seats - 1)]
    allowed = [
        group
        for group in groups
        if not any(blocked.either(a.player, b.player) for a, b in combinations(group, 2))
    ]
    assert group_for(own, queue, seats, blocked, 0) == (allowed[0] if allowed else None)


def test_the_search_gives_up_on_a_queue_that_was_built_to_defeat_it():
    """Five camps, whose members block each other, have millions of groups of five and none of six."""
    own, *others = seekers(101)
    camps = [
        Block(a.player, b.player, 0) for a, b in combinations(others, 2) if a.position % 5 == b.position % 5
    ]
    assert group_for(own, others, 7, BlockedPairs(camps), 0) is None
