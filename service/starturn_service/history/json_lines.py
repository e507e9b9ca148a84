import json

import msgspec


def json_line(value: msgspec.Struct) -> bytes:
    """Escaped to ASCII, so that a shell that guesses the wrong encoding cannot damage a saved export."""
    line = msgspec.json.encode(value)
    # Stored JSON goes in as it is, and if it was tampered with it may have a line break.
    if not line.isascii() or b"\n" in line:
        line = json.dumps(json.loads(line), separators=(",", ":")).encode()
    return line + b"\n"
