"""Find the equations in LaTeX, or in Markdown with LaTeX math. Only those with numbers to compare are parsed."""

import re
from collections.abc import Iterator

from ..syntax.tokens import Budget, Unsure, plain
from .findings import Outcome
from .judge import Judge
from .latex_macros import DEFINITION, Macro, define
from .latex_math import LatexReader
from .latex_tree import parse
from .screening import may_be_a_chain, may_compare_numbers

# A blank line ends any math, so that one stray `$` spoils only its own paragraph.
_INSIDE = r"(?:[^$\\\n]|\\(?:text\w*|mbox)\{[^{}\n]*\}|\\.|\n(?![ \t]*\n))"
_MATH = re.compile(
    rf"\$\$\s*+(?P<display>{_INSIDE}++)\s*+\$\$"
    rf"|\$(?P<inline>{_INSIDE}++)\$"
    r"|\\\[(?P<square>(?:[^\\]|\\[^\[\]])*+)\\\]"
    r"|\\\((?P<round>(?:[^\\]|\\[^()])*+)\\\)"
    r"|\\begin\{(?P<name>(?:equation|align|alignat|flalign|gather|multline|eqnarray|displaymath|math|dmath)\*?)\}"
    r"(?:(?<=alignat\})\{\d+\}|(?<=alignat\*\})\{\d+\})?"
    r"(?P<environment>(?:[^\\]|\\(?!(?:end|begin)\{(?P=name)\}).)*+)\\end\{(?P=name)\}"
    rf"|(?P<definition>{DEFINITION})"
    r"|\\.|\$\$",
    re.DOTALL,
)
_UNPRINTED = re.compile(
    r"(?P<kept>\\[\\%])|%[^\n]*"
    r"|\\verb\*?(?P<mark>[^a-zA-Z\s])[^\n]{0,200}?(?P=mark)"
    r"|\\begin\{(?P<name>[vV]erbatim\*?|lstlisting|minted|comment|tikzpicture)\}.*?(?:\\end\{(?P=name)\}|\Z)"
    r"|\\iffalse\b.*?(?:\\fi\b|\Z)",
    re.DOTALL,
)
_TABLE = re.compile(r"\\begin\{(tabular|longtable)\*?\}(.*?)(?:\\end\{\1|\Z)", re.DOTALL)
_CELL = re.compile(r"(?:(?<=&)|(?<=\\\\)|(?<=\\hline))(?:[^&\\${}]|\\%)++(?=&|\\\\|\Z)")
_COMMAND = re.compile(r"\\([a-zA-Z]+)")


def audit_latex(source: str) -> Outcome:
    text = _UNPRINTED.sub(lambda found: found["kept"] or blanked(found[0]), source)
    outcome = audit_math(text, source)
    for table in _TABLE.finditer(text):
        for cell in _CELL.finditer(text, *table.span(2)):
            outcome.add(audit_cell(cell[0].replace("\\%", " %"), cell.start(), source))
    return outcome


def blanked(text: str) -> str:
    """Nothing to read, in the same space. A line of it is not a blank line, which would end a paragraph."""
    return re.sub(r"[^\n]", "\v", text)


def audit_cell(cell: str, start: int, source: str) -> Outcome:
    return Judge(source).equation(plain(cell, start)) if may_be_a_chain(cell) else Outcome()


def audit_math(text: str, source: str) -> Outcome:
    """Judge the math in `text`, which is `source` with what is not printed blanked out."""
    outcome, judge = Outcome(), Judge(source)
    macros: dict[str, Macro] = {}
    reader = LatexReader(macros, Budget())
    for start, math in _equations(text, macros):
        if may_compare_numbers(math) or (
            macros and any(_is_numeric(macros.get(name)) for name in _COMMAND.findall(math))
        ):
            try:
                if tokens := reader.read(parse(math, start)):
                    outcome.add(judge.equation(tokens))
            except (Unsure, RecursionError) as reason:
                why = str(reason) if isinstance(reason, Unsure) else "it is nested too deeply to read"
                outcome.add(judge.unreadable(start, start + len(math), why))
    return outcome


def _is_numeric(macro: Macro | None) -> bool:
    """Whether a macro may bring a number or a relation that the equation does not show."""
    return macro is not None and bool(re.search(r"(?<!#)\d|=|approx", macro.body))


def _equations(text: str, macros: dict[str, Macro]) -> Iterator[tuple[int, str]]:
    at = 0
    while found := _MATH.search(text, at):
        at = found.end()
        if found.lastgroup == "definition":
            at = max(at, define(text, found.start(), macros))
        elif found.lastgroup:
            start, end = found.span(found.lastgroup)
            # Markdown notes define their macros inside math.
            while inner := re.compile(DEFINITION).search(text, start, end):
                start = max(inner.end(), define(text, inner.start(), macros))
            yield start, text[start:end]
