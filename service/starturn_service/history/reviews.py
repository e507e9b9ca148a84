"""Reviews of ended matches. Each is computed when it is first asked for, and then stored."""

import asyncio
from contextlib import suppress

import msgspec
import structlog

from starturn_adapters.gate import Gate, Overloaded
from starturn_adapters.ports import is_outage
from starturn_adapters.store import Store
from starturn_domain.kernel import Refusal, Status
from starturn_domain.match.aggregate import Match
from starturn_domain.match.review import Review, Reviewer, has_estimate, review_version
from starturn_domain.match.salvage import MISSING_GAME

from ..core.background import surviving
from ..core.pacing import deadline, give_way
from ..core.problems import Code
from ..core.single_flight import SingleFlight
from ..matches.archive import SNAPSHOT_EVERY, Archive
from ..matches.reader import Reader, Viewer

log = structlog.get_logger()

MOST_STEPS = 5000
"""Only so many of a log's last entries are followed one by one."""
MOST_SAMPLES = 200
"""The entries before those are sampled at so many snapshots."""

_read_review = msgspec.json.Decoder(Review).decode


class Reviews:
    def __init__(self, store: Store, archive: Archive, reader: Reader) -> None:
        self._store = store
        self._archive = archive
        self._reader = reader
        self._flights: SingleFlight[Review] = SingleFlight()
        # A computation outlives a request that gives up, so the pacer's turns alone would not bound them.
        self._computing = Gate("reviews", at_once=2, most_waiting=32, seconds=60)

    async def get(self, match_id: str, player: str | None) -> Review:
        match, _ = await self._reader.open(match_id, Viewer(player))
        game = match.context.game
        if not match.state.status.ended:
            detail = f"The match is still {match.state.status}, and a review would help its players."
            raise Refusal(Code.MATCH_NOT_ENDED, detail)
        if game is MISSING_GAME:
            raise Refusal(Code.NO_ESTIMATE, "This server cannot load the match's game.")
        if not has_estimate(game):
            raise Refusal(Code.NO_ESTIMATE, f"{game.title} has no estimate of who will win.")
        try:
            async with asyncio.timeout_at(deadline()):
                return await self._flights.get(match.id, lambda: self._stored_or_new(match))
        except TimeoutError:
            raise Overloaded("The review is still being computed.") from None

    async def _stored_or_new(self, match: Match) -> Review:
        if stored := await self._store.reviews.get(match.id, review_version(match.context.game)):
            with suppress(msgspec.DecodeError, UnicodeDecodeError):
                return _read_review(stored)
        async with self._computing:
            reviewer = Reviewer()
            try:
                skipped = await self._follow(match, reviewer)
            except Exception as error:
                # An operator aborts the matches whose log or rules are broken.
                if is_outage(error) or match.state.status is not Status.ABORTED:
                    raise
                log.warning("match reviewed in part", match=match.id, cause=repr(error))
                # It is not stored, since the fault may be mended.
                return reviewer.review(match, complete=False)
        review = reviewer.review(match, complete=not skipped)
        with surviving("storing a review", match=match.id):
            await self._store.reviews.save(match.id, review.version, msgspec.json.encode(review))
        return review

    async def _follow(self, ended: Match, reviewer: Reviewer) -> int:
        """Gives the match to the reviewer, and returns how many of its first entries were only sampled."""
        match = Match.before_first_entry(ended.context)
        snapshots = -(-max(0, ended.seq - MOST_STEPS) // SNAPSHOT_EVERY)
        stride = -(-snapshots // MOST_SAMPLES) or 1
        for snapshot in reversed(range(snapshots, 0, -stride)):
            await give_way()
            match = await self._archive.at(ended.context, snapshot * SNAPSHOT_EVERY, known=match)
            reviewer.note(match)
        async for entry in self._archive.entries(ended.id, match.seq, ended.seq):
            await give_way()
            step = match.follow(entry.body, entry.link)
            reviewer.follow(step)
            match = step.after
        return snapshots * SNAPSHOT_EVERY
