"""Collects each round's figures, and prints them as Markdown."""

import statistics
from collections import defaultdict


def spelt(number):
    return f"{number:,.0f}" if number >= 100 else f"{number:.3g}"


def spread(numbers, unit=""):
    """The median, and the range if there is one."""
    middle = f"{spelt(statistics.median(numbers))}{unit}"
    return (
        middle
        if min(numbers) == max(numbers)
        else f"{middle} ({spelt(min(numbers))} to {spelt(max(numbers))})"
    )


def percentile(numbers, share):
    return sorted(numbers)[max(0, round(len(numbers) * share) - 1)]


class Figures:
    def __init__(self):
        self._rounds = defaultdict(list)

    def add(self, name, number):
        self._rounds[name].append(number)

    def of(self, name):
        return spread(self._rounds[name])

    def median(self, name):
        return statistics.median(self._rounds[name])

    def ratio(self, name, other):
        """Taken within each round, since the machine's speed drifts."""
        return spread(
            [one / two for one, two in zip(self._rounds[name], self._rounds[other], strict=True)], "x"
        )

    def side_by_side(self, stores, names, first, second):
        """A table of the figures that were added as `(store, name, rival)`."""

        def row(*about):
            one, other = (*about, first), (*about, second)
            return *about, self.of(one), self.of(other), self.ratio(other, one)

        rows = (row(store, name) for store in stores for name in names)
        return table(("Store", "Figure", first, second, "Ratio"), *rows)


def table(heading, *rows):
    lines = [heading, ["---"] * len(heading), *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)
