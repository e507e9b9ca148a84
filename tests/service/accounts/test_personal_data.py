import json
from collections import Counter

from starturn_service.core import limits
from tests.support.client import id_of
from tests.support.ratings import beat


async def test_the_download_has_the_players_own_data_and_no_secret(ada, bo, monkeypatch):
    monkeypatch.setattr(limits, "MATCHES_PER_PAGE", 1)
    await beat(bo, ada)
    await ada.until("/games/tally/ledger", lambda page: page["items"])
    private, others = await ada.match(people=[ada], visibility="private"), await bo.match()
    saga = await ada.post("/sagas", {"game": "space-base", "seats": 2})
    await ada.post(f"/sagas/{saga['id']}/seats")
    text = (await ada.download("/me/data")).decode()
    lines = [json.loads(line) for line in text.splitlines()]
    assert lines[0] == {"type": "player", "item": {"id": ada.player, "name": "Ada"}}
    counts = Counter(line["type"] for line in lines)
    assert counts == {"player": 1, "token": 1, "rating": 1, "saga": 1, "match": 2, "created_match": 1}
    assert [each in text for each in (id_of(private), id_of(others), ada.token)] == [True, False, False]
