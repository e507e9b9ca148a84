"""The checks of signatures, draws and the public log can fail: each anomaly is planted in a guarded match."""

import copy
import json
import shutil
from types import SimpleNamespace

import msgspec
import pytest
import uvloop

from starturn_service.core.config import Config
from tests.faults.auditor import alarms_in, audit
from tests.faults.checker import check
from tests.faults.history import now
from tests.faults.recording import log_in, play_one
from tests.faults.tables import GAMES, LONG_LIMIT
from tests.support.nodes import node
from tests.support.notaries import notary
from tests.support.proofs import Key
from tests.support.public_log import leaves
from tests.support.sql import drained, sql, unguard
from tests.support.waiting import eventually


async def play(folder):
    config = Config(folder / "data")
    async with node(config) as api, notary(api, folder / "notary") as club:
        table = await play_one(api, [club.player], signed=True, notary_seconds=LONG_LIMIT)
        await eventually(lambda: club.said("cosigned"))
        await drained(config)
        return SimpleNamespace(
            folder=folder, match=table.id, history=table.history, log=await log_in(api, table.id)
        )


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(GAMES, "beyond-nebula", (2, {"round_limit": 2}))
        return uvloop.run(play(tmp_path_factory.mktemp("guarded")))


@pytest.fixture
def played(recorded):
    played = copy.deepcopy(recorded)
    played.story = played.history.stories[played.match]
    played.request, played.settled = played.log.draws()[1]
    (played.sent,) = [
        each for each in played.story.sent if each.acks and each.acks[0].seq == played.settled.seq
    ]
    return played


def acknowledge_the_request(played):
    played.sent.acks[0] = played.sent.acks[0]._replace(seq=played.request.seq, link=played.request.link)


def never_settle(played):
    del played.log.rows[played.request.seq :]


def strip_a_signature(played):
    del played.request.entry["signed"]


def show_the_open_request(played):
    late = played.sent.acks[0].at + 0.001
    read = played.story.reads[0]._replace(seq=played.request.seq, digest=None, asked_at=late, fresh=True)
    played.story.reads.append(read)


def refuse_a_good_signature(played):
    played.sent.acks, played.sent.refusal, played.sent.refused_at = [], {"code": "bad_signature"}, now()


@pytest.mark.parametrize(
    ("plant", "kinds"),
    [
        (acknowledge_the_request, {"unsettled"}),
        (never_settle, {"stuck", "unsettled", "unfinished"}),
        (strip_a_signature, {"altered"}),
        (show_the_open_request, {"stale read"}),
        (refuse_a_good_signature, {"wrongly refused"}),
    ],
)
def test_a_planted_anomaly_is_found(played, plant, kinds):
    assert check(played.match, played.story, played.log) == []
    plant(played)
    assert kinds <= {anomaly.kind for anomaly in check(played.match, played.story, played.log)}


@pytest.mark.parametrize("event", ["second_link", "fork", "rollback", "bad_log", "new_key", "no_commitment"])
def test_a_notarys_alarm_is_an_anomaly(event):
    reports = [{"event": each, "detail": "Why."} for each in ("connected", event, "cosigned")]
    assert alarms_in(reports) == [("alarm", None, f"{event}: Why.")]


async def change_nothing(played, api, config, journal):
    pass


async def keep_another_link(played, api, config, journal):
    played.sent.acks[0] = played.sent.acks[0]._replace(link="0" * 64)


async def keep_another_key(played, api, config, journal):
    next(each for each in played.story.kept if each.get("type") == "seat_key")["public_key"] = Key(
        "other"
    ).public


async def ask_under_a_second_link(played, api, config, journal):
    first = json.loads(journal.read_text().splitlines()[-1])["request"]
    second = api.services.signer.draw_request(played.match, first["number"], "0" * 64)
    line = {"type": "notary_refusal", "at": 1, "request": second, "reason": "second_link", "first": first}
    journal.write_bytes(journal.read_bytes() + msgspec.json.encode(line) + b"\n")


async def forget_the_notary(played, api, config, journal):
    journal.write_text(journal.read_text().replace(played.notary_key, Key("other").public, 1))


async def log_a_leaf_twice(played, api, config, journal):
    size = len(await leaves(api, config))
    await unguard(config)
    await sql(
        config,
        f"INSERT INTO log_leaves SELECT {size}, 'again', body, hash, origin"
        f" FROM log_leaves WHERE position = {size - 1}",
    )


@pytest.mark.parametrize(
    ("plant", "kind", "words"),
    [
        pytest.param(change_nothing, None, None, marks=pytest.mark.long),
        pytest.param(keep_another_link, "accused", "has another link", marks=pytest.mark.long),
        pytest.param(keep_another_key, "accused", "kept", marks=pytest.mark.long),
        pytest.param(forget_the_notary, "unproved", "no_trusted_notary", marks=pytest.mark.long),
        pytest.param(log_a_leaf_twice, "public log", "log: ", marks=pytest.mark.long),
        (ask_under_a_second_link, "accused", "two links"),
    ],
)
async def test_the_audit_finds_a_planted_anomaly(played, tmp_path, plant, kind, words):
    shutil.copytree(played.folder, tmp_path, dirs_exist_ok=True)
    config, journal = Config(tmp_path / "data"), tmp_path / "notary" / "journal.jsonl"
    played.notary_key = json.loads(journal.read_text().splitlines()[0])["public_key"]
    async with node(config) as api:
        await plant(played, api, config, journal)
        found = await audit(api.address, played.history, [journal], tmp_path)
    assert any(each.kind == kind and words in each.detail for each in found) if kind else not found, found
