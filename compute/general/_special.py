"""Trigonometry to the precision of a Num, so that sin(pi) is 0, and the standard normal distribution."""

import math
from fractions import Fraction

from suresheet import BadInput, Num
from suresheet.maths import PI, floor, sqrt

from ._angles import is_round

_LARGEST_ANGLE = 10**6
_FURTHEST_TAIL = 37
_TERMS = 20
_FLOAT_DIGITS = 13
_NUM_DIGITS = Num(0).trust


def sin(x: Num) -> Num:
    return _of_angle("sin", _sine(x, 0), x)


def cos(x: Num) -> Num:
    return _of_angle("cos", _sine(x, 1), x)


def tan(x: Num) -> Num:
    if not (across := _sine(x, 1)):
        raise BadInput("the tangent of a right angle is undefined", "Check the angle.")
    return _of_angle("tan", _sine(x, 0) / across, x)


def arctan(x: Num) -> Num:
    small = x.settled()
    for _ in range(4):  # each round halves the angle
        small = (small / (1 + sqrt(1 + small * small))).settled()
    series = Num(0)
    for k in reversed(range(_TERMS)):
        series = (Fraction(1, 2 * k + 1) - small * small * series).settled()
    return _named("arctan", 16 * small * series, x)


def arcsin(x: Num) -> Num:
    if abs(x) > 1:
        raise BadInput(f"no angle has a sine or cosine of {x}", "The value must lie between -1 and 1.")
    return _named("arcsin", 2 * arctan(x / (1 + sqrt((1 - x) * (1 + x)))), x)


def arccos(x: Num) -> Num:
    return _named("arccos", PI / 2 - arcsin(x), x)


def normal_cdf(z: Num) -> Num:
    if z < -_FURTHEST_TAIL:
        raise BadInput(f"Phi({z}) is below the limit of Phi(-{_FURTHEST_TAIL})", "It is 0 for any practical purpose.")
    tail = math.erfc(float(min(abs(z), Num(_FURTHEST_TAIL))) / math.sqrt(2)) / 2
    if z <= 0:
        return Num.result(Num(tail).value, "Phi", z, trust=_FLOAT_DIGITS)
    # The leading nines are all correct, so 1 - Phi(z) keeps its digits.
    trust = min(_FLOAT_DIGITS - int(math.log10(tail)), _NUM_DIGITS)
    return Num.result((1 - Num(tail)).value, "Phi", z, trust=trust)


def normal_quantile(p: Num) -> Num:
    from statistics import NormalDist

    if not 0 < p < 1 or not (tail := float(min(p, 1 - p))):
        raise BadInput(f"no z has Phi(z) = {p}", "Give a probability strictly between 0 and 1.")
    z = NormalDist().inv_cdf(tail)
    return Num.result(Num(z if 2 * p < 1 else -z).value, "Phi^(-1) ", p, trust=_FLOAT_DIGITS)


def _sine(x: Num, quarter_turns: int) -> Num:
    """The sine of `x` plus some right angles, from the series about the nearest right angle."""
    if abs(x) > _LARGEST_ANGLE:
        raise BadInput(f"an angle is over the limit of {_LARGEST_ANGLE:,} radians", "Subtract whole turns from it.")
    nearest = int(floor(2 * x / PI + Fraction(1, 2)))
    rest = (x - nearest * PI / 2).settled()
    quadrant = (nearest + quarter_turns) % 4
    odd = 1 - quadrant % 2
    series = Num(1)
    for k in range(_TERMS if rest else 0, 0, -1):
        series = (1 - series * rest * rest / ((2 * k + odd) * (2 * k + odd - 1))).settled()
    return (rest if odd and rest else Num(0) if odd else Num(1)) * series * (-1 if quadrant >= 2 else 1)


def _of_angle(name: str, value: Num, x: Num) -> Num:
    if x and is_round(x):
        return Num.result(value.value, f'{name}({int(x)} thin "rad")')
    return _named(name, value, x)


def _named(name: str, value: Num, x: Num) -> Num:
    return Num.result(value.value, name, x)
