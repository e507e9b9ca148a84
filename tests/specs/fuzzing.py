"""Hooks for a Schemathesis run, which would otherwise never guess an id and get no further than 404."""

import itertools
import json
import os
from pathlib import Path

import schemathesis

FOLDER = Path(os.environ["FUZZING_FOLDER"])
REAL = json.loads((FOLDER / "real.json").read_text())
_turns = {}


@schemathesis.hook
def before_call(context, case, kwargs):
    """Each operation gets each real value in turn, and then one that was made up."""
    for name in case.path_parameters or ():
        turns = _turns.setdefault((case.operation.label, name), itertools.cycle([*REAL[name], None]))
        if value := next(turns):
            case.path_parameters[name] = value
    # A made-up code or signature never works, so each such operation is also sent one real body.
    # Likewise, one that needs its subject in a certain state is sent to one that is in it.
    name = case.operation.definition.raw["operationId"]
    if name in REAL["paths"] and case.meta.generation.mode.is_positive:
        case.path_parameters |= REAL["paths"].pop(name)
    if name in REAL["bodies"] and case.meta.generation.mode.is_positive:
        case.body = REAL["bodies"].pop(name)


@schemathesis.hook
def after_call(context, case, response):
    with (FOLDER / "calls").open("a") as calls:
        calls.write(f"{case.operation.definition.raw['operationId']} {response.status_code}\n")
