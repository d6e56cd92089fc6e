"""Reads a section's chains in order, and tests each link that has letters or units with the names then in force."""

from collections.abc import Sequence
from dataclasses import replace

from ...expr.tree import Unit, nodes
from ...syntax.equation.letters import letters, spelling
from ...syntax.tokens import walk
from ...syntax.units import readings
from ..judge import Judged
from ..outline import Formula, Section
from . import company, pairs, tables, working
from .case import Case
from .defining import Glossary
from .identities import is_an_identity
from .laws import restate
from .lines import Line, lines_of
from .links import Link, Trial
from .names import Names
from .setting import MAX_STEPS, MAX_STEPS_DECLARED, Budget
from .trial import test

MAX_TOKENS = 1500
"""In one link."""


def follow(section: Section, chains: Sequence[tuple[Formula, Judged]], preamble: str) -> None:
    lines = lines_of(chains, preamble)
    if lines[0].formula.rules.typed:
        _read(lines, Glossary(lines, preamble))
        tables.judge(section, lines)
        pairs.judge(lines)
    else:
        working.read(lines, preamble)
    company.judge(lines)


def _read(lines: Sequence[Line], glossary: Glossary) -> None:
    for line, following in zip(lines, [*lines[1:], None], strict=True):
        if line.judged.modular:
            continue
        if head := glossary.opened(line):
            restate(line, head, glossary)
        _links(line, int(bool(head)), glossary.names)
        glossary.close(line, head, following)


def _links(line: Line, start: int, names: Names) -> None:
    """A side that cannot be read is passed over, and its neighbours are compared."""
    good = start
    for at in range(start + 1, len(line.sides)):
        if at not in line.exempt and line.relations[at - 1] in "=≈" and at not in line.judged.compared:
            bridges = good < at - 1 and {*line.relations[good:at]} <= {"=", "≈"}
            if not _tested(line, at - 1, at, names) and not (bridges and _tested(line, good, at, names)):
                continue
        good = at
    if start and not line.cases and not line.judged.compared:
        _sum_of_units(line, names)


def _tested(line: Line, left: int, right: int, names: Names) -> bool:
    """Whether the link could be tested."""
    link = line.link(left, right)
    if not link.left or not link.right:
        line.untested.append("a side is missing")
        return False
    if spelling(link.left) == spelling(link.right):
        line.untested.append("both sides are the same")
        return True
    case = _case(link, names, binding=line.formula.rules.binding)
    trial = case.trial
    if right in line.judged.doubted and trial.closed and not _has_more_than_numbers(trial):
        return False
    if trial.holds:
        line.confirm(right)
        line.identities += is_an_identity(trial)
    elif trial.result == "fails":
        line.cases.append(case)
    else:
        line.untested.append(trial.reason)
        return False
    for definition in trial.setting.trees if trial.setting and (trial.holds or line.formula.rules.binding) else ():
        definition.used = True
    return True


def _has_more_than_numbers(trial: Trial) -> bool:
    """Otherwise the doubt that the arithmetic had stands."""
    has_unit = any(isinstance(node, Unit) for tree in trial.trees for node in nodes(tree))
    return has_unit or trial.has("gamma", "zeta", "i", "°")


def _case(link: Link, names: Names, *, binding: bool) -> Case:
    """With ever more of the names followed, since a letter may have been put to a new use. One that holds is enough."""
    budget, own = Budget(MAX_STEPS_DECLARED if binding else MAX_STEPS), letters(link.left)
    if sum(1 for _ in walk([*link.left, *link.right])) > MAX_TOKENS:
        return Case(link, Trial("untested", "it is too long"), budget)
    names = names.about(own | letters(link.right))
    views = [
        names.only(lambda it: it.given),
        names.only(lambda it: it.given or bool(it.parameters) or (it.key in own and not it.is_value)),
        names.only(lambda it: it.given or not it.is_value),
        names,
    ]
    cases = []
    for view in {len(view): view for view in views[:: -1 if binding else 1]}.values():
        cases.append(Case(link, test(link, view, budget), budget))
        if cases[-1].trial.holds:
            return cases[-1]
    # A long trail of formulas is too easily followed wrongly, unless it ends in numbers.
    failed = [it for at, it in enumerate(cases) if it.trial.result == "fails" and (at < 2 or it.trial.closed)]
    return cases[0] if binding or not failed else replace(failed[0], others=failed[1:])


def _sum_of_units(line: Line, names: Names) -> None:
    """`F = 8 N + 2 kg` is wrong whatever F is."""
    side = line.sides[1]
    units = sum(token.kind == "text" and bool(readings(token.text)) for token in side)
    if units > 1 and any(token.sign in ("+", "-") for token in side[1:]):
        case = _case(Link(side, "=", side), names, binding=False)
        line.cases += [case] if case.trial.miss and case.miss.kind == "terms" else []
