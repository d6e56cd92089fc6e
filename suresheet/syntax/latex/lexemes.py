"""The commands and characters of LaTeX source, and TeX's rules for taking an argument."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from ..typst.escaping import SLOT

CHECK_BRACES = "Check that every `{`, `\\left` and `\\begin` is closed, and that every command has its arguments."
# Nobody means `50%` as a comment.
_LEXEME = (
    r"(?<=[0-9])%|(?<= \}\})%|(?<=[0-9] )%(?! ?[^\W\d]{2})|(?<= )%(?=\s*\Z)|(?P<comment>%[^\n]*)"
    r"|\\[A-Za-z]+|\\.|#[1-9]|(?P<space>\s+)|.[\u0300-\u036f\u20d0-\u20ff\ufe00-\ufe0f]*"
)
_PLAIN, _WITH_SLOTS = re.compile(_LEXEME, re.DOTALL), re.compile(f"{SLOT.pattern}|{_LEXEME}", re.DOTALL)


class Lexeme(NamedTuple):
    text: str
    start: int
    end: int
    built_in: bool = False
    """A command that keeps its first meaning, whatever the author has defined since."""

    @property
    def is_command(self) -> bool:
        return self.text.startswith("\\")


class Unreadable(Exception):
    """A fault at an offset of the source."""

    def __init__(self, at: int, message: str, hint: str = CHECK_BRACES) -> None:
        super().__init__(message)
        self.at, self.message, self.hint = at, message, hint


def lex(source: str, *, slots: bool = False) -> list[Lexeme]:
    """Any white space is one blank. With `slots`, `{{ name }}` is one lexeme."""
    matches = (_WITH_SLOTS if slots else _PLAIN).finditer(source)
    return [Lexeme(" " if it["space"] else it[0], *it.span()) for it in matches if not it["comment"]]


def with_set_braces(lexemes: list[Lexeme]) -> list[Lexeme]:
    r"""GitHub's Markdown doubles the backslash of `\{` and `\}`. No group starts and ends at a line break."""
    found, opened = [*lexemes], list[int]()
    for at, lexeme in enumerate(lexemes):
        if lexeme.text == "{":
            opened.append(at)
        elif lexeme.text == "}" and opened and (start := opened.pop()) and lexemes[at - 1].text == "\\\\":
            for brace in (start, at) if lexemes[start - 1].text == "\\\\" else ():
                found[brace - 1] = Lexeme("\\" + lexemes[brace].text, lexemes[brace - 1].start, lexemes[brace].end)
                found[brace] = lexemes[brace]._replace(text="")
    return [lexeme for lexeme in found if lexeme.text]


def spelt(lexemes: Iterable[Lexeme]) -> str:
    return "".join(lexeme.text for lexeme in lexemes).strip()


class Stream:
    """Lexemes still to be read. Past the end come empty ones."""

    def __init__(self, lexemes: list[Lexeme]) -> None:
        self._rest = lexemes[::-1]
        self.last = Lexeme("", 0, 0)
        """The one that was taken last."""

    def __len__(self) -> int:
        return len(self._rest)

    @property
    def next(self) -> str:
        return self._rest[-1].text if self._rest else ""

    def ahead(self, count: int) -> str:
        return "".join(lexeme.text for lexeme in self._rest[: -count - 1 : -1])

    def take(self) -> Lexeme:
        self.last = self._rest.pop() if self._rest else Lexeme("", self.last.end, self.last.end)
        return self.last

    def put_back(self, lexemes: list[Lexeme]) -> None:
        self._rest += reversed(lexemes)

    def peek(self) -> str:
        """Pass over blanks, and give the text of what follows them."""
        while self.next == " ":
            self.take()
        return self.next

    def takes(self, text: str) -> bool:
        return self.peek() == text and bool(self.take())

    def argument(self) -> list[Lexeme]:
        """The contents of a group, or one lexeme."""
        if self.peek() in ("", "}"):
            raise Unreadable(self.last.start, "an argument is missing")
        return self._until("}") if self.take().text == "{" else [self.last]

    def optional(self) -> list[Lexeme] | None:
        """The contents of square brackets, if they come next."""
        return self._until("]") if self.takes("[") else None

    def _until(self, closer: str) -> list[Lexeme]:
        opener, depth, found = self.last, 0, list[Lexeme]()
        while self.take().text != closer or depth:
            if not self.last.text:
                raise Unreadable(opener.start, f"a `{opener.text}` is not closed")
            depth += (self.last.text == "{") - (self.last.text == "}")
            found.append(self.last)
        return found
