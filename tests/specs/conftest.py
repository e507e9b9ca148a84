import pytest

from starturn_service.core.config import Config
from tests.specs.contract import check_exchange
from tests.support.client import Api
from tests.support.nodes import STARTURN, environment, served


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("specs")


@pytest.fixture(scope="session")
def address(folder):
    """One real server, with just the installed games, for all of these tests."""
    command = [STARTURN, "serve", "--rate-limits", "off", "--webhook-networks", "127.0.0.1"]
    with served(command, folder / "log", env=environment(Config(folder / "data"))) as process:
        yield process.address


@pytest.fixture
async def api(address, folder):
    """Every exchange is checked against the OpenAPI file. `succeeded` has the ids of the calls that did."""

    async def check(response):
        await response.aread()
        operation = check_exchange(response)
        if response.is_success:
            api.succeeded.add(operation)

    async with Api.at(address) as api:
        api.config = Config(folder / "data")
        api.succeeded = set()
        api.http.event_hooks["response"].append(check)
        yield api
