"""Chooses who shares a table."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import TypeAlias

from starturn_adapters.store.seeks import Seeker

from ..accounts.blocks import BlockedPairs

# Finding a group in which all accept each other is the clique problem, so the search must be bounded.
MOST_GROUPS_TRIED = 500

Group: TypeAlias = tuple[Seeker, ...]


def group_for(
    seeker: Seeker, partners: Sequence[Seeker], seats: int, blocked: BlockedPairs, now: int
) -> Group | None:
    """The seeker with the partners who come first. It has fewer than `seats` only if bots are due."""

    def suit(one: Seeker, other: Seeker) -> bool:
        is_mutual = _accepts(one, other) and _accepts(other, one)
        return is_mutual and one.player != other.player and not blocked.either(one.player, other.player)

    suitable = [other for other in partners if suit(seeker, other)]
    for group in islice(_groups((seeker,), suitable, suit), MOST_GROUPS_TRIED):
        if len(group) == seats:
            return group
    if seeker.bots_at is None or now < seeker.bots_at:
        return None
    willing = [other for other in suitable if other.bots_at is not None]
    return max(islice(_groups((seeker,), willing, suit), MOST_GROUPS_TRIED), key=len)


def _groups(
    group: Group, others: Sequence[Seeker], suit: Callable[[Seeker, Seeker], bool]
) -> Iterator[Group]:
    """The group and every way to extend it, depth first. Each of `others` suits all who are in it."""
    yield group
    for place, added in enumerate(others):
        yield from _groups((*group, added), [each for each in others[place + 1 :] if suit(added, each)], suit)


def _accepts(one: Seeker, other: Seeker) -> bool:
    return (one.min_rating is None or one.min_rating <= other.rating) and (
        one.max_rating is None or other.rating <= one.max_rating
    )
