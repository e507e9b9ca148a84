"""Players, their tokens and their ratings."""
