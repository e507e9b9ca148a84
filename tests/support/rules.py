import pytest


def rule(*numbers):
    """Names the numbered rules that a test proves, as in `@rule("TX-42")`."""
    return pytest.mark.rule(*numbers)
