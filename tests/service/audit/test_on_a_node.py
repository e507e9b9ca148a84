"""An operator rigs a match in a node's own database, between real clients and under a real notary."""

import json
import random
from contextlib import AsyncExitStack

from starturn_client import Starturn
from starturn_domain.games.space_base.commands import BuyCard
from starturn_domain.kernel.simulation import bots_of
from starturn_domain.match.audience import document
from starturn_domain.match.messages import ResignMatch
from tests.service.audit.tables import FORGED, lapses, unchecked, unguarded
from tests.support.audits import audited
from tests.support.nodes import node, operator
from tests.support.notaries import notary
from tests.support.waiting import eventually


async def play_until_a_purchase(services, match_id, players):
    """Gives the seat that would buy a card next, and its command."""

    async def settled():
        match = await services.archive.latest(match_id)
        return match if match.awaiting and not match.state.draw else None

    chance = random.Random(0)
    while True:
        match = await eventually(settled)
        seat, bot = match.awaiting[0], bots_of(match.context.game)["standard"]
        command = bot(document(match, seat), match.context.content, chance)
        if isinstance(command, BuyCard):
            return match, seat, command
        await players[seat].send_command(match_id, command.as_json())


async def test_a_purchase_and_a_resignation_in_a_players_name_are_named(config, tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    async with AsyncExitStack() as stack:
        api = await stack.enter_async_context(node(config))
        club, services = await stack.enter_async_context(notary(api, tmp_path / "club")), api.services
        players = [
            await stack.enter_async_context(Starturn(f"http://{api.address}", keep=tmp_path / name))
            for name in ("ada", "bo")
        ]
        ids = [(await player.sign_up("Player"))["id"] for player in players]
        match_id = (await players[0].create_match("space-base", 2, notaries=[club.player]))["id"]
        for player in players:
            await player.take_seat(match_id)
        match, seat, purchase = await play_until_a_purchase(services, match_id, players)

        # The node's referee stands for the operator's own program: it writes any legal entry, and seals it.
        await services.referee.submit(match_id, FORGED.request(match, ids[seat], purchase))
        await services.referee.submit_as(ids[seat], match_id, ResignMatch())
        export = (await players[0].export_match(match_id)).encode()
        (tmp_path / "keys").write_text(json.dumps(await api.get("/signing-keys")))

    kept = [tmp_path / "club/journal.jsonl", *tmp_path.glob(f"*/{match_id}.jsonl")]
    flags = ["--key", tmp_path / "keys", "--notary", club.public_key, *(f"--kept={path}" for path in kept)]
    flags += ["--require=signed-moves", "--require=guarded-dice"]
    (report,) = await audited(export, tmp_path, *flags)
    assert (report["verdict"], report["unmet"], unguarded(report)) == ("sound", ["signed-moves"], [])
    bought, last = match.seq + 1, report["findings"]["entries"]
    assert lapses(report) == [(seat, "foreign_key", bought, bought), (seat, "unsigned", last, last)]
    assert {each["code"] for each in report["findings"]["unchecked"]} <= {"history"}
    assert unchecked(report) == []
    assert (await operator(config, "store", "verify")).exit_code == 0
