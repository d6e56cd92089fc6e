"""Walks Typst markup, and puts its formulas in an outline with the macros that are in force there expanded."""

import re
from dataclasses import dataclass, field
from functools import lru_cache

from typst_syntax import SyntaxNode

from ..base.passage import Rules
from ..syntax.symbols import BLANKS, RELATIONS
from ..syntax.tokens import Token, Unsure, placed, plain
from ..syntax.typst.code import Scope
from ..syntax.typst.math import MathReader
from ..syntax.typst.tree import children, kind, parse, significant
from .findings import Outcome
from .habits import SUSPECT, habits
from .outline import Cell, Outline

_PARAGRAPH = re.compile(r"(?:```.*?(?:```|\Z)|/\*.*?(?:\*/|\Z)|[^\n]|\n(?![ \t]*\n))++", re.DOTALL)
_TABLES = ("table(", "grid(")
_PARTS_OF_TABLES = ("table.cell(", "table.header(", "grid.cell(", "grid.header(")
_ASSIGNMENTS = ("=", "+=", "-=", "*=", "/=")
_PLAIN_CHAIN = re.compile(r"(?=.*[-+*/×·÷^%−(])[^$`]*[0-9#][^$`]*[=≈<>≤≥][^$`]*[0-9#][^$`]*", re.DOTALL)
_SCALE = r"(?:(?:thousand|[mb]illion|trillion|percent|[kKMGBT]|bn)\b|\\?%|[百千万亿萬億])"
_RESULT = re.compile(r"[ \t]*\\?[=≈][ \t]*[-−]?[0-9]+(?:[.,][0-9]+)*(?![0-9a-zA-Z]|[.,][0-9]| ?\\?[-+*/×·÷^(=$!:])")
_SCALED = re.compile(rf"[ ~]?({_SCALE})")
_BETWEEN = re.compile(r"\s*\\?\s*([=≈]?)\s*")


def may_be_a_chain(cell: str) -> bool:
    """Whether a table cell could be one calculation in plain text."""
    return len(cell) < 500 and bool(_PLAIN_CHAIN.fullmatch(cell))


@dataclass
class Walker:
    source: str
    rules: Rules
    outline: Outline
    outcome: Outcome = field(default_factory=Outcome)
    _last: tuple[list[Token], int] | None = None
    """The last formula, and where it ended."""

    def file(self) -> None:
        scope, tree = Scope(), parse(self.source)
        if not any(problem.message == "unclosed delimiter" for problem in tree.errors()):
            self.markup(tree, 0, scope)
            return
        # One stray `$` turns all later math into prose, so each paragraph is read alone.
        for paragraph in _PARAGRAPH.finditer(self.source):
            self.outline.paragraph()
            self.markup(parse(paragraph[0]), paragraph.start(), scope)

    def markup(self, node: SyntaxNode, at: int, scope: Scope) -> None:
        is_prose = kind(node) == "MARKUP"
        for child in node.children():
            if text := child.text():
                if is_prose and kind(child) == "PARBREAK":
                    self.outline.paragraph()
                elif is_prose and not text.startswith(("//", "/*", "#", "<", "@")):
                    self.outline.words(text)
                at += len(text)
                continue
            text = child.full_text()
            try:
                self._visit(child, at, text, scope)
            except RecursionError:
                self.outcome.unreadable(at, at + len(text), "it is nested too deeply to read")
                return
            at += len(text)

    def _visit(self, node: SyntaxNode, at: int, text: str, scope: Scope) -> None:
        match kind(node):
            case "EQUATION":
                self._equation(node, at, text, scope)
            case "RAW":
                pass
            case "HEADING":
                self.outline.section(text)
                self.markup(node, at, scope)
                self.outline.paragraph()
            case "LIST_ITEM" | "ENUM_ITEM" | "TERM_ITEM":
                self.outline.paragraph(item=True)
                self.markup(node, at, scope)
                self.outline.paragraph(item=True)
            case "LET_BINDING":
                self._apart(node, at, scope)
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
            case "CONTENT_BLOCK" if self.outline.cell and may_be_a_chain(text):
                self.cell(node, at + 1, at + len(text) - 1, scope)
            case "CONTENT_BLOCK" | "CODE_BLOCK":
                self.markup(node, at, scope.inner())
            case "FUNC_CALL" if text.startswith(_TABLES):
                self._table(node, at, scope)
            case "FUNC_CALL" if re.match(r"(?:example|problem|exercise|question|theorem|proof)", text):
                self.outline.section(self.outline.sections[-1].heading)
                self.markup(node, at, scope)
            case _:
                self.markup(node, at, scope)

    def _apart(self, node: SyntaxNode, at: int, scope: Scope) -> None:
        """A macro's body is not printed where it stands, so it defines no name there."""
        sections, self.outline.sections = self.outline.sections, []
        self.outline.section()
        self.markup(node, at, scope)
        self.outline.sections = [*self.outline.sections, *sections]

    def _table(self, call: SyntaxNode, at: int, scope: Scope) -> None:
        outer, width, count = self.outline.cell, 1, 0
        self.outline.tables += 1
        table, pending = self.outline.tables, [*children(*[*children(call, at)][-1])][::-1]
        while pending:
            node, at = pending.pop()
            text, of = node.full_text(), kind(node)
            if of == "NAMED" and text.startswith("columns"):
                value = significant(node)[-1]
                sizes = [it for it in significant(value) if it.text() not in ("(", ",", ")")]
                width = max(int(value.text()[:4]) if value.text().isdecimal() else len(sizes), 1)
            elif text.startswith(_PARTS_OF_TABLES) and "span" not in text:
                pending += [*children(*[*children(node, at)][-1])][::-1]
            elif of in ("CONTENT_BLOCK", "EQUATION", "STR", "FUNC_CALL") and not re.match(r"\w+\.[hv]line", text):
                self.outline.enter(Cell(table, *divmod(count, width)))
                self.outline.words(text[1:-1]) if of == "STR" else self._visit(node, at, text, scope)
                count += 1
            elif not node.text():
                self._visit(node, at, text, scope)
        self.outline.enter(outer)

    def _equation(self, node: SyntaxNode, at: int, text: str, scope: Scope) -> None:
        if self.rules.typed and SUSPECT.search(text):
            self.outcome.habits += habits(node, at, self.source, scope.names)
        if not text.endswith("$"):
            return  # Unclosed, so it runs on into prose.
        try:
            tokens = MathReader(scope, at).read(node.children())
        except Unsure as reason:
            self.outcome.unreadable(at, at + len(text), str(reason))
            return
        if tokens and not (self.rules.typed and self._continues(tokens, at)):
            self.outline.formula(tokens, self.outcome, self.rules)
        elif not tokens:
            return
        self._last = self.outline.sections[-1].formulas[-1].tokens, at + len(text)
        if self.rules.typed:
            self._run_on(*self._last)

    def _continues(self, tokens: list[Token], at: int) -> bool:
        """Join it to the last formula, if a relation is all that stands between them."""
        if not self._last or not (between := _BETWEEN.fullmatch(self.source, self._last[1], at)):
            return False
        before, formulas = self._last[0], self.outline.sections[-1].formulas
        ends = (next((it.sign for it in side if it.sign not in BLANKS), "") for side in (before[::-1], tokens))
        if (
            sum(sign in RELATIONS for sign in (*ends, between[1])) != 1
            or not formulas
            or formulas[-1].tokens is not before
        ):
            return False
        before += [*plain(between[1], between.start(1)), *tokens]
        return True

    def _run_on(self, tokens: list[Token], at: int) -> None:
        """The result or its scale may stand in the prose: `$12 × 12$ = 144`, `$2^32 ≈ 4$ billion`."""
        if (result := _RESULT.match(self.source, at)) and not any(token.kind == "name" for token in tokens[-1:]):
            tokens += plain(result[0].replace("\\", " "), at)
            at = result.end()
        if (scale := _SCALED.match(self.source, at)) and tokens[-1].kind == "number":
            tokens.append(Token("text", f"×{scale[1]}", scale.start(1), scale.end()))

    def cell(self, node: SyntaxNode, start: int, end: int, scope: Scope) -> None:
        """A table cell that has no math mode in it."""
        try:
            if tokens := _located(scope.tokens(node), self.source, start, end):
                self.outline.formula(tokens, self.outcome, self.rules)
        except Unsure as reason:
            self.outcome.unreadable(start, end, str(reason))


def macros(preamble: str) -> Scope:
    """A fresh scope with those of a sheet's preamble."""
    return Scope(_preamble(preamble).names.copy())


@lru_cache(maxsize=8)
def _preamble(preamble: str) -> Scope:
    scope = Scope()
    try:
        Walker(preamble, Rules(typed=False), Outline()).markup(parse(preamble), 0, scope)
    except Unsure:
        return Scope()
    return scope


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
