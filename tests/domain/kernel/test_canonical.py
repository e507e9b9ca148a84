import pytest
import rfc8785
from hypothesis import given
from hypothesis import strategies as st

from starturn_domain.kernel.canonical import canonical

_leaves = st.none() | st.booleans() | st.integers(-(2**53) + 1, 2**53 - 1) | st.text()
_keys = st.text(st.characters(codec="ascii"))


@given(st.recursive(_leaves, lambda inner: st.lists(inner) | st.dictionaries(_keys, inner), max_leaves=8))
def test_it_agrees_with_an_independent_implementation_of_rfc_8785(value):
    assert canonical({"value": value}) == rfc8785.dumps({"value": value})


@pytest.mark.parametrize(
    "value", [1.5, 1.0, -0.5, 1e22, 1e-7, [10**30], 2**53, -(2**53), [[0, 0.5]], {"é": 1}]
)
def test_what_other_languages_would_write_differently_is_rejected(value):
    with pytest.raises(ValueError, match="Canonical JSON"):
        canonical({"value": value})


def test_text_that_looks_like_a_float_is_fine():
    assert canonical({"at": "7,1.5"}) == b'{"at":"7,1.5"}'
