"""The program of a `SearchProcess`. It answers each `Task` that the node sends."""

import faulthandler
import os
import pickle
import sys
import traceback
from functools import cache
from random import Random
from typing import Any, NamedTuple

from starturn_domain.kernel import AnyGame, Command, MatchDocument

from ..core.parent_pipe import ParentPipe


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
    node = ParentPipe()
    if sys.platform != "win32":
        os.nice(niceness)
    contents: dict[str, Any] = {}
    while True:
        task: Task = pickle.loads(node.receive())
        node.reply(pickle.dumps(_answer(task, contents.setdefault(task.pack, task.content))))


def _answer(task: Task, content: Any) -> Command | str:
    """The bot's command, or the traceback of its crash."""
    # If the node is killed while a bot holds the interpreter's lock, nothing else can end this process.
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
