"""Encodes a string, such as the id of a card, a place or a piece."""

import hashlib
import re
from collections.abc import Iterator
from typing import Any

import msgspec
import numpy as np
from msgspec import inspect

from starturn_domain.kernel import Seat

from .layout import Layout, Vector, cached, vector
from .shapes import Deriver, bare

TABLE_COLUMNS = 48
DIGEST_BITS = 16

_INTEGER = re.compile(r"(?:(?<!\w)-)?\d{1,6}")
_SPELLING = (".number[0]", ".number[1]", *(f".digest[{bit}]" for bit in range(DIGEST_BITS)))


def word_layout(content: Any, seats: int) -> Layout:
    """A word that names a row of the pack stands for that row. Any other has only its spelling."""
    tables = list(_tables(content, seats))

    def encode(word: str, observer: Seat) -> Vector:
        parts = [rows.get(word, np.zeros(len(names), np.float32)) for names, rows in tables]
        is_known = any(word in rows for _, rows in tables)
        return np.concatenate([*parts, vector([0] * len(_SPELLING)) if is_known else _spelling(word)])

    return cached([*(name for names, _ in tables for name in names), *_SPELLING], encode)


def _spelling(word: str) -> Vector:
    """Its first two integers, which are often coordinates, and bits that tell it from other words."""
    numbers = [*map(int, _INTEGER.findall(word)), 0, 0][:2]
    bits = np.unpackbits(np.frombuffer(hashlib.sha256(word.encode()).digest(), np.uint8))
    return vector([*numbers, *bits[:DIGEST_BITS]])


def _tables(content: Any, seats: int) -> Iterator[tuple[list[str], dict[str, Vector]]]:
    """The column names, and the rows by id, of each list of structs whose first field is a unique string."""
    info = inspect.type_info(type(content))
    for table in info.fields if isinstance(info, inspect.StructType) else ():
        rows, kind = getattr(content, table.name), bare(table.type)
        if not isinstance(kind, inspect.VarTupleType) or not rows:
            continue
        ids = [_first_field(row) for row in rows]
        if any(type(each) is not str for each in ids) or len(set(ids)) < len(ids):
            continue
        layout = Deriver(seats, one_hot=0).layout(kind.item_type, f"content.{table.name}[]")
        encoded = np.array([layout.encode(row, 0) for row in rows])
        kept = _commonest_columns(encoded)
        names = ["", ".row_number", *(layout.names[column] for column in kept)]
        by_id = {word: vector([1, row + 1, *encoded[row, kept]]) for row, word in enumerate(ids)}
        yield [f".{table.name}{name}" for name in names], by_id


def _commonest_columns(table: Vector) -> list[int]:
    """Every word in a view takes these columns, so repeated, constant and rare ones are left out."""
    _, distinct = np.unique(table, axis=1, return_index=True)
    varied = [column for column in sorted(distinct) if np.ptp(table[:, column])]
    return sorted(sorted(varied, key=lambda column: -np.count_nonzero(table[:, column]))[:TABLE_COLUMNS])


def _first_field(row: object) -> Any:
    return next(iter(msgspec.structs.astuple(row)), None) if isinstance(row, msgspec.Struct) else None
