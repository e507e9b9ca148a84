"""Which matches a run plays. Every process works out a match's seats and seed from its number."""

from collections.abc import Sequence

from starturn_domain.kernel import AnyGame, Reason, Refusal, Terms, Value
from starturn_domain.match.settings import Settings, typed_options

from .bots import Entrant


class Plan(Value):
    """`pack` is canonical JSON. A lineup has an index into `entrants` for each seat.

    Consecutive matches take the lineups in turn, on one seed. Together they are a rotation.
    """

    game: type[AnyGame]
    pack: bytes
    settings: Settings
    entrants: tuple[Entrant, ...]
    lineups: tuple[tuple[int, ...], ...]
    seed: int
    move_seconds: float
    exports: bool = False

    def lineup(self, number: int) -> tuple[int, ...]:
        """Matches are numbered from 1."""
        return self.lineups[(number - 1) % len(self.lineups)]

    def rotation(self, number: int) -> int:
        return (number - 1) // len(self.lineups)

    def label(self, number: int) -> str:
        """The text from which the match's dice, and the choices of the game's own bots, are derived."""
        return f"{self.seed}:{self.rotation(number)}"


def sides_of(game: AnyGame, content: object, settings: Settings) -> tuple[int, ...]:
    """Each seat's side, numbered from 0. A side is a team, or a seat that has no team."""
    setup = game.set_up(Terms(settings.seats, typed_options(settings, game), content, game.rules_version))
    teams = [game.team(setup, seat) for seat in range(settings.seats)]
    keys = [("seat", seat) if team is None else ("team", team) for seat, team in enumerate(teams)]
    distinct = list(dict.fromkeys(keys))
    return tuple(map(distinct.index, keys))


def rotated_lineups(entrants: int, sides: Sequence[int]) -> tuple[tuple[int, ...], ...]:
    """The last entrant fills the remaining sides. Each lineup moves every entrant on by one side."""
    count = max(sides) + 1
    if entrants > count:
        teams = f"{count} teams. A bot plays all the seats of a team, so name one for each team"
        places = teams if count < len(sides) else f"{count} seats"
        raise Refusal(Reason.MALFORMED, f"There are {entrants} bots for {places}.")
    return tuple(tuple(min((side - turn) % count, entrants - 1) for side in sides) for turn in range(count))
