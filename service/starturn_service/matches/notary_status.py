"""What a match holds and wants of each notary. The head row has it, so a notary's feed opens no log."""

from starturn_domain.kernel import Value
from starturn_domain.match.aggregate import Match
from starturn_domain.match.notaries import MOST_JOINS


class NotaryStatus(Value, omit_defaults=True):
    """With no `commitment`, the match wants a join for request `number`. With a `link`, its value."""

    number: int
    public_key: str | None = None
    commitment: str | None = None
    link: str | None = None
    is_awaited: bool = False

    @property
    def call(self) -> tuple[int, str | None] | None:
        """What the notary must respond to, if anything."""
        return (self.number, self.link) if self.link or not self.commitment else None


def notary_statuses(match: Match) -> dict[str, NotaryStatus]:
    guard, draw = match.state.guard, match.state.draw
    if guard is None or match.state.status.ended:
        return {}
    statuses = {}
    for player, own in guard.notaries.items():
        if draw and player in draw.owed:
            statuses[player] = NotaryStatus(draw.number, own.public_key, draw.owed[player], draw.link, True)
        elif own.commitment:
            statuses[player] = NotaryStatus(guard.requests + 1, own.public_key, own.commitment)
        elif own.joins < MOST_JOINS:
            statuses[player] = NotaryStatus(guard.requests + 1, is_awaited=player in guard.awaited)
    return statuses
