"""The log's leaves, which are canonical JSON. docs/public-log.md is their specification."""

import hashlib
import struct
from typing import TypeAlias

import msgspec

from starturn_domain.kernel import Status, Value
from starturn_domain.kernel.canonical import canonical
from starturn_domain.match.ed25519 import Hex32

from ..core.ids import Id
from ..ratings.items import LedgerItem, Method, Skill


class _Leaf(Value, tag_field="type"):
    pass


class Cited(Value):
    origin: str
    size: int
    root: Hex32


class OriginLeaf(_Leaf, tag="origin"):
    """The log has this name from here on. `previous` is its last checkpoint before a restore."""

    origin: str
    at: int
    previous: Cited | None


class KeyLeaf(_Leaf, tag="key"):
    public_key: Hex32
    at: int


class StartLeaf(_Leaf, tag="start"):
    """`link` is entry 1's, which fixes the settings and the seed. It is null if that entry had been lost."""

    match: Id
    game: str
    rated: bool
    at: int
    link: Hex32 | None


class SealLeaf(_Leaf, tag="seal"):
    match: Id
    status: Status
    seq: int
    at: int
    link: Hex32
    signatures: Hex32 | None


class LedgerLeaf(_Leaf, tag="ledger"):
    """A rating, an annulment or a correction. `item` is the hash of all that the ledger says of it."""

    game: str
    position: int
    method: Method
    match: str
    item: Hex32


class HiddenLeaf(_Leaf, tag="hidden"):
    """The start or seal of a match that is not public. With the salt, `id` finds it and `hash` checks it."""

    id: Hex32
    hash: Hex32


Leaf: TypeAlias = OriginLeaf | KeyLeaf | StartLeaf | SealLeaf | LedgerLeaf | HiddenLeaf

read_leaf = msgspec.json.Decoder(Leaf).decode


class Salt(Value, tag_field="type", tag="salt"):
    """With it, one can find and check the leaves of a match that is not public."""

    match: str
    salt: Hex32 | None


def key_of(leaf: Leaf) -> str:
    """What the leaf is of. A log has at most one leaf with each key."""
    match leaf:
        case OriginLeaf():
            return f"origin:{leaf.origin}"
        case KeyLeaf():
            return f"key:{leaf.public_key}"
        case StartLeaf():
            return f"start:{leaf.match}"
        case SealLeaf():
            return f"seal:{leaf.match}"
        case LedgerLeaf():
            return f"ledger:{leaf.game}:{leaf.position}"
        case HiddenLeaf():
            return f"hidden:{leaf.id}"


def hidden(leaf: StartLeaf | SealLeaf, salt: str) -> HiddenLeaf:
    return HiddenLeaf(hidden_id(key_of(leaf), salt), _hash(["starturn/hidden-leaf", salt, leaf]))


def hidden_id(key: str, salt: str) -> str:
    return _hash(["starturn/hidden-id", salt, key])


def ledger_leaf(game: str, item: LedgerItem) -> LedgerLeaf:
    """The hash names each field, so that one which a later release adds cannot change it."""
    changes = [
        [
            *(each.seat, each.player, each.rank, _figures(each.before), _figures(each.after)),
            *(None if value is msgspec.UNSET else value for value in (each.won, each.forfeited, each.team)),
        ]
        for each in item.changes
    ]
    annulment = [item.annulment.moderator, item.annulment.reason] if item.annulment else None
    content = ["starturn/ledger-item", item.position, item.match, item.at, item.method, changes, annulment]
    return LedgerLeaf(game, item.position, item.method, item.match, _hash(content))


def _figures(skill: Skill) -> list[object]:
    """Canonical JSON has no fractions, so those are given by their bits."""
    return [skill.rating, *(struct.pack(">d", each).hex() for each in (skill.mu, skill.sigma))]


def _hash(parts: list[object]) -> str:
    return hashlib.sha256(canonical(parts)).hexdigest()
