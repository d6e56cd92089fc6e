"""The macros that a LaTeX or Markdown file defines for itself."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from .latex_tree import MAX_LENGTH, Item, Stream, parse

DEFINITION = r"\\(?:(?:re)?newcommand|providecommand|DeclareMathOperator|DeclarePairedDelimiter|[gex]?def)(?![a-zA-Z])"
_HEAD = re.compile(
    r"\\(?P<how>[a-zA-Z]+)\*?\s*\{?\s*\\(?P<name>[a-zA-Z]+)\s*\}?\s*"
    r"(?:\[(?P<count>\d)\]\s*(?:\[(?P<default>[^\]\n]{0,80})\])?|(?P<parameters>(?:#\d)*))\s*(?=[{\\])"
)
_BRACE = re.compile(r"\\[a-zA-Z]+|\\.|[{}]", re.DOTALL)
_parsed = lru_cache(maxsize=256)(parse)


class Macro(NamedTuple):
    body: str
    arguments: int = 0
    default: str | None = None

    def expand(self, call: Item, stream: Stream) -> list[Item]:
        """Take the arguments from the stream, and give the body with them in it, placed at the call."""
        values: list[Sequence[Item]] = []
        if self.arguments and stream.touches("*"):
            stream.take()
        if self.default is not None:
            given = stream.optional()
            values.append(parse(self.default) if given is None else given)
        values += [stream.argument() for _ in range(self.arguments - len(values))]
        return _filled(_parsed(self.body), values, call.start, max(stream.end, call.end))


def _filled(body: Sequence[Item], values: list[Sequence[Item]], start: int, end: int) -> list[Item]:
    items: list[Item] = []
    for item in body:
        if (
            item.kind == "chars"
            and item.text[1:].isdigit()
            and item.text[0] == "#"
            and int(item.text[1]) <= len(values)
        ):
            items += (value._replace(start=start, end=end) for value in values[int(item.text[1]) - 1])
        else:
            items.append(Item(item.kind, item.text, start, end, _filled(item.items, values, start, end)))
    return items


def define(text: str, start: int, macros: dict[str, Macro]) -> int:
    """Record the definition at `start`, and return the offset at which to go on reading."""
    head = _HEAD.match(text, start)
    if not head:
        return start + 1
    body, end = _argument(text, head.end())
    count = int(head["count"] or len(head["parameters"] or "") // 2)
    if head["how"] == "DeclareMathOperator":
        body = f"\\operatorname{{{body}}}"
    elif head["how"] == "DeclarePairedDelimiter":
        closer, end = _argument(text, end)
        body, count = f"{body} #1 {closer}", 1
    macros[head["name"]] = Macro(body, count, head["default"])
    return end


def _argument(text: str, start: int) -> tuple[str, int]:
    depth = 0
    for mark in _BRACE.finditer(text, start, start + MAX_LENGTH):
        depth += (mark[0] == "{") - (mark[0] == "}")
        if depth <= 0:
            return text[start + 1 : mark.start()] if mark[0] == "}" else mark[0], mark.end()
    return "\\unreadable", min(start + MAX_LENGTH, len(text))
