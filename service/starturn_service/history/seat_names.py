"""Puts players' names into the server's sentences, where `Seat N` always means a player."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from starturn_domain.kernel import Occupant

from ..accounts.names import isolated
from ..accounts.reserved import PAGE_BOTS

_SEATS = re.compile(r"\b[Ss]eat ([0-9]+)\b|\b[Ss]eats ([0-9]+(?:, [0-9]+)* and [0-9]+)\b")


def bot_name(seat: int) -> str:
    return f"{PAGE_BOTS[seat % len(PAGE_BOTS)]} Bot"


def seat_names(seats: Sequence[Occupant], names: Mapping[str, str]) -> list[str]:
    """A name for each seat. Seats that share a name also get their numbers."""
    plain = [_name(seat, occupant, names) for seat, occupant in enumerate(seats)]
    uses = Counter(plain)
    return [f"{name} (seat {seat})" if uses[name] > 1 else name for seat, name in enumerate(plain)]


def _name(seat: int, occupant: Occupant, names: Mapping[str, str]) -> str:
    if occupant.player:
        return isolated(names.get(occupant.player, f"Seat {seat}"))
    return bot_name(seat) if occupant.bot else f"Seat {seat}"


def with_names(text: str, names: Sequence[str]) -> str:
    def named(found: re.Match[str]) -> str:
        numbers = found[1] or found[2]
        if max(map(int, re.findall("[0-9]+", numbers))) >= len(names):
            return found[0]
        return re.sub("[0-9]+", lambda number: names[int(number[0])], numbers)

    return _SEATS.sub(named, text)


def listed(names: Sequence[str]) -> str:
    taken = [name for name in names if name]
    return f"{', '.join(taken[:-1])} and {taken[-1]}" if len(taken) > 1 else "".join(taken)
