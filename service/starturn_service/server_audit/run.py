"""The order of a server's audit.

The server is in use meanwhile. So the log is read first, and all that it has must then be on the server.
What the server has and the log lacks is looked for again at the end, and is a fault only after a delay.
"""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field

import msgspec

from starturn_domain.audit.faults import Unreadable
from starturn_domain.kernel import AnyGame

from ..public_log.checkpoints import BadCheckpoint, Note
from ..public_log.remote import Remote, Unanswered, open_remote
from ..public_log.tiles import BadTile
from .kept import KeptMatches
from .kept_check import KeptCheck
from .leaderboards import check_leaderboard
from .ledgers import Ledger
from .log_copy import LogCopy, is_overdue
from .matches import Matches
from .report import Check, ServerReport
from .signers import Signers
from .unproved import UnprovedResults

# The waits before each new look for a leaf or a rating that is on its way. They outlast the outbox's poll.
SETTLING_SECONDS = (0.0, 0.3, 1.0, 2.0, 4.0)


@dataclass
class Request:
    """`checkpoints` are by the names of their files. Keys are in hex."""

    url: str
    games: Mapping[str, AnyGame]
    delay_seconds: int
    keys: Collection[str] = ()
    notaries: Collection[str] = ()
    checkpoints: Mapping[str, Note] = field(default_factory=dict)
    evidence: KeptMatches = field(default_factory=KeptMatches)


class _Game(msgspec.Struct):
    id: str


async def audit_server(request: Request, advance: Callable[[float, float], None]) -> ServerReport:
    report = ServerReport(request.url)
    try:
        async with open_remote(request.url) as remote:
            await _audit(request, remote, report, advance)
    except (Unanswered, Unreadable) as error:
        report.cannot_check("stopped", f"The audit could not go on. {error}")
    except (BadCheckpoint, BadTile) as error:
        report.cannot_check("stopped", f"The server's answer is not a Starturn log. {error}")
    report.conclude()
    return report


async def _audit(
    request: Request, remote: Remote, report: ServerReport, advance: Callable[[float, float], None]
) -> None:
    signers, delay_ms = Signers(remote, report, request.keys), 1000 * request.delay_seconds
    cosigned = await signers.cosigned_by(request.notaries)
    earlier = [note.checkpoint for note in (*request.checkpoints.values(), *cosigned.values())]
    log = LogCopy(remote, report, earlier)
    await log.read_to(await signers.checkpoint())
    signers.compare_keys(log)
    signers.compare_checkpoints(log, request.checkpoints)
    signers.compare_cosigned(log, request.notaries, cosigned, delay_ms)
    signers.require_known(request.evidence.signers)

    unproved = UnprovedResults(report, request.notaries)
    matches = Matches(remote, report, log, request.games, request.evidence, unproved)
    await matches.check_all(advance)
    await KeptCheck(remote, report, log, matches).check(request.evidence)
    ledgers = await _ledgers(remote, report, log, matches)
    for ledger in ledgers:
        await ledger.read_on()
        if ledger.is_recomputed:
            await check_leaderboard(ledger, remote, report)

    await _settle(report, log, signers, matches, ledgers, delay_ms)
    await signers.check_sealers(matches.signers)
    for ledger in ledgers:
        ledger.conclude()
    unproved.conclude()
    report.unsealed = [each for each in log.names("start") if f"seal:{each}" not in log]


async def _settle(
    report: ServerReport,
    log: LogCopy,
    signers: Signers,
    matches: Matches,
    ledgers: list[Ledger],
    delay_ms: int,
) -> None:
    """Gives missing leaves and ratings a moment to arrive, and reports those that do not."""
    games, leaves = {ledger.game for ledger in ledgers}, set(log.awaited)
    ratings = {each for each, match in matches.counted.items() if match.game in games}
    for wait in SETTLING_SECONDS:
        if not (leaves & log.awaited.keys() or ratings & matches.counted.keys()):
            break
        await asyncio.sleep(wait)
        for ledger in ledgers:
            await ledger.read_on()
        await log.read_to(await signers.checkpoint())
    log.report_missing(delay_ms, leaves)
    for match_id in sorted(ratings & matches.counted.keys()):
        detail = f"Match {match_id} counts, and is not in the ledger"
        if is_overdue(matches.counted[match_id].outcome.at, delay_ms):
            report.fault(Check.LEDGER, f"{detail}.", match_id)
        else:
            report.note("pending", f"{detail} yet. Audit again later.", match_id)


async def _ledgers(remote: Remote, report: ServerReport, log: LogCopy, matches: Matches) -> list[Ledger]:
    logged = defaultdict[str, set[int]](set)
    for game, _, position in (name.rpartition(":") for name in log.names("ledger")):
        logged[game].add(int(position))
    served = {game.id for game in (await remote.page(_Game, "/games")).items}
    for game in sorted({*logged, *(match.game for match in matches.counted.values())} - served):
        report.note("retired", f"The server no longer has the game {game}, so it shows none of its ratings.")
    return [Ledger(game, logged[game], remote, report, log, matches) for game in sorted(served)]
