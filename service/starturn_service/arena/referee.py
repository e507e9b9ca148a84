"""Plays one match of a plan at a time."""

import random
import time
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from starturn_domain.kernel import Command, MatchDocument, Refusal, Result, Seat, Simulation
from starturn_domain.kernel.refusal import malformed
from starturn_domain.lab.starting import simulation_of
from starturn_domain.match.aggregate import Match, Step
from starturn_domain.match.context import best_bot
from starturn_domain.match.edition import built_in_packs, stored_edition
from starturn_domain.match.length import MOST_COMMANDS_OF_A_SEAT, MOST_ENTRIES
from starturn_domain.match.messages import ResignMatch

from ..core.clock import now
from ..core.ids import derived_id
from .bot_process import BotProcess
from .outcomes import BotFailed, CannotPlay, Effort, Fault, Forfeit, Outcome, timeout
from .plan import Plan
from .recording import Played, record
from .saving import export_of
from .tracebacks import describe

NO_COMMITMENT = "0" * 64
"""The real one is a hash of the seed, which is easy to guess and then to confirm."""


class Decision(NamedTuple):
    """One of the game's own bots at work: whose turn it is, and how many decisions it has made before."""

    entrant: int
    earlier: int


class Referee:
    """`announce` is told when one of the game's own bots starts to think, and None when it has finished."""

    def __init__(self, plan: Plan, announce: Callable[[Decision | None], None] = lambda _: None) -> None:
        self.plan = plan
        self.announce = announce
        edition = stored_edition(plan.game(), plan.pack)
        assert edition is not None
        self.edition = edition
        pack = None if edition.pack in built_in_packs(edition.game) else plan.pack
        # A process for each seat, so that a bot cannot remember in one seat what it saw in another.
        self.processes = {
            index: [BotProcess(entrant, pack, plan.move_seconds) for _ in range(self._most_seats(index))]
            for index, entrant in enumerate(plan.entrants)
            if entrant.source
        }

    def load_bots(self) -> None:
        for processes in self.processes.values():
            try:
                processes[0].start()
            except BotFailed as failed:
                name = processes[0].entrant.name
                raise CannotPlay(f"Cannot load the bot {name}. {failed.fault.detail}") from None

    def play(self, number: int, fatal: Mapping[Decision, Fault]) -> Outcome:
        """`fatal` has the decisions that ended an earlier attempt's process. They fail at once."""
        return _Table(self, number, fatal).play()

    def close(self) -> None:
        for processes in self.processes.values():
            for process in processes:
                process.stop()

    def _most_seats(self, entrant: int) -> int:
        return max(lineup.count(entrant) for lineup in self.plan.lineups)


class _Table:
    def __init__(self, referee: Referee, number: int, fatal: Mapping[Decision, Fault]) -> None:
        self._referee = referee
        self._plan = plan = referee.plan
        self._number = number
        self._fatal = fatal
        self._lineup = plan.lineup(number)
        self._chance = random.Random(plan.label(number))
        self._moves: list[Played] = []
        self._moves_by_seat = [0] * len(self._lineup)
        self._forfeits: dict[int, Forfeit] = {}
        # The stand-in for forfeited seats counts as one more entrant.
        self._efforts = [Effort() for _ in range(len(plan.entrants) + 1)]
        self._stand_in = best_bot(referee.edition.game)
        self._logged: Match = self._record()[-1].after
        """The real match, as of its start or its last forfeit. The simulation runs on from there."""

    def play(self) -> Outcome:
        first_seq, position = self._logged.seq, simulation_of(self._logged)
        while not (self._logged.state.status.ended or position.result or position.seq >= MOST_ENTRIES):
            seat = position.to_move
            try:
                position = self._move(position, seat)
            except BotFailed as failed:
                self._forfeit(seat, position.seq + 1, failed.fault)
                position = simulation_of(self._logged)
        result: Result | None = position.result
        export = None
        if self._forfeits or self._plan.exports or result is None:
            steps = self._record(now())
            result = steps[-1].after.state.result
            export = export_of(steps, self._plan.pack) if self._plan.exports else None
        assert result is not None
        forfeits, efforts = tuple(self._forfeits.values()), tuple(self._efforts[:-1])
        return Outcome(self._number, result, position.seq - first_seq, forfeits, efforts, export)

    def _move(self, position: Simulation, seat: Seat) -> Simulation:
        index = self._lineup[seat]
        entrant = self._plan.entrants[index]
        if index in self._forfeits:
            return self._move_stand_in(position, seat)
        # The server would make the seat resign at its next command.
        if self._moves_by_seat[seat] == MOST_COMMANDS_OF_A_SEAT - 1:
            summary = f"reached the limit of {MOST_COMMANDS_OF_A_SEAT:,} moves for one seat"
            raise BotFailed(Fault("illegal", summary))
        if entrant.source is None:
            return self._play(position, seat, self._ask_named(position, seat, index, entrant.name))
        return self._play(position, seat, self._ask_function(position, seat, index))

    def _move_stand_in(self, position: Simulation, seat: Seat) -> Simulation:
        try:
            command = self._ask_named(position, seat, len(self._plan.entrants), self._stand_in)
            return self._play(position, seat, command)
        except BotFailed as failed:
            if self._stand_in == "random":
                raise CannotPlay(
                    f"In match {self._number}, the game's code failed.\n{failed.fault.detail}"
                ) from None
            # The stand-in may be the very bot that forfeited.
            self._stand_in = "random"
            self._efforts[-1].decisions += 1
            return position

    def _ask_named(self, position: Simulation, seat: Seat, index: int, name: str) -> Command:
        effort = self._efforts[index]
        decision = Decision(index, effort.decisions)
        if decision in self._fatal:
            raise BotFailed(self._fatal[decision])
        self._referee.announce(decision)
        began = time.process_time()
        try:
            command = position.bot_move(name, self._chance, seat)
        except (Exception, SystemExit) as error:
            raise BotFailed(Fault("crash", *describe(error))) from None
        finally:
            self._referee.announce(None)
        self._charge(index, time.process_time() - began)
        if not isinstance(command, Command):
            raise BotFailed(Fault("illegal", f"returned a value of type {type(command).__name__}"))
        return command

    def _ask_function(self, position: Simulation, seat: Seat, index: int) -> Command:
        process = self._referee.processes[index][self._lineup[:seat].count(index)]
        # It depends on neither --seed nor the dice, so the state of `random` tells a bot nothing.
        random_seed = None if self._moves_by_seat[seat] else f"{self._plan.rotation(self._number)}:{seat}"
        text, seconds = process.choose(self._document(position, seat), random_seed)
        self._charge(index, seconds)
        try:
            command: Command = msgspec.json.decode(text, type=position.game.shapes.command)
        except msgspec.DecodeError as error:
            cause = malformed(error) if isinstance(error, msgspec.ValidationError) else error
            raise BotFailed(Fault("illegal", "sent a malformed command", f"{text[:400]}\n{cause}")) from None
        return command

    def _document(self, position: Simulation, seat: Seat) -> MatchDocument[Any, Any]:
        match_id = derived_id(b"arena", "shown", str(self._number))
        return replace(position.typed_document(seat), id=match_id, commitment=NO_COMMITMENT, abortable=False)

    def _charge(self, index: int, seconds: float) -> None:
        self._efforts[index].count(seconds)
        # A stopwatch ticks too seldom to notice a move that is only a little late.
        if seconds > self._plan.move_seconds:
            raise BotFailed(timeout(self._plan.move_seconds))

    def _play(self, position: Simulation, seat: Seat, command: Command) -> Simulation:
        try:
            after = position.play(command, seat)
        except Refusal as refusal:
            summary = f"made an illegal move ({refusal.rule or refusal.code})"
            detail = f"{msgspec.json.encode(command).decode()[:400]}\n{refusal}"
            raise BotFailed(Fault("illegal", summary, detail)) from None
        self._moves.append(Played(seat, command))
        self._moves_by_seat[seat] += 1
        return after

    def _forfeit(self, seat: Seat, seq: int, fault: Fault) -> None:
        """All the bot's seats resign, and the match's own rules decide whether the others play on."""
        index = self._lineup[seat]
        self._forfeits[index] = Forfeit(index, seat, seq, fault)
        others = [other for other, holder in enumerate(self._lineup) if holder == index and other != seat]
        self._moves += [Played(each, ResignMatch()) for each in (seat, *others)]
        self._logged = self._record()[-1].after

    def _record(self, at: int = 0) -> list[Step]:
        return record(self._plan, self._referee.edition, self._number, self._moves, at)
