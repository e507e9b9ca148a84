import copy
import json
import random

import pytest

from starturn_domain.match.autoplay import play_out
from tests.support.exports import export_of, jsonl, starturn
from tests.support.matches import opening
from tests.support.nodes import GAMES


@pytest.fixture(scope="session")
def steps():
    """A Terra Proxima match of three bots."""
    steps = opening(GAMES["terra-proxima"], 3, bot="standard", seed=1)
    return steps + list(play_out(steps[-1].after, random.Random(1)))


@pytest.fixture(scope="session")
def honest(steps):
    return export_of(steps)


@pytest.fixture
def export(honest):
    return copy.deepcopy(honest)


@pytest.fixture
def save(tmp_path):
    def save(content, name="match.jsonl"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else jsonl(content))
        return tmp_path / name

    return save


@pytest.fixture
def audit(save):
    """Gives the exit code of `starturn audit --json`, and its one report."""

    def audit(content, *flags):
        result = starturn("audit", save(content), "--json", *flags)
        return result.exit_code, json.loads(result.stdout)

    return audit


@pytest.fixture
def with_tally(monkeypatch):
    monkeypatch.setattr("starturn_service.cli.audit.installed_games", lambda: GAMES)
