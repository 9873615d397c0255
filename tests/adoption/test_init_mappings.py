"""`oui init` copies the starters that fit, cut down to what the app has."""

import json

import pytest
from adopted_app import page

from oui.starters import starters

BUTTON = "export const Button = (props: { onClick?(): void }) => null;"


def test_a_starter_that_fits_the_real_package_is_copied_whole(app):
    app.depend_on({"radix-ui": "latest"})
    app.install("radix-ui", "typescript", "react", "@types/react")
    assert app.adopt()["mappings"] == ["oui/radix.json"]
    [starter] = [each for each in starters() if each.name == "radix"]
    assert app.read("oui/radix.json")["controls"] == json.loads(starter.text)["controls"]


def test_a_version_that_no_starter_fits_is_named_with_the_flag(app):
    app.depend_on({"@mantine/core": "^8.0.0"})
    app.write({"node_modules/@mantine/core/package.json": {"version": "5.10.0"}})
    config = app.adopt()
    assert "mappings" not in config
    assert "--starter mantine" in config["notes"]


def test_what_the_installed_types_lack_is_cut(app):
    app.depend_on({"@mantine/core": "5"})
    app.install("typescript")
    app.write(
        {
            "node_modules/@mantine/core/package.json": {"version": "5.10.0", "types": "index.d.ts"},
            "node_modules/@mantine/core/index.d.ts": """
                export function Button(props: { onClick?(): void; children?: unknown }): null;
                export function TextInput(props: { onChange?(): void; value?: string; label?: string }): null;
                export function Switch(props: { onToggle?(): void; checked?: boolean; label?: string }): null;
            """,
        }
    )
    notes = app.adopt("--starter", "mantine")["notes"]
    controls = app.read("oui/mantine.json")["controls"]
    assert set(controls) == {"Button", "TextInput"}
    assert controls["TextInput"]["titleProps"] == ["label", "aria-label"]
    assert "schemaProps" not in controls["TextInput"]
    assert "Switch" in notes
    assert "TextInput's `maxLength`" in notes


@pytest.mark.parametrize(
    ("files", "folder", "alias"),
    [
        ({"components.json": {"aliases": {"ui": "@/kit"}}}, "src/kit", "@/kit"),
        ({"components.json": {"aliases": {"components": "@/parts"}}}, "src/parts/ui", "@/parts/ui"),
        ({"components.json": "{"}, "src/components/ui", "@/components/ui"),
        ({"tsconfig.json": {"compilerOptions": {"paths": {"@/*": ["./src/*"], "#ui/*": ["./kit/*"]}}}}, "kit", "#ui"),
    ],
)
def test_shadcn_is_mapped_under_the_apps_own_alias(app, files, folder, alias):
    app.depend_on({"@radix-ui/react-slot": "1"})
    app.write({**files, f"{folder}/button.tsx": BUTTON})
    assert app.adopt()["mappings"] == ["oui/shadcn-button.json"]
    assert app.read("oui/shadcn-button.json")["package"] == f"{alias}/button"


def test_a_kit_that_only_shares_shadcns_folder_name_is_not_mapped(app):
    app.write({"src/components/ui/button.tsx": BUTTON})
    assert "mappings" not in app.adopt()


def test_exports_that_a_shadcn_file_lacks_are_cut_without_typescript(app):
    app.write(
        {
            "components.json": {},
            "src/components/ui/dropdown-menu.tsx": "export const DropdownMenuItem = () => null;",
            "src/components/ui/select.tsx": "export const Select = () => null;",
        }
    )
    config = app.adopt()
    assert config["mappings"] == ["oui/shadcn-dropdown-menu.json"]
    assert list(app.read("oui/shadcn-dropdown-menu.json")["controls"]) == ["DropdownMenuItem"]
    assert "@/components/ui/select, so not mapped" in config["notes"]


def test_a_switch_that_is_worked_by_its_click_is_still_a_gap(app):
    app.depend_on({"@mui/material": "9"})
    switch = 'import { Switch } from "../oui/bound/mui-material";'
    app.write({"src/pages/About.tsx": page("About", "<Switch checked onClick={() => {}} />", switch)})
    assert "About" in app.adopt()["unbound"]
