"""The example, as the real TypeScript compiles it, offers what its source does."""

import shutil
import subprocess
from pathlib import Path

import pytest
from miniature import NODE_MODULES

import oui

EXAMPLE = Path(__file__).parents[2] / "examples" / "nursery"
COMPILE_IN_PLACE = """
const [home, jsx, ...files] = process.argv.slice(1), ts = require(home), fs = require('fs');
const compilerOptions = { jsx, target: 'esnext', module: 'esnext' };
for (const fileName of files) {
  const { outputText } = ts.transpileModule(fs.readFileSync(fileName, 'utf8'), { fileName, compilerOptions });
  fs.writeFileSync(fileName, outputText);
}
"""


@pytest.mark.parametrize("jsx", ["react-jsx", "react-jsxdev"])
def test_the_output_is_that_of_the_source(jsx, tmp_path):
    root = shutil.copytree(EXAMPLE, tmp_path / "app", ignore=shutil.ignore_patterns("node_modules"))
    files = list(root.glob("src/**/*.tsx"))
    subprocess.run(["node", "-e", COMPILE_IN_PLACE, NODE_MODULES / "typescript", jsx, *files], check=True)
    assert not any("</" in file.read_text(encoding="utf-8") for file in files)
    source, compiled = [
        oui.generate(oui.load_config(each / "oui.config.json"), cache=False) for each in (EXAMPLE, root)
    ]
    assert compiled.diagnostics == source.diagnostics
    assert compiled.manifest == source.manifest
