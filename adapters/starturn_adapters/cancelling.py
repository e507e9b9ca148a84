"""Cancels tasks reliably.

On Python 3.11, redis-py swallows a cancellation that lands just as a write ends. So one `cancel` is not
enough, and a TaskGroup, which sends only one, can wait for ever.
"""

import asyncio
from collections.abc import Collection, Coroutine
from typing import Any

AGAIN_SECONDS = 0.1


async def cancel_all(tasks: Collection[asyncio.Task[None]]) -> None:
    """If the caller is cancelled meanwhile, it still waits: it may go on to close what the tasks use."""
    interruption = None
    while running := [task for task in tasks if not task.done()]:
        for task in running:
            task.cancel()
        try:
            await asyncio.wait(running, timeout=AGAIN_SECONDS)
        except asyncio.CancelledError as error:
            interruption = error
    if interruption:
        raise interruption


async def run_until_one_fails(*jobs: Coroutine[Any, Any, None]) -> None:
    """When a job fails, cancels the others and then raises its exception."""
    tasks = [asyncio.create_task(job) for job in jobs]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_EXCEPTION)
    finally:
        try:
            await cancel_all(tasks)
        finally:
            failures = [error for task in tasks if not task.cancelled() and (error := task.exception())]
    if failures:
        raise failures[0]
