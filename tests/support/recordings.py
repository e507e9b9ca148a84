"""Recorded whole matches. To add one: python -m tests.support.recordings GAME SEATS BOT SEED [OPTIONS_JSON]

A recording is JSON Lines: the seed, the first entry and the ending, and then each later command. Its
last link covers every byte of the log, so a change to events, dice or rules needs a new rules version.
"""

import json
import random
import sys
from pathlib import Path

import msgspec

from starturn_domain.lab.installed import installed_games
from starturn_domain.match.aggregate import Match, Request
from starturn_domain.match.autoplay import play_out
from starturn_domain.match.context import MatchContext
from starturn_domain.match.edition import built_in_packs
from starturn_domain.match.entry import Actor, read_created
from starturn_domain.match.messages import MatchCommand
from starturn_domain.match.seed import Seed
from tests.support.matches import as_json, opening

FIXTURES = Path(__file__).parents[1] / "fixtures"


def record(steps):
    last = steps[-1].after
    header = {"seed": last.context.seed.secret.hex(), "first": steps[0].body.decode(), **ending(last)}
    lines = [header, *([step.entry.actor, step.entry.prompt, step.entry.command] for step in steps[1:])]
    return msgspec.json.Encoder().encode_lines(lines)


def ending(match):
    return {"result": as_json(match.state.result), "link": match.link.hex()}


def replay(game, path):
    """The ending that was recorded, and the match that its commands lead to today."""
    header, steps = replay_steps(game, path)
    return header, steps[-1].after


def replay_steps(game, path):
    header, *lines = map(json.loads, path.read_text().splitlines())
    first, seed = header.pop("first").encode(), Seed(bytes.fromhex(header.pop("seed")))
    created = read_created(first)
    content = built_in_packs(game)[created.settings.pack].content
    match = Match.before_first_entry(MatchContext(created, game, content, seed))
    steps = [match.follow(first, seed.link(match.link, first))]
    for line in lines:
        actor, prompt, command = msgspec.convert(
            line, tuple[Actor, int | None, MatchCommand | game.shapes.command]
        )
        steps.append(steps[-1].after.decide(Request(actor, command, prompt), 0))
    return header, steps


def main(game_id, seats, bot, seed, options="{}"):
    steps = opening(installed_games()[game_id], int(seats), json.loads(options), bot, seed)
    steps += play_out(steps[-1].after, random.Random(seed))
    path = FIXTURES / game_id / f"{seats}-{bot}-{seed}.jsonl"
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(record(steps))
    print(path.name, len(steps), steps[-1].after.state.result)


if __name__ == "__main__":
    main(*sys.argv[1:])
