"""An app with a control in each state, and a way to run `oui report` on it."""

import io
import json
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple

from miniature import write_app

from oui.cli.dispatch import run

FILES = {
    "src/routes.tsx": """
        import { createBrowserRouter } from "react-router";
        import { Books } from "./Books";
        import { Book, Frame, Loans, SignIn } from "./others";
        export const router = createBrowserRouter([
          { path: "/sign-in", element: <SignIn /> },
          { element: <Frame />, children: [
            { path: "/books", element: <Books /> },
            { path: "/books/:id", element: <Book /> },
            { path: "/loans", element: <Loans /> },
          ] },
        ]);
    """,
    "src/Help.tsx": """
        import { Button } from "@mini/kit";
        export const Help = () => <>
          <Button onClick={act} agent={{ id: "help.ask", description: "Asks a librarian" }}>Ask</Button>
          <button onClick={act}>Chat</button>
          <button data-non-agent="Opens the browser's own dialog">Print</button>
        </>;
    """,
    "src/Books.tsx": """
        import { useState } from "react";
        import { Button, Field, Modal } from "@mini/kit";
        import { Help } from "./Help";
        export function Books() {
          const [open, setOpen] = useState(false);
          return <>
            <Help />
            <Button onClick={() => setOpen(true)} agent={{ id: "books.new", description: "Starts a book" }}>New</Button>
            <Modal title="New book" open={open} onClose={act} agent={{ id: "books.form", description: "Gives up" }}>
              <Field label="Title" maxLength={80} onChange={act} agent={{
                id: "books.title", description: "Names it", confirm: true,
                effect: { kind: "mutate", operation: "addBook" } }} />
            </Modal>
            <Button onClick={act} agent={{ id: "books.burn", description: "TODO(oui) Burn" }}>Burn</Button>
            <Button
              onClick={shelve}
            >Shelve</Button>
          </>;
        }
    """,
    "src/others.tsx": """
        import { Outlet } from "react-router";
        import { Button } from "@mini/kit";
        import { Help } from "./Help";
        export const Loans = () => <><Help /><Help /></>;
        export const Book = () => <Button onClick={act} agent={{
          id: "book.loans", description: "Its loans", effect: { kind: "navigate", to: "/loans" } }}>Loans</Button>;
        export const SignIn = () => <input />;
        export const Frame = () => <><Button onClick={act} agent={{ nonAgent: "Ends the visit" }} /><Outlet /></>;
    """,
    "api.json": {
        "openapi": "3.1.0",
        "paths": {
            "/books": {"post": {"operationId": "addBook"}, "delete": {"operationId": "burnAll", "summary": "Burn"}}
        },
    },
}
SETTINGS = {
    "apiSpec": "api.json",
    "unbound": ["Books", "Loans"],
    "outside": [{"component": "SignIn", "reason": "Nobody is signed in yet"}],
}


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def write_library(root, files=None, **settings):
    return write_app(root, FILES | (files or {}), **SETTINGS | settings)


def home_with(*elements):
    """The files of a one-page app that renders these."""
    body = "\n".join(elements)
    return {"src/Home.tsx": f'import {{ Button }} from "@mini/kit";\nexport const Home = () => <>\n{body}\n</>;\n'}


def button(name, label="Go"):
    agent = json.dumps({"id": name, "description": "Acts"})
    return f"<Button onClick={{act}} agent={{{agent}}}>{{{json.dumps(label)}}}</Button>"


def report(config, *args):
    with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as err:
        status = run(["report", "--config", str(config), *map(str, args)])
    return Ran(status, out.getvalue(), err.getvalue())
