import pytest

from oui.diagnostics import Place

ALIAS = {"compilerOptions": {"paths": {"@/*": ["${configDir}/src/*"]}}}


def test_a_tsconfig_is_read_as_editors_save_it(layout):
    text = r"""{ // it's "quoted
        "note": "\",]//",
        "compilerOptions": { /* as Vite does */ "paths": {"@/*": ["./src/*/*",], "~/*": [".\\src\\*"]}, /**/ },
    }"""
    app = layout({"tsconfig.json": text.replace("\n", "\r\n").encode("utf-8-sig"), "src/a.ts": ""})
    assert (app.resolver.diagnostics, app.resolve("~/a")) == ([], "src/a.ts")


@pytest.mark.parametrize(
    ("extends", "files"),
    [
        ("./config/base", {"config/base.json": ALIAS}),
        (["./first", "./last.json"], {"first.json": {"compilerOptions": {"paths": {}}}, "last.json": ALIAS}),
        ("base", {"node_modules/base/tsconfig.json": ALIAS}),
        ("base/web", {"node_modules/base/web.json": ALIAS}),
        ("base", {"node_modules/base/package.json": {"tsconfig": "a.json"}, "node_modules/base/a.json": ALIAS}),
        (
            "base/web",
            {
                "node_modules/base/package.json": {"exports": {"./*": "./x/*.json"}},
                "node_modules/base/x/web.json": ALIAS,
            },
        ),
        (
            "@a/base/web.json",
            {"package.json": {"workspaces": ["*"]}, "base/package.json": {"name": "@a/base"}, "base/web.json": ALIAS},
        ),
    ],
)
def test_settings_are_inherited(layout, extends, files):
    app = layout({"tsconfig.json": {"extends": extends}, "src/a.ts": ""} | files)
    assert (app.resolver.diagnostics, app.resolve("@/a")) == ([], "src/a.ts")


@pytest.mark.parametrize("extends", ["base/web.json", "./node_modules/base/web.json"])
def test_a_listed_base_need_not_be_installed(layout, extends):
    app = layout(
        {
            "tsconfig.json": {"extends": extends} | ALIAS,
            "package.json": {"devDependencies": {"base": "1"}},
            "src/a.ts": "",
        }
    )
    assert (app.resolver.diagnostics, app.resolve("@/a")) == ([], "src/a.ts")


@pytest.mark.parametrize(
    ("files", "place", "words"),
    [
        ({"tsconfig.json": None}, Place("tsconfig.json"), "does not exist"),
        ({"tsconfig.json": "{}".encode("utf-16")}, Place("tsconfig.json"), "UTF-8"),
        ({"tsconfig.json": '{ /* é\n */ "a": 1 "b": 2 }'}, Place("tsconfig.json", 2, 12), "not JSON"),
        ({"tsconfig.json": "[" * 100_000}, Place("tsconfig.json"), "not valid"),
        ({"tsconfig.json": []}, Place("tsconfig.json"), "Expected `object`"),
        (
            {"tsconfig.json": {"compilerOptions": {"paths": {"a": "b"}}}},
            Place("tsconfig.json"),
            "compilerOptions.paths",
        ),
        ({"tsconfig.json": {"extends": "./gone"}}, Place("tsconfig.json", 2, 14), '"./gone"'),
        ({"tsconfig.json": {"extends": "unlisted"}}, Place("tsconfig.json", 2, 14), '"unlisted"'),
        ({"tsconfig.json": {"extends": "./a"}, "a.json": {"extends": "./tsconfig"}}, Place("a.json", 2, 14), "never"),
        ({"tsconfig.json": {"references": [{"path": "a.json"}]}, "a.json": "{"}, Place("a.json", 1, 2), "not JSON"),
        ({"package.json": '{\n  "a": 1 1}'}, Place("package.json", 2, 10), "not JSON"),
    ],
)
def test_a_bad_config_is_reported_where_it_is(layout, files, place, words):
    (found,) = layout(files).resolver.diagnostics
    assert (found.code, found.place) == ("config-invalid", place)
    assert words in found.message
    assert found.fix
