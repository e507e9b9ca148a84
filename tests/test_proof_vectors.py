"""The test vectors of docs/log-proofs.md, computed from that page alone, and then by the domain."""

import hashlib
import hmac
import re
from pathlib import Path

import pytest
import rfc8785
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from starturn_domain.kernel import Refusal
from starturn_domain.match import ed25519, statements
from starturn_domain.match.seed import Seed, pooled_entropy

PAGE = Path(__file__).parents[1] / "docs/log-proofs.md"
SERVER, SEAT, PHONE, NOTARY = (
    Ed25519PrivateKey.from_private_bytes(bytes(range(start, start + 32))) for start in (32, 64, 96, 128)
)
LINK, VALUE, NEXT_VALUE, ROLL = "11" * 32, "22" * 32, "33" * 32, {"type": "roll"}


def rows_under(heading):
    section = PAGE.read_text().partition(f"### {heading}\n")[2].partition("\n#")[0]
    return [re.findall(r"`([^`]+)`(?= \|)", line) for line in section.splitlines() if line.endswith("` |")]


def public(key):
    return key.public_key().public_bytes_raw().hex()


def sign(key, *parts):
    return key.sign(rfc8785.dumps(parts)).hex()


def digest(*parts):
    return hashlib.sha256(rfc8785.dumps(parts)).hexdigest()


def from_the_page():
    signature = sign(SEAT, "starturn/command", "m", 0, 3, LINK, ROLL)
    hashed = bytes(32)
    for seq, signed in ((2, {"public_key": public(SEAT)}), (4, {"seen": LINK, "signature": signature})):
        hashed = hashlib.sha256(hashed + rfc8785.dumps([seq, signed])).digest()
    first = digest("starturn/commitment", "m", public(NOTARY), 1, VALUE)
    second = digest("starturn/commitment", "m", public(NOTARY), 2, NEXT_VALUE)
    entropy = digest("starturn/draw", "m", 1, digest(None, None, None), [VALUE, None])
    dice_key = hmac.digest(bytes(range(32)), b"starturn/dice", "sha256")
    words = (hmac.digest(dice_key, f"{entropy}:table:{counter}".encode(), "sha256") for counter in range(6))
    return [
        *(
            public(SEAT),
            signature,
            sign(SEAT, "starturn/command", "m", 0, None, LINK, {"type": "resign_match"}),
        ),
        *(public(PHONE), sign(SEAT, "starturn/key-change", "m", 0, 2, public(PHONE))),
        *(hashed.hex(), sign(SERVER, "starturn/signatures", "m", LINK, hashed.hex())),
        *(public(NOTARY), first, sign(NOTARY, "starturn/join", "m", "n", 1, first)),
        *(sign(SERVER, "starturn/draw-request", "m", 1, LINK), second),
        *(sign(NOTARY, "starturn/answer", "m", 1, LINK, VALUE, second), entropy),
        ", ".join(str(int.from_bytes(word[:4]) % 6 + 1) for word in words),
    ]


def from_the_domain():
    s, notary = statements, public(NOTARY)
    signature = SEAT.sign(s.command_statement("m", 0, 3, LINK, ROLL)).hex()
    hashed = s.next_signatures_hash(s.NO_SIGNATURES, 2, {"public_key": public(SEAT)})
    hashed = s.next_signatures_hash(hashed, 4, {"seen": LINK, "signature": signature}).hex()
    first, second = s.commitment_to("m", notary, 1, VALUE), s.commitment_to("m", notary, 2, NEXT_VALUE)
    entropy = s.draw_entropy("m", 1, pooled_entropy([None] * 3), [VALUE, None])
    draws = Seed(bytes(range(32))).draws(entropy, {})
    return [
        *(
            public(SEAT),
            signature,
            SEAT.sign(s.command_statement("m", 0, None, LINK, {"type": "resign_match"})).hex(),
        ),
        *(public(PHONE), SEAT.sign(s.key_change_statement("m", 0, 2, public(PHONE))).hex()),
        *(hashed, SERVER.sign(s.signatures_statement("m", LINK, hashed)).hex()),
        *(notary, first, NOTARY.sign(s.join_statement("m", "n", 1, first)).hex()),
        *(SERVER.sign(s.request_statement("m", 1, LINK)).hex(), second),
        *(NOTARY.sign(s.answer_statement("m", 1, LINK, VALUE, second)).hex(), entropy),
        ", ".join(str(draws.below("table", 6) + 1) for _ in range(6)),
    ]


def test_the_statements_vectors_are_right():
    assert [row[-1] for row in rows_under("Statements")] == from_the_page() == from_the_domain()


# The curve of RFC 8032, in affine coordinates.
P, L = 2**255 - 19, 2**252 + 27742317777372353535851937790883648493
D, NEUTRAL = -121665 * pow(121666, -1, P) % P, (0, 1)


def added(one, other):
    (x1, y1), (x2, y2) = one, other
    term = D * x1 * x2 * y1 * y2
    return (x1 * y2 + x2 * y1) * pow(1 + term, -1, P) % P, (y1 * y2 + x1 * x2) * pow(1 - term, -1, P) % P


def times(scalar, point):
    total = NEUTRAL
    for bit in f"{scalar:b}":
        total = added(total, total)
        total = added(total, point) if bit == "1" else total
    return total


def encoded(point):
    return (point[1] | (point[0] & 1) << 255).to_bytes(32, "little")


def decoded(data):
    """None unless it is the canonical encoding of a point."""
    y = int.from_bytes(data, "little") % 2**255 % P
    square = (y * y - 1) * pow(D * y * y + 1, -1, P) % P
    root = pow(square, (P + 3) // 8, P)
    roots = [root * pow(2, turn * (P - 1) // 4, P) % P for turn in range(4)]
    return next(((x, y) for x in roots if x * x % P == square and encoded((x, y)) == data), None)


BASE = decoded((4 * pow(5, -1, P) % P).to_bytes(32, "little"))


def is_key(data):
    point = decoded(data)
    return point not in (None, NEUTRAL) and times(L, point) == NEUTRAL


def is_signature(key, signature, message):
    r, s = decoded(signature[:32]), int.from_bytes(signature[32:], "little")
    k = int.from_bytes(hashlib.sha512(signature[:32] + key + message).digest(), "little") % L
    return s < L and r not in (None, NEUTRAL) and times(s, BASE) == added(r, times(k, decoded(key)))


def test_only_the_first_key_is_accepted():
    good, *bad = (row[-1] for row in rows_under("Keys"))
    assert [is_key(bytes.fromhex(key)) for key in (good, *bad)] == [True, False, False, False, False, False]
    ed25519.require_key(good)
    for key in bad:
        with pytest.raises(Refusal):
            ed25519.require_key(key)


def test_only_the_first_signature_is_accepted():
    signatures, key = [row[-1] for row in rows_under("Signatures")], public(SEAT)
    by_the_page = [is_signature(bytes.fromhex(key), bytes.fromhex(each), b"m") for each in signatures]
    assert (
        by_the_page
        == [ed25519.verifies(key, each, b"m") for each in signatures]
        == [True, False, False, False]
    )
