"""Names the schemas that both specs share, and adds descriptions and what their Python types cannot say."""

from collections.abc import Mapping, Sequence
from typing import Any, get_origin

from starturn_domain.kernel import Command, Event, MatchDocument, Pack
from starturn_domain.kernel.document import Clock
from starturn_domain.match.settings import Settings

from ..core import limits, notary_frames
from ..fanout import frames
from ..rest.v1.lobby import NewMatch
from . import prose
from .games import add_games
from .samples import Sample
from .schemas import Json, Schemas, Way, array, class_name, nullable, ref

KEY: Json = {"type": "string", "pattern": f"^[ -~]{{1,{limits.KEY_CHARACTERS}}}$"}

# A route's body or answer of one of these types is documented as the union of every game's version of it.
GAME_UNIONS: Mapping[Any, str] = {
    MatchDocument: "Match",
    Pack: "Pack",
    NewMatch: "NewMatch",
    Settings: "NewSaga",
}

_NAMES: Mapping[tuple[Any, Way], str] = {
    (MatchDocument, Way.SERVED): "MatchBase",
    (Pack, Way.SERVED): "PackBase",
    (Command, Way.SERVED): "OfferedCommand",
    (NewMatch, Way.SENT): "NewMatchBase",
    (Settings, Way.SENT): "NewSagaBase",
    (Clock, Way.SENT): "ClockInput",
}
_NAME: Json = {"type": "string", "minLength": 1, "maxLength": limits.NAME_CHARACTERS}
_SLUG = nullable({"type": "string", "pattern": "^[A-Za-z0-9][A-Za-z0-9._:-]{0,63}$"})
_OBJECT: Json = {"type": "object", "additionalProperties": True}
# A typed client must be able to send an option's command back without knowing which one it is.
_MOVE: Json = {"anyOf": [ref("Command"), ref("OfferedCommand")]}
_BY_POSITION = nullable({"type": "integer"})
_FIELDS: Mapping[str, Json] = {
    "ActItemPage": {"next": _BY_POSITION},
    "CommandFrame": {"command": _MOVE, "key": nullable(KEY)},
    "DeliveryItemPage": {"next": nullable({"type": "string"})},
    "EntryFrame": {"events": array(ref("Event")), "patch": array(ref("PatchOperation"))},
    "EntryItem": {"events": array(ref("Event"))},
    "EntryItemPage": {"next": _BY_POSITION},
    "Form": {"schema": _OBJECT},
    "GameItem": {"options": _OBJECT},
    "LeaderPage": {"next": _BY_POSITION},
    "LedgerItemPage": {"next": _BY_POSITION},
    "MatchItemPage": {"next": nullable({"type": "string"})},
    "Naming": {"name": _NAME},
    "NewCommand": {"command": _MOVE},
    "NewMatchBase": {"tag": _SLUG},
    "NewPasskey": {"credential": _OBJECT},
    "NewPlayer": {"name": _NAME},
    "NewSagaBase": {"tag": _SLUG},
    "NewToken": {"name": _NAME},
    "NewTournament": {"name": nullable(_NAME)},
    "OfferedCommand": {"type": {"type": "string"}},
    "PasskeyChallenge": {"options": _OBJECT},
    "PasskeyProof": {"credential": _OBJECT},
    "ProfilePage": {"next": nullable({"type": "string"})},
    "RatingPointPage": {"next": _BY_POSITION},
    "SnapshotFrame": {"match": ref("Match")},
    "TableSettings": {"tag": _SLUG},
    "TournamentItemPage": {"next": nullable({"type": "string"})},
}
_CLOCK_PARTS: Json = {
    "minProperties": 1,
    "dependentRequired": {"increment_seconds": ["bank_seconds"], "max_bank_seconds": ["bank_seconds"]},
}
_PATCH_OPERATION: Json = {
    "type": "object",
    "properties": {
        "op": {"type": "string", "enum": ["add", "remove", "replace"]},
        "path": {"type": "string"},
        "value": {},
    },
    "required": ["op", "path"],
}


def vocabulary(samples: Sequence[Sample]) -> Schemas:
    schemas = Schemas(_name, _finish)
    schemas.add("PatchOperation", _PATCH_OPERATION)
    add_games(schemas, samples)
    return schemas


def _finish(name: str, schema: Json) -> Json:
    if name in _FIELDS:
        schema = schema | {"properties": schema["properties"] | _FIELDS[name]}
    if name == "ClockInput":
        # Its default only marks it as left out.
        del schema["properties"]["decision_seconds"]["default"]
        schema = schema | _CLOCK_PARTS
    if name == "OfferedCommand":
        schema = schema | _OBJECT
    return prose.described(name, schema)


def _name(cls: Any, way: Way) -> str:
    origin = get_origin(cls) or cls
    if (origin, way) in _NAMES:
        return _NAMES[origin, way]
    if origin.__module__ in (frames.__name__, notary_frames.__name__):
        return class_name(cls).removesuffix("Frame") + "Frame"
    return class_name(cls) + ("Event" if issubclass(origin, Event) else "")
