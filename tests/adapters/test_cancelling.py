import asyncio
import gc
from contextlib import suppress

from starturn_adapters.cancelling import run_until_one_fails


async def test_a_caller_that_is_cancelled_twice_leaves_no_job_running_and_no_error_unread():
    began, swallowed, ended, logged = asyncio.Event(), asyncio.Event(), [], []
    asyncio.get_running_loop().set_exception_handler(lambda loop, context: logged.append(context))

    async def swallow_one_and_then_fail():
        began.set()
        with suppress(asyncio.CancelledError):
            await asyncio.Event().wait()
        swallowed.set()
        with suppress(asyncio.CancelledError):
            await asyncio.Event().wait()
        ended.append(True)
        raise ConnectionError

    caller = asyncio.create_task(run_until_one_fails(swallow_one_and_then_fail()))
    for moment in (began, swallowed):
        await moment.wait()
        caller.cancel()
    await asyncio.wait([caller])
    assert caller.cancelled()
    assert ended
    del caller
    gc.collect()
    asyncio.get_running_loop().set_exception_handler(None)
    assert not logged
