"""LaTeX and Markdown files as passages of Typst, through the same readers as a sheet's Markdown."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from ..base.diagnostics import Report, skipped, unchecked
from ..base.passage import Passage
from ..base.source import Sourced, joined, part
from ..syntax.latex.document import Formula, pieces, printed
from ..syntax.latex.formula import equation
from ..syntax.latex.macros import Macros
from ..syntax.typst.escaping import as_markup
from .findings import quote

_RELATION = re.compile(r"[=≈]|\\approx")
_NUMERIC = re.compile(r"[0-9].*(?:[=≈<>]|\\approx|\\[lg]eq?).*[0-9]", re.DOTALL)
_TABLE = r"\{(?:tabular[x*y]?|longtable|tblr|tabu|supertabular)\}"
_GROUP = r"\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*+\})*+\})*+\}"
_STRUCTURE = re.compile(
    rf"\\(?:part|chapter|(?:sub)*section|paragraph)\*?(?:\[[^\]\n]*\])?(?=\{{)(?:\{{(?P<heading>[^{{}}]*+))"
    rf"|(?P<problem>\\(?:begin|end)\{{(?:ex[a-z]*|xmp|problem|question|theorem|lemma|aufgabe|beispiel|frame)\*?\}})"
    rf"|(?P<table>\\begin{_TABLE}(?:\[[^\]\n]*\]|{_GROUP})*)|(?P<end>\\end{_TABLE})"
    r"|(?P<item>\\item\b)|(?P<row>\\\\(?:\[[^\]\n]*\])?)|(?P<column>(?<!\\)&)|(?P<paragraph>\n[ \t]*\n\s*)"
)
_COMMAND = re.compile(
    r"\\(?:begin|end|label|ref|eqref|cite|[hv]space\*?|color|textcolor|cline)\{[^{}]*\}|\\[A-Za-z]+|\\(?!%)|[{}\v~]"
)


@dataclass
class _Latex:
    """Keeps a document's words, and the structure that tells what its formulas mean."""

    source: Sourced
    passages: list[Passage] = field(default_factory=list)
    pending: list[Sourced] = field(default_factory=list)
    place: tuple[int, int] | None = None

    def prose(self, text: Sourced) -> None:
        done = 0
        for found in _STRUCTURE.finditer(text):
            if self.place or found.lastgroup not in ("row", "column"):
                self._words(part(text, done, found.start()))
                self._structure(found, Sourced("", text.location_at(found.start())))
                done = found.end()
        self._words(part(text, done, len(text)))

    def _structure(self, found: re.Match[str], here: Sourced) -> None:
        kind, (row, column) = found.lastgroup, self.place or (0, 0)
        if kind in ("paragraph", "item") and self.place:
            return
        self.flush()
        if kind in ("heading", "problem"):
            self.pending.append(Sourced(f"= {as_markup(_plain(found['heading'] or ''))}", here.where))
            self.flush()
        elif kind == "item":
            self.pending.append(Sourced("- ", here.where))
        elif kind != "paragraph":
            self.place = {"table": (0, 0), "row": (row + 1, 0), "column": (row, column + 1)}.get(kind or "")

    def _words(self, text: Sourced) -> None:
        if words := _plain(text):
            first = len(text) - len(text.lstrip())
            self.pending.append(
                Sourced(
                    as_markup(words.strip()).join(" " * (it == " ") for it in (words[0], words[-1])),
                    text.location_at(first),
                )
            )

    def flush(self) -> None:
        if self.pending:
            text = joined(self.pending)
            start = len(text) - len(text.lstrip())
            text = part(text, start, max(len(text.rstrip()), start))
            self.passages.append(Passage(text, block=self.source.where, cell=bool(self.place), place=self.place))
        self.pending = []


def _plain(latex: str) -> str:
    return re.sub(r"\s+", " ", _COMMAND.sub(" ", latex).replace("\\%", "%"))


def latex_passages(source: Sourced, report: Report) -> list[Passage]:
    document, macros = _Latex(source), Macros()
    for piece in pieces(printed(source), macros):
        if isinstance(piece, Formula):
            document.pending.append(_math(piece, macros, report))
        else:
            document.prose(piece)
    document.flush()
    return document.passages


def markdown_passages(source: Sourced, report: Report) -> Iterator[Passage]:
    from ..syntax.markdown.blocks import Markdown, Table

    macros = Macros()
    for block in Markdown(lambda formula: _math(formula, macros, report), notes=True).blocks(source):
        if isinstance(block, Sourced):
            yield Passage(block, block=source.where)
        elif isinstance(block, Table):
            for row, cells in enumerate(block.rows):
                for column, cell in enumerate(cells):
                    yield Passage(cell, block=source.where, cell=True, place=(row, column))


def _math(formula: Formula, macros: Macros, report: Report) -> Sourced:
    """Notes need not compile, so an equation that cannot be read is only counted."""
    latex = formula.latex
    typst, problems = equation(formula, macros)
    if typst is None and (numeric := _NUMERIC.search(latex[:2000]) or _RELATION.search(latex)):
        make, listed = (skipped, report.skipped) if numeric.re is _NUMERIC else (unchecked, report.unchecked)
        listed.append(make(latex.where, f"{quote(latex)}: {problems[-1].message}"))
    return typst or Sourced("", latex.where)
