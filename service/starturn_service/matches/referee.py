"""The write side: every command of every actor goes through here."""

import asyncio
import secrets
import time
from collections.abc import Callable, Sequence
from contextlib import nullcontext

from msgspec.structs import replace

from starturn_adapters.records import Appended, OutboxItem
from starturn_adapters.store import Store
from starturn_domain.kernel import Command, Refusal
from starturn_domain.match.aggregate import Match, Request, Step, create_match
from starturn_domain.match.entry import Actor, ActorKind, Signed, key_hash, read_entry
from starturn_domain.match.messages import AbortMatch, CreateMatch
from starturn_domain.match.seating import seat_of
from starturn_domain.match.seed import SEED_BYTES, Seed
from starturn_domain.match.signatures import UnknownLink

from ..core import limits, metrics
from ..core.catalog import Catalog
from ..core.checked_clock import CheckedClock
from ..core.ids import derived_id, is_id, new_id
from ..core.problems import Code, key_reused
from ..core.signing import Signer
from .cache import MatchCache
from .committer import Committer
from .draw_waits import Accepted, DrawWaits
from .health import FailedStage, MatchHealth
from .outbox import Outbox
from .quota import MatchQuota
from .rows import first_row, row_of
from .slots import Slot

MOST_CONFLICTS = 64
# The wait grows by this much with each conflict, to two seconds in all.
BACK_OFF_SECONDS = 0.001


class Referee:
    def __init__(
        self,
        store: Store,
        catalog: Catalog,
        cache: MatchCache,
        committer: Committer,
        match_health: MatchHealth,
        signer: Signer,
        clock: CheckedClock,
        secret: bytes,
        outbox: Outbox,
        quota: MatchQuota,
        draw_waits: DrawWaits,
        after_commit: Callable[[Step, Sequence[OutboxItem]], None],
    ) -> None:
        self._store = store
        self._catalog = catalog
        self._cache = cache
        self._committer = committer
        self._match_health = match_health
        self._signer = signer
        self._clock = clock
        self._secret = secret
        self._outbox = outbox
        self._quota = quota
        self._draw_waits = draw_waits
        self._after_commit = after_commit
        self._player_commands = 0
        self.no_player_commands = asyncio.Event()
        """Set while no player's command is in flight."""
        self.no_player_commands.set()

    async def create(
        self, creator: str, command: CreateMatch, key: str | None = None, *, match_id: str | None = None
    ) -> Match:
        """The match at its first entry. A retry with the same key, or the same id, gets the same match."""
        if match_id is None:
            match_id = new_id() if key is None else self._keyed_id(creator, key)
        request = _player_request(creator, match_id, command, None, key)
        # A saga has one match at a time, and asked for room when it began. So did a seek.
        # A tournament asks for each.
        async with nullcontext() if command.is_called else self._quota.turn(creator):
            return await self._create(creator, match_id, command, request)

    async def has_used(self, player: str, key: str | None, match_id: str | None = None) -> bool:
        """Whether the player has used the key in that match or, with no match, to create one."""
        if key is None:
            return False
        match_id = match_id or self._keyed_id(player, key)
        if not is_id(match_id):
            return False
        return await self._store.logs.keyed_entry(match_id, player, key_hash(match_id, key)) is not None

    def _keyed_id(self, creator: str, key: str) -> str:
        return derived_id(self._secret, "match", creator, key)

    async def _create(self, creator: str, match_id: str, command: CreateMatch, request: Request) -> Match:
        settings = command.settings
        try:
            edition = await self._catalog.edition(settings.game, settings.pack)
            step = create_match(
                match_id, edition, Seed(secrets.token_bytes(SEED_BYTES)), request, self._clock.now()
            )
            if not command.is_called:
                await self._quota.require_room_for_a_match(creator)
        except Refusal:
            if request.key is None or not await self._store.heads.get(match_id):
                raise
            return await self._first_creation(match_id, request)
        new = first_row(step, self._signer, self._outbox.items_for(step))
        if not await self._store.writer.create(new):
            return await self._first_creation(match_id, request)
        self._after_commit(step, new.first.outbox)
        return step.after

    async def submit_as(
        self,
        player: str,
        match_id: str,
        command: Command,
        *,
        prompt: int | None = None,
        key: str | None = None,
        signed: Signed | None = None,
    ) -> Accepted:
        """Commits a player's move or lobby command, or raises its refusal."""
        request = _player_request(player, match_id, command, prompt, key, signed)
        return await self._draw_waits.carry_out(match_id, lambda: self._submit_for_player(match_id, request))

    async def _submit_for_player(self, match_id: str, request: Request) -> Accepted:
        slot = self._cache.slots.get(match_id)
        if slot and (known := slot.loaded):
            if (
                known.state.started
                and seat_of(known.state, request.actor.player) is None
                and not _is_creators_abort(known, request)
            ):
                return await self._refuse_outsider(known, request)
            if slot.users >= limits.COMMANDS_WAITING_PER_MATCH:
                raise Refusal(Code.UNAVAILABLE, "Too many commands are waiting for this match.")
        began = time.perf_counter()
        self._player_commands += 1
        self.no_player_commands.clear()
        try:
            return await self.submit(match_id, request)
        finally:
            self._player_commands -= 1
            if not self._player_commands:
                self.no_player_commands.set()
            metrics.command_seconds.observe(time.perf_counter() - began)

    async def remove(self, player: str, match_id: str, command: Command) -> Accepted:
        """The server's own command to take a player out of a match. It has no key to sign in their name.

        It waits for no draw, so its caller must keep the command if it raises `DrawPending`.
        """
        if not (await self._cache.get(match_id)).context.takes_signatures:
            return await self.submit_as(player, match_id, command)
        return await self.submit(match_id, Request(Actor(ActorKind.OPERATOR, player=player), command))

    async def submit(self, match_id: str, request: Request) -> Accepted:
        """Commits any actor's request, and waits for no draw. Bots, clocks and operators come here."""
        async with self._cache.locked(match_id) as slot:
            for conflicts in range(MOST_CONFLICTS):
                before = slot.match
                if accepted := await self._attempt(slot, request):
                    return accepted
                if slot.match is before:
                    # Another node has locked the head row, and has yet to commit.
                    await asyncio.sleep(BACK_OFF_SECONDS * conflicts)
        raise Refusal(Code.UNAVAILABLE, "Other commands kept reaching this match first.")

    async def _attempt(self, slot: Slot, request: Request) -> Accepted | None:
        """Decides and commits. None means that the cache was behind, and the request must be decided again.

        The key is looked up only after catching up. In the other order, a retry could miss its first
        attempt landing on another node, and be refused for having already happened.
        """
        try:
            step = slot.match.decide(request, self._clock.now())
        except Exception as error:
            was_behind = await self._cache.catch_up(slot)
            earlier = await self._first_answer(slot.match, request)
            if earlier or was_behind:
                return earlier
            if isinstance(error, UnknownLink) and (seq := await self._seen_seq(slot.match, request, error)):
                return await self._attempt(slot, replace(request, seen_seq=seq))
            self._match_health.note(slot.match.id, slot.match.seq, FailedStage.RULES, error)
            raise
        if step.changes_nothing:
            was_behind = await self._cache.catch_up(slot)
            earlier = await self._first_answer(slot.match, request)
            return earlier if earlier or was_behind else await self._last_entry(slot.match)
        try:
            if slot.may_have_listener or step.changes_roster:
                row = row_of(step, self._signer, self._outbox.items_for(step))
            else:
                items = self._outbox.items_if_nobody_listens(step)
                row = row_of(step, self._signer, items, assumes_no_listener=True)
            written = await self._committer.append(row)
        except Exception as error:
            self._match_health.note(step.before.id, step.before.seq, FailedStage.COMMIT, error)
            raise
        if written is not Appended.WRITTEN:
            slot.may_have_listener = True
        if not written:
            await self._cache.catch_up(slot)
            return await self._first_answer(slot.match, request)
        slot.loaded = step.after
        stored = row.outbox
        if stored and written is Appended.WRITTEN:
            # Waking the outbox costs a query, so a move that nobody listens to must not do it.
            stored = [item for item in stored if item.topic is None]
        self._after_commit(step, stored)
        return Accepted(step.entry, step.after.link)

    async def _seen_seq(self, match: Match, request: Request, unknown: UnknownLink) -> int | None:
        """The aggregate holds only the last few links, so an older `seen` is looked up in the log."""
        if request.seen_seq or not (request.signed and request.signed.seen):
            return None
        return await self._store.logs.seq_of(match.id, bytes.fromhex(request.signed.seen), unknown.since)

    async def _refuse_outsider(self, known: Match, request: Request) -> Accepted:
        """Refuses without taking the lock, so that outsiders cannot delay the players.

        The one exception is a retry of a command from before the start, which gets its first answer.
        """
        if earlier := await self._first_answer(known, request):
            return earlier
        known.decide(request, self._clock.now())
        raise AssertionError("A match took a command from outside after its start.")

    async def _first_answer(self, match: Match, request: Request) -> Accepted | None:
        """The stored answer, if the request is a retry."""
        if request.key is None or request.actor.player is None:
            return None
        stored = await self._store.logs.keyed_entry(match.id, request.actor.player, request.key)
        if stored is None:
            return None
        entry = read_entry(match.context.game, stored.body)
        if not request.repeats(entry):
            raise key_reused()
        return Accepted(entry, stored.link)

    async def _last_entry(self, match: Match) -> Accepted:
        (stored,) = await self._store.logs.entries(match.id, match.seq - 1, 1)
        # This may be a retry of the command that wrote it.
        await self._store.sql.confirm()
        return Accepted(read_entry(match.context.game, stored.body), stored.link)

    async def _first_creation(self, match_id: str, request: Request) -> Match:
        context = (await self._cache.get(match_id)).context
        (first,) = await self._store.logs.entries(match_id, 0, 1)
        step = Match.before_first_entry(context).follow(first.body, first.link)
        if not request.repeats(step.entry):
            raise key_reused()
        await self._store.sql.confirm()
        return step.after


def _is_creators_abort(match: Match, request: Request) -> bool:
    return isinstance(request.command, AbortMatch) and request.actor.player == match.context.created.creator


def _player_request(
    player: str,
    match_id: str,
    command: Command,
    prompt: int | None,
    key: str | None,
    signed: Signed | None = None,
) -> Request:
    hashed = None if key is None else key_hash(match_id, key)
    return Request(Actor(ActorKind.PLAYER, player=player), command, prompt, hashed, signed)
