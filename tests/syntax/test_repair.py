import json
import random
import subprocess

import pytest
from miniature import NODE_MODULES

from oui.syntax import parser, repair
from oui.syntax.grammar import allows_jsx, parse_plainly
from oui.syntax.masks import RULES, SILENT_RULES
from oui.syntax.parser import parse, parse_strictly, syntax_errors

TRIPS_THE_GRAMMAR = [
    "const A = styled.div<{ wide: boolean; onPick(id: string): void }>`color: red;`",
    "const A = styled(B)<{\n  // it's <not> a tag\n  pick?: (a: Array<string>) => void;\n}>`top: 0;`",
    "const A = styled.div<{ a: import('x').T<1>; b?: 2 }>`top: 0;`",
    "const a = <p>salt & pepper</p>",
    "const a = <p>&</p>",
    "const a = n < (-2) ? 1 : 2",
    "const a = <p>a && b &{c} &\n d</p>",
    "const a = <p>?a=1&copy=2 &# &#x; &#12 &foo; &amp;</p>",
    "const a = <p>&frac12; &#128512;</p>",
    'const a = <p>"crème" & l\'eau // 第二 /* ✓</p>',
    'const a = <a href="/x?a=1&b=2" title="R&D\n\\" alt=\'&\' />',
    "const a = <p>a\0b</p>",
    "let a: import('x').T<U>",
    "let a: import('x').T[]",
    "let a: import('x', { with: { 'resolution-mode': 'import' } }).T<U>",
    "f<typeof import('x')>()",
    "export type * from 'a'",
    "export type * as N from 'a'",
    "type F = ({\n  a\n}: P) => void",
    "interface A {\n  (a: 1): B\n  <const T>(a: T): B\n}",
    "interface A {\n  (a: 1): B // first\n  /** second */\n  <\n    T extends B,\n  >(a: T): B\n}",
    "export { default as data } from 'a.json' with { type: 'json' }",
    "export default function (): void;",
    "for (using r of g()) {}",
    "async function f() { for (await using r of g()) {} }",
    "import defer * as a from 'a'",
    "interface A<in T, out U, in out V> {}",
    "interface A<\n  /** why */\n  out T extends B = B,\n> {}",
    "class A { static accessor x = 1 }",
    "interface A {\n  a: 1\n  in_use: 2\n}",
    "const a = 1\nin_use = 2",
    "interface A { abstract: 1 }",
    "const using = 1; f(using)",
    "const abstract = 1; abstract.x",
    "type A = [symbol: string]",
    "type A = { [K in keyof readonly any[]]: 1 }",
    "type A = (any) => void",
    "declare module 'a' { global { interface B {} } }",
]

# Each would be broken or changed by some mask that was applied without looking.
LOOK_ALIKES = """
const both = a && b & c, glyphs = '&x' + /[&]/.source + `a<b>`; flags &= 2;
type Both = A & B;
const page = lazy(() => import('./Page')), note = "import('x')";
const marked = <p>see<b>`code`</b> using it, in out, global {x} &amp; so on</p>;
const list = (
  <T,>(a: T) => a
);
abstract class Shape { abstract area(): number }
declare global { interface Window { a: Map<string, number> } }
export default function () { using file = open(); return f(a, string, b); }
"""

# What the grammar misreads in silence, and code that means the same and that it reads rightly.
MISREAD = {
    "await api.get<T>(x)": "await api.get(x)",
    "await api?.get<A<B>, C>(x)!.then<D>(y)": "await api?.get(x).then(y)",
    "!f<T>(x)": "!f(x)",
    "void f<T>(x)": "void f(x)",
    "a + f<T>(x)": "a + f(x)",
    "styled.div<P>`x`": "styled.div`x`",
    "styled.div<A | B>`x`": "styled.div`x`",
    "styled(C)<A<B> & D>`x`.name": "styled(C)`x`.name",
    "ok && items!.map(i => <Row />)": "ok && items.map(i => <Row />)",
    "!a!.b": "!a.b",
    "a ?? b!": "a ?? b",
    "++a!.b": "++a.b",
    "a && b!!" + ".c!" * 30: "a && b" + ".c" * 30,
    "f<typeof import('x')>('x')": "f('x')",
    "a as import('x').T<U>": "a as X.T<U>",
    "a as A.B.C": "a as A",
    "a satisfies A | B.C.D.E": "a satisfies A | B",
    "new A!()": "new A()",
}

BROKEN = [
    "const a = <p>salt & pepper</div",
    "const a = <p>1 > 0 & more</p>",
    "const a = b &;",
    "const a = styled.div<{ a: ; ? }>`x`",
    "export type * 'a'",
    "for (using r of) {}",
    "const a = import('x'",
    "const a = f(1, 2",
    "export! const a = 1",
    "const a = <B c={d} ! />",
    "interface A {\n  a: 1\n",
]


def in_a_file(snippet):
    return f"import first from 'first';\n{snippet}\nexport const second = 2;\nexport function third() {{}}\n".encode()


def nodes(node):
    yield node
    for child in node.children:
        yield from nodes(child)


def outline(tree, after=0):
    return [(each.type, each.byte_range) for each in nodes(tree.root_node) if each.start_byte > after]


@pytest.fixture
def parses(monkeypatch):
    """The sources given to the grammar."""
    seen = []

    def counting(source, jsx):
        seen.append(source)
        return parse_plainly(source, jsx)

    monkeypatch.setattr(parser, "parse_plainly", counting)
    monkeypatch.setattr(repair, "parse_plainly", counting)
    return seen


def test_typescript_agrees_on_which_snippets_are_valid():
    script = """
        const ts = require(process.argv[1]);
        const valid = (text) => !ts.createSourceFile('a.tsx', text, 99).parseDiagnostics.length;
        console.log(JSON.stringify(JSON.parse(require('fs').readFileSync(0, 'utf8')).filter(valid)));
    """
    valid = [in_a_file(each).decode() for each in (*TRIPS_THE_GRAMMAR, LOOK_ALIKES, *MISREAD)]
    sources = json.dumps(valid + [in_a_file(each).decode() for each in BROKEN]).encode()
    output = subprocess.check_output(["node", "-e", script, NODE_MODULES / "typescript"], input=sources)
    assert json.loads(output) == valid


@pytest.mark.parametrize("snippet", TRIPS_THE_GRAMMAR)
def test_valid_code_that_trips_the_grammar_is_repaired(snippet):
    source = in_a_file(snippet)
    assert parse_plainly(source, jsx=True).root_node.has_error
    root = parse(source, "a.tsx").root_node
    assert not root.has_error
    assert root.end_byte == len(source)
    assert [each.text for each in root.children[-2:]] == [b"export const second = 2;", b"export function third() {}"]


@pytest.mark.parametrize("snippet", TRIPS_THE_GRAMMAR)
def test_a_repair_leaves_look_alikes_as_they_are(snippet):
    head, tail = in_a_file(snippet), LOOK_ALIKES.encode()
    tree = parse(head + tail, "a.tsx")
    assert not tree.root_node.has_error
    assert outline(tree, len(head)) == outline(parse_plainly(b" " * len(head) + tail, jsx=True), len(head))[1:]


def test_every_kind_is_repaired_in_one_file():
    source = in_a_file(";\n".join(TRIPS_THE_GRAMMAR).replace(";;", ";") + ";" + LOOK_ALIKES)
    assert not parse(source, "a.tsx").root_node.has_error


def test_text_with_ampersands_is_one_node():
    source = '<a href="?a&b">Créer & fermer</a>'.encode()
    texts = [each for each in nodes(parse(source, "a.jsx").root_node) if each.type in ("jsx_text", "string_fragment")]
    assert [source[each.start_byte : each.end_byte].decode() for each in texts] == ["?a&b", "Créer & fermer"]


@pytest.mark.parametrize(("snippet", "plain"), MISREAD.items())
def test_a_silent_misparse_is_repaired(snippet, plain):
    assert not parse(snippet.encode(), "a.tsx").root_node.has_error
    assert str(parse_strictly(snippet.encode(), "a.tsx").root_node) == str(parse(plain.encode(), "a.tsx").root_node)


@pytest.mark.parametrize("snippet", [LOOK_ALIKES, "a < b > c", "a < b && c > `x`", "a != b, !c", "let a!: T"])
def test_strict_parsing_leaves_right_trees_alone(snippet):
    source = snippet.encode()
    assert outline(parse_strictly(source, "a.tsx")) == outline(parse(source, "a.tsx"))


@pytest.mark.parametrize("name", ["a.ts", "a.mts", "a.d.ts", "a.tsx", "a.js", "a.jsx", "a.mjs"])
def test_angle_brackets_are_a_cast_or_a_tag_by_file_ending(name):
    cast, tag = (not parse(each, name).root_node.has_error for each in (b"x = <T>y;", b"x = <T>y</T>;"))
    assert (cast, tag) == ((True, False) if name.endswith("ts") else (False, True))


def test_a_clean_file_is_parsed_once(parses):
    assert syntax_errors(parse(LOOK_ALIKES.encode(), "a.tsx")) == []
    assert len(parses) == 1


@pytest.mark.parametrize("read", [parse, parse_strictly])
@pytest.mark.parametrize("snippet", BROKEN)
def test_a_real_error_is_not_masked(snippet, read):
    errors = syntax_errors(read(in_a_file(snippet), "a.tsx"))
    assert errors
    assert errors[0] >= len("import first from 'first';")


@pytest.mark.parametrize(
    "snippet",
    ["interface A { a: ?; b: 1 }", "type A = { a: 1 2 };", "let a: Map<string, , B> = b;", "function f<T U>() {}"],
)
def test_an_error_inside_a_type_is_not_listed(snippet):
    tree = parse(in_a_file(snippet), "a.tsx")
    assert tree.root_node.has_error
    assert syntax_errors(tree) == []


def test_errors_are_listed_in_order_where_they_are():
    source = b"const a = f(1 2);\nconst ok = <p>this & that</p>;\nconst b = [3 4];\n"
    assert [source.count(b"\n", 0, offset) for offset in syntax_errors(parse(source, "a.tsx"))] == [0, 2]


@pytest.mark.parametrize("seed", range(60))
def test_damaged_files_take_a_bounded_number_of_parses(seed, parses):
    chance = random.Random(seed)
    source = bytearray(in_a_file(";\n".join(chance.sample([*TRIPS_THE_GRAMMAR, *MISREAD, LOOK_ALIKES], 8))))
    for _ in range(chance.randint(1, 6)):
        at = chance.randrange(len(source))
        source[at : at + chance.choice([0, 1, 1, 20])] = chance.choices(
            b"<>{}()&`'\"/!\\\n\0\xff", k=chance.randrange(3)
        )
    path = chance.choice(["a.ts", "a.tsx"])
    errors = syntax_errors(parse_strictly(bytes(source), path))
    assert all(0 <= offset <= len(source) for offset in errors)
    assert {len(each) for each in parses} == {len(source)}
    assert len(parses) <= 1 + repair.MAX_ROUNDS * (len(RULES) + len(SILENT_RULES) + 2)
    assert not errors or parse_plainly(bytes(source), allows_jsx(path)).root_node.has_error
