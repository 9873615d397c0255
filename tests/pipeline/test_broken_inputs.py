"""A broken input is one problem, whatever depends on it."""

import pytest
from miniature import errors, generate_app

HOME = 'import { Push } from "../out/bound/lib"; export const Home = () => <Push onClick={() => {}} />;'


@pytest.mark.parametrize("earlier", [{}, {"out/bound/lib.ts": 'export { Push } from "outside";'}])
def test_a_mapping_that_is_gone_does_not_make_its_module_a_problem(earlier, tmp_path):
    result = generate_app(tmp_path, {"src/Home.tsx": HOME, **earlier}, mappings=["gone.json"])
    assert errors(result) == ["mapping-invalid gone.json:None"]


def test_source_that_is_not_utf8_says_so(tmp_path):
    result = generate_app(tmp_path, {"src/Home.tsx": "export const Home = () => <p>é</p>;".encode("latin-1")})
    assert errors(result) == ["syntax-error src/Home.tsx:None"]
    assert "UTF-8" in result.diagnostics[0].message
