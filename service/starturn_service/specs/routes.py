"""Serves the specs and the interactive docs."""
