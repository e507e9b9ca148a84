"""A prompt as text, with numbered options."""

import hashlib
import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from starturn_client import Option, Prompt

from .schemas import template
from .values import fields, inline, quoted, words_of

MOST_OPTIONS = 120
DETAIL_ALWAYS_REPEATED = 60

Numbered = list[tuple[int, Option]]


@dataclass(frozen=True)
class Background:
    """What a menu's text depends on, besides its prompt."""

    coordinates: Mapping[str, str] = field(default_factory=dict)
    in_view: frozenset[str] = frozenset()
    """Every string in the view, and so the ids of the pieces and of the places that they stand on."""
    details: frozenset[str] = frozenset()
    """The `details_shown` of the previous menu."""


def digest(*values: object) -> str:
    return hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()


def code_of(match: str, prompt: Prompt) -> str:
    """Names one numbering. The prompt's id is not enough: its options can change while other seats move."""
    moves = [(option["label"], option["command"]) for option in prompt["options"]]
    return f"p{prompt['id']}-{digest(match, moves)[:6]}"


def details_shown(prompt: Prompt, background: Background) -> frozenset[str]:
    groups = _cut_groups(prompt, background)
    return frozenset(_detail_key(option) for _, shown, _ in groups for _, option in shown)


def menu_lines(prompt: Prompt, background: Background) -> Iterator[str]:
    for name, shown, more in _cut_groups(prompt, background):
        yield from _group_lines(name, shown, prompt, background)
        if more:
            yield f"  ({more} more: call see_position with options={quoted(name)})"
    if prompt["forms"]:
        yield "Forms (fill one in, and pass it to play as `form`):"
        yield from (f"  {form['label']}: {template(form['schema'])}" for form in prompt["forms"])
    if missing := prompt.get("missing"):
        yield "Not possible now:"
        for each in missing:
            yield f"  {each['label']}: {each['detail']}" + (f" ({each['rule']})" if each.get("rule") else "")


def search_lines(prompt: Prompt, background: Background, search: str, start: int) -> Iterator[str]:
    """The options from number `start` on that have every word of the search."""
    wanted = words_of(search)
    found = [
        (number, option)
        for number, option in enumerate(prompt["options"], 1)
        if number >= start
        and wanted <= words_of(" ".join((option["group"], option["label"], *option["targets"])))
    ]
    yield f"Options with {quoted(search)}: {len(found)} of {len(prompt['options'])}"
    for name, options in _grouped(found[:MOST_OPTIONS]).items():
        yield from _group_lines(name, options, prompt, background)
    if rest := found[MOST_OPTIONS:]:
        yield f"({len(rest)} more: repeat the call with from_option={rest[0][0]})"


def _grouped(options: Numbered) -> dict[str, Numbered]:
    groups: dict[str, Numbered] = {}
    for number, option in options:
        groups.setdefault(option["group"], []).append((number, option))
    return groups


def _cut_groups(prompt: Prompt, background: Background) -> Iterator[tuple[str, Numbered, int]]:
    """Each group's name, the options that fit, and how many do not.

    An option whose targets are all in the view is kept first: a jump onto a planet matters more than one
    into empty space.
    """
    groups = _grouped(list(enumerate(prompt["options"], 1)))
    share = _share([len(options) for options in groups.values()])
    for name, options in groups.items():
        kept = sorted(options, key=lambda each: not background.in_view.issuperset(each[1]["targets"]))[:share]
        yield name, sorted(kept, key=lambda each: each[0]), len(options) - len(kept)


def _share(sizes: list[int]) -> int:
    """The most options of one group that fit, so that a long group cannot push a short one off the menu."""
    fitting = (n for n in range(MOST_OPTIONS, 0, -1) if sum(min(n, size) for size in sizes) <= MOST_OPTIONS)
    return next(fitting, 1)


def _group_lines(name: str, options: Numbered, prompt: Prompt, background: Background) -> Iterator[str]:
    """What all the options say is said once, in the heading."""
    notes = [_notes(option) for _, option in options]
    shared = [note for note in notes[0] if len(notes) > 1 and all(note in each for each in notes)]
    rules = ", ".join(dict.fromkeys(rule for _, option in options if (rule := option.get("rule"))))
    yield " ".join((f"{name} ({rules}):" if rules else f"{name}:", *shared))
    for (number, option), own in zip(options, notes, strict=True):
        default = " (default)" if number == prompt["default"] + 1 else ""
        rest = " ".join(note for note in own if note not in shared)
        if len(rest) > DETAIL_ALWAYS_REPEATED and _detail_key(option) in background.details:
            rest = "as before"
        targets = _targets(option, background.coordinates)
        yield f"  {number}. {option['label']}{targets}{default}" + (f" -- {rest}" if rest else "")


def _detail_key(option: Option) -> str:
    """By target where there is one, since a card's label changes with what the buyer would spend."""
    return digest(option["group"], option["targets"] or option["label"], _notes(option))


def _targets(option: Option, coordinates: Mapping[str, str]) -> str:
    """The targets' ids, unless the label names them well enough, and where on a grid the last one is."""
    label = option["label"]
    unsaid = [
        target
        for target in dict.fromkeys(option["targets"])
        if any(map(str.isdigit, target))
        and target not in label.split()
        and not any(word.isalpha() for word in _singulars(target) & _singulars(label))
    ]
    places = [coordinates[target] for target in option["targets"] if target in coordinates]
    said = " ".join([*map(inline, unsaid), *places[-1:]])
    return f" [{said}]" if said else ""


def _notes(option: Option) -> list[str]:
    said = _singulars(option["label"])
    notes = [
        f"{heading}: {fields(amounts)}."
        for heading, amounts in (("Cost", option.get("cost")), ("Gain", option.get("gain")))
        if amounts and not all(_singulars(f"{amount} {name}") <= said for name, amount in amounts.items())
    ]
    if detail := option.get("detail"):
        notes += re.split(r"(?<=\.) (?=[A-Z])", detail)
    if option.get("final") is False:
        notes.append("Can be taken back.")
    return notes


def _singulars(text: str) -> set[str]:
    return {word.removesuffix("s") for word in words_of(text)}
