"""Code that is handed the route table's rows is not taken to render their pages."""

from routed_apps import cases, held, listed, table

PAGES = "const P = () => BUTTON(p); const Q = () => BUTTON(q);"
SIDE = "const Side = () => <nav>BUTTON(side){rows.map((r) => <Vendor {...r} item={r} />)}<Outlet /></nav>;"
APART = "page:P /p: p; page:Q /q: q; shell:Side /p /q: side"


def framed(rows, children):
    return table(f"{{ element: <Side />, children: {children} }}", f"{PAGES} {rows} {SIDE}")


@cases(
    made_by_a_call=(
        framed("const row = (path, V) => ({ path, element: <V /> }); const rows = [row('p', P), row('q', Q)];", "rows"),
        APART,
    ),
    pairs=(
        framed("const rows = [['p', <P />], ['q', <Q />]];", "rows.map(([path, element]) => ({ path, element }))"),
        APART,
    ),
    entries=(
        framed(
            "const rows = Object.entries({ p: P, q: Q });", "rows.map(([path, Component]) => ({ path, Component }))"
        ),
        APART,
    ),
)
def test_a_menu_over_the_rows(app, expected, tmp_path):
    assert held(tmp_path, app) == expected


@cases(
    waived_at_a_spread=(
        table("{ path: '/a', element: <A /> },\n// oui-ignore: plugins\n...more", "const more = [...runtime()];\n\n"),
        "/a A",
    ),
    patched_on_navigation=(
        "createBrowserRouter([{ path: '/a', element: <A /> }], {\npatchRoutesOnNavigation: runtime });",
        "/a A, route-unreadable routes.tsx:2",
    ),
)
def test_routes_that_come_at_run_time(app, expected, tmp_path):
    assert listed(tmp_path, app) == expected
