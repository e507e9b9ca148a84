"""A position as text, as one seat sees it."""

import json

from starturn_domain.kernel import Seat, Simulation

from .encoder import Encoder


def as_text(position: Simulation, seat: Seat, page: int, encoder: Encoder) -> str:
    """The seat's view, a line for each field, and then its actions by number."""
    document = position.document(seat)
    view, prompt = document["view"], document["prompt"]
    lines = [f"{position.game.title}, as seat {seat} sees it"]
    for part, fields in (("public", view["public"]), ("private", view["private"][seat] or {})):
        lines += [f"{part}.{name}: {json.dumps(value, ensure_ascii=False)}" for name, value in fields.items()]
    if position.result:
        lines.append(f"result: {json.dumps(document['result'])}")
    if prompt:
        left = prompt["options"][page * encoder.page_size :]
        lines.append(prompt["text"])
        lines += [f"{action:5} {option['label']}" for action, option in enumerate(left[: encoder.page_size])]
        if len(left) > encoder.page_size:
            lines.append(f"{encoder.next_page:5} Next page")
        if prompt["optional"]:
            lines.append(f"{encoder.wait:5} Wait")
    return "\n".join(lines)
