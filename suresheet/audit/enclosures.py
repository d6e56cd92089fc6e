"""The range of each function of the table over intervals. Those with no entry here come from mpmath's values."""

import math
from collections.abc import Callable
from decimal import ROUND_CEILING, ROUND_FLOOR, ROUND_HALF_DOWN, ROUND_HALF_UP, Decimal
from functools import cache, partial
from typing import Any

from ..expr.functions import Function
from ..syntax.tokens import Unsure
from . import intervals as iv
from .intervals import Interval

MAX_FACTORIAL = 1000
_HALF = Decimal("0.5")


def enclosure(function: Function) -> Callable[..., Interval] | None:
    return ENCLOSURES.get(function.op) or (partial(_monotonic, function) if function.mpmath else None)


@cache
def _mpmath() -> Any:
    import mpmath

    context = mpmath.MPContext()
    context.dps = 20
    return context


def _at(name: str, x: float) -> Decimal:
    """An mpmath function's value at a float, as the author's calculator would have it."""
    mp = _mpmath()
    found = getattr(mp, name)(x)
    if not isinstance(found, mp.mpf) or mp.isnan(found):
        raise Unsure("an argument is outside its function's domain")
    if math.isinf(found) and not math.isinf(x):
        raise OverflowError
    return Decimal(float(found))


def _monotonic(function: Function, a: Interval) -> Interval:
    """On each side of 0, the ends bound it. An interval that only crosses the edge of the domain is cut there."""
    low, high = (Decimal(edge) for edge in function.domain)
    if iv.overlap(a, (low, high)):
        a = max(a[0], low), min(a[1], high)
    points = {*a, Decimal(0)} if a[0] < 0 < a[1] else {*a}
    return iv.with_slack(*(_at(function.mpmath, float(x)) for x in points))


def _wave(name: str, a: Interval) -> Interval:
    """Sine and cosine, whose slope is at most 1."""
    low, high = float(a[0]), float(a[1])
    radius = (high - low) / 2 + 1e-15 * max(1.0, abs(high))
    return iv.around(_at(name, (low + high) / 2), Decimal(radius))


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


def _sign(a: Interval) -> Interval:
    """Authors differ on the sign of zero, so any of the three is accepted there."""
    return Decimal(1 if a[0] > 0 else -1), Decimal(-1 if a[1] < 0 else 1)


def _maximum(*items: Interval) -> Interval:
    return max(item[0] for item in items), max(item[1] for item in items)


def _minimum(*items: Interval) -> Interval:
    return min(item[0] for item in items), min(item[1] for item in items)


def _normal_quantile(a: Interval) -> Interval:
    from statistics import NormalDist

    # Near 1 a float holds too few digits of the tail, so that half is mirrored.
    if a[0] > _HALF:
        return iv.negate(_normal_quantile(iv.add(iv.ONE, iv.negate(a))))
    ends = (Decimal(NormalDist().inv_cdf(float(p))) for p in a)
    return iv.add(iv.with_slack(*ends), iv.around(Decimal(0), Decimal("1e-13")))


def _round(a: Interval, places: Interval = iv.ZERO) -> Interval:
    if iv.whole(places) is None:
        raise Unsure("`round` needs a whole number of places")
    scale = iv.power(iv.point(10), places)
    return iv.divide(_to_integer(ROUND_HALF_DOWN, ROUND_HALF_UP)(iv.multiply(a, scale)), scale)


def _remainder(a: Interval, b: Interval) -> Interval:
    return iv.add(a, iv.negate(iv.multiply(b, _floor(iv.divide(a, b)))))


_sin, _cos, _floor = partial(_wave, "sin"), partial(_wave, "cos"), _to_integer(ROUND_FLOOR, ROUND_FLOOR)

ENCLOSURES: dict[str, Callable[..., Interval]] = {
    "sqrt": iv.sqrt,
    "root": lambda degree, a: iv.root(a, degree),
    "exp": iv.exp,
    "ln": iv.ln,
    "log": lambda a, base: iv.divide(iv.ln(a), iv.ln(base)),
    "floor": _floor,
    "ceil": _to_integer(ROUND_CEILING, ROUND_CEILING),
    "round": _round,
    "mod": _remainder,
    "!": lambda a: _enclose(math.factorial(_count(a))),
    "binom": _binomial,
    "perm": lambda n, k: _enclose(math.perm(_count(n, 10**9), _count(k))),
    "sin": _sin,
    "cos": _cos,
    "tan": lambda a: iv.divide(_sin(a), _cos(a)),
    "cot": lambda a: iv.divide(_cos(a), _sin(a)),
    "sec": lambda a: iv.divide(iv.ONE, _cos(a)),
    "csc": lambda a: iv.divide(iv.ONE, _sin(a)),
    "Phi_inv": _normal_quantile,
    "sigmoid": lambda a: iv.divide(iv.ONE, iv.add(iv.ONE, iv.exp(iv.negate(a)))),
    "relu": lambda a: _maximum(a, iv.ZERO),
    "sign": _sign,
    "max": _maximum,
    "min": _minimum,
    "gcd": lambda *items: iv.point(math.gcd(*(_count(iv.absolute(item), 10**18) for item in items))),
    "lcm": lambda *items: _enclose(math.lcm(*(_count(iv.absolute(item), 10**18) for item in items))),
}
