"""`python skewed.py FILE ARGUMENTS` is `starturn ARGUMENTS`, with its clock ahead by the seconds in FILE."""

import mmap
import struct
import sys
import time
from pathlib import Path


def command(file):
    return [sys.executable, "-P", __file__, file]


def set_skew(file, seconds):
    """In place, because the node maps the file. It reads its clock too often to open one each time."""
    file.touch()
    with file.open("r+b") as opened:
        opened.write(struct.pack("q", seconds))


if __name__ == "__main__":
    from starturn_service.cli import main

    with Path(sys.argv.pop(1)).open("rb") as file:
        skew = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)).cast("q")
    true_time = time.time_ns
    time.time_ns = lambda: true_time() + skew[0] * 10**9
    main()
