from functools import partial

import pytest

pytest.register_assert_rewrite("tests.clients.mcp.agents")


@pytest.fixture
def connect(address, tmp_path):
    """A fixture cannot hold the agent itself, since the client must be closed in the task that opened it."""
    from tests.clients.mcp.agents import agent_at

    return partial(agent_at, address, tmp_path / "tokens")
