"""The durable record, with one part for each subject. Each query is written once, for both engines.

A write has reached the disk when its call returns.
"""

import asyncio

from ..cancelling import cancel_all
from .accounts import AccountStore
from .acts import ActStore
from .blocks import BlockStore
from .changes import ChangeStore
from .channels import ChannelStore
from .codes import CodeStore
from .deliveries import DeliveryStore
from .deployment import DeploymentStore
from .heads import HeadStore
from .ledger import LedgerStore
from .logs import LogStore, LogWriter
from .messages import MessageStore
from .names import NameStore
from .notaries import NotaryStore
from .outbox import OutboxStore
from .packs import PackStore
from .passkeys import PasskeyStore
from .public_log import PublicLogStore
from .reports import ReportStore
from .reviews import ReviewStore
from .sagas import SagaStore
from .search import SearchStore
from .seeks import SeekStore
from .snapshots import SnapshotStore
from .sql import Sql
from .tournaments import TournamentStore


class Store:
    def __init__(self, sql: Sql, writer: LogWriter) -> None:
        self.sql = sql
        self.writer = writer
        self.accounts = AccountStore(sql)
        self.acts = ActStore(sql)
        self.blocks = BlockStore(sql)
        self.codes = CodeStore(sql)
        self.changes = ChangeStore(sql)
        self.channels = ChannelStore(sql)
        self.deliveries = DeliveryStore(sql)
        self.deployment = DeploymentStore(sql)
        self.heads = HeadStore(sql)
        self.ledger = LedgerStore(sql)
        self.logs = LogStore(sql)
        self.messages = MessageStore(sql)
        self.names = NameStore(sql)
        self.notaries = NotaryStore(sql)
        self.outbox = OutboxStore(sql)
        self.packs = PackStore(sql)
        self.passkeys = PasskeyStore(sql)
        self.public_log = PublicLogStore(sql)
        self.reports = ReportStore(sql)
        self.reviews = ReviewStore(sql)
        self.sagas = SagaStore(sql)
        self.search = SearchStore(sql)
        self.seeks = SeekStore(sql)
        self.snapshots = SnapshotStore(sql)
        self.tournaments = TournamentStore(sql)
        self._probing: asyncio.Task[None] | None = None

    async def ping(self) -> None:
        """Raises `Unavailable`, with the cause, if this node could not commit a move now.

        Callers share the probe that is running, and it runs to its end even if they stop waiting.
        """
        if self._probing is None or self._probing.done():
            self._probing = asyncio.create_task(self.sql.probe())
            self._probing.add_done_callback(lambda probe: probe.cancelled() or probe.exception())
        await asyncio.shield(self._probing)

    async def close(self) -> None:
        await cancel_all([self._probing] if self._probing else [])
