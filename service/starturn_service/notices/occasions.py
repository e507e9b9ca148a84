"""Which steps cause notices. This runs before every commit, so it reads nothing but the step.

Each notice becomes an outbox item with a topic, which the store writes only if that topic has a channel.
"""

from collections.abc import Iterable, Iterator

import msgspec
from msgspec.structs import replace

from starturn_adapters.records import OutboxItem
from starturn_domain.kernel import Seat
from starturn_domain.match.aggregate import Match, Step
from starturn_domain.match.entry import ActorKind
from starturn_domain.match.orders import answer_by_order

from .notice import Facts, NoticeKind

NOTIFY = "notice"
# Time is low in the last quarter of what a deadline allowed, but no sooner than a day before it.
LOW_TIME_SHARE = 4
LONGEST_WARNING_MS = 24 * 3600 * 1000

_encode = msgspec.json.Encoder().encode


def notice_items(step: Step) -> list[OutboxItem]:
    items: list[OutboxItem] = []
    if step.changes_roster:
        items += _invitations(step)
        items += _start_or_result(step)
    # A move that waits for its draw has changed nobody's turn yet.
    if step.after.state.spells and not step.after.state.draw:
        items += _moves(step)
    if step.after.state.deadlines:
        items += _warnings(step)
    return items


def result_items(match_id: str, players: Iterable[str], seq: int, at: int) -> list[OutboxItem]:
    return [
        OutboxItem(NOTIFY, match_id, seq, _subject(Facts(NoticeKind.RESULT, player=player)), at, topic=topic)
        for player, topic in [*((player, player) for player in players), (None, match_id)]
    ]


def _invitations(step: Step) -> Iterator[OutboxItem]:
    match, created = step.after, step.after.context.created
    earlier = () if match.seq == 1 else step.before.state.invited
    facts = Facts(NoticeKind.INVITATION, chapter=created.saga.chapter if created.saga else None)
    if fixture := created.tournament:
        facts = replace(facts, tournament=fixture.id, round=fixture.round)
    for player in match.state.invited:
        # The server creates a saga's or a tournament's matches, so their creator needs telling too.
        if player not in earlier and (player != created.creator or created.group):
            yield _item(match, replace(facts, player=player))


def _start_or_result(step: Step) -> Iterator[OutboxItem]:
    match, state = step.after, step.after.state
    if state.started == match.seq:
        yield _item(match, Facts(NoticeKind.START))
    if state.status.ended and not step.before.state.status.ended:
        yield from result_items(
            match.id, [seat.player for seat in state.seats if seat.player], match.seq, state.at
        )


def _moves(step: Step) -> list[OutboxItem]:
    """The notices of seats that now need their player, which one that a standing order answers does not."""
    match, state = step.after, step.after.state
    seats, items = [], []
    for seat in sorted(state.spells):
        was_needed = seat in step.before.state.spells and not _had_order(step, seat)
        if not was_needed and not answer_by_order(match.context, state, seat):
            seats.append(seat)
            items.append(_item(match, _for_seat(NoticeKind.YOUR_MOVE, match, seat)))
    if not seats:
        return items
    # Spectators see the start at once, and every later entry after the delay.
    delay = 0 if state.started == match.seq else match.context.created.settings.spectator_delay_seconds
    until, spells = state.at + 1000 * delay if delay else 0, tuple([state.spells[seat] for seat in seats])
    turn = Facts(NoticeKind.TURN, seats=tuple(seats), spells=spells, held_until=until)
    return [*items, _item(match, turn, until)]


def _had_order(step: Step, seat: Seat) -> bool:
    before = step.before
    if before.state.draw and step.mover.seat == seat:
        # Its prompt closed when it asked for the draw.
        return step.mover.kind is ActorKind.ORDER
    return answer_by_order(before.context, before.state, seat) is not None


def _warnings(step: Step) -> Iterator[OutboxItem]:
    """Every new deadline gets a timer. One whose deadline has moved or gone finds that out when it is due."""
    match, state = step.after, step.after.state
    for deadline in state.deadlines:
        if deadline not in step.before.state.deadlines and deadline.seat in state.spells:
            warning_ms = min(LONGEST_WARNING_MS, (deadline.at - state.at) // LOW_TIME_SHARE)
            yield _item(match, _for_seat(NoticeKind.TIME_LOW, match, deadline.seat), deadline.at - warning_ms)


def deadline_of(match: Match, seat: Seat) -> int | None:
    for deadline in match.state.deadlines:
        if deadline.seat == seat:
            return deadline.at
    return None


def _for_seat(kind: NoticeKind, match: Match, seat: Seat) -> Facts:
    player, spell = match.state.seats[seat].player, match.state.spells[seat]
    return Facts(kind, player=player, seats=(seat,), spells=(spell,), deadline=deadline_of(match, seat))


def _item(match: Match, facts: Facts, due_at: int = 0) -> OutboxItem:
    topic = facts.player or match.id
    return OutboxItem(NOTIFY, match.id, match.seq, _subject(facts), match.state.at, 0, due_at, topic)


def _subject(facts: Facts) -> str:
    """The item's own columns have the match, the `seq` and the time."""
    return _encode(facts).decode()
