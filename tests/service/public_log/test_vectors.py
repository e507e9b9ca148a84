"""The page's test vectors are what the code gives, and its hashes follow from the page's own words."""

import hashlib
import struct
from pathlib import Path

import rfc8785
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from starturn_domain.kernel import Status
from starturn_domain.kernel.canonical import canonical
from starturn_service.public_log import checkpoints, leaves
from starturn_service.public_log.merkle import leaf_hash, root_of
from starturn_service.ratings.items import LedgerItem, Method, RatingChange, Skill
from starturn_service.server_audit.report import Check

PAGE = (Path(__file__).parents[3] / "docs/public-log.md").read_text()
SERVER, WITNESS = (Ed25519PrivateKey.from_private_bytes(bytes(range(n, n + 32))) for n in (0x20, 0x40))
SERVER_KEY, WITNESS_KEY = (key.public_key().public_bytes_raw() for key in (SERVER, WITNESS))
SALT, ORIGIN = "11" * 32, "starturn/example"
SEAL = leaves.SealLeaf("m", Status.FINISHED, 2, 5, "22" * 32, None)
CHANGE = RatingChange(0, "p", 1, Skill(1000, 25.0, 8.0), Skill(1020, 25.5, 7.5), won=True, forfeited=False)
LEAVES = [
    leaves.OriginLeaf(ORIGIN, 1, None),
    leaves.hidden(SEAL, SALT),
    leaves.ledger_leaf("g", LedgerItem(1, "m", 5, (CHANGE,), Method.GLICKO)),
]
HEAD = checkpoints.Checkpoint(ORIGIN, 3, root_of([leaf_hash(canonical(leaf)) for leaf in LEAVES]))
NOTE = checkpoints.signed_note(HEAD, SERVER_KEY, SERVER.sign).with_cosignatures(
    [checkpoints.cosign(HEAD, 1_700_000_000, WITNESS_KEY, WITNESS.sign)]
)
SEALED = {"type": "seal", "match": "m", "status": "finished", "seq": 2, "at": 5}
SEALED |= {"link": "22" * 32, "signatures": None}


def figures(rating, *fractions):
    return [rating, *(struct.pack(">d", each).hex() for each in fractions)]


ITEM = [
    *("starturn/ledger-item", 1, "m", 5, "glicko"),
    [[0, "p", 1, figures(1000, 25, 8), figures(1020, 25.5, 7.5), True, False, None]],
    None,
]


def vectors():
    return {
        "Leaf 0": canonical(LEAVES[0]).decode(),
        "A seal": canonical(SEAL).decode(),
        "Leaf 1, which hides it": canonical(LEAVES[1]).decode(),
        "A ledger item's array": rfc8785.dumps(ITEM).decode(),
        "Leaf 2, of that item": canonical(LEAVES[2]).decode(),
        "The log's verifier key": checkpoints.log_verifier_key(ORIGIN, SERVER_KEY),
        "The witness's verifier key": checkpoints.witness_verifier_key(WITNESS_KEY),
    }


def test_the_page_has_the_vectors_and_every_check():
    for name, value in vectors().items():
        assert f"| {name} | `{value}` |" in PAGE
    assert f"```text\n{NOTE.text}```" in PAGE
    assert [check for check in Check if f"| `{check}` |" not in PAGE] == []


def test_the_hashes_are_of_the_arrays_that_the_page_gives():
    arrays = ["starturn/hidden-id", SALT, "seal:m"], ["starturn/hidden-leaf", SALT, SEALED], ITEM
    hashes = [hashlib.sha256(rfc8785.dumps(each)).hexdigest() for each in arrays]
    assert hashes == [LEAVES[1].id, LEAVES[1].hash, LEAVES[2].item]
