"""Simulating forward from what one seat knows."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

import msgspec
from msgspec.structs import replace

from .bots import Chance
from .document import MatchDocument, Status
from .game import AnyGame, Terms
from .refusal import Reason, Refusal
from .simulation import Origin, Simulation, dice_key
from .values import Command, Event


class Knowledge:
    """What one viewer knows of a running match: its document and, if it kept them, the events that it saw.

    It holds nothing else, so no search that starts here can reach a real secret.
    """

    def __init__(
        self, game: AnyGame, document: MatchDocument[Any, Any], content: Any, events: Sequence[Event] = ()
    ) -> None:
        if document.status is not Status.RUNNING:
            detail = f"Only a running match can be resampled, and this one is {document.status}."
            raise Refusal(Reason.MATCH_NOT_RUNNING, detail)
        self.game = game
        self.document = document
        self.content = content
        self.events = events

    @cached_property
    def setup(self) -> Any:
        document = self.document
        options = msgspec.convert(document.options, self.game.shapes.options)
        return self.game.set_up(Terms(len(document.seats), options, self.content, document.rules_version))

    @cached_property
    def _without_request(self) -> MatchDocument[Any, Any]:
        """Viewers do not see the move that waits for notaries, so a sample is the position before it."""
        guard = self.document.guard
        return replace(self.document, guard=replace(guard, request=None)) if guard else self.document

    def sample(self, chance: Chance) -> Simulation:
        """One of the positions that the viewer cannot tell from the real one, with dice of its own."""
        state = self.game.resample(self.setup, self.document, self.events, chance)
        origin = Origin(self.game, self.content, self._without_request, dice_key(chance))
        return Simulation(origin, self.setup, state, {}, self.document.seq)


class SearchingBot:
    """A bot that thinks by simulating. The server runs it in another process, so it slows no player.

    `think(knowledge, chance)` gives the command. `game` makes the game, as in `lambda: Mine()`: the class
    does not exist yet where it lists its bots.
    """

    def __init__(self, think: Callable[[Knowledge, Chance], Command], game: Callable[[], AnyGame]) -> None:
        self._think = think
        self._make_game = game

    @cached_property
    def _game(self) -> AnyGame:
        return self._make_game()

    def __call__(self, document: MatchDocument[Any, Any], content: Any, chance: Chance, /) -> Command:
        return self._think(Knowledge(self._game, document, content), chance)
