"""Finding lost messages from the store's list of changes, and not from every head row."""

from contextlib import AsyncExitStack

import pytest

from starturn_adapters.ports import Unavailable
from starturn_service.duties import sweeper
from starturn_service.matches import change_check
from tests.support.client import id_of


@pytest.fixture(autouse=True)
def only_by_hand(monkeypatch):
    monkeypatch.setattr(sweeper, "SWEEP_SECONDS", 3600)
    monkeypatch.setattr(change_check, "ROTATION", 0)


class Watched:
    """Matches that `other` watches. The node that plays them publishes nothing."""

    def __init__(self, paths, streams, services):
        self.paths, self.streams, self.services = paths, streams, services
        self.ids = {id_of(path) for path in paths}

    async def heads_read(self):
        """Runs one check."""
        check, read = self.services._sweeper._watch_check, set()
        catch_up = check._catch_up
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(check, "_catch_up", lambda ids: (read.update(ids), catch_up(ids))[1])
            await check.run_once()
        return read


@pytest.fixture
async def watched(api, ada, bo, other, monkeypatch):
    paths = [await ada.match(people=[ada, bo]) for _ in range(3)]
    api.services.referee._after_commit = lambda *committed: None
    monkeypatch.setattr(change_check, "TRUST_SECONDS", 3600)
    # Other tests' transactions on the same Postgres make it list old changes again.
    since = other.services.store.changes.since
    monkeypatch.setattr(other.services.store.changes, "since", lambda cursor, most: since(cursor, 1000))
    async with AsyncExitStack() as stack:
        streams = [await stack.enter_async_context(other.stream(path)) for path in paths]
        watched = Watched(paths, streams, other.services)
        assert await watched.heads_read() == watched.ids
        yield watched


async def failing(*arguments):
    raise Unavailable("down")


async def test_no_head_row_is_read_while_nobody_moves(watched):
    assert await watched.heads_read() == set()


async def test_only_the_match_that_moved_is_read_and_its_spectator_gets_the_move(watched, ada):
    await ada.send(watched.paths[1], "roll")
    await watched.heads_read()
    assert (await watched.streams[1].next())["seq"] == 4
    assert await watched.heads_read() == set()


async def test_a_match_is_read_when_it_is_first_watched(watched, other, duel):
    async with other.stream(duel):
        assert await watched.heads_read() == {id_of(duel)}


async def test_every_match_is_read_after_a_check_that_failed(watched, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(Unavailable):  # noqa: PT012
        patch.setattr(watched.services.store.changes, "since", failing)
        await watched.heads_read()
    assert await watched.heads_read() == watched.ids


async def test_every_match_is_read_after_a_long_freeze(watched, monkeypatch):
    monkeypatch.setattr(change_check, "TRUST_SECONDS", 0)
    assert await watched.heads_read() == watched.ids


async def test_a_match_that_could_not_catch_up_is_tried_again(watched, ada, monkeypatch):
    await ada.send(watched.paths[0], "roll")
    with monkeypatch.context() as patch:
        patch.setattr(watched.services.cache, "reconcile", failing)
        await watched.heads_read()
    await watched.heads_read()
    assert (await watched.streams[0].next())["seq"] == 4


async def test_the_rotation_reaches_every_match_in_turn(watched, monkeypatch):
    monkeypatch.setattr(change_check, "ROTATION", 1)
    turns = [await watched.heads_read() for _ in watched.ids]
    assert sorted(map(len, turns)) == [1, 1, 1]
    assert set().union(*turns) == watched.ids
