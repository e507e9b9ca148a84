import json

import pytest
import rfc8785

from starturn_domain.match import aggregate
from tests.support.client import gist, id_of
from tests.support.exports import report_on
from tests.support.nodes import GAMES, node
from tests.support.sagas import EPIC, next_match, saga_of
from tests.support.seeks import seek, table_of
from tests.support.signers import Signer, WordyTally, exported, signed_match

only_embedded = pytest.mark.parametrize("config", ["embedded"], indirect=True)


async def test_every_command_of_a_seat_can_be_signed_and_must_be_if_the_match_says_so(api, ada, bo):
    path, signer = await ada.match(require_signatures=True, clock={"decision_seconds": 600}), Signer(ada)

    async def send(route, command, method="POST", by=signer):
        body = {name: value for name, value in command.items() if name != "type"}
        refused = await by.api.refusal(f"{path}/{route}", body, method=method)
        assert gist(refused) == (403, "signature_required", "signature")
        response = await by.api.call(method, f"/v1{path}/{route}", body | await by.fields(path, command))
        assert response.is_success, response.text
        assert (await api.entries(path))[-1]["signed"] is True

    assert gist(await ada.refusal(f"{path}/seats")) == (403, "signature_required", "public_key")
    await signer.sit(path)
    await send("leave", {"type": "leave_seat"})
    await signer.sit(path)
    await Signer(bo).sit(path)
    await send("pause", {"type": "request_pause"})
    await send("pause", {"type": "withdraw_pause_request"}, "DELETE")
    await send("pause", {"type": "request_pause"})
    await send("pause", {"type": "request_pause"}, by=Signer(bo))
    await send("resume", {"type": "resume_match"})
    await signer.play(path)
    await send("orders", {"type": "set_standing_orders", "decline": ["roll"]})
    assert [key["lapse"] for key in (await api.get(path))["seat_keys"]] == [None, None]
    await send("abort", {"type": "abort_match"})


async def test_a_socket_signs_on_one_node_and_another_marks_the_move_but_hides_the_signature(
    api, other, ada, bo
):
    path, signer, _ = await signed_match(ada, bo)
    async with ada.stream(path) as own, bo.through(other).stream(path) as far:
        body = await signer.move(path, seen=json.loads(own.raw[0])["link"])
        assert (await own.command(**body))["type"] == "ack"
        assert (await far.next("entry"))["signed"] is True
        await bo.through(other).send(path, "roll")
        assert "signed" not in await far.next("entry")
        assert far.document == await bo.get(path)
    assert far.document["seat_keys"][1]["lapse"] == {"seq": 5, "reason": "unsigned"}
    async with other.stream(path, after=0) as late:
        assert [json.loads(frame).get("signed") for frame in late.raw[:5]] == [None, None, None, True, None]
    routes = [path, f"{path}/entries", f"{path}/transcript", f"{path}/receipt", "/me/data", "/me/matches"]
    routes += ["/exports?format=2", "/events", "/results", "/matches"]
    served = "".join([*own.raw, *far.raw, *late.raw, *[(await ada.download(at)).decode() for at in routes]])
    assert body["signature"] not in served
    assert (await ada.refusal(f"{path}/export?format=2", method="GET"))["code"] == "match_not_ended"
    await signer.resign(path)
    assert body["signature"].encode() in await api.download(f"{path}/export?format=2")


@only_embedded
async def test_an_unsigned_match_is_served_with_no_trace_of_signing(api, ada, duel):
    async with ada.stream(duel, after=0) as stream:
        await stream.command("roll")
    assert json.loads(stream.raw[3]).keys() == {"type", "match"}
    assert '"signed"' not in "".join(stream.raw) + json.dumps(await ada.entries(duel))
    assert "seat_keys" not in stream.document
    assert "Starturn-Link" not in (await api.call("GET", f"/v1{duel}")).headers


async def test_an_old_link_is_found_in_the_log_by_a_node_that_never_held_it(other, ada, bo):
    path, signer, _ = await signed_match(ada, bo, clock={"decision_seconds": 600})
    body, too_old = (
        await signer.move(path),
        await signer.move(path, seen=(await ada.entries(path))[1]["link"]),
    )
    for _ in range(aggregate.EARLIER_LINKS // 2 + 1):
        await bo.post(f"{path}/pause")
        await bo.delete(f"{path}/pause")
    assert gist(await ada.refusal(f"{path}/commands", too_old)) == (409, "stale_prompt", "seen")
    await ada.through(other).post(f"{path}/commands", body)
    assert (await ada.entries(path))[-1]["signed"] is True


async def test_a_retry_gets_the_first_answer_however_it_is_signed(other, ada, bo):
    path, signer, _ = await signed_match(ada, bo)
    body, from_another_device = await signer.move(path), await Signer(ada, "phone").move(path)
    first = await ada.post(f"{path}/commands", body, "key")
    for again in (
        body,
        from_another_device,
        {"command": body["command"], "prompt": body["prompt"]},
        {"command": body["command"]},
    ):
        assert await ada.through(other).post(f"{path}/commands", again, "key") == first
    assert (await ada.get(path))["seq"] == first["seq"]


@only_embedded
async def test_bad_keys_and_signatures_are_refused_and_change_nothing(ada, bo, cy):
    path, signer, second = await signed_match(ada, bo)
    good, before, low_order = await signer.move(path), await ada.get(path), "01" + "00" * 31
    cases = [
        ({"signature": "00" * 64}, (403, "bad_signature", "signature")),
        ({"signature": (await second.move(path))["signature"]}, (403, "bad_signature", "signature")),
        ({"command": {"type": "pass"}}, (403, "bad_signature", "signature")),
        ({"signature": good["signature"][:-2]}, (400, "malformed", "signature")),
        ({"signature": None}, (400, "malformed", "signature")),
        ({"seen": None}, (400, "malformed", "seen")),
        ({"seen": "ab" * 32}, (409, "stale_prompt", "seen")),
        ({"prompt": None}, (400, "malformed", "prompt")),
        ({"public_key": low_order}, (400, "malformed", "public_key")),
        ({"public_key": good["public_key"] + "\n"}, (400, "malformed", "public_key")),
        ({"public_key": second.key.public, "endorsement": "00" * 64}, (403, "bad_signature", "endorsement")),
    ]
    async with ada.stream(path) as stream:
        for change, expected in cases:
            assert gist(await ada.refusal(f"{path}/commands", good | change)) == expected
            assert gist((await stream.command(**good | change))["problem"]) == expected
    assert await ada.get(path) == before
    lobby, refused = await cy.match(), (400, "malformed", "public_key")
    assert gist(await cy.refusal(f"{lobby}/seats", {"public_key": low_order})) == refused
    assert gist(await cy.refusal("/seeks", {"game": "tally", "seats": 2, "public_key": low_order})) == refused
    assert (await cy.refusal(f"{lobby}/seats", {"public_key": signer.key.public, "bot": "random"}))[
        "status"
    ] == 400
    assert (await cy.get(lobby))["seq"] == 1


@only_embedded
async def test_a_new_key_is_on_the_operators_word_unless_the_old_one_endorsed_it(api, ada, bo):
    path, old, _ = await signed_match(ada, bo)
    new = Signer(ada, "phone")
    endorsement = old.key.sign(rfc8785.dumps(["starturn/key-change", id_of(path), 0, 2, new.key.public]))
    await ada.post(f"{path}/commands", await new.move(path) | {"endorsement": endorsement})
    await Signer(bo, "tablet").play(path)
    endorsed, bare = (await api.get(path))["seat_keys"]
    assert endorsed == {"public_key": new.key.public, "since": 4, "lapse": None}
    assert bare["lapse"] == {"seq": 5, "reason": "key_change"}


async def test_a_seek_gives_its_key_to_the_seat_and_a_retry_may_differ_in_it(ada, bo):
    key = Signer(ada).key.public
    path = await seek(ada, key="once", public_key=key)
    assert await seek(ada, key="once") == path
    await seek(bo)
    match = await table_of(ada, path)
    assert [each and each["public_key"] for each in match["seat_keys"]] == [
        key if seat["player"] == ada.player else None for seat in match["seats"]
    ]


async def test_an_erased_player_leaves_on_the_operators_word_where_signatures_are_required(api, ada, bo):
    running, *_ = await signed_match(ada, bo, require_signatures=True)
    own, others = await bo.match(require_signatures=True), await ada.match(require_signatures=True)
    invited = await ada.match(require_signatures=True, invite=[bo.player])
    for path in (own, others):
        await Signer(bo).sit(path)
    await bo.delete("/me")
    events = {
        running: "seat_resigned",
        own: "match_aborted",
        others: "seat_left",
        invited: "invitation_withdrawn",
    }
    for path, event in events.items():
        last = (await ada.entries(path))[-1]
        assert (last["actor"], last["events"][0]["type"]) == (
            {"kind": "operator", "player": bo.player},
            event,
        )
        assert "signed" not in last
    assert (await ada.get(running))["seat_keys"][1]["lapse"]["reason"] == "operator"


@pytest.mark.parametrize(("seated", "status"), [(1, "aborted"), (2, "finished")])
async def test_leaving_a_saga_ends_its_match_where_signatures_are_required(embedded, seated, status):
    async with node(embedded, EPIC) as api:
        ada, bo = await api.sign_up("Ada"), await api.sign_up("Bo")
        saga = await saga_of(ada, ada, bo, require_signatures=True)
        path = await next_match(ada, saga)
        for player in [ada, bo][:seated]:
            await Signer(player).sit(path)
        await bo.post(f"{saga}/leave")
        assert (await ada.get(path))["status"] == status
        assert (await exported(ada, f"{path}/export"))[-2]["entry"]["actor"]["kind"] == "operator"


@only_embedded
async def test_an_older_match_offers_no_link_and_is_left_in_the_players_own_name(ada, bo, monkeypatch):
    monkeypatch.setattr(aggregate, "MATCH_VERSION", 2)
    path = await ada.match(people=[ada])
    refused = await bo.refusal(f"{path}/seats", {"public_key": Signer(bo).key.public})
    assert gist(refused) == (422, "unsupported_setting", "public_key")
    await bo.post(f"{path}/seats")
    assert "Starturn-Link" not in (await bo.call("GET", f"/v1{path}")).headers
    await bo.delete("/me")
    assert (await ada.entries(path))[-1]["actor"] == {"kind": "player", "player": bo.player}


async def test_a_move_is_signed_as_it_was_sent_and_not_with_its_defaults(embedded):
    games, sent = GAMES | {"tally": WordyTally()}, {"words": 'é\n"\u2028😀', "type": "pass"}
    async with node(embedded, games) as api:
        path, ada, bo = await signed_match(await api.sign_up("Ada"), await api.sign_up("Bo"))
        await ada.api.post(f"{path}/commands", await ada.fields(path, sent, move=True))
        async with bo.api.stream(path) as stream:
            body = await bo.fields(path, sent, move=True)
            filled_in = await stream.command(**body | {"command": sent | {"politely": False}})
            assert gist(filled_in["problem"]) == (403, "bad_signature", "signature")
            assert (await stream.command(**body))["type"] == "ack"
        await ada.resign(path)
        export = await exported(api, f"{path}/export?format=2")
    assert [line["entry"]["signed"]["command"] for line in export[5:7]] == [sent, sent]
    assert report_on(export, games).verdict == "sound"
