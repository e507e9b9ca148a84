"""The method of the first release, by OpenSkill. It rates nothing now, and checks the items that it made."""

from collections.abc import Sequence

from openskill.models import PlackettLuce

from starturn_domain.kernel import Seat

from .items import Skill

_MODEL = PlackettLuce()


def skill(mu: float, sigma: float) -> Skill:
    """The rating is three deviations below the mean, scaled so that it starts at 1000."""
    return Skill(round(1000 + 40 * (mu - 3 * sigma)), mu, sigma)


def rated(before: Sequence[Skill], teams: Sequence[int | None], ranks: Sequence[int]) -> list[Skill]:
    sides = _sides(teams, ranks)
    ratings = [[_MODEL.rating(before[seat].mu, before[seat].sigma) for seat in side] for side in sides]
    outcome = _MODEL.rate(ratings, ranks=[float(ranks[side[0]]) for side in sides])
    after = {
        seat: skill(rating.mu, rating.sigma)
        for side, team in zip(sides, outcome, strict=True)
        for seat, rating in zip(side, team, strict=True)
    }
    return [after[seat] for seat in range(len(teams))]


def _sides(teams: Sequence[int | None], ranks: Sequence[int]) -> list[list[Seat]]:
    """Teams count as such unless a forfeit has split one."""
    members: dict[int | None, list[Seat]] = {}
    for seat, team in enumerate(teams):
        members.setdefault(team, []).append(seat)
    if None in members or any(len({ranks[seat] for seat in team}) > 1 for team in members.values()):
        return [[seat] for seat in range(len(teams))]
    return list(members.values())
