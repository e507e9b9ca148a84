"""The long run: python -m tests.faults --commands 100000 --faults 200"""

import gc
import json
import statistics
import time
from collections import Counter
from pathlib import Path

import click
import uvloop

from tests.faults.nemesis import FAULTS, name_of
from tests.faults.processes import allow_many_sockets
from tests.faults.run import checked_run
from tests.faults.totals import commit, totals_of

MOST_SHOWN = 50


@click.command()
@click.option("--commands", default=100_000, show_default=True, help="The fewest that clients get accepted.")
@click.option("--faults", default=200, show_default=True)
@click.option(
    "--only", multiple=True, type=click.Choice(list(map(name_of, FAULTS))), help="A fault to inject."
)
@click.option("--seed", default=1, show_default=True)
@click.option("--tables", default=14, type=click.IntRange(5), show_default=True, help="Matches at once.")
@click.option("--tournaments", default=2, show_default=True, help="Tournaments at once, besides those.")
@click.option(
    "--crowd", default=1000, show_default=True, help="Spectators who reconnect at once, at the end."
)
@click.option("--totals", type=click.File("w", lazy=False), help="A file for the run's totals, as JSON.")
@click.option(
    "--evidence",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Where to make the folder of evidence, after an anomaly.  [default: among temporary files]",
)
def main(**options):
    """Play under faults, check what clients were told against the log, and exit with 1 on any anomaly."""
    allow_many_sockets()
    # The history only grows, so collecting often would walk it again and again for nothing.
    gc.set_threshold(50_000, 20, 100)
    raise SystemExit(bool(uvloop.run(_run(**options))))


async def _run(totals, seed, **options):
    began, at_commit = time.monotonic(), commit()
    async with checked_run(seed=seed, **options) as run:
        history, anomalies = run.hall.history, run.anomalies
        peak = max(node.peak_mebibytes or 0 for node in run.cluster.nodes)
    seconds = time.monotonic() - began
    if totals:
        json.dump(
            totals_of(history, anomalies, seed=seed, commit=at_commit, seconds=seconds), totals, indent=2
        )
    _report(history)
    click.echo(f"The larger node peaked at {peak} MiB since its last start.")
    for anomaly in anomalies[:MOST_SHOWN]:
        click.echo(f"{anomaly.kind} ({anomaly.match or 'no one match'}): {anomaly.detail}")
    if anomalies:
        click.echo(f"The evidence is in {run.evidence}")
    click.echo(f"{len(anomalies)} anomalies, with seed {seed}, in {seconds:.0f} s.")
    return anomalies


def _report(history):
    struck = Counter(name for name, *_ in history.faults)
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
