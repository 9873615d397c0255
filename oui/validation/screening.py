"""Finds the parts of a large document that break its schema, so that only those need a check that can word why.

jsonschema-rs is some hundreds of times faster than jsonschema, but says too little about a fault for a good message.
"""

from collections.abc import Callable

import jsonschema_rs

from oui.inputs.documents import JsonPath
from oui.inputs.records import Json


def suspicion(data: Json, schema: Json, depth: int) -> Callable[[JsonPath], bool]:
    """A test of whether the part at a path, of at most `depth` steps, may hold a fault."""
    validator = jsonschema_rs.validator_for(schema, validate_formats=False)
    try:
        faults = [[str(step) for step in each.instance_path[:depth]] for each in validator.iter_errors(data)]
    except ValueError:  # data that it cannot take, such as half a surrogate pair
        return lambda _: True
    holders = {tuple(path[:length]) for path in faults for length in range(len(path) + 1)}
    return lambda path: tuple(map(str, path)) in holders
