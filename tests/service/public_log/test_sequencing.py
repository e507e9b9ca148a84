"""What goes into the log, and that it goes in once."""

import asyncio
import hashlib
from collections import Counter

import pytest
from msgspec.structs import replace

from starturn_adapters.store.public_log import Source, leaf_item
from starturn_domain.kernel.canonical import canonical
from starturn_service.matches.outbox import Outbox
from starturn_service.public_log import publisher
from starturn_service.public_log.sequencer import Sequencer
from tests.support.client import gist, id_of
from tests.support.moderation import act, appointed
from tests.support.nodes import GAMES, node, operator
from tests.support.public_log import leaves, note_of
from tests.support.ratings import beat
from tests.support.sql import ERRORS, drained, sql, unguard
from tests.support.waiting import eventually


def of_match(found, path):
    return {leaf.get("method", leaf["type"]): leaf for leaf in found if leaf.get("match") == id_of(path)}


def kinds(found):
    return Counter(leaf["type"] for leaf in found)


async def test_each_start_seal_rating_annulment_and_key_is_a_leaf(config, api, ada, bo, cy):
    rated, waiting = await beat(ada, bo), await ada.match()
    await drained(config)
    await act(await appointed(api, cy), rated, "annul")
    found, entries = await leaves(api, config), await api.entries(rated)
    assert kinds(found) == {"origin": 1, "key": 1, "start": 2, "seal": 1, "ledger": 2}
    assert list(of_match(found, waiting)) == ["start"]
    own, about = of_match(found, rated), {"match": id_of(rated)}
    first, last = ({name: entry[name] for name in ("at", "link")} for entry in (entries[0], entries[-1]))
    assert own["start"] == {"type": "start", "game": "tally", "rated": True} | about | first
    assert own["seal"] == {"type": "seal", "status": "finished", "seq": 6, "signatures": None} | about | last
    assert (own["glicko"]["position"], own["annulment"]["position"]) == (1, 2)
    with pytest.raises(ERRORS, match="append-only"):
        await sql(config, "DELETE FROM log_leaves")


async def test_a_match_that_is_not_public_has_only_salted_hashes(embedded):
    async with node(embedded) as api:
        ada, bo, cy = [await api.sign_up() for _ in range(3)]
        private = await ada.match(visibility="private", invite=[bo.player])
        unlisted, public = await ada.match(visibility="unlisted"), await ada.match()
        await ada.post(f"{private}/abort")
        found, (first, _) = await leaves(api, embedded), await bo.entries(private)
        salt = (await bo.get(f"{private}/salt"))["salt"]
        assert len({salt, (await cy.get(f"{unlisted}/salt"))["salt"], None}) == 3
        assert (await api.get(f"{public}/salt"))["salt"] is None
        for outsider in (cy, api):
            assert gist(await outsider.refusal(f"{private}/salt", method="GET")) == (404, "not_found")
    assert kinds(found) == {"origin": 1, "key": 1, "start": 1, "hidden": 3}
    start = {"type": "start", "match": id_of(private), "game": "tally", "rated": False}
    hashed = {
        "id": ["starturn/hidden-id", salt, f"start:{id_of(private)}"],
        "hash": ["starturn/hidden-leaf", salt, start | {"at": first["at"], "link": first["link"]}],
    }
    digests = {name: hashlib.sha256(canonical(parts)).hexdigest() for name, parts in hashed.items()}
    assert {"type": "hidden"} | digests in found


async def test_nodes_that_race_enter_each_leaf_once(config, api, other, ada):
    players = [ada.retrying(), ada.through(other).retrying()]
    paths = await asyncio.gather(*(player.match() for player in players * 6))
    items = [leaf_item(Source.START, id_of(path), 1, 0) for path in paths]
    racers = [Sequencer(each.services.store, b"") for each in (api, other) * 3]
    await asyncio.gather(*(racer.enter(items[n:] + items[:n]) for n, racer in enumerate(racers)))
    assert kinds(await leaves(other, config)) == {"origin": 1, "key": 1, "start": 12}
    assert await note_of(api) == await note_of(other)


async def test_a_match_that_is_aborted_without_its_game_is_sealed_in_the_log(embedded):
    async with node(embedded) as api:
        path = await (await api.sign_up()).match()
        others = {name: game for name, game in GAMES.items() if name != "tally"}
        assert (await operator(embedded, "abort", id_of(path), games=others)).exit_code == 0
        api.services.outbox.wake_reaction("public-log")
        seal = of_match(await leaves(api, embedded), path)["seal"]
        assert (seal["status"], seal["link"]) == ("aborted", (await api.entries(path))[-1]["link"])


async def test_earlier_matches_are_entered_once_and_before_any_checkpoint(config, monkeypatch):
    async with node(config) as api:
        ada, bo = await api.sign_up(), await api.sign_up()
        await beat(ada, bo)
        await ada.match(visibility="private")
        before = await leaves(api, config)
    await unguard(config)
    await sql(config, "DELETE FROM log_leaves")
    go_on, catch_up = asyncio.Event(), Sequencer.catch_up

    async def held(self):
        await go_on.wait()
        await catch_up(self)

    monkeypatch.setattr(Sequencer, "catch_up", held)
    async with node(config) as one, node(config) as two:
        with monkeypatch.context() as patch:
            patch.setattr(publisher, "OPENING_SECONDS", 0)
            assert gist(await one.refusal("/log/checkpoint", method="GET")) == (503, "unavailable")
        go_on.set()
        await one.services._sequencer.opened.wait()
        *earlier, origin = await leaves(two, config)
    assert origin["type"] == "origin"
    assert sorted(map(canonical, earlier)) == sorted(
        canonical(each) for each in before if "origin" not in each
    )


async def test_what_an_older_node_writes_during_an_upgrade_is_entered(external, monkeypatch):
    async with node(external) as api:
        await note_of(api)
        monkeypatch.setattr(Outbox, "items_for", lambda self, step: [])
        ada = await api.sign_up()
        path = await ada.match()
        await ada.post(f"{path}/abort")
        api.services.outbox.wake_reaction("public-log")
        assert set(of_match(await leaves(api, external), path)) == {"start", "seal"}


async def test_a_leaf_that_cannot_be_made_holds_up_no_other(embedded):
    async with node(embedded) as api:
        await sql(
            embedded,
            "INSERT INTO outbox VALUES ('public-log', 'x', 1, 'start', 0, 0, 0, NULL)",
        )
        path = await (await api.sign_up()).match()
        await eventually(lambda: sql(embedded, f"SELECT 1 FROM log_leaves WHERE key = 'start:{id_of(path)}'"))
        await eventually(lambda: sql(embedded, "SELECT 1 FROM outbox WHERE error LIKE '%start:x%'"))


async def test_a_copy_in_postgres_has_the_same_log(embedded, external):
    async with node(embedded) as api:
        await beat(await api.sign_up(), await api.sign_up())
        await drained(embedded)
        note = await note_of(api)
    assert (await operator(replace(external, redis_url=None), "store", "copy")).exit_code == 0
    assert await sql(external, "SELECT * FROM outbox") == []
    async with node(external) as api:
        assert await note_of(api) == note
