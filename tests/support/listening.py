import asyncio
from contextlib import asynccontextmanager, suppress

from starturn_adapters.cancelling import cancel_all
from starturn_adapters.ports import Unavailable
from starturn_adapters.records import Message
from tests.support.waiting import eventually


class Ear:
    def __init__(self):
        self.heard, self.gaps = [], []
        self.may_have_missed = self.gaps.append

    def hear(self, topic, data):
        self.heard.append(Message(topic, data))


@asynccontextmanager
async def listening(bus, topics):
    ear = Ear()
    task = asyncio.create_task(bus.listen(ear))
    try:
        for topic in topics:
            bus.follow(topic)
        await eventually(lambda: set(ear.gaps) == set(topics))
        ear.gaps.clear()
        yield ear
    finally:
        await cancel_all([task])


async def hears_again(bus, ear, topics):
    """Waits until the listener has been told of a gap in every topic, and then hears each."""
    await eventually(lambda: set(ear.gaps) == set(topics))
    messages = [Message(topic, b"again") for topic in topics]

    async def heard():
        with suppress(Unavailable):
            await bus.publish(messages)
        return set(ear.heard) == set(messages)

    await eventually(heard)
