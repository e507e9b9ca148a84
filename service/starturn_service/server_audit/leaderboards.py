"""Compares a leaderboard with the standings that the ledger gives.

The server is in use meanwhile, and caches each page for a moment. So a row may show any standing that its
player has had since the check began, and only what is wrong in every one of several readings is a fault.
"""

import asyncio
from collections import defaultdict
from itertools import pairwise

import msgspec

from starturn_adapters.records import Standing
from starturn_domain.kernel import listed

from ..core import limits
from ..core.list_cache import KEEP_MS
from ..public_log.remote import Remote
from ..ratings.checking import alike
from .ledgers import Ledger
from .report import Check, ServerReport

READINGS = 4
PAUSE_SECONDS = 1.2 * KEEP_MS / 1000
_FIGURES = ("rating", "mu", "sigma", "matches", "wins", "provisional")


class _Row(msgspec.Struct):
    place: int
    player: str
    rating: int
    mu: float
    sigma: float
    matches: int
    wins: int
    provisional: bool


class _Profile(msgspec.Struct):
    id: str
    erased: bool = False
    banned: bool = False


async def check_leaderboard(ledger: Ledger, remote: Remote, report: ServerReport) -> None:
    ledger.replaced = replaced = defaultdict[str, list[Standing]](list)
    suspects: dict[str, str] | None = None
    for reading in range(READINGS):
        await asyncio.sleep(PAUSE_SECONDS if reading else 0)
        # A move between two pages can hide a row at their border, so each reading has other borders.
        size = limits.MATCHES_PER_PAGE - 3 * reading
        rows = [row async for row in remote.items(_Row, f"/games/{ledger.game}/leaderboard", size)]
        await ledger.read_on()
        wrong = _misplaced(rows, size) | _false_rows(rows, ledger, replaced)
        absent = _absent(rows, ledger, replaced)
        excused = await _erased_or_banned(remote, absent)
        wrong |= {
            each: "is left out, and is neither erased nor banned" for each in absent if each not in excused
        }
        suspects = wrong if suspects is None else {each: wrong[each] for each in wrong if each in suspects}
        if not suspects:
            break
    report.counts.leaders += len(rows)
    for player, detail in (suspects or {}).items():
        report.fault(Check.LEADERBOARD, f"In {ledger.game}, player {player} {detail}.")
    for player, why in excused.items():
        report.note("not_listed", f"Player {player} is not on the leaderboard of {ledger.game}, being {why}.")


def _rank(each: _Row | Standing) -> tuple[bool, int]:
    return each.provisional, -each.rating


def _misplaced(rows: list[_Row], page_size: int) -> dict[str, str]:
    """Two pages may be of different moments, so a row is compared only with the one above it on its own."""
    wrong = [row for row in rows[:1] if row.place != 1]
    for number, (above, row) in enumerate(pairwise(rows), 2):
        place = above.place if _rank(row) == _rank(above) else number
        if (number - 1) % page_size and (_rank(row) < _rank(above) or row.place != place):
            wrong.append(row)
    return {row.player: f"is out of order, in place {row.place}" for row in wrong}


def _false_rows(rows: list[_Row], ledger: Ledger, replaced: dict[str, list[Standing]]) -> dict[str, str]:
    wrong = {}
    for row in rows:
        true = ledger.standings.get(row.player)
        allowed = [each for each in (true, *replaced.get(row.player, ())) if each and each.matches]
        if not any(not _differences(row, each) for each in allowed):
            wrong[row.player] = _in_words(row, true) if true and true.matches else "has no match that counts"
    return wrong


def _differences(row: _Row, true: Standing) -> list[str]:
    return [name for name in _FIGURES if not alike(getattr(row, name), getattr(true, name))]


def _in_words(row: _Row, true: Standing) -> str:
    """`mu` and `sigma` mean little to most readers, so they are given only if nothing else differs."""
    names = _differences(row, true)
    names = [name for name in names if name not in ("mu", "sigma")] or names
    shown, right = (listed(f"{name} {getattr(each, name)}" for name in names) for each in (row, true))
    return f"has {shown}, where the rated matches give {right}"


def _absent(rows: list[_Row], ledger: Ledger, replaced: dict[str, list[Standing]]) -> list[str]:
    """Those who belong on it. A full leaderboard leaves out whoever is not ahead of its last row."""
    listed, is_full = {row.player for row in rows}, len(rows) >= limits.LEADERBOARD_PLACES
    return [
        player
        for player, standing in ledger.standings.items()
        if standing.matches
        and player not in listed
        and player not in replaced
        and not (is_full and _rank(standing) >= _rank(rows[-1]))
    ]


async def _erased_or_banned(remote: Remote, players: list[str]) -> dict[str, str]:
    found = {}
    for start in range(0, len(players), limits.PLAYERS_PER_LOOKUP):
        ids = ",".join(players[start : start + limits.PLAYERS_PER_LOOKUP])
        for each in (await remote.page(_Profile, "/players", {"ids": ids})).items:
            if each.erased or each.banned:
                found[each.id] = "erased" if each.erased else "banned"
    return found
