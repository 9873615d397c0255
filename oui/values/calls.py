"""Calling a value: the app's own functions are run, and the library functions that we know are modelled."""

from typing import TYPE_CHECKING

from oui.syntax import records as syntax
from oui.values import arrays, globs, language, react, react_router, strings
from oui.values.functions import apply
from oui.values.invocation import Invocation
from oui.values.members import INHERITED
from oui.values.messages import translated
from oui.values.model import (
    Arr,
    Choice,
    Compound,
    Env,
    External,
    Falsy,
    Func,
    Given,
    Later,
    Lit,
    Made,
    Missing,
    Obj,
    Site,
    Source,
    Undefined,
    Unknown,
    Value,
    choice,
    options_of,
)
from oui.values.namespaces import Namespace
from oui.values.operators import unknown_in
from oui.values.primitives import is_nullish

if TYPE_CHECKING:
    from oui.values.evaluator import Evaluator

PROMISE_METHODS = frozenset({"then", "catch", "finally"})


def invocation(ev: "Evaluator", node: syntax.Call, env: Env) -> Invocation:
    return Invocation(ev, _arguments(ev, node, env), env, Site(env.source, node.at), node.end)


def _arguments(ev: "Evaluator", node: syntax.Call, env: Env) -> tuple[Given, ...] | None:
    given: list[Given] = []
    for argument in node.arguments:
        if type(argument) is not syntax.Spread:
            given.append(Later(argument, env))
        elif isinstance(spread := ev.evaluate(argument, env), Arr) and spread.exact:
            given += [item.value for item in spread.items]
        else:
            return None
    return tuple(given)


def evaluate_call(ev: "Evaluator", node: syntax.Call, env: Env) -> Value:
    call, callee = invocation(ev, node, env), node.callee
    if type(callee) is syntax.Member:
        receivers = options_of(ev.evaluate(callee.object, env))
        result = choice([_call_method(each, callee.key, call) for each in receivers])
    else:
        result = call_value(ev.evaluate(callee, env), call)
    return translated(syntax.written_name(callee, env.source.module), call, result)


def call_value(callee: Value, call: Invocation) -> Value:
    if type(callee) is Func:
        return apply(callee, call)
    if type(callee) is Choice:
        return choice([call_value(option, call) for option in callee.options])
    if type(callee) is Compound:
        return call_value(callee.base, call)
    if type(callee) is Falsy:
        return callee
    if not isinstance(callee, Unknown):
        return Lit(Undefined.UNDEFINED, origin=callee.origin) if isinstance(callee, Lit) else unknown_in(callee)
    if type(callee) is External and call.arguments is not None:
        modelled = _call_package(callee, call) if callee.specifier else _call_global(callee, call)
        if modelled is not None:
            return modelled
    reason = f"a call of {callee.reason}" if type(callee) is External else callee.reason
    site = call.site if type(callee) is External else callee.site
    return Made(reason, site, None, callee.fault, callee=callee, arguments=call.arguments or (), origin=callee.origin)


def _call_package(callee: External, call: Invocation) -> Value | None:
    return react_router.call(callee, call) or react.call(callee, call)


def _call_global(callee: External, call: Invocation) -> Value | None:
    if callee.names == ("require",):
        return load_module(call.ev, call.value(0), call.site)
    return language.call(callee.names, call)


def _call_method(receiver: Value, name: str, call: Invocation) -> Value:
    modelled: Value | None = None
    if call.arguments is None:
        if isinstance(receiver, Lit) and not is_nullish(receiver.value):
            return Unknown(f"a `{name}` with arguments that are not all known", call.site)
    elif isinstance(receiver, Lit) and not is_nullish(receiver.value):
        modelled = strings.call(receiver, name, call)
    elif name in arrays.METHODS and not isinstance(receiver, Obj | Lit):
        modelled = arrays.call(call.ev.known(receiver), name, call)
    elif name == "bind" and len(call.arguments) <= 1 and not isinstance(receiver, Obj):
        modelled = receiver
    elif name in PROMISE_METHODS and isinstance(receiver, Obj | Arr | Func):
        modelled = _settle(receiver, name, call)
    elif name == "glob" and isinstance(receiver, Unknown) and receiver.reason == "`import.meta`":
        modelled = globs.import_glob(call)
    if modelled is not None:
        return modelled
    method = call.ev.member(receiver, name)
    if name in INHERITED and type(method) is Missing:
        return Unknown(f"a call of an object's `{name}`", call.site)
    return call_value(method, call)


def _settle(result: Value, method: str, call: Invocation) -> Value | None:
    """A promise is held as its result, and is taken never to fail."""
    if isinstance(result, Obj) and not isinstance(call.ev.member(result, method), Missing | Unknown):
        return None
    if method != "then":
        return result
    adapted = call_value(call.value(0), call.back(("then", result), result))
    # An adapter that we cannot read is taken to hand the module on.
    is_unread = isinstance(adapted, Unknown) and adapted.label is None
    return result if is_unread and isinstance(result, Namespace) else adapted


def load_module(ev: "Evaluator", specifier: Value, site: Site) -> Value:
    loaded: list[Value] = []
    for option in options_of(specifier):
        if isinstance(option, Lit) and isinstance(option.value, str):
            target = ev.program.target(site.source, option.value, site.at)
            loaded.append(Namespace(target, option.value, site, True) if isinstance(target, Source) else target)
        else:
            loaded.append(unknown_in(option, "an import of something that is not text"))
    return choice(loaded)
