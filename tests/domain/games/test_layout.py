"""Every built-in game has the shape that docs/adding-a-game.md teaches."""

import ast
from importlib import import_module
from importlib.util import resolve_name
from pathlib import Path
from pkgutil import iter_modules

import pytest

from starturn_domain import games, kernel
from starturn_domain.lab.installed import installed_games

GUIDE = Path(__file__).parents[3] / "docs/adding-a-game.md"
PACKAGES = [f"{games.__name__}.{module.name}" for module in iter_modules(games.__path__)]
REQUIRED = {
    "game", "commands", "events", "state", "content", "pack", "flaws", "terms", "table", "asks",
    "questions", "rules", "evolve", "views", "narration", "words", "edits", "bot",
}  # fmt: skip
PUBLIC = {
    f"{module.__name__}.{name}" for module in (kernel, kernel.hexes, kernel.paths) for name in module.__all__
}

every_game = pytest.mark.parametrize("package", PACKAGES)


def game_in(package):
    (game,) = (each for each in installed_games().values() if type(each).__module__ == f"{package}.game")
    return game


def imported_names(source, package):
    """The full names that a module imports, or reads as an attribute of something that it imports."""
    nodes, bound = list(ast.walk(ast.parse(source))), {}
    for node in nodes:
        if isinstance(node, ast.Import):
            bound |= {each.asname or each.name: each.name for each in node.names}
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            bound |= {each.asname or each.name: f"{module}.{each.name}" for each in node.names}
    names = set(bound.values())
    for node in nodes:
        if isinstance(node, ast.Attribute):
            owner = bound.get(ast.unparse(node.value))
            if owner in (kernel.__name__, kernel.hexes.__name__, kernel.paths.__name__):
                names.add(f"{owner}.{node.attr}")
    return names


def internal(names, package):
    """Those of Starturn's names that are neither the game's own nor public in the kernel."""
    foreign = {name for name in names if name.startswith("starturn_") and not name.startswith(f"{package}.")}
    return foreign - PUBLIC - {kernel.__name__}


@every_game
def test_a_game_is_driven_by_its_questions_and_reducers(package):
    game = game_in(package)
    assert isinstance(game, kernel.TableDrivenGame)
    for method in ("decide", "menu", "evolve", "legal_commands"):
        assert getattr(type(game), method) is getattr(kernel.TableDrivenGame, method)


@every_game
def test_a_game_has_the_files_that_the_guide_lists(package):
    modules = {module.name for module in iter_modules(import_module(package).__path__)}
    assert modules >= REQUIRED
    assert "prompts" not in modules


def test_the_guide_lists_every_required_file():
    guide = GUIDE.read_text(encoding="utf-8").split("## A built-in game")[1]
    assert [name for name in REQUIRED if f"`{name}.py`" not in guide and f"`{name}/`" not in guide] == []


@every_game
def test_each_job_is_in_the_same_file_in_every_game(package):
    game = game_in(package)
    assert game.questions is import_module(f"{package}.questions").QUESTIONS
    assert game.reducers is import_module(f"{package}.evolve").REDUCERS
    assert all(reducer.__module__.startswith(f"{package}.evolve.") for reducer in game.reducers)
    assert import_module(f"{package}.asks").asks.__module__ == f"{package}.asks"
    assert {"Position", "Table", "Move"} <= set(vars(import_module(f"{package}.table")))
    if type(game).advance is not kernel.TableDrivenGame.advance:
        assert import_module(f"{package}.rules.flow").advance.__module__ == f"{package}.rules.flow"


@every_game
def test_a_game_imports_only_public_kernel_names(package):
    folder, names = Path(import_module(package).__file__).parent, set()
    for path in folder.rglob("*.py"):
        parent = ".".join([package, *path.parent.relative_to(folder).parts])
        names |= imported_names(path.read_text(encoding="utf-8"), parent)
    assert f"{kernel.__name__}.TableDrivenGame" in names
    assert internal(names, package) == set()


@pytest.mark.parametrize(
    "source",
    [
        "from starturn_domain.kernel.canonical import canonical",
        "import starturn_domain.kernel.dice",
        "from ...kernel import table",
        "from starturn_domain import kernel; kernel.refusal.malformed",
        "from starturn_domain.kernel import paths; paths.Comparable",
    ],
)
def test_an_internal_import_is_caught(source):
    assert internal(imported_names(source, PACKAGES[0]), PACKAGES[0])
