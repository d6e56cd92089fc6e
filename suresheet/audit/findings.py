"""What the audit has to say about one text, by offset, and how it is worded."""

from dataclasses import dataclass, field
from decimal import ROUND_HALF_UP, Context
from typing import Literal, NamedTuple

from ..base.diagnostics import Report, error, skipped, warning
from ..base.source import Sourced
from ..expr.tree import Numeral
from ..syntax.latex.quoting import as_typed
from . import intervals as iv
from .intervals import Interval
from .sides import Numeric
from .verdicts import Comparison, Verdict

_LONGEST_QUOTE = 120
_FAILS = {"<": "less than", ">": "greater than", "≤": "at most", "≥": "at least"}


class Finding(NamedTuple):
    code: Literal["arithmetic", "rounding", "latex-habit", "skipped"]
    offset: int
    message: str
    hint: str = ""
    spans: tuple[tuple[int, int], ...] = ()
    """The stretches of the text that stand, as they were typed, for each `{}` of the message."""


@dataclass
class Outcome:
    checked: int = 0
    findings: list[Finding] = field(default_factory=list)

    def add(self, other: "Outcome") -> None:
        self.checked += other.checked
        self.findings += other.findings

    def record(self, report: Report, text: Sourced) -> None:
        report.equations_checked += self.checked
        for code, offset, message, hint, spans in sorted(self.findings, key=lambda finding: finding.offset):
            *before, rest = message.split("{}", len(spans))
            quotes = (words + quote(as_typed(text, *span)) for words, span in zip(before, spans, strict=True))
            message, where = "".join(quotes) + rest, text.location_at(offset)
            if code == "skipped":
                report.skipped.append(skipped(where, message))
            else:
                report.diagnostics.append((error if code == "arithmetic" else warning)(code, where, message, hint))


def quote(text: str) -> str:
    text = " ".join(text.split())
    half = _LONGEST_QUOTE // 2
    return f"`{text}`" if len(text) <= _LONGEST_QUOTE else f"`{text[:half]} … {text[-half:]}`"


def skip(start: int, end: int, reason: str) -> Finding:
    return Finding("skipped", start, f"{{}}: {reason}", spans=((start, end),))


def mismatch(left: Numeric, relation: str, right: Numeric, found: Comparison) -> Finding:
    spans = tuple((side.tokens[0].start, side.tokens[-1].end) for side in (left, right))
    x, y = _distinct(found)
    claim = f"is not {_FAILS[relation]}" if relation in _FAILS else "does not equal"
    values = f"the left side is {x} and the right side is {y}"
    if found.entry:
        values = f"at {found.entry}, {values}"
    offset = right.tokens[0].start
    if found.verdict == Verdict.WRONG:
        hint = "Check both sides: the slip is in an operand as often as in the result."
        return Finding("arithmetic", offset, f"{{}} {claim} {{}}: {values}", hint, spans)
    if relation in _FAILS:
        return Finding("rounding", offset, f"{{}} {claim} {{}} as printed: {values}", "Print more digits.", spans)
    if relation == "≈":
        hint = "Print the operands with more digits, or raise `digits`."
        return Finding("rounding", offset, f"{{}} as printed does not give {{}}: {values}", hint, spans)
    hint = "Write ≈ (`approx`) in place of =, or correct the last digit."
    return Finding("rounding", offset, f"{{}} equals {{}} only after rounding: {values}", hint, spans)


def _distinct(found: Comparison) -> tuple[str, str]:
    """Both values, to enough digits to show how they differ."""
    figures = max(6, len(found.result.top.as_tuple().digits) + 2 if found.result else 0)
    for digits in (min(figures, 40), 12, 40):
        x, y = (_shown(value, found.result, digits) for value in (found.left, found.right))
        if x != y or iv.overlap(found.left, found.right):
            break
    return x, y


def _shown(value: Interval, result: Numeral | None, digits: int) -> str:
    if result and value == iv.point(result.top):
        number = result.top
    elif (integer := iv.whole(value)) is not None:
        return str(integer)
    else:
        number = Context(digits, ROUND_HALF_UP, iv.UP.Emin, iv.UP.Emax).normalize(iv.middle(value))
    return f"{number:f}" if -7 < number.adjusted() < 30 else f"{number:e}"
