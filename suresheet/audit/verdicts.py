"""Compare two numeric sides: right, right only through rounding, or wrong."""

from decimal import Decimal
from enum import IntEnum
from typing import NamedTuple

from ..expr.tree import Numeral
from ..syntax.tokens import Unsure
from . import intervals as iv
from .evaluate import evaluate
from .intervals import Interval
from .matrices import Matrix, Value, same_shape
from .rounding import before_rounding
from .sides import Numeric, printed_numbers

_ALMOST_ONE = Decimal("0.999999999")


class Verdict(IntEnum):
    RIGHT = 0
    ROUNDING = 1
    UNCONVERTED = 2
    """Far apart, with a unit on one side only."""
    WRONG = 3


class Comparison(NamedTuple):
    verdict: Verdict
    left: Interval
    right: Interval
    result: Numeral | None = None
    """The plain number that was taken as the result."""
    entry: str = ""
    """For vectors and matrices, the entry that decided the verdict."""


def compare(left: Numeric, relation: str, right: Numeric) -> Comparison:
    """The worst comparison of any entry. Rounding is accepted after `≈` and before `...`."""
    approximate = relation == "≈" or left.continued or right.continued
    pairs = _pairs(left.value, right.value)
    if relation not in "=≈":
        if len(pairs) > 1:
            raise Unsure("an inequality between vectors has several meanings")
        return _inequality(left, relation, right, *pairs[0])
    worst = Comparison(Verdict.RIGHT, *pairs[0])
    loose: list[tuple[Interval, Interval]] = []
    results = zip(_results(left, len(pairs)), _results(right, len(pairs)), strict=True)
    for index, ((a, b), (left_number, right_number)) in enumerate(zip(pairs, results, strict=True)):
        result, working = (right_number, a) if right_number else (left_number, b)
        if iv.overlap(a, b) or (result and _has_places(result) and iv.overlap(working, before_rounding(result))):
            continue
        # Between integers alone, `=` is exact arithmetic: 1728 + 64 = 1793 is a slip, not rounding.
        integers = approximate or left.has_decimals or right.has_decimals
        loose = loose or _pairs(_loose(left, integers), _loose(right, integers))
        if result:
            explained = _rounds_to(result, working, loose[index][0 if right_number else 1], approximate)
        else:
            explained = iv.overlap(*loose[index])
        verdict = Verdict.WRONG if not explained else Verdict.RIGHT if approximate else Verdict.ROUNDING
        if verdict > worst.verdict:
            worst = Comparison(verdict, a, b, result, _entry(right.value, index) if len(pairs) > 1 else "")
    return worst


def short_of_digits(left: Numeric, right: Numeric) -> Comparison | None:
    """Working that a reader cannot do again: as printed, it misses by over 0.1% and ten units of the last digit."""
    pairs = _pairs(left.value, right.value)
    for index, ((a, b), result) in enumerate(zip(pairs, _results(right, len(pairs)), strict=True)):
        if result and (result.places or not printed_numbers(left.node)):
            leeway = max(Decimal((0, (1,), result.last_place + 1)), iv.UP.divide(result.top.copy_abs(), 1000))
            if not iv.overlap(a, iv.around(result.top, leeway)):
                return Comparison(Verdict.ROUNDING, a, b, result, _entry(right.value, index) if len(pairs) > 1 else "")
    return None


def _loose(side: Numeric, integers: bool = False) -> Value:
    """Every value that the side may have had before its operands were rounded."""
    integers = integers and not printed_numbers(side.node)
    return evaluate(side.node, rounded=True, integers=integers) if side.has_decimals or integers else side.value


def _pairs(a: Value, b: Value) -> list[tuple[Interval, Interval]]:
    if not isinstance(a, Matrix) and not isinstance(b, Matrix):
        return [(a, b)]
    if isinstance(a, Matrix) and isinstance(b, Matrix) and same_shape(a, b):
        return list(zip(a.entries, b.entries, strict=True))
    if isinstance(a, Matrix) and b == iv.ZERO and all(iv.overlap(entry, iv.ZERO) for entry in a.entries):
        return [(iv.ZERO, iv.ZERO)]
    raise Unsure("its sides differ in shape")


def _results(side: Numeric, count: int) -> list[Numeral | None]:
    numbers = printed_numbers(side.node)
    return numbers if numbers and len(numbers) == count else [None] * count


def _has_places(result: Numeral) -> bool:
    return result.places > 0 or result.percent


def _rounds_to(result: Numeral, working: Interval, loose: Interval, approximate: bool) -> bool:
    """Whether rounded operands, a result rounded to an integer, or one cut off explain the difference."""
    if iv.overlap(loose, before_rounding(result)):
        return True
    size, value = result.top.copy_abs(), iv.negate(working) if result.top.is_signed() else working
    if iv.overlap(value, (size, iv.DOWN.fma(Decimal((0, (1,), result.last_place)), _ALMOST_ONE, size))):
        return True
    if result.places or not result.top:
        return False
    # The zeros that end an integer may only hold places, as in 2^10 ≈ 1000.
    short = Numeral(iv.UP.normalize(result.top))
    measured = len(short.top.as_tuple().digits) >= 3 and iv.whole(working) is None
    return (approximate or measured) and iv.overlap(loose, before_rounding(short))


def _inequality(left: Numeric, relation: str, right: Numeric, a: Interval, b: Interval) -> Comparison:
    def can_hold(x: Interval, y: Interval, as_typed: bool) -> bool:
        low, high = (x, y) if relation in "<≤" else (y, x)
        return low[0] <= high[1] if relation in "≤≥" else low[0] < high[1] and not (as_typed and x == y)

    if can_hold(a, b, True):
        return Comparison(Verdict.RIGHT, a, b)
    loose = _pairs(_loose(left), _loose(right))[0]
    return Comparison(Verdict.ROUNDING if loose != (a, b) and can_hold(*loose, False) else Verdict.WRONG, a, b)


def _entry(value: Value, index: int) -> str:
    if isinstance(value, Matrix) and not value.is_vector:
        row, column = divmod(index, value.shape[1])
        return f"row {row + 1}, column {column + 1}"
    return f"entry {index + 1}"
