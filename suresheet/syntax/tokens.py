"""Math as it prints, in one form for Typst, LaTeX and plain text."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal

from .symbols import ALIGN, CHARACTERS, NEW_LINE

Kind = Literal[
    "number",
    "sign",  # An operator, relation, bracket or mark, in the spelling of `symbols`.
    "name",  # A variable, a constant or a function's name.
    "text",  # Upright words.
    "frac",  # Parts: top and bottom.
    "sup",  # Parts: the script. It follows its base, as `sub` does.
    "sub",
    "call",  # Notation such as `sqrt` or `binom`. Parts: the arguments.
    "matrix",  # Parts: one "row" token per row, whose parts are the entries.
    "row",
    "macro",  # An undefined macro. Parts: its one argument.
    "opaque",  # Something that cannot be read; the text says why.
]

APART = 2
UNKNOWN = "?"


@dataclass(slots=True)
class Token:
    kind: Kind
    text: str
    start: int
    end: int
    spaced: int = 0
    """Whether white space comes before it, and `APART` if that space prints."""
    parts: Sequence[Sequence["Token"]] = ()
    marks: tuple[str, ...] = ()
    """Of a letter: its accents and styles, such as `hat` and `bold`."""

    @property
    def sign(self) -> str:
        return self.text if self.kind == "sign" else ""


class Unsure(Exception):
    """The math is numeric, but its meaning is not certain. The message says why."""


class Symbolic(Exception):
    """The math has a variable in it, and so no value."""


_PLAIN = re.compile(r"(\s*)(?:([0-9]+(?:\.[0-9]+)?)|([^\W\d_²³¹⁰⁴-⁹]+)|(<=|>=|!=|=>|->|\.\.\.|\S))")
_RAISED = dict(zip("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789", strict=True))


def character(text: str, start: int, end: int, spaced: int) -> Token:
    """The token for one printed character, or one run of digits."""
    if text[0] in "0123456789":
        return Token("number", text, start, end, spaced)
    if text in _RAISED:
        return Token("sup", "", start, end, spaced, [[Token("number", _RAISED[text], start, end)]])
    text = CHARACTERS.get(text, text)
    return Token("name" if text[0].isalpha() else "sign", text, start, end, spaced)


def plain(text: str, offset: int = 0) -> list[Token]:
    """Read text that is not in math mode, such as `(2+1)/(4+3)=3/7`."""
    tokens = []
    for found in _PLAIN.finditer(text.rstrip()):
        start, end, word = offset + found.end(1), offset + found.end(), found[3]
        if word and len(word) > 1:
            tokens.append(Token("text", word, start, end, bool(found[1])))
        else:
            tokens.append(character(found[0].lstrip(), start, end, bool(found[1])))
    return tokens


def walk(tokens: Sequence[Token]) -> Iterator[Token]:
    """Every token, at any depth."""
    pending = list(tokens)
    while pending:
        yield (token := pending.pop())
        for part in token.parts:
            pending += part


def placed(tokens: Sequence[Token], start: int, end: int, spaced: int) -> list[Token]:
    """The tokens that a macro or a wrapper stands for, at the place where it is used."""
    return [
        Token(token.kind, token.text, start, end, token.spaced if index else spaced, token.parts, token.marks)
        for index, token in enumerate(tokens)
    ]


def variable() -> Token:
    """Stands for notation that has no value, whatever is in it."""
    return Token("name", UNKNOWN, 0, 0)


def matrix(rows: Sequence[Sequence[Sequence[Token]]], *, barred: bool = False) -> Token:
    grid = Token("matrix", "", 0, 0, parts=[[Token("row", "", 0, 0, parts=row) for row in rows]])
    return Token("call", "abs", 0, 0, parts=[[grid]]) if barred else grid


def braced(tokens: list[Token]) -> list[Token]:
    """A brace over or under a sum groups it."""
    if not any(token.sign in ("+", "-") for token in tokens[1:]):
        return tokens
    return [Token("sign", "(", 0, 0), *tokens, Token("sign", ")", 0, 0)]


def cases(rows: Sequence[Sequence[Token]]) -> list[Token]:
    """Each case is a chain of its own, and the whole has no value."""
    part = Token("sign", ";", 0, 0)
    return [variable(), *(token for row in rows for token in (part, *row)), part, variable()]


def lines(rows: Sequence[Sequence[Sequence[Token]]]) -> list[Token]:
    """Equations that are stacked inside a formula, read as if they were its own lines."""
    breaks = [(Token("sign", ALIGN if j else NEW_LINE, 0, 0), *cell) for row in rows for j, cell in enumerate(row)]
    return [token for cell in breaks for token in cell]


@dataclass
class Budget:
    """Bounds the expansion of macros in one text, which can otherwise be exponential or endless."""

    steps: int = 100_000
    depth: int = 20

    def spend(self, tokens: list[Token]) -> list[Token]:
        """Charge for one more copy of `tokens`, and return them."""
        for _ in walk(tokens):
            self.charge(1)
        return tokens

    @contextmanager
    def expanding(self, size: int) -> Iterator[None]:
        self.depth -= 1
        try:
            self.charge(size + 5)
            yield
        finally:
            self.depth += 1

    def charge(self, steps: int) -> None:
        self.steps -= steps
        if self.steps < 0 or self.depth < 0:
            raise Unsure("its macros expand too far")
