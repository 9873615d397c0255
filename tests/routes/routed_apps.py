"""Miniature apps for the tests of routes, with the usual imports filled in."""

import re
from textwrap import dedent

import pytest
from miniature import BASE_APP, write_app

import oui

_IMPORTS = {
    "react": "lazy Suspense useEffect useMemo useState memo Fragment createElement",
    "react-router": "createBrowserRouter createRoutesFromElements useRoutes useNavigate Routes Route Outlet Navigate",
    "react-router-dom": "Switch Redirect useRouteMatch",
    "@react-router/dev/routes": "route index layout prefix relative",
    "@react-router/fs-routes": "flatRoutes",
    "@tanstack/react-router": "createFileRoute createLazyFileRoute createRootRoute createRoute createRouter",
    "@mini/kit": "Button",
    "outside": "runtime Vendor",
    "@/pages": "A B C D",
}
_PACKAGES = ["react-router-dom", "@react-router/dev", "@react-router/fs-routes", "@tanstack/react-router", "next"]
_BASE = {
    "package.json": {"dependencies": BASE_APP["package.json"]["dependencies"] | dict.fromkeys(_PACKAGES, "*")},
    "tsconfig.json": {"compilerOptions": {"moduleResolution": "bundler", "paths": {"@/*": ["./src/*"]}}},
    "src/pages.tsx": "".join(f"export const {name} = () => <p>{name}</p>;\n" for name in "ABCD"),
}


def _completed(source):
    """The imports go on the first line, so that lines keep their numbers. `BUTTON(x)` is a control bound as `t.x`."""
    source = re.sub(
        r"BUTTON\((\w+)\)", r"<Button onClick={() => {}} agent={{ id: 't.\1', description: 'Acts' }} />", source
    )
    imports = [
        f"import {{ {name} }} from '{package}'; "
        for package, names in _IMPORTS.items()
        for name in names.split()
        if re.search(rf"\b{name}\(" if "dev/" in package else rf"(?<![\w'])\b{name}\b", source)
        and not re.search(rf"(const|function|class) {name}\b|import [^;]*\b{name}\b[^;]* from", source)
    ]
    return "".join(imports) + dedent(source).lstrip("\n")


def config_of(root, app, **settings):
    """`app` is the text of the routes file, or files by name."""
    files = app if isinstance(app, dict) else {"src/routes.tsx": app}
    files = {name: _completed(text) if name.endswith(("ts", "tsx")) else text for name, text in files.items()}
    return oui.load_config(write_app(root, _BASE | files, **settings))


def _problems(result):
    return [f"{each.code} {each.file.rpartition('/')[2]}:{each.line}" for each in result if each.severity == "error"]


def listed(root, app, **settings):
    """`path Name`, with the file if it is not one of the usual two; then the errors."""
    listing = oui.list_routes(config_of(root, app, **settings), cache=False)
    lines = [
        f"{each.path} {each.component}"
        + ("" if each.file in ("src/pages.tsx", "src/routes.tsx") else f" in {each.file.removeprefix('src/')}")
        + (" (layout)" if each.kind == "layout" else "")
        for each in listing.routes
    ]
    return ", ".join(lines + _problems(listing.diagnostics))


def held(root, app, **settings):
    """`surface routes: controls` for each surface that has controls; or else the errors."""
    result = oui.generate(config_of(root, app, **settings), cache=False)
    if not result.ok:
        return "; ".join(_problems(result.diagnostics))
    return "; ".join(
        f"{each['id']} {' '.join(each['routes'])}: {' '.join(action['id'][2:] for action in each['actions'])}"
        for each in result.manifest["surfaces"]
        if each["actions"] and each["kind"] != "navigation"
    )


def cases(**by_name):
    """Runs a test on each `(app, expected)`."""
    return pytest.mark.parametrize(("app", "expected"), by_name.values(), ids=by_name)


def table(rows, before=""):
    """A routes file that gives `rows` to a data router. The rows start on the last line of `before`."""
    return f"{dedent(before).strip()} export const router = createBrowserRouter([{rows}]);"


def jsx(rows, before=""):
    return f"{dedent(before).strip()} export const App = () => <Routes>{rows}</Routes>;"
