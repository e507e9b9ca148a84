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
from .sagas import Sagas
from .signing import Signer, open_signer
from .stream.hub import Hub


class Services:
    """One node."""

    def __init__(
        self,
        store: Store,
        read_models: ReadModels,
        bus: Bus,
        deployment: Deployment,
        signer: Signer,
        games: Mapping[str, AnyGame],
    ) -> None:
        self.store = store
        self.read_models = read_models
        self.deployment = deployment
        self.tasks = Tasks()
        self.players = Players(store)
        self.signer = signer
        self.catalog = Catalog(store, games)
        self.hub = Hub(bus)
        self._bus = bus
        self._committer = Committer(store)
        self.archive = Archive(store, self.catalog)
        self.cache = MatchCache(self.archive, self.hub)
        self.referee = Referee(
            store, self.catalog, self.cache, self._committer, self.signer, deployment.secret
        )
        self._projector = Projector(read_models, self.cache, self.archive)
        self.reader = Reader(self.cache, self.archive, self._projector)
        self._relay = Relay(bus, self.cache, self.tasks)
        self._bots = Bots(self.cache, self.referee, self.tasks)
        self.sagas = Sagas(store, self.catalog, self.cache, self.referee, self.tasks, deployment.secret)
        self._outboxes = self._relay.outbox, self._projector.outbox, self.archive.snapshots
        self._serving = False
        self.referee.on_commit = self._committed

    def _committed(self, step: Step) -> None:
        self._relay.publish(step)
        self._projector.project(step.after)
        self.archive.keep_if_due(step.after)
        if self._serving:
            self._bots.notice(step)
            self.sagas.notice(step)

    def start_writing(self) -> None:
        """All that an operator's command needs. It plays no bots."""
        self.tasks.spawn(self._committer.run())

    async def start_serving(self) -> None:
        self._serving = True
        await self.catalog.store_built_in_packs()
        sweeper = Sweeper(self.store, self.cache, self._bots, self.hub.watched)
        for worker in (self._bots.turnstile, sweeper, self.signer, *self._outboxes):
            self.tasks.spawn(worker.run())
        self.tasks.spawn(self._bus.listen(self._relay))

    async def stop(self) -> None:
        await self.tasks.close()
        for outbox in self._outboxes:
            await outbox.flush()


def open_store(config: Config, *, create: bool = True) -> AbstractAsyncContextManager[Store]:
    if config.database_url:
        return open_postgres(config.database_url, create=create)
    return open_sqlite(config.data, create=create)


async def deployment_of(store: Store) -> Deployment:
    return await store.deployment(Deployment(new_id(), secrets.token_bytes(32)))


@asynccontextmanager
async def open_read_side(config: Config, deployment: Deployment) -> AsyncIterator[tuple[ReadModels, Bus]]:
    if config.redis_url:
        async with open_redis(config.redis_url, deployment.id) as redis:
            yield RedisReadModels(redis), RedisBus(redis)
    else:
        yield MemoryReadModels(), MemoryBus()


@asynccontextmanager
async def open_services(
    config: Config, games: Mapping[str, AnyGame] | None = None, *, serving: bool = True
) -> AsyncIterator[Services]:
    async with AsyncExitStack() as stack:
        store = await stack.enter_async_context(open_store(config, create=serving))
        deployment = await deployment_of(store)
        read_models, bus = await stack.enter_async_context(open_read_side(config, deployment))
        signer = await open_signer(store, config.signing_key, may_add=serving)
        services = Services(store, read_models, bus, deployment, signer, games or installed_games())
        stack.push_async_callback(services.stop)
        services.start_writing()
        if serving:
            await services.start_serving()
        yield services
