"""Spaces of the standard board, by name. A body is named for its material and number.

Most tests play along two lines:

    towards the centre   8,0 pad | 7,0 Moon | 6,0 Belt | 5,0 4,0 | 3,0 Nebula | 2,0 1,0 | 0,0
    round ring 7         7,0 Moon | 6,1 5,2 4,3 3,4 | 2,5 Moon | 1,6 | 0,7 Moon | -1,7 -2,7 -3,7
"""

PADS = ("8,0", "0,8", "-8,8", "-8,0", "0,-8", "8,-8")
OUTER_WORMHOLES = ("3,5", "-5,8", "-8,3", "-3,-5", "5,-8", "8,-3")
MIDDLE_WORMHOLES = ("1,4", "-4,5", "-5,1", "-1,-4", "4,-5", "5,-1")

ORE_1, ORE_2, ORE_3 = "7,0", "0,7", "-7,7"
ORGANICS_1, ORGANICS_3 = "3,-8", "5,3"
WATER_1, WATER_2, WATER_6 = "-5,7", "-7,2", "2,5"
METAL_1, METAL_5, FUEL_2 = "4,1", "-1,-3", "1,3"
OXYGEN_4, OXYGEN_6, FUEL_4, FOOD_6 = "-4,1", "5,-4", "-4,-1", "3,-4"
INNER_METAL_ODD, INNER_FOOD_EVEN = "1,1", "-1,2"

BELT, NEBULA, TERRA_PROXIMA = "6,0", "3,0", "0,0"
