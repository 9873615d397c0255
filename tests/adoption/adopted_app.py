"""A miniature app that has not met `oui` yet."""

import json

from miniature import NODE_MODULES, write_files

from oui.cli.dispatch import run

OPENAPI = {"openapi": "3.1.0", "info": {"title": "Pets", "version": "1"}, "paths": {}}


def page(name, body="<p>Hello</p>", imports=""):
    return f"{imports}\nexport default function {name}() {{ return {body}; }}"


def routes_in_jsx(name, **pages):
    """A component with a `<Routes>`, which has a route `/<key>` for each page in `src/pages`."""
    imports = "".join(f'import {each} from "@/pages/{each}";\n' for each in pages.values())
    table = "".join(f'<Route path="/{path}" element={{<{each} />}} />' for path, each in pages.items())
    return page(name, f"<Routes>{table}</Routes>", f'import {{ Route, Routes }} from "react-router";\n{imports}')


class AdoptedApp:
    def __init__(self, root, capsys):
        self.root, self._capsys = root, capsys
        self.depend_on({})
        self.write(
            {
                "tsconfig.json": {"compilerOptions": {"jsx": "react-jsx", "paths": {"@/*": ["./src/*"]}}},
                "src/App.tsx": routes_in_jsx("App", pets="Pets", about="About"),
                "src/pages/Pets.tsx": page("Pets", "<button onClick={() => {}}>Feed</button>"),
                "src/pages/About.tsx": page("About"),
            }
        )

    def write(self, files):
        write_files(self.root, files)

    def depend_on(self, versions):
        self.write({"package.json": {"name": "web", "dependencies": {"react": "19", "react-router": "7", **versions}}})

    def install(self, *names):
        for name in names:
            (self.root / "node_modules" / name).parent.mkdir(parents=True, exist_ok=True)
            (self.root / "node_modules" / name).symlink_to(NODE_MODULES / name, target_is_directory=True)

    def read(self, file):
        return json.loads((self.root / file).read_text("utf-8"))

    def files(self):
        return {path: path.read_bytes() for path in self.root.rglob("*") if path.is_file()}

    def text_of(self, *args):
        status = run(list(args))
        return status, self._capsys.readouterr().out

    def oui(self, *args):
        status, printed = self.text_of(*args, "--json")
        return {"status": status, **json.loads(printed)}

    def adopt(self, *flags):
        """Run `init`, require that `generate` then passes, and give the config with the notes under `notes`."""
        told = self.oui("init", *flags)
        assert told["status"] == 0, told["diagnostics"]
        generated = self.oui("generate")
        assert generated["ok"], generated["diagnostics"]
        assert told["config"] == self.read("oui.config.json")
        return {**told["config"], "notes": " ".join(note for each in told["choices"] for note in each["notes"])}

    def refusal(self, *flags):
        """Run `init`, require that it stops with nothing changed, and give what it says."""
        before = self.files()
        told = self.oui("init", *flags)
        assert (told["status"], told["written"], self.files()) == (2, [], before)
        return " ".join(f"{each['message']} {each['fix']}" for each in told["diagnostics"])
