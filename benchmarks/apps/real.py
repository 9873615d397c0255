"""Copies a real app, so that timing it leaves the original as it was."""

import shutil
from pathlib import Path


def copy_app(config: Path, folder: Path) -> Path:
    """Copy the project around `config` into `folder`, linking what is installed, and give the copy's config."""
    project = _project_root(config.parent)
    installs: list[Path] = []

    def left_out(parent: str, names: list[str]) -> set[str]:
        if "node_modules" in names:
            installs.append(Path(parent, "node_modules"))
        return {"node_modules", ".git"}

    shutil.copytree(project, folder, symlinks=True, ignore=left_out, dirs_exist_ok=True)
    for install in installs:
        # Linked entry by entry, because tools such as Vite write their caches into node_modules itself.
        copy = folder / install.relative_to(project)
        copy.mkdir()
        for entry in install.iterdir():
            if not entry.name.startswith((".vite", ".cache")):
                (copy / entry.name).symlink_to(entry, target_is_directory=entry.is_dir())
    return folder / config.relative_to(project)


def _project_root(app: Path) -> Path:
    """The outermost folder with a package.json, up to the repository's root: an app may import from all of it."""
    root = app
    for folder in (app, *app.parents):
        if (folder / "package.json").is_file():
            root = folder
        if (folder / ".git").exists():
            return folder
    return root
