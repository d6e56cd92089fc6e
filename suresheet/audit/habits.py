"""LaTeX habits that compile in Typst math and print something else."""

import re
from collections.abc import Container, Iterator
from itertools import pairwise

from typst_syntax import SyntaxNode

from ..syntax.symbols import GREEK, words
from ..syntax.typst.tree import children, kind
from .findings import Finding, quote

SUSPECT = re.compile(
    r"bar\(|vec\(\w\)|[_^]\s*[{-]|_(?:[^\W\d]\w*|\"[^\"]*\")\(|\^(?:T|top)\(|[a-z]\{|\{,|\\[a-zA-Z\\]|\d!="
)
"""Matches every habit, so that the tree of most equations need not be searched."""

_COMMANDS = words("frac sqrt hat tilde bar vec dot overline underline text bold binom abs")
_NAMED_SCRIPTS = GREEK | words("ell max min")
# These take a function or a set as a subscript on purpose.
_TAKES_A_FUNCTION = re.compile(r"E|EE|bb\([EV]\)|\"?(?:Var|Cov)\"?|sum|product|integral|max|min|sup|inf|lim|nabla")
_INDICATOR = re.compile(r"(?:bb|bold)\([1I]\)|1|I|II|chi")
_COMMAND = re.compile(r"\\[a-zA-Z]{2,}")
_SPELLINGS = {
    "cdot": "dot",
    "le": "<=",
    "leq": "<=",
    "ge": ">=",
    "geq": ">=",
    "ne": "!=",
    "to": "->",
    "pm": "plus.minus",
}


def habits(node: SyntaxNode, start: int, source: str, defined: Container[str]) -> Iterator[Finding]:
    """The habits in an equation, not counting any equation nested in its code."""
    placed = list(children(node, start))
    if kind(node) == "MATH_ATTACH":
        yield from _scripts(placed, source)
    for index, (child, at) in enumerate(placed):
        of, text = kind(child), child.text()
        if of == "FUNC_CALL":
            yield from _accent(child, at, defined)
        elif of == "ESCAPE":
            yield from _backslash(text, at, source)
        elif of == "MATH_IDENT" and text in _COMMANDS - {"dot"} and source.startswith("{", at + len(text)):
            spelling = {"frac": "frac(a, b)", "binom": "binom(n, k)", "bar": "overline(x)", "text": '"words"'}
            yield _habit(at, f"{text}{{…}}", "prints its braces", spelling.get(text, f"{text}(x)"))
        elif of == "MATH_DELIMITED" and child.full_text() == "{,}":
            yield _habit(at, "{,}", "prints its braces", '"12,500"')
        elif text == "!=" and re.fullmatch(r"\d!=\d", source[at - 1 : at + 3]):
            yield _habit(at, "!=", "prints ≠, not a factorial and =", "! =")
        if not text and of != "EQUATION" and not (index and kind(placed[index - 1][0]) == "HASH"):
            yield from habits(child, at, source, defined)


def _habit(at: int, typed: str, prints: str, spelling: str) -> Finding:
    return Finding("latex-habit", at, f"{quote(typed)} {prints} in Typst", f"Write {quote(spelling)}.")


def _accent(call: SyntaxNode, at: int, defined: Container[str]) -> Iterator[Finding]:
    name, _, rest = call.full_text().partition("(")
    inner = rest[:-1]
    if name == "bar" and name not in defined:
        yield _habit(at, f"bar({inner})", f"prints |{inner}|", f"overline({inner})")
    elif name == "vec" and name not in defined and len(inner) == 1 and inner.isalpha():
        yield _habit(at, f"vec({inner})", "prints a column of one entry", f"arrow({inner})")


def _backslash(escape: str, at: int, source: str) -> Iterator[Finding]:
    if command := _COMMAND.match(source, at):
        name = command[0][1:]
        if not source.startswith("{", command.end()):
            yield _habit(at, command[0], "is not a command", _SPELLINGS.get(name, name))
    elif escape == "\\\\" and re.match(r"[ \t]*\n", source[at + 2 : at + 80]):
        yield _habit(at, escape, "prints a backslash and starts no new line", "\\")


def _scripts(placed: list[tuple[SyntaxNode, int]], source: str) -> Iterator[Finding]:
    parts = [(node, at) for node, at in placed if not node.kind().is_trivia()]
    base = parts[0][0].full_text()
    for (mark_node, _), (script, at) in pairwise(parts[1:]):
        mark, text = mark_node.text(), script.full_text()
        if mark not in ("^", "_"):
            continue
        name, bracket, rest = text.partition("(")
        if text.startswith("{") and text.endswith("}"):
            if not (mark == "_" and _INDICATOR.fullmatch(base)):
                yield _habit(at, f"{base}{mark}{text}", "prints its braces", f"{base}{mark}({text[1:-1]})")
        elif mark + text == "^-" and (after := re.match(r"[\w.]*\w", source[at + 1 : at + 40])):
            yield _habit(at, f"{base}^-{after[0]}", "raises only the minus sign", f"{base}^(-{after[0]})")
        elif bracket and _is_swallowed(base, mark, name):
            place = "subscript" if mark == "_" else "superscript"
            yield _habit(at, f"{base}{mark}{text}", f"puts `({rest}` in the {place}", f"{base}{mark}{name} ({rest}")


def _is_swallowed(base: str, mark: str, name: str) -> bool:
    """Whether a bracket after the script `name` was meant for the base, as in `x_i(t)`."""
    if mark == "^":
        return name in ("T", "top") and base != "e"
    simple = (len(name) == 1 and name.isalpha()) or name in _NAMED_SCRIPTS or name.startswith('"')
    return simple and not _TAKES_A_FUNCTION.fullmatch(base)
