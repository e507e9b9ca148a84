import json
import re
import signal
import subprocess
import sys
from pathlib import Path

import httpx

from tests.support.nodes import clean_environment, operator, printed


async def test_saved_matches_pass_an_audit_with_the_results_that_were_counted(starturn, desk, embedded):
    line = "arena tally --seats 3 --bot rolling --bot random --bot cheating --matches 6 --json --save out"
    result = starturn(f"{line} --jobs 1")
    files = sorted(map(str, (desk / "out").glob("*.jsonl")))
    audited = await operator(embedded, "audit", "--json", *files)
    assert audited.exit_code == 0
    results = [json.loads(each)["findings"]["result"] for each in audited.stdout.splitlines()]
    assert [each["forfeited"] for each in results] == [[2], [0], [1]] * 2
    wins = sum(each["winners"] == [number % 3] for number, each in enumerate(results))
    assert wins == result.report["bots"][0]["wins"] > 0
    assert "An earlier run saved it" in starturn(line).stderr


def test_replay_serves_a_forfeited_match_and_keeps_nothing(starturn, desk):
    (desk / "failing.py").write_text(
        "choose = lambda prompt, document: 1 / 0 if document['seq'] > 8 else None"
    )
    result = starturn("arena beyond-nebula --bot failing:choose --only 1 --save out")
    assert result.stdout.endswith(" replay out/match-0001.jsonl\n")
    move = int(re.search(r"at move (\d+)", result.stderr)[1])
    saved = (desk / "out/match-0001.jsonl").read_text()
    (desk / "out/tampered.jsonl").write_text(saved.replace('"winners":[1]', '"winners":[0]'))
    (desk / "temporary").mkdir()
    settings = {"TMPDIR": str(desk / "temporary"), "STARTURN_DATA": str(desk / "real")}
    command, log = [Path(sys.executable).with_name("starturn"), "replay", "out"], desk / "log"
    with (
        log.open("w") as output,
        subprocess.Popen(command, stdout=output, stderr=output, env=clean_environment() | settings) as viewer,
    ):
        try:
            address = printed(viewer, log, r"(\S+)  match-0001.jsonl: standard won, failing:choose forfeited")
            site, match_id = re.fullmatch(
                rf"(http://127.0.0.1:\d+)/matches/(\w+)\?at={move}", address
            ).groups()
            with httpx.Client(base_url=f"{site}/v1", timeout=60, trust_env=False) as http:
                assert http.get(address).status_code == 200
                match = http.get(f"/matches/{match_id}").json()
                assert (match["seq"], match["result"]["forfeited"]) == (move, [0])
                assert http.get(f"/players/{match['seats'][0]['player']}").json()["name"] == "failing:choose"
                assert len(http.get("/matches").json()["items"]) == 1
        finally:
            viewer.send_signal(signal.SIGINT)
    assert "Cannot show out/tampered.jsonl. It is unsound." in log.read_text()
    assert (viewer.returncode, list((desk / "temporary").iterdir()), (desk / "real").exists()) == (
        0,
        [],
        False,
    )
