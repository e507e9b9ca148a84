from collections import defaultdict
from statistics import fmean

import pytest

from starturn_domain.games.space_base import events as e
from tests.domain.games.space_base.matches import played


def test_buyers_of_stand_ins_win_about_as_often_as_buyers_of_base_cards(long):
    if not long:
        pytest.skip("The comparison needs hundreds of matches.")
    shares = defaultdict(list)
    for seed in range(300):
        steps = played(["standard"] * 4, seed)
        cards, winners = steps[-1].after.rules.setup.cards, steps[-1].after.state.result.winners
        for event in (event for step in steps if step.before.state.game.round for event in step.entry.events):
            if isinstance(event, e.CardBought):
                card = cards[event.card]
                shares[card.level or "colony", card.stand_in].append((event.seat in winners) / len(winners))
    for group in (1, 2, 3, "colony"):
        base, stand_ins = shares[group, False], shares[group, True]
        print(
            f"{group}: {fmean(base):.0%} of {len(base)}, stand-ins {fmean(stand_ins):.0%} of {len(stand_ins)}"
        )
        assert fmean(stand_ins) == pytest.approx(fmean(base), abs=0.06)
