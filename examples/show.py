"""Prints what a generated folder offers the assistant, one surface a line."""

import json
import sys
from pathlib import Path

SHOWN_PER_SURFACE = 3


def main(folder: Path) -> None:
    manifest = json.loads((folder / "oui-manifest.json").read_text(encoding="utf-8"))
    for surface in manifest["surfaces"]:
        names = [action["name"] for action in surface["actions"]]
        more = f" and {len(names) - SHOWN_PER_SURFACE} more" if len(names) > SHOWN_PER_SURFACE else ""
        print(f"  {surface['id']:<22}{', '.join(names[:SHOWN_PER_SURFACE])}{more}")
    print(f"\nThe manifest and the knowledge are in {folder.as_posix()}/.")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
