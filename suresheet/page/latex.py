"""The LaTeX math of one edition, with the macros of its preamble. Its reader is imported on first use."""

from functools import cached_property
from typing import TYPE_CHECKING

from ..base.diagnostics import Diagnostic, Refusal
from ..base.source import Sourced

if TYPE_CHECKING:
    from ..syntax.latex.document import Formula
    from ..syntax.latex.macros import Macros


class Latex:
    def __init__(self, preamble: Sourced | None, diagnostics: list[Diagnostic]) -> None:
        self.preamble = preamble if preamble and preamble.lstrip().startswith(("\\", "%")) else None
        self.diagnostics = diagnostics

    @cached_property
    def macros(self) -> "Macros | None":
        """None if the preamble is at fault, when every use of a macro would be reported too."""
        from ..syntax.latex.macros import Macros, read_preamble

        try:
            return read_preamble(self.preamble) if self.preamble else Macros()
        except Refusal as refusal:
            self.diagnostics += refusal.diagnostics
            return None

    def inline(self, latex: Sourced) -> Sourced:
        from ..syntax.latex.document import Formula

        return self.equation(Formula(latex, display=False))

    def equation(self, formula: "Formula") -> Sourced:
        """As Typst markup. A formula that is at fault is reported and left out."""
        from ..syntax.latex.formula import equation

        typst, problems = equation(formula, self.macros, slots=True) if self.macros else (None, [])
        self.diagnostics += problems
        if typst is None or any(found.severity == "error" for found in problems):
            return Sourced("", formula.latex.where)
        return typst
