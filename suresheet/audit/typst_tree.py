"""Typst's own parser, guarded against input that would overflow its stack."""

import re
from collections.abc import Iterator

import typst_syntax
from typst_syntax import SyntaxKind, SyntaxNode

from .tokens import Unsure

MAX_NESTING = 2000
_KINDS = {getattr(SyntaxKind, name).kind_id: name for name in dir(SyntaxKind) if name.isupper()}
_BRACKET = re.compile(r"[(\[{]|([)\]}])")
# Each of these can add a level to the tree with no bracket: `x^x^x`, `1/1/1`, `#(- - - 1)`, `x => x => x`.
_LEVEL = re.compile(r"[-+*/^_!.√∛∜<>=(\[{]|\b(?:not|and|or|in|else|context|return|if|while|for|show|set)\b")
_MAX_LEVELS = 5000


def kind(node: SyntaxNode) -> str:
    """The name of the node's `SyntaxKind`, such as "MATH_FRAC"."""
    return _KINDS.get(node.kind().kind_id, "")


def parse(text: str) -> SyntaxNode:
    if len(text) > MAX_NESTING and _too_deep(text):
        raise Unsure("it is nested too deeply to read")
    return typst_syntax.parse(text)


def _too_deep(text: str) -> bool:
    depth = 0
    for bracket in _BRACKET.finditer(text):
        depth = max(depth - 1, 0) if bracket[1] else depth + 1
        if depth > MAX_NESTING:
            return True
    return any(
        len(_LEVEL.findall(part)) > _MAX_LEVELS for part in re.split(r"\$|\n\s*\n|,", text) if len(part) > _MAX_LEVELS
    )


def children(node: SyntaxNode, start: int) -> Iterator[tuple[SyntaxNode, int]]:
    """Each child with its offset, in characters."""
    for child in node.children():
        yield child, start
        start += len(child.full_text())


def significant(node: SyntaxNode) -> list[SyntaxNode]:
    return [child for child in node.children() if not child.kind().is_trivia()]
