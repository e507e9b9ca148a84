"""Describes a bot's exception without the frames of the code that called the bot."""

import asyncio
import traceback
from pathlib import Path

_CALLERS = (str(Path(__file__).parent), str(Path(asyncio.__file__).parent), "<frozen importlib")
_MOST_FRAMES = 20
_MOST_CHARACTERS = 4000


def describe(error: BaseException) -> tuple[str, str]:
    """A phrase that is the same whenever the same line fails in the same way, and the traceback."""
    described = traceback.TracebackException.from_exception(error)
    frames = [
        frame
        for frame in described.stack
        if not frame.filename.startswith(_CALLERS) and Path(frame.filename).parent.name != "importlib"
    ]
    described.stack = traceback.StackSummary.from_list(frames[-_MOST_FRAMES:])
    place = f" at {Path(frames[-1].filename).name}:{frames[-1].lineno}" if frames else ""
    text = "".join(part[:_MOST_CHARACTERS] for part in described.format()).rstrip()
    return f"raised {type(error).__name__}{place}", text.encode(errors="backslashreplace").decode()
