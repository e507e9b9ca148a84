"""Finds the programs that the tests need, and installs those that it can. `make test` runs this first."""

import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

TOOLS = Path(__file__).parents[2] / ".tools"
# Programs, and their packages in Debian. conda-forge lacks two of them, and npm comes with its nodejs.
PACKAGES = {
    "initdb": "postgresql",
    "redis-server": "redis-server",
    "curl": "curl",
    "jq": "jq",
    "ps": "procps",
    "nginx": "nginx",
    "pgbouncer": "pgbouncer",
    "node": "nodejs",
    "npm": "npm",
    "chromium": "chromium",
}
_NOT_IN_CONDA_FORGE = {"npm", "chromium", "procps"}
_IN_HOMEBREW = {"redis-server": "redis", "nodejs": "node", "npm": "node"}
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
    folders = [TOOLS / "bin", *debian, *os.get_exec_path(), "/usr/sbin"]
    return shutil.which(program, path=os.pathsep.join(map(str, folders)))


def missing():
    """Servers are needed even beside Docker: the fault suite kills and freezes processes of its own."""
    return [package for program, package in PACKAGES.items() if find(program) is None]


def advice():
    if sys.platform == "darwin":
        formulas = dict.fromkeys(_IN_HOMEBREW.get(package, package) for package in missing())
        return f"The tests need more programs. Run: brew install {' '.join(formulas)}"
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
        if packages := [package for package in missing() if package not in _NOT_IN_CONDA_FORGE]:
            subprocess.run([*install, *packages], check=False)


def main():
    for install in (_install_with_apt, _install_from_conda_forge):
        if missing():
            install()
    if missing():
        sys.exit(advice())


if __name__ == "__main__":
    main()
