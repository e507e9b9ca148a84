"""Holds the requests that reached the webhooks against the logs, and the promises of docs/notices.md."""

import itertools
from collections import defaultdict
from datetime import UTC, datetime
from typing import NamedTuple

import msgspec
import standardwebhooks

from starturn_domain.tournament import events as e
from tests.faults.checker import Anomaly
from tests.faults.history import digest

FIELDS = {
    *("title", "text", "url", "player", "player_name", "match", "game", "seq", "seats", "deadline"),
    *("result", "tournament", "round", "table"),
}
# The standard's libraries refuse a signature that is older or newer than this.
TOLERANCE_SECONDS = 300
OF_TOURNAMENTS = ("round_started", "table_result", "tournament_finished")


class Notice(NamedTuple):
    """`topic` is the player, match or tournament whose webhooks get it. `subject` has the entry `seq`."""

    topic: str
    kind: str
    subject: str
    seq: int
    detail: object = ()
    """The seats, the result's digest, or the round and the table."""


def occasions_in_match(matches, seats_without_sockets):
    """Each notice that the log allows, and whether it is promised. `matches` is the match at each `seq`."""
    for before, match in itertools.pairwise(matches):
        state, about = match.state, (match.id, match.seq)
        players = [seat.player for seat in state.seats]
        for player in set(state.invited) - set(before.state.invited if before.seq else ()):
            yield Notice(player, "invitation", *about), True
        if state.started == match.seq:
            yield Notice(match.id, "start", *about), True
        if state.status.ended and not before.state.status.ended:
            result = digest(msgspec.to_builtins(state.result))
            for topic in filter(None, (match.id, *players)):
                yield Notice(topic, "result", *about, result), True
        if not state.draw and (seats := tuple(sorted(state.spells.keys() - before.state.spells.keys()))):
            yield Notice(match.id, "turn", *about, seats), True
            for seat in seats:
                yield Notice(players[seat], "your_move", *about, (seat,)), seat in seats_without_sockets
        for deadline in state.deadlines:
            yield Notice(players[deadline.seat], "time_low", *about, (deadline.seat,)), False


def occasions_in_tournament(tournament, entries):
    rounds = 0
    for entry in entries:
        about = tournament, entry.seq
        for event in entry.events:
            if isinstance(event, e.RoundPaired):
                rounds += 1
                yield Notice(tournament, "round_started", *about, (rounds, None)), True
            elif isinstance(event, e.TableScored):
                yield Notice(tournament, "table_result", *about, (rounds, event.table)), True
            elif isinstance(event, e.TournamentFinished):
                yield Notice(tournament, "tournament_finished", *about, (None, None)), True


def check_notices(history, occasions, secrets):
    """`occasions` has the pairs of every log. `secrets(subject)` are texts that its notices may not hold."""
    found, accepted, ids, notices = [], set(), defaultdict(set), defaultdict(set)
    for arrival in history.arrivals:
        webhook, body = history.webhooks[arrival.path], msgspec.json.decode(arrival.body)
        notice, given_id = _notice_in(body, webhook.topic), arrival.headers["webhook-id"]
        if webhook.secret and not _is_signed(arrival, webhook.secret):
            found.append(("forged notice", notice, "has a signature that does not verify"))
        if notice not in occasions:
            found.append(("phantom notice", notice, "is not in the log"))
        if _leaks(arrival, body, webhook, secrets(notice.subject)):
            found.append(("leaked", notice, f"holds more than it may: {body}"))
        ids[arrival.path, notice].add(given_id)
        notices[given_id].add((arrival.path, notice))
        if arrival.accepted:
            accepted.add((arrival.path, notice))
    found += [
        ("wrong notice id", each, f"came as {all_}") for (_, each), all_ in ids.items() if len(all_) > 1
    ]
    shared = [each for all_ in notices.values() if len(all_) > 1 for _, each in all_]
    found += [("wrong notice id", each, "has the id of another") for each in shared]
    found += [("lost notice", each, "never arrived") for each in _missing(history, occasions, accepted)]
    history.counts["webhook notices"] = len(accepted)
    history.counts["webhook requests that were repeats"] = len(history.arrivals) - len(ids)
    history.counts.update(f"webhook notices of {notice.kind}" for _, notice in accepted)
    return [Anomaly(kind, notice.subject, f"{notice} {detail}.") for kind, notice, detail in found]


def _notice_in(body, topic):
    kind, data = body["type"], body["data"]
    if kind in OF_TOURNAMENTS:
        table = data["table"] and data["table"]["number"]
        return Notice(topic, kind, data["tournament"], data["seq"], (data["round"], table))
    detail = digest(data["result"]) if kind == "result" else tuple(data["seats"])
    return Notice(topic, kind, data["match"], data["seq"], detail)


def _is_signed(arrival, secret):
    seconds = int(arrival.headers["webhook-timestamp"])
    signed = arrival.headers["webhook-id"], datetime.fromtimestamp(seconds, UTC), arrival.body.decode()
    is_genuine = standardwebhooks.Webhook(secret).sign(*signed) == arrival.headers["webhook-signature"]
    return is_genuine and abs(arrival.at / 1000 - seconds) <= TOLERANCE_SECONDS


def _leaks(arrival, body, webhook, secrets):
    """A notice has only the documented fields, and none of those holds the game's state."""
    data, text = body["data"], f"{arrival.headers} {arrival.body}"
    return (
        (set(body), set(data)) != ({"type", "timestamp", "data"}, FIELDS)
        or data["player"] != (webhook.topic if webhook.is_a_players else None)
        or any(secret in text for secret in (*secrets, webhook.secret) if secret)
    )


def _missing(history, occasions, accepted):
    """Each webhook whose creation was acknowledged is older than all that is promised to it."""
    paths = defaultdict(list)
    for path, webhook in history.webhooks.items():
        paths[webhook.topic] += [path] if webhook.secret else []
    promised = (notice for notice, is_promised in occasions.items() if is_promised)
    return [each for each in promised for path in paths[each.topic] if (path, each) not in accepted]
