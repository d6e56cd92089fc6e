"""Interval arithmetic. Every result encloses the true value, so no comparison needs a tolerance."""

from collections.abc import Callable
from decimal import ROUND_CEILING, ROUND_FLOOR, Context, Decimal
from functools import lru_cache

from ..syntax.tokens import Unsure

Interval = tuple[Decimal, Decimal]

DOWN = Context(prec=40, rounding=ROUND_FLOOR, Emax=10**9, Emin=-(10**9))
UP = Context(prec=40, rounding=ROUND_CEILING, Emax=10**9, Emin=-(10**9))
INFINITY = Decimal("Infinity")
_LARGEST_EXPONENT = 10**9
_SLACK = Decimal("1e-15")
_SHORT = Context(prec=18, Emax=UP.Emax, Emin=UP.Emin)
_NOISE = Decimal("1e-38")
_NEGLIGIBLE = Decimal("1e-12")


def point(number: int | str | Decimal) -> Interval:
    value = Decimal(number)
    return value, value


ZERO, ONE = point(0), point(1)
PI = Decimal("3.14159265358979323846264338327950288419"), Decimal("3.14159265358979323846264338327950288420")
E = Decimal("2.71828182845904523536028747135266249775"), Decimal("2.71828182845904523536028747135266249776")


def around(value: Decimal, radius: Decimal) -> Interval:
    return DOWN.subtract(value, radius), UP.add(value, radius)


def overlap(a: Interval, b: Interval) -> bool:
    return a[0] <= b[1] and b[0] <= a[1]


def middle(a: Interval) -> Decimal:
    if a[0] == a[1]:
        return a[0]
    return Decimal(0) if a[0] <= 0 <= a[1] else UP.divide(UP.add(a[0], a[1]), 2)


def whole(a: Interval) -> int | None:
    """The integer that the interval pins down, if there is one."""
    if not (a[0].is_finite() and a[1].is_finite()) or a[1].copy_abs() > 10**30:
        return None
    nearest = DOWN.to_integral_value(a[1])
    return int(nearest) if a[0] <= nearest and UP.subtract(a[1], a[0]) < _NEGLIGIBLE else None


def add(a: Interval, b: Interval) -> Interval:
    return DOWN.add(a[0], b[0]), UP.add(a[1], b[1])


def negate(a: Interval) -> Interval:
    return a[1].copy_negate(), a[0].copy_negate()


def absolute(a: Interval) -> Interval:
    if a[0] >= 0:
        return a
    return negate(a) if a[1] <= 0 else (Decimal(0), max(a[0].copy_negate(), a[1]))


def multiply(a: Interval, b: Interval) -> Interval:
    if ZERO in (a, b):
        return ZERO  # Even against an infinity, for the convention that 0 log 0 = 0.
    if a[0] >= 0 and b[0] >= 0:
        return DOWN.multiply(a[0], b[0]), UP.multiply(a[1], b[1])
    if a[1] <= 0 and a[0] < 0:
        return negate(multiply(negate(a), b))
    if b[1] <= 0:
        return negate(multiply(a, negate(b)))
    return min(DOWN.multiply(x, y) for x in a for y in b), max(UP.multiply(x, y) for x in a for y in b)


def divide(a: Interval, b: Interval) -> Interval:
    if b == ZERO and a[0] > 0:
        return point(INFINITY)
    if b[0] <= 0 <= b[1]:
        raise Unsure("it divides by zero")
    if a[0] >= 0 and b[0] > 0:
        return DOWN.divide(a[0], b[1]), UP.divide(a[1], b[0])
    return min(DOWN.divide(x, y) for x in a for y in b), max(UP.divide(x, y) for x in a for y in b)


def power(base: Interval, exponent: Interval) -> Interval:
    if absolute(exponent)[1] > _LARGEST_EXPONENT:
        raise Unsure("a power is too large to work out")
    count = whole(exponent)
    if count is None:
        return ZERO if base == ZERO and exponent[0] > 0 else exp(multiply(exponent, ln(base)))
    if count <= 0:
        return divide(ONE, power(base, point(-count))) if count else ONE
    low, high = base if count % 2 else absolute(base)
    return DOWN.power(low, count), UP.power(high, count)


def root(a: Interval, degree: Interval) -> Interval:
    if a[1] < 0 and (whole(degree) or 0) % 2:
        return negate(root(negate(a), degree))
    return power(a, divide(ONE, degree))


def sqrt(a: Interval) -> Interval:
    if a[1] < 0:
        raise Unsure("it takes the root of a negative number")
    return _rising(lambda x: UP.sqrt(max(x, Decimal(0))), a, _NOISE)


def exp(a: Interval) -> Interval:
    if a[1].is_finite() and a[1] > _LARGEST_EXPONENT:
        raise Unsure("a power is too large to work out")
    return _rising(UP.exp, a, _NOISE)


@lru_cache(maxsize=1024)
def ln(a: Interval) -> Interval:
    if a[1] < 0:
        raise Unsure("it takes a logarithm or a root of a negative number")
    return ZERO if a == ONE else with_slack(*(_SHORT.ln(max(end, Decimal(0))) for end in {*a}))


def with_slack(*values: Decimal) -> Interval:
    """Their range, widened at the 15th digit, since authors take the values of such functions from floating point."""
    low, high = min(values), max(values)
    if low.is_infinite() or high.is_infinite():
        return low, high
    slack = UP.multiply(_SLACK, max(Decimal(1), low.copy_abs(), high.copy_abs()))
    return DOWN.subtract(low, slack), UP.add(high, slack)


def _rising(function: Callable[[Decimal], Decimal], a: Interval, noise: Decimal) -> Interval:
    low = function(a[0])
    high = low if a[0] == a[1] else function(a[1])
    return DOWN.multiply(low, DOWN.subtract(1, noise)), UP.multiply(high, UP.add(1, noise))
