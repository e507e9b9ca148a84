"""Only that the benchmarks run, at a hundredth of their size. The peers are not installed for this."""

import json
import re
import subprocess
from pathlib import Path

import pytest

from tests.bench import (
    abuse,
    abusers,
    audits,
    baseline,
    crowd,
    downloads,
    fairness,
    games,
    history,
    idle,
    length,
    notaries,
    others,
    pauses,
    peers,
    playouts,
    rest,
    signing,
    tournaments,
)
from tests.bench.rig import HERE, LOAD, Rig
from tests.support.matches import as_json, opening, play
from tests.support.provision import find

pytestmark = pytest.mark.skipif(not Path("/proc").exists(), reason="the benchmarks read Linux's /proc")


@pytest.fixture(scope="module")
def rig(tmp_path_factory, postgres, redis_url):
    return Rig(tmp_path_factory.mktemp("bench"), postgres, redis_url, rounds=1, size=0.01)


async def test_the_load_generator_plays_orchard_and_a_real_game(rig):
    assert (await peers.measure(rig, peers.STARTURN, "idle"))["moves"] == 1
    assert (await games.measure(rig, "terra-prime", 2))["per_s"] > 0


@pytest.mark.parametrize(
    "section",
    [
        audits,
        crowd,
        idle,
        pauses,
        fairness,
        games,
        length,
        history,
        downloads,
        others,
        playouts,
        rest,
        tournaments,
        baseline,
        signing,
        notaries,
    ],
    ids=lambda each: each.__name__,
)
async def test_a_section_gives_a_figure_in_each_row(rig, section, long):
    if section is not fairness and not long:
        pytest.skip("it starts many servers, so it runs with --long")
    rows = [line for line in (await section.run(rig)).splitlines() if line.startswith("|")][2:]
    assert rows
    assert all(re.search(r"\| \d[\d,.]* \|", row) for row in rows), rows


async def test_each_abuser_reaches_the_server_while_the_player_is_timed(rig, long):
    ways = abusers.WAYS if long else (abusers.entries, abusers.replays)
    rows = (await abuse.run(rig, ways)).splitlines()[2:]
    assert len(rows) == len(ways)
    assert all(re.search(r"(\| \d[\d,.e-]* ){4}\|.*: \d", row) for row in rows), rows


def test_the_plug_in_plays_the_peers_game(monkeypatch):
    monkeypatch.syspath_prepend(HERE / "orchard")
    from starturn_orchard import Orchard, Plant

    match = opening(Orchard(), 4)[-1].after
    for n in range(60):
        match = play(match, n % 4, Plant(n % 7, n * 11 % 48)).after
    script = """
        import { plant, setup } from "./game.mjs";
        const state = setup();
        for (let n = 0; n < 60; n++) plant(state, n % 4, state.hands[n % 4], n % 7, (n * 11) % 48);
        console.log(JSON.stringify(state));
    """
    theirs = json.loads(
        subprocess.check_output([find("node"), "--input-type=module", "-e", script], cwd=LOAD)
    )
    state = match.state.game
    rest = {"round": state.round, "current": match.awaiting[0], "rng": state.rng}
    assert as_json(state.public) | rest | {"hands": [list(each.hand) for each in state.private]} == theirs
