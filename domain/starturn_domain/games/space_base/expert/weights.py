"""The expert's estimates, in VP unless a line says otherwise."""

LAST_CREDIT = 0.25
"""A credit that is spent in the seat's last buy phase."""
CREDIT_GROWTH = 0.03
"""What a credit gains for each further buy phase."""
BEST_CREDIT = 0.6
"""The most that a credit is worth."""
KEPT_CREDITS = 1.0
"""The worth of a credit in hand, as a share of the above."""
INCOME_USED = 0.8
"""The share of turns at whose end income is collected in full."""
UPGRADE_OPTION = 0.05
"""What 1 income adds in each round, because it can also buy upgrades."""
TOKEN_USED = 0.6
"""A token's worth, as a share of what the better dice would pay for it."""
CUBE_COST = 0.6
"""The share of a cube's price that is a real loss. The rest would have gone with the turn's card."""
SECTOR_13 = 1.0
"""Scales what forecasts will pay in later rounds."""
LATER_DEPLOYED = 0.025
"""For each round left, the share of the remaining time that a station ship will spend deployed."""
CLOSED_SECTOR = 0.05
"""What a sector that cannot be bought into loses, for each hit and each round left."""
CONSOLE_GROWTH = 0.04
"""How much more a roll will pay on average than it does now, for each round left."""
CHARGE_USED = 0.75
"""The share of future charges that find room and are used."""
CHARGE_HELD = 0.6
"""A charge's worth while it is held, as a share of what it is expected to do."""
CHOOSINESS = 2.0
"""Cards hold few charges, so those go to the best rolls of this many times their number."""
FREE_SHIP = 0.3
"""A free ship, for each of its levels and each round left."""
RIVAL = 0.8
"""A loss of 1 VP by every opponent."""
WIN = 30.0
"""A charged ability that wins."""
