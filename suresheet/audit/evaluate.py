"""Works a tree out in intervals. It shares no arithmetic with the solvers, whose output it checks."""

from functools import partial

from ..expr.functions import FUNCTIONS, Function
from ..expr.tree import Node, Numeral
from ..syntax.tokens import Symbolic, Unsure
from . import intervals as iv
from . import matrices
from .enclosures import enclosure
from .intervals import Interval
from .matrices import Matrix, Value
from .rounding import before_rounding, is_long_integer, may_be_rounded

_OF_TWO_NUMBERS = {"+": iv.add, "·": iv.multiply, "×": iv.multiply, "/": iv.divide, "^": iv.power}
_CONSTANTS = {"pi": iv.PI, "e": iv.E, "∞": iv.point(iv.INFINITY)}
_DEGREE = iv.divide(iv.PI, iv.point(180))
_OF_MEASURES = frozenset(("+", "neg", "·", "×", "*", "/", "()", "°", "sqrt", "ln", "log", "list", "matrix"))


def evaluate(node: Node, *, rounded: bool = False, integers: bool = False) -> Value:
    """The value with operands as typed; with `rounded`, every value that they may have been rounded from.

    With `integers` too, one of three or more significant digits counts as rounded, unless it is a power or a count.
    """
    try:
        return _value(node, rounded, integers)
    except (ArithmeticError, ValueError):
        raise Unsure("a value is undefined or too large") from None


def _value(node: Node, rounded: bool, integers: bool) -> Value:
    if isinstance(node, Numeral):
        loose = rounded and (may_be_rounded(node) or (integers and is_long_integer(node)))
        return before_rounding(node) if loose else (node.top, node.top)
    name = node.op
    measures = len(node.args) if name in _OF_MEASURES else int(name == "^")
    args = [_value(arg, rounded, integers and index < measures) for index, arg in enumerate(node.args)]
    if len(args) == 2 and name in _OF_TWO_NUMBERS and isinstance(args[0], tuple) and isinstance(args[1], tuple):
        return _OF_TWO_NUMBERS[name](args[0], args[1])
    match name, args:
        case "+", [result, *terms]:
            for term in terms:
                result = matrices.entrywise(iv.add, result, term)
            return result
        case "neg", [a]:
            return a.map(iv.negate) if isinstance(a, Matrix) else iv.negate(a)
        case "·" | "×" | "*", [result, *factors]:
            for factor in factors:
                result = matrices.product(result, factor, name)
            return result
        case "/", [Matrix() as a, tuple() as b]:
            return a.map(partial(iv.divide, b=b))
        case "^", [Matrix() as a, tuple() as b]:
            return matrices.power(a, b)
        case "()", [a]:
            return a
        case "°", [a]:
            return matrices.product(a, _DEGREE, "")
        case "⊙", [a, b]:
            return matrices.entrywise(iv.multiply, a, b)
        case "list", _:
            return Matrix([[_scalar(arg) for arg in args]])
        case "matrix", _:
            return _stack(args)
        case "T", [Matrix() as a]:
            return a.transposed()
        case "T", _:
            raise Symbolic  # As in 2^T.
        case "abs" | "det", [Matrix() as a] if not a.is_vector:
            return matrices.determinant(a)
        case "det" | "trace", [tuple() as a]:
            return a
        case "trace", [Matrix() as a]:
            return matrices.trace(a)
        case "abs", [a]:
            return matrices.norm(a, iv.point(2))
        case "norm", [a, tuple() as order]:
            return matrices.norm(a, order)
        case _, []:
            return _CONSTANTS[name]
        case "max" | "min", [tuple() as a]:
            return a
    if name in FUNCTIONS and (value := _call(FUNCTIONS[name], args)):
        return value
    raise Unsure(f"`{name}` is not worked out for these arguments")


def _call(function: Function, args: list[Value]) -> Value | None:
    if not (enclose := enclosure(function)):
        return None
    match args:
        case [Matrix() as a] if function.takes == "list" or (len(a.entries) == 2 and function.accepts(2)):
            return enclose(*a.entries)
        case [a] if function.takes == "numbers" and function.accepts(1):
            return a.map(enclose) if isinstance(a, Matrix) else enclose(a)
    fits = len(args) > 1 and function.accepts(len(args)) and not any(isinstance(arg, Matrix) for arg in args)
    return enclose(*args) if fits else None


def _scalar(value: Value) -> Interval:
    if isinstance(value, Matrix):
        raise Unsure("a vector stands inside another")
    return value


def _stack(rows: list[Value]) -> Value:
    stacked = [row.entries if isinstance(row, Matrix) else [row] for row in rows]
    if len({len(row) for row in stacked}) != 1:
        raise Unsure("the rows of a matrix differ in length")
    return stacked[0][0] if len(stacked) == len(stacked[0]) == 1 else Matrix(stacked)
