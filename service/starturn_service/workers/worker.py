import os
import signal
import subprocess
import sys
from contextlib import suppress
from multiprocessing import Pipe

from prometheus_client.multiprocess import mark_process_dead

from .messages import Orders, Report

METRICS_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"


class Worker:
    """The supervisor's hold on one process."""

    def __init__(self, orders: Orders) -> None:
        self.orders = orders
        self.listening = False
        self._line, far_end = Pipe()
        # Ctrl-C reaches the whole process group, and only the supervisor should act on it.
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            self._line.send(orders)
            self.process = subprocess.Popen(
                [sys.executable, "-P", "-m", __package__, str(far_end.fileno())],
                stdin=subprocess.DEVNULL,
                pass_fds=(far_end.fileno(), orders.listener),
                env=os.environ | {METRICS_VARIABLE: orders.metrics_folder},
            )
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)
            far_end.close()

    def fileno(self) -> int:
        return self._line.fileno()

    def report(self) -> Report | None:
        """None once the process has ended."""
        try:
            report: Report = self._line.recv()
        except (EOFError, OSError):
            return None
        return report

    def reap(self, seconds: float) -> int:
        """Waits that long for the process to end, kills it if it has not, and gives its exit status."""
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(seconds)
        self.process.kill()
        status = self.process.wait()
        self._line.close()
        mark_process_dead(self.process.pid, self.orders.metrics_folder)  # type: ignore[no-untyped-call]
        return status
