"""Tables read with a known key, lists made by `Array.from`, and elements made without JSX."""

import pytest
from miniature import actions, errors, generate_app

HEAD = """
import React, { cloneElement, createElement as h } from "react";
import { Button, Range } from "@mini/kit";
import { live } from "outside";
"""
BOUND = '<Button onClick={live} agent={{ id: "a.go", description: "Goes" }} />'


def run(root, code):
    return generate_app(root, {"src/Home.tsx": HEAD + code})


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("const K = 'a'; export const Home = () => { const X = V[K]; return <X />; };", []),
        ("const Part = ({ k }) => { const X = V[k]; return <X />; }; export const Home = () => <Part k='a' />;", []),
        ("enum K { A, B } const T = { [K.A]: <p />, [K.B]: <input /> }; export const Home = () => T[K.A];", []),
        ("export const Home = () => { const X = V[live]; return <X />; };", ["raw-element"]),
        ("export const Home = () => (live(<input />), null);", ["raw-element"]),
        (f"export const Home = () => Array.from(live, () => {BOUND});", ["row-without-item"]),
        (f"export const Home = () => Array.from({{ length: 2 }}, () => {BOUND});", ["row-without-item"]),
        ("export const Home = () => React.createElement('input');", ["raw-element"]),
        ("export const Home = () => h('input');", ["raw-element"]),
        (
            "const Opener = ({ children }) => cloneElement(children, { onClick: live });"
            "export const Home = () => <Opener><Button /></Opener>;",
            ["unbound-control"],
        ),
    ],
)
def test_what_is_rendered(code, expected, tmp_path):
    found = errors(run(tmp_path, "const V = { a: () => <p />, b: () => <button /> };" + code))
    assert [each.split()[0] for each in found] == expected


def test_props_that_a_clone_is_given_widen_the_schema(tmp_path):
    code = """
        const Wide = ({ children }) => React.cloneElement(children, { max: 900 });
        const agent = { id: "a.n", description: "N" };
        export const Home = () => <Wide><Range max={9} onChange={live} agent={agent} /></Wide>;
    """
    assert actions(run(tmp_path, code))["a.n"]["input"]["properties"]["value"]["maximum"] == 900
