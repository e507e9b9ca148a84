"""A process that referees the matches that the pool sends it."""

import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import MutableSequence
from contextlib import closing, suppress
from multiprocessing.connection import Connection

from ..core.child_process import descendants, kill_all
from ..core.parent_pipe import print_to_stderr
from .outcomes import CannotPlay
from .plan import Plan
from .referee import Decision, Referee

NOBODY = -1


def work(pipe: Connection, thinking: MutableSequence[int]) -> None:
    """Takes a plan and replies None. Then it takes matches, and replies with an `Outcome` to each.

    Any reply may be a `CannotPlay` instead. `thinking` is shared memory that holds the current `Decision`,
    so that the pool knows which bot to blame if this process hangs or dies.
    """
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # What a game or its bots print must not mix with the report.
    print_to_stderr()
    threading.Thread(target=_exit_with_parent, daemon=True).start()

    def announce(decision: Decision | None) -> None:
        thinking[0], thinking[1] = decision or (NOBODY, 0)

    with suppress(EOFError, ConnectionError):
        plan: Plan = pipe.recv()
        with closing(Referee(plan, announce)) as referee:
            try:
                _serve(pipe, referee)
            except CannotPlay as error:
                pipe.send(error)


def _serve(pipe: Connection, referee: Referee) -> None:
    referee.load_bots()
    pipe.send(None)
    while True:
        number, fatal = pipe.recv()
        try:
            outcome = referee.play(number, fatal)
        except CannotPlay:
            raise
        except Exception:
            raise CannotPlay(
                f"In match {number}, the game's code failed.\n{traceback.format_exc()}"
            ) from None
        pipe.send(outcome)


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    kill_all(descendants(os.getpid()))
    os._exit(1)
