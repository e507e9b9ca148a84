"""Creating, finding and entering tournaments, and who may do what."""

import pytest

from starturn_domain.tournament import limits
from tests.service.notices.helpers import one_store
from tests.support.client import gist, id_of
from tests.support.moderation import act, appointed
from tests.support.tournaments import at, match_of, play, points, started, tables_of, tournament

PLAIN = {"game": "tally", "seats": 2, "format": "swiss", "rounds": 2}


@one_store
async def test_what_cannot_be_played_is_refused_with_its_cause(ada):
    for change, expected in [
        ({"rounds": None}, (400, "malformed", "rounds")),
        ({"rounds": 101}, (400, "malformed", "rounds")),
        ({"format": "ladder"}, (400, "malformed", "format")),
        ({"game": "chess"}, (422, "unknown_game", "game")),
        ({"seats": 9}, (422, "against_the_rules", "seats")),
        ({"name": "a\nb"}, (400, "malformed", "name")),
        ({"settings": {"seats": 2}}, (400, "malformed", "settings.seats")),
        ({"settings": {"options": {"colour": 1}}}, (400, "malformed", "settings.options.colour")),
        ({"settings": {"visibility": "private"}}, (422, "unsupported_setting", "settings.visibility")),
    ]:
        assert gist(await ada.refusal("/tournaments", PLAIN | change)) == expected


@one_store
async def test_tables_suit_the_games_seats_and_teams(ada):
    path = await tournament(ada, game="terra-proxima", seats=6, settings={"options": {"teams": 2}})
    assert (await ada.get(path))["table_sizes"] == [6, 4]
    for _ in range(4):
        assert gist(await ada.refusal(f"{path}/start")) == (409, "too_few_entrants")
        await (await ada.sign_up()).post(f"{path}/entrants")
    (match,) = (await ada.post(f"{path}/start"))["rounds"][0]["matches"]
    assert [seat["team"] for seat in (await ada.get(f"/matches/{match}"))["seats"]] == [0, 1, 0, 1]


async def test_a_retry_has_one_effect(ada):
    created = await ada.post("/tournaments", PLAIN, "key")
    path = f"/tournaments/{created['id']}"
    for key, number in [("one", 1), ("one", 1), ("two", 2)]:
        assert await ada.post(f"{path}/entrants", {"bot": "random"}, key) == {"entrant": number}
    assert await ada.post("/tournaments", PLAIN, "key") == created
    assert (await ada.refusal("/tournaments", PLAIN | {"rounds": 3}, "key"))["code"] == "key_reused"
    assert (await ada.refusal(f"{path}/start", key="one"))["code"] == "key_reused"
    assert len({(await ada.post(f"{path}/start", key="go"))["seed"] for _ in range(2)}) == 1


@one_store
async def test_only_the_organiser_organises_and_nobody_is_entered_by_another(ada, bo):
    path = await tournament(ada, people=[ada, bo], name="Cup")
    for route, body in {
        "entrants": {"bot": "random"},
        "start": {},
        "withdraw": {"entrant": 1},
        "substitutes": {"entrant": 1, "bot": "random"},
        "deadlines": {"round_seconds": 1},
        "pause": {},
        "resume": {},
        "annulments": {"round": 1, "table": 1},
        "cancel": {},
    }.items():
        assert gist(await bo.refusal(f"{path}/{route}", body)) == (403, "forbidden")
    assert gist(await bo.refusal(f"{path}/texts/1", method="DELETE")) == (403, "forbidden")
    assert gist(await bo.refusal(f"{path}/withdraw", {"reason": "Read my words"})) == (403, "forbidden")
    assert gist(await ada.refusal(f"{path}/entrants", {"player": bo.player})) == (400, "malformed", "player")
    assert gist(await ada.refusal(f"{path}/cancel", {"reason": "x" * 201})) == (400, "malformed", "reason")
    assert gist(await ada.refusal(f"{path}/annulments", {"round": 1, "table": 1})) == (
        404,
        "not_found",
        "round",
    )
    rated = await tournament(ada, settings={"rated": True})
    assert gist(await ada.refusal(f"{rated}/entrants", {"bot": "random"})) == (403, "forbidden", "bot")


@one_store
async def test_leaving_and_coming_back_is_bounded_and_ends_with_the_start(ada, bo, cy, monkeypatch):
    path = await tournament(ada, people=[cy], bots=2)
    assert (await cy.refusal(f"{path}/entrants"))["code"] == "already_seated"
    for _ in range(limits.MOST_JOINS):
        await bo.post(f"{path}/entrants")
        await bo.post(f"{path}/withdraw")
    await ada.post(f"{path}/withdraw", {"entrant": 1})
    assert [(await each.refusal(f"{path}/entrants"))["code"] for each in (bo, cy)] == ["forbidden"] * 2
    monkeypatch.setattr(limits, "MOST_ENTRANTS", 2)
    assert (await ada.refusal(f"{path}/entrants"))["code"] == "too_many_entrants"
    assert [row["entrant"] for row in (await ada.post(f"{path}/start"))["standings"]] == [2, 3]
    assert (await ada.refusal(f"{path}/entrants"))["code"] == "match_not_open"


async def test_a_substitute_must_accept_and_then_takes_the_place_with_its_points(api, ada, bo, cy):
    path = await started(ada, people=[ada, bo])
    (first,) = await tables_of(api, path)
    await play(first, [ada, bo], winner=at(first, [ada, bo]).index(bo))
    await tables_of(api, path, 2)
    assert (await cy.refusal(f"{path}/substitutes/accept"))["code"] == "nothing_to_do"
    offered = await ada.post(f"{path}/substitutes", {"entrant": 2, "player": cy.player})
    assert points(offered) == {bo.player: 1, ada.player: 0}
    assert [item["id"] for item in (await cy.get("/me/tournaments"))["items"]] == [id_of(path)]
    accepted = await cy.post(f"{path}/substitutes/accept")
    assert points(accepted) == {cy.player: 1, ada.player: 0}
    (second,) = accepted["rounds"][1]["tables"]
    assert (await bo.refusal(f"{match_of(second)}/seats"))["code"] == "forbidden"
    assert (await ada.refusal(f"{path}/substitutes", {"entrant": 1, "player": bo.player}))[
        "code"
    ] == "forbidden"
    await play(second, [ada, cy])
    assert bo in at((await api.finished(path))["rounds"][0]["tables"][0], [bo])


async def test_lists_page_through_the_public_ones_and_ones_own(api, ada, bo, clock):
    for name in ("Old", "Unlisted", "New"):
        clock.advance(seconds=1)
        settings = {"visibility": "unlisted" if name == "Unlisted" else "public"}
        path = await tournament(ada, name=name, people=[bo], settings=settings)

    async def names(who, query):
        return [item["name"] for item in (await who.get(query))["items"]]

    page = await api.get("/tournaments?limit=1&game=tally")
    assert await names(api, f"/tournaments?after={page['next']}") == ["Old"]
    assert await names(bo, "/me/tournaments") == ["New", "Unlisted", "Old"]
    await bo.post(f"{path}/withdraw")
    assert await names(bo, "/me/tournaments?status=open") == ["Unlisted", "Old"]
    await ada.post(f"{path}/cancel")
    await ada.delete(f"{path}/texts/1")
    assert (await names(api, "/tournaments?status=live"), await names(api, "/tournaments?status=ended")) == (
        ["Old"],
        [None],
    )


@one_store
@pytest.mark.parametrize("name", ["a" * 20, "%00"])
async def test_an_unknown_tournament_is_not_found(api, ada, name):
    assert (await ada.refusal(f"/tournaments/{name}/entrants"))["status"] == 404
    async with api.socket(f"/tournaments/{name}") as stream:
        await stream.send({"type": "hello"})
        assert await stream.closed() == 4404


@one_store
async def test_a_block_or_a_ban_keeps_a_player_out_and_a_ban_withdraws_them(api, ada, bo, cy):
    await ada.post("/me/blocks", {"player": cy.player})
    other = await tournament(ada, bots=1)
    assert gist(await cy.refusal(f"{other}/entrants")) == (403, "forbidden")
    assert (await ada.refusal(f"{other}/substitutes", {"entrant": 1, "player": cy.player}))["status"] == 403
    path = await started(ada, people=[ada, bo])
    await act(await appointed(api, cy), bo, "ban")
    ended = await api.finished(path)
    assert [(row["points"], row["withdrawn"]) for row in ended["standings"]] == [(1, None), (0, "barred")]
    assert (await bo.refusal(f"{other}/entrants"))["status"] == 403
    for player in (bo.player, "a" * 20):
        refused = await ada.refusal(f"{other}/substitutes", {"entrant": 1, "player": player})
        assert refused["code"] == "unknown_player"
