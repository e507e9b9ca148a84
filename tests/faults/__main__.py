"""The long run: python -m tests.faults --commands 100000 --faults 200"""

import statistics
import time
from collections import Counter

import click
import uvloop

from tests.faults.aftermath import anomalies_in
from tests.faults.cluster import cluster
from tests.faults.nemesis import FAULTS, name_of
from tests.faults.processes import allow_many_sockets
from tests.faults.run import play_under_faults

MOST_SHOWN = 50


@click.command()
@click.option("--commands", default=100_000, show_default=True, help="The fewest that clients get accepted.")
@click.option("--faults", default=200, show_default=True)
@click.option(
    "--only", multiple=True, type=click.Choice(list(map(name_of, FAULTS))), help="A fault to inject."
)
@click.option("--seed", default=1, show_default=True)
@click.option("--tables", default=14, type=click.IntRange(5), show_default=True, help="Matches at once.")
@click.option(
    "--crowd", default=1000, show_default=True, help="Spectators who reconnect at once, at the end."
)
def main(**size):
    """Play under faults, check what clients were told against the log, and exit with 1 on any anomaly."""
    allow_many_sockets()
    raise SystemExit(bool(uvloop.run(_run(size))))


async def _run(size):
    began = time.monotonic()
    async with cluster() as running:
        hall, struck = await play_under_faults(running, **size)
        click.echo(f"Play took {time.monotonic() - began:.0f} s. Checking.", err=True)
        hall.history.counts["MiB in the larger node at its peak, since its last start"] = max(
            node.peak_mebibytes or 0 for node in running.nodes
        )
        anomalies = await anomalies_in(running, hall.history)
    _report(hall.history, struck)
    for anomaly in anomalies[:MOST_SHOWN]:
        click.echo(f"{anomaly.kind} ({anomaly.match or 'no one match'}): {anomaly.detail}")
    click.echo(f"{len(anomalies)} anomalies, with seed {size['seed']}, in {time.monotonic() - began:.0f} s.")
    return anomalies


def _report(history, struck):
    matches = Counter(f"matches of {story.game}" for story in history.stories.values())
    closes = {f"sockets closed with {code}": count for code, count in history.closes.items()}
    counts = sorted({**matches, **history.counts, **closes}.items())
    _table(("Counted", "Number"), [(name, f"{count:,}") for name, count in counts])
    _table(("Fault", "Times"), [*sorted(struck.items()), ("all", struck.total())])
    timed = [(what, all_) for what, all_ in history.seconds.items() if all_]
    rows = [(what, len(all_), f"{statistics.median(all_):.2f}", f"{max(all_):.2f}") for what, all_ in timed]
    _table(("Seconds", "Times", "Median", "Longest"), rows)


def _table(heads, rows):
    lines = [f"| {' | '.join(map(str, row))} |" for row in (heads, *rows)]
    click.echo("\n".join([lines[0], "|---" * len(heads) + "|", *lines[1:], ""]))


if __name__ == "__main__":
    main()
