import asyncio

import pytest

from starturn_client import StarturnError
from tests.support.nodes import node


async def test_find_match_gives_a_running_match_or_says_why_not(library, embedded):
    async with node(embedded) as api:
        ada = await api.sign_up()
        async with library(f"http://{api.address}", ada.token) as client:
            match = await client.find_match(game="tally", seats=3, bots_after_seconds=0)
            assert (match["status"], match["seats"][match["seat"]]["player"]) == ("running", ada.player)

            async def waiting():
                page = await ada.until("/me/seeks", lambda page: page["items"][0]["status"] == "waiting")
                return f"/seeks/{page['items'][0]['id']}"

            finding = asyncio.create_task(client.find_match(game="tally", seats=2))
            await ada.delete(await waiting())
            with pytest.raises(StarturnError) as caught:
                await finding
            assert caught.value.code == "seek_cancelled"

            finding = asyncio.create_task(client.find_until_stopped(game="tally", seats=2))
            path = await waiting()
            await client.stop()
            await asyncio.gather(finding, return_exceptions=True)
            assert (await ada.get(path))["status"] == "cancelled"
