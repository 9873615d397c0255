"""A miniature app with mappings, taken through loading, the bound modules and the fit."""

import shutil
from pathlib import Path

from miniature import NODE_MODULES, write_files

from oui.disk import Disk
from oui.inputs.fit import TypeFit
from oui.inputs.mappings import load_mappings
from oui.inputs.records import Config
from oui.modules.resolver import Resolver
from oui.output.bound import bound_files

RUNTIME = Path(__file__).parents[1] / "fixtures" / "runtime"
TSCONFIG = {
    "compilerOptions": {
        "strict": True,
        "skipLibCheck": True,
        "noEmit": True,
        "noUnusedLocals": True,
        "declaration": True,
        "verbatimModuleSyntax": True,
        "jsx": "react-jsx",
        "module": "esnext",
        "target": "es2022",
        "moduleResolution": "bundler",
        "types": [],
        "paths": {"@/*": ["./src/*"]},
    },
    "include": ["src", "out"],
}
BUTTON = {"kind": "button", "callbacks": ["onClick"]}
CHOICE = {"kind": "choice", "callbacks": ["onChange"], "valueFrom": {"arg": 0}, "controlled": "value"}


def mapping(package="@toy/kit", /, **controls):
    return {"package": package, "controls": controls}


def package(types, name="@toy/kit", version="1.0.0"):
    return {
        f"node_modules/{name}/package.json": {"name": name, "version": version, "types": "index.d.ts"},
        f"node_modules/{name}/index.d.ts": types,
    }


class MappedApp:
    def __init__(self, root, mappings, files=(), design_system=()):
        self.root = root.resolve()
        write_files(root, {"tsconfig.json": TSCONFIG, "src/routes.tsx": "export {};", **mappings, **dict(files)})
        self.config = Config(
            root=self.root.as_posix(),
            file="oui.config.json",
            tsconfig="tsconfig.json",
            routes="src/routes.tsx",
            design_system=design_system,
            api_spec=None,
            out="out",
            mappings=tuple(mappings),
        )

    def install(self, *names, typescript=None):
        """Link real packages into the app; `typescript` is the folder of the one to use, such as `typescript-7`."""
        for name, folder in {**{each: each for each in names}, "typescript": typescript}.items():
            if folder:
                link = self.root / "node_modules" / name
                link.parent.mkdir(parents=True, exist_ok=True)
                link.unlink(missing_ok=True)
                link.symlink_to(NODE_MODULES / folder, target_is_directory=True)
        return self

    def install_runtime(self):
        shutil.copytree(RUNTIME, self.root / "node_modules/@ouispec/bindings")
        return self

    def load(self, kinds=(), **options):
        self.disk = Disk(self.config.root)
        self.resolver = Resolver(self.disk, f"{self.config.root}/tsconfig.json")
        return load_mappings(self.config, self.disk, self.resolver, dict(kinds), **options)

    def sound_mappings(self):
        mappings, diagnostics = self.load()
        assert diagnostics == []
        return mappings

    def write_bound(self):
        files = {
            name: text.decode() for each in self.sound_mappings() for name, text in bound_files(each, self.disk).items()
        }
        write_files(self.root, files)
        return files

    def fit(self, remembered=None):
        mappings = self.sound_mappings()
        with TypeFit(self.config, self.disk, self.resolver, mappings, {} if remembered is None else remembered) as fit:
            diagnostics = fit.diagnostics()
        self.repeatable = fit.repeatable
        return diagnostics
