"""Every starter against its real library, all in one app so that each tool runs once."""

import json
import shutil
import subprocess

import pytest
from mapped_app import BUTTON, RUNTIME, MappedApp
from miniature import NODE_MODULES, write_files

from oui.output.staleness import says_the_same
from oui.starters import starters

STARTERS = {f"{each.name}.json": json.loads(each.text) for each in starters()}
CONTROLS = {
    (file.removesuffix(".json").partition("-")[0], name): control
    for file, starter in STARTERS.items()
    for name, control in starter["controls"].items()
}
LIBRARIES = ("@mantine/core", "@mui/material", "antd", "radix-ui")
IMPORT_SORTER = "@trivago/prettier-plugin-sort-imports"
PACKAGES = (
    *LIBRARIES,
    "react",
    "react-dom",
    "@types/react",
    "jsdom",
    "vite",
    "@typescript-eslint/parser",
    IMPORT_SORTER,
)
PRETTIER = NODE_MODULES / "prettier/bin/prettier.cjs"


def starter_app(root, mappings, typescript="typescript-7"):
    shutil.copytree(RUNTIME.parent / "starters", root, dirs_exist_ok=True)
    return MappedApp(root, mappings).install(*PACKAGES, typescript=typescript).install_runtime()


def node(app, *arguments):
    return subprocess.run(["node", *arguments], cwd=app.root, capture_output=True, text=True, check=False)


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    app = starter_app(tmp_path_factory.mktemp("starters"), STARTERS)
    app.write_bound()
    return app


@pytest.fixture(scope="module")
def outcomes(app):
    value_from = {}
    for (page, name), control in CONTROLS.items():
        value_from.setdefault(page, {})[name] = control.get("valueFrom")
    write_files(app.root, {"valueFrom.json": value_from})
    done = node(app, "run-trials.mjs")
    assert done.returncode == 0, done.stderr[-3000:]
    return json.loads((app.root / "outcomes.json").read_text(encoding="utf-8"))


def test_each_library_is_tested_at_a_version_that_its_starter_lists():
    libraries = {each.package: each.majors for each in starters() if each.majors}
    assert sorted(libraries) == sorted(LIBRARIES)
    for name, majors in libraries.items():
        version = json.loads((NODE_MODULES / name / "package.json").read_bytes())["version"]
        assert int(version.partition(".")[0]) in majors


def test_every_starter_fits(app):
    assert app.fit() == ()


@pytest.mark.parametrize("typescript", ["typescript", "typescript-6", "typescript-7"])
def test_misspelt_props_and_a_missing_export_fail_and_nothing_else_does(tmp_path, typescript):
    spoilt, expected = {}, []
    for file, starter in STARTERS.items():
        controls = {
            name: {**each, "callbacks": [*each["callbacks"], "onClik"]} for name, each in starter["controls"].items()
        }
        spoilt[file] = {**starter, "controls": {**controls, "Nonesuch": BUTTON}}
        roots = [each["parts"]["root"]["export"] if "parts" in each else name for name, each in controls.items()]
        expected += [
            (file, "have no export `Nonesuch`."),
            *((file, f'give `{root}` no prop "onClik".') for root in roots),
        ]
    found = starter_app(tmp_path, spoilt, typescript).fit()
    assert sorted((each.file, each.message.partition('" ')[2]) for each in found) == sorted(expected)


def test_the_modules_and_their_pages_compile_under_strict_with_the_librarys_own_types(app):
    wrong = """
        import { Button } from '../out/bound/mantine-core';
        // @ts-expect-error
        export const prop = <Button onClik={() => {}} />;
        // @ts-expect-error
        export const binding = <Button agent={{ id: 'a.b' }} />;
    """
    write_files(app.root, {"src/wrong.tsx": wrong})
    done = node(app, "node_modules/typescript/bin/tsc", "--noEmit")
    assert (done.stdout, done.returncode) == ("", 0)


def test_prettier_leaves_the_modules_alone_in_any_style(app):
    style = ("--single-quote", "--use-tabs", "--print-width=40", "--import-order=^@/")
    done = node(app, PRETTIER, "--list-different", f"--plugin={IMPORT_SORTER}", *style, "out/bound/*.ts")
    assert (done.stdout, done.returncode) == ("", 0)


def test_eslint_finds_nothing_to_report_or_fix_in_the_modules(app):
    config = """
        import parser from '@typescript-eslint/parser';
        export default [{ files: ['**/*.ts'], languageOptions: { parser } }];
    """
    write_files(app.root, {"eslint.config.mjs": config})
    for rules in ((), ("--rule", "semi: [2, never]")):
        done = node(app, NODE_MODULES / "eslint/bin/eslint.js", *rules, "out/bound")
        assert (done.stdout, done.returncode) == ("", 0)


def test_a_module_whose_semicolons_prettier_removed_is_not_stale(app):
    name = "out/bound/antd.ts"
    written, formatted = (app.root / name).read_bytes(), node(app, PRETTIER, "--no-semi", name).stdout.encode()
    assert says_the_same(name, formatted, written)
    assert not says_the_same(name, formatted.replace(b"onClick", b"onPress"), written)


@pytest.mark.parametrize(("page", "name"), CONTROLS)
def test_a_person_and_the_assistant_hand_the_callback_the_same_value(outcomes, page, name):
    outcome = outcomes[page][name]
    value = outcome["value"]
    assert (value is not None) == ("valueFrom" in CONTROLS[page, name])
    assert outcome == {"value": value, "mounted": ["trial.control"], "received": [value, value]}
