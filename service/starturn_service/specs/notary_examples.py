"""Examples of the notary stream's frames. Their hashes and signatures are real, so they are test vectors."""

import hashlib

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from starturn_domain.match import statements
from starturn_domain.match.messages import AnswerDraw, JoinAsNotary

from ..core.ids import derived_id
from ..core.notary_frames import (
    CommitmentHeld,
    JoinWanted,
    NotaryAck,
    NotaryCommand,
    NotaryWelcome,
    SignedRequest,
)
from ..core.signatures import key_id
from .samples import as_json


def notary_examples() -> dict[str, dict[str, object]]:
    match, player, link = derived_id(b"sample", "match"), derived_id(b"sample", "notary"), _hash("link").hex()
    notary, server = (Ed25519PrivateKey.from_private_bytes(_hash(name)) for name in ("notary", "server"))
    public_key, server_key = (
        notary.public_key().public_bytes_raw().hex(),
        server.public_key().public_bytes_raw(),
    )
    value = _hash("value 1").hex()
    first, second = (
        statements.commitment_to(match, public_key, n, _hash(f"value {n}").hex()) for n in (1, 2)
    )
    join = JoinAsNotary(
        public_key, 1, first, notary.sign(statements.join_statement(match, player, 1, first)).hex()
    )
    answer = AnswerDraw(
        1, value, second, notary.sign(statements.answer_statement(match, 1, link, value, second)).hex()
    )
    signature = server.sign(statements.request_statement(match, 1, link)).hex()
    found: dict[str, dict[str, object]] = {
        "NotaryWelcomeFrame": {"A notary": NotaryWelcome(player)},
        "JoinWantedFrame": {"A new match": JoinWanted(match, 1)},
        "CommitmentHeldFrame": {"After the join": CommitmentHeld(match, 1, public_key, first)},
        "SignedRequestFrame": {
            "The set-up": SignedRequest(key_id(server_key), server_key.hex(), signature, match, 1, link)
        },
        "NotaryCommandFrame": {
            "A join": NotaryCommand("command", match, join, "join-1"),
            "An answer": NotaryCommand("command", match, answer, "answer-1"),
        },
        "NotaryAckFrame": {"A join": NotaryAck("join-1")},
    }
    return {name: {label: as_json(each) for label, each in shown.items()} for name, shown in found.items()}


def _hash(text: str) -> bytes:
    return hashlib.sha256(text.encode()).digest()
