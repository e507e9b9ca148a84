"""A tournament's limits and defaults. docs/tournaments.md states them."""

MOST_ENTRANTS = 1024
MOST_ROUNDS = 100
# The largest field in which everyone can meet everyone well within `MOST_ROUNDS`.
MOST_IN_FULL_ROUND_ROBIN = 64
# A node folds the whole log when it first reads a tournament, so nobody may lengthen it at will.
MOST_JOINS = 5
MOST_ENTRIES = 4 * MOST_ENTRANTS
MOST_ACTS = 2000
REASON_CHARACTERS = 200

SEATING_SECONDS = 24 * 3600
ROUND_SECONDS = 14 * 24 * 3600
NO_SHOWS_TO_WITHDRAW = 2
OUTAGE_SECONDS = 60
"""A running server acts on a deadline well within this time. A longer delay means an outage."""
EXTENSION_SECONDS = 600
