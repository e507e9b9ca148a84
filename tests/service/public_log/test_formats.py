"""The tree, the tiles and the checkpoint, checked against tlog-scales, which shares no code with them."""

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from tlog_scales import tiles as their_tiles
from tlog_scales import tlog
from tlog_scales.signing import PlainEd25519Signer, Vkey

from starturn_service.public_log import checkpoints, merkle
from starturn_service.public_log.checkpoints import BadCheckpoint, Checkpoint, parse_note
from starturn_service.public_log.tiles import BadTile, Tile, TiledTree, bundle, leaves_in, parse_tile

LOG_KEY, WITNESS_KEY = (Ed25519PrivateKey.from_private_bytes(bytes([n]) * 32) for n in (1, 2))
LOG, WITNESS = (key.public_key().public_bytes_raw() for key in (LOG_KEY, WITNESS_KEY))
HEAD = Checkpoint("starturn/test", 3, bytes(range(32)))
NOTE = checkpoints.signed_note(HEAD, LOG, LOG_KEY.sign).with_cosignatures(
    [checkpoints.cosign(HEAD, 1_700_000_000, WITNESS, WITNESS_KEY.sign)]
)


def tree_of(size):
    hashes = [merkle.leaf_hash(b"%d" % n) for n in range(size)]

    async def read(tile):
        step = 256**tile.level
        return b"".join(merkle.root_of(hashes[n * step : (n + 1) * step]) for n in range(*tile.span))

    return hashes, TiledTree(size, read)


@pytest.mark.parametrize("size", [1, 2, 7, 8, 21, 256, 257, 777])
async def test_a_proof_from_tiles_holds_only_for_the_true_roots(size):
    hashes, tree = tree_of(size)
    root, other = merkle.root_of(hashes), bytes(32)
    for old in {*range(1, 22), 255, 256, 257, 512, 776, 777} & set(range(size + 1)):
        old_root, proof = await tree.root_at(old), await tree.consistency_proof(old)
        assert old_root == merkle.root_of(hashes[:old])
        tlog.ConsistencyProof(old, size, proof).check(old_root, root)
        assert merkle.extends(old, old_root, size, root, proof)
        assert not merkle.extends(old, other, size, root, proof)
        assert not merkle.extends(old, old_root, size, other, proof)
        assert not merkle.extends(old, old_root, size, root, [*proof, other])
        for n in range(len(proof)):
            assert not merkle.extends(old, old_root, size, root, [*proof[:n], other, *proof[n + 1 :]])


@pytest.mark.parametrize("tile", [Tile(0, 0), Tile(None, 5, 1), Tile(2, 1000, 255), Tile(1, 1_234_067)])
def test_a_tile_has_the_standard_path(tile):
    level = -1 if tile.level is None else tile.level
    assert f"tile/{tile.path}" == "/".join(their_tiles.tile_path(level, tile.number, tile.width % 256))
    assert parse_tile(tile.path) == tile


@pytest.mark.parametrize(
    "path", ["0/0", "00/000", "0/x000/001", "0/000.p/0", "0/000.p/256", "0/000.p/01", "0/x001", "0/000\n", ""]
)
def test_a_tile_has_no_other_path(path):
    assert parse_tile(path) is None


def test_a_bundle_holds_exactly_its_leaves():
    tile, data = Tile(None, 0, 2), bundle([b"one", b"two"])
    assert leaves_in(tile, data) == [b"one", b"two"]
    for damaged in (data[:-1], data + b"\0", data[:5], data + data):
        with pytest.raises(BadTile):
            leaves_in(tile, damaged)


def test_another_implementation_verifies_a_checkpoint_and_its_cosignature():
    theirs = tlog.Checkpoint.from_text(NOTE.text)
    theirs.verify(Vkey.from_string(checkpoints.log_verifier_key(HEAD.origin, LOG)))
    theirs.verify(Vkey.from_string(checkpoints.witness_verifier_key(WITNESS)))
    made = tlog.Checkpoint.make_signed(*HEAD, [PlainEd25519Signer(HEAD.origin, LOG_KEY)])
    assert parse_note(made.serialize()) == NOTE.without_cosignatures()


def test_signatures_hold_only_for_their_own_checkpoint_and_key():
    assert parse_note(NOTE.text) == NOTE
    assert NOTE.signer_among([WITNESS, LOG]) == LOG
    assert NOTE.cosignature_by(WITNESS).time == 1_700_000_000
    assert NOTE.cosignature_by(LOG) is None
    grown = NOTE._replace(checkpoint=HEAD._replace(size=4))
    assert (grown.signer_among([LOG]), grown.cosignature_by(WITNESS)) == (None, None)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("\n3\n", "\n03\n", "second line"),
        ("\n3\n", "\n-3\n", "second line"),
        ("\n3\n", "\n", "an origin, a size"),
        ("\n", "\r\n", "control character"),
        ("Hh8=", "Hh9=", "third line"),
        ("Hh8=", "Hé8=", "third line"),
        ("—", "-", "em dash"),
        ("\n\n", "\n\n" + "x" * 20_000, "at most"),
    ],
    ids=lambda value: ascii(value[:12]),
)
def test_a_malformed_checkpoint_is_refused_with_the_cause(old, new, cause):
    with pytest.raises(BadCheckpoint, match=cause):
        parse_note(NOTE.text.replace(old, new))
