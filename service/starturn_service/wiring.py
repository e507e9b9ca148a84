"""The one place where adapters are chosen and the service is put together."""

import secrets
from collections.abc import AsyncIterator, Mapping
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager

from starturn_adapters.embedded import MemoryBus, MemoryReadModels, open_sqlite
from starturn_adapters.ports import Bus, ReadModels, Store
from starturn_adapters.postgres import open_postgres
from starturn_adapters.records import Deployment
from starturn_adapters.redis import RedisBus, RedisReadModels, open_redis
from starturn_domain.kernel import AnyGame
from starturn_domain.match.aggregate import Step

from .background import Tasks
from .catalog import Catalog, installed_games
from .config import Config
from .ids import new_id
from .matches.archive import Archive
from .matches.bots import Bots
from .matches.cache import MatchCache
from .matches.committer import Committer
from .matches.projector import Projector
from .matches.reader import Reader
from .matches.referee import Referee
from .matches.relay import Relay
from .matches.sweeper import Sweeper
from .players import Players
from .signing import Signer, new_signing_key
from .stream.hub import Hub


class Services:
    """One node."""

    def __init__(
        self,
        store: Store,
        read_models: ReadModels,
        bus: Bus,
        deployment: Deployment,
        games: Mapping[str, AnyGame],
    ) -> None:
        self.store = store
        self.read_models = read_models
        self.deployment = deployment
        self.tasks = Tasks()
        self.players = Players(store)
        self.signer = Signer(deployment.signing_keys)
        self.catalog = Catalog(store, games)
        self.hub = Hub(bus)
        self._bus = bus
        self._committer = Committer(store)
        self._archive = Archive(store, self.catalog)
        self.cache = MatchCache(self._archive, self.hub)
        self.referee = Referee(
            store, self.catalog, self.cache, self._committer, self.signer, deployment.secret
        )
        self._projector = Projector(read_models, self.cache, self._archive)
        self.reader = Reader(self.cache, self._archive, self._projector)
        self._relay = Relay(bus, self.cache, self.tasks)
        self._bots = Bots(self.cache, self.referee, self.tasks)
        self._outboxes = self._relay.outbox, self._projector.outbox, self._archive.snapshots
        self.referee.on_commit = self._committed

    def _committed(self, step: Step) -> None:
        self._relay.publish(step)
        self._projector.project(step.after)
        self._archive.keep_if_due(step.after)
        self._bots.notice(step)

    async def start(self) -> None:
        await self.catalog.store_built_in_packs()
        sweeper = Sweeper(self.store, self.cache, self._bots, self.hub.watched)
        for worker in (self._committer, self._bots.turnstile, sweeper, *self._outboxes):
            self.tasks.spawn(worker.run())
        self.tasks.spawn(self._bus.listen(self._relay))

    async def stop(self) -> None:
        await self.tasks.close()
        for outbox in self._outboxes:
            await outbox.flush()


def open_store(config: Config) -> AbstractAsyncContextManager[Store]:
    return open_postgres(config.database_url) if config.database_url else open_sqlite(config.data)


@asynccontextmanager
async def open_services(
    config: Config, games: Mapping[str, AnyGame] | None = None
) -> AsyncIterator[Services]:
    async with AsyncExitStack() as stack:
        store = await stack.enter_async_context(open_store(config))
        deployment = await store.deployment(
            Deployment(new_id(), secrets.token_bytes(32), (new_signing_key(),))
        )
        read_models: ReadModels
        bus: Bus
        if config.redis_url:
            redis = await stack.enter_async_context(open_redis(config.redis_url, deployment.id))
            read_models, bus = RedisReadModels(redis), RedisBus(redis)
        else:
            read_models, bus = MemoryReadModels(), MemoryBus()
        services = Services(store, read_models, bus, deployment, games or installed_games())
        stack.push_async_callback(services.stop)
        await services.start()
        yield services
