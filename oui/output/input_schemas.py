"""The JSON Schema of what a control's action takes."""

from collections.abc import Callable, Sequence

from oui.inputs.records import Json, Kind, Option
from oui.output.jsontext import as_javascript, literal
from oui.output.limits import steps_from_zero, usable_props
from oui.output.paints import paint_schemas
from oui.output.wording import first_few, one_line
from oui.pages.model import Action

Schema = dict[str, Json]
Props = dict[str, Json]

NAMED_OPTIONS = 20
_MOST_FONTS = 100
_FORMATS = {"email": "email", "url": "uri", "date": "date", "time": "time"}
_DATE = {"type": "string", "format": "date"}


def input_names(action: Action) -> list[str]:
    return ["value"] * (action.kind not in ("button", "dialog")) + ["item"] * action.itemized


def input_schema(action: Action, kinds: dict[str, Kind]) -> Schema:
    properties: dict[str, Schema] = {}
    if "value" in input_names(action):
        props = usable_props(action.props) if action.props else {}
        build = _BUILT_IN.get(action.kind)
        properties["value"] = build(props) if build else _registered(kinds.get(action.kind), props)
    if action.itemized:
        properties["item"] = {
            "type": "string",
            "x-row-of": f"state/lists/{action.id}",
            "description": "The key of the row to act on.",
        }
    return closed_object(properties)


def closed_object(properties: dict[str, Schema]) -> Schema:
    """An object that has all of these properties and no other."""
    schema: Schema = {"type": "object", "properties": properties, "additionalProperties": False}
    if properties:
        schema["required"] = list(properties)
    return schema


def _copied(props: Props, keywords: dict[str, str]) -> Schema:
    return {keyword: as_javascript(props[name]) for name, keyword in keywords.items() if name in props}


def _toggle(_: Props) -> Schema:
    return {"type": "boolean", "description": "true for on, false for off."}


def _text(props: Props) -> Schema:
    input_type = props.get("inputType", "")
    if input_type == "number":
        return _number(props)
    schema = _copied(props, {"minLength": "minLength", "maxLength": "maxLength", "pattern": "pattern"})
    if input_type in _FORMATS:
        schema["format"] = _FORMATS[input_type]
    return {"type": "string", "description": "The whole new text.", **schema}


def _number(props: Props) -> Schema:
    schema = _copied(props, {"min": "minimum", "max": "maximum", "unit": "x-unit"})
    description = f"The new value, in {props['unit']}." if "unit" in props else "The new value."
    if steps_from_zero(props):
        schema["multipleOf"] = as_javascript(props["step"])
    elif "step" in props:
        description += f" It moves in steps of {literal(props['step'])} from the minimum."
    return {"type": "number", "description": description, **schema}


def _one_of(options: Sequence[Option]) -> Schema:
    if not options:
        return {"type": ["string", "number"]}
    types = {"string" if isinstance(option.value, str) else "number" for option in options}
    values = as_javascript([option.value for option in options])
    return {"type": types.pop() if len(types) == 1 else ["string", "number"], "enum": values}


def name_options(options: Sequence[Option]) -> str:
    """`"s" (Small), "l" (Large)`."""
    return first_few(options, NAMED_OPTIONS, _option_name) or "the options that the page shows"


def _option_name(option: Option) -> str:
    about = f"{option.title}: {option.description}" if option.description else option.title
    value = literal(option.value)
    return value if about in (option.value, value, "") else f"{value} ({one_line(about)})"


def _choice(props: Props) -> Schema:
    options = props.get("options", ())
    schema = _one_of(options)
    schema["description"] = f"One of {name_options(options)}."
    if props.get("clearable"):
        types = schema["type"]
        schema["type"] = [types, "null"] if isinstance(types, str) else [*types, "null"]
        schema["description"] += " null clears it."
        if options:
            schema["enum"].append(None)
    return schema


def _multi_choice(props: Props) -> Schema:
    options = props.get("options", ())
    description = f"The whole new selection, from {name_options(options)}."
    return {"type": "array", "uniqueItems": True, "items": _one_of(options), "description": description}


def _date(_: Props) -> Schema:
    return {**_DATE, "description": "The day, as YYYY-MM-DD."}


def _date_range(_: Props) -> Schema:
    return {**closed_object({"start": _DATE, "end": _DATE}), "description": "The first and last day, as YYYY-MM-DD."}


def _file(props: Props) -> Schema:
    attachment = {"as": "file", **_copied(props, {"accept": "mediaTypes"})}
    one = {"type": "string", "format": "oui-attachment", "x-oui-attachment": attachment}
    if props.get("multiple"):
        return {"type": "array", "items": one, "minItems": 1, "description": "Files that the person attached."}
    return {**one, "description": "A file that the person attached."}


def _font(props: Props) -> Schema:
    family: Schema = {"type": "string"}
    titles = list(dict.fromkeys(option.title for option in props.get("options", ())))
    if 1 <= len(titles) <= _MOST_FONTS:
        family["enum"] = titles
    variation = {"type": "object", "additionalProperties": {"type": "number"}, "description": "A value for each axis."}
    properties = {"family": family, "style": {"type": "string"}, "variation": variation}
    return {"type": "object", "properties": properties, "required": ["family"], "description": "The font."}


def _color(props: Props) -> Schema:
    description = "A CSS colour"
    variants = []
    if "paintKinds" in props:
        options = props.get("options")
        variants = paint_schemas(props["paintKinds"], _one_of(options) if options else {"type": "string"})
        description += ", or a paint" * bool(variants)
    if props.get("allowNone"):
        variants.append({"type": "null"})
        description += ", or null for none"
    schema: Schema = {"anyOf": [{"type": "string"}, *variants]} if variants else {"type": "string"}
    return {**schema, "description": f"{description}."}


def _registered(kind: Kind | None, props: Props) -> Schema:
    """A kind whose registration failed takes anything."""
    schema: Schema = {"description": "The new value."}
    if kind is None:
        return schema
    schema |= as_javascript(kind.derive_schema.schema)
    for pointer, name in kind.derive_schema.props.items():
        if name not in props or (name == "step" and pointer.endswith("/multipleOf") and not steps_from_zero(props)):
            continue
        value = [option.value for option in props[name]] if name == "options" else props[name]
        _set_at(schema, pointer, as_javascript(value))
    return schema


def _set_at(schema: Schema, pointer: str, value: Json) -> None:
    """Objects on the way are made. A pointer that leads through a scalar or past a list's end sets nothing."""
    tokens = [token.replace("~1", "/").replace("~0", "~") for token in pointer.split("/")[1:]]
    holder: Json = schema
    for depth, token in enumerate(tokens, 1):
        key: str | int = token
        if isinstance(holder, list) and token.isdecimal() and int(token) < len(holder):
            key = int(token)
        elif isinstance(holder, dict):
            holder.setdefault(key, {})
        else:
            return
        if depth == len(tokens):
            holder[key] = value
        holder = holder[key]


_BUILT_IN: dict[str, Callable[[Props], Schema]] = {
    "toggle": _toggle,
    "text": _text,
    "number": _number,
    "choice": _choice,
    "tabs": _choice,
    "multi-choice": _multi_choice,
    "date": _date,
    "date-range": _date_range,
    "file": _file,
    "font": _font,
    "color": _color,
}
