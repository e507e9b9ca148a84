"""Waits for conditions. The deadlines only stop a broken test from hanging; they measure nothing."""

import asyncio
import time

PATIENCE = 60


def wait_for(condition, seconds=PATIENCE):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.02)
    return result


async def eventually(condition, seconds=PATIENCE):
    deadline = time.monotonic() + seconds
    while True:
        result = condition()
        if result := (await result if asyncio.iscoroutine(result) else result):
            return result
        assert time.monotonic() < deadline, "the condition never came true"
        await asyncio.sleep(0.02)
