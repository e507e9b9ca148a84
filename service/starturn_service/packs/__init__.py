"""Content packs as people edit them: written to a folder, read back and checked. It names no game."""
