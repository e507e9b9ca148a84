"""Two nodes behind nginx, on a Postgres and a Redis of their own, and two notaries."""

import asyncio
import json
from contextlib import AsyncExitStack, asynccontextmanager
from typing import NamedTuple

from starturn_service.core.throttle import Limit
from tests.faults.processes import Nginx, Node, Notary, Postgres, Redis, program_environment, shared_folder
from tests.faults.tap import Tap
from tests.support.nodes import STARTURN
from tests.support.proxy import Proxy, proxied

# One node counts in Redis, as in production, against limits that let all these clients share an address.
_FLAGS = {"node1": [f"--rate={name}=1000000/1" for name in Limit], "node2": ["--rate-limits=off"]}


class Cluster(NamedTuple):
    postgreses: list
    """The primary, and a spare that runs only during a switchover."""
    redises: list
    """The primary, and a spare that runs only during a failover."""
    redis_proxy: Proxy
    nodes: list
    nginx: Nginx
    notaries: list
    """They reach the nodes through nginx. A run starts them."""

    @property
    def folder(self):
        return self.nginx.folder.parent

    @property
    def postgres(self):
        return self.postgreses[0]

    @property
    def redis(self):
        return self.redises[0]

    async def starturn(self, *arguments):
        """An operator's command: its exit code and what it printed."""
        process = await asyncio.create_subprocess_exec(
            *(STARTURN, *arguments, "--database-url", self.postgres.url),
            env=program_environment(),
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        output, _ = await process.communicate()
        return process.returncode, output.decode().strip()

    def require_no_exits(self):
        for each in (*self.nodes, *self.notaries):
            assert not each.has_exited_by_itself, f"{each.folder.name} exited: {each.log.read_text()[-500:]}"

    def logged_errors(self):
        """An outage is a warning. Anything worse means that a node met something that it did not expect."""
        lines = [line for each in self.nodes + self.notaries for line in each.log.read_text().splitlines()]
        records = [json.loads(line) for line in lines if line.startswith("{") and line.endswith("}")]
        crashes = [line for line in lines if line.startswith(("Traceback", "Error:"))]
        return [record for record in records if record.get("level") in ("error", "critical")] + crashes


@asynccontextmanager
async def cluster():
    async with AsyncExitStack() as stack:
        folder = stack.enter_context(shared_folder())
        postgres, redis = Postgres(folder / "postgres"), Redis(folder / "redis")
        spare = Redis(folder / "spare-redis")
        standby = Postgres(folder / "spare-postgres")
        redis_proxy = await stack.enter_async_context(proxied(redis.url))
        nodes = [await _node(stack, folder / name, postgres, redis_proxy) for name in _FLAGS]
        nginx = Nginx(folder / "nginx", *(node.address for node in nodes))
        notaries = [Notary(folder / name, nginx.address) for name in ("notary1", "notary2")]
        for process in (spare, standby, *notaries):
            stack.push_async_callback(process.stop)
        await postgres.create()
        for group in (postgres, redis, nginx), nodes:
            for process in group:
                stack.push_async_callback(process.stop)
            await asyncio.gather(*(process.start() for process in group))
        yield Cluster([postgres, standby], [redis, spare], redis_proxy, nodes, nginx, notaries)


async def _node(stack, folder, postgres, redis):
    tap = await stack.enter_async_context(proxied(postgres.url, Tap))
    flags = "--database-url", tap.url, "--redis-url", redis.url, "--webhook-networks", "127.0.0.1"
    node = Node(folder, *flags, *_FLAGS[folder.name])
    node.tap = tap
    return node
