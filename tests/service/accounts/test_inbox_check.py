"""Finding an account stream's lost messages from the store's list of changes."""

from contextlib import AsyncExitStack

import pytest

from starturn_adapters.ports import Unavailable
from starturn_service.fanout import account_feeds, inboxes
from starturn_service.matches import change_check
from tests.support.client import id_of
from tests.support.waiting import eventually


@pytest.fixture(autouse=True)
def only_by_hand(monkeypatch):
    monkeypatch.setattr(inboxes, "SWEEP_SECONDS", 3600)
    monkeypatch.setattr(change_check, "ROTATION", 0)
    monkeypatch.setattr(change_check, "TRUST_SECONDS", 3600)


async def settled(node):
    """Waits until no stream is reading, or is about to."""
    feeds = node.services.account_feeds._feeds.values()
    await eventually(lambda: not any(feed._inbox.stale.is_set() or feed._reading.locked() for feed in feeds))


@pytest.fixture
def check(other):
    """Runs one check at `other`, and gives the players whose matches it read."""

    async def check():
        read, catch_up = set(), other.services.inboxes._catch_up
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(other.services.inboxes, "_catch_up", lambda ids: read.update(ids) or catch_up(ids))
            await other.services.inboxes.run_once()
        return read

    return check


@pytest.fixture
async def streams(api, other, ada, bo, cy, duel, check, monkeypatch):
    """Each player's stream is at `other`, to which nothing is published."""
    api.services.referee._after_commit = lambda *committed: None
    # A subscription's confirmation also wakes a stream, at a time that a test cannot know.
    monkeypatch.setattr(inboxes._Index, "may_have_missed", lambda *_: None)
    # Other tests' transactions on the same Postgres make it list old changes again.
    since = other.services.store.changes.since
    monkeypatch.setattr(other.services.store.changes, "since", lambda cursor, most: since(cursor, 1000))
    async with AsyncExitStack() as stack:
        people = ada, bo, cy
        streams = {each: await stack.enter_async_context(each.through(other).account()) for each in people}
        assert await check() == {each.player for each in people}
        await settled(other)
        yield streams


async def test_no_players_matches_are_read_while_nobody_moves(streams, check):
    assert await check() == set()


async def test_a_move_reaches_the_players_of_its_match_and_nobody_else_is_read(streams, check, ada, bo, duel):
    await ada.send(duel, "roll")
    assert await check() == {ada.player, bo.player}
    assert (await streams[ada].next("match"))["match"]["your_move"] is False


async def test_an_invitation_arrives_and_so_does_its_withdrawal(streams, check, other, bo, cy):
    path = await bo.match(invite=[cy.player])
    await check()
    assert (await streams[cy].next("invitation"))["match"]["id"] == id_of(path)
    await settled(other)
    await bo.delete(f"{path}/invitations/{cy.player}")
    await check()
    assert (await streams[cy].next("gone"))["match"] == id_of(path)


async def test_a_seat_that_was_taken_at_another_node_arrives(streams, check, bo, cy):
    path = await bo.match(people=[cy])
    await check()
    assert (await streams[cy].next("match"))["match"]["id"] == id_of(path)


async def test_a_stream_whose_read_failed_reads_again(streams, check, other, bo, cy, monkeypatch):
    monkeypatch.setattr(account_feeds, "READ_AGAIN_SECONDS", 0.01)
    failures = []

    async def failing(match_ids):
        failures.append(match_ids)
        raise Unavailable("down")

    path = await bo.match(invite=[cy.player])
    with monkeypatch.context() as patch:
        patch.setattr(other.services.inboxes, "listings", failing)
        await check()
        await eventually(lambda: failures)
    assert (await streams[cy].next("invitation"))["match"]["id"] == id_of(path)
