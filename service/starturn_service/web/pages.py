"""Serves the pages and their files."""
