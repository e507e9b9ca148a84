"""The built-in games, one package each. They register through the `starturn.games` entry points."""
