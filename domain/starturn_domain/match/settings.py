import re
from typing import Annotated, TypeAlias

import msgspec
from msgspec import UNSET, Meta, UnsetType, field
from msgspec.structs import force_setattr, replace

from starturn_domain.kernel import AnyGame, Reason, Refusal, Value
from starturn_domain.kernel.canonical import canonical
from starturn_domain.kernel.document import LONGEST_SECONDS, Clock, OptionValues, Visibility
from starturn_domain.kernel.refusal import breach, malformed

SLOWEST_BOT_PACE_MS = 60_000
MOST_NOTARIES = 8
NOTARY_SECONDS = 30
LONGEST_NOTARY_SECONDS = 3600

Notaries: TypeAlias = Annotated[tuple[str, ...], Meta(max_length=MOST_NOTARIES)]
NotarySeconds: TypeAlias = Annotated[int, Meta(ge=1, le=LONGEST_NOTARY_SECONDS)]

# A tag goes into the log, which holds no free text, so it is a slug.
_TAG = re.compile("[A-Za-z0-9][A-Za-z0-9._:-]{0,63}")


class Settings(Value):
    """What a creator asks for. Once settled, every option has a value and `pack` has a hash."""

    game: Annotated[str, Meta(max_length=64)]
    seats: int
    options: OptionValues = field(default_factory=dict)
    pack: Annotated[str, Meta(max_length=64)] | None = None
    visibility: Visibility = "public"
    rated: bool = False
    tag: str | None = None
    clock: Clock | None = None
    spectator_delay_seconds: Annotated[int, Meta(ge=0, le=LONGEST_SECONDS)] = 0
    bot_pace_ms: Annotated[int, Meta(ge=0, le=SLOWEST_BOT_PACE_MS)] = 0
    coached: bool | UnsetType = UNSET
    require_signatures: bool | UnsetType = UNSET
    notaries: Notaries | UnsetType = UNSET
    notary_seconds: NotarySeconds | UnsetType = UNSET

    def __post_init__(self) -> None:
        # An unset field is not encoded, so a match that uses none of these is logged as it always was.
        for name in ("coached", "require_signatures", "notaries"):
            if not getattr(self, name):
                force_setattr(self, name, UNSET)
        if self.notaries and not self.notary_seconds:
            force_setattr(self, "notary_seconds", NOTARY_SECONDS)


def settle(settings: Settings, game: AnyGame, pack: str) -> Settings:
    """Checks the settings and writes out their defaults, so a later release's defaults cannot matter."""
    if settings.rated and settings.visibility != "public":
        detail = "A rated match is public, so that anyone can check a rating. Invitations hold its seats."
        raise Refusal(Reason.UNSUPPORTED_SETTING, detail, field="rated")
    if settings.rated and settings.coached:
        raise Refusal(Reason.UNSUPPORTED_SETTING, "A coached match is never rated.", field="coached")
    if settings.tag is not None and not _TAG.fullmatch(settings.tag):
        detail = "A tag is 1 to 64 ASCII letters, digits and ._:- that start with a letter or digit."
        raise Refusal(Reason.MALFORMED, detail, field="tag")
    if not game.seats.min <= settings.seats <= game.seats.max:
        span = " to ".join(map(str, sorted({game.seats.min, game.seats.max})))
        detail = f"{game.title} seats {span} players."
        raise breach(game.seats.rule, detail, field="seats")
    _check_notaries(settings, game)
    options = msgspec.to_builtins(typed_options(settings, game))
    try:
        canonical(options)
    except ValueError as error:
        raise Refusal(Reason.MALFORMED, str(error)[:200], field="options") from None
    return replace(settings, options=options, pack=pack)


def takes_notaries(game: AnyGame, rules_version: int) -> bool:
    return game.supports_notaries and rules_version >= game.notaries_since_version


def _check_notaries(settings: Settings, game: AnyGame) -> None:
    notaries = settings.notaries or ()
    if settings.notary_seconds and not notaries:
        raise Refusal(Reason.MALFORMED, "`notary_seconds` needs `notaries`.", field="notary_seconds")
    if notaries and not takes_notaries(game, game.rules_version):
        raise Refusal(
            Reason.UNSUPPORTED_SETTING, f"{game.title} does not support notaries.", field="notaries"
        )
    if not all(_TAG.fullmatch(notary) for notary in notaries):
        raise Refusal(Reason.MALFORMED, "A notary is named by its player id.", field="notaries")
    if len(set(notaries)) < len(notaries):
        raise Refusal(Reason.MALFORMED, "A notary is named twice.", field="notaries")


def typed_options(settings: Settings, game: AnyGame) -> Value:
    try:
        return msgspec.convert(settings.options, game.shapes.options)
    except msgspec.ValidationError as error:
        raise malformed(error, within="options") from None
