import json
from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any, get_args

import jsonpatch
import jsonschema  # type: ignore[import-untyped]
import msgspec
import pytest
import rfc8785

from starturn_domain.kernel import AnyGame, Command, Event, Position, Refusal, Seat, Status, TableDrivenGame
from starturn_domain.kernel.simulation import bots_of
from starturn_domain.kernel.values import as_json
from starturn_domain.lab.reading import read_document
from starturn_domain.lab.starting import simulation_of
from starturn_domain.match.aggregate import Match
from starturn_domain.match.audience import ALL, PUBLIC, Audience, document
from starturn_domain.match.deltas import EntryDeltas
from starturn_domain.match.settings import takes_notaries
from starturn_domain.match.snapshot import freeze, thaw
from starturn_service.core.manuals import guide_of, rules_of

from .draws import SET_UPS, check_draws, check_no_secret_decides_a_draw, request_of, requests_at, varied_steps
from .explanations import check_amounts, check_explained
from .exports import export_of, report_on
from .fuzzing import generated_commands
from .instances import instance
from .matches import attempt, play, prompt_of
from .resampling import can_resample, check_nothing_secret_is_handed_over, resampled, with_state
from .runs import NOTARY, Run, moves_of, steps_of
from .secrecy import check_secrecy
from .step import Step

LONG_SEEDS = 12
RESAMPLED_STEPS = 60
STEPS_WITH_EVENTS = 6


class Conformance:
    """The checks that every game must pass, at every command of some seeded matches.

    Subclass it under a name that pytest collects, set `game` and `runs`, and write the three hooks.
    Later releases may add checks or rename them.
    """

    game: AnyGame
    runs: Sequence[Run] = ()
    needs_events: tuple[type[Command], ...] = ()
    """Commands, such as an undo, whose outcome follows from earlier events that no view repeats.

    A state that is resampled from the document alone need only accept them.
    """

    def check_invariants(self, step: Step) -> None:
        """Asserts what must hold after every command, such as that no card has left the game."""
        raise NotImplementedError("Write `check_invariants`.")

    def disguised(self, state: Any, viewer: Seat | None, rng: Random) -> Any:
        """The state with every secret changed that the viewer may not know. None is a spectator.

        It might shuffle the deck and the other hands together. With no secrets, return `state`.
        """
        raise NotImplementedError("Write `disguised`.")

    def disclosed(self, events: Sequence[Event], viewer: Seat | None) -> Iterable[object]:
        """The dice and secrets that the rules show to the viewer in these unredacted events, in order.

        Two matches may look different to the viewer only once they have disclosed something different.
        """
        raise NotImplementedError("Write `disclosed`.")

    def holdings(self, position: Position[Any, Any], seat: Seat) -> Mapping[str, int]:
        """How much the seat has of everything that an option's `cost` or `gain` can name.

        Only a game whose options state them needs this fourth hook.
        """
        raise NotImplementedError("Write `holdings`.")

    def pytest_generate_tests(self, metafunc: pytest.Metafunc) -> None:
        for name in {"run", "outer_run"}.intersection(metafunc.fixturenames):
            assert self.runs, f"{type(self).__name__} needs at least one `Run` in `runs`."
            is_long = metafunc.config.getoption("--long", False)
            seeds = range(LONG_SEEDS if is_long else 1)
            runs = [run._replace(seed=run.seed + 1000 * seed) for run in self.runs for seed in seeds]
            if name == "outer_run" and not is_long:
                # A check that plays a match of its own gets only the first run and the last.
                del runs[1:-1]
            metafunc.parametrize(name, runs, ids=str)

    def test_invariants_hold_and_somebody_is_awaited_until_the_end(self, run: Run) -> None:
        *going, last = steps_of(self.game, run)[run.seats :]
        for step in going:
            self.check_invariants(step)
            assert step.after.awaiting
        self.check_invariants(last)
        assert last.after.state.status is Status.FINISHED, "Nobody is awaited, but there is no result."
        assert not last.after.state.prompts

    def test_every_listed_option_is_accepted(self, run: Run) -> None:
        decoder = msgspec.json.Decoder(self.game.shapes.command)
        for step in moves_of(self.game, run):
            for seat in step.before.state.prompts:
                prompt = prompt_of(step.before, seat)
                assert 0 <= prompt.default < len(prompt.options)
                labels = [option.label for option in prompt.options]
                assert len(set(labels)) == len(labels), "Two options have the same label."
                for option in prompt.options:
                    sent = decoder.decode(msgspec.json.encode(option.command))
                    assert play(step.before, seat, sent, prompt.id).entry.events

    def test_generated_commands_are_accepted_or_refused_and_leave_no_trace(self, run: Run) -> None:
        rng, accepted, refused, rules = Random(run.seed), 0, 0, self._rule_ids()
        for step in moves_of(self.game, run):
            match = step.before
            frozen = freeze(match)
            for seat, command in generated_commands(match, rng):
                outcome = attempt(match, seat, command)
                if isinstance(outcome, Refusal):
                    refused += 1
                    assert not rules or outcome.rule is None or outcome.rule in rules
                else:
                    accepted += 1
                    assert seat in match.state.prompts
                    self.check_invariants(outcome)
            assert freeze(match) == frozen, "The state was changed in place."
        assert accepted
        assert refused

    def test_folding_the_stored_entries_gives_the_live_state(self, run: Run) -> None:
        steps = steps_of(self.game, run)
        folded = Match.before_first_entry(steps[0].after.context)
        for step in steps:
            assert rfc8785.dumps(json.loads(step.body)) == step.body
            folded = folded.follow(step.body, step.after.link).after
            assert folded.state == step.after.state

    def test_the_export_passes_the_audit(self, run: Run) -> None:
        steps = steps_of(self.game, run)
        report = report_on(export_of(steps), {self.game.id: self.game})
        assert (report.verdict.value, report.fault) == ("sound", None)
        assert report.findings
        assert report.findings.result == steps[-1].after.state.result

    def test_a_twin_reloaded_from_its_snapshot_after_every_command_stays_the_same(self, run: Run) -> None:
        moves = moves_of(self.game, run)
        twin = moves[0].before
        for step in moves:
            thawed, seat = thaw(twin.context, freeze(twin)), step.entry.actor.seat
            assert thawed
            assert seat is not None
            assert as_json(document(thawed, seat)) == as_json(document(step.before, seat))
            twin = play(thawed, seat, step.entry.command, step.entry.prompt).after
            assert (twin.state, twin.link) == (step.after.state, step.after.link)

    def test_a_snapshot_and_its_patches_equal_the_document(self, run: Run) -> None:
        first, *steps = steps_of(self.game, run)
        audiences: list[Audience] = [PUBLIC, ALL, 0, run.seats - 1]
        copies = {audience: as_json(document(first.after, audience)) for audience in audiences}
        for step in steps:
            deltas = EntryDeltas(step)
            for audience, copy in copies.items():
                jsonpatch.apply_patch(copy, as_json(deltas.patch(audience)), in_place=True)
                assert copy == as_json(document(step.after, audience))
            for event in as_json(deltas.events(ALL)):
                assert event["text"].strip().endswith("."), "`describe` must give a sentence."

    def test_one_answer_leaves_the_other_awaited_seats_their_prompts(self, run: Run) -> None:
        for step in moves_of(self.game, run):
            answering, before, after = step.entry.actor.seat, step.before, step.after
            if answering in after.state.prompts:
                assert after.state.prompts[answering].id == after.seq
            for seat in set(before.awaiting) - {answering} if answering in before.awaiting else ():
                prompt = prompt_of(before, seat)
                for option in prompt.options:
                    assert play(after, seat, option.command, prompt.id).entry.events

    def test_forms_are_json_schemas_of_commands(self, run: Run) -> None:
        rng = Random(run.seed)
        for step in moves_of(self.game, run)[::20]:
            for form in prompt_of(step.before, step.entry.actor.seat).forms:
                schema = as_json(form.schema)
                filled = instance(schema, [], rng)
                jsonschema.Draft202012Validator(schema).validate(filled)
                assert msgspec.convert(filled, self.game.shapes.command)

    def test_secrets_change_nothing_for_a_viewer_until_the_rules_reveal_them(self, run: Run) -> None:
        rng, moves, compared = Random(run.seed), moves_of(self.game, run), 0
        for step in moves:
            for viewer in (None, step.entry.actor.seat, rng.randrange(run.seats)):
                state = self.disguised(step.before.state.game, viewer, rng)
                compared += check_secrecy(step, viewer, state, self.disclosed, rng)
        assert compared > len(moves), "`disclosed` excuses too many steps from the comparison."

    def test_a_simulation_keeps_pace_with_the_match(self, run: Run) -> None:
        moves = moves_of(self.game, run)
        simulation = simulation_of(moves[0].before)
        for step in moves:
            assert simulation.awaiting == step.before.awaiting
            simulation = simulation.play(step.entry.command, step.entry.actor.seat)
            assert simulation.state == step.after.state.game
        assert simulation.result == moves[-1].after.state.result

    def test_any_chances_add_up_to_one_over_the_sides(self, run: Run) -> None:
        for step in moves_of(self.game, run)[::10]:
            if (chances := self.game.chances(step.before.position)) is not None:
                teams = [occupant.team for occupant in step.before.state.seats]
                sides = {
                    (seat if team is None else team, chance)
                    for seat, (team, chance) in enumerate(zip(teams, chances, strict=True))
                }
                assert min(chances) >= 0
                assert sum(chance for _, chance in sides) == pytest.approx(1)

    def test_a_resampled_state_cannot_be_told_from_the_real_one(self, run: Run) -> None:
        if not can_resample(self.game):
            pytest.skip("This check is for a game that implements `resample`.")
        rng, steps = Random(run.seed), steps_of(self.game, run)
        places = range(run.seats + 1, len(steps))
        for number, place in enumerate(rng.sample(places, min(len(places), RESAMPLED_STEPS))):
            step, history = steps[place], steps[:place] if number < STEPS_WITH_EVENTS else []
            seat, command = step.entry.actor.seat, step.entry.command
            for viewer in (seat, rng.choice([None, *range(run.seats)])):
                sample = resampled(step.before, viewer, history, rng)
                unknown = () if history else self.needs_events
                if not isinstance(command, unknown):
                    check_secrecy(step, viewer, sample.state, self.disclosed, rng, unprobed=unknown)
                twin, mover = with_state(step.before, sample.state), sample.to_move
                self.check_invariants(play(twin, mover, rng.choice(sample.moves())))
                assert sample.playout(rng, limit=10).seq > sample.seq

    def test_resampling_draws_the_secrets_afresh_and_repeats_for_a_seed(self, run: Run) -> None:
        if not can_resample(self.game):
            pytest.skip("This check is for a game that implements `resample`.")
        moves = moves_of(self.game, run)
        for match in (step.before for step in moves[:: len(moves) // 4 + 1]):
            samples = [resampled(match, None, [], Random(seed)).state for seed in (0, 0, 1, 2)]
            assert samples[0] == samples[1], "`resample` uses randomness other than its `chance`."
            disguises = [self.disguised(match.state.game, None, Random(seed)) for seed in range(8)]
            if all(disguises.count(each) == 1 for each in disguises):
                assert samples[1:] != [samples[1]] * 3, (
                    "There are many secrets, but every sample is the same."
                )

    def test_no_bot_can_reach_a_real_secret(self, run: Run) -> None:
        rng = Random(run.seed)
        step = rng.choice(moves_of(self.game, run))
        match, seat = step.before, step.entry.actor.seat
        assert seat is not None
        twin = with_state(match, self.disguised(match.state.game, seat, rng))
        check_nothing_secret_is_handed_over(match, seat, has_secrets=twin.state != match.state)
        if not can_resample(self.game) or seat not in match.awaiting:
            return
        seen = [document(match, seat), read_document(self.game, as_json(document(twin, seat)))]
        for name, bot in bots_of(self.game).items():
            first, second = (bot(each, match.context.content, Random(run.seed)) for each in seen)
            assert first == second, f"The {name} bot depends on more than its document and its `chance`."

    def test_legal_commands_are_the_menus_and_build_no_option(self, run: Run) -> None:
        game = self._table_driven()
        menus = [
            (step.before.position, seat, prompt_of(step.before, seat).options)
            for step in moves_of(game, run)
            for seat in step.before.state.prompts
        ]
        with pytest.MonkeyPatch.context() as patch:
            for move in {type(move) for each in game.questions.values() for move in each.moves.values()}:
                patch.setattr(move, "option", _no_options)
                patch.setattr(move, "options", _no_options)
                patch.setattr(move, "expected", _no_options)
            for position, seat, options in menus:
                assert list(game.legal_commands(position, seat)) == [option.command for option in options]

    def test_every_option_and_missing_move_is_explained_by_the_manual(self, run: Run) -> None:
        if not (rules := self._rule_ids()):
            pytest.skip("This check is for a game with a manual.")
        assert guide_of(self.game)
        for step in moves_of(self.game, run):
            for seat in step.before.state.prompts:
                check_explained(prompt_of(step.before, seat), rules)

    def test_a_stated_cost_and_gain_are_what_the_move_takes_and_gives(self, run: Run) -> None:
        game, rng = self._table_driven(), Random(run.seed)
        for step in moves_of(game, run):
            for seat in step.before.state.prompts:
                priced = [each for each in prompt_of(step.before, seat).options if each.cost or each.gain]
                for option in rng.sample(priced, min(len(priced), 8)):
                    check_amounts(game, step.before.position, seat, option, self.holdings, rng.randbytes(32))

    def test_conditional_orders_give_legal_answers_from_public_facts(self, run: Run) -> None:
        if not (orders := self.game.conditional_orders):
            pytest.skip("This check is for a game with conditional orders.")
        rng = Random(run.seed)
        for step in moves_of(self.game, run):
            match = step.before
            twin = Position(match.position.setup, self.disguised(match.position.state, None, rng))
            for seat in match.awaiting:
                assert prompt_of(match, seat).kind not in orders, "An order is named after a kind of prompt."
                for order in orders.values():
                    command = order.answer(match.position, seat)
                    assert command == order.answer(twin, seat), "An order's answer depends on a secret."
                    assert command is None or play(match, seat, command).entry.events

    def test_no_command_fails_after_drawing_or_draws_ahead(self, run: Run) -> None:
        game, rng = self._with_notaries(), Random(run.seed)
        start, *moves = steps_of(game, run)[run.seats :]
        for _ in range(SET_UPS):
            check_draws(start.before, request_of(start), rng)
        for step in varied_steps((step for step in moves if step.entry.dice), rng):
            check_draws(step.before, request_of(step), rng)
        for step in varied_steps(moves, rng):
            for request in requests_at(step, rng):
                check_draws(step.before, request, rng)

    def test_no_secret_decides_whether_a_command_draws(self, run: Run) -> None:
        game, rng = self._with_notaries(), Random(run.seed)
        for step in varied_steps(moves_of(game, run), rng):
            match = step.before
            # The mover's own secrets stay in one twin, or its command might only be refused there.
            states = [self.disguised(match.state.game, each, rng) for each in (None, step.entry.actor.seat)]
            if can_resample(game):
                states.append(resampled(match, None, [], rng).state)
            twins = [with_state(match, state) for state in states if state != match.state.game]
            check_no_secret_decides_a_draw(match, twins, requests_at(step, rng))

    def test_a_match_with_a_notary_plays_to_its_end_and_passes_the_audit(self, outer_run: Run) -> None:
        game = self._with_notaries()
        steps = steps_of(game, outer_run, guarded=True)
        end = steps[-1].after.state
        assert end.status is Status.FINISHED, "Nobody is awaited, but there is no result."
        assert all(step.entry.actor == NOTARY.actor for step in steps if step.entry.dice)
        report = report_on(export_of(steps), {game.id: game})
        assert report.fault is None
        assert report.findings
        assert report.findings.result == end.result

    def test_every_type_of_command_has_a_move(self) -> None:
        game = self._table_driven()
        with_moves = {command for question in game.questions.values() for command in question.moves}
        assert with_moves == _members(game.shapes.command)

    def test_every_type_of_event_has_a_reducer(self) -> None:
        game = self._table_driven()
        assert set(game._reducers_by_type) == _members(game.shapes.event)

    def _rule_ids(self) -> set[str]:
        return {rule.id for rule in rules_of(self.game, self.game.rules_version)}

    def _with_notaries(self) -> AnyGame:
        if not takes_notaries(self.game, self.game.rules_version):
            pytest.skip("This check is for a game that sets `supports_notaries`.")
        return self.game

    def _table_driven(self) -> TableDrivenGame[Any, Any, Any, Any]:
        if not isinstance(self.game, TableDrivenGame):
            pytest.skip("This check is for a TableDrivenGame.")
        return self.game


def _members(union: Any) -> set[type]:
    return set(get_args(union) or (union,))


def _no_options(move: object, *_: object) -> None:
    raise AssertionError(f"`legal_commands` built an option of {type(move).__name__}.")
