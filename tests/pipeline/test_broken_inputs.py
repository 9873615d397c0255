"""A broken input is one problem, whatever depends on it."""

import pytest
from miniature import actions, errors, generate_app

HOME = 'import { Push } from "../out/bound/lib"; export const Home = () => <Push onClick={() => {}} />;'


@pytest.mark.parametrize("earlier", [{}, {"out/bound/lib.ts": 'export { Push } from "outside";'}])
def test_a_mapping_that_is_gone_does_not_make_its_module_a_problem(earlier, tmp_path):
    result = generate_app(tmp_path, {"src/Home.tsx": HOME, **earlier}, mappings=["gone.json"])
    assert errors(result) == ["mapping-invalid gone.json:None"]


def test_source_that_is_not_utf8_says_so(tmp_path):
    result = generate_app(tmp_path, {"src/Home.tsx": "export const Home = () => <p>é</p>;".encode("latin-1")})
    assert errors(result) == ["syntax-error src/Home.tsx:None"]
    assert "UTF-8" in result.diagnostics[0].message


def test_a_waived_syntax_error_leaves_the_rest_of_its_component(tmp_path):
    home = """
        import { Button } from "@mini/kit";
        export function Home() {
          // oui-ignore: syntax from a proposal
          const odd = 1 +* 2;
          return <Button onClick={odd} agent={{ id: "home.go", description: "Goes" }} />;
        }
    """
    assert list(actions(generate_app(tmp_path, {"src/Home.tsx": home}))) == ["home.go"]


def test_a_router_that_is_not_a_dependency(tmp_path):
    result = generate_app(tmp_path, {"package.json": {"dependencies": {"@mini/kit": "*"}}})
    assert errors(result) == ["unresolved-import src/routes.tsx:1"]


def test_a_name_that_the_bound_module_lacks(tmp_path):
    mapping = {"package": "outside", "controls": {"Tap": {"kind": "button", "callbacks": ["onClick"]}}}
    files = {"src/Home.tsx": HOME.replace("/lib", "/outside"), "outside.json": mapping}
    assert errors(generate_app(tmp_path, files, mappings=["outside.json"])) == ["unresolved-import src/Home.tsx:1"]
