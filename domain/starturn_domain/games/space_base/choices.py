"""The kinds of prompt, and the choices and effects that can be pending for a seat."""

from enum import StrEnum

from starturn_domain.kernel import Value

from .cards.effects import Effect


class Kind(StrEnum):
    FIRST_CUBE = "first_cube"
    LIGHT_SPEED = "light_speed"
    OVERRUN = "overrun"
    ABILITY = "ability"
    SET_DIE = "set_die"
    ROLL = "roll"
    REROLL = "reroll"
    ALLOCATE = "allocate"
    DOUBLE = "double"
    FORECAST = "forecast"
    REWARD = "reward"
    ARROW = "arrow"
    CURE = "cure"
    PLACE = "place"
    PLACE_CHARGE = "place_charge"
    MOVE_CHARGE = "move_charge"
    EXCHANGE = "exchange"
    SWAP_CARDS = "swap_cards"
    MOVE_DEPLOYED = "move_deployed"
    DEPLOY = "deploy"
    CLAIM = "claim"
    DECK = "deck"
    SEARCH = "search"
    EXTRA_BUY = "extra_buy"
    BUY = "buy"
    PAUSE = "pause"


class Origin(Value, omit_defaults=True):
    """Where an effect comes from. In a chain of rewards, that is also a sector and one of its sides."""

    card: str | None = None
    """The card."""
    sector: int | None = None
    """The sector in which it was activated."""
    deployed: bool = False
    """Whether its deployed side was activated."""


NOWHERE = Origin()


class Choice(Value, omit_defaults=True):
    """A decision that a seat has yet to make."""

    kind: Kind
    """The kind of its prompt."""
    origin: Origin = NOWHERE
    """Where it comes from."""
    effect: Effect | None = None
    """The effect that it is about."""
    optional: bool = False
    """Whether it may be declined."""


class Queued(Value):
    """An effect that resolves later, in turn order (SB-121)."""

    card: str | None
    """The card that it comes from."""
    effect: Effect
    """The effect."""
