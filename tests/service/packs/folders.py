"""An exported pack that a test edits and checks."""

import csv
import io
import re

from starturn_domain.lab.installed import installed_games
from starturn_domain.match.edition import built_in_edition
from starturn_service.packs.check import check
from starturn_service.packs.encodings import read_encodings
from starturn_service.packs.folder import files_of
from tests.service.packs.almanac import Almanac

GAMES = installed_games() | {"almanac": Almanac()}


class Folder:
    def __init__(self, path, game="almanac"):
        self.path, self.game = path, GAMES[game]
        path.mkdir(exist_ok=True)
        for name, data in files_of(self.game, self.game.pack()).items():
            (path / name).write_bytes(data)

    def text(self, name="cards.csv"):
        return (self.path / name).read_bytes().decode("utf-8-sig")

    def rows(self, name="cards.csv"):
        return list(csv.reader(io.StringIO(self.text(name), newline="")))

    def write(self, text, name="cards.csv", encoding="utf-8"):
        (self.path / name).write_bytes(text if isinstance(text, bytes) else text.encode(encoding))
        return self

    def save(self, rows, name="cards.csv", encoding="utf-8", **dialect):
        text = io.StringIO()
        csv.writer(text, **dialect).writerows(rows)
        return self.write(text.getvalue(), name, encoding)

    def type_in(self, row, column, text, name="cards.csv"):
        """`row` is as a spreadsheet numbers it."""
        rows = self.rows(name)
        rows[row - 1][rows[0].index(column)] = text
        return self.save(rows, name)

    def set(self, key, toml):
        """Changes the first setting of that name, or with None removes it."""
        line = "" if toml is None else f"{key} = {toml}"
        text, found = re.subn(f"(?m)^{key} = .*", lambda _: line, self.text("pack.toml"), count=1)
        assert found
        return self.write(text, "pack.toml")

    def line_of(self, start):
        return next(
            n for n, line in enumerate(self.text("pack.toml").splitlines(), 1) if line.startswith(start)
        )

    def check(self, *encodings, with_bots=False):
        return check(self.path, GAMES, with_bots=with_bots, encodings=read_encodings(encodings))

    @property
    def errors(self):
        return list(map(str, self.check().mistakes))

    @property
    def content(self):
        verdict = self.check()
        assert verdict.sound, list(map(str, verdict.mistakes))
        return verdict.sound.edition.content

    @property
    def is_unchanged(self):
        verdict = self.check()
        assert verdict.sound, list(map(str, verdict.mistakes))
        return verdict.sound.edition.pack == built_in_edition(self.game).pack
