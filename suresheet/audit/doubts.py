"""Innocent explanations of two sides that differ. A false alarm costs more than a skip."""

from dataclasses import replace
from decimal import Decimal

from ..expr.tree import Node, Numeral, Operation, nodes
from ..syntax.tokens import Symbolic, Unsure
from . import intervals as iv
from .conversions import may_convert
from .evaluate import evaluate
from .rounding import before_rounding, may_be_rounded
from .sides import Numeric, printed_numbers
from .verdicts import Comparison, Verdict, compare, short_of_digits

_FAR = Decimal("1.4")
_CLOSE = Decimal("1.05")


def weigh(left: Numeric, relation: str, right: Numeric, *, typed: bool) -> Comparison:
    """Compare the sides, or raise `Unsure` if a difference between them may be no mistake."""
    if left.unit and right.unit and left.unit != right.unit:
        raise Unsure("the units of its sides differ")
    if any(_is_a_bare_constant(side) for side in (left, right)):
        return _constant(left, relation, right)
    if all(side.node.op == "()" and getattr(side.node.args[0], "whole", False) for side in (left, right)):
        raise Symbolic  # The numbers of two equations.
    found = compare(left, relation, right)
    if found.verdict != Verdict.RIGHT and typed and _is_rounded_by_custom(left, relation, right, found):
        return found._replace(verdict=Verdict.RIGHT)
    if found.verdict == Verdict.RIGHT:
        return found if typed or relation != "≈" else short_of_digits(left, right) or found
    if not typed and relation not in "=≈" and found.verdict == Verdict.ROUNDING:
        return found._replace(verdict=Verdict.RIGHT)  # A solver ranks exact values, which may print alike.
    if not all(end.is_finite() for end in (*found.left, *found.right)):
        raise Unsure("it divides by zero or has an infinite value")
    if (as_points := _in_percentage_points(left, relation, right)) and as_points.verdict < found.verdict:
        return as_points
    if found.verdict == Verdict.WRONG and (reason := _excuse(left, relation, right, found, typed)):
        raise Unsure(reason)
    if found.verdict == Verdict.WRONG and typed and left.unit != right.unit and not _within(found, _FAR):
        return _in_other_units(left, relation, right, found)
    return found


def _is_rounded_by_custom(left: Numeric, relation: str, right: Numeric, found: Comparison) -> bool:
    """A count is rounded up after `≈`, and a measurement to its significant digits even after `=`."""
    result = right.node
    if not (isinstance(result, Numeral) and result.whole and result.top > 1) or iv.whole(found.left) is not None:
        return False
    if relation == "≈" and result.top - 1 < found.left[0] <= result.top:
        return True
    short = Numeral(iv.UP.normalize(result.top))
    measured = relation == "=" and bool(right.unit) and left.has_decimals and len(short.top.as_tuple().digits) > 1
    return measured and iv.overlap(found.left, before_rounding(short))


def _in_other_units(left: Numeric, relation: str, right: Numeric, found: Comparison) -> Comparison:
    """The working may be in other units than its result, which alone has one."""
    a, b = iv.middle(found.left), iv.middle(found.right)
    is_working = not printed_numbers(left.node) and relation in "=≈" and not left.unit
    if not is_working or not a or not b or may_convert(float(a), float(b), right.unit):
        raise Unsure("only one side has a unit, so it may be a conversion")
    return found._replace(verdict=Verdict.UNCONVERTED)


def _excuse(left: Numeric, relation: str, right: Numeric, found: Comparison, typed: bool) -> str:
    far = not _within(found, _FAR)
    if far and (_may_be_variable(left) or _may_be_variable(right)):
        return "`e` or `pi` may be a variable here"
    if far and left.unit != right.unit and "°" in (left.unit, right.unit):
        return "one side is in degrees, and the other may be in radians"
    if not typed:
        return ""
    if macro := left.unknown_macro or (not _wraps_the_answer(left, right, found) and right.unknown_macro):
        return f"`{macro}` is not defined here"
    if left.unit != right.unit and relation not in "=≈":
        return "only one side has a unit, so it may be a conversion"
    exact = not printed_numbers(right.node) and not any(map(may_be_rounded, _numbers(right.node)))
    if relation == "≈" and exact and _within(found, _CLOSE):
        return "an approximation that is not a rounded number has no digits to check"
    if _are_shapes(left.node, right.node):
        return "its products may be the shapes of matrices"
    if _adds_a_share(left.node):
        return "a percentage added to an amount may be a share of it"
    return "it holds in base 2" if _holds_in_binary(left, relation, right) else ""


def _numbers(node: Node) -> list[Numeral]:
    return [item for item in nodes(node) if isinstance(item, Numeral)]


def _within(found: Comparison, factor: Decimal) -> bool:
    a, b = iv.middle(found.left), iv.middle(found.right)
    small, large = sorted((a.copy_abs(), b.copy_abs()))
    return a.is_signed() == b.is_signed() and large <= iv.UP.multiply(small, factor)


def _is_a_bare_constant(side: Numeric) -> bool:
    return side.node.op in ("e", "pi")


def _constant(left: Numeric, relation: str, right: Numeric) -> Comparison:
    """`pi = 3.15` is a slip, but `pi = 0.3` and `e = 3 - 2` name a variable."""
    try:
        found = compare(left, relation, right)
    except Unsure:
        raise Symbolic from None
    close = _within(found, _FAR if "pi" in (left.node.op, right.node.op) else _CLOSE)
    if found.verdict != Verdict.RIGHT and not (found.result and found.result.places > 1 and close):
        raise Symbolic
    return found


def _may_be_variable(side: Numeric) -> bool:
    """As in `1/2 e^2` for a squared error or `1 - pi` for a share."""
    names = {item.op for item in nodes(side.node) if item.op}
    if "e" in names and "log" not in names:
        return True
    return "pi" in names and names <= {"pi", "+", "neg", "·", "()"} and len(_numbers(side.node)) < 2


def _wraps_the_answer(left: Numeric, right: Numeric, found: Comparison) -> bool:
    """An undefined macro round the whole result of a calculation is a highlight, unless it rescales."""
    if len(right.tokens) > 1 + bool(right.unit) or printed_numbers(left.node) or right.tokens[0].kind != "macro":
        return False
    if found.result is None:
        return True
    scales = (before_rounding(found.result.scaled(power)) for power in (-6, -3, -2, 3, 6))
    return not any(iv.overlap(found.left, scaled) for scaled in scales)


def _in_percentage_points(left: Numeric, relation: str, right: Numeric) -> Comparison | None:
    """`3/20 · 100 = 15%` and `20 + 30 = 50%` use the sign as a label."""
    if not (isinstance(right.node, Numeral) and right.node.percent):
        return None
    operands, points = _numbers(left.node), right.node.scaled(2, percent=True)
    if any(number.percent for number in operands):
        return None
    if points.top.copy_abs() < 2 and all(number.top != 100 for number in operands):
        return None
    return compare(left, relation, replace(right, node=points, value=evaluate(points)))


def _are_shapes(left: Node, right: Node) -> bool:
    """As in `(2 × 3) · (3 × 4) = 2 × 4`."""

    def is_shape(node: Node) -> bool:
        node = node.args[0] if node.op == "()" else node
        return node.op == "×" and all(isinstance(arg, Numeral) for arg in node.args)

    return is_shape(right) and len(left.args) > 1 and all(map(is_shape, left.args))


def _adds_a_share(node: Node) -> bool:
    """As in `200 - 15% = 170`."""
    if node.op != "+":
        return False
    first, *rest = _numbers(node)[::-1] or [Numeral(Decimal(0))]
    return not first.percent and first.top > 1 and any(number.percent for number in rest) and len(rest) < len(node.args)


def _holds_in_binary(left: Numeric, relation: str, right: Numeric) -> bool:
    if relation != "=" or any(set(str(n.top)) - set("01") for side in (left, right) for n in _numbers(side.node)):
        return False
    a, b = (evaluate(_binary(side.node)) for side in (left, right))
    return a == b


def _binary(node: Node) -> Node:
    if isinstance(node, Numeral):
        return Numeral(Decimal(int(str(node.top), 2)))
    return Operation(node.op, [_binary(arg) for arg in node.args])
