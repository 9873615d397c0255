"""The schemas of what a colour control takes besides a plain colour."""

from collections.abc import Sequence

from oui.inputs.records import Json

_NUMBER = {"type": "number"}
_COLOR = {"type": "string"}
_POINT = {"type": "array", "items": _NUMBER, "minItems": 2, "maxItems": 2, "description": "[x, y]"}
_GRID_SIZE = {"type": "integer", "minimum": 1, "maximum": 24}


def paint_schemas(paint_kinds: Sequence[str], pattern_name: Json) -> list[Json]:
    """One variant for each kind that has a shape of its own, then one for all the gradients that are made of stops."""
    free_point = _record({"at": _POINT, "color": _COLOR}, {"spread": _NUMBER})
    handles = dict.fromkeys(("left", "right", "up", "down"), _POINT)
    mesh_point = _record({"at": _POINT, "color": _COLOR}, {"opacity": _NUMBER, **handles})
    shapes: dict[str, tuple[Json, Json]] = {
        "freeform-gradient": ({"points": _list(free_point)}, {"lines": {"type": "array"}}),
        "mesh-gradient": ({"rows": _GRID_SIZE, "columns": _GRID_SIZE, "points": _list(mesh_point)}, {}),
        "pattern": (
            {"pattern": pattern_name},
            {"scale": _NUMBER, "rotation": _NUMBER, "offset": _POINT, "opacity": _NUMBER},
        ),
    }
    variants = [_paint([kind], *shape) for kind, shape in shapes.items() if kind in paint_kinds]
    if with_stops := [kind for kind in dict.fromkeys(paint_kinds) if kind != "solid" and kind not in shapes]:
        stop = _record({"offset": {**_NUMBER, "minimum": 0, "maximum": 1}, "color": _COLOR}, {})
        variants.append(_paint(with_stops, {"stops": {**_list(stop), "minItems": 2}}, {"angle": _NUMBER}))
    return variants


def _paint(kinds: list[str], required: Json, optional: Json) -> Json:
    return _record({"kind": {"type": "string", "enum": kinds}, **required}, optional)


def _record(required: Json, optional: Json) -> Json:
    return {"type": "object", "properties": required | optional, "required": list(required)}


def _list(item: Json) -> Json:
    return {"type": "array", "items": item}
