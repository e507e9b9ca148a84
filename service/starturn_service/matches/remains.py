"""What the store still knows of a match that cannot be opened."""

from contextlib import suppress

import msgspec
from msgspec.structs import replace

from starturn_adapters.ports import Damaged
from starturn_adapters.records import Listing
from starturn_adapters.store import Store
from starturn_domain.kernel import Value
from starturn_domain.kernel.document import Bank
from starturn_domain.match.aggregate import Match
from starturn_domain.match.bodies import signed_in
from starturn_domain.match.context import MATCH_VERSION
from starturn_domain.match.entry import LOG_FORMAT, read_created
from starturn_domain.match.messages import MatchCreated
from starturn_domain.match.seed import FIRST_LINK, Seed
from starturn_domain.match.settings import Settings
from starturn_domain.match.statements import NO_SIGNATURES, next_signatures_hash

from .heads import Summary, read_summary

_PAGE = 100


class Remains(Value):
    """`created` is from entry 1 if that is intact, and otherwise from the head row. A lost seed is empty."""

    row: Listing
    summary: Summary
    created: MatchCreated
    seed: Seed

    def after(self, readable: Match, link: bytes) -> Match:
        """The last position that could be read, with the ending and the roster of the head row."""
        summary, seats = self.summary, readable.state.seats
        state = replace(
            readable.state,
            seq=self.row.seq,
            at=self.row.at,
            status=self.row.status,
            seats=summary.seats if len(summary.seats) == len(seats) else seats,
            invited=summary.invited,
            resigned=summary.resigned,
            expires_at=None,
            prompts={},
            deadlines=(),
            banks=tuple(Bank(bank.left_ms) for bank in readable.state.banks),
            pause_requests=(),
            paused_at=None,
        )
        return Match(readable.context, state, link)


async def remains_of(store: Store, match_id: str) -> Remains:
    (row,) = await store.search.listings([match_id])
    seed, summary = Seed(b""), Summary({}, "", 1, (), None)
    with suppress(msgspec.DecodeError, UnicodeDecodeError):
        summary = read_summary(row.summary)
    with suppress(Damaged, msgspec.DecodeError):
        seed = Seed(await store.logs.seed(match_id) or b"")
        for first in await store.logs.entries(match_id, 0, 1):
            if seed.link(FIRST_LINK, first.body) == first.link:
                return Remains(row, summary, read_created(first.body), seed)
    return Remains(row, summary, _created_from(row, summary, seed), seed)


async def signatures_hash_of(store: Store, match_id: str) -> bytes:
    """As the aggregate keeps it, over as much of the log as can be read."""
    digest, seq = NO_SIGNATURES, 0
    with suppress(Damaged, ValueError):
        while page := await store.logs.entries(match_id, seq, _PAGE):
            for entry in page:
                if (signed := signed_in(entry.body)) is not None:
                    digest = next_signatures_hash(digest, entry.seq, signed)
            seq = page[-1].seq
    return digest


def _created_from(row: Listing, summary: Summary, seed: Seed) -> MatchCreated:
    settings = Settings(
        game=row.game,
        seats=len(summary.seats),
        options=summary.options,
        pack=summary.pack,
        visibility=row.visibility,
        rated=row.rated,
        tag=row.tag,
        clock=summary.clock,
        spectator_delay_seconds=summary.spectator_delay_seconds,
        require_signatures=summary.require_signatures,
        notaries=summary.notaries,
        notary_seconds=summary.notary_seconds,
    )
    return MatchCreated(
        match=row.match,
        creator=row.creator,
        settings=settings,
        format=LOG_FORMAT,
        match_version=MATCH_VERSION,
        rules_version=summary.rules_version,
        commitment=seed.commitment,
        rematch_of=summary.rematch_of,
        tournament=summary.tournament,
    )
