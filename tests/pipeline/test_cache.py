"""The cache and the second process never change a result."""

import os

import pytest
from miniature import CONTROLS, errors, write_app, write_files

import oui
from oui.pipeline import generate_from


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("OUI_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


def page(name, description="Saves", imports="", extra=""):
    return f"""
        import {{ Button }} from "@mini/kit";
        {imports}
        export const {name} = () => (
          <>{extra}<Button onClick={{f}} agent={{{{ id: "{name.lower()}.save", description: "{description}" }}}} /></>
        );
    """


@pytest.fixture
def config(tmp_path):
    files = {"src/Home.tsx": page("Home", imports='import { Part } from "./part";', extra="<Part />")}
    path = write_app(tmp_path / "app", files | {"src/part/index.tsx": page("Part")})
    assert "home_save" in manifest(path)
    return path


def manifest(config):
    result = generate_from(str(config)).result
    assert result == oui.generate(oui.load_config(config), cache=False)
    return result.files.get("out/oui-manifest.json") or errors(result)


def test_an_unchanged_app_is_not_read_again(config):
    stages = []
    assert generate_from(str(config), progress=stages.append).result.ok
    assert stages == []


def test_an_edit_of_the_same_size_at_the_same_time(config):
    part = config.parent / "src/part/index.tsx"
    before = part.stat()
    part.write_text(part.read_text().replace("Saves", "Sinks"))
    os.utime(part, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert "Sinks" in manifest(config)


def test_a_new_file_that_takes_over_an_import(config):
    write_files(config.parent, {"src/part.tsx": page("Part", "Comes first")})
    assert "Comes first" in manifest(config)


def test_a_changed_package(config):
    write_files(config.parent, {"node_modules/@mini/kit/controls.json": {"Toggle": CONTROLS["Toggle"]}})
    assert manifest(config) == ["foreign-control src/Home.tsx:4", "foreign-control src/part/index.tsx:4"]


def test_a_changed_tsconfig(config):
    files = {"src/Home.tsx": page("Home", imports='import { Part } from "part";', extra="<Part />")}
    write_files(config.parent, files)
    assert manifest(config) == ["unresolved-import src/Home.tsx:2"]
    write_files(config.parent, {"tsconfig.json": {"compilerOptions": {"baseUrl": "src"}}})
    assert "part_save" in manifest(config)


def test_a_changed_config(config):
    config.write_text(config.read_text().replace('"out": "out"', '"out": "elsewhere"'))
    assert "elsewhere/oui-manifest.json" in generate_from(str(config)).result.files


def test_a_link_that_now_leads_elsewhere(config):
    root = config.parent
    write_files(root, {"one/index.tsx": page("Part", "First"), "two/index.tsx": page("Part", "Second")})
    (root / "src/part/index.tsx").unlink()
    (root / "src/part").rmdir()
    for folder, description in (("one", "First"), ("two", "Second")):
        (root / "src/part").unlink(missing_ok=True)
        (root / "src/part").symlink_to(root / folder)
        assert description in manifest(config)


def test_another_version_of_oui_starts_afresh(config, monkeypatch):
    monkeypatch.setattr("oui.pipeline.store.__version__", "99")
    stages = []
    assert generate_from(str(config), progress=stages.append).result.ok
    assert stages


@pytest.mark.parametrize(
    "damage", [lambda data: data[: len(data) // 2], lambda data: data[:-1] + b"?", lambda data: b""]
)
def test_damaged_cache_files(damage, config, cache):
    expected = manifest(config)
    assert list(cache.iterdir())
    for file in cache.iterdir():
        file.write_bytes(damage(file.read_bytes()))
    assert manifest(config) == expected


def test_a_cache_folder_that_cannot_be_made(config, monkeypatch):
    expected = manifest(config)
    monkeypatch.setenv("OUI_CACHE_DIR", str(config / "below-a-file"))
    assert manifest(config) == expected


def test_only_the_latest_apps_are_kept_and_other_files_are_left(tmp_path, cache, monkeypatch):
    monkeypatch.setattr("oui.pipeline.store.APPS_KEPT", 2)
    write_files(cache, {"notes.run": "someone else's"})
    for name in "abcd":
        manifest(write_app(tmp_path / name))
    assert len({file.stem for file in cache.iterdir()} - {"notes"}) == 2
    assert (cache / "notes.run").exists()


def test_nothing_is_written_into_the_app(config):
    before = sorted(config.parent.rglob("*"))
    write_files(config.parent, {"src/part/index.tsx": page("Part", "Changed")})
    assert oui.generate(oui.load_config(config)).ok
    assert sorted(config.parent.rglob("*")) == before
