"""Typst's own parser, guarded against input that would overflow its stack."""

import re
from collections.abc import Iterator

import typst_syntax
from typst_syntax import SyntaxKind, SyntaxNode

from ..tokens import Unsure

MAX_NESTING = 4000
_KINDS = {getattr(SyntaxKind, name).kind_id: name for name in dir(SyntaxKind) if name.isupper()}
# Besides a bracket, each of these can add a level: `x^x^x`, `1/1/1`, `#(- - - 1)`, `x => x => x`.
_STRUCTURE = re.compile(
    r'(?P<inert>\\.|"[)\]},$]+")|(?P<open>[(\[{])|(?P<close>[)\]}])|(?P<next>[,$]|\n[ \t]*\n)'
    r"|[-+*/^_!.√∛∜<>=]|\b(?:not|and|or|in|else|context|return|if|while|for|show|set|let)\b"
)


def kind(node: SyntaxNode) -> str:
    """The name of the node's `SyntaxKind`, such as "MATH_FRAC"."""
    return _KINDS.get(node.kind().kind_id, "")


def parse(text: str) -> SyntaxNode:
    if len(text) > MAX_NESTING and _too_deep(text):
        raise Unsure("it is nested too deeply to read")
    return typst_syntax.parse(text)


def _too_deep(text: str) -> bool:
    """An estimate of the tree's depth, since the parser has no limit of its own."""
    depth, outer = 0, [0]
    for found in _STRUCTURE.finditer(text):
        if found.lastgroup == "close":
            depth = outer.pop() if len(outer) > 1 else depth
        elif found.lastgroup == "next":
            depth = outer[-1]
        elif found.lastgroup != "inert":
            depth += 1
            if found.lastgroup == "open":
                outer.append(depth)
            if depth > MAX_NESTING:
                return True
    return False


def children(node: SyntaxNode, start: int) -> Iterator[tuple[SyntaxNode, int]]:
    """Each child with its offset, in characters."""
    for child in node.children():
        yield child, start
        start += len(child.full_text())


def significant(node: SyntaxNode) -> list[SyntaxNode]:
    return [child for child in node.children() if not child.kind().is_trivia()]
