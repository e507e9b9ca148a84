"""The one place where adapters are chosen and the service is put together."""

import secrets
from collections.abc import AsyncIterator, Mapping
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from typing import NamedTuple

from starturn_adapters.embedded import MemoryBuckets, MemoryBus, MemoryReadModels, open_sqlite
from starturn_adapters.ports import Buckets, Bus, ReadModels
from starturn_adapters.postgres import open_postgres
from starturn_adapters.records import Deployment
from starturn_adapters.redis import RedisBuckets, RedisBus, RedisReadModels, open_redis
from starturn_adapters.store import Store
from starturn_adapters.store.public_log import ENTER_IN_LOG
from starturn_domain.kernel import AnyGame
from starturn_domain.lab.installed import installed_games

from .accounts.blocks import Blocks
from .accounts.codes import OneTimeCodes
from .accounts.directory import Directory
from .accounts.oauth.apps import AppTokens
from .accounts.oauth.code_grant import CodeGrant
from .accounts.oauth.device_grant import DeviceGrant
from .accounts.passkeys import Passkeys
from .accounts.players import Players
from .accounts.revocations import Revocations
from .accounts.sign_in import SignIn
from .accounts.tokens import Tokens
from .chat.messages import Chat
from .core.background import Tasks
from .core.catalog import Catalog
from .core.checked_clock import CheckedClock
from .core.config import Config
from .core.ids import new_id
from .core.list_cache import ListCache
from .core.metrics import Gauges
from .core.pacing import Pacer
from .core.signing import Signer, open_signer
from .core.throttle import Throttle
from .core.topics import Topics
from .duties.coach import Coach
from .duties.pending import PendingDuties
from .duties.scheduler import DutyScheduler
from .duties.sweeper import Sweeper
from .duties.watch_check import WatchCheck
from .fanout.account_feeds import AccountFeeds
from .fanout.after_commit import AfterCommit
from .fanout.chat_rooms import ChatRooms
from .fanout.hellos import hello_gate
from .fanout.hub import Hub
from .fanout.inboxes import Inboxes
from .fanout.notary_feeds import NotaryFeeds
from .fanout.quotas import Quotas
from .history.exports import Exports
from .history.lists import MatchLists
from .history.personal_data import PersonalData
from .history.reviews import Reviews
from .lobby.aborts import Aborts
from .lobby.blocking import Blocking
from .lobby.departures import LEAVE_MATCH, Departures
from .lobby.erasure import Erasure
from .lobby.link_previews import LinkPreviews
from .lobby.rematches import Rematches
from .lobby.sagas import Sagas, saga_to_advance
from .lobby.series import ADVANCE_SAGA, ADVANCE_TOURNAMENT
from .matches.archive import Archive
from .matches.cache import MatchCache
from .matches.committer import COMMITTER, Committer
from .matches.delay import Delay
from .matches.draw_waits import DrawWaits
from .matches.health import MatchHealth
from .matches.outbox import Outbox
from .matches.projector import Projector
from .matches.quota import MatchQuota
from .matches.reader import Reader
from .matches.referee import Referee
from .matches.relay import Relay
from .matchmaking.matcher import MATCH_SEEK, Matcher
from .matchmaking.seeks import Seeks
from .matchmaking.tables import SEAT_TABLE, Tables
from .moderation.acts import Acts
from .moderation.moderators import Moderators
from .moderation.record import Record
from .moderation.reports import Reports
from .moderation.rulings import Rulings
from .moderation.sanctions import REMOVE_BANNED, Sanctions
from .moderation.tournaments import TournamentRulings
from .notices import deliveries
from .notices.addresses import AddressGuard
from .notices.channels import Channels
from .notices.delivery_log import DeliveryLog
from .notices.notifier import Notifier
from .notices.occasions import NOTIFY, notice_items
from .notices.push import Vapid
from .notices.sender import Sender
from .notices.wording import Wording
from .operations.monitor import Monitor
from .operations.readiness import ReadinessCheck
from .public_log.publisher import PublicLog
from .public_log.sequencer import Sequencer
from .public_log.sources import leaf_items
from .ratings.ledger import RATE_MATCH, Ledger, match_to_rate
from .ratings.queries import Ratings
from .tournaments import logs as tournament_logs
from .tournaments.commands import Tournaments
from .tournaments.eligibility import Eligibility
from .tournaments.feeds import TournamentFeeds
from .tournaments.notices import TournamentNotices
from .tournaments.reader import TournamentReader
from .tournaments.rounds import Rounds, tournament_items
from .tournaments.table_matches import TableMatches


class ReadSide(NamedTuple):
    """What is shared between nodes, and may be lost."""

    read_models: ReadModels
    bus: Bus
    buckets: Buckets


class Services:
    """One node."""

    def __init__(
        self,
        config: Config,
        store: Store,
        read_side: ReadSide,
        deployment: Deployment,
        signer: Signer,
        games: Mapping[str, AnyGame],
    ) -> None:
        self.config = config
        self.store = store
        self.read_models = read_side.read_models
        self.deployment = deployment
        self.signer = signer
        self.tasks = Tasks()
        self.clock = CheckedClock(store)
        self.topics = Topics(read_side.bus)
        self.throttle = Throttle(read_side.buckets, config.rates, deployment.secret)
        self.catalog = Catalog(store, games)

        self.players = Players(store.accounts)
        self.directory = Directory(store.names)
        self.blocks = Blocks(store.blocks, self.players, self.clock)
        self.tokens = Tokens(store.accounts, self.clock)
        self.codes = OneTimeCodes(store.codes, self.clock, deployment.secret)
        self.sign_in = SignIn(self.codes, self.players, self.clock)
        self.passkeys = Passkeys(store.passkeys, self.codes, self.players, self.sign_in, self.clock)
        self.revocations = Revocations(store.accounts, self.topics, self.clock)
        self.app_tokens = AppTokens(self.codes, self.tokens, self.revocations, self.clock)
        self.code_grant = CodeGrant(self.codes, self.app_tokens)
        self.device_grant = DeviceGrant(self.codes, self.app_tokens, self.throttle, self.clock)
        self.inboxes = Inboxes(store, self.topics)

        self.match_health = MatchHealth(store)
        self.archive = Archive(store, self.catalog)
        self.hellos, self.signed_hellos = hello_gate(), hello_gate()
        self.hub = Hub(self.topics, self.archive, self.clock, self.match_health, self.tasks)
        self.cache = MatchCache(self.archive, self.hub, self.match_health)
        self.delay = Delay(self.archive, self.clock)
        self.account_feeds = AccountFeeds(self.inboxes, self.cache)
        self.quotas = Quotas(config.rates)
        projector = Projector(self.read_models, self.cache, self.archive, self.match_health)
        self.reader = Reader(self.cache, self.archive, projector, self.delay, self.match_health)

        relay, duties = Relay(self.topics, self.cache, self.tasks), PendingDuties()
        self.outbox = Outbox(store.outbox, self.tasks, self.clock)
        self.draw_waits = DrawWaits(store, self.archive, self.cache, self.topics)
        self.notary_feeds = NotaryFeeds(store, self.topics, signer, self.clock)
        self.after_commit = AfterCommit(
            self.hub,
            relay,
            projector,
            self.archive,
            self.inboxes,
            duties,
            self.outbox,
            self.draw_waits,
            self.notary_feeds,
        )
        self._committer = Committer(store)
        self.quota = MatchQuota(store, self.cache, enforced=config.rates is not None)
        self.referee = Referee(
            store,
            self.catalog,
            self.cache,
            self._committer,
            self.match_health,
            signer,
            self.clock,
            deployment.secret,
            self.outbox,
            self.quota,
            self.draw_waits,
            self.after_commit,
        )
        self.pacer = Pacer(self.throttle, self.referee.no_player_commands)
        self._scheduler = DutyScheduler(duties, self.cache, self.referee, self.match_health, self.tasks)
        self.coach = Coach(self.cache, self._scheduler.bots)
        watch_check = WatchCheck(store, self.cache, lambda: {*self.hub.watched(), *self.draw_waits.matches()})
        self._sweeper = Sweeper(store, self.clock, duties, watch_check)
        self.rematches = Rematches(
            store,
            self.players,
            self.blocks,
            self.cache,
            self.referee,
            self.delay,
            self.throttle,
            deployment.secret,
        )
        self.sagas = Sagas(
            store,
            self.clock,
            self.catalog,
            self.cache,
            self.referee,
            self.quota,
            self.players,
            deployment.secret,
        )
        self.aborts = Aborts(store, self.clock, self.archive, self.referee, signer, relay, self.read_models)
        self.departures = Departures(
            store, self.referee, self.aborts, self.sagas, self.draw_waits, self.clock
        )
        self.erasure = Erasure(store, self.clock, self.departures, self.revocations)
        list_cache = ListCache(self.read_models)
        self.lists = MatchLists(store, list_cache, self.reader, self.match_health)
        self.exports = Exports(store, self.catalog, self.archive, self.players, self.match_health)
        self.reviews = Reviews(store, self.archive, self.reader)
        self.link_previews = LinkPreviews(store, self.clock, self.catalog, self.players, self.match_health)
        self.ratings = Ratings(store, list_cache, self.players, self.cache)
        self.ledger = Ledger(store, self.archive, self.clock, self.outbox)

        self.personal_data = PersonalData(self.lists)
        self.personal_data.register("player", lambda player: self.players.profiles([player]))
        self.personal_data.register("token", self.tokens.items)
        self.personal_data.register("passkey", self.passkeys.items)
        self.personal_data.register("rating", lambda player: store.ledger.standings([player]))
        self.personal_data.register("saga", self.sagas.all_of_player)
        self.personal_data.register("block", self.blocks.items)

        self.outbox.register(RATE_MATCH, match_to_rate, self.ledger.enter, in_order=True)
        self.outbox.register(ADVANCE_SAGA, saga_to_advance, self.sagas.advance)
        self.outbox.add_handler(LEAVE_MATCH, self.departures.leave_after_draw)
        self._add_tournaments(store, deployment.secret)
        self._add_notices(config, store, deployment.secret)
        self._add_chat_and_moderation(store, deployment.secret)
        self._add_matchmaking(store, deployment.secret)
        self._add_public_log(store, deployment.secret)

        gauges = Gauges()
        self.monitor = Monitor(
            gauges, self._committer, self.match_health, lambda: self.notary_feeds.open_requests
        )
        self.readiness = ReadinessCheck(
            store, self.read_models, self.clock, self.match_health, self.tasks, gauges, self._scheduler.uptime
        )
        self._senders = self.topics.sender, projector.sender, self.archive.snapshots

    def _add_tournaments(self, store: Store, secret: bytes) -> None:
        logs = self._tournament_logs = tournament_logs.TournamentLogs(store, self.clock, self.outbox)
        matches = TableMatches(
            store,
            self.archive,
            self.cache,
            self.delay,
            self.referee,
            self.quota,
            self.throttle,
            self.pacer,
            secret,
        )
        eligibility = Eligibility(self.players, self.blocks)
        rounds = Rounds(logs, matches, self.clock, eligibility.barred)
        self.tournaments = Tournaments(store, self.catalog, logs, rounds, eligibility, self.throttle, secret)
        self.tournament_reader = TournamentReader(store, self.catalog, self.players, logs)
        self.tournament_feeds = TournamentFeeds(self.tournament_reader, self.topics, self.tasks)

        logs.listeners.append(self.tournament_feeds.announce)
        self.outbox.add_source(tournament_items)
        self.outbox.add_handler(ADVANCE_TOURNAMENT, rounds.after_match)
        self.outbox.add_handler(tournament_logs.TIMER, rounds.on_timer)
        self.outbox.add_handler(tournament_logs.CHECK_MATCH, rounds.check_match)
        self.departures.register(self.tournaments.part_with)
        self.personal_data.register("tournament", self.tournament_reader.of_player)

    def _add_notices(self, config: Config, store: Store, secret: bytes) -> None:
        self.vapid, self._guard = Vapid(secret), AddressGuard(config.webhook_networks)
        wording = Wording(
            store, self.catalog, self.players, lambda facts, site: self.tournament_notices.data(facts, site)
        )
        sender = Sender(self._guard, self.vapid, secret)
        queue = deliveries.Deliveries(
            store, self.clock, self.outbox, wording, sender, secret, config.public_url
        )
        notifier = Notifier(store, self.clock, self.cache, queue, self.hub.presence.is_present)
        self.channels = Channels(store, self.clock, self._guard, queue, secret)
        self.delivery_log = DeliveryLog(store, self.clock)
        self.tournament_notices: TournamentNotices = TournamentNotices(
            store, self._tournament_logs, self.tournament_reader, self.players, self.channels, queue
        )

        self.outbox.add_source(notice_items, for_listeners=True)
        self.outbox.add_handler(NOTIFY, notifier.handle)
        self.outbox.add_handler(tournament_logs.ANNOUNCE, self.tournament_notices.announce)
        self.outbox.add_handler(deliveries.DELIVER, queue.handle, at_once=deliveries.STARTED_AT_ONCE)
        self.personal_data.register("webhook", self.channels.webhooks_without_paths)
        self.personal_data.register("push_subscription", self.channels.subscriptions)
        self.personal_data.register("delivery", self.delivery_log.items)

    def _add_chat_and_moderation(self, store: Store, secret: bytes) -> None:
        clock, cache, players = self.clock, self.cache, self.players
        self.chat_rooms = ChatRooms(
            store.messages, self.blocks, self.hub, cache, self.topics, clock, self.tasks
        )
        announce, acts = self.chat_rooms.announce, Acts(store.acts, clock)
        self.chat = Chat(store.messages, cache, players, self.throttle, clock, secret, announce)
        self.blocking = Blocking(store, self.blocks, cache, self.referee, self.sagas)
        self.moderators = Moderators(store)
        self.record = Record(store.acts, players)
        self.reports = Reports(store.reports, players, self.chat, cache, clock, secret)
        self.rulings = Rulings(store, acts, self.archive, self.aborts, self.ledger, self._tournament_logs)
        self.tournament_rulings = TournamentRulings(
            store.tournaments, acts, self._tournament_logs, self.tournaments
        )
        self.sanctions = Sanctions(
            store, acts, players, self.chat, self.revocations, self.departures, self.outbox, clock, announce
        )

        self.outbox.add_handler(REMOVE_BANNED, self.sanctions.remove_banned)
        self.personal_data.register("message", self.chat.written_by)
        self.personal_data.register("report", self.reports.made_by)
        self.personal_data.register("moderation", self.record.acts_on)

    def _add_matchmaking(self, store: Store, secret: bytes) -> None:
        tables = Tables(store.seeks, self.catalog, self.cache, self.referee, self.outbox)
        matcher = Matcher(store.seeks, self.clock, self.blocks, tables)
        self.seeks = Seeks(
            store, self.clock, self.catalog, self.quota, self.throttle, self.outbox, tables, secret
        )
        # One at a time, or they would all claim the seek that has waited longest.
        self.outbox.add_handler(MATCH_SEEK, matcher.handle, at_once=1)
        self.outbox.add_handler(SEAT_TABLE, lambda item: tables.start(item.subject))
        self.departures.register(self.seeks.leave)
        self.personal_data.register("seek", self.seeks.of_player)

    def _add_public_log(self, store: Store, secret: bytes) -> None:
        self._sequencer = Sequencer(store, secret)
        self.public_log = PublicLog(store, self.signer, self.clock, secret, self._sequencer.opened)
        self.outbox.add_source(leaf_items)
        self.outbox.add_batch_handler(ENTER_IN_LOG, self._sequencer.enter)
        self.personal_data.register("cosignature", self.public_log.posted_by)

    async def start_writing(self) -> None:
        """All that an operator's command needs. Duties and outbox items are left to the serving nodes."""
        await self.clock.compare()
        self.tasks.keep_running(COMMITTER, self._committer.run)

    async def start_serving(self) -> None:
        await self.catalog.store_built_in_packs()
        self.tasks.spawn(self.directory.index_stored_names())
        self.tasks.spawn(self._sequencer.open())
        workers = {
            "duty scheduler": self._scheduler.run,
            "bot admission": self._scheduler.admission.run,
            "sweeper": self._sweeper.run,
            "outbox": self.outbox.run,
            "subscriber": self.topics.run,
            "token uses": self.tokens.run,
            "revocations": self.revocations.run,
            "inboxes": self.inboxes.run,
            "notary feeds": self.notary_feeds.run,
            "presence": self.hub.presence.run,
            "delivery log": self.delivery_log.run,
            "chat": self.chat_rooms.run,
            "signer": self.signer.run,
            "readiness": self.readiness.run,
            "monitor": self.monitor.run,
        }
        for name, run in (workers | {sender.job: sender.run for sender in self._senders}).items():
            self.tasks.keep_running(name, run)

    async def stop(self) -> None:
        await self.tasks.close()
        self._scheduler.bots.close()
        self._guard.close()
        for sender in self._senders:
            await sender.flush()


def open_store(config: Config, *, create: bool = True) -> AbstractAsyncContextManager[Store]:
    if config.database_url:
        return open_postgres(config.database_url, create=create)
    return open_sqlite(config.data, create=create)


async def deployment_of(store: Store) -> Deployment:
    return await store.deployment.get_or_create(Deployment(new_id(), secrets.token_bytes(32)))


@asynccontextmanager
async def open_read_side(config: Config, deployment: Deployment) -> AsyncIterator[ReadSide]:
    if config.redis_url:
        async with open_redis(config.redis_url, deployment.id) as redis:
            yield ReadSide(RedisReadModels(redis), RedisBus(redis), RedisBuckets(redis))
    else:
        yield ReadSide(MemoryReadModels(), MemoryBus(), MemoryBuckets())


@asynccontextmanager
async def open_services(
    config: Config, games: Mapping[str, AnyGame] | None = None, *, serving: bool = True
) -> AsyncIterator[Services]:
    async with AsyncExitStack() as stack:
        store = await stack.enter_async_context(open_store(config, create=serving))
        deployment = await deployment_of(store)
        read_side = await stack.enter_async_context(open_read_side(config, deployment))
        signer = await open_signer(store, config.signing_key, may_add=serving)
        services = Services(config, store, read_side, deployment, signer, games or installed_games())
        stack.push_async_callback(services.stop)
        await services.start_writing()
        if serving:
            await services.start_serving()
        yield services
