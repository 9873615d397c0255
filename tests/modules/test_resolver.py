import pytest

from oui.modules.specifiers import listed_name, package_name


def empty(*names):
    return dict.fromkeys(names, "")


def options(**settings):
    return {"tsconfig.json": {"compilerOptions": settings}}


@pytest.mark.parametrize(
    ("specifier", "files", "expected"),
    [
        ("./a", ["src/a.js", "src/a.tsx", "src/a/index.ts"], "src/a.tsx"),
        ("./a/", ["src/a.ts", "src/a/index.jsx"], "src/a/index.jsx"),
        (".", ["src.ts", "src/index.ts"], "src/index.ts"),
        ("./a.js", ["src/a.js", "src/a.tsx"], "src/a.tsx"),
        ("./a.jsx", ["src/a.tsx"], "src/a.tsx"),
        ("./a.mjs", ["src/a.mts"], "src/a.mts"),
        ("./a", ["src/a.mjs"], "src/a.mjs"),
        ("./a.css", ["src/a.css.ts"], "src/a.css.ts"),
        ("./a", ["src/a.d.ts", "src/a.js"], "src/a.js"),
        ("./a", ["src/a.d.ts"], "src/a.d.ts"),
        ("./crème", ["src/crème.tsx"], "src/crème.tsx"),
        ("./A", ["src/a.ts"], None),
        ("./a.svg", [], None),
        ("./a.svg?react", ["src/a.svg"], "asset"),
        ("./a.ts?worker", ["src/a.ts"], "asset"),
        ("./a.css", ["src/a.css", "src/a.css.d.ts"], "asset"),
        ("./a", ["src/a.json"], "asset"),
        ("./a.cjs", ["src/a.cjs"], "asset"),
        ("virtual:routes?x", [], "asset"),
        ("~icons/mdi/home", [], "asset"),
        ("node:test", [], "asset"),
        ("fs/promises", [], "asset"),
        ("~widgets/Side", [], None),
        ("", ["node_modules/a/index.js"], None),
        ("@acme", ["node_modules/@acme/ui/index.js"], None),
        ("./a\0/b", [], None),
        ("../" * 40 + "nowhere", [], None),
        ("kit/deep", ["node_modules/kit/index.ts"], ("kit", "node_modules/kit")),
        ("../node_modules/@a/b/c", ["node_modules/@a/b/c.js"], ("@a/b", "node_modules/@a/b")),
    ],
)
def test_what_an_import_stands_for(layout, specifier, files, expected):
    assert layout(empty(*files)).resolve(specifier) == expected


def test_a_listed_package_needs_no_install(layout):
    app = layout(
        {"package.json": {"devDependencies": {"up": "1"}}, "web/package.json": {"dependencies": {"events": "1"}}},
        app="web",
    )
    assert app.resolve("up/deep", "web/src/main.ts") == ("up", None)
    assert app.resolve("events", "web/src/main.ts") == ("events", None)
    assert app.resolve("other", "web/src/main.ts") is None


def test_paths_take_an_exact_name_then_the_longest_prefix_then_a_package(layout):
    paths = {
        "*": ["./src/*"],
        "@/*": ["./gone/*", "./src/*"],
        "@/ui/*": ["./kit/*"],
        "@/ui/a": ["./b"],
        "/@/*": ["./src/*"],
    }
    app = layout(
        options(paths=paths)
        | empty("src/a.ts", "src/a.svg", "src/ui/c.ts", "kit/a.ts", "kit/c.ts", "b.ts", "node_modules/lib/a.js")
    )
    assert [app.resolve(each) for each in ("a", "@/a", "/@/a")] == ["src/a.ts"] * 3
    assert [app.resolve(each) for each in ("@/ui/a", "@/ui/c", "@/a.svg")] == ["b.ts", "kit/c.ts", "asset"]
    assert app.resolve("lib") == ("lib", "node_modules/lib")


def test_base_url_comes_before_a_node_built_in(layout):
    assert (
        layout(options(baseUrl="src") | empty("src/constants/index.ts")).resolve("constants")
        == "src/constants/index.ts"
    )


def test_an_alias_to_declarations_leaves_a_package_third_party(layout):
    files = empty("types/kit.d.ts", "types/own.d.ts") | {"package.json": {"dependencies": {"kit": "1"}}}
    app = layout(options(paths={"*": ["./types/*"]}) | files)
    assert (app.resolve("kit"), app.resolve("own")) == (("kit", None), "types/own.d.ts")
    assert app.declarations("kit") == "types/kit.d.ts"


def test_a_referenced_project_governs_the_files_it_includes(layout):
    def project(name, **files):
        return {"compilerOptions": {"paths": {"@/*": [f"./{name}/*"]}}, **files}

    app = layout(
        {
            "tsconfig.json": {
                "files": [],
                "references": [{"path": f"./{each}"} for each in ("a.json", "b.json", "c", "gone")],
            },
            "a.json": project("a", include=["src/**/*.test.ts", "vite.config.*"], references=[{"path": "."}]),
            "b.json": project("b", include=["src"], exclude=["src/old"]),
            "c/tsconfig.json": project(".", files=["../src/old/main.ts"]),
        }
        | empty("a/x.ts", "b/x.ts", "c/x.ts")
    )
    importers = ("vite.config.ts", "src/deep/a.test.ts", "src/deep/a.ts", "src/old/main.ts")
    assert [app.resolve("@/x", each) for each in importers] == ["a/x.ts", "a/x.ts", "b/x.ts", "c/x.ts"]
    assert app.resolver.diagnostics == []


def test_a_package_reaches_itself_by_imports_and_by_name(layout):
    package = {
        "name": "app",
        "exports": {"./a": "./src/a.js"},
        "imports": {
            "#b": {"own": "./src/b.ts", "default": "./src/a.ts"},
            "#/*": "./dist/*.js",
            "#kit": "kit",
            "#css": "./a.css",
        },
        "dependencies": {"kit": "1"},
    }
    app = layout(options(customConditions=["own"]) | {"package.json": package} | empty("src/a.ts", "src/b.ts", "a.css"))
    assert [app.resolve(each) for each in ("app/a", "#/a", "#b")] == ["src/a.ts", "src/a.ts", "src/b.ts"]
    assert [app.resolve(each) for each in ("#kit", "#css", "#c")] == [("kit", None), "asset", None]


def test_imports_that_lead_in_a_circle_resolve_to_nothing(layout):
    app = layout({"package.json": {"imports": {"#a": "#a", "#b": "b", "*": "b"}}})
    assert [(app.resolve(each), app.declarations(each)) for each in ("#a", "#b")] == [(None, None)] * 2


def test_an_expected_file_resolves_before_it_is_written(layout):
    app = layout(options(paths={"@/*": ["./src/*"]}))
    specifiers = ("./out/bound/kit", "./out/bound/kit.js", "@/out/bound/kit")
    assert [app.resolve(each) for each in specifiers] == [None] * 3
    app.resolver.expect_file(app.path("src/out/bound/kit.ts"))
    assert [app.resolve(each) for each in specifiers] == ["src/out/bound/kit.ts"] * 3
    assert app.resolve("./kit") is None


def test_a_linked_file_has_one_path(layout):
    assert layout(empty("shared/a.ts"), links={"src/shared": "shared"}).resolve("./shared/a") == "shared/a.ts"


def test_an_app_may_itself_lie_under_node_modules(layout):
    app = layout(empty("node_modules/app/a.ts"), app="node_modules/app")
    assert app.resolve("./a", "node_modules/app/main.ts") == "node_modules/app/a.ts"


def test_any_file_is_found_by_its_module_path(layout):
    package = {"exports": {"./spec": {"types": "./spec.d.ts", "default": "./api.yaml"}}}
    files = empty("node_modules/@a/b/api.yaml", "node_modules/@a/b/spec.d.ts", "node_modules/plain/api.json")
    app = layout({"node_modules/@a/b/package.json": package} | files)
    found = [app.resolver.resolve_file(each, app.root) for each in ("@a/b/spec", "plain/api.json", "@a/b/api", "gone")]
    assert list(map(app.short, found)) == ["node_modules/@a/b/api.yaml", "node_modules/plain/api.json", None, None]


@pytest.mark.parametrize(
    "package", ["{", "[]", b"\xff", {"exports": [1, {"a": None}], "main": 1, "imports": 1, "workspaces": [1]}]
)
def test_a_malformed_package_is_still_a_package(layout, package):
    app = layout({"kit/package.json": package, "package.json": package}, links={"node_modules/kit": "kit"})
    assert (app.resolve("kit"), app.declarations("kit")) == (("kit", "kit"), None)


def test_an_import_belongs_to_the_longest_listed_name():
    names = ["@acme/ui", "@acme/ui/react"]
    specifiers = ("@acme/ui", "@acme/ui/reactive", "@acme/ui/react/x", "@acme/ui-extras")
    assert [listed_name(each, names) for each in specifiers] == ["@acme/ui", "@acme/ui", "@acme/ui/react", None]
    assert [package_name(each) for each in ("@a/b/c", "a/b/c", "a")] == ["@a/b", "a", "a"]
