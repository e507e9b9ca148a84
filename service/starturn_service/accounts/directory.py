"""Finds players by name."""

from starturn_adapters.store.names import NameStore, name_key
from starturn_domain.kernel import Reason, Refusal

from ..core import limits
from ..core.background import surviving
from ..core.pacing import give_way
from ..core.paging import Page
from .players import Profile

_KEYS_AT_ONCE = 200


class Directory:
    def __init__(self, store: NameStore) -> None:
        self._store = store

    async def search(self, name: str, after: str | None, limit: int) -> Page[Profile]:
        if len(name) > limits.NAME_SEARCH_CHARACTERS or not (prefix := name_key(name)):
            detail = f"Expected 1 to {limits.NAME_SEARCH_CHARACTERS} characters that are not all blank."
            raise Refusal(Reason.MALFORMED, detail, field="name")
        await self._catch_up()
        found = await self._store.starting_with(prefix, after, limit + 1)
        items = [
            Profile(each.id, each.name, False, each.moderator, each.banned, each.created_at)
            for each in found[:limit]
        ]
        return Page(items, items[-1].id if len(found) > limit else None)

    async def index_stored_names(self) -> None:
        """Run at start-up, so that the first search after an upgrade need not wait for it."""
        with surviving("indexing names"):
            await self._catch_up()

    async def _catch_up(self) -> None:
        """Indexes the players who were renamed since the last search, or stored by an earlier release."""
        while await self._store.add_missing_keys(_KEYS_AT_ONCE):
            await give_way()
