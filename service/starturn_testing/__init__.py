"""Tests for a game's author to run. Install `starturn[testing]`; docs/adding-a-game.md has an example.

Only the names exported here are public.
"""

import pytest

# It must come before the imports, or a failed `assert` in these modules would not show its values.
pytest.register_assert_rewrite(
    *(f"{__name__}.{name}" for name in ("citations", "conformance", "explanations", "resampling", "secrecy"))
)

from .citations import check_rule_citations  # noqa: E402
from .conformance import Conformance  # noqa: E402
from .runs import Run  # noqa: E402
from .step import Step  # noqa: E402

__all__ = ["Conformance", "Run", "Step", "check_rule_citations"]
