"""Creates a plan's files, all of them or none."""

import os
from contextlib import suppress

from oui.adoption.records import Plan
from oui.diagnostics import Diagnostic, Place
from oui.disk import join, parent


def create_files(plan: Plan) -> Diagnostic | None:
    """Each is created exclusively, so even a file that has appeared since the plan was made is safe."""
    created: list[str] = []
    try:
        for file, text in plan.files.items():
            path = join(plan.root, file)
            try:
                os.makedirs(parent(path), exist_ok=True)
                with open(path, "xb") as opened:
                    created.append(path)
                    opened.write(text.encode())
            except OSError as error:
                message = f"The file cannot be created: {error.strerror}."
                return Diagnostic("output-unwritable", Place(file), message, "Remove the cause, and run this again.")
        created.clear()
        return None
    finally:
        for path in created:
            with suppress(OSError):
                os.unlink(path)
