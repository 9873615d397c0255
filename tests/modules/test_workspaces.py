import pytest

IMPORTER = "apps/web/src/main.ts"


@pytest.fixture
def workspace(layout):
    def make(package, files, root=None, **options):
        member = {f"libs/kit/{name}": content for name, content in files.items()}
        member["libs/kit/package.json"] = {"name": "@acme/kit"} | package
        root = {"package.json": {"workspaces": ["apps/*", "libs/*"]}} if root is None else root
        return layout(root | member | {"apps/web/package.json": {}}, app="apps/web", **options)

    return make


@pytest.mark.parametrize(
    ("root", "found"),
    [
        ({"package.json": {"workspaces": ["./libs/kit/"]}}, True),
        ({"package.json": {"workspaces": {"packages": ["{apps,libs}/*"]}}}, True),
        ({"package.json": {"workspaces": ["**"]}}, True),
        ({"pnpm-workspace.yaml": "packages:\n  - 'libs/**' # all of them\n"}, True),
        ({"pnpm-workspace.yaml": "packages: ['libs/*', '!**/kit']"}, False),
        ({"pnpm-workspace.yaml": "packages: ["}, False),
        ({"package.json": {"workspaces": ["apps/*"]}}, False),
    ],
)
def test_members_are_found_by_the_globs_of_the_workspace(workspace, root, found):
    app = workspace({}, {}, root, links={"libs/circle": "libs"} if found else {})
    assert app.short(app.resolver.find_package("@acme/kit", app.root)) == ("libs/kit" if found else None)


@pytest.mark.parametrize(
    ("subpath", "package", "files"),
    [
        ("", {"exports": {".": "./src/a.tsx"}}, ["src/a.tsx", "src/index.ts"]),
        ("", {"main": "index.js"}, ["index.js", "index.d.ts"]),
        ("", {"main": "lib/a.js"}, ["lib/a.js"]),
        ("", {"main": "lib/a.js"}, ["src/a.ts", "lib/a.js"]),
        ("", {"main": "dist/kit.js"}, ["src/index.tsx"]),
        ("", {"main": "dist/esm/a.js"}, ["src/a.ts", "src/index.ts"]),
        ("", {"main": "dist/src/a.js"}, ["src/a.ts"]),
        ("", {"module": "dist/a.esm.js"}, ["src/a.jsx"]),
        ("", {"main": "dist/kit.js", "source": "code/a.js"}, ["code/a.js", "src/index.ts"]),
        ("", {"exports": {"source": "./code/a.ts", "default": "./dist/kit.js"}}, ["code/a.ts"]),
        ("", {"types": "dist/a.d.ts", "main": "dist/a.js"}, ["src/a.ts", "dist/a.js", "dist/a.d.ts"]),
        ("/b", {"exports": {"./*": {"import": "./dist/ui/*/index.mjs"}}}, ["src/ui/b/index.tsx", "src/index.ts"]),
        ("/b", {}, ["src/b.tsx"]),
        ("/src/b", {}, ["src/b.tsx"]),
        ("/dist/b", {}, ["src/b.tsx", "dist/b.js"]),
    ],
)
def test_a_member_resolves_to_its_source(workspace, subpath, package, files):
    app = workspace(package, dict.fromkeys(files, ""))
    assert app.resolve(f"@acme/kit{subpath}", IMPORTER) == f"libs/kit/{files[0]}"


def test_a_build_is_traced_back_through_the_tsconfig(workspace):
    files = {
        "tsconfig.json": {"compilerOptions": {"rootDir": "code", "outDir": "made"}},
        "code/a.ts": "",
        "made/a.js": "",
    }
    assert workspace({"main": "made/a.js"}, files).resolve("@acme/kit", IMPORTER) == "libs/kit/code/a.ts"


@pytest.mark.parametrize("files", [[], ["dist/index.js"], ["lib/index.js", "lib/index.d.ts"]])
def test_a_member_without_source_is_third_party(workspace, files):
    app = workspace({"main": files[0] if files else "dist/index.js"}, dict.fromkeys(files, ""))
    assert app.resolve("@acme/kit", IMPORTER) == ("@acme/kit", "libs/kit")


def test_a_linked_package_needs_no_globs(workspace):
    package = {"exports": {".": "./dist/index.js", "./look": "./look.css"}}
    app = workspace(package, {"src/index.ts": "", "look.css": ""}, {}, links={"node_modules/@acme/kit": "libs/kit"})
    assert app.resolve("@acme/kit", IMPORTER) == app.declarations("@acme/kit", IMPORTER) == "libs/kit/src/index.ts"
    assert app.resolve("@acme/kit/look", IMPORTER) == "asset"


def test_an_installed_copy_hides_the_member(workspace):
    store = "node_modules/.pnpm/kit@1/node_modules/@acme/kit"
    root = {"package.json": {"workspaces": ["libs/*"]}, f"{store}/index.ts": ""}
    app = workspace({}, {"index.ts": ""}, root, links={"apps/web/node_modules/@acme/kit": store})
    assert app.resolve("@acme/kit", IMPORTER) == ("@acme/kit", store)


def test_a_member_has_aliases_of_its_own(workspace):
    aliases = {"compilerOptions": {"paths": {"@/*": ["./src/*"]}}}
    root = {"apps/web/tsconfig.json": aliases, "apps/web/src/a.ts": ""}
    app = workspace({}, {"tsconfig.json": aliases, "src/a.ts": ""}, root)
    assert app.resolve("@/a", IMPORTER) == "apps/web/src/a.ts"
    assert app.resolve("@/a", "libs/kit/src/index.ts") == "libs/kit/src/a.ts"
