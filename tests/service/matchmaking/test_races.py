"""Each seek gets one match or none, whatever the nodes do."""

import asyncio
import os
import signal
from collections import Counter

import asyncpg
import pytest

from starturn_adapters.ports import Unavailable
from starturn_domain.match.messages import TakeSeat
from tests.service.notices.helpers import one_store
from tests.support.client import Api, gist, id_of
from tests.support.nodes import STARTURN, environment, node, served
from tests.support.seeks import ended, players_at, seek, table_of
from tests.support.sql import sql
from tests.support.waiting import eventually


async def seated(api):
    """How many running matches each player is in. Every match must be running."""
    matches = (await api.get("/matches?limit=200"))["items"]
    assert {match["status"] for match in matches} <= {"running"}
    return Counter(player for match in matches for player in players_at(match))


@pytest.mark.parametrize("config", ["external"], indirect=True)
async def test_double_taps_and_cancels_at_two_nodes_leave_each_seek_one_outcome(api, other):
    players = [(await api.sign_up()).retrying() for _ in range(18)]

    async def tap_twice_and_cancel(player):
        """Gives the matches that came first."""
        paths = set(await asyncio.gather(seek(player, 3), seek(player.through(other).retrying(), 3)))
        found = []
        for path in paths:
            answer = await player.call("DELETE", f"/v1{path}")
            now = await player.get(path)
            assert (answer.status_code, now["status"]) in [(204, "cancelled"), (409, "matched")]
            found += [now["match"]] * (now["status"] == "matched")
        return found

    async def wait(player):
        return await seek(player.through(other).retrying(), 3, bots_after_seconds=60)

    hasty, patient = players[::2], players[1::2]
    outcomes = await asyncio.gather(
        *((tap_twice_and_cancel if each in hasty else wait)(each) for each in players)
    )
    expected = Counter({each.player: len(found) for each, found in zip(hasty, outcomes[::2], strict=True)})
    for player, path in zip(patient, outcomes[1::2], strict=True):
        expected[player.player] = (await player.call("DELETE", f"/v1{path}")).status_code == 409
    assert await seated(api) == expected


@pytest.mark.parametrize("config", ["external"], indirect=True)
async def test_a_crowd_at_two_nodes_is_seated_once_each(api, other):
    players = [(await (api, other)[n % 2].sign_up()).retrying() for n in range(12)]
    paths = await asyncio.gather(*(seek(player, 3) for player in players))
    for player, path in zip(players, paths, strict=True):
        assert player.player in players_at(await table_of(player, path))
    assert await seated(api) == {player.player: 1 for player in players}


@pytest.mark.parametrize(
    ("config", "change"),
    [("external", "cancel"), ("embedded", "block"), ("embedded", "ban"), ("embedded", "range")],
    indirect=["config"],
)
async def test_a_claim_fails_whole_if_a_seek_changed_since_it_was_read(api, ada, bo, change, monkeypatch):
    store, claimed = api.services.store, asyncio.Event()

    async def late(*arguments, claim=store.seeks.claim):
        match change:
            case "cancel":
                await ada.delete(path)
            case "block":
                await api.services.blocks.add(bo.player, ada.player)
            case "ban":
                await store.sql.write(("UPDATE players SET banned_at = 1 WHERE id = :id", {"id": ada.player}))
            case "range":
                await seek(ada, min_rating=2000)
        await claim(*arguments)
        claimed.set()

    monkeypatch.setattr(store.seeks, "claim", late)
    path = await seek(ada)
    await seek(bo)
    await eventually(claimed.is_set)
    assert await store.sql.values("SELECT count(match_id) FROM seeks") == [0]


@one_store
@pytest.mark.parametrize("runs_first", [1, 2])
async def test_nobody_is_overtaken_by_a_seek_whose_item_runs_first(api, ada, bo, cy, runs_first, monkeypatch):
    outbox = api.services.store.outbox
    await api.services.blocks.add(ada.player, bo.player)

    async def only_one(*arguments, due=outbox.due):
        return [item for item in await due(*arguments) if item.reaction != "seek" or item.subject in allowed]

    allowed = []
    monkeypatch.setattr(outbox, "due", only_one)
    paths = [await seek(player) for player in (ada, bo, cy)]
    allowed.append(id_of(paths[runs_first]))
    assert players_at(await table_of(cy, paths[2])) == {ada.player, cy.player}


@one_store
async def test_a_table_that_is_half_seated_is_nobodys_to_spoil(api, ada, bo, cy, monkeypatch):
    referee = api.services.referee

    async def failing(player, match_id, command, *, submit=referee.submit_as, **more):
        if command == TakeSeat(1):
            raise Unavailable("It is down.")
        return await submit(player, match_id, command, **more)

    with monkeypatch.context() as patch:
        patch.setattr(referee, "submit_as", failing)
        first = await seek(ada)
        await seek(bo)
        (match,) = (await api.until("/matches", lambda page: page["items"]))["items"]
        path, creator = f"/matches/{match['id']}", ada if match["creator"] == ada.player else bo
        assert await seek(ada) == first
        assert (await ada.get(first))["match"] is None
        for player, action, body in [
            (cy, "seats", {}),
            (creator, "seats", {"bot": "random"}),
            (creator, "abort", {}),
            (creator, "leave", {}),
            (creator, "invitations", {"player": cy.player}),
        ]:
            assert gist(await player.refusal(f"{path}/{action}", body)) == (403, "forbidden")
    await bo.delete("/me")
    assert (await table_of(ada, first))["status"] == "finished"


async def test_tables_that_a_killed_process_claimed_are_seated_by_the_next(external, tmp_path):
    async def all_claimed():
        return await sql(external, "SELECT count(*) FROM seeks WHERE status = 'seating'") == [(4,)]

    with served([STARTURN, "serve"], tmp_path / "log", env=environment(external)) as process:
        holder = await asyncpg.connect(external.database_url)
        async with Api.at(process.address) as doomed:
            players = [await doomed.sign_up() for _ in range(4)]
            # No match can be created while this is held.
            await holder.execute("BEGIN; LOCK TABLE seeds")
            paths = [await seek(player, game="beyond-nebula") for player in players]
            await eventually(all_claimed)
            os.kill(process.pid, signal.SIGKILL)
        await holder.close()
    # The dead node's claims on its items would otherwise last for 15 seconds.
    await sql(external, "UPDATE outbox SET due_at = 0")
    async with node(external) as api:
        for player, path in zip(players, paths, strict=True):
            assert (await ended(player.through(api), path))["status"] == "matched"
        assert await seated(api) == {player.player: 1 for player in players}
