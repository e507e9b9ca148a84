"""What organisers and entrants ask of a tournament. Each request adds at most one entry to its log."""

import secrets
from collections.abc import Callable

from starturn_adapters.store import Store
from starturn_domain.kernel import AnyGame, Reason, Refusal, Status, Value
from starturn_domain.match.settings import Settings
from starturn_domain.tournament import entering, organising
from starturn_domain.tournament import events as e
from starturn_domain.tournament.document import NAME_SEQ, TournamentDocument, tournament_document
from starturn_domain.tournament.fold import fold
from starturn_domain.tournament.guards import require_not_ended, require_organiser
from starturn_domain.tournament.limits import REASON_CHARACTERS
from starturn_domain.tournament.state import Tournament

from ..accounts.names import check_name, check_text
from ..core.background import surviving
from ..core.catalog import Catalog
from ..core.ids import derived_id, new_id
from ..core.problems import Code
from ..core.throttle import Throttle
from ..lobby.series import asked_by
from .eligibility import Eligibility
from .logs import Cause, TournamentLogs, read_entries
from .rounds import Rounds

Decide = Callable[[Tournament], e.Events]


class Plan(Value):
    name: str | None
    format: e.TournamentFormat
    rounds: int | None
    settings: Settings
    seating_seconds: int
    round_seconds: int


class Caller(Value):
    """One player's request to one tournament."""

    tournament: str
    player: str
    key: str | None = None


class Tournaments:
    def __init__(
        self,
        store: Store,
        catalog: Catalog,
        logs: TournamentLogs,
        rounds: Rounds,
        eligibility: Eligibility,
        throttle: Throttle,
        secret: bytes,
    ) -> None:
        self._store = store
        self._catalog = catalog
        self._logs = logs
        self._rounds = rounds
        self._eligibility = eligibility
        self._throttle = throttle
        self._secret = secret

    async def create(self, organiser: str, plan: Plan, key: str | None) -> TournamentDocument:
        """The tournament at its first entry. The same organiser and key always name the same one."""
        if plan.name is not None:
            check_name(plan.name)
        new = new_id() if key is None else derived_id(self._secret, "tournament", organiser, key)
        cause = Cause(organiser, asked_by(organiser, new, key, plan), plan.name)
        while not (loaded := await self._logs.find(new)):
            await self._require_voice(organiser, cause)
            await self._eligibility.require_notaries(plan.settings)
            edition = await self._catalog.edition(plan.settings.game, plan.settings.pack)
            events = organising.create(
                edition,
                organiser,
                plan.format,
                plan.rounds,
                plan.settings,
                plan.seating_seconds,
                plan.round_seconds,
            )
            await self._logs.append(new, None, events, cause)
        await self._logs.first_answer(loaded, cause.asked)
        first = await self._store.tournaments.entry(new, NAME_SEQ)
        assert first is not None
        return tournament_document(fold(new, read_entries([first])), await self._store.tournaments.texts(new))

    async def enter(self, caller: Caller, bot: str | None) -> int:
        """Returns the entrant's number."""
        known = await self._logs.current(caller.tournament)
        if bot is None:
            await self._eligibility.require(known, caller.player)
        game = self._game(known)
        entry = await self._change(
            caller, ("enter", bot), lambda now: entering.enter(now, game, caller.player, bot)
        )
        assert entry is not None
        joined = entry.events[-1]
        assert isinstance(joined, e.EntrantJoined)
        return joined.entrant

    async def start(self, caller: Caller, address: str) -> None:
        seed, payer = secrets.token_hex(16), self._throttle.alias(address)
        await self._change(
            caller, "start", lambda now: organising.start(now, caller.player, seed), payer=payer
        )

    async def withdraw(self, caller: Caller, entrant: int | None, reason: str | None) -> None:
        if reason is not None:
            # Every text is the organiser's, so that no entrant can write on the tournament's page.
            require_organiser(await self._logs.current(caller.tournament), caller.player)
        request = "withdraw", entrant
        await self._change(
            caller, request, lambda now: entering.withdraw(now, caller.player, entrant), reason
        )

    async def substitute(
        self, caller: Caller, entrant: int, player: str | None, bot: str | None, reason: str | None
    ) -> None:
        known = await self._logs.current(caller.tournament)
        require_organiser(known, caller.player)
        if player is not None:
            await self._eligibility.require_askable(caller.player, player)
        game = self._game(known)
        await self._change(
            caller,
            ("substitute", entrant, player, bot),
            lambda now: entering.substitute(now, game, caller.player, entrant, player, bot),
            reason,
        )

    async def answer_offer(self, caller: Caller, *, accept: bool) -> None:
        if accept:
            await self._eligibility.require(await self._logs.current(caller.tournament), caller.player)
        request = "answer", accept
        await self._change(
            caller, request, lambda now: entering.answer_offer(now, caller.player, accept=accept)
        )

    async def set_deadlines(
        self, caller: Caller, seating_seconds: int | None, round_seconds: int | None, reason: str | None
    ) -> None:
        await self._change(
            caller,
            ("deadlines", seating_seconds, round_seconds),
            lambda now: organising.set_deadlines(now, caller.player, seating_seconds, round_seconds),
            reason,
        )

    async def pause(self, caller: Caller, reason: str | None) -> None:
        await self._change(caller, "pause", lambda now: organising.pause(now, caller.player), reason)

    async def resume(self, caller: Caller, reason: str | None) -> None:
        await self._change(caller, "resume", lambda now: organising.resume(now, caller.player), reason)

    async def annul(self, caller: Caller, round_number: int, table: int, reason: str | None) -> None:
        request = "annul", round_number, table
        await self._change(
            caller, request, lambda now: organising.annul(now, caller.player, round_number, table), reason
        )

    async def cancel(self, caller: Caller, reason: str | None) -> None:
        await self._change(caller, "cancel", lambda now: organising.cancel(now, caller.player), reason)

    async def remove_text(self, caller: Caller, seq: int) -> None:
        require_organiser(await self._logs.current(caller.tournament), caller.player)
        await self._change(caller, ("remove", seq), await self._text_removal(caller.tournament, seq))

    async def remove_text_as_moderator(self, caller: Caller, seq: int) -> None:
        await self._append(
            caller.tournament, await self._text_removal(caller.tournament, seq), Cause(caller.player)
        )

    async def rename_as_moderator(self, caller: Caller, name: str) -> None:
        check_name(name)
        await self._append(
            caller.tournament, lambda _: [e.TextRemoved(NAME_SEQ)], Cause(caller.player, text=name)
        )

    async def cancel_as_moderator(self, caller: Caller) -> None:
        def decide(now: Tournament) -> e.Events:
            require_not_ended(now)
            return [e.TournamentCancelled()]

        await self._append(caller.tournament, decide, Cause(caller.player))

    async def _text_removal(self, tournament_id: str, seq: int) -> Decide:
        texts = await self._store.tournaments.texts(tournament_id)

        def decide(_: Tournament) -> e.Events:
            if seq not in texts:
                raise Refusal(Reason.NOTHING_TO_DO, "That entry has no name or reason.")
            return [e.TextRemoved(seq)]

        return decide

    async def part_with(self, player: str) -> None:
        """Withdraws a player who is erased or banned, and cancels the tournaments that they organise.

        The names and reasons that they wrote are removed.
        """
        for tournament_id in await self._store.tournaments.ids_of(player):
            has_texts = bool(await self._store.tournaments.texts(tournament_id))

            def decide(now: Tournament, has_texts: bool = has_texts) -> e.Events:
                if now.created.organiser != player:
                    return entering.bar(now, [player])
                removal: e.Events = [e.TextRemoved(None)] if has_texts else []
                return removal if now.status.ended else [*removal, e.TournamentCancelled()]

            await self._append(tournament_id, decide, Cause())

    async def _change(
        self,
        caller: Caller,
        request: object,
        decide: Decide,
        reason: str | None = None,
        payer: str | None = None,
    ) -> e.TournamentEntry | None:
        if reason is not None:
            check_text(reason, "reason", REASON_CHARACTERS)
        asked = asked_by(caller.player, caller.tournament, caller.key, (request, reason))
        return await self._append(caller.tournament, decide, Cause(caller.player, asked, reason, payer))

    async def _append(self, tournament_id: str, decide: Decide, cause: Cause) -> e.TournamentEntry | None:
        """None if there was nothing to change."""
        async with self._logs.turn(tournament_id):
            entry = None
            while entry is None:
                loaded = await self._logs.load(tournament_id)
                if entry := await self._logs.first_answer(loaded, cause.asked):
                    break
                if not (events := decide(loaded.tournament)):
                    return None
                await self._require_voice(loaded.tournament.created.organiser, cause)
                entry = await self._logs.append(tournament_id, loaded, events, cause)
        if (await self._logs.current(tournament_id)).status is Status.RUNNING:
            # The timer would do this too. Doing it here lets the answer show what the change led to.
            with surviving("advancing a tournament", tournament=tournament_id):
                await self._rounds.advance(tournament_id)
        return entry

    async def _require_voice(self, organiser: str, cause: Cause) -> None:
        if cause.by == organiser and cause.text is not None:
            await self._eligibility.require_voice(organiser)

    def _game(self, tournament: Tournament) -> AnyGame:
        if (game := self._catalog.games.get(tournament.created.settings.game)) is None:
            raise Refusal(Code.UNSUPPORTED_VERSION, "This node lacks the tournament's game.")
        return game
