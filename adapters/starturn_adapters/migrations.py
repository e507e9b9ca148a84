from collections.abc import Collection
from importlib.resources import files

from starturn_domain.kernel import Value

from .ports import CannotStart


class Migration(Value):
    version: int
    sql: str


def pending_migrations(package: str, applied: Collection[int]) -> list[Migration]:
    """The package's `migrations/NNNN_name.sql` files that the database has yet to run, in order."""
    known = {
        int(script.name.partition("_")[0]): script
        for script in files(package).joinpath("migrations").iterdir()
        if script.name.endswith(".sql")
    }
    if newer := set(applied) - set(known):
        raise CannotStart(
            f"The database has schema version {max(newer)}, which needs a newer Starturn than this one."
        )
    return [
        Migration(version, known[version].read_text()) for version in sorted(known) if version not in applied
    ]
