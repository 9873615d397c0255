"""One source file, and the edits planned for it."""

from collections.abc import Iterator
from functools import cached_property

from oui.disk import Disk, Unreadable, as_text, digest, read_bytes
from oui.drafting.attributes import insertion, opening_for
from oui.drafting.edits import Edit, edited
from oui.drafting.imports import Move, move_edits, quote_of
from oui.drafting.records import Change, Draft, Skip
from oui.syntax.spans import Linkage, Spans


class WouldNotParse(Exception):
    def __init__(self, path: str) -> None:
        super().__init__(path)
        self.path = path


class SourceEdits:
    """A file is `refused` once its edits have been found to break it."""

    def __init__(self, disk: Disk, path: str, refused: bool) -> None:
        self._disk = disk
        self._refused = refused
        self.path = path
        self.moves: list[Move] = []
        self._drafts: dict[tuple[int, bool], list[Draft]] = {}

    @cached_property
    def _saved(self) -> bytes:
        if not self.path.startswith(f"{self._disk.root.rstrip('/')}/"):
            raise Skip("outside-root", "The file is outside the app's folder, where other apps may use it.")
        if self._refused:
            raise Skip("not-editable", "The file would not parse after the edits, so none of them is made.")
        try:
            saved = read_bytes(self.path)
        except Unreadable as error:
            raise Skip("not-editable", f"The file {error}.") from None
        if digest(saved) != self._disk.read[self.path]:
            raise Skip("not-editable", "The file changed while it was being read. Run again.")
        return saved

    @cached_property
    def spans(self) -> Spans:
        """Raises `Skip` for a file that is not to be edited."""
        return Spans(as_text(self._saved).encode(), self.path)

    @cached_property
    def statements(self) -> list[Linkage]:
        return self.spans.linkages()

    def statement_at(self, at: int) -> Linkage | None:
        return next((each for each in self.statements if each.start == at), None)

    def add(self, at: int, is_entry: bool, draft: Draft) -> None:
        """Raises `Skip` if there is no place for it."""
        opening_for(self.spans, at, draft.path, is_entry)
        self._drafts.setdefault((at, is_entry), []).append(draft)

    def _edits(self) -> Iterator[Edit]:
        yield from move_edits(self.spans, self.statements, self.moves)
        quote = quote_of(self.spans, self.statements[0]) if self.statements else "'"
        for (at, is_entry), drafts in self._drafts.items():
            yield insertion(self.spans, at, drafts, is_entry, quote)

    def change(self) -> Change | None:
        """Raises `WouldNotParse` if the result has a syntax error that the file did not."""
        if not (self.moves or self._drafts):
            return None
        after = edited(self._saved, self._edits())
        if Spans(as_text(after).encode(), self.path).error_count > self.spans.error_count:
            raise WouldNotParse(self.path)
        return Change(self._disk.relative(self.path), self.path, self._saved, after)
