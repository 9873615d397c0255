"""What can be told from the text of an import specifier."""

from collections.abc import Container

_VIRTUAL_PREFIXES = ("virtual:", "~icons/", "node:")

_NODE_BUILT_INS = """
    assert async_hooks buffer child_process cluster console constants crypto dgram diagnostics_channel dns domain
    events fs http http2 https inspector module net os path perf_hooks process punycode querystring readline repl
    stream string_decoder sys timers tls trace_events tty url util v8 vm wasi worker_threads zlib
"""


def is_relative(specifier: str) -> bool:
    return specifier.startswith(("./", "../")) or specifier in (".", "..")


def package_name(specifier: str) -> str:
    """`@acme/ui` for `@acme/ui/react`, and `lodash` for `lodash/fp`."""
    return "/".join(specifier.split("/", 2)[: 2 if specifier.startswith("@") else 1])


def is_package_name(name: str) -> bool:
    """False for what would name some other folder when put after `node_modules/`."""
    parts = name.removeprefix("@").split("/")
    return len(parts) == 1 + name.startswith("@") and all(part and not part.startswith(".") for part in parts)


def subpath_of(specifier: str) -> str:
    """The key of `exports` that a specifier asks for: `.` or `./react`."""
    return "." + specifier[len(package_name(specifier)) :]


def listed_name(specifier: str, names: Container[str]) -> str | None:
    """The longest of `names` that the specifier equals or is a subpath of."""
    while specifier and specifier not in names:
        specifier = specifier.rpartition("/")[0]
    return specifier or None


def has_no_file(specifier: str) -> bool:
    """Whether Node or a bundler provides the module."""
    return specifier.startswith(_VIRTUAL_PREFIXES) or package_name(specifier) in _NODE_BUILT_INS.split()


def star_match(pattern: str, text: str) -> str | None:
    """What the one `*` of `pattern` stands for in `text`."""
    prefix, star, suffix = pattern.partition("*")
    if star and len(text) >= len(prefix) + len(suffix) and text.startswith(prefix) and text.endswith(suffix):
        return text[len(prefix) : len(text) - len(suffix)]
    return None
