"""The commands. To add one, list it here and give `oui/cli/commands/<name>.py` a click command called `command`.

Its function returns an exit code. If the module has a `BLANK` dict, those are the fields that its JSON holds,
beside `ok` and `diagnostics`, when it could not run.
"""

from importlib import import_module
from types import ModuleType
from typing import NamedTuple

import click

from oui.version import __version__


class Listing(NamedTuple):
    summary: str
    read_only: bool


COMMANDS = {
    "init": Listing("Write an existing app's first config and mappings.", read_only=False),
    "generate": Listing("Write the manifest, the knowledge and the bound modules.", read_only=False),
    "report": Listing("Show how much of the app the assistant can use.", read_only=False),
    "bind": Listing("Draft the bindings that pages lack, as a diff or in place.", read_only=False),
    "routes": Listing("List the app's routes.", read_only=True),
    "validate": Listing("Check a file or a package by itself.", read_only=True),
    "diff": Listing("Compare two manifests by meaning.", read_only=True),
    "explain": Listing("Say why a diagnostic is raised, and how to fix it.", read_only=True),
    "help": Listing("Describe the commands, as text or JSON.", read_only=True),
}


def module_of(name: str) -> ModuleType:
    return import_module(f"oui.cli.commands.{name}")


def unknown_command(name: str) -> click.UsageError:
    from oui.cli.usage import not_one_of

    return not_one_of("command", name, COMMANDS, otherwise="Run `oui --help` to list the commands.")


class _LazyGroup(click.Group):
    """Imports a command only to run it."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        command: click.Command | None = module_of(cmd_name).command if cmd_name in COMMANDS else None
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in COMMANDS and not ctx.resilient_parsing:
            raise unknown_command(args[0])
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, listing.summary) for name, listing in COMMANDS.items()])


@click.group(
    "oui",
    cls=_LazyGroup,
    no_args_is_help=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog="Run `oui COMMAND --help` for a command's options.",
)
@click.version_option(__version__, "-V", "--version", message="oui %(version)s")
def root() -> None:
    """Read a React app's source and write what an in-app AI assistant may do there."""
