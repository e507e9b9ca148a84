import asyncio
import re

import pytest

from starturn_service.rest.v1 import ROUTES
from tests.service.notices.helpers import one_store
from tests.service.safety.stores import usually
from tests.support.client import gist, id_of
from tests.support.moderation import act, appointed, rated_by_resigning, say, texts
from tests.support.nodes import node, operator
from tests.support.sql import ERRORS, sql
from tests.support.tournaments import at, match_of, sit, started, tables_of

WHY = {"reason": "Rule 3."}


async def report(reporter, kind, subject):
    return await reporter.post("/reports", {"kind": kind, "subject": subject, "reason": "Rude."})


async def queue(moderator, query=""):
    return (await moderator.get(f"/moderation/reports{query}"))["items"]


async def test_only_the_operator_names_moderators_and_only_manage_has_their_powers(embedded):
    powers = [each for each in ROUTES if each.path.startswith("/v1/moderation") and each.id != "listActs"]

    async def codes(caller):
        answers = [await caller.call(each.method, re.sub("{.*?}", "x", each.path), WHY) for each in powers]
        return {answer.json()["code"] for answer in answers}

    async with node(embedded) as api:
        ada = await api.sign_up("Ada")
        assert await codes(ada) == {"forbidden"}
        await operator(embedded, "players", "appoint", ada.player)
        assert (await operator(embedded, "players", "moderators")).stdout == f"{ada.player}  Ada\n"
        assert await queue(ada) == []
        assert await codes(await ada.with_token("read", "play")) == {"insufficient_scope"}
        for verb in ("rename", "ban", "unban", "unmute"):
            assert (await ada.refusal(f"/moderation/players/{ada.player}/{verb}", WHY))["code"] == "forbidden"
        await operator(embedded, "players", "dismiss", ada.player)
        assert await codes(ada) == {"forbidden"}
        record = (await api.get("/moderation/acts"))["items"]
        assert [(each["action"], each["moderator"]) for each in record] == [
            ("dismiss", None),
            ("appoint", None),
        ]


async def test_a_renamed_or_muted_player_is_told_why_and_cannot_undo_it(clock, api, ada, bo, duel, mod):
    await ada.call("PATCH", "/v1/me", {"name": "Rude Name"})
    await act(mod, ada, "rename")
    await act(mod, ada, "mute", seconds=60)
    assert (await api.get(f"/players/{ada.player}"))["name"] == f"Player {ada.player[:6]}"
    assert [each["kind"] for each in (await ada.get("/me"))["restrictions"]] == ["mute", "name"]
    muted = await ada.refusal(f"{duel}/messages", {"text": "Hi"})
    locked = await ada.refusal("/me", {"name": "Nice"}, method="PATCH")
    assert [(each["code"], each["detail"][-7:]) for each in (muted, locked)] == [
        ("muted", "Rule 3."),
        ("forbidden", "Rule 3."),
    ]
    await ada.send(duel, "roll")
    clock.advance(seconds=30 * 86_400)
    await say(ada, duel, "Sorry")
    assert (await ada.refusal("/me", {"name": "RÜDE_name"}, method="PATCH"))["code"] == "forbidden"
    assert (await ada.call("PATCH", "/v1/me", {"name": "Nice"})).is_success

    async def rename_as_seen_by(reader):
        item = (await reader.get(f"/moderation/acts?player={ada.player}"))["items"][1]
        return item["moderator"], item["reason"], item["removed"]

    for reader in (api, bo, await mod.with_token("read")):
        assert await rename_as_seen_by(reader) == (mod.player, None, None)
    assert (
        await rename_as_seen_by(ada) == await rename_as_seen_by(mod) == (mod.player, "Rule 3.", "Rude Name")
    )
    await ada.delete("/me")
    assert await rename_as_seen_by(mod) == (mod.player, "Rule 3.", None)


@usually("external")
async def test_a_ban_stops_everything_but_reading_and_leaving(api, ada, bo, duel, mod, other):
    rated = await ada.match(people=[ada, bo], rated=True)
    await rated_by_resigning(rated, ada, bo)
    waiting, app = await bo.match(seats=3, people=[ada]), await ada.with_token("play")
    async with app.through(other).stream(duel) as far, ada.account() as near:
        await act(mod, ada, "ban")
        assert (await far.next("refusal"))["problem"]["detail"].endswith("Rule 3.")
        assert await far.closed() == await near.closed() == 4403
    assert (await bo.finished(duel))["result"]["winners"] == [1]
    await bo.until(waiting, lambda document: not document["seats"][0]["player"])
    assert [each["player"] for each in (await api.get("/games/tally/leaderboard"))["items"]] == [bo.player]
    for route in ROUTES:
        if route.access.token_is == "required" and route.method in ("POST", "PATCH"):
            assert (await ada.call(route.method, re.sub("{.*?}", "x", route.path))).json()["code"] == "banned"
    assert gist(await bo.refusal(f"{waiting}/invitations", {"player": ada.player}))[1] == "unknown_player"
    assert gist(await bo.refusal(f"{duel}/rematch")) == (403, "forbidden")
    assert b"Rule 3." in await ada.download("/me/data")
    async with ada.stream(path := await bo.match(people=[bo])) as stream:
        assert (await stream.command("roll"))["problem"]["code"] == "banned"
        await act(mod, ada, "unban")
        await app.post(f"{path}/seats")
        assert (await stream.command("roll"))["type"] == "ack"
    await act(mod, ada, "ban")
    await ada.delete("/me")


async def test_a_moderator_rules_only_on_the_matches_of_others(config, api, ada, bo, duel, mod, other):
    own = await mod.match(people=[mod, ada], rated=True)
    for path in (f"{own}/abort", f"/players/{ada.player}/ban"):
        assert gist(await mod.refusal(f"/moderation{path}", WHY)) == (403, "forbidden")
    await rated_by_resigning(own, mod, ada)
    assert gist(await mod.refusal(f"/moderation{own}/annul", WHY)) == (403, "forbidden")
    assert gist(await mod.refusal(f"/moderation{duel}/abort", {"reason": " "})) == (
        400,
        "malformed",
        "reason",
    )
    await act(await appointed(api, await api.sign_up()), own, "annul")
    hidden = await ada.match(visibility="unlisted")
    await asyncio.gather(act(mod, duel, "abort"), act(mod.through(other), hidden, "abort"))
    assert (await ada.get(duel))["status"] == "aborted"
    record = (await api.get("/moderation/acts"))["items"]
    assert [each["position"] for each in record] == [5, 4, 3, 2, 1]
    assert {(each["action"], each["match"], each["reason"]) for each in record[:3]} == {
        ("annul", id_of(own), "Rule 3."),
        ("abort", id_of(duel), "Rule 3."),
        ("abort", None, None),
    }
    for statement in ("UPDATE acts SET reason = ''", "DELETE FROM acts"):
        with pytest.raises(ERRORS, match="append-only"):
            await sql(config, statement)


async def test_a_report_keeps_its_evidence_until_the_author_is_erased(api, ada, bo, cy, duel, mod):
    message, whisper = await say(bo, duel, "Insult"), await say(cy, duel, "Psst")
    first = await report(ada, "message", message["id"])
    assert await report(ada, "message", message["id"]) == first
    assert gist(await ada.refusal("/reports", WHY | {"kind": "message", "subject": whisper["id"]}))[0] == 404
    async with ada.stream(duel) as stream:
        assert (await act(mod, f"/messages/{message['id']}", "delete"))["removed"] == "Insult"
        assert (await stream.next("message_removed"))["id"] == message["id"]
    assert await texts(ada, duel) == []
    await report(ada, "name", bo.player)
    await report(ada, "match", id_of(duel))
    await report(ada, "player", mod.player)
    await bo.call("PATCH", "/v1/me", {"name": "Innocent"})
    reports = await queue(mod)
    assert {(each["kind"], each["evidence"]) for each in reports} == {
        ("message", "Insult"),
        ("name", "Bo"),
        ("match", None),
    }
    assert await queue(mod, f"?after={reports[0]['id']}") == reports[1:]
    # A moderator in the match could read the other side's talk in its reports.
    assert {each["kind"] for each in await queue(await appointed(api, ada))} == {"name", "player"}
    closed = await act(mod, f"/reports/{first['id']}", "close")
    assert await queue(mod, "?status=closed") == [closed]
    await bo.delete("/me")
    await ada.delete("/me")
    left = await queue(mod) + await queue(mod, "?status=closed")
    assert [(each["evidence"], each["reason"]) for each in left] == [(None, None)] * 3


@usually("embedded")
async def test_a_moderator_renames_and_cancels_the_tournaments_of_others(api, ada, bo, mod):
    cup = await started(ada, people=[ada, bo], name="Rude cup")
    assert gist(await mod.refusal(f"{cup}/texts/1", method="DELETE")) == (403, "forbidden")
    assert (await act(mod, cup, "rename", name="Cup"))["removed"] == "Rude cup"
    assert gist(await (await appointed(api, bo)).refusal(f"/moderation{cup}/cancel", WHY)) == (
        403,
        "forbidden",
    )
    await act(mod, cup, "cancel")
    document = await api.get(cup)
    assert (document["name"], document["status"]) == ("Cup", "aborted")
    await bo.until("/me/matches", lambda page: not page["items"])
    record = (await api.get(f"/moderation/acts?player={ada.player}"))["items"]
    assert [(each["tournament"], each["reason"]) for each in record] == [
        (id_of(cup), "Rule 3."),
        (id_of(cup), None),
    ]


@one_store
async def test_a_muted_player_organises_but_publishes_no_name_or_reason(api, ada, bo, mod):
    cup = await started(ada, people=[ada, bo])
    await ada.post(f"{cup}/pause", {"reason": "Lunch"}, "once")
    await act(mod, ada, "mute", seconds=600)
    another = {"game": "tally", "seats": 2, "format": "knockout"}
    for refusal in (
        await ada.refusal("/tournaments", another | {"name": "Rude"}),
        await ada.refusal(f"{cup}/resume", {"reason": "Rude"}),
        await ada.refusal("/me", {"name": "Rude"}, method="PATCH"),
    ):
        assert gist(refusal) == (403, "muted")
    await ada.post(f"{cup}/pause", {"reason": "Lunch"}, "once")
    await ada.post("/tournaments", another)
    assert (await ada.post(f"{cup}/resume"))["paused_at"] is None


@one_store
async def test_a_moderator_cannot_tilt_a_tournament_that_they_entered(api, ada, bo, cy, mod):
    people = [ada, bo, cy, mod]
    for table in await tables_of(api, await started(ada, people=people)):
        await sit(table, people)
        assert gist(await mod.refusal(f"/moderation{match_of(table)}/abort", WHY)) == (403, "forbidden")
        if mod in (seated := at(table, people)):
            (rival,) = (each for each in seated if each is not mod)
    assert gist(await mod.refusal(f"/moderation/players/{rival.player}/ban", WHY)) == (403, "forbidden")
