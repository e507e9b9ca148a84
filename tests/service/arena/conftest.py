import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from starturn_service.cli import main, pack
from tests.support.searching import Searching

FUNCTIONS = Path(__file__).with_name("functions.py")


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch):
    """The current directory, in which `bot.py` has the functions of `functions.py`."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("NOTES", str(tmp_path))
    (tmp_path / "bot.py").write_text(FUNCTIONS.read_text())
    return tmp_path


@pytest.fixture
def starturn(monkeypatch):
    """Runs a command with Tally installed as well. With `--json`, the result has its `report`."""
    games = pack.installed_games() | {"tally": Searching()}
    monkeypatch.setattr(pack, "installed_games", lambda: games)

    def run(line):
        result = CliRunner().invoke(main, line.split(), catch_exceptions=False)
        result.report = json.loads(result.stdout) if "--json" in line and result.stdout else None
        return result

    return run
