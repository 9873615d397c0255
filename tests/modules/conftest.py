import pytest
from miniature import write_files

from oui.disk import Disk, absolute
from oui.modules.resolver import Resolver
from oui.modules.targets import Package, SourceFile


class Layout:
    """A miniature tree of files and its resolver, spoken to in paths from the tree's top."""

    def __init__(self, top, files, links=None, app="."):
        write_files(top, {f"{app}/tsconfig.json": {}} | files)
        for link, target in (links or {}).items():
            (top / link).parent.mkdir(parents=True, exist_ok=True)
            (top / link).symlink_to(top / target, target_is_directory=True)
        self.top = absolute(top.resolve())
        self.root = self.path(app)
        self.resolver = Resolver(Disk(self.root), f"{self.root}/tsconfig.json")

    def path(self, name):
        return absolute(f"{self.top}/{name}")

    def short(self, path):
        return path and path.removeprefix(f"{self.top}/")

    def resolve(self, specifier, importer="src/main.ts"):
        """A source file's path, a package's name and folder, "asset" or None."""
        target = self.resolver.resolve(specifier, self.path(importer))
        if isinstance(target, Package):
            return target.name, self.short(target.folder)
        return self.short(target.path) if isinstance(target, SourceFile) else target and "asset"

    def declarations(self, specifier, importer="src/main.ts"):
        return self.short(self.resolver.declarations(specifier, self.path(importer)))


@pytest.fixture
def layout(tmp_path):
    return lambda files, **options: Layout(tmp_path, files, **options)
