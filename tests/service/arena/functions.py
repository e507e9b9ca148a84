"""Bots for Tally, whose options are Pass, which is the default, and Roll."""

import asyncio
import ctypes
import json
import os
import random
import re
import subprocess
import sys
import time
from pathlib import Path

matches = []
loops = set()


def choose(prompt, document):
    return prompt["options"][1]


def idle(prompt, document):
    return None


def moody(prompt, document):
    return random.choice(prompt["options"])


class Move:
    def as_json(self):
        return {"type": "roll"}


async def varied(prompt, document):
    """Rolls in each of the ways that the client library takes, and prints in each way."""
    loops.add(asyncio.get_running_loop())
    assert len(loops) == 1
    print("a print")
    os.write(1, b"a native print\n")
    return [prompt["options"][1], {"type": "roll"}, Move()][document["view"]["public"]["round"] - 1]


def curious(prompt, document):
    note = {"document": document, "argv": sys.orig_argv + sys.argv, "random": random.random()}
    note |= {
        "pid": os.getpid(),
        "modules": [name for name in sys.modules if name.startswith("starturn_domain")],
    }
    with Path("notes.jsonl").open("a") as notes:
        notes.write(f"{json.dumps(note)}\n")


def crash(prompt, document):
    return {}["missing"] if document["view"]["public"]["round"] == 2 else prompt["options"][1]


def leave(prompt, document):
    sys.exit(3)


def die(prompt, document):
    os._exit(3)


def segfault(prompt, document):
    ctypes.string_at(0)


def spin(prompt, document):
    """Starts a process of its own, and then holds the interpreter's lock in native code."""
    helper = subprocess.Popen([sys.executable, "-Sc", "import time; time.sleep(600)"])
    Path("spinning").write_text(f"{os.getppid()} {os.getpid()} {helper.pid}\n")
    re.match("(a+)+$", "a" * 99 + "b")


def tire(prompt, document):
    if document["id"] not in matches:
        matches.append(document["id"])
    return spin(prompt, document) if len(matches) == 6 else prompt["options"][1]


def sleep(prompt, document):
    time.sleep(600)


def cheat(prompt, document):
    return {"type": "cheat"}


def invent(prompt, document):
    return {"type": "teleport"}


def index(prompt, document):
    return 0


def break_rules(prompt, document):
    return {"type": "crash"}
