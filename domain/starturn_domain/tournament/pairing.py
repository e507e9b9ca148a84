"""Makes the next round, or ends the tournament. The same log always gives the same answer."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from . import events as e
from .grouping import Meetings, group
from .knockout import survivors
from .limits import MOST_ROUNDS
from .lots import by_lot, dice_for
from .rotation import rotated
from .scoring import total_points
from .sizes import table_sizes
from .state import Tournament


def is_between_rounds(tournament: Tournament) -> bool:
    return not tournament.rounds or tournament.rounds[-1].done


def next_round(tournament: Tournament) -> e.RoundPaired | e.TournamentFinished:
    created = tournament.created
    field = survivors(tournament) if created.format is e.TournamentFormat.KNOCKOUT else tournament.active
    if len(tournament.rounds) >= (planned_rounds(tournament) or MOST_ROUNDS) or len(field) < min(
        created.sizes
    ):
        return e.TournamentFinished()
    if _has_schedule(tournament):
        return _from_schedule(tournament)
    met = meetings(tournament)
    is_full_round_robin = created.format is e.TournamentFormat.ROUND_ROBIN and created.rounds is None
    if is_full_round_robin and all(set(field) - met[entrant].keys() == {entrant} for entrant in field):
        return e.TournamentFinished()
    return _grouped(tournament, field, met)


def planned_rounds(tournament: Tournament) -> int | None:
    """The most rounds that it will have, where that is known."""
    if tournament.created.rounds is None and tournament.seed and _has_schedule(tournament):
        return _cycle(len(tournament.entrants))
    return tournament.created.rounds


def meetings(tournament: Tournament) -> Meetings:
    met: defaultdict[int, Counter[int]] = defaultdict(Counter)
    for table in tournament.every_table():
        for entrant in table.entrants:
            met[entrant].update(other for other in table.entrants if other != entrant)
    return met


def _grouped(tournament: Tournament, field: Sequence[int], met: Meetings) -> e.RoundPaired:
    created, number = tournament.created, len(tournament.rounds) + 1
    order = by_lot(tournament, f"round {number}", field)
    if created.format is e.TournamentFormat.SWISS:
        points = total_points(tournament)
        order.sort(key=lambda entrant: -points[entrant])
    if created.format is e.TournamentFormat.KNOCKOUT and created.sizes == (2,):
        # Byes bring the field down to a power of two at once, so that no later round needs any.
        sizes = [2] * (len(order) - 2 ** ((len(order) - 1).bit_length() - 1))
    else:
        sizes = table_sizes(len(order), created.sizes)
    byes = _byes(tournament, order, len(order) - sum(sizes))
    seats_had: defaultdict[int, list[int]] = defaultdict(list)
    for table in tournament.every_table():
        for seat, entrant in enumerate(table.entrants):
            seats_had[entrant].append(seat)
    playing = [entrant for entrant in order if entrant not in byes]
    tables = group(playing, sizes, met, dice_for(tournament, f"swaps {number}"))
    return e.RoundPaired(tuple(rotated(table, seats_had) for table in tables), tuple(sorted(byes)))


def _byes(tournament: Tournament, order: Sequence[int], count: int) -> set[int]:
    """The last in the order among those with the fewest byes. Missing a round must not earn one."""
    had = Counter(entrant for each in tournament.rounds for entrant in each.byes)
    missed = Counter(entrant for table in tournament.every_table() for entrant in table.no_shows)
    claims = sorted((had[entrant], missed[entrant], -place, entrant) for place, entrant in enumerate(order))
    return {entrant for *_, entrant in claims[:count]}


def _has_schedule(tournament: Tournament) -> bool:
    return tournament.created.format is e.TournamentFormat.ROUND_ROBIN and tournament.created.sizes == (2,)


def _cycle(entrants: int) -> int:
    return entrants if entrants % 2 else entrants - 1


def _from_schedule(tournament: Tournament) -> e.RoundPaired:
    """The circle method. A withdrawn entrant's opponent has a table alone, and wins it by walkover."""
    circle, active = by_lot(tournament, "schedule", tournament.entrants), set(tournament.active)
    length = _cycle(len(circle))
    cycle, turn = divmod(len(tournament.rounds), length)
    pairs = [
        (circle[(turn + step) % length], circle[(turn - step) % length])[:: _sign(step + cycle)]
        for step in range(1, length // 2 + 1)
    ]
    byes = [circle[turn]] if length == len(circle) else []
    if not byes:
        pairs.append((circle[turn], circle[-1])[:: _sign(turn + cycle)])
    tables = (tuple(entrant for entrant in pair if entrant in active) for pair in pairs)
    return e.RoundPaired(tuple(filter(None, tables)), tuple(entrant for entrant in byes if entrant in active))


def _sign(number: int) -> int:
    return -1 if number % 2 else 1
