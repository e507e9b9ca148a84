"""Both libraries sign with nothing for their user to do."""

import asyncio
import json
import stat
import sys

import pytest
from msgspec.structs import replace

from starturn_client import Starturn, StarturnError
from starturn_domain.kernel import Reason, Refusal
from starturn_domain.match import aggregate, signatures
from starturn_domain.match.entry import Signed
from starturn_service.rest import inputs
from starturn_service.rest.v1 import lobby
from tests.clients.guides import ADDRESS, ROOT, blocks
from tests.clients.libraries import seen
from tests.support.audits import audited
from tests.support.client import id_of
from tests.support.nodes import GAMES, node
from tests.support.notaries import notary
from tests.support.proofs import Key
from tests.support.provision import find
from tests.support.seeks import seek
from tests.support.signers import Signer, WordyTally

ROLL, STRANGER = {"type": "roll"}, Key("stranger").public


async def seated(client, bo, **settings):
    """The id of a match with the client in seat 0, and Bo's key in seat 1."""
    path = await bo.match(**{"clock": {"decision_seconds": 600}} | settings)
    await client.take_seat(id_of(path))
    await Signer(bo).sit(path)
    return id_of(path)


async def refusal(call):
    with pytest.raises(StarturnError) as raised:
        await call
    return raised.value.code, raised.value.problem.get("field")


async def own_key(player, match):
    return (await player.get(f"/matches/{match}"))["seat_keys"][0]


async def kept_keys(client, match):
    lines = map(json.loads, (await client.kept(match)).splitlines())
    return [line for line in lines if line.get("type") == "seat_key"]


async def test_every_command_is_signed_and_the_audit_knows_the_kept_key(client, bo, tmp_path):
    left = id_of(await bo.match(require_signatures=True))
    await client.take_seat(left)
    await client.leave_seat(left)
    await client.abort_match(await seated(client, bo, require_signatures=True))
    match = await seated(client, bo, require_signatures=True)
    path = f"/matches/{match}"
    await client.request_pause(match)
    await client.withdraw_pause_request(match)
    await bo.post(f"{path}/pause", await Signer(bo).fields(path, {"type": "request_pause"}))
    await client.request_pause(match)
    await client.resume_match(match)
    await client.send_command(match, command=ROLL)
    stream = await client.follow(match)
    await Signer(bo).play(path)
    await seen(stream, lambda told: told.document["prompt"])
    await stream.send(ROLL)
    await client.set_orders(match, decline=["roll"])
    await client.resign_match(match)
    line = {"type": "seat_key", "match": match, "seat": 0, "public_key": await client.public_key()}
    assert await kept_keys(client, match) == [line]
    (tmp_path / "kept").write_text(await client.kept(match))
    export = (await client.export_match(match, format=2)).encode()
    (report,) = await audited(export, tmp_path, "--kept", tmp_path / "kept", "--require", "signed-moves")
    assert report["verdict"] == "sound"


async def test_format_2_is_given_only_when_it_is_asked_for(client, ada, bo):
    await client.resign_match(match := await seated(client, bo))
    exports = [await client.export_match(match), await client.export_match(match, format=2)]
    exports += [await client.export_matches(player=ada.player, format=2)]
    assert [json.loads(export.splitlines()[0])["format"] for export in exports] == [1, 2, 2]


async def test_an_odd_command_gets_the_servers_own_refusal(client, ada):
    match = id_of(await ada.match())
    await client.take_seat(match)
    await ada.post(f"/matches/{match}/seats", {"bot": "random"})
    for odd in ({"type": "roll", "é": 1.5}, "roll", None):
        assert (await refusal(client.send_command(match, command=odd)))[0] == "malformed"
    assert await refusal(client.set_orders(match, decline=['é\n"\u2028😀'])) == ("malformed", "decline")


async def test_any_text_in_a_command_is_signed_as_the_server_reads_it(library, embedded):
    async with node(embedded, GAMES | {"tally": WordyTally()}) as api:
        ada, bo = await api.sign_up("Ada"), await api.sign_up("Bo")
        async with library(f"http://{api.address}", ada.token) as client:
            match = await seated(client, bo, require_signatures=True)
            command = {"words": 'é\n"\\/\x01\x7f\u2028😀', "type": "pass"}
            assert (await client.send_command(match, command=command))["seq"] == 4


async def test_concurrent_commands_are_each_signed_and_played_once(client, ada, bo, line):
    match = await seated(client, bo)
    stream = await client.follow(match)
    line.fail("ack", "ack")
    acks = await asyncio.gather(
        stream.send(ROLL),
        client.request_pause(match),
        client.set_orders(match, decline=["roll"]),
        return_exceptions=True,
    )
    entries = (await ada.entries(f"/matches/{match}"))[3:]
    own = [entry["seq"] for entry in entries if entry["actor"]["kind"] == "player"]
    # The order may answer the prompt before the move arrives.
    if any(entry["actor"]["kind"] == "order" for entry in entries):
        assert acks.pop(0).problem["field"] == "prompt"
    assert (sorted(ack["seq"] for ack in acks), (await own_key(ada, match))["lapse"]) == (own, None)


async def test_a_stale_link_is_signed_again_but_a_stale_prompt_is_not(library, client, ada, bo, api, line):
    match = await seated(client, bo)
    prompt = (await client.get_match(match))["prompt"]["id"]
    async with library(f"http://{api.address}", ada.token) as phone:
        await phone.request_pause(match)
    await client.send_command(match, command=ROLL, prompt=prompt)
    assert line.count(b'"signature"') == 2
    await bo.send(f"/matches/{match}", "roll")
    assert await refusal(client.send_command(match, command=ROLL, prompt=prompt)) == (
        "stale_prompt",
        "prompt",
    )
    assert line.count(b'"signature"') == 3


async def test_a_server_that_keeps_refusing_the_link_gets_five_signatures(client, duel, line, monkeypatch):
    def refuse(*_):
        raise signatures.UnknownLink(1)

    monkeypatch.setattr(signatures, "_checked", refuse)
    assert await refusal(client.resign_match(duel)) == ("stale_prompt", "seen")
    assert line.count(b'"signature"') == 5


async def test_moves_that_wait_for_a_notary_are_signed(client, api, bo, tmp_path):
    async with notary(api, tmp_path) as guard:
        match = id_of(await bo.match(bots=["random"], notaries=[guard.player], require_signatures=True))
        await client.take_seat(match)
        last = await client.play(match, lambda prompt, _: ROLL)
    assert (last["status"], last["seat_keys"][1]["lapse"], last["guard"]["unguarded"]) == (
        "finished",
        None,
        0,
    )


async def test_a_repeated_call_gets_its_first_answer_even_from_another_program(library, client, api, ada, bo):
    match = id_of(await bo.match())
    taken = await client.take_seat(match, entropy="words", key="seat")
    await bo.post(f"/matches/{match}/seats")
    first = await client.send_command(match, command=ROLL, key="move")
    async with library(f"http://{api.address}", ada.token) as restarted:
        assert await restarted.take_seat(match, entropy="words", key="seat") == taken
        assert await restarted.send_command(match, command=ROLL, key="move") == first
        await bo.send(f"/matches/{match}", "roll")
        assert await restarted.send_command(match, command=ROLL, key="move") == first
        assert (await refusal(restarted.send_command(match, command={"type": "pass"}, key="move")))[
            0
        ] == "key_reused"
        assert await kept_keys(restarted, match) == []
    assert (await ada.get(f"/matches/{match}"))["seq"] == first["seq"] + 1


async def test_a_second_device_plays_at_once_and_with_no_lapse_if_it_is_endorsed(
    library, client, api, ada, bo
):
    plain, endorsed = await seated(client, bo), await seated(client, bo)
    async with library(f"http://{api.address}", ada.token) as phone:
        key = await phone.public_key()
        assert (await refusal(phone.endorse_key(endorsed, key)))[0] == "wrong_key"
        await phone.use_endorsement(plain, "00" * 64)
        assert await refusal(phone.send_command(plain, command=ROLL)) == ("bad_signature", "endorsement")
        await phone.use_endorsement(endorsed, await client.endorse_key(endorsed, f" {key.upper()}\n"))
        for match in (plain, endorsed):
            await phone.send_command(match, command=ROLL)
    assert await own_key(ada, plain) == {
        "public_key": key,
        "since": 4,
        "lapse": {"seq": 4, "reason": "key_change"},
    }
    assert await own_key(ada, endorsed) == {"public_key": key, "since": 4, "lapse": None}


async def test_a_server_that_logs_another_key_is_caught(client, bo, duel, monkeypatch, tmp_path):
    check = signatures._checked
    monkeypatch.setattr(lobby, "seat_key", lambda key: Signed(STRANGER))
    monkeypatch.setattr(signatures, "_checked", lambda *given: replace(check(*given), public_key=STRANGER))
    match = id_of(await bo.match())
    assert (await refusal(client.take_seat(match)))[0] == "wrong_key"
    assert (await refusal(client.send_command(duel, command=ROLL)))[0] == "wrong_key"
    monkeypatch.undo()
    await bo.post(f"/matches/{match}/abort")
    (tmp_path / "kept").write_text(await client.kept(match))
    export = (await client.export_match(match, format=2)).encode()
    (report,) = await audited(export, tmp_path, "--kept", tmp_path / "kept")
    assert (report["fault"]["check"], report["fault"]["seq"]) == ("kept", 2)


async def test_a_seek_carries_the_key(client, bo):
    await seek(bo)
    document = await client.find_match(game="tally", seats=2)
    (line,) = await kept_keys(client, document["id"])
    assert (
        document["seat_keys"][document["seat"]]["public_key"]
        == line["public_key"]
        == await client.public_key()
    )


@pytest.mark.parametrize("older", ["match", "server"])
async def test_what_is_older_than_signing_is_played_unsigned(client, ada, bo, line, monkeypatch, older):
    def as_released(data, shape, decode=inputs.decode):
        if b"public_key" in data:
            raise Refusal(Reason.MALFORMED, "Object contains unknown field `public_key`.", field="public_key")
        return decode(data, shape)

    monkeypatch.setattr(aggregate, "MATCH_VERSION", 2)
    if older == "server":
        monkeypatch.setattr(inputs, "decode", as_released)
    match = id_of(await bo.match())
    await client.take_seat(match)
    await bo.post(f"/matches/{match}/seats", {"bot": "random"})
    assert (await client.play(match, lambda prompt, _: ROLL))["status"] == "finished"
    assert (line.count(b'"signature"'), await kept_keys(client, match)) == (0, [])
    assert line.count(f"GET /v1/matches/{match} ".encode()) == 1


async def test_a_client_that_does_not_sign_plays_beside_one_that_does(library, client, api, ada, bo):
    match = id_of(await bo.match())
    async with library(f"http://{api.address}", bo.token, sign=False) as plain:
        assert await plain.public_key() is None
        for each in (client, plain):
            await each.take_seat(match)
        last, _ = await asyncio.gather(
            *(each.play(match, lambda prompt, _: ROLL) for each in (client, plain))
        )
    assert (last["status"], last["seat_keys"][0]["lapse"], last["seat_keys"][1]) == ("finished", None, None)


async def test_a_token_that_cannot_read_still_plays(library, api, ada, duel):
    async with library(f"http://{api.address}", (await ada.with_token("play")).token) as client:
        assert (await client.send_command(duel, command=ROLL))["seq"] == 4


async def test_python_keeps_its_key_in_a_private_file(api, ada, bo, tmp_path):
    url, keep = f"http://{api.address}", tmp_path / "kept"
    async with Starturn(url, ada.token, keep=keep) as client:
        match = await seated(client, bo)
    async with Starturn(url, ada.token, keep=keep) as restarted:
        await restarted.resign_match(match)
    file = keep / ".signing-key"
    assert ((await own_key(ada, match))["lapse"], stat.S_IMODE(file.stat().st_mode)) == (None, 0o600)
    secret = file.read_text().strip()
    assert secret not in client.kept(match)
    for source in (file, str(file), bytes.fromhex(secret)):
        client.use_signing_key(source)
        assert client.public_key == restarted.public_key
    file.write_text("damaged")
    for source, cause in ((file, "does not hold a signing key"), (b"short", "32 bytes"), (secret, "fromhex")):
        with pytest.raises(ValueError, match=cause):
            client.use_signing_key(source)


async def output_of(*command):
    process = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.PIPE)
    return (await process.communicate())[0].decode()


async def test_the_guides_program_signs_with_no_library(api):
    (program,) = [text for language, text in blocks("signing.md") if language == "python"]
    assert await output_of(sys.executable, "-c", program.replace(ADDRESS, api.address)) == "Lapse: None\n"


KEYS_IN_JAVASCRIPT = """
const {{ Starturn }} = await import("{library}");
const keyOf = (options) => new Starturn("http://127.0.0.1:1", options).publicKey().catch(String);
const pair = await crypto.subtle.generateKey("Ed25519", false, ["sign", "verify"]);
const keys = [await keyOf({{ signingKey: pair }}), await keyOf({{ signingKey: async () => pair }})];
keys.push(await keyOf({{ signingKey: () => null }}), await keyOf({{ signingKey: {{}} }}));
crypto.subtle.generateKey = () => Promise.reject(new DOMException("", "NotSupportedError"));
keys.push(await keyOf());
Object.defineProperty(crypto, "subtle", {{ value: undefined }});
keys.push(await keyOf());
console.log(JSON.stringify(keys));
"""


async def test_javascript_takes_a_pair_or_a_provider_and_has_no_key_without_webcrypto():
    program = KEYS_IN_JAVASCRIPT.format(library=(ROOT / "openapi/clients/js/starturn.js").as_uri())
    output = await output_of(find("node"), "--input-type=module", "-e", program)
    given, provided, declined, wrong, unsupported, insecure = json.loads(output)
    assert (len(given), provided, declined, unsupported, insecure) == (64, given, None, None, None)
    assert "Ed25519 CryptoKeyPair" in wrong
