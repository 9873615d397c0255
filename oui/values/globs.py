"""Vite's `import.meta.glob`."""

from oui.disk import join, parent
from oui.modules.globs import matches_glob, matching_files
from oui.syntax.records import MODULE_SCOPE, Const, Expr, Function, Load, Member, Return
from oui.values.invocation import Invocation
from oui.values.model import Arr, Env, Func, Lit, Value, is_nothing
from oui.values.objects import Table
from oui.values.operators import truth_of


def texts_of(value: Value) -> list[str] | None:
    """A string, or a list of them."""
    values = [item.value for item in value.items] if type(value) is Arr else [value]
    texts = [each.value for each in values if isinstance(each, Lit) and isinstance(each.value, str)]
    return texts if len(texts) == len(values) else None


def import_glob(call: Invocation) -> Value | None:
    """Modules, or their loaders, by file. Only patterns that start from the calling file are read."""
    ev, source, at = call.ev, call.site.source, call.site.at
    patterns = texts_of(call.value(0)) or []
    wanted = [each for each in patterns if not each.startswith("!")]
    eager, export, query, raw = [ev.member(call.value(1), key) for key in ("eager", "import", "query", "as")]
    is_plain = is_nothing(query) and is_nothing(raw) and isinstance(export, Lit)
    if not (wanted and is_plain and all(each.startswith(("./", "../")) for each in wanted)):
        return None
    disk, home = ev.program.disk, parent(source.path)
    files = sorted({file for each in wanted for file in matching_files(disk, home, each)})
    unwanted = [each.removeprefix("!") for each in patterns if each not in wanted]
    members: dict[str, Value] = {}
    for file in files:
        if join(home, file) == source.path or any(matches_glob(each, file) for each in unwanted):
            continue
        loaded: Expr = Load(Const(file), at)
        for name in texts_of(export) or ():
            loaded = Member(loaded, name)
        # The loaders all start at one place, so only a scope of its own tells one from another.
        env = Env(source, MODULE_SCOPE, None, None, None)
        loader = Func(Function((Return(loaded),), (), (), at, 0, 0), env)
        members[file] = ev.evaluate(loaded, env) if truth_of(eager) else loader
    return Table(members)
