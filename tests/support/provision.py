"""Finds the programs that the tests need, and installs those that it can. `make test` runs this first."""

import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

TOOLS = Path(__file__).parents[2] / ".tools"
# Each program's package has the same name in Debian and in conda-forge.
SERVERS = {"initdb": "postgresql", "redis-server": "redis-server"}
QUICK_START_TOOLS = {"curl": "curl", "jq": "jq"}
_DOCKER_SOCKETS = (Path("/var/run/docker.sock"), Path.home() / ".docker/run/docker.sock")


@cache
def docker_answers():
    if "DOCKER_HOST" not in os.environ and not any(path.exists() for path in _DOCKER_SOCKETS):
        return False
    import docker

    try:
        return docker.from_env(timeout=5).ping()
    except (docker.errors.DockerException, OSError):
        return False


def find(program):
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), key=lambda path: -float(path.parent.name))
    folders = [TOOLS / "bin", *debian, *os.get_exec_path()]
    return shutil.which(program, path=os.pathsep.join(map(str, folders)))


def missing():
    needed = QUICK_START_TOOLS if docker_answers() else SERVERS | QUICK_START_TOOLS
    return [package for program, package in needed.items() if find(program) is None]


def advice():
    if sys.platform == "darwin":
        return f"The tests need more programs. Run: brew install {' '.join(missing()).replace('-server', '')}"
    return f"The tests need more programs. Run: sudo apt-get install -y {' '.join(missing())}"


def _install_with_apt():
    if os.geteuid() == 0 and shutil.which("apt-get"):
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(["apt-get", "update", "-qq"], env=quiet, check=False)
        install = ["apt-get", "install", "-qq", "-y", "--no-install-recommends", *missing()]
        subprocess.run(install, env=quiet, check=False)


def _install_from_conda_forge():
    if conda := next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None):
        verb = "install" if TOOLS.exists() else "create"
        install = [conda, verb, "-q", "-y", "-p", TOOLS, "--override-channels", "-c", "conda-forge"]
        subprocess.run([*install, *missing()], check=False)


def main():
    for install in (_install_with_apt, _install_from_conda_forge):
        if missing():
            install()
    if missing():
        sys.exit(advice())


if __name__ == "__main__":
    main()
