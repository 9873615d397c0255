"""Runs the miniature apps in `apps/*.txt`.

    == title           starts an app; its first lines are src/Home.tsx
    -- path            starts another file; JSON is laid over the base app's file of that name
    -- config {…}      settings
    -- pages A B       these exports of Home.tsx are the pages /a and /b, in place of Home at /
    @a.b               short for `id: 'a.b', description: 'Does it'`
    … #! code code     the diagnostics on this line; any other fails the test
    ! code file        a diagnostic in a file that is not source
    > subject = value  a fact of the output, as `describe` spells it

Source files import by themselves the names in `IMPORTS` that they use and do not declare.
"""

import json
import re
from pathlib import Path

import pytest
from miniature import BASE_APP, generate_app
from page_kit import FILES, IMPORTS

_TOLERATED = ("package-not-installed", "types-unchecked")


def _apps():
    for path in sorted((Path(__file__).parent / "apps").glob("*.txt")):
        for app in re.split(r"^== ", path.read_text(encoding="utf-8"), flags=re.M)[1:]:
            title, _, body = app.partition("\n")
            yield pytest.param(body, id=f"{path.stem}: {title}")


@pytest.mark.parametrize("text", list(_apps()))
def test_app(text, tmp_path):
    files, settings, diagnostics, facts = _parse(text)
    result = generate_app(tmp_path, files, **settings)
    found = [
        f"{each.code} {each.file}" + (f":{each.line}" if each.file.endswith((".tsx", ".ts")) else "")
        for each in result.diagnostics
        if each.code not in _TOLERATED
    ]
    assert sorted(found) == sorted(diagnostics), [each.message for each in result.diagnostics]
    assert diagnostics or facts
    assert {subject: describe(result, subject) for subject in facts} == facts


def _parse(text):
    lines, settings, diagnostics, facts = {"src/Home.tsx": []}, {}, [], {}
    path = "src/Home.tsx"
    for line in text.splitlines():
        mark, _, rest = line.partition(" ")
        if mark == ">":
            subject, _, value = rest.partition(" =")
            facts[subject] = value.strip()
        elif mark == "!":
            diagnostics.append(rest)
        elif line.startswith("-- config "):
            settings |= json.loads(line.removeprefix("-- config "))
        elif line.startswith("-- pages "):
            names = rest.split()[1:]
            routes = ", ".join(f"{{ path: '/{name.lower()}', element: <{name} /> }}" for name in names)
            lines["src/routes.tsx"] = [
                f"import {{ {', '.join(names)} }} from './Home';",
                f"createBrowserRouter([{routes}]);",
            ]
        elif mark == "--":
            path = rest
            lines[path] = []
        else:
            code, _, codes = line.partition(" #! ")
            lines[path].append(code)
            diagnostics += [f"{each} {path}:{len(lines[path])}" for each in codes.split()]
    files = {path: _file(path, "\n".join(written)) for path, written in lines.items() if written}
    return FILES | files, settings, diagnostics, facts


def _file(path, text):
    if path.endswith(".json"):
        return (BASE_APP | FILES).get(path, {}) | json.loads(text)
    text = re.sub(r"(?<=\{ )@([\w.-]+)", r"id: '\1', description: 'Does it'", text)
    declared = " ".join(re.findall(r"^import .*|\b(?:const|function|class) \w+", text, flags=re.M))
    missing = set(re.findall(r"\w+", text)) - set(re.findall(r"\w+", declared))
    imports = [
        f"import {{ {name} }} from '{module}';"
        for module, names in IMPORTS.items()
        for name in names
        if name in missing
    ]
    return f"{' '.join(imports)} {text}\n".encode()


def describe(result, subject):
    """`surfaces`, `uses`, `uncontrolled`, a surface's action ids, or `<id> <key>` of an action, display or surface."""
    if subject in ("uses", "uncontrolled"):
        return "; ".join(f"{use.component}:{use.line} {' '.join(use.props)}" for use in getattr(result.tier2, subject))
    surfaces = {surface["id"]: surface for surface in result.manifest["surfaces"]}
    if subject == "surfaces":
        return " ".join(list(surfaces)[:-1])
    name, _, key = subject.partition(" ")
    if not key:
        return " ".join(action["id"] for action in surfaces[name]["actions"])
    held = [each for surface in surfaces.values() for each in (*surface.get("displays", ()), *surface["actions"])]
    if key == "labels":
        return ", ".join(next(each for each in held if each["id"] == name)["labels"])
    found = ({each["id"]: each for each in held} | surfaces)[name]
    if key == "displays":
        return " ".join(each["id"] for each in found.get("displays", ()))
    if key == "reach":
        return " > ".join(map(_step, found["reach"][1:]))
    if key == "route":
        return _words({key: value for key, value in found["reach"][0].items() if key != "kind"})
    if key == "value":
        return _words(
            {key: each for key, each in found["input"]["properties"]["value"].items() if key != "description"}
        )
    return _words(found.get(key, ""))


def _step(step):
    binding = f" #{step['binding']}" if "binding" in step else ""
    value = f"={step['value']}" if "value" in step else ""
    openers = f" by {' '.join(step['openedBy'])}" if step.get("openedBy") else ""
    return f"{step['kind']} {step['title']}{binding}{value}{openers}"


def _words(value):
    if isinstance(value, dict):
        return ", ".join(f"{key} {_words(each)}" for key, each in sorted(value.items()))
    if isinstance(value, list):
        return " ".join(map(_words, value))
    return value if isinstance(value, str) else json.dumps(value)
