"""Whole bodies and frames, mostly from the sample matches, by schema name and then by label."""

from collections.abc import Sequence
from typing import Any, TypeAlias

from starturn_domain.kernel import Occupant, Refusal
from starturn_domain.match.aggregate import Request
from starturn_domain.match.audience import document
from starturn_domain.match.deltas import EntryDeltas
from starturn_domain.match.messages import InvitePlayer
from starturn_domain.tournament.document import NAME_SEQ, TournamentDocument, tournament_document
from starturn_domain.tournament.events import (
    TOURNAMENT_VERSION,
    EntrantJoined,
    TournamentCreated,
    TournamentEntry,
    TournamentFormat,
)
from starturn_domain.tournament.fold import fold
from starturn_domain.tournament.limits import ROUND_SECONDS, SEATING_SECONDS

from ..accounts.players import Profile
from ..chat.channels import Channel, Message
from ..core.ids import derived_id
from ..core.paging import Page
from ..core.problems import Code, Problem, RateLimited, problem_for
from ..fanout import frames
from ..history.own import own_match
from ..history.search import item_of
from ..matches.heads import listing_of
from ..matches.reader import EntryItem
from ..rest.v1.shared import Acknowledgement
from . import prose
from .games import has_saga
from .notary_examples import notary_examples
from .samples import CREATED_AT, Sample, as_json

Examples: TypeAlias = dict[str, dict[str, Any]]

_KEY = "3f6c1d0e-move-1"
_TOKEN = "st_your-token"
# Python 3.13 took RFC 9110's new names for these, and the files must not depend on the version.
_RENAMED = {413: "Content Too Large", 422: "Unprocessable Content"}
_WRITTEN: Examples = {
    "HelloFrame": {
        "A spectator": {"type": "hello"},
        "A player who resumes": {"type": "hello", "token": _TOKEN, "after": 20},
    },
    "AccountHelloFrame": {"A player": {"type": "hello", "token": _TOKEN}},
    "NotaryHelloFrame": {"A notary": {"type": "hello", "token": _TOKEN}},
    "TournamentHelloFrame": {"Anyone": {"type": "hello"}},
}


def examples(samples: Sequence[Sample]) -> Examples:
    found = {name: dict(labelled) for name, labelled in _WRITTEN.items()} | notary_examples()
    for sample in samples:
        shared = _of_any_game(sample) if sample is samples[0] else {}
        for name, value in (_of_each_game(sample) | shared).items():
            found.setdefault(name, {})[sample.game.title] = as_json(value)
    return found


def problem(code: str) -> Any:
    detail = prose.words("problems")[code]
    made = problem_for(RateLimited(detail, 2) if code == Code.RATE_LIMITED else Refusal(code, detail))
    return as_json(made) | {"title": _RENAMED.get(made.status, made.title)}


def _of_each_game(sample: Sample) -> dict[str, object]:
    game, step, seat = sample.game, sample.move, sample.seat
    entry, link, deltas = step.entry, step.after.link.hex(), EntryDeltas(step)
    told = entry.seq, entry.at, entry.actor, deltas.events(seat), link
    settings = {"game": game.id, "seats": game.seats.min}
    command = {"command": entry.command, "prompt": entry.prompt}
    return ({"NewSaga": settings} if has_saga(game) else {}) | {
        "NewMatch": settings,
        "NewTournament": settings | {"format": "swiss", "rounds": 4, "name": "Winter league"},
        "NewCommand": command,
        "CommandFrame": {"type": "command", "key": _KEY} | command,
        "EntryItemPage": Page([EntryItem(*told)], entry.seq),
        "EntryFrame": frames.Entry(*told, deltas.patch(seat)),
    }


def _of_any_game(sample: Sample) -> dict[str, object]:
    step, seat = sample.move, sample.seat
    match, player = step.before, step.entry.actor.player
    assert player is not None
    seen, own = document(match, seat), own_match(listing_of(match, CREATED_AT), player)
    assert own is not None
    assert seen.prompt is not None
    opening, guest = sample.opening, derived_id(b"sample", "guest")
    invited = opening.after.decide(Request(opening.entry.actor, InvitePlayer(guest)), CREATED_AT).after
    invitation = own_match(listing_of(invited, CREATED_AT), guest)
    assert invitation is not None
    said = Message(
        derived_id(b"sample", "message"),
        match.id,
        player,
        Channel.TABLE,
        "Good luck!",
        step.entry.at,
        match.seq,
    )
    return {
        "Acknowledgement": Acknowledgement(step.entry.seq, step.after.link.hex()),
        "MatchItemPage": Page([item_of(listing_of(match, CREATED_AT))]),
        "NewInvitation": {"player": guest},
        "SnapshotFrame": frames.Snapshot(seen),
        "AckFrame": frames.Ack(_KEY, step.entry.seq, step.after.link.hex()),
        "RefusedFrame": frames.Refused(_KEY, _stale(sample)),
        "PresenceFrame": frames.Presence((seat,), 1, step.entry.at),
        "MessagePostedFrame": frames.MessagePosted(said),
        "MessageRemovedFrame": frames.MessageRemoved(said.id),
        "AccountFrame": frames.Account(Profile(player, "My bot"), (own,), ()),
        "MatchChangedFrame": frames.MatchChanged(own),
        "InvitationFrame": frames.Invitation(invitation),
        "TournamentChangedFrame": frames.TournamentChanged(_tournament(sample, player)),
        "PingFrame": frames.Ping("ping"),
        "PongFrame": frames.Pong(),
        "GoneFrame": frames.Gone(match.id),
        "TurnFrame": frames.Turn(match.id, seen.game, seat, seen.prompt.id, seen.prompt.kind, None),
    }


def _tournament(sample: Sample, player: str) -> TournamentDocument:
    settings = sample.opening.after.context.created.settings
    created = TournamentCreated(
        TOURNAMENT_VERSION,
        player,
        TournamentFormat.SWISS,
        4,
        settings,
        (settings.seats,),
        SEATING_SECONDS,
        ROUND_SECONDS,
    )
    entry = TournamentEntry(1, CREATED_AT, player, None, (created, EntrantJoined(1, Occupant(player))))
    return tournament_document(
        fold(derived_id(b"sample", "tournament"), [entry]), {NAME_SEQ: "Winter league"}
    )


def _stale(sample: Sample) -> Problem:
    """The problem that the sample's move gets if it names an old prompt."""
    entry = sample.move.entry
    try:
        sample.move.before.decide(Request(entry.actor, entry.command, prompt=1), 0)
    except Refusal as refusal:
        return problem_for(refusal)
    raise AssertionError("No prompt opens with the first entry.")
