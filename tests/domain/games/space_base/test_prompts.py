"""What people read: menus, refusals and the sentence for each event."""

import re
from itertools import chain
from typing import get_args

import pytest
from msgspec.structs import replace

from starturn_domain.games.space_base import commands as c
from starturn_domain.games.space_base import events as e
from starturn_domain.games.space_base.choices import Kind
from starturn_domain.games.space_base.questions import QUESTIONS
from starturn_domain.kernel import Refusal
from starturn_domain.match.audience import prompt_for
from tests.domain.games.space_base.matches import played, start, wild_content
from tests.domain.games.space_base.positions import (
    CARDS,
    CONTENT,
    GAME,
    position,
    set_up,
)
from tests.support.matches import play

ID = re.compile(r"[a-z]+-\d|None|[{}_]")


@pytest.fixture(scope="module")
def steps():
    wild = wild_content(1)
    return [
        *played(["random", "standard"], 0, wild, mode="shroom_doom", light_speed=True, hands=[1, 16]),
        *played(["random"] * 3, 1, wild),
        *played(["random"] * 2, 3, wild, mode="base"),
        *played(["standard"] * 2, 4, wild),
        *played(["standard"] * 2, 2, CONTENT),
    ]


def test_every_kind_of_prompt_reads_without_ids_and_points_at_real_things(steps):
    kinds = set()
    for step in steps:
        if step.entry.actor.seat is not None:
            prompt, setup = prompt_for(step.before, step.entry.actor.seat), step.before.context.setup
            kinds.add(prompt.kind)
            labels = [option.label for option in prompt.options]
            said = [(each.label, each.detail) for each in (*prompt.options, *prompt.missing)]
            assert not ID.search(" ".join([prompt.text, *chain(*said)]))
            assert all(re.fullmatch(r"[A-Z][^.]*\.", option.detail) for option in prompt.options)
            assert len(set(labels)) == len(labels)
            for target in {target for option in prompt.options for target in option.targets} - {
                *setup.cards,
                *setup.dice,
            }:
                assert re.fullmatch(r"(sector|forecast|roll|deck|slot)-\d+", target)
    # No ordinary match pauses, so that prompt is read in the tests of long runs.
    assert kinds | {Kind.PAUSE} == set(Kind) == set(QUESTIONS)


def test_every_event_has_a_sentence_without_ids(steps):
    rare = [
        e.EndPostponed(0, CARDS["Abasheli"].id, (1,), 39),
        e.TieBreakCalled((0, 1)),
        e.ChoiceDeferred(0, Kind.SET_DIE),
        e.MissingCardsSeen(0, 1, (CARDS["Zartas"].id,)),
    ]
    events = [event for step in steps for event in step.entry.events if isinstance(event, e.AnyEvent)] + rare
    setup = set_up(3, wild_content(1))
    for event in events:
        for shown in (event, GAME.redact(event, None)):
            text = GAME.describe(setup, shown)
            assert re.fullmatch(r"[A-Z].*[^.]\.", text)
            assert not ID.search(text)
            assert not re.search(r"\bits\b", text)
    assert set(map(type, events)) == set(get_args(e.AnyEvent))


def test_each_command_is_refused_at_the_wrong_time_in_words_of_its_own():
    game = position()
    commands = [kind(*[None] * len(kind.__struct_fields__)) for kind in get_args(c.AnyCommand)]
    refusals = [GAME.out_of_turn(game, 1, command) for command in commands]
    assert len({refusal.detail for refusal in refusals}) == len(commands)
    assert not any("not a move" in refusal.detail for refusal in refusals)
    assert {refusal.code for refusal in refusals} == {"not_your_turn"}
    assert GAME.untimely(game, 0, c.EndTurn()).code == "against_the_rules"


def test_a_missing_die_upgrade_or_cube_is_explained_by_its_own_refusal(steps):
    rules = set()
    for before in (step.before for step in steps):
        for seat in before.awaiting:
            for missing in prompt_for(before, seat).missing:
                if missing.label == "Buy the cheapest forecast cube":
                    vacant = set(range(1, 7)) - set(before.position.state.players[seat].forecasts)
                    command = c.BuyCube(int(missing.targets[0].removeprefix("slot-")), min(vacant))
                elif missing.label in ("Buy the cheapest die", "Buy the cheapest upgrade"):
                    command = (c.BuyDie if missing.label.endswith("die") else c.BuyUpgrade)(*missing.targets)
                else:
                    continue
                with pytest.raises(Refusal) as refused:
                    play(before, seat, command)
                assert (refused.value.detail, refused.value.rule) == (missing.detail, missing.rule)
                rules.add(missing.rule)
    assert rules == {"SB-22", "SB-56", "SB-82", "SB-103"}


def test_an_event_is_told_with_the_names_of_its_own_pack():
    card = CARDS["Larris"]
    cards = tuple(replace(each, name="Lark") if each == card else each for each in CONTENT.cards)
    for content, name in ((CONTENT, "Larris"), (replace(CONTENT, cards=cards), "Lark")):
        setup = start(["random"] * 2, 0, content)[-1].after.context.setup
        assert GAME.describe(setup, e.ChargePlaced(0, card.id)) == f"Seat 0 charges {name}."
