import json
import subprocess
import sys

from mapped_app import BUTTON, CHOICE, MappedApp, mapping, package
from miniature import NODE_MODULES

from oui.output.bound import bound_files

KIT = package("export {};")
MODULE, TABLE = "out/bound/toy-kit.ts", "out/bound/toy-kit.agent-controls.json"

# Runs a bound module against a package and a runtime that only say what was asked of them.
EVALUATE = """
const [typescript, file] = process.argv.slice(1);
const ts = require(typescript);
const source = require('node:fs').readFileSync(file, 'utf8');
const built = ts.transpileModule(source, { reportDiagnostics: true, compilerOptions: { module: 'commonjs' } });
const named = (path) => new Proxy({}, { get: (_, key) => (key === 'toJSON' ? () => path : named(`${path}.${key}`)) });
const runtime = {
  boundControl: (...given) => ({ control: given }),
  boundCompound: (root, item, name, control) => ({ root: { root, name, control }, item: { item } }),
  withMembers: (base, members) => ({ base, members }),
};
const made = {}, imports = [];
const load = (name) => (imports.push(name), name === '@ouispec/bindings/react' ? runtime : named('kit'));
new Function('exports', 'require', built.outputText)(made, load);
console.log(JSON.stringify({ made, imports, errors: built.diagnostics.length }));
"""


def evaluated(app):
    command = ["node", "-e", EVALUATE, NODE_MODULES / "typescript", app.root / MODULE]
    outcome = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert outcome["errors"] == 0
    assert outcome["imports"] == ["@ouispec/bindings/jsx", "@ouispec/bindings/react", "@toy/kit"]
    return outcome["made"]


def test_each_export_is_bound_under_its_own_name(tmp_path):
    entry = {**BUTTON, "parts": {"root": {"export": "Push.Entry"}}}
    pick = {**CHOICE, "parts": {"root": {"export": "Pick.Root"}, "item": {"export": "Pick.Item"}}}
    group = {**CHOICE, "parts": {"root": {"export": "Dot.Group"}, "item": {"export": "Dot"}}}
    app = MappedApp(tmp_path, {"m.json": mapping(Push=BUTTON, Entry=entry, Pick=pick, Group=group)}, KIT)
    app.write_bound()
    assert evaluated(app) == {
        "Push": {
            "base": {"control": ["kit.Push", "Push", BUTTON]},
            "members": {"Entry": {"control": ["kit.Push.Entry", "Entry", entry]}},
        },
        "Pick": {
            "base": "kit.Pick",
            "members": {
                "Root": {"root": "kit.Pick.Root", "name": "Pick", "control": pick},
                "Item": {"item": "kit.Pick.Item"},
            },
        },
        "Dot": {
            "base": {"item": "kit.Dot"},
            "members": {"Group": {"root": "kit.Dot.Group", "name": "Group", "control": group}},
        },
    }


def test_the_users_text_stays_text(tmp_path):
    awkward = "'\"`${a}{0} */ \\ \n\r\u2028\u2029 throw 1; // é 😀"
    file = "é'\u2028 throw 1; {0}.json" if sys.platform == "win32" else 'a*/ "é\n throw 1;\u2028 throw 2; {0}.json'
    control = {**CHOICE, "titleProps": [awkward], "defaults": {"options": [{"value": awkward, "title": awkward}]}}
    app = MappedApp(tmp_path, {file: mapping(Pick=control)}, KIT)
    files = app.write_bound()
    assert evaluated(app) == {"Pick": {"control": ["kit.Pick", "Pick", control]}}
    assert json.loads(files[TABLE])["Pick"]["defaults"] == control["defaults"]


def test_the_table_holds_only_what_a_table_may(tmp_path):
    controls = {
        "Sheet": {"kind": "dialog", "callbacks": ["onClose"], "controlled": "shown", "titleProps": ["título"]},
        "Dial": {**CHOICE, "kind": "number", "defaults": {"max": 5.0, "step": 1e-7}},
    }
    table = MappedApp(tmp_path, {"m.json": mapping(**controls)}, KIT).write_bound()[TABLE]
    assert json.loads(table) == {
        "Dial": {"kind": "number", "callbacks": ["onChange"], "titleProps": [], "defaults": {"max": 5, "step": 1e-7}},
        "Sheet": {
            "kind": "dialog",
            "callbacks": ["onClose"],
            "titleProps": ["título"],
            "container": {"kind": "dialog", "stateProp": "shown"},
        },
    }
    assert all(text in table for text in ('"max": 5,', '"step": 1e-7\n', "título"))


def test_the_order_of_a_mapping_changes_no_byte_and_unused_helpers_are_not_imported(tmp_path):
    files = MappedApp(tmp_path, {"m.json": mapping(Push=BUTTON, Pick=CHOICE)}, KIT).write_bound()
    reordered = mapping(Pick=dict(reversed(CHOICE.items())), Push=BUTTON)
    assert MappedApp(tmp_path, {"m.json": reordered}, KIT).write_bound() == files
    assert "import { boundControl } from" in files[MODULE]


def test_a_failed_mapping_has_no_files(tmp_path):
    app = MappedApp(tmp_path, {"m.json": mapping(Push={})}, KIT)
    (failed,), _ = app.load()
    assert bound_files(failed, app.disk) == {}
