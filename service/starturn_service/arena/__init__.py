"""Plays bots against each other offline, and compares them. Nothing here opens a store or a socket."""
