"""Holds what one match's clients were told against its log."""

import bisect
import itertools
from collections import defaultdict
from typing import NamedTuple

import msgspec

from starturn_domain.kernel import Refusal
from starturn_domain.match.aggregate import BrokenChain, Request
from starturn_domain.match.audience import PUBLIC, document
from starturn_domain.match.entry import Actor, ActorKind, Signed, key_hash
from tests.faults.history import digest


class Anomaly(NamedTuple):
    kind: str
    match: str | None
    detail: str


def check(match, story, log, fold=None):
    """`fold` stands in for `log.fold`, for a caller that needs the result too."""
    places = defaultdict(list)
    for row in log.rows:
        if row.entry["actor"]["kind"] == "player" and not (story.of_a_tournament and _sets_the_table(row)):
            places[row.entry["actor"]["player"], row.entry["key"]].append(row)
    written = [(sent, places.pop((sent.player, key_hash(match, sent.key)), [])) for sent in story.sent]
    settling = {request.seq: settled for request, settled in log.draws()}
    found = [
        *(each for sent, rows in written for each in _effects(sent, rows, settling)),
        *(("stuck", f"The draw at {seq} was never settled.") for seq in settling if not settling[seq]),
        *(("phantom", f"Nobody sent entry {rows[0].seq}.") for rows in places.values()),
        *_order(story, written, settling),
        *_feeds(story, log),
        *_against_the_rules(story, fold or log.fold),
    ]
    return [Anomaly(kind, match, detail) for kind, detail in found]


def _sets_the_table(row):
    """A tournament creates a match and seats its bots in the organiser's name."""
    return row.seq == 1 or any(
        each["type"] == "seat_taken" and each.get("bot") for each in row.entry["events"]
    )


def _effects(sent, rows, settling):
    """An acknowledged command is in the log once, as sent and where it was said to be. No other one is."""
    if len(rows) > 1:
        yield "doubled", f"{sent.key} is at {[row.seq for row in rows]}."
    if rows and sent.refusal:
        yield "refused but written", f"{sent.key} is at {rows[0].seq}, but got {sent.refusal}."
    if sent.acks and not rows:
        yield "lost", f"{sent.key} was acknowledged as {sent.acks[0].seq}, and is not in the log."
    for ack, row in itertools.product(sent.acks, rows[:1]):
        if sent.command and row.seq in settling:
            if not (settled := settling[row.seq]) or (ack.seq, ack.link) != (settled.seq, settled.link):
                yield (
                    "unsettled",
                    f"{sent.key} drew at {row.seq}, and {ack.seq} {ack.link} did not settle that.",
                )
        elif ack.seq not in (None, row.seq) or ack.link not in (None, row.link):
            yield (
                "moved",
                f"{sent.key} was acknowledged as {ack.seq} {ack.link}, but is {row.seq} {row.link}.",
            )
    if rows and sent.command and (rows[0].entry["command"], rows[0].entry["prompt"]) != _asked(sent):
        yield "altered", f"{sent.key} was {_asked(sent)}, but entry {rows[0].seq} is not."
    if rows and rows[0].entry.get("signed", {}).get("signature") != sent.signed.get("signature"):
        yield "altered", f"Entry {rows[0].seq} does not have the signature that {sent.key} was sent with."


def _asked(sent):
    return sent.command, sent.prompt


def _order(story, written, settling):
    """Whatever was acknowledged before a command was sent, or a fresh read asked for, comes before it."""
    acknowledged = sorted(
        (sent.acks[0].at, ((sent.command and settling.get(rows[0].seq)) or rows[0]).seq)
        for sent, rows in written
        if sent.acks and rows
    )
    times = [at for at, _ in acknowledged]
    highest = [0, *itertools.accumulate((seq for _, seq in acknowledged), max)]
    for sent, rows in written:
        if rows and rows[0].seq <= (known := highest[bisect.bisect_left(times, sent.at)]):
            yield "reordered", f"{sent.key} is at {rows[0].seq}, but was sent after {known} was acknowledged."
    for read in story.reads:
        if read.fresh and read.seq < (known := highest[bisect.bisect_left(times, read.asked_at)]):
            yield "stale read", f"A client was shown {read.seq} after {known} was acknowledged."


def _feeds(story, log):
    entries = [(row.seq, row.link) for row in log.rows]
    for feed in story.feeds:
        if feed != entries:
            got, due = next(pair for pair in itertools.zip_longest(feed, entries) if pair[0] != pair[1])
            yield "wrong feed", f"A socket got {got} where the log has {due}."


def _against_the_rules(story, fold):
    """What needs the match rebuilt from its log: the documents, the refusals and the ending."""
    try:
        matches = fold()
    except (BrokenChain, IndexError) as error:
        yield "broken chain", str(error)
        return
    if matches[-1].state.status != ("aborted" if story.kind.called_off else "finished"):
        yield "unfinished", f"It is {matches[-1].state.status} at {matches[-1].seq}."
    for seat, seq, seen in {(read.seat, read.seq, read.digest) for read in story.reads if read.digest}:
        if seq >= len(matches) or seen != digest(document_of(matches[seq], seat)):
            yield "wrong document", f"Seat {seat} was shown a document at {seq} that is not the log's."
    for sent in story.sent:
        if sent.refusal and not any(_refuses(match, sent) for match in matches[sent.seen :]):
            yield "wrongly refused", f"{sent.key}, sent at {sent.seen}, got {sent.refusal}."


def document_of(match, seat=None):
    return msgspec.json.decode(msgspec.json.encode(document(match, PUBLIC if seat is None else seat)))


def _refuses(match, sent):
    """Whether the match had come this far by the time of the refusal, and here gives the same one."""
    if match.state.at > sent.refused_at:
        return False
    command = msgspec.convert(sent.command, match.context.game.shapes.command)
    signed = Signed(**sent.signed, command=sent.command) if sent.signed else None
    actor = Actor(ActorKind.PLAYER, player=sent.player)
    try:
        match.decide(Request(actor, command, sent.prompt, signed=signed, seen_seq=sent.seen), 0)
    except Refusal as refusal:
        return refusal.code == sent.refusal["code"]
    return False
