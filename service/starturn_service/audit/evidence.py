"""The auditor's own evidence: trusted keys, what a client kept, and notaries' journals."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from pathlib import Path
from typing import Annotated, Any, TypeAlias, TypeVar

import msgspec

from starturn_domain.audit.faults import Unreadable, shortened
from starturn_domain.kernel import Value
from starturn_domain.kernel.values import SeatNumber
from starturn_domain.match.ed25519 import Hex32

from ..core.signatures import Receipt, key_id
from .files import FILE_MEBIBYTES, Line, json_file
from .journal import AnswerLine, JoinLine, KeyLine, RefusalLine

T = TypeVar("T")
Seq = Annotated[int, msgspec.Meta(ge=1)]

_HEX_KEY = re.compile("[0-9a-fA-F]{64}")

_ENTRY_FIELDS = ("at", "actor", "events")
# Views, prompts and texts are not compared, since a later release may change their wording or layout.
_DOCUMENT_FIELDS = (
    *("commitment", "game", "creator", "options", "pack", "seats", "status", "result", "visibility"),
    *("require_signatures", "seat_keys", "notaries", "guard"),
)


class Kept(Value):
    """What a client kept of entry `seq`: its link, its fields, or those of the match document after it."""

    file: str
    line: int
    match: str | None
    seq: int
    link: str | None = None
    signed_by: str | None = None
    entry: dict[str, Any] | None = None
    document: dict[str, Any] | None = None


class KeptKey(Value):
    """A key that a client made for its seat, and saw logged."""

    file: str
    line: int
    match: str
    seat: int
    public_key: str


class KeptSalt(Value):
    """What finds a match's leaves in the public log. It is None if the match is public."""

    file: str
    line: int
    match: str
    salt: str | None


class Journaled(Value):
    """A line of a notary's journal."""

    file: str
    line: int
    match: str
    value: JoinLine | AnswerLine | RefusalLine


Item: TypeAlias = Kept | KeptKey | KeptSalt | Journaled


class _SeatKeyLine(Value, tag_field="type", tag="seat_key"):
    """It may have no other field, so that no frame of the server's that a client keeps can pass for one."""

    match: str
    seat: SeatNumber
    public_key: Hex32


class _SaltLine(msgspec.Struct):
    match: str
    salt: Hex32 | None


class _Link(msgspec.Struct):
    seq: Seq
    link: Hex32
    match: str | None = None


class _Document(msgspec.Struct):
    id: str
    commitment: Hex32
    seq: Seq = 1


class _Key(msgspec.Struct):
    public_key: Hex32


class Evidence:
    def __init__(
        self,
        keys: Iterable[str] = (),
        kept: Iterable[Item] = (),
        entropies: Iterable[str] = (),
        notaries: Iterable[str] = (),
    ) -> None:
        self.keys = frozenset(keys)
        self.entropies = tuple(entropies)
        self.notaries = frozenset(notaries)
        self._kept: defaultdict[str | None, list[Item]] = defaultdict(list)
        for item in kept:
            if isinstance(item, Kept) and item.signed_by and not self.trusts(item.signed_by):
                raise Unreadable(
                    f"{item.file}: The receipt on line {item.line} is signed by key"
                    f" {key_id(bytes.fromhex(item.signed_by))}, which is not a trusted one."
                )
            self._kept[item.match].append(item)

    def trusts(self, public_key: str) -> bool:
        return not self.keys or public_key in self.keys

    def kept_of(self, match_id: str) -> list[Kept]:
        return [*self._of(match_id, Kept), *self._of(None, Kept)]

    def seat_keys(self, match_id: str) -> list[KeptKey]:
        return self._of(match_id, KeptKey)

    def journaled(self, match_id: str) -> list[Journaled]:
        return self._of(match_id, Journaled)

    def _of(self, match_id: str | None, kind: type[T]) -> list[T]:
        return [item for item in self._kept.get(match_id, ()) if isinstance(item, kind)]

    def weight_of(self, what: str, public_key: str) -> str:
        """Says how much a receipt or a request proves."""
        trust = "which you trust" if self.keys else "which anyone could make: give --key"
        return f"That is a {what} signed by key {key_id(bytes.fromhex(public_key))}, {trust}."

    def require_unambiguous(self, audited: Collection[str]) -> None:
        """Refuses evidence that could belong to several matches. It would make the others look unsound."""
        if len(audited) > 1 and self.entropies:
            raise Unreadable("--entropy is for one match, and there are several.")
        if len(audited) > 1 and None in self._kept:
            raise Unreadable(
                f"{self._kept[None][0].file} names no match, and there are several."
                " Audit one match, or keep its receipt or its document in the same file."
            )

    def unused_files(self, audited: Collection[str]) -> list[str]:
        """Files about none of the audited matches. Ignoring them would make a verdict look too strong."""
        used = {item.file for match in (None, *audited) for item in self._kept.get(match, ())}
        return (
            sorted({item.file for items in self._kept.values() for item in items} - used) if audited else []
        )


def trusted_keys(text: str) -> list[str]:
    """A public key in hex, or a file that holds keys as the server publishes them."""
    return _keys(text, lambda item: True, "the answer of GET /v1/signing-keys")


def notary_keys(text: str, most_mebibytes: int) -> list[str]:
    """A public key in hex, or a file of them: a notary's journal, or what it printed with `--json`."""
    return _keys(text, _is_notarys_key, "the notary's journal", most_mebibytes)


def _is_notarys_key(item: Any) -> bool:
    """A file may also hold the server's keys, and trusting those as a notary's would prove nothing."""
    return (
        isinstance(item, dict)
        and "public_key" in item
        and item.get("type", "notary_key") == "notary_key"
        and "algorithm" not in item
    )


def _keys(
    text: str, is_wanted: Callable[[Any], bool], source: str, most_mebibytes: int = FILE_MEBIBYTES
) -> list[str]:
    if _HEX_KEY.fullmatch(text.strip()):
        return [text.strip().lower()]
    if re.fullmatch("[0-9a-fA-F]+", text) and (len(text) > 64 or not Path(text).exists()):
        raise Unreadable(
            f"{shortened(text)}: A public key has 64 hex digits. A key's id is too short to trust."
        )
    try:
        items = _items(text, most_mebibytes)
        keys = [_typed(item, _Key, line).public_key for line, item in items if is_wanted(item)]
    except Unreadable as error:
        raise Unreadable(f"{text}: {error} Give a key in hex, or {source}.") from None
    if not keys:
        raise Unreadable(f"{text}: It holds no key. Give one in hex, or {source}.")
    return keys


def kept_in(name: str, most_mebibytes: int) -> list[Item]:
    try:
        kept = [found for line, item in _items(name, most_mebibytes) if (found := _item(name, line, item))]
    except Unreadable as error:
        raise Unreadable(f"{name}: {error}") from None
    if not kept:
        raise Unreadable(f"{name}: It holds no link, receipt, match document, seat key or notary's draw.")
    named = {item.match for item in kept} - {None}
    if len(named) != 1:
        return kept
    (match_id,) = named
    return [msgspec.structs.replace(item, match=match_id) for item in kept]


def _items(name: str, most_mebibytes: int) -> Iterator[tuple[Line, Any]]:
    """Each value in the file. A list, or a page from the API, yields its items."""
    with json_file(name, most_mebibytes) as lines:
        for line in lines:
            value = line.value.get("items", line.value) if isinstance(line.value, dict) else line.value
            for item in value if isinstance(value, list) else [value]:
                yield line, item


def _item(name: str, line: Line, item: Any) -> Item | None:
    """None for a value that is not evidence, such as a refusal frame."""
    if not isinstance(item, dict):
        raise Unreadable(f"Line {line.number} is not a JSON object.")
    match item.get("type"):
        case "seat_key":
            if isinstance(line.value, dict) and item is not line.value:
                raise Unreadable(
                    f"Line {line.number} has a seat key inside a page, where no client puts one."
                )
            key = _typed(item, _SeatKeyLine, line)
            return KeptKey(name, line.number, key.match, key.seat, key.public_key)
        case "salt":
            salt = _typed(item, _SaltLine, line)
            return KeptSalt(name, line.number, salt.match, salt.salt)
        case "notary_key":
            _typed(item, KeyLine, line)
            return None
        case "notary_join":
            join = _typed(item, JoinLine, line)
            return Journaled(name, line.number, join.match, join)
        case "notary_answer":
            answer = _typed(item, AnswerLine, line)
            return Journaled(name, line.number, answer.request.match, answer)
        case "notary_refusal":
            refusal = _typed(item, RefusalLine, line)
            return Journaled(name, line.number, refusal.request.match, refusal)
    return _kept(name, line, item)


def _kept(name: str, line: Line, item: dict[str, Any]) -> Kept | None:
    if item.get("type") == "snapshot":
        item = item["match"] if isinstance(item.get("match"), dict) else {"commitment": None}
    if item.get("type") == "receipt" or "signature" in item:
        receipt = _typed(item, Receipt, line)
        if not receipt.genuine:
            raise Unreadable(f"The receipt on line {line.number} does not match its signature.")
        return Kept(name, line.number, receipt.match, receipt.seq, receipt.link, signed_by=receipt.public_key)
    if "link" in item:
        link = _typed(item, _Link, line)
        return Kept(name, line.number, link.match, link.seq, link.link, entry=_only(_ENTRY_FIELDS, item))
    if "commitment" in item:
        document = _typed(item, _Document, line)
        return Kept(name, line.number, document.id, document.seq, document=_only(_DOCUMENT_FIELDS, item))
    return None


def _only(names: Iterable[str], item: dict[str, Any]) -> dict[str, Any]:
    return {name: item[name] for name in names if name in item}


def _typed(item: Any, shape: type[T], line: Line) -> T:
    try:
        return msgspec.convert(item, shape)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise Unreadable(f"Line {line.number} is malformed: {shortened(error)}.") from None
