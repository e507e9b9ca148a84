import hashlib
import re
from pathlib import Path

import pytest

from starturn_domain.kernel import Dice
from starturn_domain.match.seed import FIRST_LINK, Seed, pooled_entropy
from starturn_service import limits
from starturn_service.cli import main
from starturn_service.problems import STATUS, Code, Reason

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]


def page(name):
    return (ROOT / "docs" / name).read_text()


def test_the_api_page_lists_every_problem_code_with_its_status():
    listed = re.findall(r"^\| (\d{3}) \| `(\w+)` \|", page("api.md"), re.MULTILINE)
    assert {code: int(status) for status, code in listed} == STATUS
    assert set(STATUS) == {*Code, *Reason}


def test_the_api_page_states_every_limit():
    rows = {
        "BODY_BYTES": "A body or frame",
        "BODY_SECONDS": "Time to send a body",
        "JSON_DEPTH": "JSON nesting",
        "NAME_CHARACTERS": "A name",
        "KEY_CHARACTERS": "A key",
        "ENTROPY_CHARACTERS": "Entropy",
        "ENTRIES_PER_PAGE": "Entries in a page",
        "COMMANDS_WAITING_PER_MATCH": "Commands waiting for one match at one node",
        "HELLO_SECONDS": "Time to send a hello",
        "FRAME_BYTES_READ": "A frame that is read at all",
        "SOCKET_BACKLOG_BYTES": "Frames that a socket has not read",
    }
    for name in filter(str.isupper, vars(limits)):
        assert f"| {rows[name]} | {getattr(limits, name):,} " in page("api.md")


def test_the_command_line_page_has_every_flag():
    flags = [
        flag for command in main.commands.values() for parameter in command.params for flag in parameter.opts
    ]
    assert [flag for flag in flags if flag.startswith("--") and f"`{flag}" not in page("running.md")] == []


def test_the_log_pages_worked_example_is_right():
    seed, entropy = Seed(bytes(range(32))), pooled_entropy([None] * 3)
    dice = Dice(seed.draws(entropy, {}), "table")
    assert entropy == hashlib.sha256(b"[null,null,null]").hexdigest()
    rolls = ", ".join(str(dice.roll()) for _ in range(6))
    for value in (seed.commitment, entropy, rolls, seed.link(FIRST_LINK, b"{}").hex()):
        assert f"`{value}`" in page("log.md")


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    targets = re.findall(r"\]\(([^):#]+)[#)]", path.read_text())
    assert [target for target in targets if not (path.parent / target).exists()] == []
