"""Has TypeScript list a module's exports, and the callback props that each component declares.

The command line has no way to print a type but an error, so each list is a union that is made not to fit.
"""

import json
import re
from collections.abc import Sequence

from oui.inputs.fit_compiler import Compilation, Program
from oui.inputs.node import NodeFailure

# A component that takes all of an element's attributes did not declare React's handlers of events itself.
_TYPES = """\
type Known<T> = 0 extends 1 & T ? never : T;
type PropsOf<T> = T extends (props: infer P, ...rest: any[]) => any ? Known<P> : ClassProps<T>;
type ClassProps<T> = T extends abstract new (...parts: any[]) => { props: infer P; render: unknown } ? Known<P> : never;
type TakesEvent<F> = F extends (event: infer E) => any ? (E extends { nativeEvent: any } ? 1 : 0) : 0;
type IsHandler<K, F> = K extends keyof React.DOMAttributes<any> ? TakesEvent<F> : 0;
type IsInherited<P, K, F> = "onKeyDownCapture" extends keyof P ? IsHandler<K, F> : 0;
type Own<P, K extends keyof P, F = Extract<P[K], Function>> = [F] extends [never] ? never : If<IsInherited<P, K, F>, K>;
type If<Inherited, K> = 0 extends Inherited ? K : never;
type Callbacks<P> = P extends unknown ? { [K in keyof P]-?: K extends `on${string}` ? Own<P, K> : never }[keyof P] : 0;
type Listed<M> = { [N in keyof M & string]: N | `${N}.${Callbacks<PropsOf<Known<M[N]>>> & string}` }[keyof M & string];
"""
_LISTED = re.compile(r'"=([\w$]+)(?:\.(on[A-Z][\w$]*))?"')


def list_exports(
    program: Program, modules: Sequence[str], cwd: str
) -> dict[str, dict[str, tuple[str, ...]]] | NodeFailure:
    """For each module, each export that is a value, with the `on…` props of its own. Both are sorted."""
    lines = [f"null! as [`=${{Listed<typeof import({json.dumps(each)})>}}`] satisfies never;" for each in modules]
    with Compilation(program, [*lines, *_TYPES.splitlines()], cwd, whole_types=True) as compilation:
        errors = compilation.errors()
    if isinstance(errors, NodeFailure):
        return errors
    listed = {}
    for module, on_line in zip(modules, errors, strict=False):
        exports: dict[str, tuple[str, ...]] = {}
        for name, callback in sorted({each for error in on_line for each in _LISTED.findall(error.text)}):
            exports[name] = (*exports.get(name, ()), *filter(None, [callback]))
        listed[module] = exports
    return listed
