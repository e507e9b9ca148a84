"""What a moderator has forbidden a player, and how the player is told."""

from typing import Literal

from starturn_adapters.records import Player
from starturn_domain.kernel import Refusal, Value

from ..core.clock import iso
from ..core.problems import Code


class Restriction(Value):
    kind: Literal["ban", "mute", "name"]
    reason: str
    until: int | None


def restrictions_of(player: Player, now: int) -> list[Restriction]:
    found = [Restriction("ban", player.ban_reason, None)] if player.ban_reason else []
    if player.mute_reason and (player.muted_until or 0) > now:
        found.append(Restriction("mute", player.mute_reason, player.muted_until))
    if player.rename_reason and (player.name_locked_until or 0) > now:
        found.append(Restriction("name", player.rename_reason, player.name_locked_until))
    return found


def banned(reason: str) -> Refusal:
    return Refusal(Code.BANNED, f"A moderator has banned you. The reason: {reason}")


def require_voice(player: Player, now: int) -> None:
    if player.muted_until and player.muted_until > now:
        detail = (
            f"A moderator has muted you until {iso(player.muted_until)}. The reason: {player.mute_reason}"
        )
        raise Refusal(Code.MUTED, detail)
