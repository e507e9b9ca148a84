"""Orchard on Starturn, boardgame.io and Colyseus, interleaved."""

from tests.bench.figures import Figures, table

STARTURN, BGIO_POSTGRES, BGIO, COLYSEUS = (
    "Starturn",
    "boardgame.io with Postgres",
    "boardgame.io in memory",
    "Colyseus in memory",
)
# Each workload's figures, and who runs it.
WORKLOADS = {
    "play": (
        {"per_s": "Moves per second", "bytes": "Bytes per move and client"},
        (BGIO_POSTGRES, BGIO, COLYSEUS),
    ),
    "spectate": ({"per_s": "Deliveries per second to 1,000 spectators"}, (BGIO, COLYSEUS)),
    "idle": ({"kb_per_socket": "KB per idle socket, with 10,000 open"}, (COLYSEUS,)),
    "paced": ({"p99_ms": "p99 move latency at 100 moves/s, in ms"}, (BGIO_POSTGRES,)),
    "people": ({"server_us": "Server CPU for a move at people's pace, in µs"}, (COLYSEUS,)),
}


# One round of Starturn's pings.
PEOPLE_SECONDS = 20


def settings_of(rig, workload):
    people = {"MATCHES": rig.scaled(480), "THINK_MS": 8000 * rig.size, "SEATING_AT_ONCE": 20}
    return {
        "play": ("play", {"MATCHES": rig.scaled(100), "MOVES": 400}),
        "spectate": ("spectate", {"SPECTATORS": rig.scaled(1000), "MOVES": 300}),
        "idle": ("spectate", {"SPECTATORS": rig.scaled(10_000), "WARMUP": 1, "MOVES": 1}),
        "paced": ("play", {"MATCHES": rig.scaled(100), "THINK_MS": 1000 * rig.size, "WARMUP": 4}),
        "people": ("play", people | {"CAP_SECONDS": max(1, PEOPLE_SECONDS * rig.size)}),
    }[workload]


async def measure(rig, contender, workload):
    kind, settings = settings_of(rig, workload)
    if contender == STARTURN:
        return await rig.orchard(kind, **settings)
    if contender == BGIO_POSTGRES:
        settings["PG_URL"] = (await rig.external()).database_url
    protocol = "colyseus" if contender == COLYSEUS else "bgio"
    return await rig.load("bench.mjs", protocol, kind, rig.node, f"server-{protocol}.mjs", **settings)


async def run(rig):
    figures, rows = Figures(), []
    for _ in range(rig.rounds):
        for workload, (names, peers) in WORKLOADS.items():
            for contender in (STARTURN, *peers):
                measured = await measure(rig, contender, workload)
                for field, name in names.items():
                    figures.add((name, contender), measured[field])
    for names, peers in WORKLOADS.values():
        for name in names.values():
            ours = name, STARTURN
            rows += [
                (name, figures.of(ours), peer, figures.of((name, peer)), figures.ratio(ours, (name, peer)))
                for peer in peers
            ]
    return table(("Figure", "Starturn", "Peer", "Its figure", "Ratio"), *rows)
