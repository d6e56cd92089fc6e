"""The rule for math. It runs before all others, so that no `*`, `|` or line start in a formula reads as markup.

Each formula, and each `{{ slot }}`, gives way to one private-use character.
"""

import re
from dataclasses import dataclass, field

from ...base.diagnostics import Diagnostic, Refusal, error, warning
from ...base.source import Edit, Sourced, part
from ..latex.document import BRACKETED, INSIDE, TEXT, Formula
from ..typst.escaping import SLOT

LIFTED = re.compile("[\U000f0000-\U0010fffd]")
_FIRST, _MOST = 0xF0000, 0xFFFE

_CODE = (
    r"^[ \t>]*(?:[-*+] +|[0-9]+[.)] +)?(?P<fence>`{3,}(?=[^`\n]*$)|~{3,}).*?(?:\n[ \t>]*(?P=fence)[`~]*|\Z)"
    r"|(?<!`)(?P<ticks>`++)(?:(?!\n[ \t]*\n).){1,2000}?(?<!`)(?P=ticks)(?!`)"
)
_BODY = rf"(?:(?!`){INSIDE})++"
_MATH = (
    rf"\$\$(?P<display>(?:{TEXT}|[^$\\]|\\.|\$(?!\$))++)\$\$|{BRACKETED}|(?P<command>\\[A-Za-z]{{2,}})|\\."
    # `$5 and $10` is not a formula.
    rf"|\$(?P<inline>(?=[^\s0-9]){_BODY}(?<!\s)(?=\$)|(?=[0-9]){_BODY}(?<!\s)(?=\$(?![0-9]))| [^$\n]+ (?=\$))\$"
)
_IN_A_SHEET = re.compile(
    rf"{_CODE}|{_MATH}|(?P<open>\$\$|\$(?=[A-Za-z\\(]))|(?P<kept>{SLOT.pattern}|{LIFTED.pattern})",
    re.DOTALL | re.MULTILINE,
)
# Notes were written for other programs, which take more spellings of a formula and hide HTML.
_IN_NOTES = re.compile(
    r"^[ \t>]*```math[ \t]*\n(?P<display___>(?:[^`]|`(?!``))++)```|\$`(?P<inline__>[^`\n]+)`\$"
    rf"|{_CODE}|(?P<hidden><!--.*?(?:-->|\Z)|<(?P<tag>pre|code)\b.*?(?:</(?P=tag)>|\Z))|{_MATH}"
    rf"|\$(?P<inline___>(?=[^$\n]*[=\\]|[^0-9]){_BODY})\$(?![0-9])|(?P<kept>{LIFTED.pattern})",
    re.DOTALL | re.MULTILINE,
)


@dataclass
class Lifted:
    markdown: Sourced
    typed: dict[str, Sourced] = field(default_factory=dict)
    """What each character stands for."""
    formulas: dict[str, Formula] = field(default_factory=dict)
    warnings: list[Diagnostic] = field(default_factory=list)

    def restored(self, text: str) -> str:
        """For code and addresses, in which a dollar sign starts nothing."""
        return LIFTED.sub(lambda found: self.typed.get(found[0], found[0]), text)


def lift(text: Sourced, *, notes: bool) -> Lifted:
    lifted, edits = Lifted(text), []
    for found in (_IN_NOTES if notes else _IN_A_SHEET).finditer(text):
        kind, where = found.lastgroup or "", text.location_at(found.start())
        if kind == "open":
            hint = "Close the formula, with no space before the closing `$`, or write `\\$` for a dollar sign."
            raise Refusal(error("markup", where, f"this `{found[0]}` is not closed", hint))
        if kind == "command":
            message = f"`{found[0]}` is outside a formula, so it is printed as typed"
            hint = "Put math between `$` signs, and use Markdown for the rest. Write `\\\\` for a backslash."
            lifted.warnings.append(warning("markup", where, message, hint))
        elif kind == "hidden":
            edits.append(Edit(*found.span(), ""))
        elif kind.startswith(("kept", "inline", "display")):
            if len(edits) == _MOST:
                raise Refusal(error("limit", where, f"this holds more than {_MOST:,} formulas and values", "Split it."))
            character = chr(_FIRST + len(edits))
            lifted.typed[character] = part(text, *found.span())
            edits.append(Edit(*found.span(), character))
            if kind != "kept":
                lifted.formulas[character] = Formula(_unquoted(text, *found.span(kind)), kind.startswith("display"))
    lifted.markdown = text.edited(edits)
    return lifted


def _unquoted(text: Sourced, start: int, end: int) -> Sourced:
    """A formula without the marks of the block quote that it stands in."""
    latex = part(text, start, end)
    if "\n" not in latex or not (quote := re.match(r"(?:[ \t]*>)+", text[text.rfind("\n", 0, start) + 1 : start])):
        return latex
    marks = re.finditer(rf"(?<=\n)(?:[ \t]*>){{1,{quote[0].count('>')}}}", latex)
    return latex.edited(Edit(*mark.span(), "") for mark in marks)
