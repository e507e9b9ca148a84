"""One contract for both stores."""

import asyncio

import pytest
from msgspec.structs import replace

from starturn_adapters import migrations
from starturn_adapters.ports import CannotStart
from starturn_adapters.records import (
    Deployment,
    Head,
    Origin,
    Player,
    Seal,
    SigningKey,
    Snapshot,
    StoredEntry,
    Token,
)
from starturn_domain.kernel import Status
from starturn_service.wiring import open_store
from tests.adapters.rows import create, entry, link, seqs


async def test_a_match_is_created_once_and_keeps_its_first_seed(store):
    assert await create(store, "m") is True
    assert await create(store, "m", seed=b"other") is False
    assert await store.logs.origin("m") == Origin(b"seed", StoredEntry(1, b"first", link(1)))
    assert await store.heads.get_many(["m"]) == [Head("m", 1, link(1), 1000, Status.OPEN, (), (), None)]
    assert await store.logs.origin("other") is None


async def test_an_append_moves_the_head_and_keeps_the_exact_bytes(store):
    await create(store, "m")
    second = entry("m", 2, due_at=5, seal=Seal("key", b"\0signature"))
    assert await store.writer.append([second]) == [True]
    assert await store.heads.get_many(["m", "missing"]) == [second.head]
    assert await store.logs.entries("m", 1, 10) == [StoredEntry(2, second.body, link(2), second.seal)]


async def test_a_head_may_have_no_players_and_await_nobody(store):
    await create(store, "m")
    bare = replace(entry("m", 2), head=replace(entry("m", 2).head, players=(), awaiting=()))
    await store.writer.append([bare])
    assert await store.heads.get_many(["m"]) == [bare.head]


async def test_a_batch_reports_each_entry_and_writes_only_those_that_follow_their_head(store):
    for match in "abc":
        await create(store, match)
    await store.writer.append([entry("b", 2, branch="theirs")])
    batch = [entry("c", 2), entry("b", 2), entry("missing", 2), entry("a", 2)]
    assert await store.writer.append(batch) == [True, False, False, True]
    assert await store.writer.append([entry("b", 3)]) == [False]
    assert [(await store.logs.entries(match, 1, 9))[-1].link for match in "ab"] == [
        link(2),
        link(2, "theirs"),
    ]


async def test_two_rival_entries_in_one_batch_write_one(store):
    await create(store, "m")
    assert sorted(await store.writer.append([entry("m", 2, branch="x"), entry("m", 2, branch="y")])) == [
        False,
        True,
    ]
    assert await seqs(store, "m") == [1, 2]


async def test_a_key_is_used_once_by_each_player_in_each_match(store):
    await create(store, "m")
    await create(store, "n")
    await store.writer.append([entry("m", 2, key="k")])
    assert await store.writer.append([entry("m", 3, key="k"), entry("n", 2, key="k")]) == [False, True]
    assert (await store.heads.get_many(["m"]))[0].seq == 2
    assert await store.writer.append([entry("m", 3, key="k", player="bo")]) == [True]
    assert (await store.logs.keyed_entry("m", "ada", "k")).seq == 2
    assert (await store.logs.keyed_entry("m", "bo", "k")).seq == 3
    assert await store.logs.keyed_entry("m", "ada", "other") is None


async def test_racing_writers_never_fork_or_deadlock(config, store):
    matches = [f"m{number}" for number in range(20)]
    for match in matches:
        await create(store, match)
    async with open_store(config) as rival:
        for seq in range(2, 22):
            ours, theirs = await asyncio.gather(
                store.writer.append([entry(match, seq) for match in matches]),
                rival.writer.append([entry(match, seq) for match in reversed(matches)]),
            )
            assert [one + other for one, other in zip(ours, reversed(theirs), strict=True)] == [1] * 20
    assert await seqs(store, "m7") == list(range(1, 22))


async def test_entries_come_in_pages(store):
    await create(store, "m")
    for seq in range(2, 8):
        await store.writer.append([entry("m", seq)])
    assert [each.seq for each in await store.logs.entries("m", 2, 3)] == [3, 4, 5]
    assert await store.logs.entries("m", 7, 3) == []


async def test_due_matches_come_longest_overdue_first(store):
    for match, due_at in {"late": 20, "later": 10, "early": 99, "never": None}.items():
        await create(store, match)
        await store.writer.append([entry(match, 2, due_at=due_at)])
    assert await store.heads.due(20, 9) == ["later", "late"]
    assert await store.heads.due(20, 1) == ["later"]


async def test_the_nearest_snapshot_is_found_and_can_be_replaced(store):
    await store.snapshots.save([Snapshot("m", 100, b"a"), Snapshot("m", 200, b"b")])
    await store.snapshots.save([Snapshot("m", 100, b"c")])
    assert await store.snapshots.latest("m", 199) == Snapshot("m", 100, b"c")
    assert await store.snapshots.latest("m", 200) == Snapshot("m", 200, b"b")
    assert await store.snapshots.latest("m", 99) is None


async def test_players_tokens_and_packs_are_kept(store):
    player = Player("p", "Ἀθηνᾶ '); DROP TABLE players; --")
    token, accounts = Token(b"hash", "p", "first", ("read", "play"), 1), store.accounts
    await accounts.add_player(player, 1, token)
    await accounts.add_player(Player("p", "Impostor"), 2, Token(b"other", "p", "first", ("read",), 2))
    await store.packs.add("h", "game", b"{}")
    await store.packs.add("h", "game", b"{}")
    assert await accounts.players(["p", "q"]) == [player]
    assert (await accounts.token(b"hash"), await accounts.token(b"other")) == (token, None)
    assert await accounts.tokens_by_hash({b"\x00\xff", b"hash"}) == {b"hash": token}
    assert (await store.packs.get("h"), await store.packs.get("i")) == (b"{}", None)


async def test_nodes_that_start_together_migrate_once_and_share_a_deployment(config):
    async def start(name):
        async with open_store(config) as store:
            return await store.deployment.get_or_create(Deployment(name, name.encode()))

    first, *others = await asyncio.gather(*map(start, "abcd"))
    assert others == [first] * 3


async def test_one_of_two_rival_keys_is_added_and_the_older_ones_lose_their_private_half(store):
    assert await store.deployment.add_signing_key(SigningKey(b"one", b"secret 1", 1), 1)
    rivals = [
        store.deployment.add_signing_key(SigningKey(name, b"secret 2", 2), 2) for name in (b"two", b"too")
    ]
    assert sorted(await asyncio.gather(*rivals)) == [False, True]
    assert [(key.private, key.created_at) for key in await store.deployment.signing_keys()] == [
        (None, 1),
        (b"secret 2", 2),
    ]


async def test_a_store_that_must_exist_is_not_created(config):
    for _ in range(2):
        with pytest.raises(CannotStart, match="no Starturn store"):
            async with open_store(config, create=False):
                pass


async def test_a_later_migration_runs_once_and_an_older_build_then_refuses_the_database(
    config, store, monkeypatch
):
    await create(store, "m")

    def with_one_more(package, applied):
        extra = migrations.Migration(
            9999, "CREATE TABLE later (id integer);\nUPDATE matches SET at = at + 1;\n"
        )
        return [] if 9999 in applied else [*migrations.pending_migrations(package, applied), extra]

    with monkeypatch.context() as patch:
        patch.setattr("starturn_adapters.postgres.connection.pending_migrations", with_one_more)
        patch.setattr("starturn_adapters.embedded.database.pending_migrations", with_one_more)
        for _ in range(2):
            async with open_store(config) as upgraded:
                assert (await upgraded.heads.get_many(["m"]))[0].at == 1001
    with pytest.raises(CannotStart, match="schema version 9999"):
        async with open_store(config):
            pass


async def test_one_of_two_rival_saga_entries_is_kept(store):
    assert await store.sagas.append("s", 1, b"first", ["first"])
    kept = await asyncio.gather(
        *(store.sagas.append("s", 2, each.encode(), [each]) for each in ("we", "they"))
    )
    assert sorted(kept) == [False, True]
    assert await store.sagas.entries("s") == [b"first", b"we" if kept[0] else b"they"]
    assert [bool(await store.sagas.ids_of(each, "", 9)) for each in ("first", "we", "they")] == [False, *kept]
    assert await store.sagas.entries("other") == []
