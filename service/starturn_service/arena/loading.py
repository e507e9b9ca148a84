"""Imports a bot's function. Only the bot's own process calls this."""

import asyncio
import difflib
import importlib
import importlib.util
import inspect
import operator
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn

from .tracebacks import describe

GUARD_ADVICE = (
    'If its top level starts playing, move that under `if __name__ == "__main__":`,'
    " so that it can be imported."
)


class CannotLoad(Exception):
    pass


def load(source: str, name: str, give_up: Callable[[str], NoReturn]) -> Callable[..., Any]:
    """`give_up` ends the process with a message. An exception might be caught by the module, and retried."""
    importing = True

    def keep_offline(event: str, arguments: object) -> None:
        if importing and event == "socket.connect" and _is_client_running():
            give_up(f"It connects to a server while it is being imported. {GUARD_ADVICE}")

    sys.addaudithook(keep_offline)
    sys.path.insert(0, str(Path.cwd()))
    try:
        module = _import(source)
    except CannotLoad:
        raise
    except BaseException as error:
        raise CannotLoad(_explain(source, error)) from None
    finally:
        importing = False
    return _function(module, name)


def _is_client_running() -> bool:
    """A module may well download something as it loads, so only the client library is stopped."""
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        return False
    return "starturn_client" in sys.modules


def _import(source: str) -> ModuleType:
    if "/" not in source and not source.lower().endswith(".py"):
        return importlib.import_module(source)
    path = Path(source if source.lower().endswith(".py") else f"{source}.py").expanduser().resolve()
    if not path.is_file():
        raise CannotLoad(f"There is no file {path}.")
    # A file in a package needs its full name for relative imports.
    root, name = path.parent, path.stem
    while (root / "__init__.py").is_file() and root.name.isidentifier():
        root, name = root.parent, f"{root.name}.{name}"
    sys.path[:0] = dict.fromkeys([str(root), str(path.parent)])
    spec = importlib.util.spec_from_file_location(name, path)
    if spec is None or spec.loader is None:
        raise CannotLoad(f"{path} is not a Python file.")
    module = importlib.util.module_from_spec(spec)
    sys.modules.setdefault(name, module)
    spec.loader.exec_module(module)
    return module


def _explain(source: str, error: BaseException) -> str:
    if isinstance(error, ModuleNotFoundError) and f"{source}.".startswith(f"{error.name}."):
        near = _suggestion(source, [path.stem for path in Path.cwd().glob("*.py")])
        return f"There is no module {source} in {Path.cwd()}, or among the installed packages.{near}"
    frames = traceback.walk_tb(error.__traceback__)
    ran_main = any(frame.f_code.co_name == "main" for frame, _ in frames)
    advice = f"\n{GUARD_ADVICE}" if ran_main or isinstance(error, SystemExit) else ""
    return f"Importing it failed.\n{describe(error)[1]}{advice}"


def _function(module: ModuleType, name: str) -> Callable[..., Any]:
    try:
        function: Callable[..., Any] = operator.attrgetter(name)(module)
    except AttributeError:
        near = _suggestion(name, [each for each, value in vars(module).items() if callable(value)])
        where = getattr(module, "__file__", None) or module.__name__
        raise CannotLoad(f"{where} has no function {name}.{near}") from None
    try:
        inspect.signature(function).bind("prompt", "document")
    except TypeError:
        raise CannotLoad(f"{name} must be a function of two arguments: (prompt, document).") from None
    except ValueError:
        # A compiled function may have no signature.
        pass
    return function


def _suggestion(wanted: str, known: list[str]) -> str:
    return "".join(f" Did you mean {near}?" for near in difflib.get_close_matches(wanted, known, 1))
