"""Translated text: `t("key")` and its kin, read in the assistant's language."""

import re
from typing import TYPE_CHECKING

from oui.values.catalogs import Messages as Messages
from oui.values.invocation import Invocation
from oui.values.model import (
    UNDEFINED,
    Arr,
    External,
    Lit,
    Made,
    Obj,
    Site,
    Unknown,
    Value,
    as_written,
    choice,
    is_nothing,
    options_of,
)
from oui.values.objects import Table
from oui.values.operators import compute, unknown_in
from oui.values.primitives import MAX_TEXT, is_number, to_text

if TYPE_CHECKING:
    from oui.values.evaluator import Evaluator

LINGUI = "@lingui/"

_DESCRIBERS = frozenset({"defineMessage", "defineMessages"})
_TRANSLATORS = frozenset({"t", "$t", "translate", "formatMessage", "_", "msg"}) | _DESCRIBERS
_TRANSLATOR_HOOKS = frozenset({"useTranslation", "useTranslations", "useTranslate", "getTranslations", "getFixedT"})
_PLACEHOLDER = r"\{\{-?\s*(?P<name>[\w.]+)\s*\}\}|%?\{\s*(?P<short>\w+)\s*\}|\$t\((?P<nested>[^(),]+)\)"
_FORMATTED = r"\{\s*[\w.]+\s*,|\$t\([^()]*,"
_MAX_NESTED = 32


class Untranslated(Unknown, frozen=True):
    """A message that was looked up and cannot be read, so that a wrapper of `t` need not be tried as well."""


def translated(name: str, call: Invocation, result: Value) -> Value:
    """The text that a call gives if it is a translation, and otherwise its `result`."""
    callee = result.callee if type(result) is Made else None
    if isinstance(callee, External | Made) and callee.names and callee.names[-1] in _TRANSLATORS:
        name = callee.names[-1]
    hook = translator_hook(callee)
    if (name not in _TRANSLATORS and hook is None) or not call.arguments:
        return result
    unknown = [option for option in options_of(result) if isinstance(option, Unknown)]
    if not unknown or any(isinstance(option, Untranslated) for option in unknown):
        return result
    subject, *rest = call.values()
    is_lingui = _package_of(callee).startswith(LINGUI)
    if name in _DESCRIBERS and not is_lingui:
        return subject
    values = next((value for value in rest if isinstance(value, Obj)), UNDEFINED)
    if all(isinstance(option, Obj) for option in options_of(subject)):
        return choice([described(call.ev, option, values, call.site) for option in options_of(subject)])
    if name in ("_", "msg") and not is_lingui:
        return result
    # Only a `t`, or a hook's translator, is sure to take a default text; another `translate` may take a language.
    defaults = [subject] if is_lingui else [each for each in rest if _texts(each)] if hook or name == "t" else []
    return Lookup(call.ev, values, call.site, hook).text(subject, defaults[0] if defaults else None)


def _package_of(value: Value | None) -> str:
    while type(value) is Made:
        value = value.callee
    return value.package if type(value) is External else ""


def translator_hook(callee: Value | None) -> Made | None:
    """The call of `useTranslation` or its like that a translator came from."""
    if type(callee) is Made and callee.names[-1:] in ((), ("t",), ("0",)) and _name_of(callee) in _TRANSLATOR_HOOKS:
        return callee
    return None


def _name_of(made: Made) -> str:
    function = made.callee
    return function.names[-1] if isinstance(function, External | Made) and function.names else ""


def described(ev: "Evaluator", descriptor: Value, values: Value, site: Site) -> Value:
    """A message given as `{id, defaultMessage}`, or as Lingui's `{id, message}`."""
    key, *written = [as_written(ev.member(descriptor, name)) for name in ("id", "defaultMessage", "message")]
    default = next((each for each in written if not is_nothing(each)), None)
    return without_tags(Lookup(ev, values, site).text(default if default and is_nothing(key) else key, default))


def without_tags(text: Value) -> Value:
    """The tags in a message stand for elements."""
    if isinstance(text, Unknown):
        return text
    return compute(lambda message: re.sub(r"</?\w+\s*/?>", "", re.sub(r"<br\s*/?>", " ", message)), [text], "a message")


def _texts(value: Value) -> list[str]:
    values = [item.value for item in value.items] if type(value) is Arr else [value]
    return [each.value for each in values if isinstance(each, Lit) and isinstance(each.value, str)]


class Lookup:
    """One use of a translator: where it looks for a key, and the `values` that it fills a text with."""

    def __init__(self, ev: "Evaluator", values: Value, site: Site, hook: Made | None = None) -> None:
        self._ev = ev
        self._values = values if isinstance(values, Obj) else Table({})
        self._site = site
        self._nested = 0
        namespace, self._prefix = _scope_of(ev, hook) if hook else (UNDEFINED, UNDEFINED)
        self._namespace = namespace if is_nothing(given := self._option("ns")) else given

    def text(self, key: Value, default: Value | None) -> Value:
        if default is None and not is_nothing(given := self._option("defaultValue")):
            default = given
        for scope in (self._namespace, self._prefix):
            if not is_nothing(scope) and not _texts(scope):
                return Untranslated("a message's namespace or key prefix that is not one known text", self._site)
        return choice([self._text_of(option, default) for option in options_of(key)])

    def _option(self, name: str) -> Value:
        return self._ev.known(as_written(self._values.get(self._ev, name)))

    def _text_of(self, key: Value, default: Value | None) -> Value:
        prefix = "".join([f"{text}." for text in _texts(self._prefix)])
        keys = [prefix + text for text in _texts(key)]
        if not keys:
            return unknown_in(key, "a message's key that is not text")
        if text := next(filter(None, map(self._find, keys)), None):
            return self._filled(text)
        if default is not None:
            return choice([self._filled(texts[0]) if (texts := _texts(each)) else each for each in options_of(default)])
        namespace = "".join([f"{name}:" for name in _texts(self._namespace)[:1] if ":" not in keys[0]])
        why = "which no catalog in `messages` has" if self._ev.messages else "and the config has no `messages`"
        return Untranslated(f"the message `{namespace}{keys[0]}`, {why}", self._site)

    def _find(self, key: str) -> str | None:
        if self._ev.messages is None:
            return None
        count = self._option("count")
        if is_nothing(count):
            forms = ["", "_other", "_one"]
        elif isinstance(count, Lit) and count.value == 1:
            forms = ["_one", "", "_other"]
        else:
            forms = [*(["_zero"] if isinstance(count, Lit) and count.value == 0 else []), "_other", "_plural", ""]
        contexts = [*[f"_{context}" for context in _texts(self._option("context"))], ""]
        return self._ev.messages.find(
            key, _texts(self._namespace), [each + form for each in contexts for form in forms]
        )

    def _filled(self, text: str) -> Value:
        if "{" not in text and "$t(" not in text:
            return Lit(text)
        if re.search(_FORMATTED, text):
            return Untranslated("a plural, a choice or a format in a message", self._site)
        filled, end = "", 0
        for placeholder in re.finditer(_PLACEHOLDER, text):
            value = self._filling(placeholder)
            if not isinstance(value, Lit) or not (isinstance(value.value, str) or is_number(value.value)):
                return Untranslated(f"`{placeholder[0]}` in a message, which is filled at run time", self._site)
            filled += text[end : placeholder.start()] + to_text(value.value)
            end = placeholder.end()
            if len(filled) > MAX_TEXT:
                return Untranslated(f"a message of more than {MAX_TEXT:,} characters", self._site)
        return Lit(filled + text[end:])

    def _filling(self, placeholder: re.Match[str]) -> Value:
        if placeholder["nested"]:
            self._nested += 1
            text = self._find(placeholder["nested"].strip())
            return self._filled(text) if text and self._nested <= _MAX_NESTED else UNDEFINED
        value: Value = self._values
        for key in (placeholder["name"] or placeholder["short"]).split("."):
            value = self._ev.member(value, key)
        return self._ev.known(value)


def _scope_of(ev: "Evaluator", hook: Made) -> tuple[Value, Value]:
    """The namespace and the key prefix that a hook was given."""
    given = [ev.known(ev.force(each)) for each in hook.arguments]
    first, second, third = [*given, UNDEFINED, UNDEFINED, UNDEFINED][:3]
    if _name_of(hook) == "getFixedT":
        return second, third
    if isinstance(first, Obj):
        return first.get(ev, "namespace"), UNDEFINED
    return first, ev.member(second, "keyPrefix")
