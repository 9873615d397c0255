"""Mistakes on the command line, each put as a message and a fix."""

from collections.abc import Iterable

import click

from oui.diagnostics import Diagnostic, Place, did_you_mean


class BadUsage(click.UsageError):
    """Raise this from a command that was asked for something it cannot do."""

    def __init__(self, message: str, fix: str) -> None:
        super().__init__(message)
        self.fix = fix


def not_one_of(noun: str, name: str, known: Iterable[str], otherwise: str) -> BadUsage:
    near = did_you_mean(name, known)
    return BadUsage(f"There is no {noun} `{name}`.", f"Use `{near}`." if near else otherwise)


def as_diagnostic(error: click.ClickException, command_line: str) -> Diagnostic:
    """`command_line` is `oui` and the command's name, when there is one."""
    see_help = f"Run `{command_line} --help` for its usage."
    if isinstance(error, click.NoSuchOption) and error.ctx:
        flags = [flag for each in error.ctx.command.get_params(error.ctx) for flag in each.opts if flag[0] == "-"]
        if error.ctx.parent is None:
            see_help = "Name the command first, as in `oui generate --json`, or run `oui --help`."
        error = not_one_of("option", error.option_name, flags, otherwise=see_help)
    message = " ".join(error.format_message().split())
    fix = error.fix if isinstance(error, BadUsage) else see_help
    return Diagnostic("bad-usage", Place(""), message if message.endswith((".", "?")) else f"{message}.", fix)
