"""The checker can fail: each kind of anomaly is planted in a real match's history or log."""

import copy

import pytest
import uvloop

from starturn_service.core.config import Config
from tests.faults.checker import check
from tests.faults.history import now
from tests.faults.recording import log_in, play_one
from tests.support.nodes import node

SPOT = 20


async def play(folder):
    async with node(Config(folder)) as api:
        table = await play_one(api)
        return table.id, table.story, await log_in(api, table.id)


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    return uvloop.run(play(tmp_path_factory.mktemp("checker")))


def acknowledged_as(story, seq):
    return next(sent for sent in story.sent if sent.acks and sent.acks[0].seq == seq)


def renumbered(rows):
    rows[:] = [row._replace(seq=seq) for seq, row in enumerate(rows, 1)]


def lose(story, rows):
    del rows[SPOT]
    renumbered(rows)


def double(story, rows):
    rows.insert(SPOT, rows[SPOT])
    renumbered(rows)


def reorder(story, rows):
    rows.insert(SPOT, rows.pop())
    renumbered(rows)


def forget_sending(story, rows):
    story.sent.remove(acknowledged_as(story, SPOT))


def refuse_a_good_move(story, rows):
    sent = acknowledged_as(story, SPOT)
    sent.acks, sent.refusal, sent.refused_at = [], {"code": "against_the_rules"}, now()


def show_the_past(story, rows):
    story.reads.append(story.reads[0]._replace(seq=SPOT, digest=None, asked_at=now() + 1, fresh=True))


def show_another_document(story, rows):
    story.reads.append(next(read for read in story.reads if read.digest)._replace(seq=SPOT))


@pytest.mark.parametrize(
    ("plant", "kinds"),
    [
        (lose, {"lost", "moved", "broken chain"}),
        (double, {"doubled"}),
        (reorder, {"reordered"}),
        (forget_sending, {"phantom"}),
        (refuse_a_good_move, {"refused but written", "wrongly refused"}),
        (show_the_past, {"stale read"}),
        (show_another_document, {"wrong document"}),
        (lambda story, rows: rows.pop(), {"lost", "unfinished"}),
        (lambda story, rows: story.feeds[0].pop(SPOT), {"wrong feed"}),
        (lambda story, rows: story.feeds[0].insert(SPOT, story.feeds[0][SPOT]), {"wrong feed"}),
        (lambda story, rows: acknowledged_as(story, SPOT).command.update(type="other"), {"altered"}),
    ],
)
def test_a_planted_anomaly_is_found(played, plant, kinds):
    match, story, log = copy.deepcopy(played)
    assert check(match, story, log) == []
    plant(story, log.rows)
    assert kinds <= {anomaly.kind for anomaly in check(match, story, log)}
