from starturn_service.duties import pending, scheduler
from tests.support.audits import verdicts
from tests.support.client import id_of
from tests.support.nodes import node
from tests.support.waiting import eventually

BANK = {"bank_seconds": 600, "increment_seconds": 5}
SERVED = BANK | {"decision_seconds": 1200, "max_bank_seconds": 1200}


async def events(api, path):
    return [[event["type"] for event in entry["events"]] for entry in (await api.entries(path))[3:]]


async def is_rated(api, path):
    return (await api.call("GET", f"/v1{path}/rating")).is_success


async def test_with_two_nodes_and_nobody_connected_an_empty_bank_forfeits_once(
    clock, api, ada, bo, other, monkeypatch, tmp_path
):
    # With no wait of its own, the node that wrote the deadline races the other for it.
    for module in (pending, scheduler):
        monkeypatch.setattr(module, "LONGEST_WAIT_MS", 0)
    path = await ada.match(people=[ada, bo], clock=BANK, rated=True)
    for player in (ada, bo, bo):
        await player.send(path, "roll")
    clock.advance(seconds=607)
    result = (await ada.through(other).finished(path))["result"]
    assert (result["winners"], result["forfeited"], result["reason"]) == ([1], [0], "out_of_time")
    assert (await events(ada, path))[2:] == [["rolled"], ["bank_ran_out", "match_finished"]]
    assert await verdicts(await api.download(f"{path}/export"), tmp_path) == ["sound"]
    await eventually(lambda: is_rated(api, path))
    lost, won = (await api.get(f"{path}/rating"))["changes"]
    assert lost["after"]["rating"] < lost["before"]["rating"] < won["after"]["rating"]
    transcript = (await api.download(f"{path}/transcript")).decode()
    assert "Clock: 10 min for each seat, plus 5 s for each wait, up to 20 min\n" in transcript
    assert "runs out of time, and forfeits." in transcript
    assert (await bo.post(f"{path}/rematch"))["clock"] == SERVED


async def test_an_outage_that_spans_an_empty_bank_gives_the_time_back(config, clock):
    async with node(config) as api:
        ada, bo = await api.sign_up(), await api.sign_up()
        path = await ada.match(people=[ada, bo], clock=BANK)
    clock.advance(seconds=3600)
    async with node(config) as api:
        document = await api.until(path, lambda document: document["seq"] > 3)
        assert await events(api, path) == [["deadlines_extended"]]
    assert document["banks"] == [{"left_ms": 600_000, "since": clock.now}] * 2


async def test_lists_and_sagas_carry_a_clock_that_can_be_sent_back(ada, bo):
    path = await ada.match(people=[ada, bo], clock=BANK)
    (item,) = (await ada.get("/me/matches"))["items"]
    assert (await ada.get(path))["clock"] == item["clock"] == SERVED
    assert (await ada.get(await ada.match(clock=item["clock"])))["clock"] == SERVED
    saga = await ada.post("/sagas", {"game": "space-base", "seats": 2, "clock": BANK})
    for member in (ada, bo):
        await member.post(f"/sagas/{saga['id']}/seats")
    chapter = (await ada.get(f"/sagas/{saga['id']}"))["match"]
    assert saga["clock"] == (await ada.get(f"/matches/{chapter}"))["clock"] == SERVED
    problem = await ada.refusal("/matches", {"game": "tally", "seats": 2, "clock": {"increment_seconds": 5}})
    assert (problem["code"], problem["field"]) == ("malformed", "clock")


async def test_a_pause_reaches_streams_and_lists_on_another_node(clock, ada, bo, other):
    path, start = await ada.match(people=[ada, bo], clock=BANK), clock.now
    far = bo.through(other)
    async with far.stream(path) as stream, far.account() as account:
        assert (await account.next("turn"))["deadline"] == start + 600_000
        clock.advance(seconds=100)
        await ada.post(f"{path}/pause")
        asked = [{"seat": 0, "expires_at": clock.now + 86_400_000}]
        assert (await account.next("match"))["match"]["pause_requests"] == asked
        agreed = await far.post(f"{path}/pause", key="once")
        assert await bo.post(f"{path}/pause", key="once") == agreed
        item = (await account.next("match"))["match"]
        assert (item["id"], item["paused_at"], item["your_move"]) == (id_of(path), clock.now, False)
        document = await stream.until(lambda document: document["paused_at"])
        assert (document, document["deadlines"]) == (await bo.get(path), [])
        clock.advance(seconds=7 * 86_400)
        await ada.post(f"{path}/resume")
        assert (await account.next("turn"))["deadline"] == clock.now + 500_000
    assert (await ada.get(f"{path}?at={agreed['seq']}"))["banks"] == [{"left_ms": 500_000, "since": None}] * 2


async def test_a_delayed_spectator_learns_of_banks_and_pauses_no_sooner(clock, api, ada, bo, cy):
    path, start = await ada.match(people=[ada, bo], clock=BANK, spectator_delay_seconds=60), clock.now
    clock.advance(seconds=10)
    for player in (ada, bo):
        await player.post(f"{path}/pause")
    document, (item,) = await cy.get(path), (await cy.get("/lobby/live"))["items"]
    assert document["banks"] == [{"left_ms": 600_000, "since": start}] * 2
    assert (document["paused_at"], item["paused_at"], item["pause_requests"]) == (None, None, [])
    clock.advance(seconds=60)
    assert (await cy.get(path))["paused_at"] == start + 10_000


async def test_an_account_can_be_erased_during_a_pause(ada, bo):
    path = await ada.match(people=[ada, bo], clock=BANK)
    for player in (ada, bo):
        await player.post(f"{path}/pause")
    await bo.delete("/me")
    document = await ada.get(path)
    assert (document["result"]["winners"], document["paused_at"]) == ([0], None)
