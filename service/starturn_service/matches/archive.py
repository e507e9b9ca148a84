from collections.abc import AsyncIterator

import msgspec
import structlog

from starturn_adapters.ports import is_outage
from starturn_adapters.records import Head, Origin, Snapshot, StoredEntry
from starturn_adapters.store import Store
from starturn_domain.kernel import Reason, Refusal, Status
from starturn_domain.match.aggregate import BrokenChain, Match
from starturn_domain.match.context import MatchContext, can_referee
from starturn_domain.match.entry import read_created, read_pins
from starturn_domain.match.invitations import no_such_match
from starturn_domain.match.salvage import MISSING_GAME, OPERATOR, read_loosely
from starturn_domain.match.seed import Seed
from starturn_domain.match.snapshot import freeze, thaw

from ..core.background import BatchSender, surviving
from ..core.catalog import Catalog
from ..core.ids import is_id
from ..core.pacing import give_way
from ..core.problems import Code
from .remains import remains_of

log = structlog.get_logger()

SNAPSHOT_EVERY = 100
# Short pages give other matches a turn while a long log is folded.
PAGE = 100


class Archive:
    """Opens stored matches at any `seq`, from the nearest snapshot."""

    def __init__(self, store: Store, catalog: Catalog) -> None:
        self._store = store
        self._catalog = catalog
        self.snapshots: BatchSender[Match] = BatchSender(
            "saving snapshots", self._save_snapshots, pause_seconds=0.1
        )

    async def head(self, match_id: str) -> Head:
        head = await self._store.heads.get(match_id) if is_id(match_id) else None
        if head is None:
            raise no_such_match()
        return head

    async def latest(self, match_id: str) -> Match:
        head = await self.head(match_id)
        try:
            return await self.at(await self._context(await self.origin(match_id)), head.seq)
        except Exception as error:
            if is_outage(error) or not await self._aborted_by_operator(head):
                raise
        return await self._salvaged(head)

    async def refolded(self, head: Head) -> Match:
        """Folds the log from its first entry, without snapshots."""
        context = await self._context(await self.origin(head.match))
        return await self._fold(Match.before_first_entry(context), head.seq)

    async def origin(self, match_id: str) -> Origin:
        origin = await self._store.logs.origin(match_id)
        if origin is None:
            raise BrokenChain(f"Match {match_id}: its seed or its first entry is missing.")
        return origin

    async def at(self, context: MatchContext, seq: int, known: Match | None = None) -> Match:
        """`known` is the same match at an earlier `seq`. It is folded onward if no snapshot is nearer."""
        try:
            start = await self._start(context, seq)
            return await self._fold(known if known and known.seq > start.seq else start, seq)
        except (BrokenChain, msgspec.DecodeError):
            if context.salvaged:
                raise Refusal(Reason.NOT_FOUND, "That part of the match cannot be read.") from None
            raise

    async def entries(self, match_id: str, after: int, through: int) -> AsyncIterator[StoredEntry]:
        while after < through:
            page = await self._store.logs.entries(match_id, after, min(PAGE, through - after))
            if not page:
                raise BrokenChain(f"Match {match_id}: the log ends at {after}, short of {through}.")
            for entry in page:
                yield entry
            after = page[-1].seq

    async def entry(self, match_id: str, seq: int) -> StoredEntry:
        (entry,) = [each async for each in self.entries(match_id, seq - 1, seq)]
        return entry

    def snapshot_if_due(self, match: Match) -> None:
        if match.seq % SNAPSHOT_EVERY == 0:
            self.snapshots.put((match.id, match.seq), match)

    async def _context(self, origin: Origin) -> MatchContext:
        pins = read_pins(origin.first.body)
        game = self._catalog.games.get(pins.settings.game)
        if game is None or not can_referee(pins, game):
            raise Refusal(
                Code.UNSUPPORTED_VERSION, "This node lacks the game or the version that the match pins."
            )
        try:
            created = read_created(origin.first.body)
        except msgspec.ValidationError:
            raise Refusal(
                Code.UNSUPPORTED_VERSION, "This node lacks a setting that the match pins."
            ) from None
        try:
            edition = await self._catalog.edition(game.id, created.settings.pack)
        except Refusal:
            raise BrokenChain(f"Match {created.match}: its content pack is missing.") from None
        return MatchContext(created, game, edition.content, Seed(origin.seed))

    async def _aborted_by_operator(self, head: Head) -> bool:
        if head.status is not Status.ABORTED:
            return False
        last = read_loosely((await self.entry(head.match, head.seq)).body)
        return last is not None and last.actor == OPERATOR

    async def _salvaged(self, head: Head) -> Match:
        """Folds as much of the log as can be folded. If the game cannot be set up, the view is empty."""
        remains = await remains_of(self._store, head.match)
        match = Match.before_first_entry(MatchContext(remains.created, MISSING_GAME, None, remains.seed))
        try:
            game, pack = remains.created.settings.game, remains.created.settings.pack
            edition = await self._catalog.edition(game, pack)
            match = await self._start(
                MatchContext(remains.created, edition.game, edition.content, remains.seed), head.seq
            )
            async for entry in self.entries(match.id, match.seq, head.seq):
                match = match.follow(entry.body, entry.link).after
        except Exception as error:
            if is_outage(error):
                raise
            log.warning("match read in part", match=head.match, through=match.seq, cause=repr(error))
        match.context.salvaged = True
        return remains.after(match, head.link)

    async def _start(self, context: MatchContext, seq: int) -> Match:
        return await self._from_snapshot(context, seq) or Match.before_first_entry(context)

    async def _from_snapshot(self, context: MatchContext, seq: int) -> Match | None:
        """Ignores a snapshot whose link is not in the log, as can happen after a database restore."""
        snapshot = await self._store.snapshots.latest(context.created.match, seq)
        match = thaw(context, snapshot.data) if snapshot else None
        if match is None or match.seq > seq:
            return None
        logged = await self._store.logs.entries(match.id, match.seq - 1, 1)
        return match if logged and logged[0].link == match.link else None

    async def _fold(self, match: Match, seq: int) -> Match:
        async for entry in self.entries(match.id, match.seq, seq):
            await give_way()
            match = match.follow(entry.body, entry.link).after
            self.snapshot_if_due(match)
        return match

    async def _save_snapshots(self, matches: list[Match]) -> None:
        snapshots = []
        for match in matches:
            with surviving("saving a snapshot", match=match.id):
                snapshots.append(Snapshot(match.id, match.seq, freeze(match)))
        if snapshots:
            await self._store.snapshots.save(snapshots)
