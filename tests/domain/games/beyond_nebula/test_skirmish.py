"""The conformance suite on another pack, where most of the techs come into play."""

from tests.domain.games.beyond_nebula.invariants import Hooks
from tests.domain.games.beyond_nebula.skirmish import Skirmish
from tests.support.conformance import Run


class TestSkirmish(Hooks):
    game = Skirmish()
    runs = (
        Run(2, "standard", '{"quick_start": true}'),
        Run(2, "random", '{"round_limit": 14, "draw_offers": false}', whim=0.8, seed=20),
        Run(2, "random", '{"round_limit": 14, "draw_offers": false}', whim=0.8, seed=34),
    )
