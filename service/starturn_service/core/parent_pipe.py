"""The child's end of a `ChildProcess`, and the framing of the messages between them."""

import os
import signal
import sys
import threading
import time
from queue import SimpleQueue
from typing import IO

EXIT_SECONDS = 2
_LENGTH_BYTES = 4


class ParentPipe:
    """Takes over standard input and output. The process ends soon after its parent does, even if busy."""

    def __init__(self) -> None:
        # Ctrl-C may reach every process of the terminal, and the parent decides what to end.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        requests, self._replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        print_to_stderr()
        self._requests: SimpleQueue[bytes | None] = SimpleQueue()
        threading.Thread(target=self._read, args=(requests,), daemon=True).start()

    def receive(self) -> bytes:
        """Exits when the parent has no more to ask."""
        request = self._requests.get()
        if request is None:
            sys.exit()
        return request

    def reply(self, message: bytes) -> None:
        try:
            write_message(self._replies, message)
        except OSError:
            os._exit(1)

    def _read(self, requests: IO[bytes]) -> None:
        while (request := read_message(requests)) is not None:
            self._requests.put(request)
        self._requests.put(None)
        time.sleep(EXIT_SECONDS)
        os._exit(1)


def print_to_stderr() -> None:
    """Sends what `print` and native code write on standard output to standard error."""
    os.dup2(2, 1)
    sys.stdout = sys.stderr


def write_message(pipe: IO[bytes], message: bytes) -> None:
    pipe.write(len(message).to_bytes(_LENGTH_BYTES) + message)
    pipe.flush()


def read_message(pipe: IO[bytes]) -> bytes | None:
    """None if the pipe closes first."""
    header = pipe.read(_LENGTH_BYTES)
    length = int.from_bytes(header)
    message = pipe.read(length)
    return message if len(header) + len(message) == _LENGTH_BYTES + length else None
