"""The suite's checks for notaries pass on a small card game, and catch faults planted in it."""

from contextlib import suppress

import pytest
from msgspec.structs import replace

from starturn_domain import kernel
from starturn_domain.kernel import Ask, Command, Event, Menu, Option, Refusal, Value, require
from starturn_testing import Conformance, Run
from starturn_testing.matches import opening
from starturn_testing.runs import steps_of
from tests.support import nim

CARDS = range(52)


class State(Value):
    """Each seat holds one secret card. `ahead` is for the faulty games to keep what nobody has seen."""

    cards: tuple[int, ...] = (0, 0)
    turns: int = 0
    ahead: tuple[int, ...] = ()


class Draw(Command): ...


class Keep(Command): ...


class Cheat(Command): ...


class Drawn(Event):
    seat: int
    card: int | None
    ahead: tuple[int, ...] = ()


class Kept(Event):
    seat: int


class Seen(Value):
    number: int


class HighCard(kernel.Game):
    id = "high-card"
    title = "High Card"
    seats = kernel.SeatRange(2, 2)
    shapes = kernel.Shapes(nim.Options, nim.Content, State, Draw | Keep | Cheat, Drawn | Kept, Seen, Seen)
    supports_notaries = True

    def pack(self):
        return kernel.Pack(self.id, "Cards", "Made for tests.", nim.Content())

    def set_up(self, terms):
        return terms

    def initial(self, setup):
        return State()

    def start(self, table):
        self.draw(table, 0)

    def decide(self, table, seat, command):
        require(not isinstance(command, Cheat), "HC-1", "No cheating.")
        if isinstance(command, Draw):
            self.draw(table, seat)
        else:
            self.keep(table, seat)

    def draw(self, table, seat):
        table.emit(Drawn(seat, table.dice.pick(CARDS)))

    def keep(self, table, seat):
        table.emit(Kept(seat))

    def evolve(self, setup, state, event):
        if isinstance(event, Drawn):
            state = State(kernel.with_item(state.cards, event.seat, event.card), state.turns, event.ahead)
        return replace(state, turns=state.turns + 1)

    def asks(self, state):
        return {state.turns % 2: Ask("turn")}

    def menu(self, position, seat):
        return Menu("Draw or keep.", (Option("Keep", "Turn", (), Keep()), Option("Draw", "Turn", (), Draw())))

    def result(self, position):
        ranks = kernel.ranked(cards := position.state.cards)
        return kernel.Result((ranks.index(1),), ranks, cards, "high") if position.state.turns > 12 else None

    def public_view(self, position):
        return Seen(position.state.turns)

    def private_view(self, position, seat):
        return Seen(position.state.cards[seat])

    def redact(self, event, viewer):
        return (
            Drawn(event.seat, event.card if viewer == event.seat else None) if type(event) is Drawn else event
        )

    def describe(self, setup, event):
        return f"Seat {event.seat} moves."


class TestHighCard(Conformance):
    game = HighCard()
    runs = (Run(2, "random"),)

    def check_invariants(self, step):
        assert set(step.after.position.state.cards) <= set(CARDS)

    def disguised(self, state, viewer, rng):
        cards = (card if seat == viewer else rng.choice(CARDS) for seat, card in enumerate(state.cards))
        return replace(state, cards=tuple(cards))

    def disclosed(self, events, viewer):
        return [event.card for event in events if isinstance(event, Drawn) and event.seat == viewer]


class RefusesAnIllegalCommandLate(HighCard):
    def decide(self, table, seat, command):
        if isinstance(command, Cheat):
            self.draw(table, seat)
        super().decide(table, seat, command)


class RefusesOneCard(HighCard):
    def draw(self, table, seat):
        super().draw(table, seat)
        require(table.state.cards[seat] != 51, "HC-2", "The highest card is not for you.")


class CrashesOnOneCard(HighCard):
    def draw(self, table, seat):
        table.emit(Drawn(seat, CARDS[table.dice.roll(len(CARDS))]))


class DrawsTheNextCardToo(HighCard):
    def draw(self, table, seat):
        table.emit(Drawn(seat, table.dice.pick(CARDS), (table.dice.pick(CARDS),)))


class ShufflesAndShowsTheTopCard(HighCard):
    def start(self, table):
        top, *rest = table.dice.shuffled(CARDS)
        table.emit(Drawn(0, top, tuple(rest)))


class ShowsAPartOfOneDraw(HighCard):
    def draw(self, table, seat):
        suit, rank = divmod(table.dice.pick(CARDS), 13)
        table.emit(Drawn(seat, suit, (rank,)))


class ShufflesAndForgetsTheRest(HighCard):
    def draw(self, table, seat):
        table.emit(Drawn(seat, table.dice.shuffled(CARDS)[0]))


class DrawsOnlyForALowCard(HighCard):
    def draw(self, table, seat):
        card = table.state.cards[seat]
        table.emit(Drawn(seat, table.dice.pick(CARDS) if card < 26 else card))


class HidesTheChoiceToDraw(HighCard):
    def keep(self, table, seat):
        table.emit(Drawn(seat, table.state.cards[seat]))


class WaitsEitherWay(DrawsOnlyForALowCard, HidesTheChoiceToDraw):
    def decide(self, table, seat, command):
        if not isinstance(command, Cheat):
            table.await_notaries()
        super().decide(table, seat, command)


class CatchesEveryException(HighCard):
    def draw(self, table, seat):
        card = -1
        with suppress(Exception):
            card = table.dice.pick(CARDS)
        table.emit(Drawn(seat, card))


class KeepsItsDiceForTheNextCommand(HighCard):
    """Its draws bypass the notaries, and a replay cannot repeat them."""

    def start(self, table):
        self.dice, self.cards = table.dice, getattr(self, "cards", iter(range(10**6)))
        super().draw(table, 0)

    def draw(self, table, seat):
        table.emit(Drawn(seat, (self.dice.pick(CARDS) + next(self.cards)) % len(CARDS)))


DRAWS = Conformance.test_no_command_fails_after_drawing_or_draws_ahead
SECRETS = Conformance.test_no_secret_decides_whether_a_command_draws
WHOLE_MATCH = Conformance.test_a_match_with_a_notary_plays_to_its_end_and_passes_the_audit


def check(test, game):
    suite = TestHighCard()
    suite.game = game
    test(suite, suite.runs[0])


@pytest.mark.parametrize(
    ("faulty", "test", "complaint"),
    [
        (RefusesAnIllegalCommandLate, DRAWS, r"Cheat\(\) after entry \d+ is refused after drawing"),
        (RefusesOneCard, DRAWS, "is refused after drawing"),
        (CrashesOnOneCard, DRAWS, "crashes after drawing"),
        (DrawsTheNextCardToo, DRAWS, "draws ahead"),
        (ShufflesAndShowsTheTopCard, DRAWS, "The set-up draws ahead"),
        (ShowsAPartOfOneDraw, DRAWS, "draws ahead"),
        (DrawsOnlyForALowCard, SECRETS, r"A secret decides whether Draw\(\)"),
        (HidesTheChoiceToDraw, SECRETS, r"choice between Draw\(\) and Keep\(\) is secret"),
        (KeepsItsDiceForTheNextCommand, WHOLE_MATCH, "Fault"),
    ],
)
def test_it_catches_a_planted_fault(faulty, test, complaint):
    with pytest.raises(AssertionError, match=complaint):
        check(test, faulty())


@pytest.mark.parametrize("sound", [ShufflesAndForgetsTheRest, WaitsEitherWay])
@pytest.mark.parametrize("test", [DRAWS, SECRETS, WHOLE_MATCH])
def test_it_passes_a_game_that_only_looks_faulty(sound, test):
    check(test, sound())


def test_a_game_cannot_catch_the_wait_for_its_notaries():
    steps = steps_of(CatchesEveryException(), Run(2, "random"), guarded=True)
    assert steps[-1].after.state.guard.requests > 1
    assert min(card for step in steps for card in step.after.state.game.cards) >= 0


class NotOptedIn(ShufflesAndShowsTheTopCard, DrawsOnlyForALowCard):
    supports_notaries = False


class TestAGameThatDoesNotOptIn(TestHighCard):
    game = NotOptedIn()

    def test_it_refuses_notaries(self):
        with pytest.raises(Refusal, match="High Card does not support notaries"):
            opening(self.game, 2, notaries=("club",))
