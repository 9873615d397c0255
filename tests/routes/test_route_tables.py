"""Where React Router's routes are found, and the addresses that they make."""

from routed_apps import cases, jsx, listed, table

ROWS = "[{ path: '/a', element: <A /> }, { path: '/b', element: <B /> }]"
BOTH = "/a A, /b B"


@cases(
    renamed=(f"import {{ createHashRouter as make }} from 'react-router-dom'; export default make({ROWS});", BOTH),
    namespace=(f"import * as RR from 'react-router'; RR.createStaticRouter({ROWS}, {{}});", BOTH),
    namespace_tags=(
        "import * as R from 'react-router'; export default () => <R.Routes><R.Route path='a' Component={A} />"
        "</R.Routes>",
        "/a A",
    ),
    own_hook_of_the_same_name=(
        "const useRoutes = (x) => x; export const App = () => useRoutes([{ path: '/a', element: <A /> }]);",
        "no-routes routes.tsx:None",
    ),
    in_a_hook=(
        f"""function useTable() {{ return useMemo(() => {ROWS}, []); }}
        export function App() {{ const t = useTable();
            return <Vendor router={{useMemo(() => createBrowserRouter(t), [t])}} />; }}""",
        BOTH,
    ),
    rendered_by_a_statement=(
        "runtime(document.body).render(<Vendor><Routes><Route path='/a' element={<A />} /></Routes></Vendor>);",
        "/a A",
    ),
    in_a_class=(
        "export class App extends Vendor { render() { return <Routes><Route path='/a' element={<A />} /></Routes>; } }",
        "/a A",
    ),
    wrapped_maker=(
        f"const make = runtime.wrapCreateBrowserRouter(createBrowserRouter); export default make({ROWS});",
        BOTH,
    ),
    wrapped_routes=(
        "const Traced = runtime.withRouting(Routes); "
        "export default () => <Traced><Route path='/a' element={<A />} /></Traced>;",
        "/a A",
    ),
    wrapped_hook=(f"const useTraced = runtime.wrapUseRoutes(useRoutes); export default () => useTraced({ROWS});", BOTH),
    re_exported=(
        {
            "src/routes.tsx": f"import {{ make }} from './lib'; export default make({ROWS});",
            "src/lib.ts": "export { createMemoryRouter as make } from 'react-router';",
        },
        BOTH,
    ),
    exported_array=(f"export default {ROWS};", BOTH),
    exported_parts_and_whole=(
        "export const inner = [{ path: 'b', element: <B /> }]; export const all = [{ path: 'a', children: inner }];",
        "/a/b B",
    ),
    exported_menu_is_no_table=(
        f"export const menu = [{{ path: '/m', label: 'M', children: [{{ path: '/n' }}] }}]; export const all = {ROWS};",
        BOTH,
    ),
    exported_function=(f"export const getRoutes = (user) => {ROWS};", BOTH),
    exported_with_component_keys=("export default [{ path: '/a', component: A, title: 'x' }];", "/a A"),
    loose_routes_around_a_table=(
        """const In = () => <Routes><Route path='b' element={<B />} /></Routes>;
        export default () => <Vendor><Route path='a' element={<A />} /><Route path='n/*' element={<In />} />
            </Vendor>;""",
        "/a A, /n In (layout), /n/b B",
    ),
    modal_table_beside_the_main_one=(
        """export const App = () => <><Routes><Route path='a' element={<A />} /></Routes>
          {runtime && <Routes><Route path='b' element={<B />} /></Routes>}</>;""",
        BOTH,
    ),
    exported_object=("export default { path: '/', children: [{ path: 'a', element: <A /> }] };", "/a A"),
    exported_elements=("export default createRoutesFromElements(<Route path='/a' element={<A />} />);", "/a A"),
    exported_route_elements=(
        "export const routes = <><Route path='/a' element={<A />} /><Route path='/b' element={<B />} /></>;",
        BOTH,
    ),
    rendered_component=(
        {
            "src/routes.tsx": "import { Inner } from './Inner'; export default () => <main><Inner /></main>;",
            "src/Inner.tsx": f"export const Inner = () => useRoutes({ROWS});",
        },
        BOTH,
    ),
    two_tables=(
        """const In = () => <Routes><Route path='/' element={<A />} /></Routes>;
        const Out = () => <Routes><Route path='/' element={<B />} /></Routes>;
        export const App = () => (runtime() ? <In /> : <Out />);""",
        "/ A, / B",
    ),
    table_given_as_a_prop=(
        f"const View = ({{ rows }}) => useRoutes(rows); export const App = () => <View rows={{{ROWS}}} />;",
        BOTH,
    ),
    routes_given_as_children=(
        """const Animated = ({ children }) => <Routes location={runtime()}>{children}</Routes>;
        export const App = () => <Animated><Route path='/a' element={<A />} /></Animated>;""",
        "/a A",
    ),
)
def test_finds_the_table(tmp_path, app, expected):
    assert listed(tmp_path, app) == expected


@cases(
    index_with_a_path=(jsx("<Route path='a'><Route index path='b' element={<B />} /></Route>"), "/a/b B"),
    index_false=(table("{ path: 'a', index: false, element: <A /> }"), "/a A"),
    prefix_only=(table("{ path: 'a', element: <Outlet />, children: [{ path: 'b/', Component: B }] }"), "/a/b B"),
    outlet_component=(table("{ path: 'a', Component: Outlet, children: [{ path: 'b', Component: B }] }"), "/a/b B"),
    empty_path_with_children=(
        table(
            "{ path: 'a', element: <A />, children: [{ path: '', element: <B />, children: [{ path: 'c', "
            "element: <C /> }] }] }"
        ),
        "/a B (layout), /a/c C",
    ),
    first_wins=(table("{ path: '/a', element: <A /> }, { path: 'a/', element: <B /> }"), "/a A"),
    redirect_takes_its_address=(
        table(
            "{ path: 'a', element: <A />, children: [{ index: true, element: <Navigate to='b' /> }, "
            "{ path: 'b', element: <B /> }] }"
        ),
        "/a/b B",
    ),
    loader_redirect_as_index=(
        table(
            "{ path: 'a', element: <A />, children: [{ index: true, loader: () => runtime('b') }, "
            "{ path: 'b', element: <B /> }] }"
        ),
        "/a/b B",
    ),
    optional=(table("{ path: 'f/:id?/s?', element: <A /> }"), "/f A, /f/:id A, /f/:id/s A, /f/s A"),
    optional_parent=(table("{ path: ':lang?', children: [{ path: 'a', element: <A /> }] }"), "/:lang/a A, /a A"),
    splats=(
        table(
            "{ path: '/*', element: <A /> }, { path: 'f/*', element: <B /> }, "
            "{ path: 'g', children: [{ path: '*', element: <C /> }] }"
        ),
        "/f/* B",
    ),
    no_children_after_all=(table("{ path: 'a', element: <A />, children: [] }"), "/a A"),
    splat_with_children=(
        table(
            "{ path: 'a/*', element: <A />, children: [{ index: true, element: <B /> }, "
            "{ path: 'c', element: <C /> }] }"
        ),
        "/a B, /a/c C",
    ),
    top_splat_with_children=(table("{ path: '*', element: <A />, children: [{ path: 'c', element: <C /> }] }"), "/c C"),
    path_from_a_function=(table("{ path: to('a'), element: <A /> }", "const to = (x) => `/in/${x}`;"), "/in/a A"),
    path_from_a_class=(table("{ path: To.a, element: <A /> }", "class To { static a = '/a'; }"), "/a A"),
    path_by_generate_path=(
        table("{ path: `${P.a.replace('/x', '')}/*`, element: <A /> }", "const P = { a: '/a/x' };"),
        "/a/* A",
    ),
)
def test_joins_paths(tmp_path, app, expected):
    assert listed(tmp_path, app) == expected


SHEETS = "const rows = [{ path: '/a', component: A }, { path: '/b', component: B, paid: true }];"


@cases(
    member_tag=(jsx("{rows.map((r) => <Route path={r.path} element={<r.component />} />)}", SHEETS), BOTH),
    filtered=(jsx("{rows.filter(runtime).map((r) => <Route path={r.path} Component={r.component} />)}", SHEETS), BOTH),
    through_a_wrapper=(
        jsx(
            "{rows.map((r) => <Route path={r.path} element={<W entry={r} />} />)}",
            SHEETS + "const W = ({ entry }) => runtime() ? <entry.component /> : <C />;",
        ),
        BOTH,
    ),
    through_a_library=(jsx("{rows.map((r) => <Route path={r.path} element={<Vendor row={r} />} />)}", SHEETS), BOTH),
    spread_into_a_wrapper=(
        jsx(
            "{rows.map((r) => <Route path={r.path} element={<W {...r} />} />)}",
            SHEETS + "const W = ({ component: Page }) => <div><h1>Hi</h1><Page /></div>;",
        ),
        BOTH,
    ),
    create_element=(table("...rows.map((r) => ({ path: r.path, element: createElement(r.component) }))", SHEETS), BOTH),
    spread_rows=(
        f"export default () => <Routes>{{{ROWS}.map((r) => <Route key={{r.path}} {{...r}} />)}}</Routes>;",
        BOTH,
    ),
    entries=(
        jsx("{Object.entries({ a: A, b: B }).map(([path, Page]) => <Route path={path} element={<Page />} />)}"),
        BOTH,
    ),
    recursive=(
        jsx(
            "{draw(tree)}",
            """
            const tree = [{ path: 'a', kids: [{ path: 'b', kids: [{ path: 'c', page: <C /> }] }] }];
            const draw = (rows) => rows.map((r) =>
            <Route path={r.path} element={r.page}>{r.kids && draw(r.kids)}</Route>);""",
        ),
        "/a/b/c C",
    ),
    recursive_row=(
        table(
            "...tree.map(convert)",
            """
            const tree = [{ path: 'a', kids: [{ path: 'b', kids: [{ path: 'c', page: C }] }] }];
            function convert({ kids, page: Page, ...rest }) {
              return { ...rest, element: Page ? <Page /> : undefined, children: kids?.map(convert) }; }""",
        ),
        "/a/b/c C",
    ),
    pushed=(
        table(
            "...rows",
            "const rows = [{ path: 'a', element: <A /> }]; if (runtime) rows.push({ path: 'b', element: <B /> });",
        ),
        BOTH,
    ),
    conditional_lists=(
        table("...(runtime ? [{ path: 'a', element: <A /> }] : [{ path: 'a', element: <B /> }])"),
        "/a A, /a B",
    ),
    conditional_rows=(table("...[runtime && { path: 'a', element: <A /> }, null].filter(Boolean)"), "/a A"),
    state=(f"export function App() {{ const [rows] = useState({ROWS}); return useRoutes(rows); }}", BOTH),
    state_set_later=(
        """export function App() {
          const [rows, setRows] = useState([{ path: '/a', element: <A /> }]);
          useEffect(() => { if (runtime) setRows([...rows, { path: '/b', element: <B /> }]); }, []);
          return useRoutes(rows); }""",
        BOTH,
    ),
    state_updated_later=(
        """export function App() {
          const [rows, setRows] = useState([{ path: '/a', page: A }]);
          useEffect(() => { setRows((old) => old.concat({ path: '/b', page: B })); }, []);
          return <Routes>{rows.map((r) => <Route path={r.path} element={<r.page />} />)}</Routes>; }""",
        BOTH,
    ),
    state_fetched=(
        """export function App() { const [rows, setRows] = useState([{ path: '/a', element: <A /> }]);
          useEffect(() => { runtime().then(setRows); }, []); return useRoutes(rows); }""",
        "/a A, route-unreadable routes.tsx:2",
    ),
    state_filtered_later=(
        f"""export function App() {{ const [rows, setRows] = useState({ROWS});
          useEffect(() => setRows(rows.filter(runtime)), [setRows]); return useRoutes(rows); }}""",
        BOTH,
    ),
    state_empty_at_first=(
        f"""function useRows() {{ const [rows, setRows] = useState(null); useEffect(() => setRows({ROWS}), []);
            return rows; }}
        export const App = () => useRoutes(useRows() ?? []);""",
        BOTH,
    ),
    flat_mapped=(table("...groups.flatMap((g) => g.rows)", f"const groups = [{{ rows: {ROWS} }}];"), BOTH),
    reduced=(table("...[0].reduce((all) => [...all, ...rows], [])", f"const rows = {ROWS};"), BOTH),
    by_role=(
        table("...byRole[runtime()]", f"const byRole = {{ x: {ROWS}, y: [{{ path: 'c', element: <C /> }}] }};"),
        BOTH + ", /c C",
    ),
    called_in_jsx=(
        jsx(
            "{more()}",
            "const more = () => <><Route path='a' element={<A />} />{[<Route path='b' element={<B />} />]}</>;",
        ),
        BOTH,
    ),
    glob_from_the_root=(table("...Object.values(import.meta.glob('/x/*.ts'))"), "route-unreadable routes.tsx:1"),
    globbed=(
        {
            "src/routes.tsx": table(
                "...Object.entries(found).map(([file, load]) => "
                "({ path: file.replace('./views', '').replace('.tsx', ''), lazy: load }))",
                "const found = import.meta.glob(['./views/**/*.tsx', '!**/_*.tsx']);",
            ),
            "src/views/one.tsx": "export const Component = () => <p />;",
            "src/views/_part.tsx": "export const Component = () => <p />;",
            "src/views/deep/two.tsx": "export const Component = () => <p />;",
        },
        "/deep/two two in views/deep/two.tsx, /one one in views/one.tsx",
    ),
    globbed_eagerly=(
        {
            "src/routes.tsx": table(
                "...Object.values(import.meta.glob('./mods/*/routes.{ts,tsx}', "
                "{ eager: true, import: 'default' })).flat()"
            ),
            "src/mods/a/routes.tsx": "export default [{ path: '/a', element: <A /> }];",
            "src/mods/b/routes.ts": "export default [{ path: '/b', Component: B }];",
        },
        BOTH,
    ),
)
def test_reads_computed_tables(tmp_path, app, expected):
    assert listed(tmp_path, app) == expected


INNER = "const Inner = () => <Routes><Route path='/b' element={<B />} /><Route path='*' element={<C />} /></Routes>;"


@cases(
    star_is_the_index=(jsx("<Route path='a/*' element={<Inner />} />", INNER), "/a C, /a/b B"),
    under_a_bare_star=(table("{ path: '*', Component: Inner }", INNER), "/ C, /b B"),
    under_a_guard=(jsx("<Route path='/*' element={<Vendor><Inner /></Vendor>} />", INNER), "/ C, /b B"),
    star_beside_an_index=(
        jsx(
            "<Route path='a/*' element={<In />} />",
            "const In = () => useRoutes([{ index: true, element: <B /> }, { path: '*', element: <C /> }]);",
        ),
        "/a B",
    ),
    no_index=(
        jsx(
            "<Route path='a/*' element={<In />} />",
            "const In = () => <Routes><Route path='b' element={<B />} /></Routes>;",
        ),
        "/a In (layout), /a/b B",
    ),
    written_in_place=(
        jsx(
            "<Route path='a/*' element={<Vendor><Routes><Route index element={<A />} />"
            "<Route path='b' element={<B />} /></Routes></Vendor>} />"
        ),
        "/a A, /a/b B",
    ),
    bare_in_place=(
        jsx(
            "<Route path='a/*' element={<Routes><Route index element={<A />} /><Route path='b' element={<B />} />"
            "</Routes>} />"
        ),
        "/a A, /a/b B",
    ),
    three_deep=(
        jsx(
            "<Route path='x/*' element={<Mid />} />",
            INNER + "const Mid = () => <Routes><Route path=':y/*' element={<Inner />} /></Routes>;",
        ),
        "/x Mid (layout), /x/:y C, /x/:y/b B",
    ),
    absolute_grandchild=(
        jsx(
            "<Route path='a/*' element={<In />} />",
            "const In = () => <Routes><Route element={<Vendor />}><Route path='/' element={<A />} />"
            "<Route path='/b'><Route path='/b/c' element={<C />} /></Route></Route></Routes>;",
        ),
        "/a A, /a/b/c C",
    ),
    without_a_star=(
        jsx(
            "<Route path='a' element={<In />} />", "const In = () => <Routes><Route index element={<B />} /></Routes>;"
        ),
        "/a In",
    ),
    in_the_wrapper=(
        jsx(
            "<Route path='a/*' element={<W><A /></W>} />",
            "const W = ({ children }) => <>{children}<Routes><Route path='b' element={<B />} /></Routes></>;",
        ),
        "/a A, /a/b B",
    ),
    star_with_its_own_routes=(
        jsx(
            "<Route path='a/*' element={<Out />} />",
            """
            const In = () => <Routes><Route path='b' element={<B />} /></Routes>;
            const Out = () => <Routes><Route path='c' element={<C />} /><Route path='*' element={<In />} />
            </Routes>;""",
        ),
        "/a In (layout), /a/b B, /a/c C",
    ),
    in_one_branch=(jsx("<Route path='a/*' element={runtime ? <Inner /> : <A />} />", INNER), "/a C, /a/* A, /a/b B"),
    menu_over_the_outer_table=(
        jsx(
            "{rows.map((r) => <Route path={r.path} element={<W><r.view /></W>} />)}",
            INNER
            + """
            const rows = [{ path: 'x/*', view: A }, { path: 'y/*', view: Inner }];
            const W = ({ children }) => <>{rows.map((r) => <Vendor item={r} />)}{children}</>;""",
        ),
        "/x/* A, /y C, /y/b B",
    ),
    mounts_itself=(
        jsx(
            "<Route path='a/*' element={<In />} />",
            "const In = () => <Routes><Route index element={<A />} /><Route path='n/*' element={<In />} /></Routes>;",
        ),
        "/a A, /a/n/* In",
    ),
)
def test_reads_descendant_routes(tmp_path, app, expected):
    assert listed(tmp_path, app) == expected


def switch(rows, before=""):
    return f"{before} export const App = () => <Switch>{rows}</Switch>;"


@cases(
    forms=(
        switch("""<Route exact path={['/a', '/a/:id']} component={A} /><Route path='/b' render={(p) => <B {...p} />} />
            <Route path='/c'><C /></Route><Redirect from='/x' to='/a' /><Route component={D} />"""),
        "/a A, /a/:id A, /b B, /c C",
    ),
    parameter_patterns=(
        switch(
            "<Route path='/a/:id(\\d+)' component={A} /><Route path='/b/:rest+' component={B} />"
            "<Route path='/c/:t(x|y)?' component={C} />"
        ),
        "/a/:id A, /b/* B, /c C, /c/:t C",
    ),
    private_route=(
        switch(
            "<Private path='/a' component={A} /><Private path='/b' component={B} />",
            "const Private = ({ component: Page, ...rest }) => <Route {...rest} render={(p) => "
            "runtime() ? <Page {...p} /> : <Redirect to='/' />} />;",
        ),
        BOTH,
    ),
    private_route_with_children=(
        switch(
            "<Private path='/a'><A /></Private>",
            "const Private = ({ children, ...rest }) => <Route {...rest} render={() => "
            "runtime() ? children : <Redirect to='/' />} />;",
        ),
        "/a A",
    ),
    guard_that_takes_no_path=(
        switch(
            "<Private path='/a' component={A} />",
            "const Private = ({ component: Page }) => runtime() ? <Page /> : <Redirect to='/' />;",
        ),
        "/a A",
    ),
    library_route=(switch("<Vendor path='/a' component={A} />"), "/a A"),
    nested=(
        switch(
            "<Route path='/a' component={In} />",
            """const In = () => { const { path } = useRouteMatch();
            return <Switch><Route exact path={path} component={A} /><Route path={`${path}/b`} component={B} />
            <Route path='/a/c' component={C} /></Switch>; };""",
        ),
        "/a A, /a/b B, /a/c C",
    ),
    nested_on_the_match_prop=(
        switch(
            "<Route path='/a' component={In} />",
            "const In = ({ match }) => <Switch><Route exact path={match.path} component={A} />"
            "<Route path={`${match.url}/b`} component={B} /></Switch>;",
        ),
        "/a A, /a/b B",
    ),
    nested_in_place=(
        switch(
            "<Route path='/a' component={A} /><Route><Vendor><Switch><Route path='/b' component={B} />"
            "<Route component={D} /></Switch></Vendor></Route>"
        ),
        BOTH,
    ),
    nested_under_several_paths=(
        switch(
            "<Route path={['/a', '/b']}><Vendor><Switch><Route path='/a' component={A} />"
            "<Route path='/b' component={B} /></Switch></Vendor></Route>"
        ),
        BOTH,
    ),
    redirect_as_the_index=(
        switch(
            "<Route path='/a' component={In} />",
            "const In = () => <Switch><Route path='/a/b' component={B} /><Redirect to='/a/b' /></Switch>;",
        ),
        "/a/b B",
    ),
    children_as_a_function=(switch("<Route path='/a'>{({ match }) => <A match={match} />}</Route>"), "/a A"),
    no_switch=(
        "export default () => <Vendor><Route path='/a' component={A} /><Route path='/b'><B /></Route></Vendor>;",
        BOTH,
    ),
)
def test_reads_version_5(tmp_path, app, expected):
    assert listed(tmp_path, app) == expected


@cases(
    path=(
        table("{ path: 'a', element: <A /> },\n{ path: runtime.x, element: <B /> }"),
        "/a A, route-unreadable routes.tsx:2",
    ),
    component=(table("{ path: 'a',\nComponent: window.pages.a }"), "route-unreadable routes.tsx:2"),
    element=(table("{ path: 'a', element: runtime() }"), "route-unreadable routes.tsx:1"),
    lazy=(table("{ path: 'a', lazy: () => import(runtime()) }"), "route-unreadable routes.tsx:1"),
    lazy_from_a_call=(table("{ path: 'a', lazy: runtime('x') }"), "route-unreadable routes.tsx:1"),
    mixed_by_a_loop=(
        table(
            "...out",
            SHEETS + "const out = []; for (const r of rows) out.push({ path: r.path, Component: r.component });",
        ),
        "route-unreadable routes.tsx:1",
    ),
    wrapped_without_end=(
        table("{ path: 'a', element: " + "<Vendor>" * 40 + "<A />" + "</Vendor>" * 40 + " }"),
        "route-unreadable routes.tsx:1",
    ),
    object_as_the_component=(table("{ path: 'a', Component: {} }"), "route-unreadable routes.tsx:1"),
    whole_table=("export default createBrowserRouter(runtime());", "route-unreadable routes.tsx:1"),
    spread_props=(jsx("<Route {...runtime()} />"), "route-unreadable routes.tsx:1"),
    spread_beside_a_path=(jsx("<Route path='a' {...runtime()} />"), "route-unreadable routes.tsx:1"),
    mapped=(
        jsx("{runtime().map((r) => <Route path={r.path} element={r.element} />)}"),
        "route-unreadable routes.tsx:1",
    ),
    children=(jsx("<Route path='a' element={<A />}>{runtime()}</Route>"), "/a A, route-unreadable routes.tsx:1"),
    library_element=(switch("<Route path='/a' component={A} /><Vendor />"), "/a A, route-unreadable routes.tsx:1"),
    missing_file=(
        "import X from './nope';\n" + table("{ path: 'a', element: <X /> }"),
        "unresolved-import routes.tsx:1",
    ),
    missing_lazy_file=(table("{ path: 'a', lazy: () => import('./nope') }"), "unresolved-import routes.tsx:1"),
    undeclared_tag=(table("{ path: 'a', element: <Nope /> }"), "route-unreadable routes.tsx:1"),
    holds_itself=(
        table("...rows", "const rows = [{ path: 'a', get children() { return rows; } }];"),
        "limit-exceeded routes.tsx:1",
    ),
    broken=("export const router = createBrowserRouter([{ path: 'a' element: ]);", "syntax-error routes.tsx:1"),
    waived_above=(
        table("{ path: 'a', element: <A /> },\n// oui-ignore: plugins\n{ path: runtime.x, element: <B /> }"),
        "/a A",
    ),
    waived_beside=(table("{ path: 'a', element: <A /> },\n...runtime, // oui-ignore: plugins\n"), "/a A"),
    waived_in_jsx=(jsx("<Route path='a' element={<A />} />\n{/* oui-ignore: plugins */}\n{runtime()}"), "/a A"),
    waived_map=(
        jsx(
            "<Route path='a' element={<A />} />\n{/* oui-ignore: plugins */}\n{runtime().map((r) => "
            "(\n\n<Route path={r.path} />))}"
        ),
        "/a A",
    ),
    waiver_without_a_reason=(
        table("{ path: 'a', element: <A /> },\n// oui-ignore:\n...runtime"),
        "/a A, route-unreadable routes.tsx:3",
    ),
    waiver_too_far=(
        table("// oui-ignore: plugins\n{ path: 'a', element: <A /> },\n...runtime"),
        "/a A, route-unreadable routes.tsx:3",
    ),
    waived_import=(
        "// oui-ignore: generated\nimport X from './nope';\n\n"
        + table("{ path: 'a', element: <A /> }, { path: 'x', element: <X /> }"),
        "/a A",
    ),
)
def test_reports_what_it_cannot_read(tmp_path, app, expected):
    assert listed(tmp_path, app) == expected
