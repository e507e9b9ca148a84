"""The frames of the notary stream, which the server and `starturn notary` share. See docs/notaries.md.

A notary ignores fields that it does not know, since its server may be newer.
"""

from typing import Literal, TypeAlias

from starturn_domain.kernel import Serial, Value
from starturn_domain.match.ed25519 import Hex32
from starturn_domain.match.messages import AnswerDraw, JoinAsNotary
from starturn_domain.match.statements import request_statement

from .ids import Id
from .signatures import Signature


class NotaryWelcome(Value, tag_field="type", tag="notary", forbid_unknown_fields=False):
    player: Id


class CommitmentHeld(Value, tag_field="type", tag="commitment_held", forbid_unknown_fields=False):
    match: Id
    number: Serial
    public_key: Hex32
    commitment: Hex32


class JoinWanted(Value, tag_field="type", tag="join_wanted", forbid_unknown_fields=False):
    match: Id
    number: Serial


class SignedRequest(Signature, tag_field="type", tag="draw_request", forbid_unknown_fields=False):
    """The deployment's word that it asked for draw `number` of a match at this link."""

    match: Id
    number: Serial
    link: Hex32

    @property
    def genuine(self) -> bool:
        return self.covers(request_statement(self.match, self.number, self.link))


class NotaryAck(Value, tag_field="type", tag="ack"):
    key: str | None


class NotaryCommand(Value):
    type: Literal["command"]
    match: Id
    command: JoinAsNotary | AnswerDraw
    key: str | None = None


NotaryCall: TypeAlias = JoinWanted | SignedRequest
