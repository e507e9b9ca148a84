"""Matches in memory with keys and notaries. Whoever holds one holds its seed, as an operator does."""

import copy

import msgspec

from starturn_domain.kernel.simulation import bots_of
from starturn_domain.match import messages as m
from starturn_domain.match.aggregate import Request
from starturn_domain.match.audience import document
from starturn_domain.match.entry import Actor, ActorKind
from starturn_domain.match.statements import request_statement
from starturn_service.audit.journal import AnswerLine, KeyLine, RefusalLine, RefusalReason
from starturn_service.core.notary_frames import SignedRequest
from starturn_service.core.signatures import key_id
from tests.support.exports import KEY, export_of, public
from tests.support.matches import ABORT
from tests.support.proofs import Key, Notary
from tests.support.sitting import PEOPLE, Sitting

MATCH = "m" * 20
KEYS = {player: Key(player) for player in PEOPLE}
FORGED = Key("the operator")
CLUB, CRONY, RIVAL = Notary("club"), Notary("crony"), Notary("rival")
TRUST_CLUB = ("--notary", CLUB.key.public)


class Table(Sitting):
    """Everyone sits down with a key, and `present` are the notaries that answer."""

    def __init__(self, seats=2, game=None, *, present=(), keys=KEYS, **settings):
        super().__init__(
            seats, game, seated=0, match_id=MATCH, **{"notaries": tuple(n.player for n in present)} | settings
        )
        self.present = present
        for notary in present:
            self.submit(notary.join(self.match))
        for player in PEOPLE[:seats]:
            self.submit(keys[player].seating(player))
        if self.state.draw and self.state.draw.link:
            self.settle()

    def sign(self, player, command, key=None, **details):
        return self.submit((key or KEYS[player]).request(self.match, player, command, **details))

    def settle(self, *notaries):
        for notary in (notaries or self.present) if self.state.draw else ():
            self.submit(notary.answer(self.match))

    def play(self, player, command, key=None, **details):
        self.sign(player, command, key, **details)
        self.settle()

    def choice(self):
        """An awaited player, and what a good bot would do in their place."""
        seat, bot = self.match.awaiting[0], bots_of(self.game)["standard"]
        return PEOPLE[seat], bot(document(self.match, seat), self.match.context.content, self.chance)

    def play_until(self, kind):
        """Stops before the first command of that type, and gives it with its player."""
        while not isinstance((choice := self.choice())[1], kind):
            self.play(*choice)
        return choice

    def drop(self):
        self.now = self.state.draw.deadline
        self.submit(Request(Actor(ActorKind.CLOCK), m.DropNotaries()))

    def fork(self):
        other = copy.copy(self)
        other.steps = list(self.steps)
        return other

    def ended(self, format=2):
        """Bo resigns, if nothing has ended the match."""
        if self.state.draw:
            self.submit(ABORT)
        elif not self.state.status.ended:
            self.sign("bo", m.ResignMatch())
        return export_of(self.steps, format=format)

    def asked(self, key=KEY):
        """The open request, as the server signs it."""
        draw = self.state.draw
        signature = key.sign(request_statement(MATCH, draw.number, draw.link)).hex()
        return SignedRequest(
            key_id(bytes.fromhex(public(key))), public(key), signature, MATCH, draw.number, draw.link
        )

    def answer_line(self, notary=CLUB, key=KEY):
        """What the notary writes in its journal for the open request."""
        answer = notary.answer(self.match).command
        line = AnswerLine(
            0, self.asked(key), notary.key.public, answer.value, answer.commitment, answer.signature
        )
        return msgspec.to_builtins(line)

    def refusal_line(self, first):
        return msgspec.to_builtins(RefusalLine(0, self.asked(), RefusalReason.SECOND_LINK, first))


def key_line(notary=CLUB):
    return msgspec.to_builtins(KeyLine(0, notary.key.public))


def seat_key(seat, key):
    return {"type": "seat_key", "match": MATCH, "seat": seat, "public_key": key.public}


def impostor(player):
    """The operator, joining under a notary's player id with a key of its own."""
    notary = Notary(player, "forged")
    notary.key = FORGED
    return notary


def lapses(report):
    found = report["findings"]["proofs"]["signed_moves"]["lapses"]
    return [(each["seat"], each["reason"], each["first"], each["last"]) for each in found]


def unguarded(report):
    found = report["findings"]["proofs"]["guarded_dice"]["unguarded"]
    return [(each["reason"], each["first"], each["last"], each["notaries"]) for each in found]


def unchecked(report):
    return [each["code"] for each in report["findings"]["proofs"]["unchecked"]]


def fault(outcome):
    code, report = outcome
    assert (code, report["verdict"]) == (1, "unsound")
    return report["fault"]["seq"], report["fault"]["check"], report["fault"]["detail"]
