"""What forecast cubes are worth, and where they go."""

from itertools import accumulate

NUMBERS = (5, 2, 4, 1, 6, 3)
"""In order of preference. With cubes on 5 and 2, one modification turns any die into a forecast number."""


def worth_by_count(payout: float, kept: list[float], rolls: int) -> list[float]:
    """What each number of spare cubes yields in some rolls. `kept` is each cube's worth if it is not used."""
    worth = [0.0, *accumulate(kept)]
    for _ in range(rolls):
        worth = [
            now + (spare + 1) ** 2 / 36 * max(0, payout - (now - worth[spare - 1] if spare else 0))
            for spare, now in enumerate(worth)
        ]
    return worth
