"""Generated requests against a real node. With `--long` there are many more, on Postgres and Redis."""

import asyncio
import json
import subprocess
import sys
from pathlib import Path

import pytest
import tomlkit
from msgspec.structs import replace

from starturn_domain.lab.installed import installed_games
from tests.specs.contract import OPERATIONS, ROOT
from tests.support import oauth
from tests.support.authenticator import Authenticator
from tests.support.client import id_of
from tests.support.moderation import act, appointed, rated_by_resigning, say
from tests.support.nodes import clean_environment, node
from tests.support.public_log import cosigned, note_of, post_cosignature
from tests.support.ratings import first_moves
from tests.support.receiver import PushKeys
from tests.support.tournaments import started, tournament

SITE = "http://localhost"
RECEIVER = "https://bot.example/"
GAMES = installed_games()
# Each of these can lock its caller out, so it has an account of its own.
SELF_DESTRUCTIVE = ("eraseAccount", "revokeToken")


@pytest.fixture
def installation(request, long):
    return request.getfixturevalue("external" if long else "embedded")


async def test_generated_requests_find_no_failure_and_no_mismatch(installation, long, tmp_path):
    async with node(replace(installation, public_url=SITE), GAMES) as api:
        ada = await api.sign_up("Ada")
        spares = {name: await api.sign_up() for name in SELF_DESTRUCTIVE}
        real = await _real_ids(ada, spares["revokeToken"])
        await _add_things_to_moderate(real, await appointed(api, ada))
        (tmp_path / "real.json").write_text(json.dumps(real))
        (tmp_path / "schemathesis.toml").write_text(tomlkit.dumps(_settings(ada, spares, long)))
        run = await asyncio.to_thread(_run, api.address, tmp_path)
        assert run.returncode == 0, run.stdout
        await ada.get("/me")
    calls = [line.split() for line in (tmp_path / "calls").read_text().splitlines()]
    assert {name for name, _ in calls} == set(OPERATIONS)
    assert [call for call in calls if call[1].startswith("5")] == []
    assert len({name for name, status in calls if status.startswith("2")}) > 0.8 * len(OPERATIONS)


async def _real_ids(ada, revoker):
    bo = await ada.sign_up("Bo")
    ended = await ada.match("beyond-nebula", people=[ada, bo], rated=True)
    await first_moves([ada, bo], ended)
    await bo.post(f"{ended}/resign")
    matches = [await ada.match("terra-proxima", 6, invite=[bo.player]), ended]
    for game in GAMES.values():
        others = [await ada.sign_up() for _ in range(game.seats.min - 1)]
        matches.append(await ada.match(game.id, game.seats.min, people=[ada, *others]))
    passkey = Authenticator(SITE)
    await passkey.register(bo)
    new_passkey = Authenticator(SITE).create((await ada.post("/me/passkey-challenges"))["options"])
    await post_cosignature(bo, cosignature := cosigned(await note_of(bo)))
    return {
        "paths": await _tournaments(ada, bo),
        "bodies": {
            "createTournament": {"game": "beyond-nebula", "seats": 2, "format": "knockout"},
            "addCosignature": cosignature,
            "annulTable": {"round": 1, "table": 1},
            "createOauthToken": await oauth.allowed(bo),
            "startDeviceAuthorization": {"client_id": oauth.CLIENT},
            "checkAuthorization": {"query": oauth.query()},
            "approveAuthorization": {"query": oauth.query()},
            "checkDeviceAuthorization": (await oauth.device(bo))[0],
            "approveDeviceAuthorization": (await oauth.device(bo))[0],
            "denyDeviceAuthorization": (await oauth.device(bo))[0],
            "createSeek": {"game": "space-base", "seats": 3},
            "linkDevice": {"code": (await bo.post("/me/link-codes"))["code"]},
            "recoverAccount": {"code": (await bo.post("/me/recovery-codes"))["codes"][0]},
            "addPasskey": {"credential": new_passkey},
            "signInWithPasskey": await passkey.proof(bo),
        },
        "game": list(GAMES),
        "match_id": [id_of(path) for path in matches],
        "pack_hash": [game["pack"] for game in (await ada.get("/games"))["items"]],
        "passkey_id": [(await Authenticator(SITE).register(ada))["id"]],
        "player_id": [bo.player, ada.player],
        "saga_id": [(await ada.post("/sagas", {"game": "space-base", "seats": 2}))["id"]],
        "public_key": [cosignature["public_key"]],
        "seq": ["1"],
        "tile": ["0%2F000.p%2F1"],
        "tournament_id": [id_of(await tournament(ada, game="beyond-nebula"))],
        "seek_id": [(await ada.post("/seeks", {"game": "space-base", "seats": 4}))["id"]],
        "subscription_id": [
            (await ada.post("/me/push-subscriptions", PushKeys().subscription(RECEIVER)))["id"]
        ],
        "webhook_id": [(await ada.post("/me/webhooks", {"url": RECEIVER}))["id"]],
        "token_id": [(await revoker.with_token("read")).token_id],
    }


async def _tournaments(ada, bo):
    """For each of these operations, a tournament that is ready for it."""
    duel = {"game": "beyond-nebula", "people": [ada, bo], "name": "Cup"}
    paths = {
        name: await tournament(ada, **duel)
        for name in ("startTournament", "withdrawEntrant", "removeTournamentText")
    }
    for name in ("pauseTournament", "resumeTournament", "annulTable", "cancelTournament"):
        paths[name] = await started(ada, **duel)
    await ada.post(f"{paths['resumeTournament']}/pause")
    for name in ("acceptSubstitution", "declineSubstitution", "enterTournament", "substituteEntrant"):
        paths[name] = await tournament(ada, game="beyond-nebula", bots=1)
        await ada.post(f"{paths[name]}/substitutes", {"entrant": 1, "player": ada.player})
    return {name: {"tournament_id": id_of(path)} for name, path in paths.items()}


async def _add_things_to_moderate(real, ada):
    """Ada is a moderator, who can act only on others."""
    cy, dee, muted, banned = [await ada.sign_up() for _ in range(4)]
    rated = await cy.match("beyond-nebula", people=[cy, dee], rated=True)
    await rated_by_resigning(rated, cy, dee)
    await act(ada, muted, "mute", seconds=3600)
    await act(ada, banned, "ban")
    await ada.post("/me/blocks", {"player": muted.player})
    report = {"kind": "name", "subject": cy.player, "reason": "Rude."}
    real["bodies"] |= {"blockPlayer": {"player": cy.player}, "createReport": report}
    real["message_id"] = [(await say(cy, rated, "Hmph"))["id"]]
    real["report_id"] = [(await dee.post("/reports", report))["id"]]
    cup = {"tournament_id": id_of(await tournament(cy, game="beyond-nebula", name="Cup"))}
    real["paths"] |= {
        "abortAnyMatch": {"match_id": id_of(await cy.match("beyond-nebula"))},
        "annulRating": {"match_id": id_of(rated)},
        "unbanPlayer": {"player_id": banned.player},
        "unblockPlayer": {"player_id": muted.player},
        "unmutePlayer": {"player_id": muted.player},
        **dict.fromkeys(("renameTournament", "deleteTournamentText", "cancelAnyTournament"), cup),
    }


def _settings(ada, spares, long):
    def signed_in(api):
        return {"headers": {"Authorization": f"Bearer {api.token}"}}

    own = [{"include-operation-id": name} | signed_in(api) for name, api in spares.items()]
    # A new match exists, but has no rating.
    unrated = {"ensure_resource_availability": {"enabled": False}}
    own.append({"include-operation-id": "getMatchRating", "checks": unrated})
    # A seek that is cancelled can still be read.
    own.append({"include-operation-id": "getSeek", "checks": {"use_after_free": {"enabled": False}}})
    return signed_in(ada) | {
        "seed": 1,
        "hooks": "tests.specs.fuzzing",
        "suppress-health-check": ["all"],
        "generation": {"max-examples": 100 if long else 5, "database": "none"},
        "phases": {"stateful": {"enabled": long}, "coverage": {"enabled": long}},
        # A request can fit its schema and still be refused, as another game's command is.
        "checks": {"positive_data_acceptance": {"enabled": False}},
        "operations": own,
    }


def _run(address, folder):
    program = Path(sys.executable).with_name("schemathesis")
    command = [program, "run", ROOT / "openapi/openapi.json", "--url", f"http://{address}", "--no-color"]
    settings = {"FUZZING_FOLDER": str(folder), "PYTHONPATH": str(ROOT), "NO_PROXY": "127.0.0.1"}
    return subprocess.run(
        command,
        cwd=folder,
        env=clean_environment() | settings,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        check=False,
    )
