"""Saved matches: a folder of exports, and a file that names their players."""

import errno
import json
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import msgspec
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from starturn_domain.match.aggregate import Step
from starturn_domain.match.entry import statement

from ..audit.lines import EXPORT_FORMAT, EntryLine, Header, PackLine, SealLine
from ..core.signatures import key_id
from ..history.json_lines import json_line
from .plan import Plan
from .recording import HOST, player_id

NAMES_FILE = "players.json"
_MATCH_FILE = re.compile(r"match-([0-9]+)\.jsonl")


def export_of(steps: Sequence[Step], pack: bytes) -> bytes:
    """It is sealed with a key that is thrown away, so it can never pass for a server's match."""
    match, key = steps[-1].after, Ed25519PrivateKey.generate()
    context, public = match.context, key.public_key().public_bytes_raw()
    signature = key.sign(statement("seal", context.created.format, match.id, match.seq, match.link.hex()))
    lines = [
        Header(EXPORT_FORMAT, match.id, context.game.id, match.seq, context.seed.secret.hex()),
        PackLine(msgspec.Raw(pack)),
        *(EntryLine(msgspec.Raw(step.body), step.after.link.hex()) for step in steps),
        SealLine(key_id(public), public.hex(), signature.hex()),
    ]
    return b"".join(map(json_line, lines))


def prepare_folder(folder: Path, plan: Plan, numbers: range) -> None:
    """An export holds only ids, so the bots' names go beside it."""
    folder.mkdir(parents=True, exist_ok=True)
    for path in sorted(folder.iterdir()):
        if (found := _MATCH_FILE.fullmatch(path.name)) and int(found[1]) in numbers:
            raise FileExistsError(errno.EEXIST, "An earlier run saved it. Name another folder", str(path))
    seats = range(plan.settings.seats)
    names = {player_id(each.name, seat): each.name for each in plan.entrants for seat in seats}
    (folder / NAMES_FILE).write_text(json.dumps(names_in(folder) | {HOST: "Arena"} | names, indent=2))


def names_in(folder: Path) -> dict[str, str]:
    with suppress(OSError, ValueError):
        return msgspec.json.decode((folder / NAMES_FILE).read_bytes(), type=dict[str, str])
    return {}


def match_file(folder: Path, number: int) -> Path:
    return folder / f"match-{number:04}.jsonl"
