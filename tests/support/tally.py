"""Tally, a plug-in game for tests: all seats roll in secret at once, and the highest sum wins."""

from types import MappingProxyType

from msgspec.structs import replace

from starturn_domain.kernel import (
    Ask,
    Command,
    Event,
    Game,
    Menu,
    Option,
    Pack,
    Result,
    SeatRange,
    Shapes,
    Value,
    require,
)


class Options(Value):
    rounds: int = 3
    padding: int = 0


class Content(Value):
    sides: int


class State(Value):
    sums: tuple[int, ...]
    round: int = 1
    done: tuple[int, ...] = ()
    over: bool = False


class Roll(Command):
    pass


class Pass(Command):
    pass


class Cheat(Command):
    pass


class Crash(Command):
    pass


class Rolled(Event):
    seat: int
    pips: int | None


class RoundEnded(Event):
    last: bool


class Public(Value):
    round: int
    done: tuple[int, ...]


class Private(Value):
    sum: int


def broken_bot(document, content, chance):
    raise RuntimeError("this bot is broken")


class Tally(Game):
    id = "tally"
    title = "Tally"
    seats = SeatRange(2, 4)
    shapes = Shapes(Options, Content, State, Roll | Pass | Cheat | Crash, Rolled | RoundEnded)
    bots = MappingProxyType({"broken": broken_bot, "cheating": lambda *_: Cheat()})
    declinable = MappingProxyType({"roll": "Never roll"})
    supports_notaries = True

    def pack(self):
        return Pack(self.id, "Dice", "Made for tests.", Content(sides=1_000_000))

    def set_up(self, terms):
        return terms

    def initial(self, setup):
        return State(sums=(0,) * setup.seats)

    def decide(self, table, seat, command):
        pips = table.dice_of(seat).roll(table.setup.content.sides) if isinstance(command, Roll) else 0
        table.emit(Rolled(seat, pips))
        require(not isinstance(command, Cheat), "TL-1", "No cheating.")
        if isinstance(command, Crash):
            raise ZeroDivisionError("the rules crashed")
        if len(table.state.done) == table.setup.seats:
            table.emit(RoundEnded(last=table.state.round == table.setup.options.rounds))

    def evolve(self, setup, state, event):
        if isinstance(event, RoundEnded):
            return replace(state, round=state.round + 1, done=(), over=event.last)
        sums = tuple(total + event.pips * (seat == event.seat) for seat, total in enumerate(state.sums))
        return replace(state, sums=sums, done=tuple(sorted((*state.done, event.seat))))

    def asks(self, state):
        return {
            seat: Ask("roll", subject=state.round)
            for seat in range(len(state.sums))
            if seat not in state.done
        }

    def menu(self, position, seat):
        return Menu("Roll or pass.", (Option("Pass", "Turn", (), Pass()), Option("Roll", "Turn", (), Roll())))

    def result(self, position):
        sums = position.state.sums
        if not position.state.over:
            return None
        ranks = tuple(1 + sum(other > total for other in sums) for total in sums)
        return Result(tuple(seat for seat, rank in enumerate(ranks) if rank == 1), ranks, sums, "highest")

    def public_view(self, position):
        return Public(position.state.round, position.state.done)

    def private_view(self, position, seat):
        return Private(position.state.sums[seat])

    def redact(self, event, viewer):
        return replace(event, pips=None) if isinstance(event, Rolled) and viewer != event.seat else event

    def describe(self, setup, event):
        text = f"Seat {event.seat} rolls {event.pips}." if isinstance(event, Rolled) else "The round ends."
        return text + " " * setup.options.padding
