"""Bare values: a Fraction while the work is rational, a 40-digit Decimal once it is not."""

import decimal
import math
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache

Real = Fraction | Decimal

# Decimal rather than float, so that a density of 1e-800 is neither zero nor an error.
CONTEXT = decimal.Context(prec=40, Emax=999_999_999, Emin=-999_999_999)
TRUSTED_DIGITS = 32
FLOAT_DIGITS = 13
# An iteration can double a fraction's length at every round; past this size it goes on as a Decimal.
EXACT_BITS = 4096
PI = Decimal("3.141592653589793238462643383279502884197")


class Undefined(ArithmeticError):
    """An operation has no value; the message says which."""


def inexact(value: Real) -> Decimal:
    return value if isinstance(value, Decimal) else CONTEXT.divide(value.numerator, value.denominator)


def bits(value: Fraction) -> int:
    top, bottom = value.as_integer_ratio()
    return (abs(top) | bottom).bit_length()


def add(a: Real, b: Real, trust: int) -> Real:
    """The sum; zero when it cancels in all `trust` digits, since what is left then is noise."""
    if isinstance(a, Fraction) and isinstance(b, Fraction):
        return a + b
    left = inexact(a)
    total = CONTEXT.add(left, inexact(b))
    if total.is_finite() and left and left.adjusted() - total.adjusted() >= trust:
        return Decimal(0)
    return total


def negate(a: Real) -> Real:
    return -a if isinstance(a, Fraction) else CONTEXT.minus(a)


def multiply(a: Real, b: Real) -> Real:
    if isinstance(a, Fraction) and isinstance(b, Fraction):
        return a * b
    return CONTEXT.multiply(inexact(a), inexact(b))


def divide(a: Real, b: Real) -> Real:
    if not b:
        raise Undefined("a division by zero")
    if isinstance(a, Fraction) and isinstance(b, Fraction):
        return a / b
    return CONTEXT.divide(inexact(a), inexact(b))


def power(base: Real, exponent: Real) -> Real:
    if not exponent:
        return Fraction(1)
    if not base and exponent < 0:
        raise Undefined("a division by zero")
    if isinstance(base, Fraction) and isinstance(exponent, Fraction):
        root = _exact_root(base, exponent.denominator)
        if root is not None and bits(root) * abs(exponent.numerator) <= 4 * EXACT_BITS:
            return root**exponent.numerator
    if base < 0 and inexact(exponent) != inexact(exponent).to_integral_value():
        raise Undefined("a root of a negative number")
    if exponent == Fraction(1, 2):
        return CONTEXT.sqrt(inexact(base))
    return CONTEXT.power(inexact(base), inexact(exponent))


@lru_cache(maxsize=1024, typed=True)
def logarithm(value: Real, base: Real | None) -> Real:
    """The logarithm, natural when `base` is None, and exact for a whole power of the base."""
    if value <= 0:
        raise Undefined("the logarithm of zero or of a negative number")
    if isinstance(value, Fraction) and value == 1:
        return Fraction(0)
    natural = CONTEXT.ln(inexact(value))
    if base is None:
        return natural
    ratio = inexact(divide(natural, logarithm(base, None)))
    if isinstance(value, Fraction) and isinstance(base, Fraction):
        whole = round(ratio)
        if abs(whole) <= EXACT_BITS and power(base, Fraction(whole)) == value:
            return Fraction(whole)
    return ratio


def _exact_root(value: Fraction, degree: int) -> Fraction | None:
    if degree == 1:
        return value
    if value < 0 or degree > 64 or (degree > 2 and bits(value) > 100):
        return None
    top, bottom = (math.isqrt(n) if degree == 2 else round(n ** (1 / degree)) for n in value.as_integer_ratio())
    root = Fraction(top, bottom)
    return root if root**degree == value else None
