"""Which component is a route's page, what it is called, and which surface gets each control."""

from routed_apps import cases, held, jsx, listed, table

MODULES = {
    "src/Shed.tsx": "export default function Hut() { return <p />; } export const Named = () => <p />;"
    "export const Linked = runtime(A);",
    "src/barn/index.tsx": "export default () => <p />;",
    "src/mill/route.tsx": "export function Component() { return <p />; }",
    "src/pond/page.tsx": "export default function PondView() { return <p />; }",
    "src/data.ts": "export const loader = () => 1;",
    "src/empty.ts": "export const other = 1;",
}


def one(route, before=""):
    return table(f"{{ path: 'a', {route} }}", before)


@cases(
    default=(one("element: <X />", "const X = lazy(() => import('./Shed'));"), "/a X in Shed.tsx"),
    awaited=(
        one("Component: X", "const X = lazy(async () => ({ default: (await import('./Shed')).Named }));"),
        "/a X in Shed.tsx",
    ),
    inline=(one("Component: lazy(() => import('./Shed'))"), "/a Shed in Shed.tsx"),
    library_helper=(one("element: <X />", "const X = runtime(() => import('./Shed'));"), "/a X in Shed.tsx"),
    retrying_promise=(
        one(
            "element: <X />",
            """
            const retry = (f) => new Promise((ok, no) => { f().then(ok).catch(no); });
            const X = lazy(() => retry(() => import('./Shed')));""",
        ),
        "/a X in Shed.tsx",
    ),
    loadable=(
        one(
            "element: <X />",
            """
            const Loadable = (Inner) => (props) => <Suspense fallback={<B />}><Inner {...props} /></Suspense>;
            const X = Loadable(lazy(() => import('./Shed')));""",
        ),
        "/a X in Shed.tsx",
    ),
    helper_that_makes_the_lazy=(
        one(
            "element: <X />",
            """
            function page(load) { const Inner = lazy(load); return (p) => <Suspense><Inner {...p} /></Suspense>; }
            const X = page(() => import('./Shed'));""",
        ),
        "/a X in Shed.tsx",
    ),
    helper_that_makes_the_element=(
        one(
            "element: page(() => import('./Shed'))",
            "function page(load) { const Inner = lazy(load); return <Suspense><Inner /></Suspense>; }",
        ),
        "/a Shed in Shed.tsx",
    ),
    helper_by_name=(
        one("element: <X />", "const page = (n) => lazy(() => import(`./${n}.tsx`)); const X = page('Shed');"),
        "/a X in Shed.tsx",
    ),
    named_helper=(
        one(
            "element: <Named />",
            """
            const lazyImport = (f, name) => Object.create({ [name]: lazy(() => f().then((m) =>
            ({ default: m[name] }))) });
            const { Named } = lazyImport(() => import('./Shed'), 'Named');""",
        ),
        "/a Named in Shed.tsx",
    ),
    loader_in_a_prop=(
        one(
            "element: <Deferred load={() => import('./Shed')} />",
            "function Deferred({ load }) { const X = useMemo(() => lazy(load), []); "
            "return <Suspense><X /></Suspense>; }",
        ),
        "/a Shed in Shed.tsx",
    ),
    loader_in_a_prop_and_state=(
        one(
            "element: <Deferred load={() => import('./Shed')} />",
            "function Deferred({ load }) { const [X, set] = useState(); useEffect(() => { load().then(set); }); "
            "return <X />; }",
        ),
        "/a Shed in Shed.tsx",
    ),
    template_from_props=(
        one("element: <X kind='pond' />", "const X = runtime((p) => import(`./${p.kind}/page.tsx`));"),
        "/a X in pond/page.tsx",
    ),
    with_a_delay=(
        one("element: <X />", "const X = lazy(() => Promise.all([import('./Shed'), runtime()]).then(([m]) => m));"),
        "/a X in Shed.tsx",
    ),
    wrapped_named_export=(
        one("element: <X />", "const X = runtime(() => import('./Shed').then((m) => m.Linked));"),
        "/a X",
    ),
    route_of_a_package=(one("lazy: () => import('outside')"), "/a A"),
    route_default=(one("lazy: () => import('./Shed')"), "/a Shed in Shed.tsx"),
    route_anonymous=(one("lazy: () => import('./barn')"), "/a barn in barn/index.tsx"),
    route_component=(one("lazy: () => import('./mill/route')"), "/a mill in mill/route.tsx"),
    route_declared=(one("lazy: () => import('./pond/page')"), "/a PondView in pond/page.tsx"),
    route_adapter=(one("lazy: () => import('./Shed').then(runtime(1)).catch(runtime)"), "/a Shed in Shed.tsx"),
    route_rest=(
        one(
            "lazy: async () => { const { default: Component, ...more } = await import('./Shed'); "
            "return { Component, ...more }; }"
        ),
        "/a Shed in Shed.tsx",
    ),
    route_element=(
        one("lazy: async () => { const { Named } = await import('./Shed'); return { element: <Named /> }; }"),
        "/a Shed in Shed.tsx",
    ),
    route_object=(one("lazy: { Component: async () => (await import('./Shed')).Named }"), "/a Shed in Shed.tsx"),
    route_data_beside_an_element=(one("element: <A />, lazy: () => import('./data')"), "/a A"),
    route_data_only=(table("{ path: 'a', element: <A /> }, { path: 'b', lazy: () => import('./data') }"), "/a A"),
    route_nothing=(one("lazy: () => import('./empty')"), "route-unreadable routes.tsx:1"),
    a_packages_loader=(one("lazy: runtime.load"), "route-unreadable routes.tsx:1"),
    no_default=(one("Component: lazy(() => import('./empty'))"), "route-unreadable routes.tsx:1"),
)
def test_follows_loaders(tmp_path, app, expected):
    assert listed(tmp_path, MODULES | {"src/routes.tsx": app}) == expected


HOC = "const withAuth = (Inner) => { const Wrapped = (p) => runtime() ? <Inner {...p} /> : null; return Wrapped; };"


@cases(
    renamed_import=("import { A as Start } from './pages';" + one("element: <Start />"), "/a Start"),
    namespace=("import * as P from './pages';" + one("element: <P.A />"), "/a A"),
    memo=(one("Component: X", "const X = memo(A);"), "/a X"),
    own_hoc_in_place=(one("Component: withAuth(A)", HOC), "/a A"),
    own_hoc_named=(one("element: <X />", HOC + "const X = withAuth(A);"), "/a X"),
    library_hoc=(one("Component: runtime({})(A)"), "/a A"),
    arrow=(one("Component: () => <A />"), "/a A"),
    arrow_with_a_body=(one("Component() { const x = runtime(); return <p>{x}</p>; }"), "/a A"),
    plain_element=(table("{ path: 'about-us/:id', element: <h1>Hi</h1> }"), "/about-us/:id AboutUs"),
    library_page=(one("element: <Vendor />"), "/a Vendor"),
    wrappers=(one("element: <Vendor><Suspense fallback={<B />}><div><A /></div></Suspense></Vendor>"), "/a A"),
    library_call=(one("element: runtime(runtime(<A />))"), "/a A"),
    element_prop=(
        one("element: <G element={<A />} />", "const G = ({ element }) => runtime() ? element : <B />;"),
        "/a A",
    ),
    component_as_the_element=(one("element: A"), "/a A"),
    element_as_the_component=(one("component: <A />"), "/a A"),
    beside_a_title=(one("element: <><Title /><A /></>", "const Title = () => <title>x</title>;"), "/a A"),
    wrapper_of_several=(one("element: <Suspense><Vendor /><A /></Suspense>"), "/a A"),
    page_with_an_icon=(
        one("element: <X icon={<B />} />", "const X = ({ icon }) => <div>{icon}<p>x</p></div>;"),
        "/a X",
    ),
    bare_page_with_a_control=(
        one("element: <X tools={<Vendor>BUTTON(x)</Vendor>} />", "const X = ({ tools }) => <div>{tools}</div>;"),
        "/a X",
    ),
    branches=(one("element: runtime ? <A /> : runtime.x ? <B /> : null"), "/a A, /a B"),
    branches_in_a_guard=(one("element: <Vendor>{runtime ? <A /> : <Navigate to='/' />}</Vendor>"), "/a A"),
    guarded_redirect=(
        table("{ path: 'a', element: <A /> }, { path: 'b', element: <Vendor><Navigate to='/a' /></Vendor> }"),
        "/a A",
    ),
    redirects=(
        table(
            "{ path: 'a', element: <A /> }, { path: 'b', Component: Two }",
            "const One = () => <Navigate to='/a' />; function Two() { if (runtime()) return <One />; "
            "return <Navigate to='/' />; }",
        ),
        "/a A",
    ),
    an_effect_is_no_redirect=(
        table(
            "{ path: 'a', element: <A /> }, { path: 'b', Component: Bounce }",
            "function Bounce() { const go = useNavigate(); useEffect(() => { go('/a'); }, []); return null; }",
        ),
        "/a A, /b Bounce",
    ),
    library_redirect=(
        "import { RedirectToSignIn as Out } from 'outside';"
        + table("{ path: 'a', element: <A /> }, { path: 'b', element: <Out /> }"),
        "/a A",
    ),
    redirects_in_a_circle=(one("Component: X", "const X = () => <Y />; const Y = () => <X />;"), "/a X"),
    arrow_with_props=(one("Component: (props) => <A {...props} />"), "/a A"),
    arrow_with_a_pattern=(one("Component: ({ id }) => <A id={id} />"), "/a A"),
    class_component=(one("element: <X />", "class X extends Vendor { render() { return <p />; } }"), "/a X"),
    static_member=(one("element: <X.List />", "const X = () => <p />; X.List = () => <p />;"), "/a List"),
    hoc_given_an_element=(one("Component: runtime(A, <B />)"), "/a A"),
    hoc_with_options=(
        one(
            "Component: guard('admin', { fallback: B })(A)",
            "const guard = (r, o) => (X) => () => runtime(r) ? <X /> : <o.fallback />;",
        ),
        "/a A",
    ),
    shown_by_a_condition=(
        one(
            "element: <When is={runtime} show={<A />} otherwise={<B />} />",
            "const When = ({ is, show, otherwise }) => is ? show : otherwise;",
        ),
        "/a A, /a B",
    ),
    sometimes_redirects=(one("Component: X", "const X = () => runtime() ? <Navigate to='/' /> : <p />;"), "/a X"),
    guard_of_an_outlet=(
        table("{ path: 'a', element: <Vendor><Outlet /></Vendor>, children: [{ index: true, element: <A /> }] }"),
        "/a A",
    ),
    error_elements=(one("element: <A />, errorElement: <B />, ErrorBoundary: C, HydrateFallback: D"), "/a A"),
)
def test_names_the_page(tmp_path, app, expected):
    assert listed(tmp_path, app) == expected


PAGES = "const P = () => BUTTON(p); const Q = () => BUTTON(q);"
EACH_ITS_OWN = "page:P /p: p; page:Q /q: q"
TABLE = "const rows = [{ path: '/p', label: 'P', element: <P /> }, { path: '/q', label: 'Q', element: <Q /> }];"
ROWS = "const rows = [{ path: '/p', view: P }, { path: '/q', view: Q }];"
SIDE = "const Side = () => <nav>BUTTON(side){rows.map((r) => <Vendor {...r} item={r} />)}<Outlet /></nav>;"
WITH_SIDE = EACH_ITS_OWN + "; shell:Side /p /q: side"


@cases(
    sidebar_over_the_table=(table("{ element: <Side />, children: rows }", PAGES + TABLE + SIDE), WITH_SIDE),
    sidebar_over_mapped_rows=(
        jsx(
            "<Route element={<Side />}>{rows.map((r) => <Route path={r.path} element={<r.view />} />)}</Route>",
            PAGES + ROWS + SIDE,
        ),
        WITH_SIDE,
    ),
    sidebar_over_mapped_elements=(
        jsx(
            "<Route element={<Side />}>{rows.map((r) => <Route path={r.path} element={r.element} />)}</Route>",
            PAGES + TABLE + SIDE,
        ),
        WITH_SIDE,
    ),
    sidebar_over_rows_behind_a_wrapper=(
        jsx(
            "<Route element={<Side />}>{rows.map((r) => <Route path={r.path} element={<W row={r} />} />)}</Route>",
            PAGES + ROWS + SIDE + "const W = ({ row }) => <row.view />;",
        ),
        WITH_SIDE,
    ),
    sidebar_over_loaders=(
        {
            "src/routes.tsx": table(
                "{ element: <Side />, children: rows.map((r, at) => "
                "at ? { path: r.path, lazy: r.load } : { path: r.path, Component: lazy(r.load) }) }",
                SIDE + "const rows = [{ path: '/p', load: () => import('./P') }, { path: '/q', load: () => "
                "import('./Q') }];",
            ),
            "src/P.tsx": "export default () => BUTTON(p);",
            "src/Q.tsx": "export default () => BUTTON(q);",
        },
        WITH_SIDE,
    ),
    layout_that_calls_use_routes=(
        jsx(
            "<Route path='*' element={<Side />} />",
            PAGES
            + TABLE
            + "const Side = () => <>BUTTON(side){rows.map((r) => <Vendor item={r} />)}{useRoutes(rows)}</>;",
        ),
        WITH_SIDE,
    ),
    page_that_imports_the_app=(
        jsx(
            "<Route path='p' element={<P />} /><Route path='q' element={<Q />} />",
            "const P = () => <Vendor app={App}>BUTTON(p)</Vendor>; const Q = () => BUTTON(q);",
        ),
        EACH_ITS_OWN,
    ),
    page_that_shows_another=(
        table(
            "{ path: 'p', element: <P /> }, { path: 'q', element: <Q /> }",
            "const P = () => <div><Q /></div>; const Q = () => BUTTON(q);",
        ),
        "shared:Q /p /q: q",
    ),
    version_5_layout=(
        PAGES
        + """const Side = () => <>BUTTON(side)<Switch><Route path='/p' component={P} />
            <Route path='/q' render={() => <Q />} /></Switch></>;
        export default () => <Switch><Route component={Side} /></Switch>;""",
        WITH_SIDE,
    ),
    version_5_guard=(
        PAGES
        + """const Side = ({ component: X, ...rest }) => <Route {...rest} render={(p) =>
            <div>BUTTON(side)<X {...p} /></div>} />;
        export default () => <Switch><Side path='/p' component={P} /><Side path='/q' component={Q} /></Switch>;""",
        "page:P /p: p; page:Q /q: q; shared:Side /p /q: side",
    ),
    catch_all_is_no_part_of_a_layout=(
        jsx(
            "<Route path='*' element={<Side />} />",
            PAGES
            + """
            const Side = () => <>BUTTON(side)<Routes><Route index element={<P />} />
            <Route path='*' element={<Q />} /></Routes></>;""",
        ),
        "page:P /: p; shell:Side /: side",
    ),
    routes_in_a_page_without_a_star=(
        jsx(
            "<Route path='a' element={<In />} />",
            PAGES + "const In = () => <Routes><Route index element={<P />} /></Routes>;",
        ),
        "page:In /a: p",
    ),
    unlisted_wrapper=(
        table(
            "{ path: 'p', element: <W><P /></W> }, { path: 'q', element: <W><Q /></W> }",
            PAGES + "const W = ({ children }) => <div>BUTTON(w){children}</div>;",
        ),
        EACH_ITS_OWN + "; shell:W /p /q: w",
    ),
    wrapper_handed_the_page=(
        table(
            "{ path: 'p', element: <W page={P} /> }, { path: 'q', element: <W page={Q} /> }",
            PAGES + "const W = ({ page: Page }) => <div>BUTTON(w)<Page /></div>;",
        ),
        EACH_ITS_OWN + "; shell:W /p /q: w",
    ),
    control_in_a_wrappers_prop=(
        table(
            "{ path: 'p', element: <W tool={BUTTON(w)}><P /></W> }",
            PAGES + "const W = ({ tool, children }) => <div>{tool}{children}</div>;",
        ),
        "page:P /p: p; shell:W /p: w",
    ),
    hoc_with_a_control=(
        table(
            "{ path: 'p', Component: framed(P) }, { path: 'q', Component: framed(Q) }",
            PAGES + "const framed = (X) => () => <div>BUTTON(w)<X /></div>;",
        ),
        EACH_ITS_OWN + "; shared:framed /p /q: w",
    ),
    package_function_given_a_control_around_a_shared_guard=(
        table(
            "{ path: 'p', element: runtime(<W><P /></W>, BUTTON(w)) }, { path: 'q', element: <W><Q /></W> }",
            PAGES + "const W = ({ children }) => children;",
        ),
        EACH_ITS_OWN + "; shell:runtime /p: w",
    ),
    siblings=(table("{ path: 'p', element: <><Q /><P /></> }", PAGES), "page:P /p: p q"),
    control_as_the_element=(table("{ path: 'p', element: <div>BUTTON(p)</div> }"), "page:Button /p: p"),
    control_as_the_only_child=(
        table("{ path: 'p', element: <W>BUTTON(p)</W> }", "const W = ({ children }) => <div>{children}</div>;"),
        "page:Button /p: p",
    ),
    raw_element_around_the_page=(
        table("{ path: 'p', element: <div onClick={runtime}><A /></div> }"),
        "raw-element routes.tsx:1",
    ),
    layout_written_in_place=(
        table(
            "{ path: 'x', element: <div>BUTTON(w)<Outlet /></div>, children: [{ index: true, element: <P /> }] }", PAGES
        ),
        "page:P /x: p; shell:X /x: w",
    ),
    layout_that_hands_on_an_outlet=(
        table(
            "{ element: <W><Outlet /></W>, children: [{ path: 'p', element: <P /> }] }",
            PAGES + "const W = ({ children }) => <div>BUTTON(w){children}</div>;",
        ),
        "page:P /p: p; shell:W /p: w",
    ),
    fallbacks_are_not_read=(
        table("{ path: 'p', element: <Suspense fallback={<Q />}><P /></Suspense>, errorElement: <Q /> }", PAGES),
        "page:P /p: p",
    ),
    props_at_each_route=(
        table(
            "{ path: 'p', element: <X id='t.p' /> }, { path: 'q', element: <X id='t.q' /> }",
            "const X = ({ id }) => <Button onClick={runtime} agent={{ id, description: 'Acts' }} />;",
        ),
        "page:X /p /q: p q",
    ),
    one_page_lazy_twice=(
        {
            "src/routes.tsx": table(
                "{ path: 'p', element: <P /> }, { path: 'q', element: <Q /> }",
                "const P = lazy(() => import('./X')); const Q = lazy(() => import('./X'));",
            ),
            "src/X.tsx": "export default () => BUTTON(x);",
        },
        "page:P /p /q: x",
    ),
    layout_of_only_a_catch_all=(
        table(
            "{ path: 'a', element: <A /> }, { path: 'p', element: <P />, children: [{ path: '*', element: <B /> }] }",
            PAGES,
        ),
        "shell:P /p: p",
    ),
)
def test_gives_each_control_to_its_surface(tmp_path, app, expected):
    assert held(tmp_path, app) == expected


@cases(
    around_a_page=(table("{ path: 'p', element: <W><P /></W> }", PAGES), "page:P /p: p"),
    around_several=(table("{ path: 'p', element: <W><Q /><P /></W> }", PAGES), "page:P /p: p q"),
    as_a_layout=(table("{ element: <W />, children: [{ path: 'p', element: <P /> }] }", PAGES), "page:P /p: p"),
    handed_the_page=(table("{ path: 'p', element: <W component={P} /> }", PAGES), "page:P /p: p"),
    handed_under_another_name=(table("{ path: 'p', element: <W screen={<P />} /> }", PAGES), "page:P /p: p"),
    dotted=(
        "import * as React from 'react';"
        + table("{ path: 'p', element: <React.Suspense><P /></React.Suspense> }", PAGES),
        "page:P /p: p",
    ),
)
def test_looks_through_listed_wrappers(tmp_path, app, expected):
    app += "function W({ children }) { return <div><button>Retry</button>{children}</div>; }"
    assert held(tmp_path, app, routeWrappers=["W", "Suspense"]) == expected
