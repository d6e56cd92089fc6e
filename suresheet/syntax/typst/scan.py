"""Reads a piece of Typst markup on its own, so that a mistake in it cannot spill into the rest of the page."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Literal

from ..tokens import Unsure
from .escaping import SLOT
from .traps import trap
from .tree import parse

Mode = Literal["markup", "math", "string", "code", "verbatim"]

MAX_NESTING = 100
_TOO_DEEP = f"nested deeper than the limit of {MAX_NESTING} levels"
USE_MARKDOWN = "This is Typst math, as in `1/2` or `alpha`. To type LaTeX math, add `markup: markdown` to the block."
_MODES: dict[str, Mode] = {
    "markup": "markup",
    "math": "math",
    "equation": "math",
    "string": "string",
    "raw block": "verbatim",
    "line comment": "verbatim",
    "block comment": "verbatim",
    "link": "verbatim",
    "identifier": "code",
}
_BEFORE_PATH = re.compile(
    r"(?:\b(?:image|read|csv|json|yaml|toml|xml|cbor|bibliography|plugin)\(\s*|\b(?:import|include)\s+)$"
)
_JOINED = re.compile(r"\s*[+.]")
# A backslash escapes one character in Typst, so `\frac` would print `f` and then ask for a variable `rac`.
_LATEX_COMMAND = re.compile(r'"(?:[^"\\]|\\.)*"|\\\\|\\u\{|(\\[A-Za-z]{2,})')


@dataclass
class Scan:
    """Positions are offsets into the text."""

    spans: list[tuple[int, int, Mode]] = field(default_factory=list)
    """The stretches that are not markup, in order."""
    brackets: list[int] = field(default_factory=list)
    """Square brackets that are meant as text."""
    paths: list[tuple[int, int]] = field(default_factory=list)
    errors: list[tuple[int, str, str]] = field(default_factory=list)
    warnings: list[tuple[int, str, str]] = field(default_factory=list)


@lru_cache(maxsize=50_000)
def scan(text: str) -> Scan:
    found = Scan()
    # A slot stands in as a name of the same length, which is valid in every mode.
    masked = SLOT.sub(lambda slot: "x" * len(slot[0]), text)
    try:
        _walk(parse(masked), 0, "markup", masked, found, 0)
    except Unsure:
        found.errors.append((0, _TOO_DEEP, "Flatten it."))
    return found


def _walk(node: Any, offset: int, mode: Mode, text: str, found: Scan, depth: int) -> None:
    if depth > MAX_NESTING:
        found.errors.append((offset, _TOO_DEEP, "Flatten it."))
        return
    for child in node.children():
        kind, source = child.kind().name, child.full_text()
        inner, end = _MODES.get(kind, mode), offset + len(source)
        if mode == "markup" and kind not in ("text", "space", "equation") and (told := trap(child, text, offset, end)):
            found.warnings.append((offset, *told))
        if kind == "block comment" and not source.endswith("*/"):
            found.errors.append(
                (offset, "this `/*` starts a comment that is not closed", "Close it, or write `\\/\\*`.")
            )
        elif mode == "markup" and source in ("[", "]") and (kind == "text" or (source, kind) == ("]", "syntax error")):
            found.brackets.append(offset)
        elif kind == "syntax error":
            found.errors.append(_explain(child.errors()[0], source, offset, text))
        elif kind == "equation" and (latex := next((m for m in _LATEX_COMMAND.finditer(source) if m[1]), None)):
            found.errors.append((offset + latex.start(), f"`{latex[1]}` is LaTeX, not Typst", USE_MARKDOWN))
        elif child.is_leaf() or kind == "raw block" or (kind == "equation" and _simple(source, child)):
            if inner != "markup":
                found.spans.append((offset, end, inner))
            if (
                kind == "string"
                and _BEFORE_PATH.search(text, max(offset - 40, 0), offset)
                and not _JOINED.match(text, end)
            ):
                found.paths.append((offset + 1, end - 1))
        else:
            _walk(child, offset, inner, text, found, depth + 1)
        offset = end


def _simple(source: str, equation: Any) -> bool:
    """Whether the equation is math throughout and shallow, so that there is no need to look inside."""
    if sum(map(source.count, "([{/^_!√")) > MAX_NESTING:
        return False
    return "#" not in source and not ('"' in source and "xxxxxxx" in source) and not equation.is_erroneous()


def _explain(problem: Any, source: str, offset: int, text: str) -> tuple[int, str, str]:
    if source == "$" and re.match(r"[^$\n]*//", text[offset + 1 :]):
        return offset, "`//` starts a comment, so this `$` is not closed", "Write `parallel`, or `\\/\\/`."
    if source == "$":
        return (
            _first_unpaired(text, offset),
            "this `$` is not closed",
            "Close the formula, or write `\\$` for a dollar.",
        )
    if source in ("*", "_"):
        hint = f"`{source}` starts {'bold' if source == '*' else 'italic'} text. Close it, or write `\\{source}`."
        return offset, f"this `{source}` is not closed", hint
    hint = " ".join(map(str, problem.hints)) or "Put a backslash before a `#`, `<`, `@` or `$` that is meant as text."
    return offset, str(problem.message) + (f" at `{source[:30]}`" if source.strip() else ""), hint


def _first_unpaired(text: str, last: int) -> int:
    """After a missing `$` every later one changes its role, so the parser blames the last. Look for the first."""
    start = 0
    for line in text[:last].split("\n")[:-1]:
        signs = [sign.start() for sign in re.finditer(r"(?<!\\)\$", line)]
        if len(signs) % 2 and not re.search(r"^\s*\$(\s|$)|\s\$\s*$", line):
            return start + signs[-1]
        start += len(line) + 1
    return last
