"""Text that remembers which line of which file each part of it came from."""

from bisect import bisect_right
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple, Self


class Excerpt(NamedTuple):
    text: str
    start: int
    end: int


class Location(NamedTuple):
    file: Path
    line: int = 1
    typed: Excerpt | None = None
    """For a symbol that was converted from another language, what the author typed for it."""


Marks = tuple[tuple[int, Location], ...]


class Edit(NamedTuple):
    start: int
    end: int
    text: str


class Sourced(str):
    """A string with `marks`: ascending offsets, each with the place of the text from there on."""

    __slots__ = ("marks",)
    marks: Marks

    def __new__(cls, text: str, origin: Location | Marks) -> Self:
        self = super().__new__(cls, text)
        self.marks = ((0, origin),) if isinstance(origin, Location) else origin
        return self

    def __reduce__(self) -> tuple[type["Sourced"], tuple[str, Marks]]:
        return type(self), (str(self), self.marks)

    @classmethod
    def of_file(cls, text: str, file: Path) -> Self:
        marks, offset = [], 0
        for number, line in enumerate(text.split("\n"), 1):
            marks.append((offset, Location(file, number)))
            offset += len(line) + 1
        return cls(text, tuple(marks))

    @property
    def where(self) -> Location:
        return self.marks[0][1]

    def location_at(self, offset: int) -> Location:
        return self.marks[self._mark_at(offset)][1]

    def marks_in(self, start: int, end: int) -> Marks:
        """The marks of a stretch, from the one in force at its start."""
        return self.marks[self._mark_at(start) : self._mark_at(max(start, end - 1)) + 1]

    def _mark_at(self, offset: int) -> int:
        return max(bisect_right(self.marks, offset, key=lambda mark: mark[0]) - 1, 0)

    def edited(self, edits: Iterable[Edit]) -> "Sourced":
        """Apply edits that do not overlap. New text takes the place of the text that it replaces."""
        pieces: list[str] = []
        marks: list[tuple[int, Location]] = []
        done = shift = seen = 0
        for start, end, text in sorted(edits):
            while seen < len(self.marks) and (self.marks[seen][0] <= start or self.marks[seen][0] < end):
                offset, place = self.marks[seen]
                marks.append((offset + shift if offset <= start else start + shift + len(text), place))
                seen += 1
            pieces += [self[done:start], text]
            shift += len(text) - (end - start)
            done = end
        if not pieces:
            return self
        marks += [(offset + shift, place) for offset, place in self.marks[seen:]]
        return Sourced("".join(pieces) + self[done:], tuple(marks))


def part(text: Sourced, start: int, end: int) -> Sourced:
    return Sourced(text[start:end], tuple((max(at - start, 0), place) for at, place in text.marks_in(start, end)))


def joined(pieces: Iterable[Sourced]) -> Sourced:
    texts: list[str] = []
    marks: list[tuple[int, Location]] = []
    offset = 0
    for piece in pieces:
        for at, place in piece.marks:
            if not marks or place != marks[-1][1]:
                marks.append((offset + at, place))
        texts.append(piece)
        offset += len(piece)
    return Sourced("".join(texts), tuple(marks))
