"""The rules of matches and games. Nothing here does I/O, reads a clock or draws global randomness."""
