# ruff: noqa: E501
"""Each use of a wrapper is its own binding, with the title and schema of that use."""

import pytest
from miniature import actions, errors
from rendering import render

USES = """
const Home = () => <>
  <Gauge agent={bind('a')} label="Depth" max={3} onChange={live} />
  <Gauge agent={bind('b')} label="Width" max={9} onChange={live} />
</>
"""
WRAPPERS = {
    "a spread": "const Gauge = (props) => <Range {...props} />",
    "by name": "const Gauge = ({ agent: given, label, max: top = 1, onChange }) => <Range agent={given} label={label} max={top} onChange={onChange} />",
    "four layers": "const A = forwardRef((p, ref) => <Range ref={ref} {...p} />), B = memo(({ label, ...p }) => <p><A {...p} label={label} /></p>), C = styled(B)({}), Gauge = (p) => <C max={1} {...p} />",
    "a hook": "function useParts({ label, ...rest }) { return { label, input: useMemo(() => ({ ...rest }), []) } } const Gauge = (p) => { const { label, input } = useParts(p); return <Range label={label} {...input} /> }",
    "a prop getter": "const useField = (p) => ({ getProps: (more) => ({ ...more, ...p }) }); const Gauge = (p) => <Range {...useField(p).getProps({ max: 1 })} />",
    "a nested prop": "const Inner = ({ input }) => <Range {...input} />, Gauge = (p) => <Inner input={p} />",
    "an own HOC": "const framed = (Inner) => function Framed(p) { return <Frame><Inner {...p} /></Frame> }; const Gauge = framed(framed(Range))",
    "a library's HOC": "const Gauge = connect(live)((p) => <Range {...p} />)",
    "a class": "class Gauge extends Component { render() { const { label, ...rest } = this.props; return <Range label={label} {...rest} /> } }",
    "a render prop": "const Gauge = (p) => <Frame render={() => <Range {...p} />} />",
    "several returns": "function Gauge(p) { if (live) return <Frame><Range {...p} /></Frame>; return <Range {...p} /> }",
    "a helper": "const draw = (p) => <Range {...p} />, Gauge = (p) => draw(p)",
    "a polymorphic tag": "const Box = ({ as: Tag = 'p', ...p }) => <Tag {...p} />, Gauge = (p) => <Box as={Range} {...p} />",
    "createElement": "const Gauge = (p) => createElement(Range, { ...p })",
    "a static member": "const Kit = () => null; Kit.Gauge = (p) => <Range {...p} />; const Gauge = Kit.Gauge",
    "a sorted prop": "const Gauge = ({ marks, ...p }) => { marks?.sort(); return <Range {...p} /> }",
    "recursion": "const Gauge = ({ depth = 0, ...p }) => (live ? <Gauge depth={depth + 1} {...p} /> : <Range {...p} />)",
}


def summary(result):
    return {
        name: (action["title"], action["input"]["properties"]["value"].get("maximum"))
        for name, action in actions(result).items()
    }


@pytest.mark.parametrize("wrapper", WRAPPERS.values(), ids=WRAPPERS)
def test_props_reach_the_control(tmp_path, wrapper):
    assert summary(render(tmp_path, f"{wrapper};{USES}")) == {"seen.a": ("Depth", 3), "seen.b": ("Width", 9)}


def test_a_wrapper_that_drops_its_binding_is_reported(tmp_path):
    result = render(tmp_path, f"const Gauge = ({{ agent, ...p }}) => <p {{...p.style}} />;{USES}")
    assert [each.split()[0] for each in errors(result)] == ["binding-unused"] * 2


def graph(depth, left, right, leaf):
    """Each level renders the next twice, so there are 2 ** depth paths to the leaf."""
    level = "const L{0} = (p) => <><L{1} {{...p}} {2} /><L{1} {{...p}} {3} /></>;"
    levels = "\n".join(level.format(n, n + 1, left, right) for n in range(depth))
    return f"{levels}\nconst L{depth} = (p) => {leaf};\nconst Home = () => <L0 n={{1}} path='' />"


def test_props_that_do_not_matter_do_not_multiply_the_reading(tmp_path):
    leaf = "<Range className={p.path} label='Depth' max={p.n} onChange={live} agent={bind('a')} />"
    code = graph(30, "path={p.path + 'l'}", "path={p.path + 'r'}", leaf)
    assert summary(render(tmp_path, code)) == {"seen.a": ("Depth", 1)}


def test_a_prop_with_few_values_is_read_exactly_at_any_depth(tmp_path):
    leaf = "<Range label='Depth' max={p.n} onChange={live} agent={bind('a')} />"
    assert summary(render(tmp_path, graph(30, "", "n={p.n + 1}", leaf))) == {"seen.a": ("Depth", 31)}


def test_a_prop_that_differs_on_every_path_widens_the_schema(tmp_path):
    leaf = "<Range label='Depth' max={p.n} onChange={live} agent={bind('a')} />"
    code = graph(30, "n={p.n * 2}", "n={p.n * 2 + 1}", leaf)
    assert summary(render(tmp_path, code)) == {"seen.a": ("Depth", None)}
