"""Plays a plan's matches in worker processes, and gives their outcomes in order."""

import multiprocessing
import signal
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import wait
from types import FrameType

from ..core.child_process import TICK_SECONDS, descendants, kill_all
from ..core.parent_pipe import EXIT_SECONDS
from .cpu import Stopwatch
from .outcomes import CannotPlay, Fault, Outcome, exit_with, timeout
from .plan import Plan
from .referee import Decision
from .worker import NOBODY, work

_SPAWN = multiprocessing.get_context("spawn")


def play_matches(plan: Plan, numbers: range, jobs: int) -> Generator[Outcome, None, None]:
    """Closing the generator ends every process.

    Ctrl-C raises `KeyboardInterrupt` only from here, so never while the caller is counting or saving a match.
    """
    pool = _Pool(plan, numbers, jobs)
    with _on_interrupt(pool.interrupt):
        try:
            for number in numbers:
                yield pool.outcome(number)
        finally:
            pool.close()


class _Pool:
    def __init__(self, plan: Plan, numbers: range, jobs: int) -> None:
        self._plan = plan
        self._jobs = min(jobs, len(numbers[:jobs]))
        self._unplayed = iter(numbers)
        self._finished: dict[int, Outcome] = {}
        self._workers: list[_Worker] = []
        self._interrupted = False
        self._ticked_at = time.monotonic()

    def interrupt(self, number: int, frame: FrameType | None) -> None:
        self._interrupted = True

    def outcome(self, number: int) -> Outcome:
        # The others start once this one has loaded the bots, so that a broken module runs only once.
        if not self._workers:
            self._workers.append(_Worker(self._plan))
        while number not in self._finished:
            ready = wait([worker.pipe for worker in self._workers], TICK_SECONDS)
            if self._interrupted:
                raise KeyboardInterrupt
            for worker in [worker for worker in self._workers if worker.pipe in ready]:
                self._hear(worker)
            if time.monotonic() - self._ticked_at >= TICK_SECONDS:
                self._ticked_at = time.monotonic()
                for worker in [worker for worker in self._workers if worker.is_late()]:
                    self._replace(worker, worker.timed, timeout(self._plan.move_seconds))
        return self._finished.pop(number)

    def close(self) -> None:
        for worker in self._workers:
            worker.dismiss()
        for worker in self._workers:
            worker.join()

    def _hear(self, worker: "_Worker") -> None:
        try:
            reply = worker.pipe.recv()
        except (EOFError, OSError):
            worker.join()
            self._replace(worker, worker.decision, exit_with(worker.process.exitcode))
            return
        if isinstance(reply, CannotPlay):
            raise reply
        if isinstance(reply, Outcome):
            self._finished[reply.number] = reply
            worker.number, worker.fatal = None, {}
        worker.send(worker.number or next(self._unplayed, None))
        while len(self._workers) < self._jobs:
            self._workers.append(_Worker(self._plan))

    def _replace(self, worker: "_Worker", decision: Decision | None, fault: Fault) -> None:
        """A new worker plays the match again, up to the decision, and there the bot forfeits."""
        worker.kill()
        if decision is None:
            during = f" during match {worker.number}" if worker.number else ""
            raise CannotPlay(f"A worker process {fault.summary}{during}.")
        worker.pipe.close()
        successor = self._workers[self._workers.index(worker)] = _Worker(self._plan)
        successor.number, successor.fatal = worker.number, worker.fatal | {decision: fault}


class _Worker:
    def __init__(self, plan: Plan) -> None:
        self.number: int | None = None
        self.fatal: dict[Decision, Fault] = {}
        self.timed: Decision | None = None
        self._limit = plan.move_seconds
        self._is_idle = False
        self._thinking = _SPAWN.RawArray("q", [NOBODY, 0])
        self.pipe, theirs = _SPAWN.Pipe()
        self.process = _SPAWN.Process(target=work, args=(theirs, self._thinking))
        # The child inherits this, and so prints no traceback for a Ctrl-C during its imports.
        with _on_interrupt(signal.SIG_IGN), theirs:
            self.process.start()
        assert self.process.pid is not None
        self._pid = self.process.pid
        self._stopwatch = Stopwatch(self._pid)
        self._send(plan)

    @property
    def decision(self) -> Decision | None:
        decision = Decision(*self._thinking)
        return None if decision.entrant == NOBODY else decision

    def send(self, number: int | None) -> None:
        self.number, self.timed, self._is_idle = number, None, number is None
        if number:
            self._send((number, self.fatal))

    def is_late(self) -> bool:
        """Whether one of the game's own bots has used up its time. The worker itself times functions."""
        decision = self.decision
        if decision != self.timed:
            self.timed, self._stopwatch = decision, Stopwatch(self._pid)
        return decision is not None and self._stopwatch.tick() > self._limit

    def dismiss(self) -> None:
        if not self._is_idle:
            self.kill()
        self.pipe.close()

    def join(self) -> None:
        self.process.join(5 * EXIT_SECONDS)
        self.kill()

    def kill(self) -> None:
        started = descendants(self._pid) if self.process.is_alive() else []
        self.process.kill()
        kill_all(started)
        self.process.join()

    def _send(self, message: object) -> None:
        # If the process has ended, the next read says so.
        with suppress(ConnectionError):
            self.pipe.send(message)


@contextmanager
def _on_interrupt(handler: Callable[[int, FrameType | None], None] | signal.Handlers) -> Iterator[None]:
    before = signal.signal(signal.SIGINT, handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
