"""`starturn notary` against a server."""

import asyncio
import json
import shutil
import signal
from contextlib import AsyncExitStack

import pytest
from msgspec.structs import replace

from starturn_service.core import signing
from starturn_service.node.server import listen
from starturn_service.notary import journal, stream
from starturn_service.notary.reports import CannotServe
from starturn_service.notary.serving import serve_as_notary
from starturn_service.public_log import witness
from tests.support.exports import starturn
from tests.support.nodes import STARTURN, clean_environment, node
from tests.support.notaries import hold_roll, notary, one_store
from tests.support.waiting import eventually


async def all_guarded(player, path):
    guard = (await player.get(path))["guard"]
    return (guard["request"], guard["unguarded"]) == (None, 0)


@one_store
async def test_one_command_serves_and_repeats_nothing_after_a_kill(api, ada, bo, tmp_path, wait_seconds):
    async def start(*flags):
        arguments = "notary", f" {api.address}/v1/ ", "--data", tmp_path / "notary", *flags
        process = await asyncio.create_subprocess_exec(
            STARTURN, *arguments, stdout=asyncio.subprocess.PIPE, env=clean_environment()
        )
        processes.append(process)
        return (await process.stdout.readline()).decode()

    processes = []
    try:
        first = json.loads(await start("--json"))
        path = await ada.match(people=[ada, bo], notaries=[first["player"]], notary_seconds=600)
        processes[0].kill()
        await processes[0].wait()
        await hold_roll(ada, path, wait_seconds)
        assert await start() == f"player {first['player']} public_key {first['public_key']}\n"
        await ada.send(path, "roll", "roll")
        assert await all_guarded(ada, path)
        processes[1].send_signal(signal.SIGTERM)
        assert await processes[1].wait() == 0
    finally:
        for process in processes:
            if process.returncode is None:
                process.kill()
            await process.communicate()
    assert {(tmp_path / "notary" / name).stat().st_mode & 0o777 for name in ("key.pem", "account.json")} == {
        0o600
    }


async def test_it_outlasts_a_restart_of_the_server_with_a_new_key_during_a_request(
    config, tmp_path, wait_seconds, monkeypatch
):
    async with AsyncExitStack() as until_the_end:
        async with node(config) as api:
            club = await until_the_end.enter_async_context(notary(api, tmp_path / "notary"))
            ada, port = await api.sign_up(), int(api.address.rpartition(":")[2])
            path = await ada.match(
                people=[ada, await api.sign_up()], notaries=[club.player], notary_seconds=600
            )
            (feed,) = api.services.notary_feeds._feeds[club.player]
            monkeypatch.setattr(feed, "send", lambda call: None)
            await hold_roll(ada, path, wait_seconds)
            await signing.rotate(api.services.store)
        async with node(config, listener=listen("127.0.0.1", port)) as again:
            await ada.through(again).send(path, "roll", "roll")
            assert await all_guarded(ada.through(again), path)
            assert (len(club.said("connected")), club.said("bad_request")) == (2, [])


@one_store
async def test_it_syncs_before_it_sends_and_ignores_a_request_that_the_server_did_not_sign(
    api, ada, bo, tmp_path, monkeypatch
):
    order, sync, encode = [], journal.sync, stream._encode
    async with notary(api, tmp_path / "notary") as club:
        path = await ada.match(people=[ada, bo], notaries=[club.player])
        monkeypatch.setattr(journal, "sync", lambda file: order.append("sync") or sync(file))
        monkeypatch.setattr(
            stream, "_encode", lambda frame: order.append(frame.command.number) or encode(frame)
        )
        real = api.services.signer.draw_request(path.rpartition("/")[2], 2, "0" * 64)
        (feed,) = api.services.notary_feeds._feeds[club.player]
        feed.send(replace(real, link="1" * 64))
        await eventually(lambda: club.said("bad_request"))
        await ada.send(path, "roll")
    assert order[: order.index(2)].count("sync") == 1


async def test_after_a_restore_of_the_server_it_refuses_is_dropped_and_returns(
    embedded, tmp_path, clock, wait_seconds
):
    folder, backup = tmp_path / "notary", replace(embedded, data=tmp_path / "backup")
    async with node(embedded) as api, notary(api, folder) as club:
        ada, bo = await api.sign_up(), await api.sign_up()
        path = await ada.match(people=[ada, bo], notaries=[club.player])
    shutil.copytree(embedded.data, backup.data)
    async with node(embedded) as api, notary(api, folder):
        await ada.through(api).send(path, "roll")
    async with node(backup) as api, notary(api, folder) as club:
        ada, bo = ada.through(api), bo.through(api)
        await hold_roll(bo, path, wait_seconds)
        await eventually(lambda: club.said("second_link"))

        def has_returned(match):
            if request := match["guard"]["request"]:
                clock.now = request["deadline"] + 2000
            return not request and match["guard"]["notaries"][0]["joined"]

        await ada.until(path, has_returned)
        await ada.send(path, "roll")
        assert (await ada.get(path))["guard"]["unguarded"] == 1


@one_store
async def test_an_old_copy_of_its_folder_gets_a_new_key_and_joins_again_with_no_drop(api, ada, bo, tmp_path):
    async with notary(api, tmp_path / "notary") as club:
        path = await ada.match(people=[ada, bo], notaries=[club.player])
    shutil.copytree(tmp_path / "notary", tmp_path / "copy")
    async with notary(api, tmp_path / "notary"):
        await ada.send(path, "roll")
    async with notary(api, tmp_path / "copy") as restored:
        (new,) = await eventually(lambda: restored.said("new_key"))
        await ada.until(path, lambda match: match["guard"]["notaries"][0]["public_key"] == new.public_key)
        await bo.send(path, "roll")
    assert new.public_key != club.public_key
    assert await all_guarded(ada, path)


@one_store
async def test_it_stops_with_a_reason_at_another_server_or_a_revoked_token(api, embedded, tmp_path):
    folder = tmp_path / "notary"
    async with notary(api, folder) as club:
        pass
    async with node(replace(embedded, data=tmp_path / "another")) as another:
        with pytest.raises(CannotServe, match="is not the server at which this notary signed up"):
            await serve_as_notary(f"http://{another.address}", folder, print)
    await api.services.erasure.erase(club.player)
    with pytest.raises(CannotServe, match=r"To sign up as a new player, delete .*account\.json"):
        await serve_as_notary(f"http://{api.address}", folder, print)


@one_store
async def test_it_witnesses_the_log_beside_its_stream(api, duel, tmp_path, monkeypatch):
    monkeypatch.setattr(witness, "POLL_SECONDS", 0.05)
    async with notary(api, tmp_path / "notary") as club:
        await eventually(lambda: club.said("cosigned"))
    assert (tmp_path / "notary" / "witness" / "checkpoint").exists()


def test_an_address_that_is_not_one_is_refused(tmp_path):
    result = starturn("notary", "ftp://127.0.0.1", "--data", tmp_path)
    assert (result.exit_code, "Expected a server's address" in result.output) == (2, True)
