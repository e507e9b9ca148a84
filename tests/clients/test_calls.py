import json

import pytest
from msgspec.structs import replace

from starturn_client import Starturn, StarturnError
from starturn_service.public_log.checkpoints import parse_note
from starturn_service.rest.v1 import ROUTES
from tests.support import oauth
from tests.support.audits import audited
from tests.support.authenticator import Authenticator
from tests.support.moderation import say
from tests.support.nodes import node
from tests.support.public_log import cosigned
from tests.support.receiver import PushKeys
from tests.support.waiting import eventually

SITE = "http://localhost"
ROLL = {"type": "roll"}


async def refusal(call):
    with pytest.raises(StarturnError) as caught:
        await call
    return caught.value


class Recorder:
    def __init__(self, client):
        self.called, self._client = set(), client

    def __getattr__(self, name):
        self.called.add(name)
        return getattr(self._client, name)


async def test_every_operation_has_a_method_that_works(library, embedded):
    async with (
        node(replace(embedded, public_url=SITE)) as api,
        library(f"http://{api.address}/v1/") as client,
    ):
        bo = await api.sign_up()
        recorder = Recorder(client)
        me = (await client.sign_up("Zoë & co"))["id"]
        await sign_in_elsewhere(recorder, me)
        await talk_and_moderate(recorder, me, api)
        await choose_notices(recorder)
        await run_a_tournament(recorder, client, me)
        await let_an_app_in(recorder)
        await seek_a_table(recorder)
        await witness_the_log(recorder, client)
        for part in (use_the_lobby, play_a_rated_match, learn_a_game, start_a_saga, manage_the_account):
            await part(recorder, me, bo)
    assert {name.replace("_", "") for name in recorder.called} == {route.id.lower() for route in ROUTES}


async def sign_in_elsewhere(client, me):
    assert (await client.link_device(code=(await client.create_link_code())["code"], device="TV"))["id"] == me
    assert (await client.recover_account(code=(await client.create_recovery_codes())["codes"][0]))["id"] == me
    assert await client.count_recovery_codes() == {"left": 9}
    passkey = Authenticator(SITE)
    added = await client.add_passkey(credential=passkey.create((await client.start_passkey())["options"]))
    assert (await client.list_passkeys())["items"] == [added]
    proof = passkey.get((await client.start_passkey_sign_in())["options"])
    assert (await client.sign_in_with_passkey(credential=proof))["id"] == me
    assert added["id"] in await client.export_account()
    await client.remove_passkey(added["id"])
    for token in (await client.list_tokens())["items"][1:]:
        await client.revoke_token(token["id"])


async def witness_the_log(client, unrecorded):
    body = cosigned(parse_note(await client.get_checkpoint()))
    await client.add_cosignature(**body)
    assert await client.get_witnessed_checkpoint(body["public_key"]) == body["checkpoint"]
    assert '"origin"' in str(await client.get_tile("entries/000.p/2"))
    match = (await client.create_match(game="tally", seats=2, visibility="private"))["id"]
    assert (await client.get_salt(match))["salt"] in await unrecorded.kept(match)
    await client.abort_match(match)


async def choose_notices(client):
    url, match = "https://bot.example/", (await client.create_match(game="tally", seats=2))["id"]
    assert (await client.create_match_webhook(match, url=url, kinds=["turn"]))["match"] == match
    webhook = await client.create_webhook(url=url, format="slack")
    assert len((await client.get_push_key())["public_key"]) == 87
    subscription = await client.create_push_subscription(endpoint=url, keys=PushKeys().keys)
    assert (await client.list_push_subscriptions())["items"] == [subscription]
    assert (await client.send_test_push(subscription["id"]))["kind"] == "test"
    sent = await client.send_test_webhook(webhook["id"])
    assert [each["id"] for each in (await client.list_deliveries(channel=webhook["id"]))["items"]] == [
        sent["id"]
    ]
    await client.delete_push_subscription(subscription["id"])
    for each in (await client.list_webhooks())["items"]:
        await client.delete_webhook(each["id"])
    await client.abort_match(match)


async def let_an_app_in(client):
    assert (await client.get_oauth_metadata())["issuer"] == SITE
    assert (await client.check_authorization(query=oauth.query()))["origin"] == "https://chart.example"
    assert "code" in oauth.answer_in((await client.approve_authorization(query=oauth.query()))["url"])
    first, second = [await client.start_device_authorization(client_id="A & b", scope="read") for _ in "12"]
    assert (await client.check_device_authorization(user_code=first["user_code"]))["client_id"] == "A & b"
    await client.approve_device_authorization(user_code=first["user_code"])
    await client.deny_device_authorization(user_code=second["user_code"])
    poll = {"grant_type": oauth.DEVICE_GRANT, "client_id": "A & b"}
    denied = await refusal(client.create_oauth_token(**poll, device_code=second["device_code"]))
    assert (denied.status, denied.code) == (400, "access_denied")
    granted = await client.create_oauth_token(**poll, device_code=first["device_code"])
    assert await client.revoke_oauth_token(token=granted["access_token"]) is None


async def talk_and_moderate(client, me, api):
    await api.services.moderators.set(me, "A test.", moderator=True)
    cy = await api.sign_up("Cy")
    path = await cy.match("beyond-nebula", visibility="unlisted")
    match, heckle = path.removeprefix("/matches/"), await say(cy, path, "Boo")
    assert (await client.block_player(player=cy.player)) in (await client.list_blocks())["items"]
    own = await client.send_message(match, text="Hush", channel="spectators")
    assert (await client.list_messages(match, limit=5))["items"] == [own]
    await client.unblock_player(cy.player)
    report = await client.create_report(kind="message", subject=heckle["id"], reason="Rude.")
    closed = await client.close_report(report["id"], reason="Seen.")
    assert (await client.list_reports(status="closed"))["items"] == [closed]
    assert (await refusal(client.annul_rating(match, reason="Why"))).status == 404
    acts = [
        await client.delete_message(heckle["id"], reason="Why"),
        await client.rename_player(cy.player, reason="Why", name="Si"),
        await client.mute_player(cy.player, reason="Why", seconds=60),
        await client.unmute_player(cy.player, reason="Why"),
    ]
    assert (await client.list_acts(player=cy.player))["items"] == acts[::-1]
    cup = (
        await cy.post(
            "/tournaments",
            {"game": "tally", "seats": 2, "format": "knockout", "settings": {"visibility": "unlisted"}},
        )
    )["id"]
    await client.rename_tournament(cup, reason="Why", name="Cup")
    assert (await client.delete_tournament_text(cup, reason="Why", seq=1))["removed"] == "Cup"
    assert (await client.cancel_any_tournament(cup, reason="Why"))["tournament"] == cup
    assert (await client.abort_any_match(match, reason="Why"))["action"] == "abort"
    assert (await client.ban_player(cy.player, reason="Why"))["action"] == "ban"
    assert (await client.unban_player(cy.player, reason="Why"))["action"] == "unban"


async def seek_a_table(client):
    seek = await client.create_seek(game="tally", seats=2, min_rating=900)
    assert (await client.list_own_seeks())["items"] == [seek]
    await client.cancel_seek(seek["id"])
    assert (await client.get_seek(seek["id"]))["status"] == "cancelled"


async def use_the_lobby(client, me, bo):
    (tally,) = [game for game in (await client.list_games())["items"] if game["id"] == "tally"]
    assert (await client.get_pack(tally["pack"]))["name"] == "Dice"
    assert (await client.get_rules("tally"))["rules_version"] == tally["rules_version"]
    assert (await refusal(client.get_rules("tally", rules_version=2))).status == 404
    match = (await client.create_match(game="tally", seats=2, tag="a:b"))["id"]
    assert (await client.take_seat(match, seat=1))["seat"] == 1
    for listing in (client.list_open_matches(tag="a:b", after=None), client.list_own_matches()):
        assert [item["id"] for item in (await listing)["items"]] == [match]
    await client.invite_player(match, player=bo.player)
    await client.end_invitation(match, bo.player)
    await client.leave_seat(match)
    assert (await client.abort_match(match))["seq"] == 6
    await bo.match(invite=[me])
    assert len((await client.list_invitations())["items"]) == 1


async def play_a_rated_match(client, me, bo):
    match = (await bo.match(people=[bo], rated=True)).removeprefix("/matches/")
    await client.take_seat(match)
    assert (await client.list_live_matches(game="tally", limit=1, active=True))["items"][0]["id"] == match
    ack = await client.send_command(match, command=ROLL, prompt=3)
    assert (await client.get_receipt(match))["link"] == ack["link"]
    assert (await client.list_entries(match, after=3))["items"][0]["link"] == ack["link"]
    await client.set_orders(match, decline=["roll"])
    assert (await refusal(client.reclaim_seat(match))).code == "nothing_to_do"
    await client.request_pause(match)
    await client.withdraw_pause_request(match)
    assert (await refusal(client.resume_match(match))).code == "nothing_to_do"
    await bo.send(f"/matches/{match}", "roll")
    await client.resign_match(match)
    assert (await client.get_match(match, at=4, as_=0))["seat"] == 0
    assert json.loads((await client.export_match(match)).splitlines()[0])["match"] == match
    assert (await refusal(client.get_review(match))).code == "no_estimate"
    assert "Zoë & co" in await client.get_transcript(match, as_="all")
    assert match in await client.export_matches(player=bo.player)
    assert match in await client.export_results(status="finished")
    assert match in await client.export_events(game="tally")
    assert [each["id"] for each in (await client.list_players(name="zoe &", limit=1))["items"]] == [me]
    assert (await client.search_matches(status="finished"))["items"][0]["id"] == match
    await bo.until("/games/tally/ledger", lambda page: page["items"])
    assert (await client.get_ledger("tally"))["items"] == [await client.get_match_rating(match)]
    assert (await client.get_leaderboard("tally", limit=1))["items"][0]["player"] == bo.player
    assert (await client.get_player_ratings(me))["items"][0]["matches"] == 1
    assert (await client.get_rating_history(me, "tally", limit=1))["items"][0]["match"] == match
    assert (await client.ask_rematch(match))["rematch_of"] == match
    assert (await client.list_signing_keys())["items"][0]["current"]


async def learn_a_game(client, me, bo):
    first = (await client.get_coaching("beyond-nebula"))["first_match"]
    created = await client.create_match(game="beyond-nebula", seats=2, options=first["options"], coached=True)
    await client.take_seat(created["id"], seat=1, bot=first["bot"])
    await client.take_seat(created["id"])
    suggestion, prompt = (
        await client.get_suggestion(created["id"]),
        (await client.get_match(created["id"]))["prompt"],
    )
    assert suggestion["option"] == prompt["options"][suggestion["index"]]
    await client.abort_match(created["id"])


async def run_a_tournament(client, unrecorded, me):
    cup = (await client.create_tournament(game="tally", seats=2, format="swiss", rounds=1, name="Cup"))["id"]
    stream = await unrecorded.follow_tournament(cup)
    for listing in (client.list_tournaments, client.list_own_tournaments):
        assert [each["name"] for each in (await listing(status="live"))["items"]] == ["Cup"]
    for number in (1, 2, 3):
        assert await client.enter_tournament(cup, bot="random") == {"entrant": number}
    await client.withdraw_entrant(cup, entrant=3, reason="One too many")
    for answer in (client.decline_substitution, client.accept_substitution):
        await client.substitute_entrant(cup, entrant=1, player=me)
        await answer(cup)
    assert (await client.set_tournament_deadlines(cup, seating_seconds=600))["seating_seconds"] == 600
    assert (await client.start_tournament(cup))["status"] == "running"
    assert (await client.pause_tournament(cup, reason="Lunch"))["paused_at"]
    await client.resume_tournament(cup)
    webhook = await client.create_tournament_webhook(cup, url="https://bot.example/", kinds=["round_started"])
    await client.delete_webhook(webhook["id"])
    assert (await client.remove_tournament_text(cup, 1))["name"] is None
    assert (await client.get_standings_csv(cup)).startswith("place,entrant,")
    ended = await client.cancel_tournament(cup)
    assert await client.get_tournament(cup) == ended

    async def has_ended_everywhere():
        return (await stream.look()).documents[-1:] == [ended] and not (await client.list_invitations())[
            "items"
        ]

    await eventually(has_ended_everywhere)
    assert (await client.annul_table(cup, round=1, table=1))["record"][-1]["kind"] == "annulled"


async def start_a_saga(client, me, bo):
    saga = (await client.create_saga(game="space-base", seats=2))["id"]
    assert await client.join_saga(saga, seat=1) == {"seat": 1}
    assert (await client.get_saga(saga))["seats"][1]["player"] == me
    assert [each["id"] for each in (await client.list_own_sagas(limit=1))["items"]] == [saga]
    assert (await client.leave_saga(saga))["seats"][1]["player"] is None


async def manage_the_account(client, me, bo):
    cy = await client.create_player(name="Cy")
    assert len((await client.list_players(ids=[me, cy["id"]]))["items"]) == 2
    await client.rename_account(name="Zed")
    assert (await client.get_player(me))["name"] == (await client.get_account())["name"] == "Zed"
    token = await client.create_token(name="phone", scopes=["read"])
    assert len((await client.list_tokens())["items"]) == 2
    assert await client.revoke_token(token["id"]) is None
    await client.erase_account()
    assert (await refusal(client.get_account())).status == 401


async def test_a_refusal_has_its_problem_and_is_not_retried(client, line, duel):
    error = await refusal(client.send_command(duel, command={"type": "cheat"}))
    assert (error.status, error.code, error.problem["rule"]) == (422, "against_the_rules", "TL-1")
    assert line.count(b"POST ") == 1
    assert (await refusal(client.get_player("x?ids=1#"))).problem["detail"] == "There is no such player."


async def test_a_keyed_call_whose_answer_is_lost_happens_once(client, line, ada, bo):
    line.fail("ack", "up", "ack")
    match = (await client.create_match(game="tally", seats=2))["id"]
    assert [item["id"] for item in (await ada.get(f"/matches?creator={ada.player}"))["items"]] == [match]
    line.fail("ack")
    await client.take_seat(match)
    await bo.post(f"/matches/{match}/seats")
    line.fail("ack")
    assert (await client.send_command(match, command=ROLL))["seq"] == 4
    assert line.faults == {"ack": 4, "up": 1}


async def test_the_callers_own_key_repeats_a_call(client, duel):
    first = await client.send_command(duel, command=ROLL, key="mine")
    assert await client.send_command(duel, command=ROLL, key="mine") == first


async def test_a_call_that_is_not_idempotent_is_never_sent_twice(client, line, ada):
    for call in (client.create_token, client.create_player):
        line.fail("ack")
        assert (await refusal(call(name="once"))).code == "no_answer"
    assert line.count(b"POST ") == 2
    assert len((await ada.get("/me/tokens"))["items"]) == 2


async def test_a_call_gives_up_when_its_patience_ends(library, line):
    line.down = True
    async with library(line.url, patience=0.05, timeout=0.2) as client:
        assert (await refusal(client.list_games())).code == "no_answer"


async def test_entropy_is_fresh_and_follows_a_receipt_unless_it_is_declined(client, ada):
    first, second, third = [(await ada.match(seats=3)).removeprefix("/matches/") for _ in range(3)]
    entropies = {(await client.take_seat(match))["entropy"] for match in (first, second)}
    assert [len(entropy) for entropy in entropies] == [32, 32]
    receipt, entropy, *_ = map(json.loads, (await client.kept(first)).splitlines())
    assert (receipt["type"], receipt["seq"], entropy["entropy"] in entropies) == ("receipt", 1, True)
    assert (await client.take_seat(third, entropy=None))["entropy"] is None
    assert (await client.take_seat(third, bot="random"))["entropy"] is None
    assert not {"receipt", "entropy"} & {
        json.loads(line).get("type") for line in (await client.kept(third)).splitlines()
    }


async def test_what_was_kept_convicts_a_log_that_differs(client, duel, tmp_path):
    link = (await client.send_command(duel, command=ROLL))["link"]
    await client.resign_match(duel)
    export, kept = (await client.export_match(duel)).encode(), tmp_path / "kept.jsonl"
    lines = map(json.loads, (await client.kept(duel)).splitlines())
    assert [line["seq"] for line in lines if "link" in line] == [4, 5]
    kept.write_text((await client.kept(duel)).replace(link, "0" * 64))
    (report,) = await audited(export, tmp_path, "--kept", kept)
    assert (report["fault"]["check"], report["fault"]["seq"]) == ("kept", 4)


async def test_python_keeps_a_file_for_each_match_across_restarts(api, ada, duel, tmp_path):
    for _ in range(2):
        async with Starturn(f"http://{api.address}", ada.token, keep=tmp_path / "kept") as client:
            await client.get_receipt(duel)
    assert (tmp_path / "kept" / f"{duel}.jsonl").read_text() == client.kept(duel)
    assert len(client.kept(duel).splitlines()) == 2
