# ruff: noqa: E501
"""Pages whose controls are written in short: `@name` stands for a button bound as `seen.name`."""

import re

from miniature import generate_app

HEAD = """
import React, { Component, createContext, createElement, forwardRef, lazy, memo, useContext, useMemo, useState } from "react";
import { Button, Modal, Range } from "@mini/kit";
import { Frame, connect, live, motion, styled } from "outside";
const bind = (name) => ({ id: `seen.${name}`, description: "Is seen" });
"""


def spelled_out(code):
    return HEAD + re.sub(r"@(\w+)\b(?!/)", r"<Button onClick={live} agent={bind('\1')} />", code)


def render(root, home, **others):
    """`home` declares `Home`; each keyword is a further module in `src`."""
    modules = {"Home": f"{home}\nexport {{ Home }};", **others}
    return generate_app(root, {f"src/{name}.tsx": spelled_out(code) for name, code in modules.items()})
