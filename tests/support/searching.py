"""Tally with bots that think in another process. Each leaves a note in the folder that NOTES names."""

import json
import os
import re
from pathlib import Path

from starturn_domain.kernel import SearchingBot
from tests.support.tally import Roll, Tally


def _noting(then):
    def think(knowledge, chance):
        note = {
            "pid": os.getpid(),
            "niceness": os.nice(0),
            "settings": [name for name in os.environ if name.startswith("STARTURN_")],
            "sides": knowledge.content.sides,
        }
        with (Path(os.environ["NOTES"]) / "bots.jsonl").open("a") as notes:
            notes.write(f"{json.dumps(note)}\n")
        then()
        return Roll()

    return SearchingBot(think, lambda: Searching())


class Searching(Tally):
    bots = Tally.bots | {
        "printing": _noting(lambda: print("thinking", flush=True)),
        "crashing": _noting(lambda: 1 / 0),
        "exiting": _noting(lambda: os._exit(1)),
        # This holds the interpreter's lock, so in a thread it would freeze the node.
        "spinning": _noting(lambda: re.match("(a+)+$", "a" * 99 + "b")),
        "rolling": lambda *_: Roll(),
    }
