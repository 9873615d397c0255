"""Asks what `oui` makes of some code, by giving it to a control on a miniature page."""

from miniature import actions, generate_app

HEAD = """
import { useMemo, useState } from "react";
import { Button, Picker, Range } from "@mini/kit";
import { live } from "outside";
"""
AGENT = "agent={{ id: 'probe.it', description: 'Probes' }}"


def run_page(root, code, control, files=None, body="", **settings):
    home = f"{HEAD}{code}\nexport function Home() {{ {body}\nreturn {control}; }}"
    return generate_app(root, {"src/Home.tsx": home} | (files or {}), **settings)


def _value_schema(root, code, control, files):
    return actions(run_page(root, code, control, files))["probe.it"]["input"]["properties"]["value"]


def maximum(root, code, files=None):
    """The bound that `max={N}` gives, where `code` declares `N`."""
    return _value_schema(root, code, f"<Range onChange={{live}} max={{N}} {AGENT} />", files).get("maximum")


def enum(root, code, files=None):
    """The values that `options={L}` gives, where `code` declares `L`."""
    return _value_schema(root, code, f"<Picker onChange={{live}} options={{L}} {AGENT} />", files).get("enum")
