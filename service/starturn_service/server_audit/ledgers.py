"""Compares a game's ledger with its leaves, and with the ratings that the matches give."""

from collections import defaultdict

from starturn_adapters.records import Standing

from ..core import limits
from ..core.ids import is_id
from ..public_log.leaves import LedgerLeaf, key_of, ledger_leaf
from ..public_log.remote import Remote
from ..ratings.checking import LedgerCheck
from ..ratings.items import LedgerItem, Method
from .log_copy import Expected, LogCopy, fields_of
from .matches import Matches
from .report import Annulled, Check, ServerReport


class Ledger:
    def __init__(
        self,
        game: str,
        logged: set[int],
        remote: Remote,
        report: ServerReport,
        log: LogCopy,
        matches: Matches,
    ) -> None:
        """`logged` are the positions that had leaves before the ledger was read."""
        self.game = game
        self._unseen = logged
        self._remote, self._report, self._log, self._matches = remote, report, log, matches
        self._check = LedgerCheck(game)
        self.standings = self._check.replay.standings
        self.replaced: defaultdict[str, list[Standing]] | None = None
        """Once it is set, this gains each standing that a later item replaces."""

    @property
    def is_recomputed(self) -> bool:
        return self.game not in self._matches.unreplayed

    async def read_on(self) -> bool:
        """Whether the ledger had grown."""
        before, path = self._check.length, f"/games/{self.game}/ledger"
        async for item in self._remote.items(LedgerItem, path, limits.MATCHES_PER_PAGE, after=before):
            await self._take(item)
        return self._check.length > before

    def conclude(self) -> None:
        gone = map(self._gone, sorted(self._unseen))
        false = [*self._check.beyond_repair, *self._check.false_items] if self.is_recomputed else []
        for detail in (*gone, *false):
            self._report.fault(Check.LEDGER, f"In {self.game}: {detail}")

    def _gone(self, position: int) -> str:
        leaf = self._log.leaf(f"ledger:{self.game}:{position}")
        of_match = f", of match {leaf.match}," if isinstance(leaf, LedgerLeaf) and leaf.match else ""
        return f"Item {position}{of_match} is in the log, and no longer in the ledger."

    async def _take(self, item: LedgerItem) -> None:
        report, leaf = self._report, ledger_leaf(self.game, item)
        subject, match_id = f"Item {item.position} of the ledger of {self.game}", item.match or None
        self._unseen.discard(item.position)
        report.counts.ledger_items += 1
        self._log.expect(Expected(key_of(leaf), fields_of(leaf), subject, item.at, match_id, Check.LEDGER))
        match = None
        if item.method is Method.CORRECTION:
            report.note("correction", f"{subject} corrects earlier items, which were false.")
        elif item.annulment:
            moderator, reason = item.annulment.moderator, item.annulment.reason
            report.annulments.append(Annulled(self.game, item.position, item.match, moderator, reason))
        elif is_id(item.match):
            await self._matches.fetch(item.match)
            match = self._matches.counted.pop(item.match, None)
        if self.replaced is not None:
            for change in item.changes:
                earlier = self.standings.get(change.player)
                self.replaced[change.player] += [earlier] if earlier else []
        self._check.follow(item.position, item, match)
