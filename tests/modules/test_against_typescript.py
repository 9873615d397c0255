"""Random layouts, resolved both by us and by the real TypeScript."""

import json
import random
import subprocess

import pytest
from miniature import NODE_MODULES, write_files

from oui.disk import Disk, absolute
from oui.modules.resolver import Resolver
from oui.modules.targets import SourceFile

SEEDS = range(40)
ASK_TYPESCRIPT = """
const ts = require(process.argv[1]);
const answers = JSON.parse(require('fs').readFileSync(0, 'utf8')).map(([tsconfig, imports]) => {
  const { options } = ts.getParsedCommandLineOfConfigFile(tsconfig, {}, ts.sys);
  return imports.map(([name, from]) =>
    ts.resolveModuleName(name, from, options, ts.sys).resolvedModule?.resolvedFileName ?? null);
});
console.log(JSON.stringify(answers));
"""
BUNDLER = {"module": "esnext", "moduleResolution": "bundler", "allowJs": True, "resolveJsonModule": False}
BUILT = [".js", ".mjs", ".d.ts"]
STEMS = ["a", "b", "a/index", "a/b", "b.v2", "index"]


def ask_typescript(questions):
    command = ["node", "-e", ASK_TYPESCRIPT, NODE_MODULES / "typescript"]
    return json.loads(subprocess.check_output(command, input=json.dumps(questions).encode()))


def some(chance, table, share=0.5):
    return {key: value for key, value in chance.sample(list(table.items()), len(table)) if chance.random() < share}


def scripts(chance, folders, endings):
    names = (f"{folder}/{stem}{ending}" for folder in folders for stem in STEMS for ending in endings)
    return some(chance, dict.fromkeys(names, ""), 0.25)


def target(chance, endings, star, depth=0):
    """A value of `exports` or `imports`."""
    kind = chance.randrange(6 if depth < 2 else 3)
    if kind < 3:
        name = "*" if star else chance.choice(STEMS)
        return f"./{chance.choice(['one', 'two'])}/{name}{chance.choice(endings)}"
    if kind == 3:
        return [target(chance, endings, star, depth + 1) for _ in range(2)]
    return some(
        chance,
        {name: target(chance, endings, star, depth + 1) for name in ("types", "import", "own", "deno", "default")},
    )


def subpaths(chance, endings, prefix):
    return some(
        chance, {prefix + key: target(chance, endings, "*" in key) for key in ("/a", "/*", "/a/*", "/*.js")}, 0.7
    )


def settings(chance, up):
    def places(name):
        return [
            f"{chance.choice([up, '.', '${configDir}'])}/{each}/{name}" for each in chance.sample(["one", "two"], 2)
        ]

    paths = {
        "*": places("*"),
        "@/*": places("*"),
        "@/a/*": places("*.js"),
        "@/a": places("b.js"),
        "@/*.js": places("*"),
    }
    return some(
        chance,
        {
            "baseUrl": chance.choice([up, f"{up}/one", "${configDir}/two", None]),
            "paths": some(chance, paths),
            "rootDirs": [f"{up}/one", f"{up}/two", f"{up}/one/a"],
            "customConditions": ["own"],
        },
    )


def random_app(chance):
    files = scripts(chance, ["one", "two"], [".ts", ".tsx", ".js", ".jsx"]) | {
        "package.json": {"imports": subpaths(chance, [".js", ".ts", ".tsx"], "#x")},
        "one/a/package.json": some(chance, {"main": chance.choice(["b.js", "b", "../b.v2", "gone"])}),
        "tsconfig.json": {
            "extends": ["./base/first", "./base/last"],
            "compilerOptions": BUNDLER | settings(chance, "."),
        },
        "base/first.json": {"compilerOptions": settings(chance, "..")},
        "base/last.json": {"compilerOptions": settings(chance, "..")},
    }
    names = [stem + ending for stem in STEMS for ending in ("", ".js", ".jsx", ".ts", "/")]
    specifiers = [prefix + name for prefix in ("./", "../two/", "", "@/", "#x/") for name in names]
    if "rootDirs" not in json.dumps(files):  # with them, TypeScript takes `.` for a file, which no bundler does
        specifiers += [".", ".."]
    return files, [(each, importer) for each in specifiers for importer in ("one/main.ts", "two/a/main.ts")]


def random_packages(chance):
    homes = [f"{at}node_modules/{name}" for at in ("", "src/") for name in ("kit", "@types/kit", "@a/b", "@types/a__b")]
    files = {"tsconfig.json": {"compilerOptions": BUNDLER | some(chance, {"customConditions": ["own"]})}}
    for home in chance.sample(homes, 4):
        files |= scripts(chance, [home, f"{home}/one", f"{home}/two"], [".d.ts", ".d.mts", ".js"])
        fields = {
            "exports": chance.choice(
                [target(chance, BUILT, False), subpaths(chance, BUILT, ".") | {".": target(chance, BUILT, False)}]
            ),
            "types": chance.choice(["one/a.d.ts", "two/a", "gone.d.ts"]),
            "main": chance.choice(["./two/b.js", "one"]),
            "typesVersions": {"<4": {"*": ["one/*"]}, ">=4": {"*": ["two/*"]}},
        }
        files[f"{home}/package.json"] = {key: value for key, value in some(chance, fields).items() if value}
    names = ["", *(f"/{stem}{ending}" for stem in STEMS for ending in ("", ".js"))]
    if "typesVersions" in json.dumps(files):  # TypeScript redirects a folder twice, and then finds nothing
        names.remove("/a")
    return files, [(package + name, "src/main.ts") for package in ("kit", "@a/b") for name in names]


def compared(top, generate):
    """Each import of each layout, with its resolver and TypeScript's answer."""
    questions = []
    for seed in SEEDS:
        files, imports = generate(random.Random(seed))
        root = absolute(write_files(top / str(seed), files).resolve())
        questions.append((f"{root}/tsconfig.json", [(name, f"{root}/{importer}") for name, importer in imports]))
    for (tsconfig, imports), answers in zip(questions, ask_typescript(questions), strict=True):
        resolver = Resolver(Disk(tsconfig.rpartition("/")[0]), tsconfig)
        assert resolver.diagnostics == []
        yield from ((resolver, each, answer) for each, answer in zip(imports, answers, strict=True))


def test_source_files_are_those_that_typescript_finds(tmp_path):
    found = 0
    for resolver, question, answer in compared(tmp_path, random_app):
        assert resolver.resolve(*question) == (answer and SourceFile(answer)), question
        found += answer is not None
    assert found > 1000


def test_declarations_are_those_that_typescript_finds(tmp_path):
    found = 0
    for resolver, question, answer in compared(tmp_path, random_packages):
        types = answer if answer and answer.endswith("ts") else None
        assert resolver.declarations(*question) == types, question
        found += types is not None
    assert found > 100


@pytest.mark.parametrize("specifier", ["react", "react/jsx-runtime", "react-dom/client", "react-router/dom", "vite"])
def test_declarations_of_real_packages(tmp_path, specifier):
    root = absolute(write_files(tmp_path, {"tsconfig.json": {"compilerOptions": BUNDLER}}))
    question = (specifier, absolute(NODE_MODULES.resolve().parent / "main.ts"))
    [[answer]] = ask_typescript([(f"{root}/tsconfig.json", [question])])
    assert answer.endswith("ts")
    assert Resolver(Disk(root), f"{root}/tsconfig.json").declarations(*question) == answer
