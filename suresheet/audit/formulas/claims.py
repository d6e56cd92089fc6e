"""Whether a link that fails was plainly meant to hold. Most are definitions or conditions, and then it is no slip."""

from ...expr.tree import Node, Numeral, Variable, nodes
from ...syntax.equation.letters import INTEGERS
from ...syntax.tokens import Unsure
from . import identities, measurements, series
from .case import ELEMENTARY, Case
from .links import CALCULUS
from .points import Point
from .values import magnitude


def is_a_slip(case: Case) -> bool:
    trial = case.trial
    if trial.result != "fails":
        return False
    names = case.setting.names
    if case.miss.kind == "terms":
        return not case.miss.point.drawn and not measurements.may_lack_a_unit(case)
    if case.setting.doubt or case.miss.kind == "shapes" or any(it.weak for it in case.setting.trees):
        return False
    if case.evidence.rearranged:
        return _as_a_rearrangement(case)
    declared = any(it.given for it in names) and all(map(names.has, case.written - case.setting.counted))
    if declared and (trial.closed or all(trial.free)):
        return True
    if trial.is_series:
        return _as_a_series(case)
    if trial.has("E"):
        return trial.free[0] == trial.free[1] and case.is_mended_by("sign", "number")
    if trial.has(*CALCULUS, "at"):
        return _as_calculus(case)
    return measurements.is_a_slip(case) if trial.closed else identities.is_a_slip(case)


def _as_a_rearrangement(case: Case) -> bool:
    """Two different products of the same variables are not both laws, nor is a second form of one that has held."""
    ((law, tree),) = case.setting.trees.items()
    is_a_product = not any(node.op == "+" for node in (*case.nodes(), *nodes(tree)))
    if not case.is_explicit or case.trial.has(*CALCULUS):
        return False
    return is_a_product or law.used or case.is_mended_by("sign", "number", "factor")


def _as_a_series(case: Case) -> bool:
    left, right = ({it for it in own if it.head not in INTEGERS} for own in case.trial.free)
    if not case.is_explicit or left != right or any(isinstance(tree, Variable) for tree in case.trial.trees):
        return False
    if case.link.relation == "=":
        return True
    if not any(node.op in ELEMENTARY or node.op in ("^", "/") for node in nodes(case.trial.trees[0])):
        return False
    if case.link.relation == "∼":
        return all(name.head.islower() for name in left)
    return len(series.terms(case.trial.trees[1]).first) > 1 and bool(case.repair)


def _as_calculus(case: Case) -> bool:
    trial, evidence = case.trial, case.evidence
    if not trial.has(*CALCULUS):
        return False
    if not case.is_explicit:
        return _is_a_rule(case) and case.is_mended_by("sign", "number", "factor")
    at = int(not any(node.op in CALCULUS for node in nodes(trial.trees[0])))
    own, other, result = trial.free[at], trial.free[1 - at], trial.trees[1 - at]
    axes = {node.args[1] for node in nodes(trial.trees[at]) if node.op in ("integral", "diff") and len(node.args) == 2}
    if isinstance(result, Variable) and result not in own:
        return False
    if other - own - axes:
        return bool(case.renaming)
    if evidence.row or (evidence.listed and not _is_zero(result)):
        return True
    defined = [
        any(case.setting.names.letters(it) for it in nodes(tree) if isinstance(it, Variable)) for tree in trial.trees
    ]
    if evidence.solved or (evidence.constrained and not trial.closed) or (all(defined) and not case.repair):
        return False
    return bool(other) or not _varies(case, at)


def _is_zero(tree: Node) -> bool:
    return isinstance(tree, Numeral) and not tree.top


def _is_a_rule(case: Case) -> bool:
    """A rule has an operator round a compound expression. A differential equation has none."""
    left, right = case.trial.free
    operands = [node.args[0] for node in case.nodes() if node.op in CALCULUS]
    compound = case.link.form == "derivative" or any(
        it.op not in ("", "call", "diff") or (it.op == "call" and it.args[1].op) for it in operands
    )
    return left == right and compound and all(len([*nodes(tree)]) > 3 for tree in case.trial.trees)


def _varies(case: Case, at: int) -> bool:
    """Then a number on the other side fixes an unknown."""
    point, value = case.miss.point, (case.miss.left, case.miss.right)[at]
    if not case.trial.free[at] or case.trial.by_slopes:
        return bool(case.trial.free[at])
    try:
        again = Point(point.setting, point.domain, point.seed + 1, point.digits).value(case.trial.trees[at])
        return bool(again != value and magnitude(again - value) > 1e-6 * magnitude(value))
    except (ArithmeticError, ValueError, TypeError, Unsure):
        return True
