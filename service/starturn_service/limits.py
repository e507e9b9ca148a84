"""The limits on what a client may send or ask for. docs/api.md states them."""

BODY_BYTES = 64 * 1024
BODY_SECONDS = 8
JSON_DEPTH = 16
NAME_CHARACTERS = 64
KEY_CHARACTERS = 255
ENTROPY_CHARACTERS = 256
ENTRIES_PER_PAGE = 1000
MATCHES_PER_PAGE = 200
COMMANDS_WAITING_PER_MATCH = 256

HELLO_SECONDS = 10
FRAME_BYTES_READ = 4 * 1024 * 1024
"""A frame over `BODY_BYTES` gets a refusal. One over this is not even read: its socket is closed."""
SOCKET_BACKLOG_BYTES = 1024 * 1024
