import asyncio
import json

from msgspec.structs import replace

from starturn_service.core import limits
from starturn_service.core.throttle import RATES, Limit, rate
from starturn_service.fanout import chat_rooms
from tests.service.safety.stores import usually
from tests.support.client import gist
from tests.support.moderation import heard, say, texts
from tests.support.nodes import node


async def refused(author, path, text="Hi", channel=None, key=None):
    return gist(await author.refusal(f"{path}/messages", {"text": text, "channel": channel}, key))


@usually("external")
async def test_players_see_the_spectators_talk_only_after_the_end(api, ada, bo, cy, other):
    dee = await api.sign_up("Dee")
    path = await ada.match(seats=3, people=[ada, bo], invite=[dee.player])
    assert (await say(dee, path, "Coming"))["channel"] == "spectators"
    async with (
        dee.through(other).stream(path, **{"as": "public"}) as player,
        other.stream(path) as anonymous,
        cy.through(other).stream(path) as spectator,
    ):
        await dee.post(f"{path}/seats")
        await bo.post(f"{path}/resign")
        await say(cy, path, "Blunder")
        assert (await say(bo, path, "gg"))["channel"] == "table"
        assert await heard(spectator, 2) == ["Blunder", "gg"]
        assert await heard(player) == await heard(anonymous) == ["gg"]
    assert [await texts(reader, path) for reader in (api, ada, bo, dee)] == [["gg"]] * 4
    assert await refused(bo, path, channel="spectators") == (403, "forbidden", "channel")
    assert await refused(cy, path, channel="table") == (403, "not_seated", "channel")
    cursor = (await ada.get(f"{path}/messages?as=public"))["cursor"]
    await dee.post(f"{path}/resign")
    later = (await ada.get(f"{path}/messages?after={cursor}"))["items"]
    assert [item["text"] for item in later] == ["Coming", "Blunder"]
    assert await texts(api, path) == ["Coming", "Blunder", "gg"]
    for part in ("export", "transcript", "entries"):
        assert b"Blunder" not in await ada.download(f"{path}/{part}")


@usually("embedded")
async def test_team_talk_is_only_ever_for_the_team(api, ada, bo, cy, duel):
    people = [ada, bo, cy, await api.sign_up("Dee")]
    path = await ada.match("terra-proxima", 4, people=people[:3], options={"teams": 2})
    assert await refused(ada, path, channel="team") == await refused(ada, duel, channel="team")
    await people[3].post(f"{path}/seats")
    teams = [seat["team"] for seat in (await api.get(path))["seats"]]
    mate, rival = people[teams.index(teams[0], 1)], people[teams.index(1 - teams[0])]
    async with mate.stream(path) as near, rival.stream(path) as far:
        await say(ada, path, "North", "team")
        await say(ada, path, "Hello")
        assert (await heard(near, 2), await heard(far)) == (["North", "Hello"], ["Hello"])
    await mate.post(f"{path}/resign")
    assert await texts(mate, path) == ["Hello"]
    await ada.post(f"{path}/resign")
    await api.finished(path)
    assert [await texts(each, path) for each in (mate, rival, api)] == [
        ["North", "Hello"],
        ["Hello"],
        ["Hello"],
    ]


@usually("external")
async def test_table_talk_is_delayed_like_the_moves(clock, api, ada, bo, cy):
    path = await ada.match(people=[ada], spectator_delay_seconds=1)
    await say(ada, path, "Lobby")
    await bo.post(f"{path}/seats")
    await ada.send(path, "roll")
    await say(ada, path, "Six")
    async with cy.stream(path) as spectator, bo.stream(path) as player:
        clock.advance(ms=999)
        await say(bo, path, "Lucky")
        await say(cy, path, "Quiet")
        assert (await heard(player), await heard(spectator)) == (["Lucky"], ["Quiet"])
        page = await cy.get(f"{path}/messages")
        assert [item["text"] for item in page["items"]] == ["Lobby", "Quiet"]
        clock.advance(ms=1)
        assert (await heard(spectator), spectator.document["seq"]) == (["Six"], 4)
        assert [
            item["text"] for item in (await cy.get(f"{path}/messages?after={page['cursor']}"))["items"]
        ] == ["Six"]
        await bo.post(f"{path}/resign")
        assert await heard(spectator) == ["Lucky"]
    assert await texts(api, path) == ["Lobby", "Six", "Lucky", "Quiet"]


async def test_a_lost_publish_is_repaired_and_erasure_reaches_open_sockets(config, monkeypatch):
    monkeypatch.setattr(chat_rooms, "POLL_SECONDS", 0.02)
    monkeypatch.setattr(chat_rooms.ChatRooms, "announce", lambda rooms, match: None)
    async with node(config) as api:
        ada, bo = await api.sign_up(), await api.sign_up()
        path = await ada.match(people=[ada, bo])
        await say(bo, path, "Before")
        async with bo.stream(path) as stream:
            message = await say(ada, path, "Lost")
            assert (await stream.next("message"))["message"] == message
            lines = map(json.loads, (await ada.download("/me/data")).splitlines())
            assert [line["item"] for line in lines if line["type"] == "message"] == [message]
            await ada.delete("/me")
            assert (await stream.next("message_removed"))["id"] == message["id"]
        assert await texts(bo, path) == ["Before"]
        assert await api.services.store.sql.values("SELECT text FROM messages WHERE text IS NOT NULL") == [
            "Before"
        ]


async def test_keys_pages_privacy_and_counts_hold_across_nodes(api, ada, bo, cy, other, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES_PER_AUTHOR", 5)
    monkeypatch.setattr(limits, "MESSAGES_PER_CHANNEL", 6)
    path = await ada.match(people=[ada, bo], invite=[bo.player], visibility="private")
    authors = [ada, ada.through(other)] * 4
    first, *repeats = await asyncio.gather(*(say(each, path, "Once 🎲\r\n", key="k") for each in authors))
    assert repeats == [first] * 7
    assert await refused(ada, path, "Twice", key="k") == (409, "key_reused", "key")
    answers = await asyncio.gather(
        *(each.call("POST", f"/v1{path}/messages", {"text": "More"}) for each in authors)
    )
    assert sorted(each.status_code for each in answers) == [201] * 4 + [409] * 4
    await say(bo, path, "Last")
    assert await refused(bo, path) == (409, "too_many_messages")
    page = await bo.get(f"{path}/messages?limit=4")
    rest = await bo.get(f"{path}/messages?limit=2&after={page['next']}")
    assert [item["text"] for item in page["items"] + rest["items"]] == ["Once 🎲", *["More"] * 4, "Last"]
    assert (rest["next"], (await bo.get(path))["seq"]) == (None, 3)
    assert await refused(cy, path) == (404, "not_found")
    for outsider in (api, cy):
        assert gist(await outsider.refusal(f"{path}/messages", method="GET")) == (404, "not_found")
    assert [(await refused(bo, path, text))[0] for text in ("a\0", "\ud800", "")] == [400] * 3


async def test_a_player_and_a_crowd_are_each_limited_in_rate(embedded):
    rates = RATES | {Limit.MESSAGES: rate(2, 3600), Limit.SPECTATORS: rate(1, 3600)}
    async with node(replace(embedded, rates=rates)) as api:
        ada, bo, cy = [await api.sign_up() for _ in range(3)]
        path = await ada.match(people=[ada])
        for author in (bo, ada, ada):
            await say(author, path, "Hi")
        assert await refused(ada, path) == await refused(cy, path) == (429, "rate_limited")
