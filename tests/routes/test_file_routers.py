"""Next.js, TanStack Router and React Router's framework mode."""

from routed_apps import cases, held, listed


def page(name="", body="<p />"):
    return f"export default function {name}() {{ return {body}; }}"


def shows(name):
    return f"export {{ {name} as default }} from '@/pages';"


def under(folder, files):
    return {f"{folder}/{name}": text for name, text in files.items()}


@cases(
    segments=(
        {
            "page.tsx": shows("A"),
            "(shop)/jam/[id]/page.tsx": shows("B"),
            "n/[...r]/page.tsx": shows("C"),
            "h/[[...r]]/page.tsx": shows("D"),
        },
        "/ A, /h D, /h/* D, /jam/:id B, /n/* C",
    ),
    catch_all_with_a_layout=({"[[...r]]/layout.tsx": page("L"), "[[...r]]/page.tsx": shows("A")}, "/ A, /* A"),
    not_pages=(
        {
            "page.tsx": shows("A"),
            "api/x/route.ts": "export const GET = 1;",
            "_parts/page.tsx": shows("B"),
            "x/loading.tsx": shows("C"),
        },
        "/ A",
    ),
    anonymous=({"jam-list/page.tsx": page()}, "/jam-list jam-list in app/jam-list/page.tsx"),
    anonymous_around_one=({"jam/page.tsx": page(body="<A />")}, "/jam jam in app/jam/page.tsx"),
    wrapped=({"jam/page.tsx": "const Jam = () => <p />; export default runtime(Jam);"}, "/jam Jam in app/jam/page.tsx"),
    prose=({"page.tsx": shows("A"), "doc/page.mdx": "# Hi"}, "/ A, /doc doc in app/doc/page.mdx"),
    slots=(
        {
            "layout.tsx": page("Root"),
            "page.tsx": shows("A"),
            "@m/(.)b/page.tsx": shows("C"),
            "@m/default.tsx": page(),
            "b/page.tsx": shows("B"),
        },
        "/ A, /b B",
    ),
    layout_alone_is_no_address=({"a/layout.tsx": page("L"), "a/b/page.tsx": shows("B")}, "/a/b B"),
    no_default=({"page.tsx": shows("A"), "b/page.tsx": "export const x = 1;"}, "/ A, route-unreadable page.tsx:1"),
    redirect=(
        {
            "page.tsx": shows("A"),
            "b/page.tsx": "import { redirect } from 'next/navigation'; export default function P() { redirect('/'); }",
        },
        "/ A, /b P in app/b/page.tsx",
    ),
)
def test_lists_the_app_router(tmp_path, app, expected):
    assert listed(tmp_path, under("src/app", app), routes="src/app") == expected


@cases(
    layouts=(
        {
            "layout.tsx": "export default function Root({ children }) { return <body>BUTTON(root){children}</body>; }",
            "page.tsx": shows("A"),
            "(g)/b/layout.tsx": "export default ({ children }) => <div>BUTTON(b){children}</div>;",
            "(g)/b/page.tsx": page("Bee", "BUTTON(bee)"),
        },
        "shell:BLayout /b: b; page:Bee /b: bee; shell:Root / /b: root",
    ),
    slot=(
        {"layout.tsx": page("Root"), "page.tsx": shows("A"), "@side/page.tsx": page("Side", "BUTTON(side)")},
        "shell:Side /: side",
    ),
    intercept=(
        {
            "feed/page.tsx": shows("A"),
            "feed/(..)pic/[id]/page.tsx": page("Pic", "BUTTON(pic)"),
            "pic/[id]/page.tsx": shows("B"),
        },
        "shell:Pic /feed: pic",
    ),
    dynamic=(
        {
            "page.tsx": "import dynamic from 'next/dynamic'; const X = dynamic(() => import('./X')); "
            "export default function P() { return <X />; }",
            "X.tsx": page("X", "BUTTON(x)"),
        },
        "page:P /: x",
    ),
)
def test_app_router_surfaces(tmp_path, app, expected):
    assert held(tmp_path, under("app", app), routes="app") == expected


@cases(
    segments=(
        {
            "index.tsx": shows("A"),
            "jam/[id].tsx": shows("B"),
            "[org]/n/[...r].tsx": shows("C"),
            "h/[[...r]]/index.tsx": shows("D"),
        },
        "/ A, /:org/n/* C, /h D, /h/* D, /jam/:id B",
    ),
    not_pages=(
        {
            "index.tsx": shows("A"),
            "_app.tsx": page("App"),
            "_document.tsx": page(),
            "404.tsx": page(),
            "api/x.ts": page(),
            "x.test.tsx": page(),
        },
        "/ A",
    ),
    a_page_called_page=({"index.tsx": shows("A"), "blog/page.tsx": shows("B")}, "/ A, /blog/page B"),
    helper_module=({"index.tsx": shows("A"), "util.ts": "export const x = 1;"}, "/ A"),
    page_extension=({"index.page.tsx": shows("A"), "b.page.tsx": shows("B"), "b/Part.tsx": page()}, "/ A, /b B"),
)
def test_lists_the_pages_router(tmp_path, app, expected):
    assert listed(tmp_path, under("pages", app), routes="pages") == expected


@cases(app=("web/app", "/ A, /b B"), pages=("web/pages", "/ A, /b B"), their_folder=("web", "/ A, /b B"))
def test_reads_both_routers_of_one_next_app(tmp_path, app, expected):
    files = {
        "web/app/layout.tsx": page("Root"),
        "web/app/page.tsx": shows("A"),
        "web/pages/b.tsx": shows("B"),
        "web/pages/_app.tsx": page(),
    }
    assert listed(tmp_path, files, routes=app) == expected


def test_a_pages_router_page_may_bring_its_layout(tmp_path):
    source = """const L = ({ children }) => <div>BUTTON(l){children}</div>;
        export default function P() { return BUTTON(p); } P.getLayout = (page) => <L>{page}</L>;"""
    assert held(tmp_path, {"pages/index.tsx": source}, routes="pages") == "shell:L /: l; page:P /: p"


def file_route(route_id, options, maker="createFileRoute"):
    return f"export const Route = {maker}('{route_id}')({{ {options} }});"


ROOT = {"__root.tsx": "export const Route = createRootRoute({ component: () => <Outlet /> });"}


@cases(
    segments=(
        {
            "index.tsx": file_route("/", "component: A"),
            "_m/(t)/s.$id.tsx": file_route("/_m/(t)/s/$id", "component: B"),
            "f.$.tsx": file_route("/f/$", "component: C"),
            "p_.{-$x}.tsx": file_route("/p_/{-$x}", "component: D"),
            "-part.tsx": file_route("/part", "component: D"),
        },
        "/ A, /f/* C, /p D, /p/:x D, /s/:id B",
    ),
    layouts=(
        {
            "a/route.tsx": file_route("/a", "component: A"),
            "a/index.tsx": file_route("/a/", "component: B"),
            "c.tsx": file_route("/c", "component: C"),
            "c.d.tsx": file_route("/c/d", "component: D"),
        },
        "/a B, /c C (layout), /c/d D",
    ),
    pathless_under_a_path=(
        {"a/_l.tsx": file_route("/a/_l", "component: A"), "a/_l/b.tsx": file_route("/a/_l/b", "component: B")},
        "/a/b B",
    ),
    lazy_half=(
        {
            "a.tsx": file_route("/a", "loader: runtime"),
            "a.lazy.tsx": file_route("/a", "component: A", "createLazyFileRoute"),
        },
        "/a A",
    ),
    no_component=(
        {"a.tsx": file_route("/a", "component: A"), "b.tsx": file_route("/b", "beforeLoad: runtime")},
        "/a A",
    ),
    id_left_to_the_plugin=({"a.$id.tsx": "export const Route = createFileRoute({ component: A });"}, "/a/:id A"),
    declared_below=(
        {"a.tsx": file_route("/a", "component: Late") + "function Late() { Route.useParams(); return <p />; }"},
        "/a Late in routes/a.tsx",
    ),
    unreadable=({"a.tsx": "export const Route = runtime();"}, "route-unreadable a.tsx:1"),
    unreadable_options=(
        {"a.tsx": "export const Route = createFileRoute('/a')(runtime());"},
        "route-unreadable a.tsx:1",
    ),
)
def test_lists_tanstack_files(tmp_path, app, expected):
    assert listed(tmp_path, under("src/routes", ROOT | app), routes="src/routes") == expected


@cases(
    generated=("src/routeTree.gen.ts", "/a A"), router=("src/main.tsx", "/a A"), root=("src/routes/__root.tsx", "/a A")
)
def test_finds_tanstack_files_from_a_file(tmp_path, app, expected):
    files = under("src/routes", ROOT | {"a.tsx": file_route("/a", "component: A")}) | {
        "src/routeTree.gen.ts": """import { Route as root } from './routes/__root';
            import { Route as a } from './routes/a';
            export const routeTree = root._addFileChildren({ a })._addFileTypes();""",
        "src/main.tsx": "import { routeTree } from './routeTree.gen'; const router = createRouter({ routeTree });",
    }
    assert listed(tmp_path, files, routes=app) == expected


def test_a_tanstack_page_that_names_another_route_does_not_hold_it(tmp_path):
    files = {
        "a.tsx": "import { Route as b } from './b'; const P = () => <Vendor to={b.to} from={b}>BUTTON(p)</Vendor>;"
        + file_route("/a", "component: P"),
        "b.tsx": "const Q = () => BUTTON(q);" + file_route("/b", "component: Q, errorComponent: () => <button />"),
    }
    assert held(tmp_path, under("src/routes", ROOT | files), routes="src/routes") == "page:P /a: p; page:Q /b: q"


def test_a_tanstack_shell_is_a_frame(tmp_path):
    files = {
        "__root.tsx": "const Doc = ({ children }) => <html>BUTTON(doc){children}</html>; "
        "export const Route = createRootRoute({ shellComponent: Doc });",
        "user.stories.tsx": file_route("/user/stories", "component: A"),
    }
    assert held(tmp_path, under("routes", files), routes="routes") == "shell:Doc /user/stories: doc"


def test_finds_tanstack_files_when_the_tree_is_not_generated_yet(tmp_path):
    files = under("src/routes", ROOT | {"a.tsx": file_route("/a", "component: A")})
    files["src/main.tsx"] = "import { routeTree } from './routeTree.gen'; const router = createRouter({ routeTree });"
    assert listed(tmp_path, files, routes="src/main.tsx") == "/a A"


CODE = """const root = createRootRoute();
    const a = createRoute({ getParentRoute: () => root, path: 'a', component: A });
    const home = createRoute({ getParentRoute: () => a, path: '/', component: B });
    const group = createRoute({ getParentRoute: () => root, id: 'g', component: D });
    const c = createRoute({ getParentRoute: () => group, path: '/c/$id', component: C });"""
TREE = "root.addChildren([a.addChildren([home]), group.addChildren({ c })])"


@cases(
    router=(f"{CODE} export const router = createRouter({{ routeTree: {TREE} }});", "/a B, /c/:id C"),
    tree_only=(f"{CODE} export const tree = {TREE};", "/a B, /c/:id C"),
    added_by_a_statement=(
        f"{CODE} a.addChildren([home]); root.addChildren([a]); "
        f"export const router = createRouter({{ routeTree: root }});",
        "/a B",
    ),
    lazy=(
        {
            "src/routes.tsx": """const root = createRootRoute();
                const a = createRoute({ path: 'a' }).lazy(() => import('./a').then((m) => m.Route));
                export const tree = root.addChildren([a]);""",
            "src/a.tsx": "import { createLazyRoute } from '@tanstack/react-router';"
            + file_route("/a", "component: A", "createLazyRoute"),
        },
        "/a A",
    ),
    unreadable=(
        f"{CODE} export const tree = root.addChildren([a,\n...runtime(),\ncreateRoute({{ path: runtime(), "
        f"component: B }})]);",
        "/a A, route-unreadable routes.tsx:6, route-unreadable routes.tsx:7",
    ),
)
def test_lists_tanstack_code(tmp_path, app, expected):
    assert listed(tmp_path, app) == expected


MODULES = {"root.tsx": page("App", "<Outlet />"), **{f"{name.lower()}.tsx": shows(name) for name in "ABCD"}}


@cases(
    helpers=(
        {
            "routes.ts": "export default [index('a.tsx'), layout('./d.tsx', [route('b/:id', 'b.tsx', "
            "{ id: 'x' })]), ...prefix('p', [index('c.tsx'), layout('d.tsx', [route('q', 'a.tsx')])])];"
        },
        "/ a, /b/:id b, /p c, /p/q a",
    ),
    resource_route=(
        {"routes.ts": "export default [index('a.tsx'), route('x', 'x.ts')];", "x.ts": "export const loader = 1;"},
        "/ a",
    ),
    plain_objects=(
        {
            "routes.ts": "import type { RouteConfig } from '@react-router/dev/routes'; "
            "export default [{ path: 'a', file: 'a.tsx' }] satisfies RouteConfig;"
        },
        "/a a",
    ),
    missing_module=({"routes.ts": "export default [index('nope.tsx')];"}, "unresolved-import routes.ts:1"),
    flat=(
        {
            "routes.ts": "export default flatRoutes();",
            "routes/_index.tsx": shows("A"),
            "routes/b.tsx": page("Bee"),
            "routes/b.$id.tsx": shows("B"),
            "routes/b_.c/route.tsx": shows("C"),
            "routes/b_.c/part.tsx": page(),
            "routes/_l.tsx": page(),
            "routes/_l.($lang).d[.]x.tsx": shows("D"),
            "routes/f.$.tsx": page(),
        },
        "/ _index, /:lang/d.x _l.($lang).d[.]x, /b b in app/routes/b.tsx (layout), /b/:id b.$id, /b/c C, "
        "/d.x _l.($lang).d[.]x, /f/* f.$ in app/routes/f.$.tsx",
    ),
    flat_beside_others=(
        {
            "routes.ts": "export default [index('a.tsx'), "
            "...prefix('p', await flatRoutes({ rootDirectory: 'more', ignoredRouteFiles: ['**/c.tsx'] }))];",
            "more/b.tsx": shows("B"),
            "more/c.tsx": shows("C"),
        },
        "/ a, /p/b b",
    ),
)
def test_lists_framework_mode(tmp_path, app, expected):
    assert listed(tmp_path, under("src/app", MODULES | app), routes="src/app/routes.ts") == expected


def test_the_root_module_frames_framework_mode(tmp_path):
    files = {
        "app/routes.ts": "export default [index('home.tsx')];",
        "app/root.tsx": "export const Layout = ({ children }) => <html>BUTTON(l){children}</html>;"
        + page("App", "<>BUTTON(app)<Outlet /></>"),
        "app/home.tsx": page("Home", "BUTTON(home)") + "export const ErrorBoundary = () => <button />;",
    }
    assert held(tmp_path, files, routes="app") == "shell:App /: app; shell:Layout /: l; page:home /: home"
