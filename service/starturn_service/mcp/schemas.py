"""JSON Schemas as text: a form to fill in, a game's options, and what the fields of a view mean."""

import json
from collections.abc import Iterator
from typing import Any

from starturn_client.shapes import Json

from .values import strings_in

_COMPONENT = "#/components/schemas/"


def template(schema: Any, root: Json | None = None, depth: int = 8) -> str:
    """The JSON to send, with the choices in place of each value. `?` marks a field that may be left out."""
    if not isinstance(schema, dict) or not depth:
        return "<any>"
    root = root or schema

    def inner(part: Any) -> str:
        return template(part, root, depth - 1)

    match schema:
        case {"$ref": str(reference)}:
            return inner(root.get("$defs", {}).get(reference.rpartition("/")[2]))
        case {"const": value}:
            return json.dumps(value)
        case {"enum": values}:
            return "|".join(map(json.dumps, values))
        case {"anyOf": parts} | {"oneOf": parts}:
            return "|".join(map(inner, parts))
        case {"properties": dict(properties)}:
            needed = schema.get("required", ())
            listed = (
                f"{json.dumps(name)}{'' if name in needed else '?'}: {inner(part)}{_title(name, part)}"
                for name, part in properties.items()
            )
            return f"{{{', '.join(listed)}}}{_count(schema, 'Properties', 'fields')}"
        case {"prefixItems": parts}:
            return f"[{', '.join(map(inner, parts))}]"
        case {"items": part}:
            return f"[{inner(part)}, ...]{_count(schema, 'Items', 'items')}"
    return _plain(schema)


def _plain(schema: Json) -> str:
    match schema:
        case {"type": "integer", "minimum": low, "maximum": high}:
            return str(low) if low == high else f"<{low}..{high}>"
        case {"type": "boolean"}:
            return "true|false"
        case {"type": "null"}:
            return "null"
    said = {name: each for name, each in schema.items() if name not in ("title", "description", "default")}
    return f"<{said['type']}>" if said.keys() == {"type"} else f"<{json.dumps(said)}>"


def _title(name: str, schema: Any) -> str:
    title = schema.get("title") if isinstance(schema, dict) else None
    return f" ({title})" if title and title.casefold() != name else ""


def _count(schema: Json, suffix: str, noun: str) -> str:
    bounds = (("at least", f"min{suffix}"), ("at most", f"max{suffix}"))
    said = " and ".join(f"{words} {schema[key]}" for words, key in bounds if key in schema)
    return f" with {said} of these {noun}" if said else ""


def option_lines(schema: Json) -> Iterator[str]:
    for name, part in schema.get("properties", {}).items():
        default = f", default {json.dumps(part['default'])}" if "default" in part else ""
        yield f"{name}: {template(part, schema)}{default}. {part.get('description', '')}".rstrip()


def field_lines(spec: Json, game: str) -> Iterator[str]:
    """What the server's OpenAPI document says of each shape in the game's view."""
    schemas = spec["components"]["schemas"]
    document = schemas["Match"]["discriminator"]["mapping"][game].removeprefix(_COMPONENT)
    prefix = document.removesuffix("Match")
    names = [name for name in (f"{prefix}PublicView", f"{prefix}PrivateView") if name in schemas]
    for name in names:
        schema = schemas[name]
        found = (each.removeprefix(_COMPONENT) for each in strings_in(schema) if each.startswith(_COMPONENT))
        names += [each for each in dict.fromkeys(found) if each not in names]
        described = [
            f"  {field}: {part['description']}"
            for field, part in schema.get("properties", {}).items()
            if "description" in part and field != "type"
        ]
        if described:
            yield f"{name.removeprefix(prefix)}: {schema.get('description', '')}".rstrip()
            yield from described
