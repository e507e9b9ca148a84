"""The suite's own servers, as local processes that can be killed and started again on the same port."""

import asyncio
import json
import os
import random
import resource
import shutil
import signal
import socket
import subprocess
import tempfile
import weakref
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path

import asyncpg
from redis.asyncio import Redis as RedisClient
from redis.exceptions import RedisError

from tests.faults import skewed
from tests.faults.web import Lost, Web
from tests.support.nodes import STARTURN, clean_environment
from tests.support.provision import find
from tests.support.waiting import eventually

NGINX_CONF = Path(__file__).parents[2] / "deploy" / "nginx.conf"
START_SECONDS = 240
# Only root can make a small file system, so Postgres is told to fail as it does when a table cannot grow.
_DISK = "CREATE OR REPLACE FUNCTION check_disk() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN {}; END $$"
FILL_DISK = _DISK.format("RAISE disk_full USING MESSAGE = 'could not extend file: No space left on device'")
FREE_DISK = _DISK.format("RETURN NEW")
# Run before any fault. It needs a lock on the table, for which a cut-off backend could make it wait for ever.
PREPARE_DISK = f"""
{FREE_DISK};
CREATE TRIGGER check_disk BEFORE INSERT ON entries FOR EACH ROW EXECUTE FUNCTION check_disk()
"""


def lasting_port(owner):
    """Below the ports that the system hands out, so that no client takes it while its server is down.

    The UDP port of the same number is held for as long as `owner` lives, so that no other server of this run
    or of another picks it meanwhile.
    """
    while True:
        address, claim = ("127.0.0.1", random.randrange(15000, 32000)), socket.socket(type=socket.SOCK_DGRAM)
        with suppress(OSError):
            claim.bind(address)
            socket.create_server(address).close()
            weakref.finalize(owner, claim.close)
            return address[1]
        claim.close()


def program_environment():
    """Python may cache bytecode whatever the caller's setting, or each restart would compile the service."""
    return {name: value for name, value in clean_environment().items() if name != "PYTHONDONTWRITEBYTECODE"}


@contextmanager
def shared_folder():
    """One that Postgres and nginx's workers can still enter after giving up root."""
    with tempfile.TemporaryDirectory(prefix="starturn-faults-") as name:
        Path(name).chmod(0o755)
        yield Path(name)


def allow_many_sockets():
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 10_000 if hard == resource.RLIM_INFINITY else min(hard, 10_000)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def program(name):
    found = find(name) or shutil.which(name, path="/usr/sbin")
    assert found, f"The fault suite needs `{name}` on this machine."
    return Path(found).resolve()


class Process:
    user = None
    last_signal = signal.SIGKILL

    def __init__(self, folder):
        self.folder, self.log, self.port = folder, folder.with_suffix(".log"), lasting_port(self)
        self.address = f"127.0.0.1:{self.port}"
        self._process, self._is_wanted = None, False
        folder.mkdir()

    async def start(self):
        self._process, self._is_wanted = self._launch(self.command()), True
        await eventually(self._is_up, START_SECONDS)

    def _launch(self, command):
        with self.log.open("a") as log:
            details = {"cwd": self.folder, "user": self.user, "env": program_environment()}
            return subprocess.Popen(command, stdout=log, stderr=log, start_new_session=True, **details)

    async def _is_up(self):
        assert self.running, self.log.read_text()[-2000:]
        with suppress(OSError, Lost, RedisError, asyncpg.PostgresError):
            return await self.answers()
        return False

    @property
    def running(self):
        return self._process is not None and self._process.poll() is None

    @property
    def has_exited_by_itself(self):
        return self._is_wanted and not self.running

    @property
    def peak_mebibytes(self):
        """None where there is no /proc."""
        with suppress(OSError):
            status = Path(f"/proc/{self._process.pid}/status").read_text()
            return int(status.partition("VmHWM:")[2].split()[0]) // 1024
        return None

    def signal(self, number):
        self._is_wanted &= number in (signal.SIGSTOP, signal.SIGCONT)
        if self.running:
            self._process.send_signal(number)

    async def stop(self, number=None):
        """Gives the exit code."""
        self.signal(number or self.last_signal)
        await eventually(lambda: not self.running, START_SECONDS)
        return self._process and self._process.returncode


class Postgres(Process):
    # Postgres refuses to run as root.
    user = "nobody" if os.geteuid() == 0 else None
    # Every backend exits at once, with nothing flushed, and the next start is a crash recovery.
    last_signal = signal.SIGQUIT

    @property
    def url(self):
        return f"postgresql://starturn@{self.address}/postgres?sslmode=disable"

    async def create(self):
        await self._fill_folder("initdb", "-A", "trust", "-E", "UTF8", "--locale=C")

    async def _fill_folder(self, tool, *flags):
        shutil.rmtree(self.folder)
        self.folder.mkdir(mode=0o700)
        if self.user:
            shutil.chown(self.folder, self.user)
        command = [program("initdb").with_name(tool), "-D", self.folder, "-U", "starturn", "-N", *flags]
        assert await asyncio.to_thread(self._launch(command).wait) == 0, self.log.read_text()

    async def follow(self, primary):
        """Starts afresh, as a streaming standby."""
        source = "-h", "127.0.0.1", "-p", str(primary.port)
        await self._fill_folder("pg_basebackup", *source, "--write-recovery-conf", "--checkpoint=fast")
        await self.start()
        await eventually(lambda: self.rows("SELECT FROM pg_stat_wal_receiver WHERE status = 'streaming'"))

    async def catch_up_with(self, primary):
        ((end,),) = await primary.rows("SELECT pg_current_wal_flush_lsn()")
        await eventually(lambda: self.rows("SELECT WHERE pg_last_wal_replay_lsn() >= $1", end))

    async def promote(self):
        assert await self.rows("SELECT pg_promote()") == [(True,)]

    async def set(self, setting, value):
        """For open sessions too."""
        await self.rows(f"ALTER SYSTEM SET {setting} = '{value}'")
        await self.rows("SELECT pg_reload_conf()")

    def command(self):
        postgres = program("initdb").with_name("postgres")
        return [postgres, "-D", self.folder, "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]

    async def answers(self):
        return await self.rows("SELECT 1")

    @asynccontextmanager
    async def connection(self):
        connection = await asyncpg.connect(self.url)
        try:
            yield connection
        finally:
            connection.terminate()

    async def rows(self, query, *arguments):
        async with self.connection() as connection:
            return await connection.fetch(query, *arguments)


class Redis(Process):
    @property
    def url(self):
        return f"redis://{self.address}/0"

    @property
    def dump(self):
        return self.folder / "dump.rdb"

    def command(self):
        # Redis tells the server from its other tools by the name that it was called by.
        server = find("redis-server") or program("redis-server")
        return [server, "--bind", "127.0.0.1", "--port", str(self.port), "--save", "", "--dir", self.folder]

    async def answers(self):
        return await self.call("PING")

    async def call(self, *command):
        async with RedisClient.from_url(self.url, socket_timeout=START_SECONDS) as client:
            return await client.execute_command(*command)


class Node(Process):
    def __init__(self, folder, *flags):
        super().__init__(folder)
        self._flags = flags
        self.set_skew(0)

    def set_skew(self, seconds):
        skewed.set_skew(self.folder / "skew", seconds)

    def command(self):
        return [*skewed.command(self.folder / "skew"), "serve", "--port", str(self.port), *self._flags]

    async def answers(self):
        with Web(self.address) as web:
            return (await web.once("GET", "/healthz")).status == 200


class Notary(Process):
    def __init__(self, folder, server):
        super().__init__(folder)
        self.journal = folder / "journal.jsonl"
        self._server, self._connections = server, 0
        self._reports, self._bytes_read = [], 0
        self.log.touch()

    @property
    def reports(self):
        """All that it has printed, over all its starts."""
        with self.log.open("rb") as log:
            log.seek(self._bytes_read)
            *lines, _ = log.read().split(b"\n")
        self._bytes_read += sum(len(line) + 1 for line in lines)
        self._reports += [json.loads(line) for line in lines if line.startswith(b"{") and line.endswith(b"}")]
        return self._reports

    @property
    def player(self):
        return self.reports[0]["player"]

    def command(self):
        return [STARTURN, "notary", f"http://{self._server}", "--data", self.folder, "--json"]

    async def start(self):
        self._connections = self._count("connected")
        await super().start()

    async def answers(self):
        return self._count("connected") > self._connections

    def _count(self, event):
        return sum(report["event"] == event for report in self.reports)


class Nginx(Process):
    """The shipped configuration, with other addresses and paths."""

    last_signal = signal.SIGTERM

    def __init__(self, folder, first, second):
        super().__init__(folder)
        self.access_log = folder / "access.log"
        text = NGINX_CONF.read_text()
        for old, new in {
            "/tmp/": f"{folder}/",
            "/dev/stdout": str(self.access_log),
            "server node1:8000": f"server {first}",
            "server node2:8000": f"server {second}",
            "listen 8080": f"listen {self.address}",
        }.items():
            assert old in text
            text = text.replace(old, new)
        (folder / "nginx.conf").write_text(text)

    def command(self):
        return [program("nginx"), "-e", "stderr", "-g", "daemon off;", "-c", self.folder / "nginx.conf"]

    async def answers(self):
        with Web(self.address) as web:
            return await web.once("GET", "/metrics")
