"""The program of a `SearchProcess`. It answers each `Task` on its standard input, until that closes."""

import faulthandler
import os
import pickle
import sys
import traceback
from contextlib import suppress
from functools import cache
from random import Random
from typing import Any, NamedTuple

from starturn_domain.kernel import AnyGame, Command, MatchDocument


class Task(NamedTuple):
    """All that a bot is given. None of it is a secret from the bot's seat."""

    game: type[AnyGame]
    bot: str
    pack: str
    content: Any
    """None if the process has this pack already. Sending it takes longer than a move."""
    document: MatchDocument[Any, Any]
    seed: int
    seconds: float


def serve(niceness: int) -> None:
    answers = os.fdopen(os.dup(1), "wb")
    # What a bot prints must not get between the answers.
    os.dup2(2, 1)
    if sys.platform != "win32":
        os.nice(niceness)
    contents: dict[str, Any] = {}
    with suppress(EOFError, BrokenPipeError):
        while True:
            task: Task = pickle.load(sys.stdin.buffer)
            pickle.dump(_answer(task, contents.setdefault(task.pack, task.content)), answers)
            answers.flush()


def _answer(task: Task, content: Any) -> Command | str:
    """The bot's command, or the traceback of its crash."""
    # The node kills a hung process, but the node itself may have been killed.
    faulthandler.dump_traceback_later(2 * task.seconds, exit=True)
    try:
        bot = _game(task.game).bots[task.bot]
        return bot(task.document, content, Random(task.seed))
    except Exception:
        return traceback.format_exc()
    finally:
        faulthandler.cancel_dump_traceback_later()


@cache
def _game(kind: type[AnyGame]) -> AnyGame:
    return kind()
