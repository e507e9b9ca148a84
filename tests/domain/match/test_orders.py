import random
from types import MappingProxyType

import msgspec
import pytest

from starturn_domain.kernel import ConditionalOrder
from starturn_domain.lab.installed import installed_games
from starturn_domain.match import aggregate
from starturn_domain.match.aggregate import Step
from starturn_domain.match.audience import PUBLIC, document, prompt_for
from starturn_domain.match.autoplay import play_out
from starturn_domain.match.deltas import EntryDeltas
from starturn_domain.match.entry import Actor, ActorKind
from starturn_domain.match.messages import LeaveSeat, SetStandingOrders, TakeSeat
from tests.support.generated import instance
from tests.support.matches import as_json, attempt, opening
from tests.support.sitting import Sitting
from tests.support.tally import Pass, Roll, Tally

ORDER_0 = Actor(ActorKind.ORDER, 0)


def test_an_order_is_public_and_plays_the_default_until_it_is_lifted():
    sitting = Sitting()
    assert sitting.refusal(ORDER_0, Pass()) == "forbidden"
    sitting.send("ada", SetStandingOrders(("roll", "roll")))
    assert document(sitting.match, PUBLIC).orders == (("roll",), ())
    assert sitting.refusal(ORDER_0, Roll()) == "forbidden"
    sitting.attend()
    assert (sitting.steps[-1].entry.actor, sitting.steps[-1].entry.command) == (ORDER_0, Pass())
    sitting.send("ada", SetStandingOrders(()))
    sitting.send("bo", Roll())
    assert sitting.match.duty is None
    assert sitting.fault() is None


class Eager(Tally):
    conditional_orders = MappingProxyType(
        {
            "first": ConditionalOrder(
                "Roll in round 1", lambda at, seat: Roll() if at.state.round == 1 else None
            )
        }
    )


def test_a_conditional_order_plays_its_own_answer_and_leaves_other_prompts_to_the_player():
    sitting = Sitting(game=Eager())
    assert prompt_for(sitting.match, 0).order is None
    sitting.send("ada", SetStandingOrders(("first",)))
    assert [prompt_for(sitting.match, seat).order for seat in (0, 1)] == ["first", None]
    assert as_json(EntryDeltas(sitting.steps[-1]).patch(0))[-1]["value"]["order"] == "first"
    assert sitting.refusal(ORDER_0, Pass()) == "forbidden"
    sitting.attend()
    assert (sitting.steps[-1].entry.actor, sitting.steps[-1].entry.command) == (ORDER_0, Roll())
    sitting.send("bo", Roll())
    assert (sitting.match.duty, prompt_for(sitting.match, 0).order) == (None, None)
    assert sitting.refusal(ORDER_0, Roll()) == "forbidden"
    assert sitting.fault() is None


def test_a_match_of_version_2_has_no_conditional_orders(monkeypatch):
    monkeypatch.setattr(aggregate, "MATCH_VERSION", 2)
    sitting = Sitting(game=Eager())
    assert sitting.refusal("ada", SetStandingOrders(("first",))) == "unsupported_setting"
    assert sitting.send("ada", SetStandingOrders(("roll",))) == ["standing_orders_set"]


def test_changing_orders_does_not_hold_up_a_paced_bot():
    sitting = Sitting(seated=1, bot_pace_ms=1000)
    sitting.now = 5000
    sitting.send("ada", TakeSeat(bot="random"))
    sitting.now = 5500
    sitting.send("ada", SetStandingOrders(()))
    assert sitting.match.due_at == 6000
    sitting.send("ada", Roll())
    sitting.now = 6400
    sitting.send("ada", SetStandingOrders(("roll",)))
    assert sitting.match.due_at == 6500


def test_only_a_seated_player_gives_orders_and_only_the_games_own():
    sitting = Sitting(3, seated=2)
    assert sitting.refusal("cy", SetStandingOrders(())) == "not_seated"
    assert sitting.refusal("ada", SetStandingOrders(("free text",))) == "malformed"
    sitting.send("ada", SetStandingOrders(("roll",)))
    sitting.send("ada", LeaveSeat())
    assert sitting.state.orders == ((), (), ())


@pytest.mark.parametrize(
    ("game_id", "declines"),
    [
        (
            "terra-proxima",
            {"support": "decline_support", "defense": "decline_defense", "trade": "decline_trade"},
        ),
        (
            "beyond-nebula",
            dict.fromkeys(("before_combat", "between_rounds", "after_move", "damage"), "pass")
            | {"draw": "decline_draw"},
        ),
        ("space-base", {"ability": "pass"}),
    ],
)
def test_the_default_of_every_declinable_prompt_declines(game_id, declines):
    game, seen = installed_games()[game_id], {}
    assert set(game.declinable) == set(declines)
    for match in _positions(game):
        for seat in match.awaiting:
            if (kind := match.state.prompts[seat].ask.kind) in declines:
                prompt = prompt_for(match, seat)
                seen[kind] = prompt.options[prompt.default].command.__struct_config__.tag
                assert seen[kind] == declines[kind]
        if len(seen) == len(declines):
            return
    pytest.fail(f"Only these came up: {seen}")


def _positions(game):
    """Those of bot matches, and beside them the offers that bots never make."""
    for seed in range(40):
        start = opening(game, game.seats.min, bot="random" if seed else "standard", seed=seed)[-1].after
        for step, _ in zip(play_out(start, random.Random(seed)), range(600), strict=False):
            yield step.after
            yield from _offers(step.after)


def _offers(match):
    for seat in match.awaiting[:1] if match.seq % 20 == 0 else ():
        for form in prompt_for(match, seat).forms:
            for attempt_number in range(3):
                filled = instance(as_json(form.schema), [], random.Random(match.seq + attempt_number))
                outcome = attempt(match, seat, msgspec.convert(filled, match.context.game.shapes.command))
                if isinstance(outcome, Step):
                    yield outcome.after
