"""Phase 6 lies between two ability windows, though one prompt serves all three (SB-10, SB-22)."""

from starturn_domain.kernel import require

from ..state import Phase, Shopping
from ..table import Desk


def check_shopping(desk: Desk) -> None:
    over = desk.state.turn.shopping is Shopping.OVER
    require(not over, "SB-22", "You used an ability after a purchase, which ended your buy phase.")


def ability_ends_shopping(desk: Desk) -> bool:
    return desk.state.phase is Phase.BUY and desk.state.turn.shopping is Shopping.BEGUN
