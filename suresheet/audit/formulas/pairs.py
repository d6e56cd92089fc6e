"""Claims with no `=`: a function and its Laplace transform on either side of an arrow, and sides joined by ∼ or ≡."""

from collections.abc import Sequence
from itertools import pairwise

from ...syntax.equation.letters import letters, spelling
from .case import Case, Evidence
from .claims import is_a_slip
from .company import report
from .lines import Line, without_remarks
from .links import Link
from .names import Names
from .setting import Budget
from .trial import test


def judge(lines: Sequence[Line]) -> None:
    """They count as equations only if they are checked."""
    cases = []
    for a, b in pairwise(lines):
        if a.formula is b.formula and not a.judged.modular and (link := _link(a, b)):
            cases.append(
                (a.apart([*a.sides[-1], *b.sides[0]]), Case(link, test(link, Names(), budget := Budget()), budget))
            )
    holding = [(case.link.relation, case.link.form) for _, case in cases if case.trial.holds]
    for line, case in cases:
        count, words = holding.count((case.link.relation, case.link.form)), line.words
        case.evidence = Evidence(listed=count > 1, row=count > 0 or words.mention("laplace|拉普拉斯|拉氏"))
        if case.trial.holds:
            line.confirm()
        elif (case.evidence.row or not case.link.form) and not words.excuse and is_a_slip(case):
            report(line, case)
        if line.equation.state == "checked":
            line.formula.outcome.equations.append(line.equation)


def _link(a: Line, b: Line) -> Link | None:
    sign, left, right = a.judged.chain.closed_by, a.sides[-1], b.sides[0]
    if len(right) > 1 and right[1].sign == "⇒":  # The splitter keeps a bare number before the arrow.
        right = without_remarks(right[2:])
    if not left or not right or spelling(left) == spelling(right):
        return None
    log_base = a.formula.rules.log_base
    if (sign == "≡" and letters(left)) or (sign == "∼" and letters(left) & letters(right)):
        return Link(left, "∼" if sign == "∼" else "=", right, log_base=log_base)
    for time, frequency in ((left, right), (right, left)) if sign == "⇒" and not a.relations + b.relations else ():
        if "s" in letters(frequency) - letters(time) and "t" not in letters(frequency):
            return Link(time, "=", frequency, "laplace", log_base=log_base)
    return None
