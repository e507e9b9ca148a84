"""What `starturn notary` keeps on its disk, and what it refuses."""

import random
import shutil
from contextlib import contextmanager

import msgspec
import pytest
from msgspec.structs import replace

from starturn_service.audit.journal import JournalLine, RefusalReason
from starturn_service.core.notary_frames import CommitmentHeld, SignedRequest
from starturn_service.notary import journal as journal_module
from starturn_service.notary.identity import new_key, saved_key
from starturn_service.notary.journal import open_journal
from starturn_service.notary.reports import CannotServe
from starturn_service.notary.responder import JournalRestored, Responder

MATCH = "m" * 20
FIRST = SignedRequest("key", "1" * 64, "2" * 128, MATCH, 1, "a" * 64)
SECOND = replace(FIRST, number=2, link="b" * 64)


@contextmanager
def running(folder):
    with open_journal(folder) as journal:
        key = saved_key(folder, journal) or new_key(folder, journal)
        responder = Responder("p" * 20, key, journal, lambda report: None)
        responder.public_key = key.public
        yield responder
        journal.sync()


def lines_in(folder):
    return msgspec.json.Decoder(JournalLine).decode_lines((folder / "journal.jsonl").read_bytes())


@pytest.fixture
def folder(tmp_path):
    """A notary that has joined, and answered the first request."""
    with running(tmp_path / "notary") as notary:
        notary.join(MATCH, 1)
        notary.answer(FIRST)
    return tmp_path / "notary"


@pytest.mark.parametrize("keeps_index", [True, False])
def test_a_number_is_answered_for_one_link_ever(folder, keeps_index):
    key, _, answered = lines_in(folder)
    if not keeps_index:
        (folder / "index.sqlite3").unlink()
    with running(folder) as notary:
        assert notary.public_key == key.public_key
        for _ in range(2):
            assert notary.answer(replace(FIRST, link="c" * 64)) is None
            assert notary.answer(FIRST).value == answered.value
        assert notary.join(MATCH, 1) is None
        assert notary.join(MATCH, 2).commitment == answered.commitment
    (refusal,) = lines_in(folder)[3:]
    assert (refusal.reason, refusal.first, refusal.request.link) == (
        RefusalReason.SECOND_LINK,
        FIRST,
        "c" * 64,
    )


@pytest.mark.parametrize("torn_line", [b"", b'{"type": "notary_ans'])
def test_repeated_and_new_requests_in_one_batch_leave_each_line_once(folder, torn_line):
    """A notary that reconnects is sent its open requests again, among new ones."""
    path, chance = folder / "journal.jsonl", random.Random(1)
    path.write_bytes(path.read_bytes() + torn_line)
    with running(folder) as notary:
        answers = {1: notary.answer(FIRST)}
        for _ in range(40):
            for _ in range(6):
                number = len(answers) + 1 - chance.randint(0, min(3, len(answers)))
                answer = notary.answer(replace(FIRST, number=number))
                assert answers.setdefault(number, answer) == answer
            notary._journal.sync()
    journaled = [(line.request.number, line.value) for line in lines_in(folder)[2:]]
    assert journaled == [(number, answer.value) for number, answer in answers.items()]


def test_a_value_that_it_never_committed_to_stays_closed(folder):
    with running(folder) as notary:
        assert notary.answer(replace(FIRST, number=3)) is None
        unopened = notary._key.value(MATCH, 2)
    assert lines_in(folder)[-1].reason is RefusalReason.NO_COMMITMENT
    assert unopened not in (folder / "journal.jsonl").read_text()


LOSSES = {
    "deleted": lambda path: path.unlink(),
    "deleted with its index": lambda path: (path.unlink(), path.with_name("index.sqlite3").unlink()),
    "an old copy": lambda path: path.write_bytes(b"".join(path.read_bytes().splitlines(keepends=True)[:-1])),
    "damaged": lambda path: path.write_bytes(path.read_bytes() + b"\xff\n"),
    "without its key": lambda path: path.with_name("key.pem").write_text("not a key"),
}


@pytest.mark.parametrize("loss", LOSSES)
def test_a_lost_journal_gets_a_new_key_once(folder, loss):
    old, joined, _ = lines_in(folder)
    LOSSES[loss](folder / "journal.jsonl")
    with running(folder) as notary:
        assert notary.public_key != old.public_key
        assert notary.answer(replace(FIRST, link="c" * 64)) is None
        assert (
            notary.check(CommitmentHeld(MATCH, 2, old.public_key, joined.commitment)).public_key
            == notary.public_key
        )
    with running(folder) as again:
        assert again.public_key == notary.public_key


def test_an_old_copy_of_the_whole_folder_shows_in_what_the_server_holds(folder, tmp_path):
    shutil.copytree(folder, tmp_path / "copy")
    with running(folder) as notary:
        held = CommitmentHeld(MATCH, 3, notary.public_key, notary.answer(SECOND).commitment)
        assert notary.check(held) is None
    with running(tmp_path / "copy") as restored:
        assert restored.check(replace(held, commitment="0" * 64)) is None
        with pytest.raises(JournalRestored):
            restored.check(held)


def test_a_crash_keeps_the_key_and_a_start_reads_only_the_lines_that_the_index_lacks(folder, monkeypatch):
    with pytest.raises(KeyboardInterrupt), running(folder) as notary:  # noqa: PT012
        answer = notary.answer(SECOND)
        raise KeyboardInterrupt
    with (folder / "journal.jsonl").open("ab") as file:
        file.write(b'{"type":"notary_ans')
    read, parsed = [], journal_module._parsed
    monkeypatch.setattr(journal_module, "_parsed", lambda data: read.append(data) or parsed(data))
    with running(folder) as again:
        assert (again.public_key, len(read)) == (notary.public_key, 1)
        assert again.answer(SECOND) == answer
    assert len(lines_in(folder)) == 4


def test_a_journal_that_is_taken_away_stops_the_notary_before_it_answers(folder):
    with pytest.raises(CannotServe, match="Something else changed"), running(folder) as notary:  # noqa: PT012
        shutil.copy(folder / "journal.jsonl", folder / "copy")
        (folder / "copy").replace(folder / "journal.jsonl")
        notary.answer(SECOND)


def test_a_folder_serves_one_process(folder):
    with running(folder), pytest.raises(CannotServe, match="Another notary is running"), running(folder):
        pass
