"""An operator with the database and the signing key cheats, and the audit or the witness names it."""

import asyncio
import json
import shutil
import time
from pathlib import Path

import pytest
from msgspec.structs import replace

from starturn_domain.match.messages import ResignMatch
from starturn_domain.match.seed import FIRST_LINK, Seed
from starturn_service.core.throttle import RATES, Limit, rate
from starturn_service.history.exports import Exports
from starturn_service.matches.outbox import Outbox
from starturn_service.public_log import remote
from starturn_service.public_log.checkpoints import BadCheckpoint, parse_note
from starturn_service.public_log.merkle import leaf_hash
from starturn_service.public_log.publisher import PublicLog
from starturn_service.ratings.ledger import Ledger
from starturn_service.server_audit import leaderboards, matches, run
from tests.support.client import id_of
from tests.support.moderation import act, appointed
from tests.support.nodes import GAMES, node, operator
from tests.support.notaries import notary
from tests.support.proofs import Key
from tests.support.public_log import cosigned, leaves, look, note_of, post_cosignature, public_key
from tests.support.ratings import beat
from tests.support.signers import signed_match
from tests.support.sql import drained, sql, unguard
from tests.support.waiting import eventually

NOTARY = public_key().hex()


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr(run, "SETTLING_SECONDS", (0,))
    monkeypatch.setattr(matches, "FEWEST_IN_BULK", 0)
    monkeypatch.setattr(leaderboards, "PAUSE_SECONDS", 0)
    monkeypatch.setattr("starturn_service.core.list_cache.ListCache.get", uncached)
    monkeypatch.setattr("starturn_service.matches.outbox.BATCH_PAUSE_SECONDS", 0)


async def uncached(self, name, read):
    return await read()


@pytest.fixture
def config(embedded):
    """The audit sees only the API, which is the same on both stores."""
    return embedded


async def audit(api, *flags, **options):
    result = await operator(
        api.services.config, "audit", "--server", api.address, "--json", *flags, **options
    )
    report = json.loads(result.stdout.splitlines()[-1])
    assert result.exit_code == {"sound": 0, "unsound": 1, "unreadable": 2}[report["verdict"]], result.output
    return report


def codes(report, kind="faults"):
    return {each["code"] for each in report[kind]}


def named(report, code, kind="faults"):
    return {each["match"] for each in report[kind] if each["code"] == code}


def files_in(folder):
    return {file.name: file.read_text() for file in Path(folder).iterdir()}


async def saved(api, path, file):
    await asyncio.to_thread(file.write_bytes, await api.download(path))
    return file


@pytest.fixture
async def league(config, api, ada, bo):
    """Two rated matches, and an operator who has dropped the database's guards."""
    paths = [await beat(ada, bo), await beat(bo, ada)]
    await leaves(api, config)
    await unguard(config)
    return [id_of(path) for path in paths]


async def delete_match(config, match):
    for table in ("entries", "seeds", "participants"):
        await sql(config, f"DELETE FROM {table} WHERE match_id = ?", match)
    await sql(config, "DELETE FROM matches WHERE id = ?", match)


async def rewrite_log(config, change):
    """Makes a log that is whole in itself. `change` takes and gives the list of leaves' rows."""
    rows = change(await sql(config, "SELECT key, body, origin FROM log_leaves ORDER BY position"))
    await sql(config, "DELETE FROM log_leaves")
    for position, (key, body, origin) in enumerate(rows):
        await sql(
            config,
            "INSERT INTO log_leaves VALUES (?, ?, ?, ?, ?)",
            position,
            key,
            body,
            leaf_hash(body),
            origin,
        )


async def test_an_honest_server_is_sound(config, api, ada, bo, cy, tmp_path):
    dee, kept = await api.sign_up(), tmp_path / "kept"
    early = await saved(api, "/log/checkpoint", tmp_path / "checkpoint")
    rated = [await beat(*pair) for pair in ((ada, bo), (bo, cy), (dee, ada))]
    unmoved = await ada.match(people=[ada, bo], rated=True)
    running, private = await ada.match(people=[ada, bo]), await ada.match(visibility="private")
    unlisted = await ada.match(visibility="unlisted")
    parts = [f"{path}/receipt" for path in (rated[0], running, private, unlisted)] + [f"{private}/salt"]
    kept.write_bytes(b"\n".join([await ada.download(part) for part in parts]))
    await bo.post(f"{unmoved}/resign")
    await ada.post(f"{private}/abort")
    await drained(config)
    moderator = await appointed(api, await api.sign_up())
    await act(moderator, rated[0], "annul")
    await sql(config, "UPDATE players SET banned_at = 1, ban_reason = 'Rule 3.' WHERE id = ?", dee.player)
    await cy.delete("/me")
    assert (await operator(config, "keys", "rotate")).exit_code == 0
    api.services.outbox.wake_reaction("public-log")
    await drained(config)
    await look(ada, tmp_path / "witness")
    exports = [await saved(ada, f"{path}/export", tmp_path / id_of(path)) for path in (rated[1], private)]
    keys = await saved(api, "/signing-keys", tmp_path / "keys")
    flags = "--key", keys, "--checkpoint", early, "--notary", NOTARY, "--kept", kept, "--delay", "0"
    report = await audit(api, *flags, *exports)
    notes = sorted(each["code"] for each in report["notes"])
    assert (report["verdict"], notes) == ("sound", ["dice", "keyless", "not_listed", "not_listed"])
    assert report["counts"] == {
        "matches": 5,
        "exports": 4,
        "hidden_leaves": 3,
        "ledger_items": 4,
        "unrated_by_rule": 1,
        "leaders": 2,
        "kept_checkpoints": 1,
        "kept_matches": 5,
    }
    assert [each["match"] for each in report["annulments"]] == [id_of(rated[0])]
    assert (report["unsealed"], report["witnesses"][0]["size"]) == ([id_of(running)], report["size"])
    said = (await operator(config, "audit", "--server", api.address)).stdout
    assert said.startswith(f"SOUND  http://{api.address}, but for what rests on the operator's word\n")
    assert all(
        text in said for text in (id_of(rated[0]), id_of(running), "--checkpoint", "--notary", "--key")
    )


async def test_a_server_that_is_in_use_and_limits_its_readers_is_sound(embedded, monkeypatch):
    monkeypatch.setattr(run, "SETTLING_SECONDS", (0, 0.05))
    async with node(replace(embedded, rates=RATES | {Limit.DOWNLOADS: rate(1, 1)})) as api:
        players, here, get = (
            [await api.sign_up() for _ in range(3)],
            asyncio.get_running_loop(),
            remote.Remote.get,
        )

        async def play():
            players.append(players.pop(0))
            await beat(*players[:2])
            await drained(embedded)

        async def get_and_play(self, path, query=None):
            answer = await get(self, path, query)
            if path in meanwhile:
                meanwhile.remove(path)
                await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(play(), here))
            return answer

        meanwhile = ["/log/checkpoint", "/matches", "/games/tally/ledger", "/games/tally/leaderboard"]
        monkeypatch.setattr(remote.Remote, "get", get_and_play)
        await api.download("/exports")
        report = await audit(api, "--delay", "0")
    assert (meanwhile, report["verdict"], report["counts"]["ledger_items"]) == ([], "sound", 4)


async def test_a_match_that_spectators_see_late_agrees_with_a_players_receipt(api, ada, bo, tmp_path):
    path = await ada.match(people=[ada, bo], spectator_delay_seconds=600)
    await ada.send(path, "roll")
    await drained(api.services.config)
    receipt = await saved(ada, f"{path}/receipt", tmp_path / "receipt")
    report = await audit(api, "--kept", receipt, "--delay", "0")
    assert (report["verdict"], report["counts"]["kept_matches"]) == ("sound", 1)


async def test_a_download_that_breaks_off_accuses_nobody(api, league, monkeypatch):
    async def breaking(self, search, wanted):
        yield b'{"type": "starturn_export", '
        raise ConnectionError

    monkeypatch.setattr(Exports, "matches", breaking)
    report = await audit(api)
    assert (report["verdict"], report["counts"]["exports"]) == ("sound", 2)


async def test_ratings_of_a_game_that_the_auditor_lacks_get_no_verdict(api, league):
    report = await audit(api, games={name: game for name, game in GAMES.items() if name != "tally"})
    assert (codes(report), codes(report, "unfinished")) == (set(), {"ratings"})


async def test_a_guarded_and_signed_match_agrees_with_its_leaves_and_a_journal(
    config, api, ada, bo, tmp_path
):
    async with notary(api, tmp_path / "notary") as guard:
        path = await ada.match(notaries=[guard.player], people=[bo])
        await ada.post(f"{path}/seats", {"public_key": Key("Ada").public})
        await ada.until(path, lambda match: match["status"] == "running")
        await ada.retrying().send(path, "roll")
        await ada.post(f"{path}/resign")
        await eventually(lambda: guard.said("cosigned"))
    (seal,) = [leaf for leaf in await leaves(api, config) if leaf["type"] == "seal"]
    assert seal["signatures"] == (await api.services.cache.get(id_of(path))).state.signing.hash.hex()
    flags = "--kept", tmp_path / "notary/journal.jsonl", "--notary", guard.public_key, "--delay", "0"
    report = await audit(api, *flags, await saved(api, f"{path}/export", tmp_path / "export"))
    assert (report["verdict"], report["counts"]["kept_matches"], len(report["witnesses"])) == ("sound", 1, 1)
    await unguard(config)
    await delete_match(config, id_of(path))
    await rewrite_log(config, lambda rows: [row for row in rows if id_of(path) not in row[0]])
    assert named(await audit(api, *flags[:2]), "private", "notes") == {id_of(path)}
    assert named(await audit(api, tmp_path / "export"), "deleted") == {id_of(path)}


async def test_a_damaged_match_that_the_operator_aborted_is_only_named(config, api, ada):
    match = id_of(await ada.match(people=[ada]))
    await drained(config)
    await unguard(config)
    await sql(config, "UPDATE entries SET body = CAST('rubbish' AS BLOB) WHERE seq = 2")
    assert (await operator(config, "abort", match)).exit_code == 0
    api.services.outbox.wake_reaction("public-log")
    await drained(config)
    report = await audit(api)
    assert (report["verdict"], named(report, "damaged", "notes")) == ("sound", {match})


async def test_a_running_match_that_was_wound_back_is_named(config, api, ada, duel, tmp_path):
    early = await saved(api, f"{duel}/receipt", tmp_path / "early")
    await ada.send(duel, "roll")
    late = await saved(api, f"{duel}/receipt", tmp_path / "late")
    await unguard(config)
    await sql(config, "DELETE FROM entries WHERE seq = 4")
    await sql(config, "UPDATE matches SET seq = 3, link = (SELECT link FROM entries WHERE seq = 3)")
    async with node(config) as restarted:
        assert (await audit(restarted, "--kept", early))["verdict"] == "sound"
        assert named(await audit(restarted, "--kept", late), "kept") == {id_of(duel)}
        await ada.through(restarted).send(duel, "pass")
        assert named(await audit(restarted, "--kept", late), "kept") == {id_of(duel)}


async def test_a_witness_signs_nothing_on_false_tiles_or_with_a_damaged_checkpoint(
    api, ada, tmp_path, monkeypatch
):
    await look(ada, tmp_path / "witness")
    kept = files_in(tmp_path / "witness")
    await ada.match()
    await drained(api.services.config)
    monkeypatch.setattr(PublicLog, "tile", lambda self, path: asyncio.sleep(0, bytes(96)))
    assert (await look(ada, tmp_path / "witness")).event == "bad_log"
    assert files_in(tmp_path / "witness") == kept
    (tmp_path / "witness/checkpoint").write_text(kept["checkpoint"][:-9])
    with pytest.raises(BadCheckpoint, match="is damaged"):
        await look(ada, tmp_path / "witness")


async def test_a_rated_match_that_is_resigned_or_aborted_for_a_player_is_named(config, api, ada, bo):
    paths = []
    for _ in range(3):
        path, first, second = await signed_match(ada, bo, rated=True)
        await first.play(path)
        await second.play(path)
        paths.append(path)
    forged, aborted, _ = map(id_of, paths)
    await second.resign(path)
    await api.services.referee.submit_as(bo.player, forged, ResignMatch())
    assert (await operator(config, "abort", aborted)).exit_code == 0
    api.services.outbox.wake_reaction("public-log")
    await drained(config)
    report = await audit(api)
    assert (report["verdict"], named(report, "aborted", "notes")) == ("sound", {aborted})
    said = {each["code"]: each["detail"] for each in report["notes"]}
    assert set(said) == {"key", "history", "witness", "aborted", "unsigned", "dice"}
    assert named(report, "unsigned", "notes") == {forged}
    assert said["unsigned"].endswith("Seat 1: 1 act with no signature (entry 6). Commands: resign match.")
    assert "in 2 of the 2 finished rated matches" in said["dice"]


async def test_an_old_cosignature_does_not_vouch_for_the_leaves_after_it(config, api, ada):
    note, hour_ago = await note_of(api), int(time.time()) - 3600
    await post_cosignature(ada, cosigned(note, at=hour_ago))
    assert (await audit(api, "--notary", NOTARY))["verdict"] == "sound"
    await ada.match()
    await drained(config)
    report = await audit(api, "--notary", NOTARY)
    assert (codes(report), codes(report, "unfinished")) == (set(), {"witness"})
    assert NOTARY[:16] in report["unfinished"][0]["detail"]
    await post_cosignature(ada, cosigned(note))
    report = await audit(api, "--notary", NOTARY)
    assert (report["verdict"], "witness" in codes(report, "notes")) == ("sound", True)


async def test_a_deleted_rated_match_is_named(config, api, league):
    await delete_match(config, league[1])
    await sql(config, "DELETE FROM ledger WHERE position = 2")
    await operator(config, "store", "rebuild")
    report = await audit(api)
    assert (codes(report), named(report, "deleted")) == ({"deleted", "ledger"}, {league[1]})
    said = [each["detail"] for each in report["faults"]]
    assert said[0].startswith(f"Rated match {league[1]} is in the log")
    assert f"Item 2, of match {league[1]}, is in the log" in said[1]


async def test_an_edited_leaderboard_is_named(config, api, ada, bo, league):
    await sql(config, "UPDATE standings SET rating = rating + 1 WHERE player = ?", ada.player)
    await sql(config, "DELETE FROM standings WHERE player = ?", bo.player)
    raised, removed = sorted(
        (each["detail"] for each in (await audit(api))["faults"]), key=lambda text: bo.player in text
    )
    assert f"{ada.player} has rating" in raised
    assert f"{bo.player} is left out" in removed


async def test_an_edited_ledger_is_named_even_if_its_leaf_is_made_to_fit(config, api, league):
    ((body,),) = await sql(config, "SELECT body FROM ledger WHERE position = 2")
    item = json.loads(body)
    item["changes"][0]["after"]["rating"] += 50
    await sql(config, "UPDATE ledger SET body = ? WHERE position = 2", json.dumps(item).encode())
    assert named(await audit(api), "ledger") == {league[1], None}
    await rewrite_log(config, lambda rows: [row for row in rows if row[0] != "ledger:tally:2"])
    await api.services._sequencer.catch_up()
    assert [each["detail"] for each in (await audit(api))["faults"]] == [
        "In tally: Item 2 is not what the matches give."
    ]


async def test_a_match_that_counts_and_is_never_rated_is_named(config, api, ada, bo, monkeypatch):
    monkeypatch.setattr(Ledger, "_append", lambda *arguments: asyncio.sleep(0))
    match = id_of(await beat(ada, bo))
    await drained(config)
    assert named(await audit(api), "pending", "notes") == {match}
    assert named(await audit(api, "--delay", "0"), "ledger") == {match}


async def test_a_match_that_is_rewritten_and_sealed_again_is_named(config, api, ada, tmp_path):
    path = await ada.match(people=[ada])
    match, receipt = id_of(path), await saved(api, f"{path}/receipt", tmp_path / "receipt")
    await ada.post(f"{path}/abort")
    await drained(config)
    await unguard(config)
    seed, link = Seed((await sql(config, "SELECT seed FROM seeds"))[0][0]), FIRST_LINK
    for seq, body in await sql(config, "SELECT seq, body FROM entries ORDER BY seq"):
        link = seed.link(link, body := body.replace(b'"seat":0', b'"seat":1'))
        await sql(config, "UPDATE entries SET body = ?, link = ? WHERE seq = ?", body, link, seq)
    seal = api.services.signer.seal_at(1, match, seq, link, bytes(32))
    await sql(config, "UPDATE entries SET seal_signature = ? WHERE seq = ?", seal.stored, seq)
    details = [each["detail"] for each in (await audit(api, "--kept", receipt))["faults"]]
    assert details == [
        f"The export of match {match} differs from the log's seal leaf in: link.",
        f"Match {match} no longer has entry 2 as {receipt} has it.",
        f"Match {match}, as a search shows it, has other players or another result than its export.",
    ]


async def test_a_match_that_is_kept_out_of_the_log_is_named(config, api, ada, tmp_path, monkeypatch):
    monkeypatch.setattr(Outbox, "items_for", lambda self, step: [])
    await note_of(api)
    listed, gone, private = [await ada.match(visibility=each) for each in ("public", "public", "private")]
    parts = (gone, f"{private}/receipt", f"{private}/salt")
    files = [await saved(ada, part, tmp_path / str(n)) for n, part in enumerate(parts)]
    await unguard(config)
    await delete_match(config, id_of(gone))
    report = await audit(api, "--kept", files[1])
    assert named(report, "pending", "notes") == {id_of(listed)}
    assert (codes(report), named(report, "private", "unfinished")) == (set(), {id_of(private)})
    report = await audit(api, "--delay", "0", *(part for file in files for part in ("--kept", file)))
    assert named(report, "unlogged") == {id_of(listed), id_of(private)}
    assert named(report, "deleted") == {id_of(gone)}


@pytest.mark.parametrize("grown", [0, 1], ids=["of the same size", "longer"])
async def test_a_rewritten_log_is_named_by_the_audit_and_the_witness(
    config, api, ada, league, tmp_path, grown
):
    folder = tmp_path / "witness"
    await look(ada, folder)
    last = (folder / "checkpoint").read_text()
    await rewrite_log(config, lambda rows: rows[::-1])
    for _ in range(grown):
        await ada.match()
    await drained(config)
    assert (await audit(api))["verdict"] == "sound"
    report = await audit(api, "--checkpoint", folder / "checkpoint", "--notary", NOTARY)
    assert codes(report) == {"checkpoint", "witness"}
    for _ in range(2):
        sighting = await look(ada, folder)
        assert (sighting.event, sighting.is_alarm) == ("fork", True)
    proof = files_in(sighting.proof)
    assert (proof["kept"], "hashes" in proof) == (last, True)
    assert (folder / "checkpoint").read_text() == last
    for name in ("kept", "seen"):
        assert parse_note(proof[name]).signer_among([bytes.fromhex(proof["keys"])])


async def test_a_leaf_that_is_changed_under_its_checkpoint_is_named(config, api, league):
    await sql(config, "UPDATE log_leaves SET body = CAST(body || ' ' AS BLOB) WHERE position = 3")
    assert codes(await audit(api)) == {"log"}


async def test_a_restore_is_named_and_a_witness_goes_on_only_by_hand(config, tmp_path):
    backup, folder, last = replace(config, data=tmp_path / "backup"), tmp_path / "witness", tmp_path / "last"
    async with node(config) as api:
        ada = await api.sign_up()
        await drained(config)
        first = await saved(api, "/log/checkpoint", tmp_path / "first")
    shutil.copytree(config.data, backup.data)
    async with node(config) as api:
        await ada.through(api).match()
        await drained(config)
        assert (await look(ada.through(api), folder)).size == 3
        await saved(api, "/log/checkpoint", last)
    async with node(backup) as api:
        ada = ada.through(api)
        assert (await look(ada, folder)).event == "rollback"
        assert codes(await audit(api, "--checkpoint", last)) == {"checkpoint"}

        before = await note_of(api)
        (tmp_path / "forged").write_text(last.read_text().replace("\n3\n", "\n4\n"))
        refused = await operator(backup, "store", "new-origin", "--checkpoint", tmp_path / "forged")
        assert (refused.exit_code, await note_of(api)) == (1, before)
        assert "None of this store's keys signed" in refused.output

        said = await operator(backup, "store", "new-origin", "--checkpoint", last)
        *_, leaf = await leaves(api, backup)
        cited = parse_note(last.read_text()).checkpoint
        assert leaf["previous"] == {"origin": cited.origin, "size": 3, "root": cited.root.hex()}
        assert f"--accept-origin {leaf['origin']}" in said.stdout
        assert codes(await audit(api, "--checkpoint", last, "--notary", NOTARY)) == {"restore", "witness"}
        for accepted in (None, cited.origin):
            assert (await look(ada, folder, accepted)).event == "new_origin"
        assert (await look(ada, folder, leaf["origin"])).event == "origin_accepted"
        report = await audit(api, "--checkpoint", first, "--notary", NOTARY)
        assert (report["verdict"], codes(report, "notes")) == ("sound", {"key", "restore"})


async def test_a_checkpoint_file_is_read_however_it_was_saved_and_a_bad_one_is_refused(api, tmp_path):
    text, file = (await note_of(api)).text, tmp_path / "checkpoint"
    for data in (
        text.replace("\n", " \r\n").encode("utf-16"),
        text.encode().decode("cp437").strip().encode(),
    ):
        file.write_bytes(data)
        assert (await audit(api, "--checkpoint", file))["counts"]["kept_checkpoints"] == 1
    file.write_text(text.replace("starturn/", "other/"))
    assert codes(await audit(api, "--checkpoint", file), "unfinished") == {"checkpoint"}
    for bad, cause in {
        "": "empty",
        '{"status": 404}': "JSON",
        text[:60]: "whole",
        "x" * 70_000: "large",
    }.items():
        file.write_text(bad)
        result = await operator(api.services.config, "audit", "--server", api.address, "--checkpoint", file)
        assert (result.exit_code, cause in result.stderr, result.stdout) == (2, True, "")
    assert codes(await audit(api, "--key", NOTARY)) == {"key"}
