import pytest


def usually(kind):
    """For a test whose queries others cover on both stores. It runs on the second only with `--long`."""
    other = {"embedded": "external", "external": "embedded"}[kind]
    return pytest.mark.parametrize(
        "config", [kind, pytest.param(other, marks=pytest.mark.long)], indirect=True
    )
