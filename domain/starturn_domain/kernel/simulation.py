"""A match in memory that runs the rules alone: it has no log, clock or lobby, and builds no text unasked."""

from collections.abc import Mapping
from typing import Any, NamedTuple, TypeAlias

import msgspec
from msgspec.structs import replace

from .bots import Bot, Chance, random_bot
from .chances import Chances, final_chances
from .dice import Draws
from .document import MatchDocument, Result, Status, View
from .game import AnyGame
from .prompt import Ask, Prompt
from .refusal import Reason, Refusal, malformed
from .table import Position, Table
from .values import Command, Seat, as_json

Choice: TypeAlias = Command | Mapping[str, Any]
"""A command, a command as JSON, or one of a served prompt's options."""


class Origin(NamedTuple):
    """What a simulation and all that follow from it share. `document` supplies the match's settings."""

    game: AnyGame
    content: Any
    document: MatchDocument[Any, Any]
    dice_key: bytes
    entropy: str = ""


class Simulation(Position[Any, Any]):
    """One position of a match. It never changes: `play` returns the next, so a search branches for free.

    The dice are part of it, so the same move from the same position always has the same outcome.
    """

    def __init__(self, origin: Origin, setup: Any, state: Any, counters: Mapping[str, int], seq: int) -> None:
        self.setup = setup
        self.state = state
        self.game = origin.game
        self._origin = origin
        self._counters = counters
        self.seq = seq
        self.result: Result | None = origin.game.result(self)
        """How the match ended, or None while it goes on."""
        self.asks: Mapping[Seat, Ask] = {} if self.result else origin.game.asks(state)
        """The seats that may move, including those that need not."""

    @property
    def awaiting(self) -> tuple[Seat, ...]:
        """The seats that must move. It is empty only at the end."""
        return tuple(sorted([seat for seat, ask in self.asks.items() if not ask.optional]))

    @property
    def to_move(self) -> Seat:
        """The first awaited seat. Methods act for it unless they are given another."""
        first = None
        for seat, ask in self.asks.items():
            if not ask.optional and (first is None or seat < first):
                first = seat
        if first is None:
            raise Refusal(Reason.MATCH_NOT_RUNNING, "The match is over.")
        return first

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's score as things stand."""
        if self.result:
            return self.result.scores
        return self.game.scores(self) or (0,) * len(self._origin.document.seats)

    @property
    def chances(self) -> Chances:
        """Each seat's chance of winning: the game's estimate, or the exact shares at the end."""
        if self.result:
            seats = range(len(self.result.ranks))
            return final_chances(self.result, [self.game.team(self.setup, seat) for seat in seats])
        chances = self.game.chances(self)
        if chances is None:
            raise no_estimate(self.game)
        return chances

    def moves(self, seat: Seat | None = None) -> list[Command]:
        """The commands on the seat's menu, in its order. The list is empty if the seat may not move."""
        if self.result:
            return []
        if seat is None:
            seat = self.to_move
        return list(self.game.legal_commands(self, seat)) if seat in self.asks else []

    def play(self, move: Choice, seat: Seat | None = None) -> "Simulation":
        """The position after the move. It raises a `Refusal` if the server would."""
        if seat is None or self.result:
            seat = self.to_move
        command = move if isinstance(move, Command) else self._command_in(move)
        if seat not in self.asks:
            raise self.game.out_of_turn(self, seat, command)
        origin = self._origin
        draws = Draws(origin.dice_key, origin.entropy, self._counters)
        table = Table(self.game, self.setup, self.state, draws)
        self.game.decide(table, seat, command)
        counters = {**self._counters, **draws.advanced} if draws.advanced else self._counters
        return Simulation(origin, self.setup, table.state, counters, self.seq + 1)

    def reseeded(self, chance: Chance) -> "Simulation":
        """The same position, with other dice to come. Whatever is already dealt or shuffled stays."""
        return Simulation(
            self._origin._replace(dice_key=dice_key(chance)), self.setup, self.state, {}, self.seq
        )

    def playout(self, chance: Chance, bot: str | Bot = "random", limit: int | None = None) -> "Simulation":
        """The position after the bot has played every seat to the end, or for `limit` moves."""
        end = self
        while end.result is None and (limit is None or end.seq < self.seq + limit):
            seat = end.to_move
            end = end.play(end.bot_move(bot, chance, seat), seat)
        return end

    def bot_move(self, bot: str | Bot, chance: Chance, seat: Seat | None = None) -> Command:
        """What one of the game's bots, such as `standard`, would play for the seat."""
        if seat is None or self.result:
            seat = self.to_move
        if seat not in self.asks:
            raise Refusal(Reason.NOT_YOUR_TURN, f"Seat {seat} has no move now.")
        if isinstance(bot, str):
            if bot == "random":
                moves = list(self.game.legal_commands(self, seat))
                return moves[chance.randrange(len(moves))]
            bot = bot_named(self.game, bot)
        return bot(self.typed_document(seat), self._origin.content, chance)

    def view(self, seat: Seat | None = None) -> dict[str, Any]:
        """The `view` of the seat's document, or of a spectator's. It costs less than the document."""
        view: dict[str, Any] = as_json(self._view(seat))
        return view

    def document(self, seat: Seat | None = None) -> dict[str, Any]:
        """The match document that the server would send to the seat, or to a spectator."""
        document: dict[str, Any] = as_json(self.typed_document(seat))
        return document

    def typed_document(self, seat: Seat | None = None) -> MatchDocument[Any, Any]:
        """The same as structs, which is how a game's own bots get it."""
        return replace(
            self._origin.document,
            status=Status.FINISHED if self.result else Status.RUNNING,
            seq=self.seq,
            awaiting=self.awaiting,
            deadlines=(),
            result=self.result,
            seat=seat,
            view=self._view(seat),
            prompt=None if seat is None or seat not in self.asks else self._prompt(seat),
        )

    def _view(self, seat: Seat | None) -> View[Any, Any]:
        private: list[object] = [None] * len(self._origin.document.seats)
        if seat is not None:
            if not 0 <= seat < len(private):
                raise Refusal(Reason.MALFORMED, f"The seats are 0 to {len(private) - 1}.", field="seat")
            private[seat] = self.game.private_view(self, seat)
        return View(self.game.public_view(self), tuple(private))

    def _prompt(self, seat: Seat) -> Prompt:
        first = self._origin.document
        served = first.prompt if (first.seq, first.seat) == (self.seq, seat) else None
        menu = self.game.menu(self, seat)
        return menu.prompt(
            served.id if served else self.seq, self.asks[seat], served.order if served else None
        )

    def _command_in(self, move: Mapping[str, Any]) -> Command:
        is_option = isinstance(move, Mapping) and "type" not in move and "command" in move
        try:
            command: Command = msgspec.convert(
                move["command"] if is_option else move, self.game.shapes.command
            )
        except msgspec.ValidationError as error:
            raise malformed(error) from None
        return command


def no_estimate(game: AnyGame) -> Refusal:
    detail = f"{game.title} has no estimate of who will win, since it does not implement `chances`."
    return Refusal(Reason.UNSUPPORTED_SETTING, detail, field="game")


def dice_key(chance: Chance) -> bytes:
    return chance.randrange(2**64).to_bytes(8)


def bots_of(game: AnyGame) -> dict[str, Bot]:
    return {"random": random_bot, **game.bots}


def bot_named(game: AnyGame, name: str) -> Bot:
    bots = bots_of(game)
    if name not in bots:
        raise Refusal(Reason.NOT_FOUND, f"The bots of {game.title} are: {', '.join(bots)}.", field="bot")
    return bots[name]
