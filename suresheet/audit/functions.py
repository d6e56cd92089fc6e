"""The named functions of numbers that the audit knows."""

import math
from collections.abc import Callable
from decimal import ROUND_CEILING, ROUND_FLOOR, ROUND_HALF_DOWN, ROUND_HALF_UP, Decimal

from ..syntax.tokens import Unsure
from . import intervals as iv
from .intervals import Interval

MAX_FACTORIAL = 1000
_HALF = Decimal("0.5")
TRIGONOMETRIC = frozenset(("sin", "cos", "tan", "cot", "sec", "csc"))
INVERSE_TRIGONOMETRIC = frozenset(("arcsin", "arccos", "arctan"))


def _count(a: Interval, most: int = MAX_FACTORIAL) -> int:
    number = iv.whole(a)
    if number is None or not 0 <= number <= most:
        raise Unsure(f"it needs a whole number from 0 to {most}")
    return number


def _enclose(number: int) -> Interval:
    return iv.DOWN.create_decimal(number), iv.UP.create_decimal(number)


def _binomial(top: Interval, bottom: Interval) -> Interval:
    n = _count(top, 10**9)
    k = _count(bottom, 10**9)
    return _enclose(math.comb(n, _count(iv.point(min(k, n - k))))) if k <= n else iv.ZERO


def _to_integer(low: str, high: str) -> Callable[[Interval], Interval]:
    def rounded(a: Interval) -> Interval:
        if (number := iv.whole(a)) is not None:
            return iv.point(number)
        ends = [end.to_integral_value(mode, iv.UP) for end in a for mode in (low, high)]
        return min(ends), max(ends)

    return rounded


def _monotonic(function: Callable[[float], float]) -> Callable[[Interval], Interval]:
    return lambda a: iv.through_floats(lambda x: function(float(x)), a)


def _wave(function: Callable[[float], float]) -> Callable[[Interval], Interval]:
    """Sine and cosine, whose slope is at most 1."""

    def enclosed(a: Interval) -> Interval:
        low, high = float(a[0]), float(a[1])
        radius = (high - low) / 2 + 1e-15 * max(1.0, abs(high))
        return iv.around(Decimal(function((low + high) / 2)), Decimal(radius))

    return enclosed


def _within_one(function: Callable[[float], float]) -> Callable[[Interval], Interval]:
    def enclosed(a: Interval) -> Interval:
        if a[0] > 1 or a[1] < -1:
            raise Unsure("an argument is outside its function's domain")
        return _monotonic(function)((max(a[0], Decimal(-1)), min(a[1], Decimal(1))))

    return enclosed


def _sign(a: Interval) -> Interval:
    """Authors differ on the sign of zero, so any of the three is accepted there."""
    return Decimal(1 if a[0] > 0 else -1), Decimal(-1 if a[1] < 0 else 1)


def _maximum(*items: Interval) -> Interval:
    return max(item[0] for item in items), max(item[1] for item in items)


def _minimum(*items: Interval) -> Interval:
    return min(item[0] for item in items), min(item[1] for item in items)


def _normal_cdf(z: float) -> float:
    return math.erfc(-z / math.sqrt(2)) / 2


def _normal_quantile(a: Interval) -> Interval:
    from statistics import NormalDist

    # Near 1 a float holds too few digits of the tail, so that half is mirrored.
    if a[0] > _HALF:
        return iv.negate(_normal_quantile(iv.add(iv.ONE, iv.negate(a))))
    return iv.add(_monotonic(NormalDist().inv_cdf)(a), iv.around(Decimal(0), Decimal("1e-13")))


def _round_to(a: Interval, places: Interval) -> Interval:
    if iv.whole(places) is None:
        raise Unsure("`round` needs a whole number of places")
    scale = iv.power(iv.point(10), places)
    return iv.divide(UNARY["round"](iv.multiply(a, scale)), scale)


def _remainder(a: Interval, b: Interval) -> Interval:
    return iv.add(a, iv.negate(iv.multiply(b, UNARY["floor"](iv.divide(a, b)))))


_sin, _cos = _wave(math.sin), _wave(math.cos)

UNARY: dict[str, Callable[[Interval], Interval]] = {
    "sqrt": iv.sqrt,
    "exp": iv.exp,
    "ln": iv.ln,
    "floor": _to_integer(ROUND_FLOOR, ROUND_FLOOR),
    "ceil": _to_integer(ROUND_CEILING, ROUND_CEILING),
    "round": _to_integer(ROUND_HALF_DOWN, ROUND_HALF_UP),
    "!": lambda a: _enclose(math.factorial(_count(a))),
    "sin": _sin,
    "cos": _cos,
    "tan": lambda a: iv.divide(_sin(a), _cos(a)),
    "cot": lambda a: iv.divide(_cos(a), _sin(a)),
    "sec": lambda a: iv.divide(iv.ONE, _cos(a)),
    "csc": lambda a: iv.divide(iv.ONE, _sin(a)),
    "arcsin": _within_one(math.asin),
    "arccos": _within_one(math.acos),
    "arctan": _monotonic(math.atan),
    "sinh": _monotonic(math.sinh),
    "cosh": lambda a: _monotonic(math.cosh)(iv.absolute(a)),
    "tanh": _monotonic(math.tanh),
    "sigmoid": lambda a: iv.divide(iv.ONE, iv.add(iv.ONE, iv.exp(iv.negate(a)))),
    "relu": lambda a: _maximum(a, iv.ZERO),
    "Phi": _monotonic(_normal_cdf),
    "Phi^-1": _normal_quantile,
    "sign": _sign,
    "sgn": _sign,
}
BINARY: dict[str, Callable[[Interval, Interval], Interval]] = {
    "log": lambda a, base: iv.divide(iv.ln(a), iv.ln(base)),
    "root": lambda degree, a: iv.root(a, degree),
    "binom": _binomial,
}
PAIRED: dict[str, Callable[[Interval, Interval], Interval]] = {
    "round": _round_to,
    "mod": _remainder,
    "perm": lambda n, k: _enclose(math.perm(_count(n, 10**9), _count(k))),
}
"""Written `name(a, b)`, where the functions of `BINARY` have a notation of their own."""
VARIADIC: dict[str, Callable[..., Interval]] = {
    "max": _maximum,
    "min": _minimum,
    "gcd": lambda *items: iv.point(math.gcd(*(_count(iv.absolute(item), 10**18) for item in items))),
    "lcm": lambda *items: _enclose(math.lcm(*(_count(iv.absolute(item), 10**18) for item in items))),
}
