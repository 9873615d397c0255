import random
import re

import pytest
from drafted_app import TODO, TOY, ids, page, skips
from miniature import write_files

BOUND = "'../out/bound/toy-ui'"
USE = "export const Home = () => <><B onClick={act} /><Input onChange={act} value='' /></>;\n"


def head_of(app):
    return app.text().partition("export const Home")[0]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("import { Button as B, Input } from '@toy/ui';\n", "import { Button as B, Input } from {};\n"),
        (
            "import { Box, Button as B, type Props, Input } from '@toy/ui' // the kit\n",
            "import { Box, type Props } from '@toy/ui' // the kit\nimport { Button as B, Input } from {}\n",
        ),
        (
            "import {Button as B, Input, Box} from '@toy/ui';\n",
            "import {Box} from '@toy/ui';\nimport {Button as B, Input} from {};\n",
        ),
        (
            "import {\n  Button as B,\n  Box, // layout\n  Input,\n} from '@toy/ui';\n",
            "import {\n  Box, // layout\n  \n} from '@toy/ui';\nimport { Button as B, Input } from {};\n",
        ),
        (
            "import B from '@toy/ui/Button';\nimport Box from '@toy/ui/Box';\nimport Input from '@toy/ui/Input';\n",
            "import { Button as B, Input } from {};\nimport Box from '@toy/ui/Box';\n",
        ),
        (
            "import B, { type Props } from '@toy/ui/Button';\nimport { default as Input } from '@toy/ui/Input';\n",
            "import { type Props } from '@toy/ui/Button';\nimport { Button as B, Input } from {};\n",
        ),
        (
            "import Kit, { Button as B, Input } from '@toy/ui';\n",
            "import Kit from '@toy/ui';\nimport { Button as B, Input } from {};\n",
        ),
        (
            f"import {{ Input }} from {BOUND};\nimport {{ Button as B }} from '@toy/ui';\n",
            "import { Input, Button as B } from {};\n",
        ),
        (
            "import type { Props } from '@toy/ui';\nimport { Button as B, Input, Switch } from '@toy/ui';\n"
            "const theme = Switch.extend({});\n",
            "import type { Props } from '@toy/ui';\nimport { Switch } from '@toy/ui';\n"
            "import { Button as B, Input } from {};\nconst theme = Switch.extend({});\n",
        ),
    ],
)
def test_only_the_rendered_controls_move(app_with, before, after):
    app = app_with(before + USE)
    assert len(app.bind()["drafts"]) == 2
    assert head_of(app) == after.replace("from {}", f"from {BOUND}")


@pytest.mark.parametrize("seed", range(25))
def test_any_list_of_names_keeps_each_name_and_comment(app_with, seed):
    pick = random.Random(seed)
    names = ["Button as B", "Input", *pick.sample(["Box", "type Props", "Text as T", "Switch"], pick.randint(0, 4))]
    pick.shuffle(names)

    def gap():
        return pick.choice(["", " ", "\n  ", " /* é, */ ", " // note,\n"])

    listed = ",".join(f"{gap()}{name}{gap()}" for name in names) + pick.choice(["", ",", ",\n"])
    app = app_with(f"import {{{listed}}} from '@toy/ui';\n{USE}")
    app.bind()
    comments = r"/\*.*?\*/|//.*"
    assert re.findall(comments, head_of(app)) == re.findall(comments, listed)
    found = {
        source: sorted(filter(None, map(str.strip, inner.split(","))))
        for inner, source in re.findall(r"\{([^}]*)\} from ('.*?')", re.sub(comments, "", head_of(app)))
    }
    assert found.pop(BOUND) == ["Button as B", "Input"]
    assert found.get("'@toy/ui'", []) == sorted(set(names) - {"Button as B", "Input"})


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("export { Box, Button } from '@toy/ui';\n", "export { Box } from '@toy/ui';\nexport { Button } from {};\n"),
        ("export { default as Button } from '@toy/ui/Button';\n", "export { Button } from {};\n"),
        ("export * from '@toy/ui';\n", "export * from '@toy/ui';\nexport { Button } from {};\n"),
        ("import { Button } from '@toy/ui';\nexport { Button };\n", "import { Button } from {};\nexport { Button };\n"),
    ],
)
def test_a_barrel_is_changed_and_not_the_page_s_import(app_with, before, after):
    home = "import { Button } from './ui';\nexport const Home = () => <Button onClick={act}>Go</Button>;\n"
    app = app_with({"src/Home.tsx": home, "src/ui.ts": before})
    assert ids(app.bind()) == ["home.go"]
    assert app.text("src/ui.ts") == after.replace("from {}", f"from {BOUND}")
    assert app.text() == home.replace("{act}", f"{{act}} agent={{{{ id: 'home.go', {TODO} }}}}")


def test_a_namespace_moves_only_if_the_bound_module_has_all_that_is_read(app_with):
    home = "import * as UI from '@toy/ui';\nexport const Home = () => <UI.Button onClick={act}>%s</UI.Button>;\n"
    app = app_with(home % "Go")
    assert ids(app.bind()) == ["home.go"]
    assert head_of(app) == f"import * as UI from {BOUND};\n"

    app = app_with(home % "<UI.Box />")
    assert skips(app.bind()) == ["namespace-import", "import-not-moved"]
    assert app.text() == home % "<UI.Box />"


@pytest.mark.parametrize(
    ("type_use", "expected"),
    [("Button.Props", ["used-as-type"]), ("typeof Button", []), ("Button; interface Button {}", [])],
)
def test_a_name_that_is_also_a_type_stays(app_with, type_use, expected):
    app = app_with(page("<Button />", f"type P = {type_use};"))
    assert skips(app.bind()) == expected


def test_a_member_moves_with_its_root(app_with):
    app = app_with("import { Tabs } from '@toy/ui';\nexport const Home = () => <Tabs.Tab value='a' />;\n")
    app.bind()
    assert head_of(app) == f"import {{ Tabs }} from {BOUND};\n"


def test_a_mapped_file_and_a_theme_are_left_alone_and_listed(app_with):
    files = {
        "tsconfig.json": {"compilerOptions": {"paths": {"@/*": ["./src/*"]}}},
        "own.json": {"package": "@/ui/button", "controls": {"Button": TOY["controls"]["Button"]}},
        "src/ui/button.tsx": "import { Button as B } from '@toy/ui';\nexport const Button = () => <B onClick={x} />;",
        "src/theme.ts": "import { Input } from '@toy/ui';\nexport const theme = { Input: Input.extend({}) };",
        "src/Home.tsx": """
            import { Button } from "@/ui/button";
            import { theme } from "./theme";
            export const Home = () => <Button theme={theme} onClick={act}>Go</Button>;
        """,
    }
    app = app_with(files, mappings=["toy.json", "own.json"], out="src/agent")
    report = app.bind()
    assert report["written"] == ["src/Home.tsx"]
    assert app.text().startswith('import { Button } from "@/agent/bound/ui-button";\n')
    assert 'id: "home.go"' in app.text()
    assert [(each["file"], each["code"]) for each in report["skipped"]] == [
        ("src/theme.ts", "not-rendered"),
        ("src/ui/button.tsx", "mapped-file"),
    ]


def test_the_bound_modules_own_imports_are_not_listed_as_skipped(app_with):
    app = app_with("import { Button } from '@toy/ui';\nexport const Home = () => <Button onClick={act} />;")
    app.bind()
    write_files(app.root, {name: text.encode() for name, text in app.generate().files.items()})
    assert app.report()["skipped"] == []


def test_an_app_that_writes_extensions_gets_one(app_with):
    app = app_with(
        {"src/Home.tsx": page("<Button>{a}</Button>", "import { a } from './a.js';"), "src/a.ts": "export const a = 1"}
    )
    assert [each["to"] for each in app.bind()["moved"]] == ["../out/bound/toy-ui.js"]
