"""The suite runs on a second game too, and catches faults planted in it."""

import importlib
from types import MappingProxyType

import pytest
from msgspec.structs import replace

from starturn_domain.kernel import Option, Refusal, require
from starturn_domain.lab.installed import installed_games
from starturn_testing import Conformance, Run
from tests.support import tally
from tests.support.recordings import FIXTURES, ending, replay


class TallySubject(Conformance):
    game = tally.Tally()
    runs = (Run(2, "random", '{"rounds": 10}'), Run(4, "random", '{"rounds": 10}', whim=0.5))

    def check_invariants(self, step):
        before, after = step.before.state.game, step.after.state.game
        assert all(old <= new for old, new in zip(before.sums, after.sums, strict=True))

    def disguised(self, state, viewer, rng):
        sums = (total if seat == viewer else rng.randrange(99) for seat, total in enumerate(state.sums))
        return replace(state, sums=tuple(sums))

    def disclosed(self, events, viewer):
        return [event.pips for event in events if isinstance(event, tally.Rolled) and event.seat == viewer]


class Steady(tally.Tally):
    shapes = replace(tally.Tally.shapes, command=tally.Roll | tally.Pass | tally.Cheat)

    def decide(self, table, seat, command):
        if isinstance(command, tally.Pass):
            # Others cannot tell a pass from a roll, so they must see the same wait for both.
            table.await_notaries()
        super().decide(table, seat, command)


class TestTally(TallySubject):
    game = Steady()


class LeaksInTheView(Steady):
    def public_view(self, position):
        return tally.Public(position.state.round, position.state.sums)


class LeaksInAnEvent(Steady):
    def redact(self, event, viewer):
        return event


class LeaksInARefusal(Steady):
    def decide(self, table, seat, command):
        require(not isinstance(command, tally.Cheat), "TL-1", f"The sums are {table.state.sums}.")
        super().decide(table, seat, command)


class ListsAnIllegalOption(Steady):
    bots = MappingProxyType({"random": lambda *_: tally.Roll()})

    def menu(self, position, seat):
        menu = super().menu(position, seat)
        return replace(menu, options=(*menu.options, Option("Cheat", "Turn", (), tally.Cheat())))


class AwaitsNobody(Steady):
    def asks(self, state):
        return super().asks(state) if state.round < 3 else {}


SECRETS = "test_secrets_change_nothing_for_a_viewer_until_the_rules_reveal_them"


@pytest.mark.parametrize(
    ("faulty", "check"),
    [
        (LeaksInTheView, SECRETS),
        (LeaksInAnEvent, SECRETS),
        (LeaksInARefusal, SECRETS),
        (ListsAnIllegalOption, "test_every_listed_option_is_accepted"),
        (AwaitsNobody, "test_invariants_hold_and_somebody_is_awaited_until_the_end"),
        (tally.Tally, "test_generated_commands_are_accepted_or_refused_and_leave_no_trace"),
    ],
)
def test_the_suite_catches_a_planted_fault(faulty, check):
    suite = TallySubject()
    suite.game = faulty()
    with pytest.raises((AssertionError, ZeroDivisionError, Refusal)):
        getattr(suite, check)(suite.runs[0])


@pytest.mark.parametrize("game_id", installed_games())
def test_every_installed_game_inherits_the_suite_and_has_a_recording(game_id):
    module = importlib.import_module(f"tests.domain.games.{game_id.replace('-', '_')}.test_conformance")
    suites = [each for name, each in vars(module).items() if name.startswith("Test")]
    assert [suite.game.id for suite in suites if issubclass(suite, Conformance)] == [game_id]
    assert list((FIXTURES / game_id).glob("*.jsonl"))


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("*/*.jsonl")), ids=lambda path: path.stem)
def test_a_recorded_match_replays_to_its_result(path):
    recorded, match = replay(installed_games()[path.parent.name], path)
    assert match.state.status.ended
    assert ending(match) == recorded
