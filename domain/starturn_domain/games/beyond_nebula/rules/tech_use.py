"""Using a tech, one's own or through Hack (BN-22, BN-43, BN-86).

Only revealed techs are looked at, so neither a window nor its absence tells of research.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from starturn_domain.kernel import Option, Seat, breach

from ..commands import Use
from ..effects import EFFECTS
from ..events import TechUsed
from ..state import Kind, State, opponent
from ..table import Position, Table
from ..techs import Tech
from ..words import NAMES
from .research import cooldown_after_use


def _obstacle(state: State, seat: Seat, tech: Tech, hack: bool) -> tuple[str, str] | None:
    """The rule and reason that keep the seat from this tech, whatever its target."""
    token = Tech.HACK if hack else tech
    dial = state.players[seat].techs.get(token)
    if dial is None:
        return "BN-22", f"You have not finished researching {NAMES[token]}."
    if dial.cooldown:
        return "BN-22", f"Your {NAMES[token]} is cooling down."
    if dial.barred and seat == state.active:
        return "BN-40", f"An Electric Charge bars your {NAMES[token]} for this turn."
    if hack and ((copied := state.players[opponent(seat)].techs.get(tech)) is None or copied.cooldown):
        return "BN-86", "Hack copies only an opposing tech that is face up."
    return None


def use_tech(table: Table, seat: Seat, command: Use) -> None:
    if obstacle := _obstacle(table.state, seat, command.uses, command.hack):
        raise breach(*obstacle)
    effect = EFFECTS[command.uses]
    effect.check(table, seat, command)
    cooldown = cooldown_after_use(table.state, seat, Tech.HACK if command.hack else command.uses)
    table.emit(TechUsed(seat, command.uses, command.hack, cooldown))
    effect.apply(table, seat, command)


def at_hand(state: State, seat: Seat, kind: Kind) -> Iterator[tuple[Tech, bool]]:
    """Each tech that the seat could use at this moment if it had a target, and whether through Hack."""
    for hack in (False, True) if Tech.HACK in state.players[seat].techs else (False,):
        revealed = state.players[opponent(seat) if hack else seat].techs
        for tech, effect in EFFECTS.items():
            if tech in revealed and kind in effect.timing and not _obstacle(state, seat, tech, hack):
                yield tech, hack


def can_use_any(position: Position, seat: Seat, kind: Kind) -> bool:
    return any(EFFECTS[tech].options(position, seat) for tech, _ in at_hand(position.state, seat, kind))


def tech_options(position: Position, seat: Seat, kind: Kind) -> list[Option]:
    options = []
    for tech, hack in at_hand(position.state, seat, kind):
        effect = EFFECTS[tech]
        group, tokens = (f"Hack their {NAMES[tech]}", (Tech.HACK, tech)) if hack else (NAMES[tech], (tech,))
        for command, label in effect.options(position, seat):
            use = replace(command, hack=True) if hack else command
            options.append(Option(f"{group}: {label}", group, (*tokens, *effect.targets(command)), use))
    return options
