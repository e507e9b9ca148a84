"""What a match's head row holds besides its place in the log. All of it can be derived again."""

import msgspec

from starturn_adapters.records import Head, Listing
from starturn_domain.kernel import Occupant, Result
from starturn_domain.kernel.document import OptionValues
from starturn_domain.match.aggregate import Match, Step


class Summary(msgspec.Struct, frozen=True):
    """Stored as JSON, so a new field needs a default."""

    options: OptionValues
    pack: str | None
    rules_version: int
    seats: tuple[Occupant, ...]
    result: Result | None


read_summary = msgspec.json.Decoder(Summary).decode


def head_of(match: Match) -> Head:
    state = match.state
    players = tuple([seat.player for seat in state.seats if seat.player])
    return Head(
        match.id, state.seq, match.link, state.at, state.status, players, match.awaiting, match.due_at
    )


def summary_of(match: Match) -> Summary:
    charter, state = match.rules.charter, match.state
    settings = charter.settings
    return Summary(settings.options, settings.pack, charter.rules_version, state.seats, state.result)


def listing_of(match: Match, created_at: int) -> Listing:
    charter, state = match.rules.charter, match.state
    about = match.id, charter.settings.game, charter.creator, charter.settings.tag, created_at
    return Listing(*about, state.seq, state.at, state.status, msgspec.json.encode(summary_of(match)))


def changed_summary(step: Step) -> bytes | None:
    before, after = step.before.state, step.after.state
    if after.seq > 1 and after.seats is before.seats and after.result is before.result:
        return None
    return msgspec.json.encode(summary_of(step.after))
