import pytest
from mapped_app import BUTTON, CHOICE, MappedApp, mapping, package
from miniature import NODE_MODULES, write_files

TYPES = """
    type Component<P> = (props: P) => unknown;
    interface Tags { button: { onClick?(): void }; a: { href: string } }
    export declare const Push: Component<{ onClick?(): void; label: string }>;
    export declare const Loose: any;
    export declare const Open: Component<{ [name: string]: unknown }>;
    export declare const Morph: <T extends keyof Tags = 'button'>(props: { as?: T } & Tags[T]) => unknown;
    export declare const Either: Component<{ one: true; onClick(): void } | { one: false; onPick(): void }>;
    export declare function Overloaded(props: { href: string; onFollow?(): void }): unknown;
    export declare function Overloaded(props: { onClick?(): void }): unknown;
    export declare class Old { constructor(props: unknown); props: { onClick?(): void } }
    export declare const Pick: { Root: Component<{ value?: string; onChange?(): void }>; Item: Component<{ id: 1 }> };
    export interface OnlyAType {}
"""
PUSH = "export const Push = (props: {{ {}?(): void }}) => null;"


def button(*callbacks, export=None, **more):
    return {**BUTTON, "callbacks": list(callbacks), **more} | (
        {"parts": {"root": {"export": export}}} if export else {}
    )


def said(diagnostics):
    assert {each.code for each in diagnostics} <= {"mapping-misfit"}
    return sorted(each.message.partition('" ')[2] for each in diagnostics)


def toy_app(tmp_path, written, files, typescript="typescript-7"):
    return MappedApp(tmp_path, {"m.json": written}, files).install(typescript=typescript)


@pytest.mark.parametrize("typescript", ["typescript", "typescript-6", "typescript-7"])
def test_each_wrong_name_is_one_misfit_and_what_jsx_allows_passes(tmp_path, typescript):
    written = mapping(
        Push=button("onClick", "onClik", "on Click", titleProps=["label", "aria-label", "key", "children", "onClik"]),
        Loose=button("anything", "any thing"),
        Open=button("anything"),
        Morph=button("onClick", "onPress"),
        Either=button("onClick", "onPick", "onNeither"),
        Overloaded=button("onFollow", "onClick", "onNone"),
        Old=button("onClick", "onAge"),
        Pick=button("onChange"),
        Chooser={**CHOICE, "parts": {"root": {"export": "Pick.Root"}, "item": {"export": "Pick.Item"}}},
        Base=button("onClick", export="Pick.Base"),
        GoneOne=button("onClick", export="Gone.One"),
        GoneTwo=button("onClick", export="Gone.Two"),
        OnlyAType=BUTTON,
    )
    assert said(toy_app(tmp_path / "my äpp (1)", written, package(TYPES), typescript).fit()) == [
        'give `Either` no prop "onNeither".',
        'give `Morph` no prop "onPress".',
        'give `Old` no prop "onAge".',
        'give `Overloaded` no prop "onNone".',
        'give `Pick.Item` no prop "value".',
        "give `Pick` no member `Base`.",
        'give `Push` no prop "children".',
        'give `Push` no prop "on Click".',
        'give `Push` no prop "onClik".',
        "have no export `Gone`.",
        "have no export `OnlyAType`.",
        "say that `Pick` is not a component.",
    ]


def test_a_misfit_points_at_the_name_and_nothing_is_written_in_the_app(tmp_path):
    written = '{"package": "@toy/kit", "controls": {"Push": {"kind": "button",\n"callbacks": ["onClik"]}}}'
    app = toy_app(tmp_path, written, package(TYPES))
    before = sorted(tmp_path.rglob("*"))
    (misfit,) = app.fit()
    assert (misfit.file, misfit.line, misfit.column, misfit.fix) == ("m.json", 2, 15, 'Did you mean "onClick"?')
    assert sorted(tmp_path.rglob("*")) == before


@pytest.mark.parametrize(
    ("file", "source", "decided"),
    [
        ("push.tsx", "import { Base } from 'gone'; export const Push = (props: { icon?: Base }) => null;", True),
        ("push.tsx", "import { Base } from 'gone'; export const Push = (props: Base & { id: 1 }) => null;", False),
        ("push.tsx", "import { B } from 'gone'; interface P extends B { id: 1 } export let Push: (p: P) => 1;", False),
        ("push.tsx", "interface P extends React.HTMLProps<1> { id: 1 } export let Push: (p: P) => 1;", False),
        ("push.tsx", "export * from 'gone';", False),
        ("push.jsx", "export const Push = ({ id }) => null;", False),
        ("push.jsx", "export const Pull = ({ id }) => null;", True),
    ],
)
def test_what_the_types_cannot_decide_passes(tmp_path, file, source, decided):
    app = toy_app(tmp_path, mapping("@/push", Push=BUTTON), {f"src/{file}": source})
    assert len(said(app.fit())) == decided


def test_types_declared_for_a_package_elsewhere_are_read(tmp_path):
    types = package("declare module '@toy/kit' { export const Push: (props: { id: 1 }) => null }", "@types/toy__kit")
    app = toy_app(tmp_path, mapping(Push=BUTTON), types | {"node_modules/@toy/kit/package.json": {}})
    assert said(app.fit()) == ['give `Push` no prop "onClick".']


def test_typescript_6_is_found_under_the_command_that_it_has_beside_7(tmp_path):
    files = {
        "node_modules/typescript/package.json": {"version": "6.0.2", "bin": {"tsc6": "./bin/tsc6"}},
        "node_modules/typescript/bin/tsc6": "require('@typescript/old/lib/tsc.js');",
    }
    app = toy_app(tmp_path, mapping(Gone=BUTTON), package(TYPES) | files, None)
    (tmp_path / "node_modules/@typescript").mkdir()
    (tmp_path / "node_modules/@typescript/old").symlink_to(NODE_MODULES / "typescript-6", target_is_directory=True)
    assert said(app.fit()) == ["have no export `Gone`."]


def test_an_answer_is_remembered_until_what_it_rests_on_changes(tmp_path, monkeypatch):
    app, remembered = toy_app(tmp_path, mapping(Push=button("onClik")), package(TYPES)), {}
    first = app.fit(remembered)
    with monkeypatch.context() as patch:
        patch.setattr("subprocess.Popen", None)
        assert app.fit(remembered) == first != ()
    assert app.fit(dict.fromkeys(remembered, b"[{")) == first

    write_files(tmp_path, package(TYPES, version="1.0.1"))
    app.fit(remembered)
    app.install(typescript="typescript").fit(remembered)
    assert len(remembered) == 3
    write_files(tmp_path, {"m.json": mapping(Push=BUTTON)})
    assert app.install(typescript="typescript-7").fit(remembered) == ()


def test_an_app_file_is_asked_again_when_a_file_that_it_imports_changes(tmp_path):
    files = {"src/push.tsx": "export * from '@/inner';", "src/inner/index.tsx": PUSH.format("onClick")}
    app, remembered = toy_app(tmp_path, mapping("@/push", Push=BUTTON), files), {}
    assert app.fit(remembered) == ()
    write_files(tmp_path, {"src/inner/index.tsx": PUSH.format("onPress")})
    assert said(app.fit(remembered)) == ['give `Push` no prop "onClick".']
    write_files(tmp_path, {"src/inner.tsx": PUSH.format("onClick")})
    assert app.fit(remembered) == ()


def unchecked(app):
    remembered = {}
    (warning,) = app.fit(remembered)
    assert (warning.code, warning.severity, remembered) == ("types-unchecked", "warning", {})
    return warning.message


def test_without_typescript_there_is_one_warning(tmp_path):
    mappings = {"a.json": mapping(Gone=BUTTON), "b.json": mapping("other", Gone=BUTTON)}
    app = MappedApp(tmp_path, mappings, package(TYPES) | package(TYPES, "other"))
    assert "no TypeScript" in unchecked(app)


def test_without_node_there_is_a_warning(tmp_path, monkeypatch):
    app = toy_app(tmp_path, mapping(Gone=BUTTON), package(TYPES))
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "Node is not" in unchecked(app)
    assert not app.repeatable


def test_a_package_that_is_only_listed_is_unchecked(tmp_path):
    app = toy_app(tmp_path, mapping(Gone=BUTTON), {"package.json": {"dependencies": {"@toy/kit": "1"}}})
    assert "not installed" in unchecked(app)


def test_a_compiler_that_checks_nothing_is_not_a_pass(tmp_path):
    app = toy_app(tmp_path / "syntax", mapping(Gone=BUTTON), package("export const = ;"))
    assert "line 1 of index.d.ts" in unchecked(app)
    app = toy_app(tmp_path / "hollow", mapping(Gone=BUTTON), package(TYPES) | package("", "typescript"), None)
    assert "Cannot find module" in unchecked(app)
    assert not app.repeatable
