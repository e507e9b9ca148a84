"""Writes the generated parts of docs/games/*.md. `make specs` runs it.

A part lies between `<!-- generated: NAME -->` and `<!-- end -->`. The guide and the rules come from the
game's package. The commands, the view and the events come from the OpenAPI file.
"""

import json
import re
from itertools import groupby
from pathlib import Path

from starturn_domain.lab.installed import installed_games
from starturn_service.core.manuals import guide_of, rules_of
from starturn_service.specs.prose import table
from starturn_service.specs.schemas import name_in, pascal

ROOT = Path(__file__).parents[2]
_PART = re.compile(r"(<!-- generated: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)


def page_of(game):
    return ROOT / f"docs/games/{game.id}.md"


def up_to_date(game):
    """The text that the game's page should have."""
    schemas = json.loads((ROOT / "openapi/openapi.json").read_bytes())["components"]["schemas"]
    prefix = pascal(game.id)
    parts = {
        "guide": lambda: re.sub("(?m)^#", "##", guide_of(game).strip()),
        "rules": lambda: _rules(game),
        "commands": lambda: _union(schemas, f"{prefix}Command"),
        "view": lambda: _structs(schemas, f"{prefix}View", prefix),
        "events": lambda: _union(schemas, f"{prefix}Event"),
    }
    text = page_of(game).read_text("utf-8")
    return _PART.sub(lambda found: f"{found[1]}{parts[found[2]]()}\n{found[3]}", text)


def _rules(game):
    current = rules_of(game, game.rules_version)
    sections = [
        f"### {section}\n\n" + "\n".join(f"- {rule.id} {rule.text}" for rule in rules)
        for section, rules in groupby(current, lambda rule: rule.section)
    ]
    for version in range(game.rules_version - 1, 0, -1):
        old = {rule.id: rule.text for rule in rules_of(game, version)}
        changed = [
            (rule.id, old.get(rule.id, "Does not apply."))
            for rule in rules_of(game, version + 1)
            if old.get(rule.id) != rule.text
        ]
        about = f"A match keeps the rules that it was created with. In version {version}, these differ."
        sections.append(f"### Version {version}\n\n{about}\n\n{table(('Rule', 'Text'), changed)}")
    return "\n\n".join(sections)


def _union(schemas, name):
    rows = []
    for tag, reference in schemas[name]["discriminator"]["mapping"].items():
        member = schemas[name_in({"$ref": reference})]
        fields = [
            f"`{field}`: {each.get('description', '')}"
            for field, each in member["properties"].items()
            if field not in ("type", "text")
        ]
        rows.append((f"`{tag}`", member.get("description", ""), "<br>".join(fields)))
    return table(("Type", "Meaning", "Fields"), rows)


def _structs(schemas, name, prefix):
    """A table for each struct that the view holds, outermost first."""
    names, tables = [name], []
    for each in names:
        fields = schemas[each].get("properties", {})
        held = _named_in(
            schemas[each] | {"properties": [one for one in fields.values() if not _is_large(one)]}
        )
        names += [inner for inner in dict.fromkeys(held) if inner not in names]
        rows = [
            (f"`{field}`", _holds(schemas, schema, prefix), schema.get("description", ""))
            for field, schema in fields.items()
        ]
        if rows:
            tables.append(
                f"### `{each.removeprefix(prefix)}`\n\n{table(('Field', 'Holds', 'Meaning'), rows)}"
            )
    return "\n\n".join(tables)


def _is_large(schema):
    """A union of this many structs would bury the view's own tables, so the page leaves it to the specs."""
    return len(set(_named_in(schema))) > 20


def _holds(schemas, schema, prefix):
    if _is_large(schema):
        return "One of many shapes, told apart by `type`"
    structs = [name for name in dict.fromkeys(_named_in(schema)) if "properties" in schemas[name]]
    return ", ".join(f"`{name.removeprefix(prefix)}`" for name in structs)


def _named_in(schema):
    return re.findall(r'"\$ref": "#/components/schemas/(\w+)"', json.dumps(schema))


if __name__ == "__main__":
    for installed in installed_games().values():
        if page_of(installed).exists():
            page_of(installed).write_text(up_to_date(installed), "utf-8")
