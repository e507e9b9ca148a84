"""Play on a node in this process, for the checkers' own tests to plant anomalies in."""

import msgspec

from tests.faults.hall import Hall
from tests.faults.history import History
from tests.faults.log import Log, Row
from tests.faults.tables import Kind, Table


async def play_one(api, notaries=(), **proofs):
    hall = Hall(api.address, History(), seed=1)
    hall.notaries = notaries
    await hall.sign_up(2)
    table = Table(hall, "1-2", "beyond-nebula", Kind(**proofs))
    await table.play()
    return table


async def log_in(api, match):
    logs = api.services.store.logs
    entries = await logs.entries(match, 0, 10_000)
    rows = [Row(each.seq, each.link.hex(), each.body, msgspec.json.decode(each.body)) for each in entries]
    return Log((await logs.origin(match)).seed, rows)
