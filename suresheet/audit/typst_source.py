"""Find the equations in Typst markup, and judge each with the macros that are in force there."""

import re
from dataclasses import dataclass, field

from typst_syntax import SyntaxNode

from ..syntax.tokens import Token, Unsure, placed
from ..syntax.typst.code import Scope
from ..syntax.typst.math import MathReader
from ..syntax.typst.tree import kind, parse, significant
from .findings import Outcome
from .habits import SUSPECT, habits
from .judge import Judge
from .screening import may_be_a_chain, may_compare_numbers

_WORD = re.compile(r"[^\W\d_]{2,}")
_PARAGRAPH = re.compile(r"(?:```.*?(?:```|\Z)|/\*.*?(?:\*/|\Z)|[^\n]|\n(?![ \t]*\n))++", re.DOTALL)
_TABLES = ("table(", "grid(", "table.cell(")
_ASSIGNMENTS = ("=", "+=", "-=", "*=", "/=")


@dataclass
class TypstAudit:
    judge: Judge
    checked: bool = True
    outcome: Outcome = field(default_factory=Outcome)

    def markup(self, node: SyntaxNode, at: int, scope: Scope, *, in_table: bool = False) -> None:
        for child in node.children():
            if text := child.text():
                at += len(text)
                continue
            text = child.full_text()
            if "$" in text or "=" in text:
                try:
                    self._visit(child, at, text, scope, in_table)
                except RecursionError:
                    self.outcome.add(self.judge.unreadable(at, at + len(text), "it is nested too deeply to read"))
                    return
            at += len(text)

    def _visit(self, node: SyntaxNode, at: int, text: str, scope: Scope, in_table: bool) -> None:
        match kind(node):
            case "EQUATION":
                self._equation(node, at, text, scope)
            case "RAW":
                pass
            case "LET_BINDING":
                self.markup(node, at, scope)
                bind(scope, node)
            case "CLOSURE" | "FOR_LOOP":
                inner = scope.inner()
                parts = significant(node)
                for pattern in [part for part in parts if kind(part) == "PARAMS"] or parts[1:2]:
                    inner.forget(pattern)
                self.markup(node, at, inner)
            case "BINARY" if (parts := significant(node))[1].text() in _ASSIGNMENTS:
                self.markup(node, at, scope)
                scope.reassign(parts[0].text())
            case "CONTENT_BLOCK" if in_table and may_be_a_chain(text):
                self.cell(node, at + 1, at + len(text) - 1, scope)
            case "CONTENT_BLOCK" | "CODE_BLOCK":
                self.markup(node, at, scope.inner())
            case "ARGS":
                self.markup(node, at, scope, in_table=in_table)
            case _:
                self.markup(node, at, scope, in_table=text.startswith(_TABLES))

    def _equation(self, node: SyntaxNode, at: int, text: str, scope: Scope) -> None:
        if self.judge.typed and SUSPECT.search(text):
            self.outcome.findings += habits(node, at, self.judge.source, scope.names)
        if not self.checked:
            return
        if not may_compare_numbers(text) and not (
            scope.names and any(word in scope.names for word in _WORD.findall(text))
        ):
            return
        if not text.endswith("$"):
            return  # Unclosed, so it runs on into prose.
        try:
            self._judge(MathReader(scope, at).read(node.children()))
        except Unsure as reason:
            self.outcome.add(self.judge.unreadable(at, at + len(text), str(reason)))

    def cell(self, node: SyntaxNode, start: int, end: int, scope: Scope) -> None:
        """Judge a table cell that has no math mode in it."""
        try:
            tokens = scope.tokens(node)
        except Unsure as reason:
            self.outcome.add(self.judge.unreadable(start, end, str(reason)))
            return
        self._judge(_located(tokens, self.judge.source, start, end))

    def _judge(self, tokens: list[Token]) -> None:
        if tokens:
            self.outcome.add(self.judge.equation(tokens))


def audit_typst(source: str) -> Outcome:
    """Judge a whole file."""
    audit, scope, tree = TypstAudit(Judge(source)), Scope(), parse(source)
    if not any(problem.message == "unclosed delimiter" for problem in tree.errors()):
        audit.markup(tree, 0, scope)
        return audit.outcome
    # One stray `$` turns all later math into prose, so each paragraph is read alone.
    for paragraph in _PARAGRAPH.finditer(source):
        audit.markup(parse(paragraph[0]), paragraph.start(), scope)
    return audit.outcome


def bind(scope: Scope, binding: SyntaxNode) -> None:
    try:
        scope.bind(binding)
    except Unsure:
        scope.forget(significant(binding)[1])


def _located(tokens: list[Token], source: str, start: int, end: int) -> list[Token]:
    """Give the tokens of a cell their places, by finding the relations in its source."""
    relations = [found.start() for found in re.compile("[=≈]").finditer(source, start, end)]
    cuts = [index for index, token in enumerate(tokens) if token.sign in ("=", "≈")]
    if len(cuts) != len(relations):
        relations, cuts = [], []
    located: list[Token] = []
    for first, last, begin, stop in zip(
        [0, *cuts], [*cuts, len(tokens)], [start - 1, *relations], [*relations, end], strict=True
    ):
        located += placed(tokens[first:last], begin + 1, stop - (source[stop - 1] == "\\"), False)
    return located
