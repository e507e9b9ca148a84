import asyncio
import gc
import socket
import uuid
from concurrent.futures import ThreadPoolExecutor

import asyncpg
import pytest
import uvloop
from hypothesis import settings

from starturn_adapters.postgres.connection import migrated
from starturn_service.core.config import Config
from starturn_service.notices import addresses, posting
from tests.support.clock import StoppedClock
from tests.support.databases import postgres_server, redis_server

pytest.register_assert_rewrite("tests.support.client", "tests.support.nodes")


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="run the property tests on many more seeds")


def pytest_asyncio_loop_factories(config, item):
    """The loop that `starturn serve` runs on."""
    return {"uvloop": uvloop.new_event_loop}


def pytest_configure(config):
    examples = 5000 if config.getoption("--long") else 150
    settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=examples)
    settings.load_profile("seeded")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--long"):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("long")])
        items[:] = [item for item in items if not item.get_closest_marker("long")]


def pytest_collection_finish(session):
    """Otherwise Python's collector scans every module and collected test, thousands of times in a run."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def long(request):
    return request.config.getoption("--long")


@pytest.fixture(scope="session")
def postgres():
    """It does not wait for the disk, which matters only in a power cut."""
    with postgres_server("fsync=off", "full_page_writes=off") as url:
        yield url


@pytest.fixture(scope="session")
def redis_url():
    with redis_server() as url:
        yield url


async def _administer(postgres, statement):
    admin = await asyncpg.connect(f"{postgres}/postgres")
    await admin.execute(statement)
    await admin.close()


async def _new_database(postgres, template):
    name = f"test_{uuid.uuid4().hex}"
    await _administer(postgres, f"CREATE DATABASE {name} TEMPLATE {template}")
    return name


@pytest.fixture(scope="session")
def migrated_template(postgres):
    async def made():
        name = await _new_database(postgres, "template1")
        async with migrated(f"{postgres}/{name}", create=True):
            return name

    # In a thread, because a test's own event loop may be the current one here.
    with ThreadPoolExecutor() as threads:
        return threads.submit(asyncio.run, made()).result()


@pytest.fixture
async def database_url(request, postgres, migrated_template):
    """An empty database. For a test that takes `api` it has the tables already, which saves migrating it."""
    template = migrated_template if "api" in request.fixturenames else "template1"
    name = await _new_database(postgres, template)
    yield f"{postgres}/{name}"
    # Otherwise a run writes gigabytes to the disk, and then waits to delete them.
    await _administer(postgres, f"DROP DATABASE IF EXISTS {name} WITH (FORCE)")


@pytest.fixture(autouse=True)
def hosts(monkeypatch):
    """The only names that a node in this process finds for a notice. It connects to nothing but 127.0.0.1."""
    known, post = {}, posting.post

    def look_up(host):
        if host not in known:
            raise socket.gaierror
        return known[host]

    async def post_to_loopback(url, checked, *request):
        if {str(address) for address in checked} != {"127.0.0.1"}:
            raise ConnectionError("Tests connect only to 127.0.0.1.")
        return await post(url, checked, *request)

    monkeypatch.setattr(addresses, "look_up", look_up)
    monkeypatch.setattr(posting, "post", post_to_loopback)
    return known


@pytest.fixture
def clock(monkeypatch):
    return StoppedClock(monkeypatch)


@pytest.fixture
def embedded(tmp_path):
    return Config(tmp_path / "data")


@pytest.fixture
def external(tmp_path, database_url, redis_url):
    return Config(tmp_path / "data", database_url, redis_url)


@pytest.fixture(params=["embedded", "external"])
def config(request):
    """Each kind of installation in turn: SQLite and memory, then Postgres and Redis."""
    return request.getfixturevalue(request.param)


@pytest.fixture
async def ada(api):
    """Each folder says what its `api` is."""
    return await api.sign_up("Ada")


@pytest.fixture
async def bo(api):
    return await api.sign_up("Bo")


@pytest.fixture
async def duel(ada, bo):
    """A running match of Tally at seq 3, awaiting both Ada and Bo."""
    return await ada.match(people=[ada, bo])
