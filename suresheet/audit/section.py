"""Judges the formulas of one section: their arithmetic first, and then whatever has letters or units."""

from ..syntax.symbols import RELATIONS
from .findings import Equation
from .judge import Judge, Judged
from .outline import Formula, Section


def judge(section: Section, preamble: str = "") -> None:
    """Each equation is added to the outcome of its passage."""
    chains = [(formula, it) for formula in section.formulas for it in _arithmetic(formula)]
    if any(formula.rules.checked and _has_letters(it) for formula, it in chains):
        from .formulas.reader import follow

        follow(section, [(formula, it) for formula, it in chains if formula.rules.checked], preamble)
    for formula, it in chains:
        if it.equation.state != "unchecked" or {"=", "≈"} & {*it.chain.relations}:
            it.equation.reason = it.equation.reason or "it has nothing to compare"
            formula.outcome.equations.append(it.equation)


def _has_letters(judged: Judged) -> bool:
    return len(judged.compared) < len(judged.chain.relations) or not judged.chain.relations


def _arithmetic(formula: Formula) -> list[Judged]:
    rules = formula.rules
    judged = Judge(rules.log_base, rules.typed).chains(formula.tokens)
    for it in judged:
        if not rules.checked:
            it.equation = Equation(it.equation.span, reason="it stands under `audit: false`")
        elif rules.typed and not rules.binding and it.equation.is_wrong and _is_on_purpose(it, formula):
            it.equation = Equation(it.equation.span, "skipped", "the words beside it say that it is no calculation")
    return judged


def _is_on_purpose(judged: Judged, formula: Formula) -> bool:
    """As in "0 = 5, so there is no solution", and "the ranking is 3 < 1 < 2"."""
    words = formula.words_at(judged.equation.span[0])
    sides, relations = judged.chain.sides, {*judged.chain.relations}
    if relations <= RELATIONS - {"=", "≈"} and all(len(side) == 1 and side[0].text.isdigit() for side in sides):
        numbers = sorted(int(side[0].text[:9]) for side in sides)
        if words.is_a_ranking or (len(sides) > 2 and numbers == list(range(1, len(sides) + 1))):
            return True
    return words.is_absurd
