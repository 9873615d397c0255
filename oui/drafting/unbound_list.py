"""Takes names out of the config's `unbound`."""

import os
from collections.abc import Collection
from json import JSONDecoder

from oui.disk import absolute, as_text, join, read_bytes
from oui.drafting.edits import Edit, edited
from oui.drafting.records import Change
from oui.inputs.documents import Document
from oui.inputs.records import Config


def without_unbound(config: Config, dropped: Collection[str]) -> Change:
    # The config may be a link, which a write would replace.
    path = absolute(os.path.realpath(join(config.root, config.file)))
    saved, listed = read_bytes(path), config.unbound
    text = as_text(saved)
    lines = [0, *[at + 1 for at, each in enumerate(text) if each == "\n"]]
    places = Document("", text, None).places([("unbound", position) for position in range(len(listed))])
    starts = [lines[place.line - 1] + place.column - 1 for place in places]
    ends = [JSONDecoder().raw_decode(text, start)[1] for start in starts]
    kept = [position for position, name in enumerate(listed) if name not in dropped]
    if kept:
        spans = [(starts[at], starts[at + 1]) for at in range(kept[-1]) if listed[at] in dropped]
        spans.append((ends[kept[-1]], ends[-1]))
    else:
        spans = [(text.rindex("[", 0, starts[0]) + 1, text.index("]", ends[-1]))]
    edits = [Edit(len(text[:start].encode()), len(text[:end].encode())) for start, end in spans]
    return Change(config.file, path, saved, edited(saved, edits))
