from collections.abc import Sequence
from functools import cached_property
from typing import Any

from starturn_domain.kernel import (
    Command,
    Draws,
    Event,
    Position,
    Reason,
    Refusal,
    Seat,
    Status,
    Table,
    Value,
)
from starturn_domain.kernel.canonical import canonical
from starturn_domain.kernel.dice import Throw

from .edition import Edition
from .entry import LOG_FORMAT, Actor, ActorKind, AnyEntry, Entry, read_entry
from .messages import (
    AbortMatch,
    CreateMatch,
    MatchAborted,
    MatchCreated,
    MatchFinished,
    MatchStarted,
    TakeSeat,
)
from .rules import MATCH_VERSION, Rules
from .seating import acting_seat, take_seat
from .seed import FIRST_LINK, Seed
from .settings import settle
from .state import AnyState, blank, evolve, fold


class Request(Value):
    """A command with its sender. A player's seat is found from the match; `key` is already hashed."""

    actor: Actor
    command: Command
    prompt: int | None = None
    key: str | None = None

    def repeats(self, entry: AnyEntry) -> bool:
        return bool(self.command == entry.command and self.prompt == entry.prompt)


class BrokenChain(Exception):
    """An entry does not follow from the one before it."""


class Match:
    """One match at one `seq`. It never changes: deciding or following an entry gives a `Step` to the next."""

    def __init__(self, rules: Rules, state: AnyState, link: bytes) -> None:
        self.rules = rules
        self.state = state
        self.link = link

    @classmethod
    def before_first_entry(cls, rules: Rules) -> "Match":
        return cls(rules, blank(rules), FIRST_LINK)

    @property
    def id(self) -> str:
        return self.rules.charter.match

    @property
    def seq(self) -> int:
        return self.state.seq

    @cached_property
    def awaiting(self) -> tuple[Seat, ...]:
        return tuple(sorted(seat for seat, prompt in self.state.prompts.items() if not prompt.ask.optional))

    @property
    def awaited_bots(self) -> list[Seat]:
        return [seat for seat in self.awaiting if self.state.seats[seat].bot]

    @property
    def due_at(self) -> int | None:
        """When the server itself must next act."""
        return self.state.at + self.rules.charter.settings.bot_pace_ms if self.awaited_bots else None

    @property
    def position(self) -> Position[Any, Any]:
        return Position(self.rules.setup, self.state.game)

    @cached_property
    def public_view(self) -> Value:
        return self.rules.game.public_view(self.position)

    def decide(self, request: Request, now: int) -> "Step":
        if isinstance(request.command, TakeSeat):
            return self._seat(request, request.command, now)
        if isinstance(request.command, AbortMatch):
            return self._abort(request, now)
        if isinstance(request.command, CreateMatch):
            raise Refusal(Reason.FORBIDDEN, "The match exists already.")
        return self._play(request, now)

    def follow(self, body: bytes, link: bytes) -> "Step":
        """Folds in a stored entry without deciding it again."""
        if self.rules.seed.link(self.link, body) != link:
            raise BrokenChain(f"Match {self.id}: the entry after {self.seq} does not match its link.")
        return self._step(read_entry(self.rules.game, body), body, link)

    def _seat(self, request: Request, command: TakeSeat, now: int) -> "Step":
        actor = Actor(ActorKind.PLAYER, player=request.actor.player)
        if actor.player is None:
            raise Refusal(Reason.FORBIDDEN, "Only a player fills a seat.")
        taken = take_seat(self.rules, self.state, actor.player, command)
        if sum(occupant.free for occupant in self.state.seats) > 1:
            return self._record(request, actor, now, [taken])
        started = evolve(self.rules, evolve(self.rules, self.state, taken), MatchStarted())
        table, draws = self._table(started)
        self.rules.game.start(table)
        events = [taken, MatchStarted(), *self._concluded(table)]
        return self._record(request, actor, now, events, draws)

    def _abort(self, request: Request, now: int) -> "Step":
        """It runs none of the game's code, so it ends a match whose rules crash."""
        if request.actor.kind is not ActorKind.OPERATOR:
            raise Refusal(Reason.FORBIDDEN, "Only the operator aborts a match.")
        if self.state.status.ended:
            raise Refusal(Reason.MATCH_NOT_RUNNING, "The match is over.")
        aborted = MatchAborted("operator", self.rules.seed.secret.hex())
        return self._record(request, Actor(ActorKind.OPERATOR), now, [aborted])

    def _play(self, request: Request, now: int) -> "Step":
        seat = acting_seat(self.state, request.actor)
        self._check_prompt(seat, request)
        table, draws = self._table(self.state)
        self.rules.game.decide(table, seat, request.command)
        actor = Actor(request.actor.kind, seat, request.actor.player)
        return self._record(request, actor, now, self._concluded(table), draws)

    def _check_prompt(self, seat: Seat, request: Request) -> None:
        if self.state.status is not Status.RUNNING:
            detail = "The match is over." if self.state.status.ended else "The match still has free seats."
            raise Refusal(Reason.MATCH_NOT_RUNNING, detail)
        prompt = self.state.prompts.get(seat)
        if request.prompt is not None and (prompt is None or prompt.id != request.prompt):
            yours = f"Yours is {prompt.id}." if prompt else "You have none now."
            raise Refusal(
                Reason.STALE_PROMPT, f"Prompt {request.prompt} is not open. {yours}", field="prompt"
            )
        if prompt is None:
            raise self.rules.game.out_of_turn(self.position, seat, request.command)

    def _table(self, state: AnyState) -> tuple[Table[Any, Any, Any], Draws]:
        draws = self.rules.seed.draws(state.entropy, state.dice)
        return Table(self.rules.game, self.rules.setup, state.game, draws), draws

    def _concluded(self, table: Table[Any, Any, Any]) -> list[Event]:
        result = self.rules.game.result(table)
        if result is None:
            return table.events
        return [*table.events, MatchFinished(result, self.rules.seed.secret.hex())]

    def _record(
        self, request: Request, actor: Actor, now: int, events: list[Event], draws: Draws | None = None
    ) -> "Step":
        at, dice = max(now, self.state.at), draws.advanced if draws else {}
        entry = Entry(
            self.seq + 1, at, actor, request.key, request.prompt, request.command, tuple(events), dice
        )
        body = canonical(entry)
        return self._step(entry, body, self.rules.seed.link(self.link, body), draws.throws if draws else ())

    def _step(self, entry: AnyEntry, body: bytes, link: bytes, throws: Sequence[Throw] = ()) -> "Step":
        return Step(self, Match(self.rules, fold(self.rules, self.state, entry), link), entry, body, throws)


class Step(Value):
    """One entry, as a value and as the bytes that were linked, with the match on either side of it."""

    before: Match
    after: Match
    entry: AnyEntry
    body: bytes
    throws: Sequence[Throw] = ()
    """The dice that were rolled, known only where the entry was decided."""


def create_match(match_id: str, edition: Edition, seed: Seed, request: Request, now: int) -> Step:
    assert isinstance(request.command, CreateMatch)
    assert request.actor.player is not None
    charter = MatchCreated(
        match=match_id,
        creator=request.actor.player,
        settings=settle(request.command.settings, edition.game, edition.pack),
        format=LOG_FORMAT,
        match_version=MATCH_VERSION,
        rules_version=edition.game.rules_version,
        commitment=seed.commitment,
        saga=request.command.saga,
    )
    unborn = Match.before_first_entry(Rules(charter, edition.game, edition.content, seed))
    return unborn._record(request, request.actor, now, [charter])
