import asyncio
import ssl

import pytest

from tests.service.notices.helpers import hook, log_of, settled
from tests.support.certificates import self_signed
from tests.support.client import Api
from tests.support.clock import StoppedClock
from tests.support.nodes import STARTURN, environment, node, served
from tests.support.receiver import receiving
from tests.support.waiting import eventually


async def test_a_killed_process_loses_no_notice(config, receiver, tmp_path, monkeypatch):
    receiver.answers["bo"] = receiver.HANG
    command = [STARTURN, "serve", "--webhook-networks", "127.0.0.1"]
    with served(command, tmp_path / "log", env=environment(config)) as process:
        async with Api.at(process.address) as api:
            ada, bo = await api.sign_up("Ada"), await api.sign_up("Bo")
            await hook(bo, receiver, "bo")
            await ada.match("beyond-nebula", invite=[bo.player])
            (cut_off,) = await receiver.wait("bo")
            await ada.match("beyond-nebula", invite=[bo.player])
            process.kill()
    receiver.answers.clear()
    StoppedClock(monkeypatch).advance(seconds=16)
    async with node(config) as api:
        await settled(api)
        rows = await log_of(bo.through(api))
    assert [row["status"] for row in rows] == ["delivered"] * 2
    ids = [each.headers["webhook-id"] for each in receiver.requests]
    assert (set(ids), ids.count(cut_off.headers["webhook-id"])) == ({row["id"] for row in rows}, 2)


async def test_two_nodes_send_each_notice_once_to_a_channel_made_on_either(
    clock, api, other, ada, bo, receiver
):
    paths = [await ada.match(people=[ada, bo]) for _ in range(5)]
    await hook(ada.through(other), receiver, "ada")

    async def play(path):
        for player in (ada, bo, ada.through(other), bo.through(other), ada, bo):
            await player.retrying().send(path, "roll")

    await asyncio.gather(*map(play, paths))
    await settled(api)
    assert receiver.kinds("ada") == ["result"] * 5 + ["your_move"] * 10
    assert len({each.headers["webhook-id"] for each in receiver.requests}) == 15


@pytest.mark.long
async def test_workers_get_the_flag_and_check_a_receivers_certificate_against_its_host(external, tmp_path):
    certificate, key = self_signed(tmp_path)
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(certificate, key)
    command = [STARTURN, "serve", "--workers", "2", "--webhook-networks", "127.0.0.1"]
    with served(
        command, tmp_path / "log", env=environment(external) | {"SSL_CERT_FILE": str(certificate)}
    ) as process:
        async with Api.at(process.address) as api, receiving(tls) as receiver:
            ada = await api.sign_up()
            for host, error in {
                "127.0.0.1": None,
                "localhost": "The receiver's TLS certificate is not valid.",
            }.items():
                webhook = await ada.post("/me/webhooks", {"url": f"https://{host}:{receiver.port}/"})
                await ada.post(f"/me/webhooks/{webhook['id']}/test")

                async def attempted(channel=webhook["id"]):
                    return [row for row in await log_of(ada, f"?channel={channel}") if row["attempts"]]

                assert (await eventually(attempted))[0]["error"] == error
