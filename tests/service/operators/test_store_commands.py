import pytest
from msgspec.structs import replace
from redis.asyncio import Redis

from starturn_domain.match.seed import Seed
from tests.support.client import id_of
from tests.support.nodes import node, operator
from tests.support.sql import blob, sql, unguard


@pytest.fixture
async def finished(api, ada):
    path = await ada.match(bots=["random"] * 2, options={"rounds": 60})
    await api.finished(path)
    return path


async def test_a_sound_store_verifies_while_it_serves(config, ada, duel, finished):
    await ada.match()
    await ada.send(duel, "roll")
    result = await operator(config, "store", "verify")
    assert (result.exit_code, result.stdout) == (0, "3 of 3 matches sound, 128 entries in all.\n")


async def forge_a_roll(config, match_id):
    ours = f"WHERE match_id = '{match_id}'"
    ((seed,),) = await sql(config, f"SELECT seed FROM seeds {ours}")
    *_, (_, previous), (body, _) = await sql(config, f"SELECT body, link FROM entries {ours} ORDER BY seq")
    body = body.replace(b'"pips":', b'"pips":9')
    link = blob(config, Seed(seed).link(previous, body))
    await sql(config, f"UPDATE entries SET body = {blob(config, body)}, link = {link} {ours} AND seq = 4")
    await sql(config, f"UPDATE matches SET link = {link} WHERE id = '{match_id}'")


async def test_a_forged_roll_in_a_running_match_is_named_and_the_rest_still_checked(
    config, ada, duel, finished
):
    await ada.send(duel, "roll")
    await unguard(config)
    await forge_a_roll(config, id_of(duel))
    result = await operator(config, "store", "verify")
    assert result.exit_code == 1
    assert result.stdout.startswith(f"Match {id_of(duel)}: Entry 4 fails the dice check.")
    assert "1 of 2 matches sound" in result.stdout


DAMAGE = {
    "DELETE FROM entries WHERE seq = 50": "Entry 50 fails the order check",
    "DELETE FROM entries WHERE seq = 123": "the log ends at 122",
    "UPDATE entries SET seal_key_id = NULL": "has no seal",
    "UPDATE entries SET seal_signature = zeroblob(64)": "Entry 123 fails the seal check",
    "UPDATE matches SET seq = 9, link = (SELECT link FROM entries WHERE seq = 9)": "fails the head check",
    "UPDATE matches SET tag = 'other'": "fails the head check",
    "UPDATE matches SET created_at = 0": "fails the head check",
    "DELETE FROM packs": "Entry 1 fails the pack check",
    "DELETE FROM seeds": "its seed or its first entry is missing",
}


@pytest.mark.parametrize("statement", DAMAGE)
async def test_damage_to_the_record_is_found(embedded, statement):
    async with node(embedded) as api:
        await api.finished(await (await api.sign_up()).match(bots=["random"] * 2, options={"rounds": 60}))
    await unguard(embedded)
    await sql(embedded, statement)
    result = await operator(embedded, "store", "verify")
    assert result.exit_code == 1
    assert DAMAGE[statement] in result.stdout


async def derived_rows(config):
    tables = {"matches": "id", "participants": "match_id, player", "snapshots": "match_id, seq"}
    return [await sql(config, f"SELECT * FROM {table} ORDER BY {order}") for table, order in tables.items()]


async def test_a_rebuild_restores_all_that_is_derived(config):
    async with node(config) as api:
        ada = await api.sign_up()
        await ada.match(people=[ada, await api.sign_up()])
        path = await ada.match(bots=["random"] * 2, options={"rounds": 60})
        document = await api.finished(path)
    before, rubbish = await derived_rows(config), blob(config, b"rubbish")
    assert all(before)
    await sql(config, "DELETE FROM participants")
    assert "A search for its players misses it" in (await operator(config, "store", "verify")).stdout
    await sql(
        config,
        f"UPDATE matches SET status = 'open', due_at = 1, tag = 'x', created_at = 0, summary = {rubbish}",
    )
    await sql(config, f"UPDATE snapshots SET data = {rubbish}")
    assert "`starturn store rebuild` mends that" in (await operator(config, "store", "verify")).stdout
    if config.redis_url:
        async with Redis.from_url(config.redis_url) as redis:
            (key,) = await redis.keys(f"*{id_of(path)}*")
            await redis.set(key, b"\xff" * 99)
    assert (await operator(config, "store", "rebuild")).stdout.startswith("2 of 2 matches rebuilt")
    assert await derived_rows(config) == before
    assert (await operator(config, "store", "verify")).exit_code == 0
    async with node(config) as api:
        assert (await api.services.read_models.document(id_of(path)) is not None) == bool(config.redis_url)
        assert await api.get(path) == document


async def test_a_copied_store_carries_on_in_postgres(external):
    embedded = replace(external, database_url=None, redis_url=None)
    routes = "/exports", "/results", "/matches", "/signing-keys"
    async with node(embedded) as api:
        ada, bo = await api.sign_up("Ada"), await api.sign_up("李雷")
        await api.finished(await ada.match(bots=["random"] * 2, options={"rounds": 60}))
        path = await ada.match(people=[ada, bo], options={"rounds": 1})
        answer = await ada.send(path, "roll", key="first")
        before = [await api.download(route) for route in routes]
        assert "is in use. Stop its server" in (await operator(external, "store", "copy")).stderr
    result = await operator(external, "store", "copy")
    assert (result.exit_code, result.stdout) == (0, "Copied 2 matches, 127 entries and 2 players.\n")
    assert "already holds a Starturn store" in (await operator(external, "store", "copy")).stderr
    async with node(external) as api:
        assert [await api.download(route) for route in routes] == before
        assert await ada.through(api).send(path, "roll", key="first") == answer
        await bo.through(api).send(path, "roll")
        assert [item["status"] for item in (await api.get(f"/matches?player={bo.player}"))["items"]] == [
            "finished"
        ]
    assert (await operator(external, "store", "verify")).stdout.startswith("2 of 2 matches sound")


async def test_a_copy_that_fails_leaves_postgres_empty(external):
    embedded = replace(external, database_url=None, redis_url=None)
    async with node(embedded) as api:
        await (await api.sign_up()).match()
    await sql(embedded, "INSERT INTO tokens (hash, player_id, created_at) VALUES (x'00', 'nobody', 1)")
    assert (await operator(external, "store", "copy")).exit_code == 1
    assert await sql(external, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'") == []


@pytest.mark.parametrize("command", ["store verify", "store rebuild", "keys list", "keys rotate", "abort x"])
async def test_a_command_on_the_wrong_place_says_so_and_creates_nothing(embedded, command):
    result = await operator(embedded, *command.split())
    assert (result.exit_code, embedded.data.exists()) == (1, False)
    assert "There is no Starturn store in" in result.stderr
