"""Suggestions in whole matches of the built-in games, where a learner follows each one."""

from random import Random

import pytest

from starturn_domain.kernel import Refusal
from starturn_domain.lab.installed import installed_games
from starturn_domain.match.aggregate import Request
from starturn_domain.match.audience import document
from starturn_domain.match.autoplay import bot_request, seat_bots
from starturn_domain.match.edition import built_in_edition
from starturn_domain.match.entry import Actor, ActorKind
from starturn_domain.match.messages import TakeSeat
from starturn_domain.match.settings import Settings
from starturn_domain.match.suggestions import seat_to_advise, suggest
from starturn_service.core.coaching import coaching_of
from tests.support.matches import seed_of

LEARNER = Actor(ActorKind.PLAYER, player="learner")


def first_match(game_id):
    """The learner has the last seat."""
    game = installed_games()[game_id]
    first = coaching_of(game).first_match
    settings = Settings(game_id, first.seats, first.options, coached=True)
    steps = seat_bots(built_in_edition(game), settings, [first.bot] * (first.seats - 1), seed_of(1))
    return steps[-1].after.decide(Request(LEARNER, TakeSeat()), 0).after


@pytest.mark.parametrize("game", ["beyond-nebula", "space-base", "terra-prime", "terra-proxima"])
def test_every_suggestion_of_a_match_is_legal_and_labelled(game):
    match, chance, unlisted, optional = first_match(game), Random(0), 0, 0
    seat = len(match.state.seats) - 1
    while match.awaiting:
        if seat not in match.awaiting:
            optional += seat in match.state.prompts
            with pytest.raises(Refusal, match="not waiting for you"):
                seat_to_advise(match, LEARNER.player)
            match = match.decide(bot_request(match, match.awaited_bots[0], chance), 0).after
            continue
        suggestion = suggest(match, seat_to_advise(match, LEARNER.player), chance)
        options = document(match, seat).prompt.options
        if suggestion.index is None:
            unlisted += 1
            assert suggestion.option.command not in [each.command for each in options]
            assert suggestion.option.label
            assert suggestion.option.rule
        else:
            assert suggestion.option == options[suggestion.index]
        match = match.decide(Request(LEARNER, suggestion.option.command, suggestion.prompt), 0).after
    assert match.state.result.reason not in match.context.game.house_endings
    if game == "terra-proxima":
        assert unlisted, "No trade offer was suggested."
        assert optional, "The learner never had an optional prompt."
