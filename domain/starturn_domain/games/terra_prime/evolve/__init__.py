"""How each event changes the state. An `ActionEvent` passes through `use_action` before its own reducer.

The commonest events have a reducer each, since a `match` tries its cases one by one.
"""

from .actions import cargo, colony, flight, outfit, tile
from .hazards import aliens, attack, damage, meeting
from .turns import progress, turn, use_action

REDUCERS = (use_action, turn, progress, flight, tile, colony, cargo, outfit, meeting, attack, damage, aliens)
