"""The options that commands share."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from oui.cli.usage import BadUsage, not_one_of

_Function = Callable[..., Any]

config_option = click.option(
    "--config",
    "config_path",
    metavar="PATH",
    default="oui.config.json",
    show_default=True,
    help="The config file. Its folder is the app root.",
)
cache_option = click.option(
    "--no-cache", "cache", flag_value=False, default=True, help="Do not read or write the cache."
)
dry_run_option = click.option("--dry-run", is_flag=True, help="Say what would change, and change nothing.")


class OneOf(click.Choice[str]):
    """A choice whose usage error suggests the nearest value."""

    def __init__(self, noun: str, *choices: str) -> None:
        super().__init__(choices)
        self._noun = noun

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        if value not in self.choices:
            raise not_one_of(self._noun, value, self.choices, otherwise=f"Use one of {', '.join(self.choices)}.")
        return str(value)


def format_options(*others: str) -> Callable[[_Function], _Function]:
    """Add `--json`, and `--format` when there are `others` beside text and JSON. The function is given `format`."""

    def decorate(function: _Function) -> _Function:
        @wraps(function)
        def with_format(*args: object, as_json: bool, format: str | None = None, **options: object) -> object:
            if as_json and format not in (None, "json"):
                raise BadUsage(f"`--json` contradicts `--format {format}`.", "Leave one of them out.")
            return function(*args, format="json" if as_json else format or "text", **options)

        decorated: _Function = with_format
        if others:
            choices = OneOf("format", "text", "json", *others)
            decorated = click.option("--format", type=choices, help="How to print.  [default: text]")(decorated)
        return click.option("--json", "as_json", is_flag=True, help="Print one JSON object and nothing else.")(
            decorated
        )

    return decorate


json_option = format_options()
diagnostic_format_options = format_options("github", "sarif")
