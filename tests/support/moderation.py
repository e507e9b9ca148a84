from tests.support.nodes import operator


async def appointed(node, player):
    """Makes the player a moderator. A node in another process must have its `config`."""
    if hasattr(node, "services"):
        await node.services.moderators.set(player.player, "A test.", moderator=True)
    else:
        assert (await operator(node.config, "players", "appoint", player.player)).exit_code == 0
    return player


async def act(moderator, subject, verb, **fields):
    """`subject` is a player, or a path such as a match's."""
    path = subject if isinstance(subject, str) else f"/players/{subject.player}"
    return await moderator.post(f"/moderation{path}/{verb}", {"reason": "Rule 3."} | fields)


async def say(author, path, text, channel=None, key=None):
    return await author.post(f"{path}/messages", {"text": text, "channel": channel}, key)


async def texts(reader, path):
    return [item["text"] for item in (await reader.get(f"{path}/messages"))["items"]]


async def heard(stream, count=1):
    return [(await stream.next("message"))["message"]["text"] for _ in range(count)]


async def rated_by_resigning(path, winner, loser):
    """A match counts only once both have moved."""
    while (document := await winner.get(path))["abortable"]:
        mover = winner if document["seat"] in document["awaiting"] else loser
        prompt = (await mover.get(path))["prompt"]
        await mover.post(f"{path}/commands", {"command": prompt["options"][prompt["default"]]["command"]})
    await loser.post(f"{path}/resign")
    await winner.until(f"/players/{winner.player}/ratings", lambda page: page["items"])
