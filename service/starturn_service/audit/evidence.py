"""What an auditor brings besides the export: trusted keys, and whatever a client kept during play."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec

from starturn_domain.audit.faults import Unreadable, shortened
from starturn_domain.kernel import Value

from ..signatures import Hex32, Receipt
from .files import FILE_MEBIBYTES, Line, json_file

T = TypeVar("T")

_HEX_KEY = re.compile("[0-9a-fA-F]{64}")


class Kept(Value):
    """That entry `seq` had this link, or that the match had this commitment. `where` is for messages."""

    where: str
    match: str | None
    seq: int
    link: str | None = None
    commitment: str | None = None
    signed_by: str | None = None


class _Link(msgspec.Struct):
    seq: Annotated[int, msgspec.Meta(ge=1)]
    link: Hex32
    match: str | None = None


class _Document(msgspec.Struct):
    id: str
    commitment: Hex32


class _Key(msgspec.Struct):
    public_key: Hex32


class Evidence:
    def __init__(
        self, keys: Iterable[str] = (), kept: Iterable[Kept] = (), entropies: Iterable[str] = ()
    ) -> None:
        self.keys = frozenset(keys)
        self.entropies = tuple(entropies)
        self._kept: defaultdict[str | None, list[Kept]] = defaultdict(list)
        for item in kept:
            self._kept[item.match].append(item)
        self._audited: set[str] = set()

    def kept_of(self, match_id: str) -> list[Kept]:
        self._audited.add(match_id)
        return [*self._kept.get(match_id, ()), *self._kept.get(None, ())]

    def check_that_it_applied(self) -> None:
        """Evidence that silently went unused would make a verdict look stronger than it is."""
        if None in self._kept and len(self._audited) > 1:
            raise Unreadable(
                f"{self._kept[None][0].where} names no match, and there are several."
                " Audit one match, or keep its receipt or its document in the same file."
            )
        if self._kept and self._audited and not self._kept.keys() & {None, *self._audited}:
            raise Unreadable(f"What was kept is of another match, {shortened(next(iter(self._kept)))}.")


def trusted_keys(text: str) -> list[str]:
    """A public key in hex, or a file that holds keys as the server publishes them."""
    if _HEX_KEY.fullmatch(text.strip()):
        return [text.strip().lower()]
    if re.fullmatch("[0-9a-fA-F]+", text) and (len(text) > 64 or not Path(text).exists()):
        raise Unreadable(
            f"{shortened(text)}: A public key has 64 hex digits. A key's id is too short to trust."
        )
    try:
        keys = [_typed(item, _Key, line).public_key for line, item in _items(text, FILE_MEBIBYTES)]
    except Unreadable as error:
        raise Unreadable(
            f"{text}: {error} Give a key in hex, or the answer of GET /v1/signing-keys."
        ) from None
    if not keys:
        raise Unreadable(f"{text}: It holds no key.")
    return keys


def kept_in(name: str, most_mebibytes: int) -> list[Kept]:
    try:
        kept = [found for line, item in _items(name, most_mebibytes) if (found := _kept(name, line, item))]
    except Unreadable as error:
        raise Unreadable(f"{name}: {error}") from None
    if not kept:
        raise Unreadable(f"{name}: It holds no link, receipt or match document.")
    named = {item.match for item in kept} - {None}
    if len(named) != 1:
        return kept
    (match_id,) = named
    return [msgspec.structs.replace(item, match=match_id) for item in kept]


def _items(name: str, most_mebibytes: int) -> Iterator[tuple[Line, Any]]:
    """Each value in the file, with lists and the API's pages opened."""
    with json_file(name, most_mebibytes) as lines:
        for line in lines:
            value = line.value.get("items", line.value) if isinstance(line.value, dict) else line.value
            for item in value if isinstance(value, list) else [value]:
                yield line, item


def _kept(name: str, line: Line, item: Any) -> Kept | None:
    """None for what a client logs besides, such as refusals."""
    if not isinstance(item, dict):
        raise Unreadable(f"Line {line.number} is not a JSON object.")
    where = f"{name}, line {line.number},"
    if item.get("type") == "snapshot":
        item = item["match"] if isinstance(item.get("match"), dict) else {"commitment": None}
    if item.get("type") == "receipt" or "signature" in item:
        receipt = _typed(item, Receipt, line)
        if not receipt.genuine:
            raise Unreadable(f"The receipt on line {line.number} does not match its signature.")
        return Kept(where, receipt.match, receipt.seq, receipt.link, signed_by=receipt.public_key)
    if "link" in item:
        link = _typed(item, _Link, line)
        return Kept(where, link.match, link.seq, link.link)
    if "commitment" in item:
        document = _typed(item, _Document, line)
        return Kept(where, document.id, 1, commitment=document.commitment)
    return None


def _typed(item: Any, shape: type[T], line: Line) -> T:
    try:
        return msgspec.convert(item, shape)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise Unreadable(f"Line {line.number} is malformed: {shortened(error)}.") from None
