"""Whether a failing link with no free variable is a slip: quantities, names with values, complex numbers."""

from ...expr.tree import Node, Numeral, Unit, Variable, nodes
from ..sides import printed_numbers
from .agreement import without_unit
from .case import ELEMENTARY, Case
from .values import Quantity, magnitude

# What joins unlike dimensions in a correspondence such as 1 u = 931.5 MeV:
# c, c², N_A, h, hc, k_B, g, a mole of gas, and the density of water.
_BRIDGES = (2.998e8, 8.988e16, 6.022e23, 6.626e-34, 1.986e-25, 1.381e-23, 9.81, 0.0224, 1000.0)


def is_a_slip(case: Case) -> bool:
    trial, miss = case.trial, case.miss
    if miss.kind == "undefined" or case.setting.unknown or any(isinstance(tree, Variable) for tree in trial.trees):
        return False
    named, has_units = (
        [any(isinstance(it, kind) for it in nodes(tree)) for tree in trial.trees] for kind in (Variable, Unit)
    )
    measured = [isinstance(value, Quantity) for value in (miss.left, miss.right)]
    if any(measured) and not all(a or b for a, b in zip(measured, has_units, strict=True)):
        return False
    if miss.kind == "dimensions" and (may_lack_a_unit(case) or _is_a_correspondence(case)):
        return False
    if any(named):
        is_zero = any(isinstance(tree, Numeral) and not tree.top for tree in trial.trees)
        return not all(named) and not case.evidence.solved and (not is_zero or trial.has("call"))
    imaginary = sum(node.op == "i" for node in case.nodes())
    return any(has_units) or trial.has("gamma") or imaginary > 1 or (imaginary == 1 and trial.has("exp", "|", "^"))


def may_lack_a_unit(case: Case) -> bool:
    values = (tree for definition, tree in case.setting.trees.items() if definition.is_value)
    is_bare = any(not any(isinstance(node, Unit) for node in nodes(tree)) for tree in values)
    return is_bare or any(map(_lacks_a_unit, case.trial.trees))


def _lacks_a_unit(tree: Node) -> bool:
    """Whether a measured value may have been typed without its unit, as 9.8 often is. A half or a 2 is a factor."""
    if isinstance(tree, Numeral):
        return tree.top.copy_abs() > 8 or tree.top * 4 % 1 != 0
    number, unit = without_unit(tree)
    if (unit and (printed_numbers(number) or tree.op == "*")) or tree.op in ELEMENTARY - {"sqrt"}:
        return False
    following = [*tree.args[1:], None]
    # Not an exponent, nor the figures before a power of ten and its unit.
    operands = (
        a for a, b in zip(tree.args, following, strict=False) if not (b and b.op == "*" and b.args[0].op == "^")
    )
    return any(map(_lacks_a_unit, tree.args[:1] if tree.op == "^" else operands))


def _is_a_correspondence(case: Case) -> bool:
    numbers = [(printed_numbers(without_unit(tree)[0]) or [None])[0] for tree in case.trial.trees]
    figures = [number.top.normalize().as_tuple().digits for number in numbers if number]
    a, b = magnitude(case.miss.left), magnitude(case.miss.right)
    if len(figures) < 2 or figures[0] == figures[1]:
        return not (a and b)
    return (1,) in figures or not (a and b) or any(0.97 < max(a / b, b / a) / max(it, 1 / it) < 1.03 for it in _BRIDGES)
