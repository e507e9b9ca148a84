"""What every benchmark runs on: Postgres, Redis, Orchard as an installed plug-in, and the load generator."""

import asyncio
import itertools
import json
import os
import subprocess
import sys
import tempfile
import uuid
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

import asyncpg

from starturn_service.core.config import Config
from starturn_service.core.throttle import Limit
from tests.support.client import Api
from tests.support.databases import free_port, postgres_server, redis_server
from tests.support.nodes import STARTURN, environment, served
from tests.support.provision import find

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
LOAD = HERE / "load"
FIRST_RELEASE = "474ecaa"
SERVE_WITHOUT_LIMITS = (STARTURN, "serve", "--rate-limits", "off")
STORES = POSTGRES, SQLITE = "Postgres and Redis", "SQLite"


def serve_with(limits):
    """The command for a server whose rate limits are on, and too high to be reached."""
    return (STARTURN, "serve", *(f"--rate={limit}=1000000/10" for limit in limits))


SERVE = serve_with(Limit)


def commit_of(ref):
    command = ["git", "rev-parse", "--verify", "--short", "--end-of-options", f"{ref}^{{commit}}"]
    return subprocess.check_output(command, cwd=HERE, text=True).strip()


class Rig:
    """`size` shrinks every workload, for checking that the harness runs."""

    def __init__(self, folder, postgres, redis_url, *, rounds, size=1.0, node=None, baseline=FIRST_RELEASE):
        self.folder, self.postgres, self.redis_url = folder, postgres, redis_url
        self.rounds, self.size, self.node = rounds, size, node or find("node")
        self.baseline = baseline
        install = [
            sys.executable,
            "-m",
            "pip",
            "install",
            "-q",
            "--target",
            folder / "site",
            HERE / "orchard",
        ]
        subprocess.run(install, check=True, capture_output=True)

    @classmethod
    @contextmanager
    def private(cls, **details):
        with tempfile.TemporaryDirectory() as folder, postgres_server() as postgres, redis_server() as redis:
            yield cls(Path(folder), postgres, redis, **details)

    def scaled(self, count, least=1):
        return max(least, round(count * self.size))

    async def external(self):
        name = f"bench_{uuid.uuid4().hex}"
        admin = await asyncpg.connect(f"{self.postgres}/postgres")
        await admin.execute(f"CREATE DATABASE {name}")
        # So that no run pays for writing out the one before it.
        await admin.execute("CHECKPOINT")
        await admin.close()
        return Config(self.folder / name, f"{self.postgres}/{name}", self.redis_url)

    def embedded(self):
        return Config(self.folder / uuid.uuid4().hex)

    async def store(self, name):
        """A new one of `STORES`."""
        return await self.external() if name == POSTGRES else self.embedded()

    def in_turns(self, *rivals):
        """Each store with each rival, for every round. The rivals take turns to go first."""
        for number in range(self.rounds):
            yield from itertools.product(STORES, rivals[:: -1 if number % 2 else 1])

    def environment(self, config, ref=None):
        paths = [str(self.folder / "site"), *([self.source_at(ref)] if ref else [])]
        return environment(config) | {"PYTHONPATH": os.pathsep.join(paths)}

    def first_release(self):
        """An environment in which `starturn` runs the first release's source, which git must have."""
        return os.environ | {"PYTHONPATH": self.source_at(FIRST_RELEASE)}

    def serve_at(self, ref):
        """`SERVE` for that commit, which may have fewer kinds of limit."""
        source = subprocess.check_output(["git", "grep", "-h", "", ref, "--", "*/throttle.py"], cwd=ROOT)
        return serve_with(limit for limit in Limit if f' = "{limit}"'.encode() in source)

    def source_at(self, ref):
        """The PYTHONPATH with which `starturn` runs that commit."""
        folder, parts = self.folder / commit_of(ref), ("domain", "adapters", "service")
        if not folder.exists():
            folder.mkdir()
            archive = subprocess.check_output(["git", "archive", folder.name], cwd=ROOT)
            subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        return os.pathsep.join(str(folder / part) for part in parts)

    @asynccontextmanager
    async def serving(self, config, serve=SERVE):
        """Yields an `Api`, with the server's `pid` on it."""
        log = self.folder / f"{uuid.uuid4().hex}.log"
        with served(serve, log, env=self.environment(config)) as process:
            async with Api.at(process.address) as api:
                api.pid = process.pid
                yield api

    async def load(self, script, *arguments, env=None, **settings):
        """Runs one of the load generator's scripts, and gives its figures."""
        settings = {"PORT": free_port(), "CAP_SECONDS": max(0.3, 6 * self.size)} | settings
        env = (env or dict(os.environ)) | {name: str(value) for name, value in settings.items()}
        command = map(str, (self.node, script, *arguments))
        process = await asyncio.create_subprocess_exec(*command, cwd=LOAD, env=env, stdout=subprocess.PIPE)
        output, _ = await process.communicate()
        if process.returncode:
            raise RuntimeError(f"{script} {arguments[:2]} failed: {output.decode()}")
        return json.loads(output)

    async def orchard(self, workload, config=None, serve=SERVE, ref=None, client="starturn", **settings):
        env = self.environment(config or await self.external(), ref)
        serve = self.serve_at(ref) if ref else serve
        return await self.load("bench.mjs", client, workload, *serve, env=env, **settings)
