"""Which places of a pack are neighbours, found from the shape of its tables."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from starturn_client.shapes import Json
from starturn_domain.kernel import hexes, paths

# In the order of `hexes.corners`.
_COMPASS = ("north", "north-east", "south-east", "south", "south-west", "north-west")


class Map:
    """A row with `q` and `r` is a hex. A row with no id, and with the ids of two others, joins those two."""

    def __init__(self, tables: Mapping[str, list[Json]], ids: Iterable[str]) -> None:
        self.neighbours: dict[str, list[str]] = defaultdict(list)
        self.corners: dict[str, list[str]] = {}
        """The corners of each hex, as `x,y`."""
        self.corner_names: dict[str, list[str]] = defaultdict(list)
        """Each corner as seen from the hexes that meet there, such as `A2 north`."""
        known = set(ids)
        for rows in tables.values():
            self._add_hexes(rows, known)
            for row in rows:
                ends = [each for each in row.values() if isinstance(each, str) and each in known]
                if "id" not in row and len(ends) == 2:
                    self._join(*ends)

    def _add_hexes(self, rows: list[Json], known: set[str]) -> None:
        at = {
            (row["q"], row["r"]): row["id"]
            for row in rows
            if isinstance(row.get("id"), str) and all(isinstance(row.get(axis), int) for axis in "qr")
        }
        corners = {name: [f"{x},{y}" for x, y in hexes.corners(place)] for place, name in at.items()}
        for place, name in at.items():
            self.neighbours[name] += [at[each] for each in hexes.neighbours(place) if each in at]
        # Where `x,y` names the hexes themselves, it cannot also name their corners.
        if any(known.intersection(ring) for ring in corners.values()):
            return
        self.corners |= corners
        for name, ring in corners.items():
            for index, corner in enumerate(ring):
                self.corner_names[corner].append(f"{name} {_COMPASS[index]}")
                self._join(ring[index - 1], corner)

    def _join(self, one: str, other: str) -> None:
        if other not in self.next_to(one):
            self.neighbours[one].append(other)
            self.neighbours[other].append(one)

    def next_to(self, place: str) -> list[str]:
        return self.neighbours.get(place, [])

    def steps_from(self, place: str) -> dict[str, int]:
        return paths.distances([place], self.next_to)

    def route(self, start: str, end: str) -> list[str] | None:
        """A shortest one, without `start`."""
        steps = self.steps_from(end)
        if start not in steps:
            return None
        route = [start]
        while route[-1] != end:
            route.append(min(self.next_to(route[-1]), key=steps.__getitem__))
        return route[1:]
