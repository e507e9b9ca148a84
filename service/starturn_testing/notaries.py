"""A notary for matches in memory."""

import hashlib

from nacl.signing import SigningKey

from starturn_domain.match import messages as m
from starturn_domain.match import statements
from starturn_domain.match.aggregate import Match, Request, Step
from starturn_domain.match.entry import Actor, ActorKind


class Key:
    """An Ed25519 key that follows from its label."""

    def __init__(self, label: str) -> None:
        self._key = SigningKey(hashlib.sha256(label.encode()).digest())
        self.public = bytes(self._key.verify_key).hex()

    def sign(self, statement: bytes) -> str:
        return self._key.sign(statement).signature.hex()


class Notary:
    """Its values follow from `salt`, so that a test is repeatable."""

    def __init__(self, player: str, salt: str = "") -> None:
        self.player, self.key, self.salt = player, Key(player), salt
        self.actor = Actor(ActorKind.NOTARY, player=player)

    def value(self, number: int) -> str:
        return hashlib.sha256(f"{self.player}:{self.salt}:{number}".encode()).hexdigest()

    def commitment(self, match: Match, number: int) -> str:
        return statements.commitment_to(match.id, self.key.public, number, self.value(number))

    def join(self, match: Match) -> Request:
        assert match.state.guard
        number = match.state.guard.requests + 1
        commitment = self.commitment(match, number)
        signature = self.key.sign(statements.join_statement(match.id, self.player, number, commitment))
        return Request(self.actor, m.JoinAsNotary(self.key.public, number, commitment, signature))

    def answer(self, match: Match, link: str | None = None) -> Request:
        draw = match.state.draw
        assert draw
        assert draw.link
        opened = self.value(draw.number), self.commitment(match, draw.number + 1)
        statement = statements.answer_statement(match.id, draw.number, link or draw.link, *opened)
        return Request(self.actor, m.AnswerDraw(draw.number, *opened, self.key.sign(statement)))

    def serve(self, match: Match) -> Step:
        """Joins or answers, whichever the match waits for."""
        assert match.state.draw
        return match.decide(self.join(match) if match.state.draw.seq is None else self.answer(match), 0)
