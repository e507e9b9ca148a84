"""Private Postgres and Redis servers: containers or local processes, as `use_containers` says."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.provision import advice, find, use_containers
from tests.support.waiting import wait_for

# Ryuk, which removes leftover containers, mounts the Docker socket, and Docker Desktop may refuse that.
# Each `with` below removes its own container.
os.environ.setdefault("TESTCONTAINERS_RYUK_DISABLED", "true")


@contextmanager
def postgres_server(*settings):
    """Yields a superuser's URL, up to the slash before the database name. A setting is `name=value`."""
    flags = [f"--{setting}" for setting in settings]
    if use_containers():
        from testcontainers.community.postgres import PostgresContainer

        with PostgresContainer("postgres:15", driver=None, command=["postgres", *flags]) as container:
            yield container.get_connection_url().rpartition("/")[0]
        return
    programs = Path(_required("initdb")).resolve().parent
    # Postgres refuses to run as root.
    user = "nobody" if os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory(prefix="starturn-postgres-") as folder:
        if user:
            shutil.chown(folder, user)
        initdb = [
            programs / "initdb",
            "-D",
            folder,
            "-U",
            "starturn",
            "-A",
            "trust",
            "-E",
            "UTF8",
            "--locale=C",
            "-N",
        ]
        subprocess.run(initdb, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)
        port = free_port()
        serve = [programs / "postgres", "-D", folder, "-h", "127.0.0.1", "-p", str(port), "-k", "", *flags]
        ready = [programs / "pg_isready", "-q", "-h", "127.0.0.1", "-p", str(port)]
        with _running(serve, folder, signal.SIGQUIT, user):
            wait_for(lambda: subprocess.run(ready, check=False).returncode == 0, seconds=60)
            yield f"postgresql://starturn@127.0.0.1:{port}"


@contextmanager
def redis_server():
    if use_containers():
        from testcontainers.community.redis import RedisContainer

        with RedisContainer("redis:7") as container:
            yield f"redis://{container.get_container_host_ip()}:{container.get_exposed_port(6379)}/0"
        return
    port = free_port()
    serve = [_required("redis-server"), "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    with (
        tempfile.TemporaryDirectory(prefix="starturn-redis-") as folder,
        _running(serve, folder, signal.SIGTERM),
    ):
        wait_for(lambda: _listening(port))
        yield f"redis://127.0.0.1:{port}/0"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def _listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def _required(program):
    return find(program) or pytest.fail(advice(), pytrace=False)


@contextmanager
def _running(command, folder, stop_signal, user=None):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, cwd=folder, user=user, **quiet) as process:
        try:
            yield
        finally:
            process.send_signal(stop_signal)
