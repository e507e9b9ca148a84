"""Ranks a table that is still playing at the round's deadline: whoever kept it waiting least is first.

The position does not count. If it did, a leader would gain by stalling, and the ranks could leak a secret.
"""

from collections import Counter

from starturn_domain.kernel import Seat, ranked
from starturn_domain.match.aggregate import Match
from starturn_domain.match.endings import absent_seats


def waits_after(match: Match, until: int) -> Counter[Seat]:
    """How long each seat kept the table waiting, from the match's last entry until then."""
    if match.state.paused_at is not None or match.state.draw:
        return Counter()
    return Counter(dict.fromkeys(match.awaiting, max(0, until - match.state.at)))


def ranks_by_time(match: Match, waits: Counter[Seat]) -> tuple[int, ...]:
    """A team shares its time. After the rest come the absent, then the resigned, earliest last."""
    seats, resigned = match.state.seats, match.state.resigned
    # A stand-in moves at once, so by time alone its player would win by staying away.
    absent = [seat for seat in absent_seats(match.context, match.state) if seats[seat].player]

    def waited(seat: Seat) -> int:
        team = seats[seat].team
        return (
            waits[seat]
            if team is None
            else sum(waits[n] for n, each in enumerate(seats) if each.team == team)
        )

    standing = {seat: (2, -waited(seat)) for seat in range(len(seats))}
    standing |= dict.fromkeys(absent, (1, 0)) | {seat: (0, turn) for turn, seat in enumerate(resigned)}
    return ranked(list(standing.values()))
