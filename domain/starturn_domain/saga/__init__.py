"""A saga: a fixed group plays the chapters of a game's story, one match for each."""
