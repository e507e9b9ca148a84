import csv
import json
import random

import httpx
import pytest
from msgspec.structs import replace

from starturn_adapters.ports import Damaged, Unavailable
from starturn_domain.lab.installed import installed_games
from tests.support.audits import audited, verdicts
from tests.support.client import gist, id_of
from tests.support.exports import jsonl, rechained
from tests.support.nodes import node
from tests.support.sql import blob, sql, unguard
from tests.support.tally import Tally


async def test_a_player_checks_a_match_with_what_their_client_kept(api, ada, bo, tmp_path):
    path = await ada.match(options={"rounds": 2})
    await bo.post(f"{path}/seats", {"entropy": "Bo's words"})
    before_sitting = await ada.get(f"{path}/receipt")
    await ada.post(f"{path}/seats", {"entropy": "Ada's words"}, key="seat")
    async with ada.stream(path) as stream:
        for key in ("first", "second"):
            await stream.command("roll", key)
            receipt = await ada.get(f"{path}/receipt")
            await bo.send(path, "roll")
        ending = await stream.finished()
    (tmp_path / "frames").write_text("\n".join(stream.raw))
    (tmp_path / "receipt").write_bytes(jsonl([before_sitting, receipt, await ada.get(path)]))
    (tmp_path / "keys").write_bytes(await api.download("/signing-keys"))
    evidence = "--key", tmp_path / "keys", "--kept", tmp_path / "frames", "--kept", tmp_path / "receipt"
    (report,) = await audited(
        await api.download(f"{path}/export"), tmp_path, *evidence, "--entropy", "Ada's words"
    )
    found = report["findings"]
    assert (report["verdict"], report["match"], found["result"]) == ("sound", id_of(path), ending["result"])
    assert (receipt["seq"], found["confirmed"]["receipts"], found["confirmed"]["through"]) == (6, 2, 7)
    assert found["unchecked"] == []


@pytest.mark.parametrize("game", installed_games().values(), ids=lambda game: game.id)
async def test_a_client_with_no_rules_finishes_each_game_and_audits_it_against_its_frames(
    external, game, tmp_path
):
    async with node(external) as api:
        ada, seats, rng = await api.sign_up(), game.seats.min, random.Random(1)
        path = await ada.match(game.id, seats, people=[ada], bots=["standard"] * (seats - 1))
        async with ada.stream(path, after=0) as stream:
            while prompt := (await stream.until(lambda seen: seen["result"] or 0 in seen["awaiting"]))[
                "prompt"
            ]:
                command = rng.choice(prompt["options"])["command"]
                answer = await stream.command(command, key=None, prompt=prompt["id"])
                assert answer["type"] == "ack" or answer["problem"]["status"] == 409
        export = await api.download(f"{path}/export")
    (tmp_path / "frames").write_text("\n".join(stream.raw))
    (report,) = await audited(export, tmp_path, "--kept", tmp_path / "frames")
    assert (report["verdict"], report["fault"]) == ("sound", None)
    assert report["findings"]["confirmed"]["through"] == stream.document["seq"]


async def test_an_export_is_what_the_specification_says(api, ada):
    path = await ada.match(bots=["random"] * 2)
    document = await api.finished(path)
    response = await api.call("GET", f"/v1{path}/export")
    export = [json.loads(line) for line in response.text.splitlines()]
    assert response.headers["content-disposition"] == f'attachment; filename="{id_of(path)}.jsonl"'
    header = {"type": "starturn_export", "format": 1, "match": id_of(path), "game": "tally", "entries": 9}
    assert export[0] == header | {"seed": document["seed"]}
    assert export[1] == {"type": "pack", "pack": await api.get(f"/packs/{document['pack']}")}
    assert export[:-1] == rechained(export)[:-1]
    assert [line["entry"]["events"][0]["type"] for line in export[5:-1]] == ["rolled"] * 6
    assert None not in [line["entry"]["events"][0]["pips"] for line in export[5:-1]]
    assert export[-1]["public_key"] == (await api.get("/signing-keys"))["items"][0]["public_key"]


async def test_an_export_is_ascii_whatever_its_pack_holds(embedded, tmp_path):
    class Greek(Tally):
        def pack(self):
            return replace(super().pack(), name="Ζάρια 🎲\u2028")

    async with node(embedded, {"tally": Greek()}) as api:
        path = await (await api.sign_up()).match(bots=["random"] * 2)
        await api.finished(path)
        export = await api.download(f"{path}/export")
    assert export.isascii()
    assert (await audited(export, tmp_path))[0]["findings"]["pack"]["name"] == "Ζάρια 🎲\u2028"


async def test_a_match_that_has_not_ended_does_not_export_and_says_why(api, ada, duel):
    for path, status in ((duel, "running"), (await ada.match(), "open")):
        problem = await ada.refusal(f"{path}/export", method="GET")
        assert gist(problem) == (409, "match_not_ended")
        assert f"still {status}, and an export would reveal" in problem["detail"]
    for route in ("export", "receipt", "transcript"):
        assert gist(await api.refusal(f"/matches/{'a' * 20}/{route}", method="GET")) == (404, "not_found")


async def test_a_bulk_export_has_the_ended_matches_that_the_search_finds(
    api, ada, duel, tmp_path, monkeypatch
):
    monkeypatch.setattr("starturn_service.core.limits.MATCHES_PER_PAGE", 2)
    cup = [await ada.match(bots=["random"] * 2, tag="cup") for _ in range(5)]
    for path in (*cup, await ada.match(bots=["random"] * 2)):
        await api.finished(path)
    reports = await audited(await api.download("/exports?tag=cup"), tmp_path)
    assert sorted((each["match"], each["verdict"]) for each in reports) == sorted(
        (id_of(path), "sound") for path in cup
    )
    assert len(await verdicts(await api.download("/exports"), tmp_path)) == 6
    assert await api.download("/exports?tag=none") == b""
    assert gist(await api.refusal("/exports?status=running", method="GET")) == (400, "malformed", "status")


async def test_links_that_name_no_match_cannot_be_held_against_several(embedded, tmp_path):
    async with node(embedded) as api:
        ada = await api.sign_up()
        for _ in range(2):
            await api.finished(path := await ada.match(bots=["random"] * 2))
        (tmp_path / "links").write_bytes(await api.download(f"{path}/entries"))
        with pytest.raises(AssertionError, match="names no match, and there are several"):
            await audited(await api.download("/exports"), tmp_path, "--kept", tmp_path / "links")


async def test_a_download_that_the_database_interrupts_does_not_look_complete(api, ada, monkeypatch):
    for _ in range(2):
        await api.finished(await ada.match(bots=["random"] * 2))
    store, calls = api.services.store, []

    async def failing_later(match_id, origin=store.logs.origin):
        calls.append(match_id)
        if len(calls) > 1:
            raise Unavailable("gone")
        return await origin(match_id)

    monkeypatch.setattr(store.logs, "origin", failing_later)
    with pytest.raises(httpx.RemoteProtocolError):
        await api.download("/exports")
    assert gist(await api.refusal("/exports", method="GET")) == (503, "unavailable")


async def test_damaged_matches_are_named_and_the_rest_of_a_bulk_export_follows(
    config, api, ada, tmp_path, monkeypatch
):
    monkeypatch.setattr("starturn_service.history.exports._CHUNK_BYTES", 1)
    paths = [await ada.match(bots=["random"] * 2) for _ in range(6)]
    for path in paths:
        await api.finished(path)
    oldest, no_start, garbled, no_summary, bad_page, newest = map(id_of, paths)
    await unguard(config)
    junk = blob(config, b"{junk")
    await sql(config, f"UPDATE entries SET body = {junk} WHERE match_id = '{no_start}' AND seq = 1")
    await sql(config, f"UPDATE entries SET body = {junk} WHERE match_id = '{garbled}' AND seq = 5")
    await sql(config, f"UPDATE matches SET summary = {junk} WHERE id = '{no_summary}'")

    async def origin(match_id, stored=api.services.store.logs.origin):
        if match_id == bad_page:
            raise Damaged("SQLite: database disk image is malformed")
        return await stored(match_id)

    monkeypatch.setattr(api.services.store.logs, "origin", origin)
    reports = await audited(await api.download("/exports"), tmp_path)
    assert sorted((each["match"], each["verdict"]) for each in reports) == sorted(
        [(match, "sound") for match in (oldest, no_summary, newest)]
        + [(match, "unreadable") for match in (no_start, garbled, bad_page)]
    )
    assert {each["fault"]["detail"] for each in reports if each["fault"]} == {
        "The server could not read all of this match."
    }
    rows = list(csv.DictReader((await api.download("/results")).decode("utf-8-sig").splitlines()))
    assert [row["match"] for row in rows if row["status"] == "damaged"] == [no_summary]
    assert len(rows) == 5 * 2 + 1
    assert len((await api.get("/matches"))["items"]) == 5
    assert len(api.services.match_health) == 4
