"""LaTeX and Markdown files as passages of Typst, through the same readers as a sheet's Markdown."""

import re

from ..base.diagnostics import Report, skipped
from ..base.source import Sourced
from ..syntax.latex.document import Formula, formulas, plain_cells, printed
from ..syntax.latex.formula import equation
from ..syntax.latex.macros import DEFINERS, Macros
from .findings import quote
from .page import Passage
from .screening import RELATION, may_compare_numbers

_COMMAND = re.compile(r"\\[A-Za-z]+")


def latex_passages(source: Sourced, report: Report) -> list[Passage]:
    text, macros = printed(source), Macros()
    passages = [Passage(_math(formula, macros, report)) for formula in formulas(text, macros)]
    cells = (Sourced(cell.replace("\\%", "%").replace("*", "\\*").strip(), cell.marks) for cell in plain_cells(text))
    return passages + [Passage(cell, cell=True) for cell in cells]


def markdown_passages(source: Sourced, report: Report) -> list[Passage]:
    from ..syntax.markdown.blocks import Markdown, Table

    macros, passages = Macros(), []
    for block in Markdown(lambda formula: _math(formula, macros, report), notes=True).blocks(source):
        if isinstance(block, Sourced):
            passages.append(Passage(block))
        elif isinstance(block, Table):
            passages += [Passage(cell, cell=True) for row in block.rows for cell in row]
    return passages


def _math(formula: Formula, macros: Macros, report: Report) -> Sourced:
    """Most formulas have no numbers to compare, and are not read. Notes need not compile, so a fault is a skip."""
    latex, typst = formula.latex, None
    if may_compare_numbers(latex) or any(name in DEFINERS or name in macros.own for name in _COMMAND.findall(latex)):
        typst, problems = equation(formula, macros)
        if typst is None and RELATION.search(latex) and re.search("[0-9]", latex):
            report.skipped.append(skipped(latex.where, f"{quote(latex)}: {problems[-1].message}"))
    return typst or Sourced("", latex.where)
