import itertools
import json
from datetime import UTC, datetime
from enum import Enum, IntEnum, StrEnum
from uuid import UUID

import jsonpatch
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from starturn_domain.kernel import Value
from starturn_domain.match.patch import diff
from tests.support.matches import as_json


class Pair(Value):
    left: object
    right: object


class Sparse(Value, omit_defaults=True):
    count: object = None


class PartlySparse(Value, omit_defaults=True):
    always: object
    sometimes: object = ()


def _containers(inner):
    keys = st.sampled_from(["a", "b/c", "~", "", "0"])
    return st.one_of(
        st.lists(inner, max_size=3).map(tuple),
        st.dictionaries(keys, inner, max_size=3),
        st.builds(Pair, inner, inner),
        st.builds(Sparse, inner),
        st.builds(PartlySparse, inner, inner),
    )


_values = st.recursive(st.sampled_from([None, 2, 3, "x"]), _containers, max_leaves=6)


@given(_values, _values)
@example({"b/c": 2, "~": 3}, {"b/c": 3, "a": None})
@example((2,), (2, 3, "x"))
@example(Sparse(), Sparse(2))
def test_a_patch_turns_the_old_value_into_the_new(old, new):
    old, new = Pair(old, None), Pair(new, None)
    assert json.dumps(
        jsonpatch.apply_patch(as_json(old), as_json(diff(old, new))), sort_keys=True
    ) == json.dumps(as_json(new), sort_keys=True)


def test_only_what_changed_is_sent():
    old = Pair({"kept": Pair(1, 2), "moved": Pair(1, 2)}, (Pair(1, 2), Pair(3, 4)))
    new = Pair({"kept": Pair(1, 2), "moved": Pair(1, 9)}, (Pair(1, 2), Pair(8, 4)))
    assert diff(old, new) == [
        {"op": "add", "path": "/left/moved/right", "value": 9},
        {"op": "add", "path": "/right/1/left", "value": 8},
    ]


class Colour(Enum):
    RED = "red"
    MIXED = "red/blue"


class Size(Enum):
    SMALL = 1


@pytest.mark.parametrize(
    "key",
    [
        *Colour,
        Size.SMALL,
        Enum("Mixin", {"A": "b"}, type=str).A,
        IntEnum("Level", "ONE").ONE,
        StrEnum("Word", "ONE").ONE,
        -3,
        b"\xff\xff",
        UUID(int=1),
        datetime(2020, 1, 2, tzinfo=UTC),
    ],
    ids=repr,
)
def test_a_patch_spells_a_key_as_the_json_does(key):
    for old, new in itertools.permutations([{}, {key: Pair(1, 2)}, {key: Pair(1, 3)}], 2):
        assert jsonpatch.apply_patch(as_json(old), as_json(diff(old, new))) == as_json(new)


@pytest.mark.parametrize(
    ("old", "new", "operation"),
    [
        (PartlySparse(2), PartlySparse(3), {"op": "add", "path": "/always", "value": 3}),
        (PartlySparse(2), PartlySparse(2, (3,)), {"op": "add", "path": "/sometimes", "value": (3,)}),
        (PartlySparse(2, (3,)), PartlySparse(2, (3, 4)), {"op": "add", "path": "/sometimes/-", "value": 4}),
        (PartlySparse(2, (3,)), PartlySparse(2), {"op": "remove", "path": "/sometimes"}),
    ],
)
def test_a_struct_that_omits_its_defaults_is_patched_field_by_field(old, new, operation):
    assert diff(old, new) == [operation]
    assert jsonpatch.apply_patch(as_json(old), as_json([operation])) == as_json(new)
