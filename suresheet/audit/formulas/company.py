"""Decides on the links that failed, by the lines and the words round them, and says why the rest were not checked."""

from collections.abc import Iterable, Sequence

from ...expr.tree import Variable
from ...syntax.equation.letters import shown
from ..findings import Finding
from .case import Case, Evidence
from .claims import is_a_slip
from .lines import Line
from .names import Names
from .setting import Budget
from .trial import DIGITS, test
from .wording import finding

NEIGHBOURS, FAR = 5, 30
"""How many lines away the entries of a list and a condition on several variables may stand."""


def judge(lines: Sequence[Line]) -> None:
    for index, line in enumerate(lines):
        rules = line.formula.rules
        for case in line.cases:
            if rules.binding:
                slip = case if _is_testable(case, rules.typed) else None
            else:
                slip = _slip(case, lines, index) if rules.typed and not line.words.excuse else None
            if not slip:
                line.untested.append(_lacks(case) if rules.binding else "it may be a definition or a condition")
            elif not _follows_a_slip(line, case):
                case.reported = report(line, slip)
        _explain(line)


def _follows_a_slip(line: Line, case: Case) -> bool:
    """One wrong side in the middle of a chain is one mistake, not two."""
    return any(other.reported and other.link.right is case.link.left for other in line.cases)


def report(line: Line, case: Case) -> bool:
    """Unless it was only the precision of floats that failed."""
    is_rough = case.miss.kind == "values" and not case.miss.point.digits and not case.setting.has_arrays
    if is_rough and not case.trial.has("integral", "laplace", "Σ", "Σ…"):
        again = test(case.link, case.setting.names, Budget(), digits=DIGITS)
        if again.holds:
            line.confirm()
            return False
    line.equation.findings.append(finding(case.link, case.trial, case.repair, binding=line.formula.rules.binding))
    line.equation.state = "checked"
    return True


def _slip(case: Case, lines: Sequence[Line], index: int) -> Case | None:
    for each in (case, *case.others):
        each.evidence = each.evidence if each.evidence.rearranged else _evidence(each, lines, index)
        if is_a_slip(each):
            return each
    return None


def _heads(case: Case) -> set[str]:
    return {name.head for side in case.trial.free for name in side}


def _evidence(case: Case, lines: Sequence[Line], index: int) -> Evidence:
    line = lines[index]
    before, after = lines[max(index - NEIGHBOURS, 0) : index], lines[index + 1 : index + 1 + NEIGHBOURS]
    entries = [it for it in (*before, *after) if it.identities or (it.cases and not it.definition)]
    holding = sum(bool(it.identities) and it.words.is_an_entry for it in entries)
    is_entry = line.words.is_an_entry and line.judged.chain.opened_by != "⇒"
    is_majority = holding >= 2 * (len(entries) - holding) and holding > (len(lines) > 3)
    return Evidence(
        listed=is_entry and is_majority and not line.definition,
        rewritten=line.identities > 0,
        solved=_is_solved(case, line, after) or (holding < 2 and _is_a_step(case, line, [*before[-1:], *after[:1]])),
        constrained=_is_constrained(case, line, lines[max(index - FAR, 0) : index]),
    )


def _is_solved(case: Case, line: Line, after: Sequence[Line]) -> bool:
    """A line soon after gives its one unknown a value. Where the name had one already, the new one must fit."""
    if after and after[0].sides[0] and after[0].sides[0][0].sign == "+" and case.link.right is line.sides[-1]:
        return True  # The side goes on in the next formula.
    for later in after:
        if (value := later.definition) and value.is_value and later.formula.paragraph <= line.formula.paragraph + 3:
            if {value.key} == _heads(case) and not later.words.is_new:
                return True
            if case.trial.closed and case.setting.names.has(value.name):
                return test(case.link, Names([*case.setting.names, value]), case.budget).holds
    return False


def _is_a_step(case: Case, line: Line, neighbours: Sequence[Line]) -> bool:
    """Of solving an equation: an arrow leads to it or from it, or the next line of its formula fails too."""
    if line.identities or line.definition or case.trial.closed:
        return False
    steps = (it for it in neighbours if it.formula is line.formula and not it.identities)
    chain = line.judged.chain
    is_led_to = chain.opened_by == "⇒" and any(it.cases or it.untested for it in neighbours)
    return (
        is_led_to or chain.closed_by == "⇒" or any(_heads(other) == _heads(case) for it in steps for other in it.cases)
    )


def _is_constrained(case: Case, line: Line, before: Sequence[Line]) -> bool:
    """An earlier condition is in its variables alone, or its own chain ends in one."""
    own, paragraph = _heads(case), line.formula.paragraph
    for earlier in before:
        if not (earlier.equation.is_wrong or earlier.definition or earlier.identities):
            for heads in map(_heads, earlier.cases):
                if heads and heads <= own and (len(heads) > 1 or earlier.formula.paragraph >= paragraph - 1):
                    return True
    return any(other is not case and len(own) > 1 and not all(other.trial.free) for other in line.cases)


def _is_testable(case: Case, typed: bool) -> bool:
    """Under `audit: all` a failure is an error, unless symbols that nothing gives a value may explain it."""
    left, right = (_undeclared(case, own) for own in case.trial.free)
    if case.setting.unknown or (case.setting.doubt and (left or right)):
        return False
    if case.miss.kind == "shapes":
        return not _undeclared(case, case.miss.point.drawn)
    if not typed or not (left or right):
        return not (left or right)
    if any(len(name.head) > 1 for name in left | right):
        return False
    return left == right or (not len(case.setting.names) and (not left or not right or is_a_slip(case)))


def _undeclared(case: Case, names: Iterable[Variable]) -> set[Variable]:
    setting = case.setting
    return {it for it in names if not setting.names.has(it) and not (it in setting.counted and it.head in "ijk")}


def _lacks(case: Case) -> str:
    names = sorted(map(shown, _undeclared(case, case.miss.point.drawn)))
    return _no_values(names) if names else "a function in it is not defined"


def _no_values(names: Sequence[str]) -> str:
    listed = " and ".join(filter(None, [", ".join(names[:-1][:8]), names[-1]]))
    return f"nothing gives {'a value' if len(names) == 1 else 'values'} to {listed}"


def _explain(line: Line) -> None:
    equation, definition, rules = line.equation, line.definition, line.formula.rules
    reason = next(iter(line.untested), "")
    if equation.state == "unchecked":
        equation.reason = "it is a definition" if definition else "it is a condition" if line.exempt else reason
    if not (rules.binding and rules.typed) or equation.is_wrong or not {"=", "≈"} & {*line.relations}:
        return
    if equation.state == "skipped":
        reason = equation.reason
    elif definition and not definition.used and equation.state != "checked" and not reason:
        reason = _no_values([shown(definition.name), *sorted(definition.lacks)]) + ", and no checked equation uses it"
    if reason:
        hint = "Give its symbols under `where`. If it is a condition, list it under `conditions`."
        message = f"{{}} is not checked: {reason}"
        equation.findings.append(Finding("unchecked", equation.span[0], message, hint, (equation.span,)))
