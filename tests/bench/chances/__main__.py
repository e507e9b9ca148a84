"""Fits each game's estimate of who will win, and judges it on other seeds. docs/review.md explains it."""

import argparse
import importlib
import json
import re
import time
from pathlib import Path

from starturn_domain import lab

from . import fitting, judging
from .judging import BASELINES
from .matches import PLAYERS, held_out, played

MATCHES = {
    "beyond-nebula": (1000, 600),
    "space-base": (450, 400),
    "terra-prime": (190, 200),
    "terra-proxima": (230, 200),
}
"""How many to fit on, and how many to judge on."""


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench.chances", description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help="all four by default")
    parser.add_argument("--fit", action="store_true", help="first rewrite the weights in each chances.py")
    parser.add_argument("--cache", type=Path, help="a folder that keeps the matches for the next run")
    parser.add_argument("--matches", type=int, help="how many to judge on")
    parser.add_argument("--bot", help="judge on matches of this bot alone")
    arguments = parser.parse_args()
    if unknown := set(arguments.games) - set(MATCHES):
        parser.error(f"{', '.join(unknown)} is not one of {', '.join(MATCHES)}")
    for name in arguments.games or MATCHES:
        game, (to_fit, to_judge) = lab.start(name).game, MATCHES[name]
        if arguments.fit:
            refit(game, [played(name, seed, arguments.cache) for seed in range(to_fit)])
        if arguments.bot:
            cache, players = arguments.cache and arguments.cache / arguments.bot, [(arguments.bot, 0)]
        else:
            cache, players = arguments.cache, PLAYERS
        judge(game, held_out(name, arguments.matches or to_judge, cache, players))


def refit(game, matches):
    # Neighbouring positions are much alike, so half of them fit as well in half the time.
    thinned = [each._replace(positions=each.positions[each.seed % 2 :: 2]) for each in matches]
    model, baseline = fitting.samples(game, thinned)
    features = game.chances.prospects(matches[0].positions[0]).features[0]
    pairs = fitting.fit(model, signed=False).reshape(-1, 2)
    weights = {
        name: tuple(float(f"{each:.3g}") for each in pair) for name, pair in zip(features, pairs, strict=True)
    }
    game.chances.weights = weights
    source = Path(importlib.import_module(game.chances.prospects.__module__).__file__)
    table = "".join(f'    "{name}": {pair},\n' for name, pair in weights.items())
    source.write_text(re.sub(r"(?s)\nWEIGHTS = \{.*?\}", f"\nWEIGHTS = {{\n{table}}}", source.read_text()))
    baselines = json.loads(BASELINES.read_text())
    baselines[game.id] = " ".join(f"{each:.4g}" for each in fitting.fit(baseline, signed=True))
    BASELINES.write_text(json.dumps(baselines, indent=2, sort_keys=True) + "\n")


def judge(game, matches):
    sample, estimate, baseline = judging.compared(game, matches)
    positions, start = [position for each in matches for position in each.positions], time.process_time()
    for position in positions:
        game.chances(position)
    micros = 1e6 * (time.process_time() - start) / len(positions)
    print(f"\n{game.title}: {len(matches)} held-out matches, {micros:.0f} µs a position")
    print(*judging.scores(sample, estimate, baseline), sep="\n")
    for name, chances in (("The estimate", estimate), ("The score alone", baseline)):
        error = judging.calibration_error(sample, chances)
        print(f"{name}: calibration error {error:.1%}", *judging.reliability(sample, chances), sep="\n  ")


if __name__ == "__main__":
    main()
