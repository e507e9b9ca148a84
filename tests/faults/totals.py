"""The totals of one run, and their sum over several: python -m tests.faults.totals FILE..."""

import json
import subprocess
from collections import Counter
from pathlib import Path

import click


def commit():
    """It ends with -dirty if a tracked file has changed. None outside a repository."""
    command = ["git", "describe", "--always", "--dirty", "--exclude=*"]
    answer = subprocess.run(command, cwd=Path(__file__).parent, capture_output=True, text=True, check=False)
    return answer.stdout.strip() or None


def totals_of(history, anomalies, *, seed, commit, seconds):
    faults, counts = Counter(name for name, *_ in history.faults), history.counts
    return {
        "runs": [{"seed": seed, "commit": commit, "seconds": round(seconds), "anomalies": len(anomalies)}],
        "commands": history.acknowledged,
        "faults": len(history.faults),
        "matches": len(history.stories),
        "tournaments": len(history.tournaments),
        "webhook_notices": counts["webhook notices"],
        "guarded_draws": counts["draws"],
        "anomalies": len(anomalies),
        "faults_by_kind": dict(sorted(faults.items())),
        "anomalies_by_kind": dict(Counter(anomaly.kind for anomaly in anomalies)),
        "counts": dict(sorted(counts.items())),
    }


def added(first, second):
    """Totals have the same shape whether they are of one run or many."""
    if not isinstance(first, dict):
        return first + second
    shared = {name: added(first[name], second[name]) for name in first.keys() & second.keys()}
    return first | second | shared


def _read(file):
    try:
        return json.load(file)
    except ValueError:
        raise click.UsageError(f"{file.name} has no totals. Its run may have been interrupted.") from None


@click.command()
@click.argument("files", nargs=-1, required=True, type=click.File())
def main(files):
    """Print the sum of the runs' totals, and exit with 1 if any had an anomaly."""
    totals, *others = map(_read, files)
    for each in others:
        totals = added(totals, each)
    runs = Counter((run["seed"], run["commit"]) for run in totals["runs"])
    if repeated := [seed for (seed, _), times in runs.items() if times > 1]:
        raise click.UsageError(f"Seed {repeated[0]} is there twice for one commit. Give each run once.")
    click.echo(json.dumps(totals, indent=2))
    raise SystemExit(bool(totals["anomalies"]))


if __name__ == "__main__":
    main()
