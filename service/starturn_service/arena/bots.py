"""What `--bot` names: one of the game's bots, or a function."""

from starturn_domain.kernel import AnyGame, Reason, Refusal, Value
from starturn_domain.kernel.simulation import bots_of

DEFAULT_FUNCTION = "choose"


class Entrant(Value):
    """`source` is a module or a file's path. It is None for one of the game's bots."""

    name: str
    source: str | None = None
    function: str = DEFAULT_FUNCTION


def read_entrant(game: AnyGame, text: str) -> Entrant:
    # cmd.exe passes single quotes on.
    name = text.strip().strip("'\"")
    names = bots_of(game)
    for spelling in (name, name.lower()):
        if spelling in names:
            return Entrant(spelling)
    path = name.replace("\\", "/")
    source, _, function = (part.strip() for part in path.removesuffix("()").rpartition(":"))
    if source and all(part.isidentifier() for part in function.split(".")) and not _is_file(function):
        return Entrant(name, source, function)
    if _is_file(path):
        return Entrant(name, path)
    detail = (
        f"{name!r} is neither module:function, as in bot:{DEFAULT_FUNCTION}, nor one of the game's bots."
        f" The bots are: {', '.join(names)}."
    )
    raise Refusal(Reason.MALFORMED, detail, field="bot")


def _is_file(text: str) -> bool:
    return text.lower().endswith(".py")
