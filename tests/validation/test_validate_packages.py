"""`oui validate` on the folder of a package, with the real npm and TypeScript."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest
from miniature import NODE_MODULES

EXAMPLE = Path(__file__).parents[2] / "examples/nursery"
PRESS = {"kind": "button", "callbacks": ["onPress"], "titleProps": []}
TYPES = """
    import * as React from 'react';
    type Div = React.HTMLAttributes<HTMLDivElement>;
    export declare function Press(props: { onPress?: () => void; label: string }): null;
    export declare const Card: React.FC<Div & { onOpen?: () => void }>;
    export declare const Box: React.ForwardRefExoticComponent<Div & React.RefAttributes<HTMLDivElement>>;
    export declare const Dial: React.FC<Omit<Div, 'onChange'> & { onChange(value: number): void }>;
    export declare const Chip: React.FC<{ onClick?: React.MouseEventHandler; onSale?: boolean; online(): void }>;
    export declare const Tick: React.FC<Omit<Div, 'onChange'> & { onChange(e: React.ChangeEvent, on: boolean): void }>;
    export declare class Legacy extends React.Component<{ onDone: () => void }> {}
    export declare function List<T>(props: { rows: T[]; onPick(row: T): void } | { onMore(): void }): null;
    export declare class Store { constructor(options: { onChange(): void }); }
    export declare function useThing(options: { onChange(): void }): void;
    export declare function Approve(props: { onYes(): void }): null;
    export declare const Sizes: { small: 1 };
    export declare const Loose: any;
    export interface Shape { onDraw(): void }
    """


def package(table, types=TYPES, oui=(), **declared):
    own = {"name": "@shop/ui", "version": "1.0.0", "oui": {"agentControls": "./dist/table.json", **dict(oui)}}
    return {"ui/package.json": own | declared, "ui/dist/table.json": table, "ui/index.d.ts": types}


@pytest.fixture
def install(tmp_path):
    def install(typescript="typescript", react=True):
        (tmp_path / "node_modules").mkdir()
        (tmp_path / "node_modules/typescript").symlink_to(NODE_MODULES / typescript)
        if react:
            (tmp_path / "node_modules/@types").symlink_to(NODE_MODULES / "@types")

    return install


@pytest.mark.parametrize("typescript", ["typescript", "typescript-6", "typescript-7"])
def test_the_table_against_the_types(check, install, typescript):
    install(typescript)
    table = {
        "Press": {**PRESS, "titleProps": ["lable"]},
        "Card": {"callbacks": [], "titleProps": ["title"], "slots": {"open": {"kind": "button", "callback": "onShut"}}},
        "Pres": PRESS,
        "Shape": PRESS,
        "Sizes": {**PRESS, "callbacks": []},
        "Loose": PRESS,
    }
    outcome = check(package(table, oui={"personOnly": {"Approve": "Theirs", "Aprove": "Theirs"}}), "ui")
    assert [mark for mark in outcome.marks if mark[0] != "control-unlisted"] == [
        ("control-table-misfit", '"lable"'),
        ("control-table-misfit", '"callback": "onShut"'),
        ("control-table-misfit", '"Pres": {'),
        ("control-table-misfit", '"Shape": {'),
        ("control-table-misfit", '"Sizes": {'),
        ("declaration-invalid", '"Aprove": "Theirs"'),
    ]
    assert [each["message"].partition(", but")[0] for each in outcome.diagnostics if each["severity"] == "warning"] == [
        "`Chip` takes `onClick`",
        "`Dial` takes `onChange`",
        "`Legacy` takes `onDone`",
        "`List` takes `onMore`, `onPick`",
        "`Tick` takes `onChange`",
    ]


@pytest.mark.parametrize("exports", [None, {"./react": "./react/index.js", "./*": "./*.js"}])
def test_subpaths_count(check, install, exports):
    install(react=False)
    files = {
        **package({"Press": PRESS, "Knob": {**PRESS, "titleProps": ["hint"]}}, "export {};", exports=exports),
        "ui/react/index.d.ts": "export declare function Press(props: { onPress(): void }): null;",
        "ui/Knob.d.ts": "export default function Knob(props: { onPress(): void }): null;",
    }
    assert check(files, "ui").marks == [("control-table-misfit", '"hint"')]


def test_a_large_package_is_listed_whole(check, install):
    install(react=False)
    types = "\n".join(f"export declare function Part{n}(props: {{ onUse(): void }}): null;" for n in range(1500))
    assert check(package({}, types), "ui").codes == ["control-unlisted"] * 1500


def test_what_a_missing_dependency_could_explain_is_not_denied(check, install):
    install(react=False)
    outcome = check(package({"Press": PRESS}, "export * from 'base-kit';"), "ui")
    assert (outcome.status, outcome.codes) == (0, ["types-unchecked"])


def test_without_node_it_says_what_it_could_not_check(check, install, monkeypatch):
    install()
    monkeypatch.setenv("PATH", "")
    outcome = check(package({"Press": PRESS}), "ui/package.json")
    assert (outcome.status, outcome.codes) == (0, ["left-unchecked", "types-unchecked"])


def test_nothing_is_both_person_only_and_a_control(check):
    outcome = check(package({"Press": PRESS}, oui={"personOnly": {"Press": "Theirs"}}), "ui")
    assert outcome.marks == [("person-only", '"Press": {'), ("types-unchecked", "ui/package.json")]


@pytest.mark.parametrize(
    ("declared", "code"),
    [
        ({"name": "ui"}, "control-table-missing"),
        ({"oui": {"agentControls": "gone.json"}}, "control-table-missing"),
        ({"oui": {"agentCatalog": "gone.json"}}, "catalog-invalid"),
        ({"oui": {"agentControl": "table.json"}}, "declaration-invalid"),
        ({"oui": "table.json"}, "declaration-invalid"),
        ('{"name": ', "declaration-invalid"),
    ],
)
def test_faulty_declarations(check, declared, code):
    assert check({"ui/package.json": declared}, "ui").codes == [code]


@pytest.mark.parametrize(
    ("declared", "files", "published"),
    [
        ({}, {}, True),
        ({"files": ["index.d.ts"]}, {}, False),
        ({"files": ["dist"]}, {"ui/.gitignore": "dist"}, True),
        ({"files": ["dist"]}, {"ui/dist/.npmignore": "*.json"}, False),
        ({"files": ["dist", "!**/*.json"]}, {}, False),
        ({}, {"ui/.gitignore": "dist"}, False),
        ({}, {"ui/.gitignore": "dist", "ui/.npmignore": "src"}, True),
        ({}, {".gitignore": "dist", "package.json": {"workspaces": ["ui"]}}, False),
        ({}, {".gitignore": "dist", "package.json": {}}, True),
    ],
)
def test_what_is_published_is_what_npm_packs(check, tmp_path, declared, files, published):
    outcome = check(package({}, **declared) | files, "ui")
    command = [shutil.which("npm"), "pack", "--dry-run", "--json", "--offline", "--no-update-notifier"]
    (tarball,) = json.loads(subprocess.run(command, cwd=tmp_path / "ui", capture_output=True, check=True).stdout)
    assert ("dist/table.json" in {each["path"] for each in tarball["files"]}) == published
    assert set(outcome.codes) - {"types-unchecked"} == (set() if published else {"file-unpublished"})


def test_a_private_package_need_not_publish(check):
    assert check(package({}, files=[], private=True), "ui").status == 0


def test_no_script_of_the_package_is_run(check, tmp_path):
    scripts = dict.fromkeys(("prepare", "prepack", "postpack"), "echo ran > ran.txt")
    assert check(package({}, scripts=scripts), "ui").codes == ["types-unchecked"]
    assert not (tmp_path / "ui/ran.txt").exists()


def test_the_packages_of_the_example_are_sound(check, install, tmp_path):
    install()
    shutil.copytree(EXAMPLE / "packages", tmp_path / "packages", ignore=shutil.ignore_patterns("node_modules"))
    assert check({}, "packages/ui", "packages/bed-planner") == (0, [], ["package", "package"])
