"""Real messages for the specs' examples, from seeded bot matches."""

import hashlib
import itertools
import random
import time
from collections.abc import Iterator
from typing import Any

import msgspec

from starturn_domain.kernel import AnyGame, Seat, random_bot
from starturn_domain.kernel.simulation import bots_of
from starturn_domain.match.aggregate import Match, Request, Step, create_match
from starturn_domain.match.audience import PUBLIC, document, narrated, visible_events
from starturn_domain.match.context import best_bot
from starturn_domain.match.edition import built_in_edition
from starturn_domain.match.entry import Actor, ActorKind
from starturn_domain.match.messages import CreateMatch, TakeSeat
from starturn_domain.match.seed import Seed
from starturn_domain.match.settings import Settings

from ..core.ids import derived_id
from .schemas import Json

CREATED_AT = 1_800_000_000_000
_ENTRIES = 500
_SHOWN_MOVE = 20
_PACE_MS = 2500
# The best bot's moves reach a match's later phases, and random ones reach its rarer commands.
_RANDOM_SHARE = 0.4


def as_json(value: object) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value))


class Sample:
    """Bot play of one game. `move` is an early move. `commands` and `events` hold one of each type."""

    def __init__(self, game: AnyGame) -> None:
        self.game = game
        self.commands: dict[str, Json] = {}
        self.events: dict[str, Json] = {}
        self._chance = random.Random(game.id)
        endless = (step for number in itertools.count() for step in self._play(number))
        steps = list(itertools.islice(endless, _ENTRIES))
        for step in steps:
            self._note_events(step)
        self.opening = steps[0]
        self.move = [step for step in steps if step.entry.prompt is not None][:_SHOWN_MOVE][-1]

    @property
    def seat(self) -> Seat:
        return self.move.entry.actor.seat or 0

    def _play(self, number: int) -> Iterator[Step]:
        game = self.game
        players = [_player(derived_id(b"sample", "player", str(seat))) for seat in range(game.seats.min)]
        creation = Request(players[0], CreateMatch(Settings(game.id, len(players))))
        seed = Seed(hashlib.sha256(f"{game.id} {number}".encode()).digest())
        step = create_match(
            derived_id(b"sample", game.id), built_in_edition(game), seed, creation, CREATED_AT
        )
        yield step
        for player in players:
            yield (step := _after(step.after, Request(player, TakeSeat())))
        while step.after.awaiting:
            seat = step.after.awaiting[0]
            yield (step := _after(step.after, self._answer(step.after, seat, players[seat])))
            # A server runs this in a thread, so release the GIL for its event loop.
            time.sleep(0)

    def _answer(self, match: Match, seat: Seat, player: Actor) -> Request:
        seen = document(match, seat)
        assert seen.prompt is not None
        at_random = self._chance.random() < _RANDOM_SHARE
        bot = random_bot if at_random else bots_of(self.game)[best_bot(self.game)]
        command = bot(seen, match.context.content, self._chance)
        for each in (command, *(option.command for option in seen.prompt.options)):
            if (tag := str(each.__struct_config__.tag)) not in self.commands:
                self.commands[tag] = as_json(each)
        return Request(player, command, seen.prompt.id)

    def _note_events(self, step: Step) -> None:
        context = step.after.context
        new = tuple(each for each in step.entry.events if each.__struct_config__.tag not in self.events)
        for event in as_json(narrated(context, visible_events(context, new, PUBLIC))):
            self.events.setdefault(event["type"], event)


def _player(player: str) -> Actor:
    return Actor(ActorKind.PLAYER, player=player)


def _after(match: Match, request: Request) -> Step:
    return match.decide(request, match.state.at + _PACE_MS)
