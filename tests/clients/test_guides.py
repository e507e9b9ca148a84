"""The examples of docs/clients.md and docs/bots.md, with the libraries installed as those pages say."""

import asyncio
import os
import re
import sys
from importlib.metadata import distributions
from pathlib import Path

import pytest
from playwright.async_api import async_playwright, expect

from starturn_client import Timing
from starturn_client.kept import MATCHES_REMEMBERED
from starturn_client.names import NAMES_REMEMBERED
from tests.clients.guides import ROOT, Desk, commands, files
from tests.clients.line import line_to
from tests.support import client_types
from tests.web.browsers import launch

# Unpacking fails if a page gains a command that no test runs.
INSTALL, TERMINAL, SERVE_PAGE, RAW, TYPED, TYPED_NODE = commands("clients.md")
BOT, NPM_INSTALL, NODE_BOT, RESIDENT, AUDIT = commands("bots.md")

IN_THE_TOOLS_VENV = {
    "PATH": f"{Path(sys.executable).parent}:{os.defpath}",
    "PIP_NO_INDEX": "1",
}

pytestmark = pytest.mark.timeout(600)


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    desk = Desk(tmp_path_factory.mktemp("desk"))

    async def install():
        await asyncio.gather(desk.run(INSTALL), desk.run(NPM_INSTALL))

    asyncio.run(install())
    return desk


@pytest.fixture
def desk(installed, api):
    for page in ("clients.md", "bots.md", "coaching.md"):
        installed.save(page, api.address)
    return installed


def test_every_file_in_the_guides_is_run():
    names = {*files("clients.md"), *files("bots.md")} - {"index.html"}
    scripts = TERMINAL + RAW + TYPED + TYPED_NODE + BOT + NODE_BOT + RESIDENT
    assert names == set(re.findall(r"(?:python|node|tsc .*) (\w+\.\w+)", scripts))


def test_the_guides_state_the_libraries_figures():
    script = (ROOT / "openapi/clients/js/starturn.js").read_text()
    for name, seconds in vars(Timing()).items():
        assert f"| `{name}` | `{name}Ms` | {seconds} s |" in (ROOT / "docs/clients.md").read_text()
        assert f"{name}Ms: {round(1000 * seconds):_}" in script
    assert f"NAMES_REMEMBERED = {NAMES_REMEMBERED};" in script
    assert f"the {NAMES_REMEMBERED:,} players" in (ROOT / "docs/clients.md").read_text()
    assert f"MATCHES_REMEMBERED = {MATCHES_REMEMBERED};" in script
    assert f"the {MATCHES_REMEMBERED} matches" in (ROOT / "docs/bots.md").read_text()


async def test_the_python_distribution_is_typed_and_stands_alone(installed):
    names = {each.name for each in distributions(path=[str(installed.site)])}
    assert "starturn-client" in names
    assert not names & {"starturn", "litestar", "msgspec", "asyncpg", "redis", "uvicorn"}
    assert (installed.site / "starturn_client/py.typed").exists()
    assert (installed.folder / "node_modules/starturn-client/starturn.d.ts").exists()
    probe = "import starturn_client, importlib.util as u; print(u.find_spec('starturn_domain'))"
    assert await installed.run(f'python -c "{probe}"') == "None\n"


def test_both_packages_ship_every_games_types(installed):
    shipped = {
        client_types.PYTHON: installed.site / "starturn_client/games",
        client_types.TYPESCRIPT: installed.folder / "node_modules/starturn-client/games",
    }
    assert len(client_types.on_disk()) > 8
    for path in client_types.on_disk():
        assert (shipped[path.parent] / path.name).read_bytes() == path.read_bytes()


async def test_the_typed_programs_play(desk):
    with_tsc = f"{ROOT}/node_modules/.bin:{desk.environment['PATH']}"
    for output in await asyncio.gather(desk.run(TYPED), desk.run(TYPED_NODE, PATH=with_tsc)):
        assert re.search(r"^Credits: \d+$", output, re.MULTILINE)


async def test_the_terminal_client_plays_bots_or_joins_a_match(desk, bo):
    games = [game["id"] for game in (await bo.get("/games"))["items"]]
    path = await bo.match(people=[bo])
    await bo.post(f"{path}/orders", {"decline": ["roll"]})
    typed = (f"{games.index('tally')}\n{choice}\n1\n1\n1\n" for choice in (0, 1))
    for keys in typed:
        output = await desk.run(TERMINAL, keys)
        assert output.count("The round ends.") == 3
        assert output.count("Ada rolls") == 3
        assert "'reason': 'highest'" in output
    assert (await bo.get(path))["result"]["winners"] == [1]


async def test_the_page_plays_from_a_plain_http_origin(desk, api):
    async with desk.started(SERVE_PAGE.replace("8080", "0")) as server, async_playwright() as playwright:
        port = re.search(rb"port (\d+)", await server.stdout.readline())[1].decode()
        flags = ["--no-proxy-server", "--host-resolver-rules=MAP plain.test 127.0.0.1"]
        browser = await launch(playwright, "chromium", *flags)
        page = await browser.new_page()
        await page.goto(f"http://plain.test:{port}/")
        assert await page.evaluate("[isSecureContext, 'randomUUID' in crypto]") == [False, False]
        await page.get_by_role("button", name="Play Tally").click()
        for rounds in (1, 2, 3):
            await page.get_by_role("button", name="Roll").click()
            await expect(page.get_by_text("The round ends.")).to_have_count(rounds, timeout=60_000)
        await expect(page.locator("#status")).to_have_text("The match is finished.")
        await expect(page.get_by_text("Ada rolls")).to_have_count(3)
        await browser.close()


async def test_the_raw_client_plays_through_a_drop(desk, api):
    async with line_to(api) as line:
        desk.save("clients.md", line.url.removeprefix("http://"))
        running = asyncio.ensure_future(desk.run(RAW, **IN_THE_TOOLS_VENV))
        while not (line.count(b"Upgrade: websocket") or running.done()):
            await asyncio.wait([running], timeout=0.01)
        line.fail("ack")
        output = await running
    (match,) = (await api.get("/matches?game=terra-prime"))["items"]
    assert (line.faults["ack"], output.splitlines()[-1]) == (1, f"Result: {match['result']}")
    told = [
        " ".join(event["text"] for event in entry["events"])
        for entry in await api.entries(f"/matches/{match['id']}", "&as=1")
    ]
    assert output.splitlines()[-1 - len(told) : -1] == told


async def test_the_bots_play_and_the_audit_confirms_what_was_kept(desk, api):
    assert len([line for line in files("bots.md")["bot.py"].splitlines() if line]) <= 20
    for output in await asyncio.gather(desk.run(BOT), desk.run(NODE_BOT)):
        path = f"/matches/{output.split()[0]}"
        assert (await api.get(path))["status"] == "finished"
        assert re.search("Vega Bot.+Shopper", output)
        assert '"type":"buy' in (await api.download(f"{path}/export")).decode()
    report = await desk.run(AUDIT)
    assert report.startswith("SOUND")
    assert "1 signed receipt" in report
    assert "Your entropy went into the dice." in report


async def test_the_learner_is_coached_through_a_match(desk):
    output = await desk.run("python learner.py")
    assert output.count("Roll two dice.") == 1
    assert "'reason': 'victory_points'" in output


async def test_the_resident_bot_takes_up_a_challenge(desk, bo):
    async with desk.started(RESIDENT) as bot:
        player = (await bot.stdout.readline()).split()[1].decode()
        await bo.until(await bo.match(invite=[player], rated=True), lambda document: not document["invited"])
        match = await bo.finished(await bo.match(bots=["random"], invite=[player]))
        assert (await bot.stdout.readline()).decode() == f"{match['id']} {match['result']}\n"
