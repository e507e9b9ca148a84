"""What a newcomer does first: each test starts from a fresh copy of the checkout."""

import asyncio
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import httpx
import pytest
from mcp import Client, StdioServerParameters

from tests.clients.guides import commands, files
from tests.support.nodes import STARTURN, clean_environment, printed, served
from tests.support.provision import TOOLS

ROOT = Path(__file__).parents[1]

pytestmark = pytest.mark.timeout(900)


def run(*command, cwd, **details):
    result = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False, **details)
    assert result.returncode == 0, result.stdout[-2000:] + result.stderr[-2000:]
    return result.stdout


@pytest.fixture
def clone(tmp_path):
    clone = tmp_path / "clone"
    for name in run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).exists():
            (clone / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, clone / name)
    return clone


@pytest.fixture
def newcomer():
    inherited = {
        name: value for name, value in clean_environment().items() if not name.startswith(("MAKE", "ARGS"))
    }
    path = f"{os.environ['PATH']}{os.pathsep}{TOOLS / 'bin'}"
    # Python compiles only what is imported, which is quicker than pip compiling every dependency.
    inherited.pop("PYTHONDONTWRITEBYTECODE", None)
    return inherited | {
        "PIP_COMPILE": "0",
        "STARTURN_PORT": "0",
        "PYTHON": sys.executable,
        "PATH": path,
        "no_proxy": "127.0.0.1",
    }


def test_the_quick_start_plays_to_a_landing(clone, newcomer, tmp_path):
    quick_start = (clone / "README.md").read_text().partition("## Quick start")[2].partition("\n## ")[0]
    start, *play = re.findall(r"```sh\n(.*?)```", quick_start, re.DOTALL)
    log = tmp_path / "run.log"
    with served(["bash", "-c", start], log, cwd=clone, env=newcomer) as service:
        watch = printed(service, log, r"Terra Proxima bot match.*\n +Watch it: +(.+)").split()
        with subprocess.Popen(watch, cwd=clone, env=newcomer, stdout=subprocess.PIPE, text=True) as watching:
            assert "A match for 4 seats is created." in watching.stdout.readline()
            watching.terminate()
        script = "\n".join(play).replace("127.0.0.1:8000", service.address)
        output = run("bash", "-e", "-c", script, cwd=clone, env=newcomer)
    assert '"code"' not in output
    played, _, audited = output.partition("SOUND  match.jsonl")
    assert json.loads(played.splitlines()[-1])["reason"] == "landing"
    assert "follow from the committed seed and the rules" in audited


def test_a_wheel_and_a_git_install_serve_from_another_directory(clone, newcomer, tmp_path):
    programs, elsewhere = tmp_path / ".venv/bin", tmp_path / "elsewhere"
    elsewhere.mkdir()
    run(sys.executable, "-m", "venv", programs.parent, cwd=tmp_path)
    run(programs / "pip", "wheel", "--no-deps", "--wheel-dir", tmp_path, clone, cwd=tmp_path)
    git = "git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"
    for arguments in (["init"], ["add", "."], ["commit", "-m", "Copy"]):
        run(*git, *arguments, cwd=clone)
    for source in (*tmp_path.glob("starturn-*.whl"), f"git+{clone.as_uri()}"):
        run(
            programs / "pip",
            "install",
            "--constraint",
            clone / "requirements.lock",
            source,
            cwd=tmp_path,
            env=newcomer,
        )
        with served(
            [programs / "starturn", "serve"], tmp_path / "serve.log", cwd=elsewhere, env=newcomer
        ) as service:
            games = httpx.get(f"http://{service.address}/v1/games", trust_env=False).json()["items"]
            for file in ("/", "/static/starturn.js", "/static/games/space-base/index.js"):
                assert httpx.get(f"http://{service.address}{file}", trust_env=False).status_code == 200
        assert [game["id"] for game in games] == [
            "beyond-nebula",
            "space-base",
            "terra-prime",
            "terra-proxima",
        ]
        assert list(programs.parent.glob("lib/*/site-packages/starturn_adapters/postgres/migrations/*.sql"))
        check_mcp_asks_for_its_extra(programs)
        run(programs / "pip", "uninstall", "--yes", "starturn", cwd=tmp_path)
        shutil.rmtree(elsewhere / "starturn-data")
    check_the_authors_kit(tmp_path, newcomer)
    check_the_environments(tmp_path, newcomer)


def check_mcp_asks_for_its_extra(programs):
    (packages,) = programs.parent.glob("lib/*/site-packages")
    assert (packages / "starturn_service/mcp/bundled/starturn_client/client.py").exists()
    assert not (packages / "starturn_client").exists()
    result = subprocess.run(
        [programs / "starturn", "mcp", "localhost"], capture_output=True, text=True, check=False
    )
    assert (result.returncode, result.stdout) == (1, "")
    assert "pip install '.[mcp]'" in result.stderr


@pytest.mark.long
def test_the_mcp_extra_and_the_separate_library_never_break_each_other(clone, newcomer, tmp_path):
    programs, library = tmp_path / ".venv/bin", clone / "openapi/clients/python"
    run(sys.executable, "-m", "venv", programs.parent, cwd=tmp_path)

    def pip(*arguments):
        run(programs / "pip", *arguments, cwd=clone, env=newcomer)

    async def games(address):
        command = StdioServerParameters(
            command=str(programs / "starturn"), args=["mcp", address], cwd=tmp_path
        )
        async with Client(command) as client:
            return (await client.call_tool("list_games")).content[0].text

    with served([STARTURN, "serve"], tmp_path / "serve.log", cwd=tmp_path, env=newcomer) as service:
        for how in ([], ["--editable"]):
            pip("install", "--constraint", "requirements.lock", *how, ".[mcp]")
            assert "space-base" in asyncio.run(games(service.address))
            pip("install", library)
            pip("uninstall", "--yes", "starturn-client")
            assert "space-base" in asyncio.run(games(service.address))
            pip("install", library)
            pip("uninstall", "--yes", "starturn")
            run(programs / "python", "-c", "from starturn_client import Starturn", cwd=tmp_path)
            pip("uninstall", "--yes", "starturn-client")


def check_the_authors_kit(folder, environment):
    """The guide's game plays and conforms with only the wheel. It reuses a venv, which is slow to fill."""
    (wheel,), programs = folder.glob("starturn-*.whl"), folder / ".venv/bin"
    assert {"starturn_testing/py.typed", "starturn_domain/py.typed"} <= set(ZipFile(wheel).namelist())
    assert not (programs / "pytest").exists()
    run(
        programs / "pip",
        "install",
        "--constraint",
        ROOT / "requirements.lock",
        f"{wheel}[testing]",
        cwd=folder,
        env=environment,
    )
    for name, text in files("adding-a-game.md").items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)
    output = run("bash", "-e", "-c", "".join(commands("adding-a-game.md")), cwd=folder, env=environment)
    assert "20 bot matches, 20 decided by the rulebook" in output
    assert re.search(r"^\d+ passed, 4 skipped in", output, re.MULTILINE)
    geometry = "from starturn_domain.kernel import *; print(paths.distances([0], lambda _: hexes.DIRECTIONS))"
    assert "(1, -1): 1" in run(programs / "python", "-c", geometry, cwd=folder, env=environment)


def check_the_environments(folder, environment):
    """The venv has the wheel, without the `rl` extra."""
    (wheel,) = folder.glob("starturn-*.whl")
    assert {"starturn_rl/py.typed", "starturn_rl/example.py"} <= set(ZipFile(wheel).namelist())
    command = [folder / ".venv/bin/python", "-c", "import starturn_rl"]
    failed = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, check=False)
    assert "needs Starturn's `rl` extra" in failed.stderr.splitlines()[-1]


def test_the_lock_file_pins_every_version_and_holds_no_address():
    lock = (ROOT / "requirements.lock").read_text()
    assert all("==" in line for line in lock.splitlines() if not line.lstrip().startswith("#"))
    assert "://" not in lock
