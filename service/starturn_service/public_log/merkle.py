"""The Merkle tree of RFC 9162: its hashes, and the proof that one tree extends another."""

import hashlib
from collections.abc import Iterator, Sequence
from functools import reduce
from typing import NamedTuple

EMPTY_ROOT = hashlib.sha256().digest()


class Span(NamedTuple):
    """The leaves from `start` up to, but not including, `end`."""

    start: int
    end: int


def leaf_hash(leaf: bytes) -> bytes:
    return hashlib.sha256(b"\x00" + leaf).digest()


def node_hash(left: bytes, right: bytes) -> bytes:
    return hashlib.sha256(b"\x01" + left + right).digest()


def full_subtrees(span: Span) -> Iterator[Span]:
    """Splits a node of a tree into subtrees whose sizes are powers of two, largest first."""
    start, end = span
    while start < end:
        size = 1 << ((end - start).bit_length() - 1)
        yield Span(start, start + size)
        start += size


def join(roots: Sequence[bytes]) -> bytes:
    """The hash of a node, from those of its `full_subtrees`."""
    return reduce(lambda right, left: node_hash(left, right), reversed(roots)) if roots else EMPTY_ROOT


class Frontier:
    """Works out a tree's root as its hashes stream past, and keeps only one for each level."""

    def __init__(self) -> None:
        self.size = 0
        self._roots: list[bytes] = []

    def add(self, digest: bytes) -> None:
        self.size += 1
        for _ in range((self.size & -self.size).bit_length() - 1):
            digest = node_hash(self._roots.pop(), digest)
        self._roots.append(digest)

    @property
    def root(self) -> bytes:
        return join(self._roots)


def root_of(hashes: Sequence[bytes]) -> bytes:
    frontier = Frontier()
    for digest in hashes:
        frontier.add(digest)
    return frontier.root


def consistency_spans(old_size: int, new_size: int) -> list[Span]:
    """The nodes whose hashes are the consistency proof, in its order."""
    spans, start, end = [], 0, new_size
    while 0 < old_size < end:
        middle = start + (1 << ((end - start - 1).bit_length() - 1))
        if old_size <= middle:
            spans.append(Span(middle, end))
            end = middle
        else:
            spans.append(Span(start, middle))
            start = middle
    if start:
        spans.append(Span(start, end))
    return spans[::-1]


def extends(old_size: int, old_root: bytes, new_size: int, new_root: bytes, proof: Sequence[bytes]) -> bool:
    spans = consistency_spans(old_size, new_size)
    if old_size > new_size or len(proof) != len(spans):
        return False
    if old_size == 0:
        return old_root == EMPTY_ROOT and (new_size > 0 or new_root == EMPTY_ROOT)
    nodes = list(zip(spans, proof, strict=True))
    # If the old tree is a node of the new one, the proof leaves its hash out.
    old = new = nodes.pop(0)[1] if spans and spans[0].end == old_size else old_root
    for span, digest in nodes:
        if span.start >= old_size:
            new = node_hash(new, digest)
        else:
            old, new = node_hash(digest, old), node_hash(digest, new)
    return (old, new) == (old_root, new_root)
