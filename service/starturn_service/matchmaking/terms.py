"""What a player may ask for in a seek, and which seeks share a queue."""

from typing import Annotated, TypeAlias

import msgspec
from msgspec import Meta

from starturn_domain.kernel import Reason, Refusal, Value
from starturn_domain.kernel.document import LONGEST_SECONDS, Clock, Seconds
from starturn_domain.match.ed25519 import Hex32, require_key
from starturn_domain.match.settings import Settings

from ..core import limits

# A clock that lets a player sleep is a correspondence clock.
CORRESPONDENCE_SECONDS = 12 * 3600
# Lower than a match's own limit, since strangers get the slowest pace that any of them asks for.
SLOWEST_BOT_PACE_MS = 2000

Rating: TypeAlias = Annotated[int, Meta(ge=-100_000, le=100_000)]


class NewSeek(Value):
    game: Annotated[str, Meta(max_length=64)]
    seats: int
    clock: Clock | None = None
    rated: bool = False
    min_rating: Rating | None = None
    max_rating: Rating | None = None
    bots_after_seconds: Annotated[int, Meta(ge=0, le=LONGEST_SECONDS)] | None = None
    bot_pace_ms: Annotated[int, Meta(ge=0, le=SLOWEST_BOT_PACE_MS)] = 0
    expiry_seconds: Seconds | None = None
    public_key: Hex32 | None = None

    @property
    def queue(self) -> str:
        return msgspec.json.encode([self.game, self.seats, self.clock, self.rated]).decode()

    @property
    def is_live(self) -> bool:
        if self.clock is None:
            return True
        decision = self.clock.decision_seconds
        return min(decision, self.clock.bank_seconds or decision) < CORRESPONDENCE_SECONDS

    @property
    def longest_seconds(self) -> int:
        return limits.LIVE_SEEK_SECONDS if self.is_live else limits.CORRESPONDENCE_SEEK_SECONDS

    @property
    def lifetime_seconds(self) -> int:
        return self.expiry_seconds or self.longest_seconds

    def settings(self, bot_pace_ms: int = 0) -> Settings:
        return Settings(self.game, self.seats, rated=self.rated, clock=self.clock, bot_pace_ms=bot_pace_ms)


read_terms = msgspec.json.Decoder(NewSeek).decode


def check_terms(wanted: NewSeek) -> None:
    if wanted.public_key:
        require_key(wanted.public_key)
    if (
        wanted.min_rating is not None
        and wanted.max_rating is not None
        and wanted.min_rating > wanted.max_rating
    ):
        raise Refusal(Reason.MALFORMED, "`min_rating` cannot be above `max_rating`.", field="min_rating")
    if wanted.lifetime_seconds > wanted.longest_seconds:
        detail = f"A seek with this clock waits for at most {wanted.longest_seconds:,} seconds."
        raise Refusal(Reason.MALFORMED, detail, field="expiry_seconds")
    if wanted.bots_after_seconds is None:
        return
    if wanted.rated:
        raise Refusal(Reason.UNSUPPORTED_SETTING, "A rated match has no bots.", field="bots_after_seconds")
    if wanted.bots_after_seconds > wanted.lifetime_seconds:
        detail = f"The seek would expire first, after {wanted.lifetime_seconds:,} seconds."
        raise Refusal(Reason.MALFORMED, detail, field="bots_after_seconds")
