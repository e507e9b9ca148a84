from starturn_domain.kernel import Knowledge

from ..bot.situation import Situation
from ..state import opponent
from ..techs import Tech
from ..terms import Setup


class Survey(Situation):
    """What the standard bot reads from its document, and what the match's terms allow in this turn."""

    def __init__(self, knowledge: Knowledge) -> None:
        super().__init__(knowledge.document, knowledge.content)
        setup: Setup = knowledge.setup
        self.rival = self.view.players[opponent(self.seat)]
        self.late_exchange = setup.exchange_in_conflict
        self.transfers_left = setup.options.transfers_per_turn - self.view.turn.transfers
        gate = self.me.techs.get(Tech.JUMPGATE)
        self.grounded = gate is not None and (gate.barred or (gate.stalled and gate.cooldown > 0))
        """Whether an Electric Charge keeps us from jumping."""
