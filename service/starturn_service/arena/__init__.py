"""Plays bots against each other offline, compares them, and saves their matches. It opens no real store."""
