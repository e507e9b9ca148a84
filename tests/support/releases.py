"""What a release stored, for every later one to open. To add one: python -m tests.support.releases NAME

The seeds, tokens and signing keys in these files were made for them, and guard nothing.
"""

import asyncio
import gzip
import json
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import asyncpg

from starturn_adapters.transfer import copy_store
from starturn_domain.lab.installed import installed_games
from starturn_service.core.config import Config
from starturn_service.core.signing import rotate
from tests.support.client import id_of
from tests.support.databases import postgres_server
from tests.support.matches import ABORT
from tests.support.nodes import node
from tests.support.provision import find

RELEASES = Path(__file__).parents[1] / "fixtures" / "releases"


async def restore(release, config):
    if config.database_url:
        database = await asyncpg.connect(config.database_url)
        await database.execute(_read(release / "postgres.sql.gz"))
        await database.close()
    else:
        config.data.mkdir()
        with closing(sqlite3.connect(config.data / "starturn.sqlite3")) as database:
            database.executescript(_read(release / "sqlite.sql.gz"))


def answers(release):
    return json.loads(_read(release / "answers.json.gz"))


async def play_default(player, path, key=None):
    document = await player.until(
        path, lambda document: document["prompt"] and not document["prompt"]["optional"]
    )
    prompt = document["prompt"]
    body = {"command": prompt["options"][prompt["default"]]["command"], "prompt": prompt["id"]}
    return body, await player.post(f"{path}/commands", body, key)


async def _record_exports(api, folder):
    ada = await api.sign_up("Ada")
    for game in installed_games().values():
        path = await ada.match(game.id, game.seats.min, bots=["standard"] * game.seats.min)
        await api.finished(path)
        _write(folder / f"{game.id}.jsonl.gz", await api.download(f"{path}/export"))


async def _fill_store(api):
    """A finished match and an aborted one, and a running match and a saga of each game that can have one."""
    ada, running, sagas = await api.sign_up("Ada Ἀ"), {}, []
    finished = await ada.match("terra-proxima", 3, bots=["standard"] * 3, tag="kept")
    await api.finished(finished)
    aborted = await ada.match("terra-proxima", 3, people=[ada])
    await api.services.referee.submit(id_of(aborted), ABORT)
    await rotate(api.services.store)
    for game in (await api.get("/games"))["items"]:
        seats = game["seats"]["min"]
        path = await ada.match(game["id"], seats, people=[ada], bots=["standard"] * (seats - 1))
        for key in ("first", "second", "last"):
            running[path] = await play_default(ada, path, key)
        await ada.until(path, lambda document: document["awaiting"] == [0])
        if game["saga"]:
            sagas.append(f"/sagas/{(await ada.post('/sagas', {'game': game['id'], 'seats': seats}))['id']}")
            for body in [{}] + [{"bot": "standard"}] * (seats - 1):
                await ada.post(f"{sagas[-1]}/seats", body)
    routes = ["/matches", "/signing-keys", f"/players/{ada.player}", f"{finished}?at=150&as=1", *sagas]
    routes += [finished, aborted, *running]
    read = {route: await ada.get(route) for route in routes}
    return {"token": ada.token, "read": read, "last_moves": running, "sagas": sagas}


async def _dump(data, folder):
    with closing(sqlite3.connect(data / "starturn.sqlite3")) as database:
        _write(folder / "sqlite.sql.gz", "\n".join(database.iterdump()).encode())
    with postgres_server() as server:
        await copy_store(data, f"{server}/postgres", lambda done, total: None)
        _write(folder / "postgres.sql.gz", _pg_dump(f"{server}/postgres"))


def _pg_dump(url):
    dump = subprocess.run(
        [find("pg_dump"), "--inserts", "--no-owner", url], capture_output=True, check=True
    ).stdout
    # A line that starts with a backslash is for psql, not for the server.
    return b"\n".join(line for line in dump.split(b"\n") if not line.startswith(b"\\"))


def _write(path, data):
    path.write_bytes(gzip.compress(data, mtime=0))


def _read(path):
    return gzip.decompress(path.read_bytes()).decode()


async def _record(folder, scratch):
    async with node(Config(scratch / "exports"), installed_games()) as api:
        await _record_exports(api, folder)
    async with node(Config(scratch / "store"), installed_games()) as api:
        _write(folder / "answers.json.gz", json.dumps(await _fill_store(api)).encode())
    await _dump(scratch / "store", folder)


if __name__ == "__main__":
    (RELEASES / sys.argv[1]).mkdir(parents=True)
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(_record(RELEASES / sys.argv[1], Path(scratch)))
