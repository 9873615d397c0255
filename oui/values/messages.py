"""Translated text: `t("key")` and its kin, read in the assistant's language."""

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

from msgspec import Struct

from oui.values.invocation import Invocation
from oui.values.model import Arr, External, Lit, Made, Obj, Site, Unknown, Value, choice, options_of
from oui.values.operators import unknown_in
from oui.values.primitives import to_text

if TYPE_CHECKING:
    from oui.values.evaluator import Evaluator

_TRANSLATORS = frozenset({"t", "$t", "translate", "formatMessage", "_", "msg", "defineMessage", "defineMessages"})
_TRANSLATOR_HOOKS = frozenset({"useTranslation", "useTranslations", "useTranslate", "getTranslations", "getFixedT"})
_PLACEHOLDER = r"\{\{-?\s*([\w.]+)[^{}]*\}\}|\{(\w+)\}|\$t\(([^(),]+)\)"
_PLURAL_FORMS = ("", "_other", "_plural", "_one")
_MAX_NESTED = 8


class Messages(Struct, frozen=True):
    """Each namespace's texts by dotted key, in the order that the config lists them."""

    namespaces: dict[str, dict[str, str]]

    def find(self, key: str, preferred: Iterable[str] = ()) -> str | None:
        """A namespace is a catalog of that name, or a key at the top of one."""
        namespace, colon, rest = key.partition(":")
        if colon and (found := self._in(namespace, rest)) is not None:
            return found
        named = list(preferred)
        texts = [self._in(each, key) for each in named]
        if not any(each in self.namespaces for each in named):
            first = [name for name in ("translation", "common") if name in self.namespaces]
            texts += [_plural(self.namespaces[each], key) for each in (*first, *self.namespaces)]
        return next((text for text in texts if text is not None), None)

    def _in(self, namespace: str, key: str) -> str | None:
        texts = [_plural(self.namespaces.get(namespace, {}), key)]
        texts += [_plural(catalog, f"{namespace}.{key}") for catalog in self.namespaces.values()]
        return next((text for text in texts if text is not None), None)


def _plural(catalog: dict[str, str], key: str) -> str | None:
    return next((catalog[key + form] for form in _PLURAL_FORMS if key + form in catalog), None)


def translated(name: str, call: Invocation, result: Value) -> Value:
    """The text that a call gives if it is a translation, and otherwise its `result`."""
    callee = result.callee if isinstance(result, Made) else None
    if isinstance(callee, External | Made) and callee.names:
        name = callee.names[-1] if callee.names[-1] in _TRANSLATORS else name
    if (name not in _TRANSLATORS and translator_hook(callee) is None) or not call.arguments:
        return result
    if not any(isinstance(option, Unknown) for option in options_of(result)):
        return result
    ev, subject = call.ev, call.value(0)
    if name == "defineMessages":
        return subject
    if _is_lingui(callee) and not isinstance(subject, Obj):
        return subject
    if isinstance(subject, Obj):
        return described(ev, subject, call.value(1), call.site)
    if name in ("_", "msg"):
        return result
    values = next((value for value in call.values()[1:] if isinstance(value, Obj)), None)
    fallback = call.value(1) if isinstance(call.value(1), Lit) else None
    return by_key(ev, subject, values, fallback, call.site, translator_hook(callee))


def _root(value: Value | None) -> External | None:
    while isinstance(value, Made):
        value = value.callee
    return value if isinstance(value, External) else None


def _is_lingui(callee: Value | None) -> bool:
    root = _root(callee)
    return root is not None and root.package.startswith("@lingui/")


def translator_hook(callee: Value | None) -> Made | None:
    """The call of `useTranslation` or its like that a translator came from."""
    if isinstance(callee, Made) and callee.names[-1:] in ((), ("t",), ("0",)):
        hook = callee.callee
        if isinstance(hook, External | Made) and hook.names[-1:] and hook.names[-1] in _TRANSLATOR_HOOKS:
            return callee
    return None


def _texts(value: Value) -> list[str]:
    values = [item.value for item in value.items] if isinstance(value, Arr) else [value]
    return [each.value for each in values if isinstance(each, Lit) and isinstance(each.value, str)]


def by_key(
    ev: "Evaluator", key: Value, values: Obj | None, fallback: Value | None, site: Site, hook: Made | None = None
) -> Value:
    given = [ev.force(each) for each in hook.arguments] if hook else []
    namespaces = _texts(values.get(ev, "ns")) if values else []
    namespaces = namespaces or [text for each in given for text in _texts(each)]
    prefix = "".join(
        f"{text}." for each in given if isinstance(each, Obj) for text in _texts(each.get(ev, "keyPrefix"))
    )
    defaults = [*(_texts(fallback) if fallback else []), *(_texts(values.get(ev, "defaultValue")) if values else [])]
    texts: list[Value] = []
    for option in options_of(key):
        if not (keys := _texts(option)):
            texts.append(unknown_in(option, "a message's key that is not text"))
            continue
        found = [text for each in keys if ev.messages and (text := ev.messages.find(prefix + each, namespaces))]
        if text := next(iter(found or defaults), None):
            texts.append(_filled(ev, text, values, site, namespaces))
        elif ev.messages:
            texts.append(Unknown(f"the message `{prefix}{keys[0]}`, which no catalog in `messages` has", site))
        else:
            texts.append(Unknown(f"the message `{prefix}{keys[0]}`, and the config has no `messages`", site))
    return choice(texts)


def described(ev: "Evaluator", descriptor: Obj, values: Value, site: Site) -> Value:
    """A message given as `{id, defaultMessage}`, or as Lingui's `{id, message}`."""
    written = [each for key in ("defaultMessage", "message") if _texts(each := descriptor.get(ev, key))]
    key = descriptor.get(ev, "id")
    fallback = written[0] if written else None
    return by_key(
        ev,
        key if _texts(key) or not fallback else fallback,
        values if isinstance(values, Obj) else None,
        fallback,
        site,
    )


def _filled(ev: "Evaluator", text: str, values: Obj | None, site: Site, namespaces: list[str], depth: int = 0) -> Value:
    unknown: list[Value] = []

    def fill(placeholder: re.Match[str]) -> str:
        value: Value = Unknown(f"`{placeholder[0]}` in a message, which is filled at run time", site)
        if placeholder[3]:
            nested = ev.messages.find(placeholder[3].strip(), namespaces) if ev.messages else None
            value = (
                _filled(ev, nested, values, site, namespaces, depth + 1) if nested and depth < _MAX_NESTED else value
            )
        elif values is not None:
            given: Value = values
            for key in (placeholder[1] or placeholder[2]).split("."):
                given = ev.member(given, key)
            value = given if isinstance(given, Lit) and isinstance(given.value, str | int | float) else value
        if isinstance(value, Lit):
            return to_text(value.value)
        unknown.append(value)
        return ""

    filled = re.sub(_PLACEHOLDER, fill, text) if "{" in text or "$t(" in text else text
    return unknown[0] if unknown else Lit(filled)
