"""The one evaluator. It shares no arithmetic with the solvers, whose output it checks."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache, partial

from ..syntax.tokens import Symbolic, Unsure
from . import functions, matrices
from . import intervals as iv
from .intervals import Interval
from .matrices import Matrix, Value

MAX_NUMBER_LENGTH = 400
# A decimal of 15 to 17 digits was pasted from a program, and its last digits are noise.
_FLOAT_LENGTHS = range(14, 17)
_HALF = Decimal("0.5")
_OF_TWO_NUMBERS = functions.BINARY | {"+": iv.add, "·": iv.multiply, "×": iv.multiply, "/": iv.divide, "^": iv.power}
_CONSTANTS = {"pi": iv.PI, "e": iv.E, "∞": iv.point(iv.INFINITY), "°": iv.divide(iv.PI, iv.point(180))}


@dataclass(slots=True, frozen=True)
class Number:
    """A number as typed. The exponent of `value` is the place of its last digit."""

    value: Decimal
    places: int
    """Digits typed after the point, before any `%` or power of ten."""
    percent: bool = False

    @staticmethod
    @lru_cache(maxsize=4096)
    def of(text: str) -> "Number":
        figures, _, exponent = text.partition("e")
        if len(figures) > MAX_NUMBER_LENGTH or len(exponent) > 9:
            raise Unsure("a number is too long")
        if figures[0] == "0" and figures[1:2].isdigit():
            raise Unsure(f"`{text}` may be in another base")
        return Number(Decimal(text), len(figures.partition(".")[2]))

    def scaled(self, power: int, *, percent: bool = False) -> "Number":
        sign, digits, _ = self.value.as_tuple()
        return Number(Decimal((sign, digits, self.last_place + power)), self.places, percent)

    @property
    def last_place(self) -> int:
        return int(self.value.as_tuple().exponent)

    @property
    def unit(self) -> Decimal:
        return Decimal((0, (1,), self.last_place))

    @property
    def may_be_rounded(self) -> bool:
        figures = len(self.value.as_tuple().digits)
        return (self.places >= 1 and figures >= 3) or (self.places >= 2 and (figures >= 2 or not self.value))

    @property
    def is_long_integer(self) -> bool:
        return not self.places and len(iv.UP.normalize(self.value).as_tuple().digits) >= 3

    def before_rounding(self) -> Interval:
        radius = iv.UP.multiply(self.unit, _HALF)
        if self.places and self.value.adjusted() - self.last_place in _FLOAT_LENGTHS:
            radius = Decimal((0, (1,), self.value.adjusted() - 13))
        return iv.around(self.value, radius)


@dataclass(slots=True)
class Operation:
    name: str
    args: Sequence["Node"] = ()


Node = Number | Operation


_OF_MEASURES = frozenset(("+", "-", "·", "×", "∗", "/", "()", "sqrt", "ln", "log", "row", "matrix"))
TWO, TEN, DEGREE = Number.of("2"), Number.of("10"), Operation("°")


def times(sign: str, left: Node, right: Node) -> Node:
    """A product, kept flat so that a long one is not deep."""
    if isinstance(left, Operation) and left.name == sign != "⊙" and isinstance(left.args, list):
        left.args.append(right)
        return left
    return Operation(sign, [left, right])


def evaluate(node: Node, *, rounded: bool = False, integers: bool = False) -> Value:
    """The value with operands as typed; with `rounded`, every value that they may have been rounded from.

    With `integers` too, one of three or more significant digits counts as rounded, unless it is a power or a count.
    """
    try:
        return _value(node, rounded, integers)
    except (ArithmeticError, ValueError):
        raise Unsure("a value is undefined or too large") from None


def _value(node: Node, rounded: bool, integers: bool) -> Value:
    if isinstance(node, Number):
        loose = rounded and (node.may_be_rounded or (integers and node.is_long_integer))
        return node.before_rounding() if loose else (node.value, node.value)
    name = node.name
    measures = len(node.args) if name in _OF_MEASURES else int(name == "^")
    args = [_value(arg, rounded, integers and index < measures) for index, arg in enumerate(node.args)]
    if len(args) == 2 and name in _OF_TWO_NUMBERS and isinstance(args[0], tuple) and isinstance(args[1], tuple):
        return _OF_TWO_NUMBERS[name](args[0], args[1])
    match name, args:
        case "+", [result, *terms]:
            for term in terms:
                result = matrices.entrywise(iv.add, result, term)
            return result
        case "-", [a]:
            return a.map(iv.negate) if isinstance(a, Matrix) else iv.negate(a)
        case "·" | "×" | "∗", [result, *factors]:
            for factor in factors:
                result = matrices.product(result, factor, name)
            return result
        case "/", [Matrix() as a, tuple() as b]:
            return a.map(partial(iv.divide, b=b))
        case "^", [Matrix() as a, tuple() as b]:
            return matrices.power(a, b)
        case "()", [a]:
            return a
        case "⊙", [a, b]:
            return matrices.entrywise(iv.multiply, a, b)
        case "row", _:
            return Matrix([[_scalar(arg) for arg in args]])
        case "matrix", _:
            return _stack(args)
        case "T", [Matrix() as a]:
            return a.transposed()
        case "T", _:
            raise Symbolic  # As in 2^T.
        case "abs" | "det", [Matrix() as a] if not a.is_vector:
            return matrices.determinant(a)
        case "det" | "tr", [tuple() as a]:
            return a
        case "tr", [Matrix() as a]:
            return matrices.trace(a)
        case "abs", [a]:
            return matrices.norm(a, iv.point(2))
        case "norm", [a, tuple() as order]:
            return matrices.norm(a, order)
        case _, []:
            return _CONSTANTS[name]
        case _, [Matrix() as a] if name in functions.PAIRED and len(a.entries) == 2:
            return functions.PAIRED[name](*a.entries)
        case _, [a] if name in functions.UNARY:
            return a.map(functions.UNARY[name]) if isinstance(a, Matrix) else functions.UNARY[name](a)
        case _, [Matrix() as a] if name in functions.VARIADIC:
            return functions.VARIADIC[name](*a.entries)
        case "max" | "min", [a]:
            return a
    raise Unsure(f"`{name}` is not worked out for these arguments")


def _scalar(value: Value) -> Interval:
    if isinstance(value, Matrix):
        raise Unsure("a vector stands inside another")
    return value


def _stack(rows: list[Value]) -> Value:
    stacked = [row.entries if isinstance(row, Matrix) else [row] for row in rows]
    if len({len(row) for row in stacked}) != 1:
        raise Unsure("the rows of a matrix differ in length")
    return stacked[0][0] if len(stacked) == len(stacked[0]) == 1 else Matrix(stacked)
