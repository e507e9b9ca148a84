"""The little that differs between the two stores, for the queries that they share."""

from collections.abc import Collection, Sequence
from typing import Any, Protocol, TypeAlias

Statement: TypeAlias = tuple[str, Sequence[object]]


class Sql(Protocol):
    """Placeholders are `$1`, `$2` and so on."""

    async def rows(self, query: str, *arguments: object) -> Sequence[Any]: ...

    async def atomically(self, *statements: Statement) -> bool:
        """False, with nothing changed, if one of them breaks a constraint."""

    def among(self, placeholder: str) -> str:
        """Follows a column, to say that it is one of an `array`."""

    def array(self, texts: Collection[str]) -> object: ...
