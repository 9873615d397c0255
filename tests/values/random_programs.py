# ruff: noqa: E501
"""Seeded random JavaScript. `live` is an object whose members are known only when the program runs."""

import random

NUMBERS = ["0", "1", "2", "3", "-1", "-2", "0.5", "2.5", "1e21", "1e-7", "0x1f", "4294967297", "NaN", "Infinity"]
TEXTS = ["''", "'a'", "'b'", "'a,b'", "'Ab c'", "' 1 '", "'1'", "'01'", "'1_0'", "'0x10'", "'inf'", "'é😀'", "'\\x1f'"]
OTHERS = ["true", "false", "null", "undefined"]
LIVE = ["live.a", "live.b", "live.list", "live.object"]
OPERATORS = "+ + - * / % ** << >> >>> | & ^ < <= > >= == != === !== && && || || ?? ??"

# Each hole is filled by a random expression: V any value, N a number, S text, L a list, O an object, F a callback.
SHAPES = {
    "N": [
        "(L).length", "(S).length", "Math.min(V, V)", "Math.max(N, N)", "Math.round(N)", "Math.floor(N)", "Math.abs(V)",
        "Math.pow(N, N)", "Number(V)", "(-V)", "(+V)", "(~V)", "(N + N)", "(L).reduce((x, y, i) => x + y + i, N)",
    ],
    "S": [
        "`a${V}b`", "String(V)", "(typeof V)", "(S + V)", "(L).join(V)", "(L).join()", "(S).toUpperCase()", "(S).trim()",
        "(S).slice(N)", "(S).slice(N, V)", "(S).substring(N, N)", "(S).charAt(N)", "(S).padStart(3, S)", "(S).padEnd(4)",
        "(S).replace(S, S)", "(S).replaceAll(S, S)", "(S).concat(S)", "(S).repeat(2)", "(N).toString()", "(V ? S : S)",
    ],
    "L": [
        "[V, V]", "[V, ...L]", "[...L, ...L]", "[]", "[N, N, N]", "(V ? L : L)", "(L).map(F)", "(L).filter(F)",
        "(L).flatMap(F)", "[L, [L]].flat()", "[L, [L]].flat(N)", "(L).concat(V, L)", "(L).slice(V)", "(L).slice(V, N)",
        "[...L].reverse()", "[...L].sort()", "Object.keys(O)", "Object.values(O)", "Object.entries(O)", "(S).split(S)",
        "Array.from(L, F)", "Array.from({ length: 2, 0: V })", "(live.list?.map(F) ?? L)", "[...(live.list ?? [])]",
    ],
    "O": [
        "({ a: V, b: V })", "({ b: V, 1: V, '01': V })", "({ a: V, ...O })", "({ ...O, b: V })", "({ ...V })",
        "({ [S]: V, a: V })", "({ a: V, ...(V && O) })", "(V ? O : O)", "Object.assign({}, O, O)", "({})",
        "Object.fromEntries([[S, V], [S, V]])", "(({ a, ...rest }) => rest)(O)", "({ get a() { return V } })",
    ],
    "F": ["((x) => x)", "((x, i) => i)", "((x, i) => i > 0)", "((x) => V)", "((x) => [x, V])", "Boolean", "((x) => x === V)"],
    "V": [
        "N", "N", "S", "S", "L", "O", "(V @ V)", "(V @ V)", "(N @ N)", "(V ? V : V)", "(!V)", "(void V)", "(V, V)", "(O).a",
        "(O)[V]", "(V)?.b", "(L)[0]", "(L)[N]", "(L).at(N)", "(S)[1]", "(L).find(F)", "(L).some(F)", "(L).every(F)",
        "(L).includes(V)", "(S).includes(S)", "(S).startsWith(S)", "(S).endsWith(S)", "Array.isArray(V)", "Boolean(V)",
        "('a' in { a: V })", "((x = V) => x)(V)", "(({ a = V }) => a)(O)", "(([, x = V, ...y]) => [x, y])(L)",
        "((x) => { if (x) return V; if (V) { return V } })(V)",
        "((x) => { switch (x) { case 1: return V; case 'a': if (V) break; default: return V; case 2: } return V })(V)",
        "(() => { for (const x of L) { if (V) continue; if (x) return x; if (V) break } return V })()",
        "(() => { let x = V; if (V) x = V; return x })()", "(() => { const x = V; { const x = V } return x })()",
    ],
}  # fmt: skip

# What a program does to its `list` and `object` before it reads them.
STATEMENTS = [
    "list.push(V);", "list.pop();", "list[0] = V;", "object.a = V;", "delete object.b;", "Object.assign(object, O);",
    "{ const x = list, y = x; y.unshift(V); }", "{ const { inner } = object; inner.a = V; }",
    "{ const x = { list }; x.list.reverse(); }", "{ const x = [...list]; x.push(V); }",
    "{ const x = { ...object }; x.a = V; }", "{ const x = { ...object }; x.inner.a = V; }",
    "list.forEach((x) => { if (x && typeof x === 'object') x.a = V; });",
    "{ const f = (x) => { x.a = V; }; f(object.inner); }", "{ const f = () => object; const x = f(); x.b = V; }",
    "{ const x = V ? object : {}; x.a = V; }", "for (const x of [object]) x.a = V;", "",
]  # fmt: skip


class Writer:
    def __init__(self, seed):
        self._random = random.Random(seed)

    def program(self):
        """An expression, or a function that is called at once."""
        pick = self._random.choice
        if self._random.random() < 0.8:
            return self._fill(pick("VVVLOS"), self._random.randint(2, 4))
        start = "const list = [{ a: V }, V], object = { a: V, b: V, inner: { a: V } };"
        return self._fill(f"(() => {{ {start} {pick(STATEMENTS)} {pick(STATEMENTS)} return [list, object] }})()", 1)

    def _fill(self, shape, depth):
        text = ""
        for before, letter, after in zip(f" {shape}", shape, f"{shape[1:]} ", strict=False):
            if letter == "@":
                text += self._random.choice(OPERATORS.split())
            elif letter in SHAPES and not before.isalnum() and not after.isalnum():
                text += self._expression(letter, depth)
            else:
                text += letter
        return text

    def _expression(self, kind, depth):
        pick = self._random.choice
        if kind == "F" or (depth > 0 and self._random.random() < 0.8):
            return self._fill(pick(SHAPES[kind]), depth - 1)
        leaves = {
            "N": NUMBERS,
            "S": TEXTS,
            "L": ["[1, 'a']", "[0, 2, 1]", "['b']"],
            "O": ["{ a: 1 }", "{ b: 'b', a: 0 }"],
            "V": pick([NUMBERS, TEXTS, OTHERS, LIVE]),
        }
        return f"({pick(leaves[kind])})"
