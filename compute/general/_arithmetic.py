"""The operators on numbers, vectors and matrices, within limits that keep any formula quick."""

from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from functools import reduce
from operator import matmul

from suresheet import BadInput, Matrix, Num, Vector
from suresheet.maths import E, exp, inverse, log, total

Value = Num | Vector | Matrix

MAX_DIGITS = 9999
MAX_EXPONENT = 10**15
MAX_MATRIX_POWER = 1000
_LARGEST, _SMALLEST = Num(Decimal(f"1e{MAX_DIGITS}")), Num(Decimal(f"1e-{MAX_DIGITS}"))


def described(value: Value) -> str:
    if isinstance(value, Matrix):
        return "a {}×{} matrix".format(*value.shape)
    return f"a vector of {len(value)}" if isinstance(value, Vector) else "a number"


def entries(value: Value) -> list[Num]:
    """Every number in the value, with its working."""
    if isinstance(value, Matrix):
        return [entry for row in value.rows for entry in row.entries]
    return list(value.entries) if isinstance(value, Vector) else [value]


def in_range(value: Value) -> Value:
    for entry in entries(value):
        # A fraction that is still exact is far inside the range.
        if entry and not entry.exact and not _SMALLEST <= abs(entry) <= _LARGEST:
            raise _out_of_range()
    return value


def each(operation: Callable[..., Num], what: str, *values: Value) -> Value:
    """Apply an operation of numbers entry by entry; a number pairs with every entry."""
    numbers = [value for value in values if isinstance(value, Num)]
    if len(numbers) == len(values):
        return operation(*numbers)
    sizes = {len(value) for value in values if not isinstance(value, Num)}
    if len(sizes) > 1 or any(isinstance(value, Matrix) for value in values):
        raise _mismatch(what, *values)
    (size,) = sizes
    return Vector(map(operation, *(entries(value) * (size if isinstance(value, Num) else 1) for value in values)))


def add(a: Value, b: Value, sign: str) -> Value:
    if isinstance(a, Matrix) and isinstance(b, Matrix) and a.shape == b.shape:
        return a + b if sign == "+" else a - b
    if isinstance(a, Vector) and isinstance(b, Vector) and len(a) == len(b) and (a.op or b.op):
        return a + b if sign == "+" else a - b
    return each(Num.__add__ if sign == "+" else Num.__sub__, f"`{sign}`", a, b)


def negate(a: Value) -> Value:
    return Vector(-entry for entry in a.entries) if isinstance(a, Vector) and a.depth and not a.op else -a


def multiply(a: Value, b: Value) -> Value:
    """A matrix product where there is a matrix, and else entry by entry."""
    for factor, array in ((a, b), (b, a)):
        if isinstance(factor, Num) and (isinstance(array, Matrix) or (isinstance(array, Vector) and array.op)):
            return array * factor
    if isinstance(a, Vector) and isinstance(b, Matrix) and len(b) == 1:
        return Matrix.result(a.outer(b[0]), "@", a, b)
    if isinstance(a, Matrix) and not isinstance(b, Num) and a.shape[1] == len(b):
        product = a @ b
        if len(found := entries(product)) == 1:
            return Num.result(found[0].value, "@", a, b, trust=found[0].trust)
        return product
    return each(Num.__mul__, "a product", a, b)


def dot(a: Value, b: Value) -> Num:
    if not (isinstance(a, Vector) and isinstance(b, Vector) and len(a) == len(b)):
        raise _mismatch("a dot product", a, b)
    return total(x * y for x, y in zip(a.entries, b.entries, strict=True))


def divide(a: Value, b: Value) -> Value:
    if isinstance(b, Num) and (isinstance(a, Matrix) or (isinstance(a, Vector) and a.op)):
        return a / b
    return each(Num.__truediv__, "`/`", a, b)


def power(base: Value, exponent: Value) -> Value:
    if not isinstance(base, Matrix):
        return each(number_power, "`^`", base, exponent)
    side, width = base.shape
    if side != width or not (isinstance(exponent, Num) and exponent.whole and abs(exponent) <= MAX_MATRIX_POWER):
        hint = f"It needs a square matrix and a whole exponent, up to the limit of {MAX_MATRIX_POWER:,}."
        raise BadInput(f"{described(base)} cannot be raised to this power", hint)
    if exponent == -1:
        return inverse(base)
    square, factors = (inverse(base) if exponent < 0 else base), [Matrix.identity(side)]
    for place, bit in enumerate(reversed(f"{abs(int(exponent)):b}")):
        square = (square @ square).settled() if place else square
        in_range(square)
        factors += [square] * int(bit)
    return Matrix.result(reduce(matmul, factors), "^", base, exponent)


def number_power(base: Num, exponent: Num) -> Num:
    if abs(exponent) > MAX_EXPONENT:
        raise BadInput("an exponent is over the limit of 1e15", "Check the powers: a^b^c means a^(b^c).")
    # Decided beforehand, since a result that underflows would pass for zero.
    if base and abs(exponent) > 100 and abs(exponent * log(abs(base), 10)) > MAX_DIGITS:
        raise _out_of_range()
    if base < 0 and isinstance(ratio := exponent.value, Fraction) and not exponent.whole and ratio.denominator % 2:
        size = abs(base) ** exponent
        return Num.result((-size if ratio.numerator % 2 else size).value, "^", base, exponent)
    return exp(exponent) if base is E else base**exponent


def transpose(value: Value) -> Matrix:
    if isinstance(value, Num):
        raise BadInput("a number has no transpose", "Transpose a vector or a matrix.")
    return Matrix([value]) if isinstance(value, Vector) and not value.op else value.T


def _mismatch(what: str, *values: Value) -> BadInput:
    hint = "Check the sizes. A vector is a column, so its row is x^T; to divide by a matrix, multiply by A^-1."
    return BadInput(f"{what} does not apply to {' and '.join(map(described, values))}", hint)


def _out_of_range() -> BadInput:
    message = f"a value lies beyond the limits of 1e-{MAX_DIGITS} and 1e{MAX_DIGITS} in size"
    return BadInput(message, "Check the powers (a^b^c means a^(b^c)), or work with logarithms.")
