"""The bytes that players and notaries sign or hash. Each has a label, so none can pass for another."""

import hashlib
from collections.abc import Sequence

from starturn_domain.kernel import Seat
from starturn_domain.kernel.canonical import canonical

NO_SIGNATURES = bytes(32)


def command_statement(match_id: str, seat: Seat, prompt: int | None, seen: str, command: object) -> bytes:
    return canonical(["starturn/command", match_id, seat, prompt, seen, command])


def key_change_statement(match_id: str, seat: Seat, since: int, new_key: str) -> bytes:
    """`since` is the entry that logged the old key, so an endorsement works only once."""
    return canonical(["starturn/key-change", match_id, seat, since, new_key])


def next_signatures_hash(previous: bytes, seq: int, signed: object) -> bytes:
    return hashlib.sha256(previous + canonical([seq, signed])).digest()


def signatures_statement(match_id: str, link: str, signatures_hash: str) -> bytes:
    """What the server signs beside the seal, since the links do not cover keys and signatures."""
    return canonical(["starturn/signatures", match_id, link, signatures_hash])


def commitment_to(match_id: str, public_key: str, number: int, value: str) -> str:
    return _hash(["starturn/commitment", match_id, public_key, number, value])


def join_statement(match_id: str, notary: str, number: int, commitment: str) -> bytes:
    return canonical(["starturn/join", match_id, notary, number, commitment])


def request_statement(match_id: str, number: int, link: str) -> bytes:
    """What the server signs to ask the notaries for their values."""
    return canonical(["starturn/draw-request", match_id, number, link])


def answer_statement(match_id: str, number: int, link: str, value: str, next_commitment: str) -> bytes:
    return canonical(["starturn/answer", match_id, number, link, value, next_commitment])


def draw_entropy(match_id: str, number: int, seats_entropy: str, values: Sequence[str | None]) -> str:
    return _hash(["starturn/draw", match_id, number, seats_entropy, values])


def _hash(parts: list[object]) -> str:
    return hashlib.sha256(canonical(parts)).hexdigest()
