"""Backs up a live store and restores it, with the very commands that docs/deploying.md gives."""

import asyncio
import os
import re
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from tests.faults.processes import Postgres, shared_folder
from tests.scale.servers import program
from tests.support.client import id_of
from tests.support.nodes import environment, node, operator
from tests.support.sql import ERRORS, sql
from tests.support.waiting import eventually

PAGE = Path(__file__).parents[2] / "docs/deploying.md"
# Whatever the local version, the script begins as one from Postgres 17 or later does.
NEWER_TOOLS = """
pg_restore() {
    command pg_restore "$@" && { echo 'SET transaction_timeout = 0;'; cat restore.sql; } > newer.sql
    mv newer.sql restore.sql
}
"""
WITHOUT_DOCKER = 'docker() { if [ "$2" = exec ]; then shift 4; "$@"; fi; }\n'


def block_with(text):
    (block,) = [each for each in re.findall(r"```sh\n(.*?)```", PAGE.read_text(), re.DOTALL) if text in each]
    return block


def search_path():
    folders = [Path(program("initdb")).resolve().parent, Path(sys.executable).parent, *os.get_exec_path()]
    return os.pathsep.join(map(str, folders))


async def run_block(text, config, folder, prelude=""):
    block, env = prelude + block_with(text), environment(config) | {"PATH": search_path()}
    shell = await asyncio.create_subprocess_exec("sh", "-ec", block, cwd=folder, env=env)
    assert await shell.wait() == 0


async def play_past_a_backup(config, back_up):
    """Gives two players, their match and its document as they were saved. Redis has a later one."""
    async with node(config) as api:
        ada, bo = await api.sign_up("Ada"), await api.sign_up("Bo")
        ended = await ada.match(bots=["random"] * 2)
        await ada.finished(ended)
        path = await ada.match(people=[ada, bo])
        answer = await ada.send(path, "roll", key="saved")
        saved = SimpleNamespace(
            ada=ada,
            bo=bo,
            path=path,
            answer=answer,
            document=await api.get(path),
            ended=ended,
            export=await api.download(f"{ended}/export"),
        )
        await back_up()
        for player in (bo, ada, bo):
            await player.send(path, "roll")
        saved.lost = await ada.match()

        async def projected(match, seq):
            await api.get(match)
            stored = await api.services.read_models.document(id_of(match))
            return stored and stored.seq == seq

        await eventually(lambda: projected(path, 7))
        await eventually(lambda: projected(saved.lost, 1))
    return saved


async def carries_on_from(saved, config):
    async with node(config) as api:
        ada, bo, path = saved.ada.through(api), saved.bo.through(api), saved.path
        assert (await api.services.read_models.document(id_of(path))).seq == 7

        async def forgotten():
            return (await api.call("GET", f"/v1{saved.lost}")).status_code == 404

        await eventually(forgotten)
        await api.until(path, lambda document: document == saved.document)
        assert await api.download(f"{saved.ended}/export") == saved.export
        assert await ada.send(path, "roll", key="saved") == saved.answer
        async with api.stream(path) as stream:
            for player in (bo, ada, bo, ada, bo):
                await player.send(path, "pass")
            assert await stream.finished() == await api.finished(path)
    assert "2 of 2 matches sound" in (await operator(config, "store", "verify")).output
    with pytest.raises(ERRORS, match="append-only"):
        await sql(config, "DELETE FROM entries")


async def test_a_postgres_dump_is_restored_with_redis_left_ahead_of_it(external, tmp_path):
    saved = await play_past_a_backup(external, lambda: run_block("pg_dump --format", external, tmp_path))
    restored = replace(external, database_url=f"{external.database_url}_restored")
    await sql(external, f"CREATE DATABASE {restored.database_url.rpartition('/')[2]}")
    await run_block("restore.sql", restored, tmp_path, NEWER_TOOLS)
    await run_block("store new-origin", restored, tmp_path)
    assert len(await sql(restored, "SELECT 1 FROM log_leaves WHERE origin IS NOT NULL")) == 2
    await carries_on_from(saved, restored)


async def test_composes_dump_is_restored_in_place_of_its_database(embedded, redis_url, tmp_path):
    with shared_folder() as folder:
        server = Postgres(folder / "postgres")
        try:
            await server.create()
            await server.start()
            await server.rows("CREATE DATABASE starturn")
            url = f"postgresql://starturn@{server.address}/starturn"
            config = replace(embedded, database_url=url, redis_url=redis_url)
            local = f"export PGHOST=127.0.0.1 PGPORT={server.port}\n{WITHOUT_DOCKER}"
            saved = await play_past_a_backup(
                config, lambda: run_block("postgres pg_dump", config, tmp_path, local)
            )
            await run_block("postgres pg_restore", config, tmp_path, local)
            await carries_on_from(saved, config)
        finally:
            await server.stop()


async def test_an_sqlite_backup_is_restored_with_redis_left_ahead_of_it(embedded, redis_url, tmp_path):
    config = replace(embedded, redis_url=redis_url)
    saved = await play_past_a_backup(config, lambda: run_block(".backup(", config, tmp_path))
    restored = replace(config, data=tmp_path / "restored")
    await run_block("mkdir -m 700", restored, tmp_path)
    await carries_on_from(saved, restored)
