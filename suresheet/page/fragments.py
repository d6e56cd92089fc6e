"""Makes a piece of Typst markup ready for the page: slots filled, paths resolved, line wraps closed up."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from ..base.diagnostics import Diagnostic, Refusal, error
from ..base.files import existing
from ..base.source import Edit, Location, Sourced
from ..expr.pieces import Binding, Piece
from ..syntax.typst.escaping import SLOT, quoted
from ..syntax.typst.scan import Mode, Scan, scan

if TYPE_CHECKING:
    from .values import Inserter

Resolve = Callable[[str, Location], tuple[object, "Inserter"]]

_WIDE_MARK = "\u3001-\u303f\uff01-\uff0f\uff1a-\uff20\uff3b-\uff40\uff5b-\uff65"
_WIDE = f"{_WIDE_MARK}\u2e80-\u2fdf\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
_FIRST_WIDE = "\u2e80"
_MARKER = r"(?:[-+/]|=+|[0-9]+\.)\s"
_GAP = r"(?: *\n *| )"
# Left to `re` to compile on first use, which is slow for ranges this wide.
_WRAP = (
    rf"(?<=[{_WIDE}])[*_]?({_GAP})(?=[*_]?[{_WIDE}])|(?<=[{_WIDE_MARK}])({_GAP})(?!{_MARKER}|\s|$)"
    rf"|(?<=[^\s\\])({_GAP})(?=[{_WIDE_MARK}])"
)
_STARTS_A_SIDE = re.compile(r"(?:^|[$=<>≈≤≥(\[{,;:&]|\b(?:approx|quad|wide|in|equiv)|\\)$")
_LOOSE = re.compile(r"(?:[-+*]|\b(?:dot|times))$")
_EQUALS = re.compile(r"(?<![<>!:=])=(?=\s*$)")


def prepare(text: Sourced, resolve: Resolve, root: Path, *, generated: bool = False) -> Sourced:
    """In `generated` text, an `=` before a rounded value becomes `≈`."""
    found = scan(str(text))
    if found.errors:
        problems = found.errors[:1] if "not closed" in found.errors[0][1] else found.errors[:5]
        raise Refusal(*(error("markup", text.location_at(at), message, hint) for at, message, hint in problems))
    edits = [Edit(at, at, "\\") for at in found.brackets]
    problems_found: list[Diagnostic] = []
    for slot in SLOT.finditer(text):
        if (mode := _mode_at(found, slot.start())) != "verbatim":
            try:
                edits += _filled(text, slot, mode, resolve, generated)
            except Refusal as refusal:
                problems_found += refusal.diagnostics
    if problems_found:
        raise Refusal(*problems_found)
    for start, end in found.paths:
        if not text.startswith(("@", "/"), start) and not SLOT.search(text, start, end):
            path = existing(Sourced(text[start:end], text.location_at(start)), root)
            edits.append(Edit(start, end, quoted("/" + path.relative_to(root).as_posix())[1:-1]))
    if not text.isascii() and max(text) >= _FIRST_WIDE:
        edits += _wraps(text, found)
    # The template's closing bracket follows at once, so neither a comment nor a backslash may end the text.
    end = len(text.rstrip())
    open_ended = text[:end].endswith("\\") or "//" in text[text.rfind("\n", 0, end) + 1 :]
    return text.edited([*edits, Edit(end, len(text), "\n" if open_ended else "")])


def _mode_at(found: Scan, offset: int) -> Mode:
    index = bisect_right(found.spans, offset, key=lambda span: span[0]) - 1
    return found.spans[index][2] if index >= 0 and offset < found.spans[index][1] else "markup"


def _filled(text: Sourced, slot: re.Match[str], mode: Mode, resolve: Resolve, generated: bool) -> Iterator[Edit]:
    value, inserter = resolve(slot[1], text.location_at(slot.start()))
    before, after = text[max(slot.start() - 24, 0) : slot.start()], text[slot.end() : slot.end() + 8]
    rounded_before, inserter.rounded = inserter.rounded, False
    if mode == "math":
        shown = _among(inserter.math(value), before, after)
        if generated and inserter.rounded and (equals := _EQUALS.search(before)):
            at = slot.start() - len(before) + equals.start()
            yield Edit(at, at + 1, " approx " if before.endswith("=") else "approx")
    elif mode == "markup":
        shown = inserter.markup(value)
    elif mode == "string":
        shown = quoted(inserter.plain(value))[1:-1]
    else:
        shown = inserter.code(value)
    inserter.rounded |= rounded_before  # for a slot that holds this one
    yield Edit(*slot.span(), shown)


def _among(piece: Piece, before: str, after: str) -> str:
    """The piece with the brackets and spaces that keep its meaning between these neighbours."""
    left, right = before.rstrip(), after.lstrip()
    numeric = piece.text[:1].isdigit()
    if piece.binding == Binding.SUM:
        bracket = False
    elif numeric and (re.search(r"(?:(?<![_^\w])[0-9]+|\}\})$", left) or right[:1].isdigit()):
        bracket = True  # `2 {{ x }}` must not read as one number
    elif piece.binding == Binding.ATOM:
        bracket = False
    elif left.endswith(("^", "_", "/")) or right.startswith(("^", "!", "/", "_")):
        bracket = True
    elif piece.binding == Binding.NEGATIVE:
        bracket = not _STARTS_A_SIDE.search(left)
    elif piece.binding == Binding.PRODUCT:
        bracket = not (_STARTS_A_SIDE.search(left) or _LOOSE.search(left))
    else:
        bracket = False
    text = f"({piece.text})" if bracket else piece.text
    return " " * before[-1:].isalnum() + text + " " * after[:1].isalnum()


def _wraps(text: Sourced, found: Scan) -> Iterator[Edit]:
    """Chinese has no spaces, so none may appear where the YAML line was wrapped."""
    line_starts = {offset for offset, _ in text.marks}
    for match in re.finditer(_WRAP, text):
        start, end = match.span(match.lastindex or 1)
        if _mode_at(found, start) != "markup" or ("\n" not in text[start:end] and end not in line_starts):
            continue
        if "\n" in text[start:end]:
            line = text[text.rfind("\n", 0, start) + 1 : start]
            indent, following = len(line) - len(line.lstrip()), end - text.rfind("\n", 0, end) - 1
            is_item = re.match(rf"\s*{_MARKER}", line)
            if following < indent + bool(is_item) or line.lstrip().startswith("=") or "//" in line:
                continue
        yield Edit(start, end, "")
