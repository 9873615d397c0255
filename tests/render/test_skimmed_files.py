"""A file is passed over unparsed only if nothing that it leads to can make an element."""

import pytest
from miniature import errors, generate_app

HOME = "import { draw } from './helper'; export const Home = () => <div>{draw()}</div>;"
ROW = "export const draw = () => <button />;"


@pytest.mark.parametrize(
    ("passing_on", "taking"),
    [
        ("export * from 'react';", "import { createElement as h } from './deps';"),
        ("export { default as R } from 'react';", "import { R } from './deps'; const { createElement: h } = R;"),
        (
            "import R, { useId } from 'react'; export { R };",
            "import { R } from './deps'; const { createElement: h } = R;",
        ),
    ],
)
def test_react_passed_on_whole(passing_on, taking, tmp_path):
    helper = f"{taking} export const draw = () => h('button');"
    files = {"src/Home.tsx": HOME, "src/helper.ts": helper, "src/deps.ts": passing_on}
    assert errors(generate_app(tmp_path, files)) == ["raw-element src/helper.ts:1"]


@pytest.mark.parametrize(
    "helper",
    [
        "export { draw } from './Row';",
        "const key = 'from'; export { draw } from './Row';",
        "export { draw } from\u00a0'./Row';",
        "export { draw } from /* the row */ './Row';",
        "export const draw = () => import /* later */ ('./Row').then((row) => row.draw());",
    ],
)
def test_an_import_however_it_is_spelled(helper, tmp_path):
    files = {"src/Home.tsx": HOME, "src/helper.ts": helper, "src/Row.tsx": ROW}
    assert errors(generate_app(tmp_path, files)) == ["raw-element src/Row.tsx:1"]
