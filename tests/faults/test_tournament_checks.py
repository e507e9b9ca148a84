"""The checks of tournaments and notices can fail: each anomaly is planted in a real tournament's records."""

import asyncio
import copy
from types import SimpleNamespace

import msgspec
import pytest
import uvloop
from msgspec.structs import replace

from starturn_domain.tournament import events as e
from starturn_service.core.config import Config
from tests.faults import webhooks
from tests.faults.hall import Hall
from tests.faults.history import History
from tests.faults.notice_checker import check_notices, occasions_in_match, occasions_in_tournament
from tests.faults.recording import log_in
from tests.faults.run import stuck_in
from tests.faults.tables import GAMES, Kind, Table
from tests.faults.tournament_checker import Played, check_tournament
from tests.faults.tournaments import Plan, Tournament
from tests.support.nodes import node
from tests.support.receiver import allowing_loopback, receiving
from tests.support.waiting import eventually


async def play(folder):
    history = History()
    async with (
        receiving(receiver=webhooks.RecordingReceiver(history)) as receiver,
        node(allowing_loopback(Config(folder))) as api,
    ):
        hall = Hall(api.address, history, 1, receiver)
        await hall.sign_up(2)
        tournament = Tournament(hall, "cup", Plan("swiss", "beyond-nebula", 2, rounds=2), Kind())
        await tournament.play()
        await Table(hall, "friendly", "beyond-nebula", Kind()).play(with_webhook=True)
        bodies = await api.services.store.tournaments.entries(tournament.id)
        played = SimpleNamespace(id=tournament.id, history=history, matches={}, seeds={})
        played.entries = list(map(e.read_tournament_entry, bodies))
        played.occasions = dict(occasions_in_tournament(played.id, played.entries))
        for match, story in history.stories.items():
            matches = (log := await log_in(api, match)).fold()
            played.occasions.update(occasions_in_match(matches, story.seats_without_sockets))
            played.seeds[match] = log.seed.hex()
            played.matches |= {match: Played.of(matches[-1])} if story.of_a_tournament else {}
        await eventually(lambda: not any(each.kind == "lost notice" for each in of_notices(played)))
        return played


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(GAMES, "beyond-nebula", (2, {"round_limit": 2}))
        # No count leaves a remainder of one, so the receiver fails no request, and no retry is waited for.
        patch.setattr(webhooks, "REQUESTS_FOR_A_FAILURE", 1)
        return uvloop.run(play(tmp_path_factory.mktemp("tournament")))


@pytest.fixture
def played(recorded):
    played = copy.deepcopy(recorded)
    played.story, played.arrivals = played.history.tournaments[played.id], played.history.arrivals
    played.match = next(iter(played.matches))
    return played


def of_tournament(played):
    return check_tournament(played.id, played.story, played.entries, played.matches)


def of_notices(played):
    return check_notices(played.history, played.occasions, lambda subject: [played.seeds.get(subject)])


def rewrite(played, kind, change):
    """Replaces the first event of that kind by the events that `change` gives for it."""
    at, entry = next(each for each in enumerate(played.entries) if kind in map(type, each[1].events))
    events = [new for old in entry.events for new in (change(old) if type(old) is kind else [old])]
    played.entries[at] = replace(entry, events=tuple(events))


def skip_the_last_round(played):
    at = max(at for at, entry in enumerate(played.entries) if e.RoundPaired in map(type, entry.events))
    played.entries[at:] = [replace(played.entries[-1], seq=at + 1)]


def other_ranks(scored):
    return [replace(scored, places=tuple(replace(each, rank=each.rank + 1) for each in scored.places))]


def other_seats(paired):
    return [replace(paired, tables=tuple(table[::-1] for table in paired.tables))]


def leave_an_orphan(played):
    played.matches["orphan"] = played.matches[played.match]._replace(status="open", result=None)


@pytest.mark.parametrize(
    ("plant", "kinds"),
    [
        (lambda played: played.entries.pop(), {"unfinished"}),
        (skip_the_last_round, {"wrong round", "orphan", "unsound"}),
        (lambda played: rewrite(played, e.RoundPaired, lambda each: [each, each]), {"wrong round"}),
        (lambda played: rewrite(played, e.RoundPaired, other_seats), {"unsound"}),
        (lambda played: rewrite(played, e.MatchOpened, lambda each: [each, each]), {"wrong table"}),
        (lambda played: rewrite(played, e.TableScored, lambda each: [each, each]), {"wrong table"}),
        (lambda played: rewrite(played, e.TableScored, lambda each: []), {"wrong table"}),
        (lambda played: rewrite(played, e.TableScored, other_ranks), {"wrong result", "unsound"}),
        (lambda played: played.matches.pop(played.match), {"wrong table", "unsound"}),
        (leave_an_orphan, {"orphan"}),
        (lambda played: played.story.asked.append((played.story.asked[0][0], "more")), {"lost"}),
        (lambda played: played.story.asked.pop(), {"phantom"}),
        (lambda played: played.entries.insert(1, played.entries[1]), {"doubled"}),
        (lambda played: played.story.documents.add((1, b"another")), {"wrong document"}),
    ],
)
def test_a_planted_anomaly_is_found_in_a_tournament(played, plant, kinds):
    assert of_tournament(played) == []
    plant(played)
    assert kinds <= {anomaly.kind for anomaly in of_tournament(played)}


def arrivals_of(played, kind):
    return [each for each in played.arrivals if msgspec.json.decode(each.body)["type"] == kind]


def resend(kind, headers=None, **data):
    def plant(played):
        first = arrivals_of(played, kind)[0]
        body = msgspec.json.decode(first.body)
        body["data"] |= {name: value(played, body["data"]) for name, value in data.items()}
        changed = {"headers": first.headers | (headers or {}), "body": msgspec.json.encode(body)}
        played.arrivals.append(first._replace(**changed))

    return plant


def refuse(kind):
    def plant(played):
        first = arrivals_of(played, kind)[0]
        played.arrivals[played.arrivals.index(first)] = first._replace(accepted=False)

    return plant


def share_an_id(played):
    resend("start", {"webhook-id": arrivals_of(played, "turn")[0].headers["webhook-id"]})(played)
    played.arrivals.remove(arrivals_of(played, "start")[0])


def arrive_an_hour_late(played):
    played.arrivals.append(played.arrivals[0]._replace(at=played.arrivals[0].at + 3_600_000))


PROMISED = ("start", "turn", "result", "invitation", "round_started", "table_result", "tournament_finished")


@pytest.mark.parametrize(
    ("plant", "kind"),
    [
        (resend("turn", text=lambda played, data: "Other words."), "forged notice"),
        (arrive_an_hour_late, "forged notice"),
        (resend("turn", seq=lambda played, data: 10_000), "phantom notice"),
        (resend("turn", seats=lambda played, data: [7]), "phantom notice"),
        (resend("result", result=lambda played, data: None), "phantom notice"),
        (resend("table_result", round=lambda played, data: 3), "phantom notice"),
        (resend("turn", view=lambda played, data: {}), "leaked"),
        (resend("turn", text=lambda played, data: played.seeds[data["match"]]), "leaked"),
        (resend("invitation", player=lambda played, data: "somebody else"), "leaked"),
        (resend("turn", {"webhook-id": "another"}), "wrong notice id"),
        (share_an_id, "wrong notice id"),
        *((refuse(kind), "lost notice") for kind in PROMISED),
    ],
)
def test_a_planted_anomaly_is_found_in_the_notices(played, plant, kind):
    assert of_notices(played) == []
    plant(played)
    assert kind in {anomaly.kind for anomaly in of_notices(played)}


def test_an_exact_repeat_is_no_anomaly(played):
    resend("result")(played)
    assert of_notices(played) == []


async def test_one_stuck_table_is_found_while_another_plays_on():
    class Busy:
        progress = property(lambda self: object())

    class Still:
        id, progress, standing = "still", [7], "at 7"

    hall = SimpleNamespace(tables=[Busy(), Still()], tournaments=[])
    found = await stuck_in(hall, asyncio.get_running_loop().create_future(), seconds=0.01)
    assert [(each.kind, each.match) for each in found] == [("stuck", "still")]
