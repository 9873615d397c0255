"""Turns a plan into source files, by filling the `__name__` holes of the templates."""

import re
from collections.abc import Iterable
from functools import cache

from benchmarks.apps.plan import Area, Feature
from benchmarks.places import TEMPLATES

Files = dict[str, str]

_HOLE = re.compile(r"__([A-Za-z]+)__")


def render(template: str, **values: object) -> Files:
    """The files of one folder of templates, with the holes in their paths and their text filled."""

    def fill(text: str) -> str:
        return _HOLE.sub(lambda hole: str(values[hole[1]]), text)

    return {fill(path): fill(text) for path, text in _read(template)}


def lines(indent: int, texts: Iterable[str]) -> str:
    return "\n".join(" " * indent + text for text in texts)


def app_source(areas: list[Area], extra_pages: dict[str, str], fields: str) -> Files:
    """`extra_pages` gives a module for each further path; `fields` names the template of the features' forms."""
    files = render(
        "app",
        routeImports=lines(
            0, (f"import {{ routesOf{area.name.pascal} }} from '@/areas/{area.name.slug}/routes';" for area in areas)
        ),
        routeEntries=lines(
            6,
            [f"...routesOf{area.name.pascal}," for area in areas]
            + [f"{{ path: '{path}', lazy: () => import('{module}') }}," for path, module in extra_pages.items()],
        ),
        navEntries=lines(2, (_nav_entry(area, feature) for area in areas for feature in area.features)),
    )
    for area in areas:
        files |= _area_source(area)
        for feature in area.features:
            files |= _feature_source(area, feature, fields)
    return files


def _nav_entry(area: Area, feature: Feature) -> str:
    route = f"/{area.name.slug}/{feature.name.slug}"
    return f"{{ label: '{feature.name.title} list', route: '{route}', group: '{area.name.title}' }},"


def _area_source(area: Area) -> Files:
    imports, entries = [], []
    for feature in area.features:
        slug, thing = feature.name.slug, feature.name.pascal
        pages = f"@/features/{slug}/pages/{thing}"
        imports += [
            f"const {thing}ListPage = lazy(() => import('{pages}ListPage'));",
            f"const {thing}Page = lazy(() => import('{pages}Page').then((m) => ({{ default: m.{thing}Page }})));",
        ]
        entries += [
            f"{{ path: '{slug}', element: <{thing}ListPage /> }},",
            f"{{ path: '{slug}/:id', element: <{thing}Page /> }},",
        ]
    return render(
        "area",
        area=area.name.slug,
        Area=area.name.pascal,
        AreaTitle=area.name.title,
        pageImports=lines(0, imports),
        pageEntries=lines(6, entries),
    )


def _feature_source(area: Area, feature: Feature, fields: str) -> Files:
    names = {
        "area": area.name.slug,
        "slug": feature.name.slug,
        "Thing": feature.name.pascal,
        "Title": feature.name.title,
        "words": feature.name.title.lower(),
        "neighbour": feature.neighbour.slug,
        "Neighbour": feature.neighbour.pascal,
    }
    tabs = {section.part: feature.name.pascal + section.part.capitalize() for section in feature.sections}
    files = render(
        "feature",
        **names,
        number=feature.number,
        sectionNames=", ".join(tabs.values()),
        sectionExports=lines(0, (f"export {{ {tag} }} from './{part}/{tag}';" for part, tag in tabs.items())),
        tabOptions=lines(2, (f"{{ value: '{part}', label: '{part.capitalize()}' }}," for part in tabs)),
        tabPanels=lines(6, (f"{{tab === '{part}' && <{tag} record={{record}} />}}" for part, tag in tabs.items())),
    )
    files |= render(fields, **names, number=feature.number)
    for section in feature.sections:
        own = {"part": section.part, "Part": section.part.capitalize(), "Section": tabs[section.part]}
        for template in ("section", section.view):
            files |= render(template, **names, **own, number=section.number)
    return files


@cache
def _read(template: str) -> tuple[tuple[str, str], ...]:
    folder = TEMPLATES / template
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return tuple((path.relative_to(folder).as_posix(), path.read_text(encoding="utf-8")) for path in paths)
