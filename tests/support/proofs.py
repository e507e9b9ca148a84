"""Players' keys and notaries, for matches in memory."""

from starturn_domain.audit.replay import Replay
from starturn_domain.kernel.canonical import canonical
from starturn_domain.match import messages as m
from starturn_domain.match import statements
from starturn_domain.match.aggregate import Request
from starturn_domain.match.entry import Actor, ActorKind, Signed
from starturn_domain.match.seating import seat_of
from starturn_testing import notaries
from starturn_testing.notaries import Notary  # noqa: F401


class Key(notaries.Key):
    def seating(self, player):
        return Request(Actor(ActorKind.PLAYER, player=player), m.TakeSeat(), signed=Signed(self.public))

    def request(self, match, player, command, *, seen=None, as_sent=None, endorsement=None):
        """As a client sends it: with its key, its prompt if it is a move, and the latest link."""
        seat, seen = seat_of(match.state, player), (seen or match.link).hex()
        prompt = None if type(command) in m.OWN_TYPES else match.state.prompts[seat].id
        statement = statements.command_statement(match.id, seat, prompt, seen, as_sent or command)
        signed = Signed(self.public, self.sign(statement), seen, as_sent, endorsement)
        return Request(Actor(ActorKind.PLAYER, player=player), command, prompt, signed=signed)


def replayed(steps):
    """The audit's replay of the steps. It raises `Unsound` at a bad one."""
    context = steps[0].after.context
    game = context.game
    replay = Replay({game.id: game}, canonical(game.pack()), context.seed, steps[0].body)
    for step in steps:
        replay.follow(step.body, step.after.link)
    return replay
