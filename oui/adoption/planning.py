"""Makes every choice in turn, then reads the app as `oui generate` will."""

import os
from collections.abc import Callable, Iterable, Iterator

from msgspec import structs

from oui.adoption.api import choose_api
from oui.adoption.catalogs import choose_messages
from oui.adoption.fitting import MAPPING_SCHEMA, Copy, Fitting, json_text
from oui.adoption.imports import ImportGraph
from oui.adoption.inventory import Inventory
from oui.adoption.layout import OWN_FOLDER, choose_out, choose_tsconfig, existing_path
from oui.adoption.libraries import choose_design_systems, fitting_starters
from oui.adoption.records import Choice, Plan, Undecided, Wishes, given
from oui.adoption.routing import candidates, choose_routes, choose_wrappers
from oui.adoption.shells import Shell, choose_shells
from oui.bundled import bundled_text
from oui.diagnostics import CannotRun, Diagnostic, in_order
from oui.disk import Disk, join
from oui.inputs.location import config_location
from oui.inputs.records import Config, Json
from oui.modules.resolver import Resolver
from oui.output.folder import sync_output
from oui.pages.findings import GAPS, Offered
from oui.pipeline import Progress, analyse_app, generate
from oui.pipeline.stages import Analysis

_CONFIG_SCHEMA = "schemas/config.schema.json"
_SINGLE = ("tsconfig", "routes", "apiSpec", "out")


def plan_setup(config_path: str, wishes: Wishes, progress: Progress = None) -> Plan:
    """Changes nothing in the app. Raises `Undecided`, or `CannotRun` for a tsconfig or catalog that is broken."""
    say: Callable[[str], None] = progress or (lambda stage: None)
    root, file = config_location(config_path)
    _refuse_taken(root, file)
    disk = Disk(root)
    inventory = Inventory(disk)
    tsconfig = choose_tsconfig(inventory, wishes.tsconfig)
    resolver = Resolver(disk, join(root, tsconfig.values[0]))
    if resolver.diagnostics:
        raise CannotRun(resolver.diagnostics)
    wished_routes = wishes.routes and existing_path(disk, "--routes", wishes.routes)
    found = [join(root, wished_routes)] if wished_routes else candidates(inventory)
    systems = choose_design_systems(inventory, resolver, wishes.design_systems)
    api = choose_api(inventory, resolver, wishes.api_spec)
    messages = choose_messages(inventory, wishes.messages, wishes.locale)
    out = choose_out(disk, wishes.out)
    wrappers = given("routeWrappers", "--route-wrapper", *wishes.route_wrappers)
    config = Config(
        root=root,
        file=file,
        tsconfig=tsconfig.values[0],
        routes=disk.relative(found[0]),
        design_system=systems.values,
        api_spec=next(iter(api.values), None),
        out=out.values[0],
        route_wrappers=wrappers.values,
        messages=messages.values,
    )
    starters, notes = fitting_starters(inventory, resolver, config, wishes)
    graph = ImportGraph(inventory, resolver)
    with Fitting(config, resolver, starters) as fitting:
        say("Looking for the routes")
        if wished_routes:
            routes = Choice("routes", (wished_routes,), "given with --routes")
        else:
            routes = choose_routes(inventory, graph, config, found)
        say("Fitting the mappings")
        copies, cuts, problems = fitting.finish()
        say("Reading the pages")
        config = structs.replace(config, routes=routes.values[0], mappings=tuple(each.draft for each in copies))
        analysis = analyse_app(config)
        shell, shells = choose_shells(inventory, graph, config, analysis)
        unbound, remaining = _rehearse(config, analysis, shells)
    why = "starters for the app's UI libraries" if copies else "no starter fits the app's UI libraries"
    mappings = Choice("mappings", tuple(each.file for each in copies), why, (*notes, *cuts))
    wrappers = wrappers if wishes.route_wrappers else choose_wrappers(analysis.ev, analysis.screens)
    choices = (tsconfig, routes, wrappers, shell, systems, api, out, messages, mappings, unbound)
    settings = _settings(choices, shells)
    wanted = {**_schemas(bool(copies)), **{each.file: each.text for each in copies}, file: json_text(settings)}
    files = {path: text for path, text in wanted.items() if text and not os.path.lexists(join(root, path))}
    diagnostics = _as_planned(disk, copies, [*problems, *_once_per_import(remaining)])
    return Plan(root, settings, choices, files, tuple(path for path in wanted if path not in files), diagnostics)


def _refuse_taken(root: str, file: str) -> None:
    if not os.path.isdir(root):
        raise Undecided("The folder in `--config` does not exist.", "Give the path of a config in the app's folder.")
    if os.path.isdir(join(root, file)):
        raise Undecided(f"`{file}` is a folder.", "Give `--config` the path of the file to write in the app's folder.")
    if os.path.lexists(join(root, file)):
        fix = "Edit it, or delete it to start again. To compare, run `oui init --dry-run --config other.json`."
        raise Undecided(f"{file} already exists, and is never overwritten.", fix)


def _rehearse(config: Config, analysis: Analysis, shells: list[Shell]) -> tuple[Choice, list[Diagnostic]]:
    """The pages and frames with gaps, and what `oui generate` will report once those and the shells are listed."""
    surveys = {each.name: each.survey for each in analysis.screens if each.has_surface}
    surveys |= {each.name: each.survey for each in shells}
    names = tuple(sorted(name for name, survey in surveys.items() if survey.gaps))
    why = f"pages and frames with controls still to bind ({len(names)} of {len(surveys)})"
    has_bindings = any(isinstance(each, Offered) for survey in surveys.values() for each in survey.others)
    is_shell_at_fault = any(each.has_more_than_gaps for each in shells)
    if has_bindings or is_shell_at_fault or analysis.app.actions or analysis.app.rooms:
        # Some checks of bindings depend on `unbound`, and the budgets on the finished manifest.
        whole = structs.replace(config, unbound=names, shell=tuple(each.entry for each in shells))
        found = list(generate(whole).diagnostics)
    else:
        found = [each for each in analysis.diagnostics if each.code not in GAPS]
    found += sync_output(config.root, config.out, {}, complete=False, check=True, keep_orphans=True).diagnostics
    # Neither needs an answer before the first run, and there may be hundreds.
    found = [each for each in found if each.code not in ("uncontrolled", "stale-output")]
    return Choice("unbound", names, why), found


def _settings(choices: Iterable[Choice], shells: list[Shell]) -> dict[str, Json]:
    settings: dict[str, Json] = {"$schema": f"./{OWN_FOLDER}/{_CONFIG_SCHEMA}"}
    for choice in choices:
        if choice.setting in _SINGLE:
            settings[choice.setting] = next(iter(choice.values), None)
        elif choice.setting == "shell" and shells:
            settings["shell"] = [{"module": each.entry.module, "export": each.entry.export} for each in shells]
        elif choice.values or choice.setting == "designSystem":
            settings[choice.setting] = list(choice.values)
    return settings


def _schemas(with_mappings: bool) -> dict[str, str]:
    """Copies, since the installed ones have another path on each machine, and a URL needs the network."""
    needed = (_CONFIG_SCHEMA, MAPPING_SCHEMA) if with_mappings else (_CONFIG_SCHEMA,)
    return {f"{OWN_FOLDER}/{each}": bundled_text(*each.split("/")) for each in needed}


def _as_planned(disk: Disk, copies: list[Copy], diagnostics: list[Diagnostic]) -> tuple[Diagnostic, ...]:
    """Name each mapping by where it will be, not by its draft."""
    final = {disk.relative(each.draft): each.file for each in copies}
    return in_order(
        structs.replace(each, place=structs.replace(each.place, file=final.get(each.file, each.file)))
        for each in diagnostics
    )


def _once_per_import(diagnostics: list[Diagnostic]) -> Iterator[Diagnostic]:
    """One missing package or alias fails in every file that imports it, and has one fix."""
    alike: dict[str, list[Diagnostic]] = {}
    for each in in_order(diagnostics):
        if each.code == "unresolved-import" and not each.message.startswith("`."):
            alike.setdefault(each.message, []).append(each)
        else:
            yield each
    for first, *others in alike.values():
        yield (
            structs.replace(first, message=f"{first.message} It fails in {len(others) + 1} places.")
            if others
            else first
        )
