"""`oui help`."""

import click

from oui.cli import exits
from oui.cli.console import print_json, print_lines
from oui.cli.options import json_option
from oui.cli.registry import COMMANDS, module_of, unknown_command
from oui.version import __version__


@click.command("help")
@click.argument("name", metavar="[COMMAND]", required=False)
@json_option
@click.pass_context
def command(context: click.Context, name: str | None, format: str) -> int:
    """Describe one command, or all of them.

    With --json, each has its usage, its options and whether it only reads; the exit codes follow.
    """
    top = context.find_root()
    if name is not None and name not in COMMANDS:
        raise unknown_command(name)
    if format == "text":
        print_lines([(_context_of(name, top) if name else top).get_help()])
        return exits.OK
    print_json(
        {
            "ok": True,
            "name": "oui",
            "version": __version__,
            "commands": [_described(each, _context_of(each, top)) for each in ([name] if name else COMMANDS)],
            "exitCodes": [{"code": code, "name": word, "meaning": meaning} for code, word, meaning in exits.MEANINGS],
        }
    )
    return exits.OK


def _context_of(name: str, top: click.Context) -> click.Context:
    return click.Context(module_of(name).command, info_name=name, parent=top)


def _described(name: str, context: click.Context) -> dict[str, object]:
    options = [each.get_help_record(context) for each in context.command.params if isinstance(each, click.Option)]
    return {
        "name": name,
        "summary": COMMANDS[name].summary,
        "usage": " ".join([context.command_path, *context.command.collect_usage_pieces(context)]),
        "options": [{"usage": usage, "summary": summary} for usage, summary in filter(None, options)],
        "readOnly": COMMANDS[name].read_only,
        # No command acts on anything beyond this machine.
        "effect": "private",
    }
