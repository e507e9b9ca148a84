"""Players' keys and notaries, for matches in memory."""

import hashlib

from nacl.signing import SigningKey

from starturn_domain.audit.replay import Replay
from starturn_domain.kernel.canonical import canonical
from starturn_domain.match import messages as m
from starturn_domain.match import statements
from starturn_domain.match.aggregate import Request
from starturn_domain.match.entry import Actor, ActorKind, Signed
from starturn_domain.match.seating import seat_of


class Key:
    def __init__(self, label):
        self._key = SigningKey(hashlib.sha256(label.encode()).digest())
        self.public = bytes(self._key.verify_key).hex()

    def sign(self, statement):
        return self._key.sign(statement).signature.hex()

    def seating(self, player):
        return Request(Actor(ActorKind.PLAYER, player=player), m.TakeSeat(), signed=Signed(self.public))

    def request(self, match, player, command, *, seen=None, as_sent=None, endorsement=None):
        """As a client sends it: with its key, its prompt if it is a move, and the latest link."""
        seat, seen = seat_of(match.state, player), (seen or match.link).hex()
        prompt = None if type(command) in m.OWN_TYPES else match.state.prompts[seat].id
        statement = statements.command_statement(match.id, seat, prompt, seen, as_sent or command)
        signed = Signed(self.public, self.sign(statement), seen, as_sent, endorsement)
        return Request(Actor(ActorKind.PLAYER, player=player), command, prompt, signed=signed)


class Notary:
    """Its values follow from `salt`, so that a test is repeatable."""

    def __init__(self, player, salt=""):
        self.player, self.key, self.salt = player, Key(player), salt
        self.actor = Actor(ActorKind.NOTARY, player=player)

    def value(self, number):
        return hashlib.sha256(f"{self.player}:{self.salt}:{number}".encode()).hexdigest()

    def commitment(self, match, number):
        return statements.commitment_to(match.id, self.key.public, number, self.value(number))

    def join(self, match):
        number = match.state.guard.requests + 1
        commitment = self.commitment(match, number)
        signature = self.key.sign(statements.join_statement(match.id, self.player, number, commitment))
        return Request(self.actor, m.JoinAsNotary(self.key.public, number, commitment, signature))

    def answer(self, match, link=None):
        draw = match.state.draw
        opened = self.value(draw.number), self.commitment(match, draw.number + 1)
        statement = statements.answer_statement(match.id, draw.number, link or draw.link, *opened)
        return Request(self.actor, m.AnswerDraw(draw.number, *opened, self.key.sign(statement)))


def replayed(steps):
    """The audit's replay of the steps. It raises `Unsound` at a bad one."""
    context = steps[0].after.context
    game = context.game
    replay = Replay({game.id: game}, canonical(game.pack()), context.seed, steps[0].body)
    for step in steps:
        replay.follow(step.body, step.after.link)
    return replay
