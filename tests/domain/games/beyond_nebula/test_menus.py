import pytest

from starturn_domain.games.beyond_nebula.effects.hangar import UseEnergyShield
from starturn_domain.games.beyond_nebula.menus import TechQuestion
from starturn_domain.games.beyond_nebula.rules.turns import EndTurn


def test_a_question_refuses_a_move_that_its_menu_would_leave_out():
    with pytest.raises(ValueError, match="last moves"):
        TechQuestion(lambda position, seat: "", UseEnergyShield(), EndTurn())
