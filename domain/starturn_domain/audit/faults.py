from enum import StrEnum

import msgspec

_LONGEST_QUOTE = 160


class Check(StrEnum):
    """What an unsound match failed."""

    FORM = "form"
    COMMITMENT = "commitment"
    PACK = "pack"
    ORDER = "order"
    MOVE = "move"
    SIGNATURE = "signature"
    DICE = "dice"
    EVENTS = "events"
    CLOCK = "clock"
    RESULT = "result"
    LINK = "link"
    SEAL = "seal"
    KEPT = "kept"
    HEAD = "head"


class Unsound(Exception):
    """The log is wrong at entry `seq`."""

    def __init__(self, seq: int, check: Check, detail: str) -> None:
        super().__init__(detail)
        self.seq = seq
        self.check = check
        self.detail = detail


class Unreadable(Exception):
    """No verdict can be given. The message says why."""


def quoted(value: object) -> str:
    return shortened(msgspec.json.encode(value).decode())


def shortened(text: object) -> str:
    whole = str(text)
    return whole if len(whole) <= _LONGEST_QUOTE else whole[:_LONGEST_QUOTE] + "..."
