"""A damaged match or a meddling stranger must not get in the way of anyone else."""

import pytest

from starturn_service.core import limits
from tests.support.client import gist, id_of
from tests.support.nodes import node
from tests.support.sql import blob, sql, unguard


@pytest.fixture
def config(embedded):
    return embedded


@pytest.fixture
async def damaged(config):
    """Ada at a node that has just started, and her two delayed matches. The newer has a broken link."""
    async with node(config) as api:
        ada, bo = await api.sign_up("Ada"), await api.sign_up("Bo")
        ids = [id_of(await ada.match(people=[ada, bo], spectator_delay_seconds=60)) for _ in range(2)]
    await unguard(config)
    link = blob(config, bytes(32))
    await sql(config, f"UPDATE entries SET link = {link} WHERE seq = 2 AND match_id = '{ids[1]}'")
    async with node(config) as api:
        yield ada.through(api), *ids


async def test_a_damaged_match_stops_neither_the_lists_nor_an_erasure(damaged):
    ada, sound, _ = damaged
    for route in ("/lobby/live", "/matches"):
        assert [item["id"] for item in (await ada.get(route))["items"]] == [sound]
    await ada.delete("/me")
    ada.token = None
    assert (await ada.get(f"/matches/{sound}"))["resigned"] == [0]


async def test_a_damaged_match_does_not_silence_the_account_stream(damaged):
    ada, sound, _ = damaged
    async with ada.account() as stream:
        assert (await stream.next("turn", "refusal")).get("match") == sound


async def test_an_outsider_never_joins_a_running_matchs_queue(api, ada, bo, cy, duel, monkeypatch):
    private = await ada.match(people=[ada, bo], visibility="private", invite=[bo.player])
    monkeypatch.setattr(limits, "COMMANDS_WAITING_PER_MATCH", 1)
    for path, answer in ((duel, (403, "not_seated")), (private, (404, "not_found"))):
        async with api.services.cache.locked(id_of(path)):
            for verb in ("resign", "abort", "reclaim", "leave", "pause", "resume"):
                assert gist(await cy.refusal(f"{path}/{verb}")) == answer
