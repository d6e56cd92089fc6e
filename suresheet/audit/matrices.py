"""Vectors and matrices of intervals."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, partial, reduce

from ..syntax.tokens import Unsure
from . import intervals as iv
from .intervals import Interval

MAX_ORDER = 8
MAX_POWER = 64
_MISFIT = "the shapes of its vectors or matrices do not fit"


@dataclass(slots=True)
class Matrix:
    rows: list[list[Interval]]

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.rows), len(self.rows[0])

    @property
    def is_vector(self) -> bool:
        return 1 in self.shape

    @property
    def entries(self) -> list[Interval]:
        return [entry for row in self.rows for entry in row]

    def map(self, function: Callable[[Interval], Interval]) -> "Matrix":
        return Matrix([[function(entry) for entry in row] for row in self.rows])

    def transposed(self) -> "Matrix":
        return Matrix([list(column) for column in zip(*self.rows, strict=True)])


Value = Interval | Matrix


def total(terms: Iterable[Interval]) -> Interval:
    return reduce(iv.add, terms, iv.ZERO)


def same_shape(a: Matrix, b: Matrix) -> bool:
    """Authors write a column as a row to save space, so two vectors need only the same length."""
    return a.shape == b.shape or (a.is_vector and a.shape == b.shape[::-1])


def entrywise(function: Callable[[Interval, Interval], Interval], a: Value, b: Value) -> Value:
    if not isinstance(a, Matrix) and not isinstance(b, Matrix):
        return function(a, b)
    if not (isinstance(a, Matrix) and isinstance(b, Matrix) and same_shape(a, b)):
        raise Unsure(_MISFIT)
    others = iter(b.entries)
    return a.map(lambda entry: function(entry, next(others)))


def product(a: Value, b: Value, sign: str) -> Value:
    if not isinstance(a, Matrix):
        return b.map(partial(iv.multiply, a)) if isinstance(b, Matrix) else iv.multiply(a, b)
    if not isinstance(b, Matrix):
        return a.map(partial(iv.multiply, b))
    if sign == "*":
        raise Unsure("`*` between vectors or matrices has several meanings")
    if a.is_vector and b.is_vector and a.shape == b.shape:
        if sign == "×":
            return _cross(a, b)
        return total(map(iv.multiply, a.entries, b.entries))
    if a.shape[1] != b.shape[0]:
        a, b = (a, b.transposed()) if b.is_vector else (a.transposed(), b) if a.is_vector else (a, b)
    if a.shape[1] != b.shape[0]:
        raise Unsure(_MISFIT)
    if a.shape[0] * a.shape[1] * b.shape[1] > MAX_ORDER**4:
        raise Unsure("a matrix product is too large to work out")
    columns = b.transposed().rows
    rows = [[total(map(iv.multiply, row, column)) for column in columns] for row in a.rows]
    return rows[0][0] if len(rows) == len(columns) == 1 else Matrix(rows)


def _cross(a: Matrix, b: Matrix) -> Matrix:
    u, v = a.entries, b.entries
    if len(u) != 3:
        raise Unsure("`×` between these vectors has several meanings")
    return Matrix([[determinant(Matrix([[u[i], u[j]], [v[i], v[j]]]))] for i, j in ((1, 2), (2, 0), (0, 1))])


def _order(a: Matrix) -> int:
    height, width = a.shape
    if height != width:
        raise Unsure(_MISFIT)
    if height > MAX_ORDER:
        raise Unsure(f"a matrix has more than {MAX_ORDER} rows")
    return height


def trace(a: Matrix) -> Interval:
    return total(a.rows[index][index] for index in range(_order(a)))


def determinant(a: Matrix) -> Interval:
    """By cofactors: elimination would divide by zero in a singular matrix."""

    @cache
    def minor(columns: tuple[int, ...]) -> Interval:
        if not columns:
            return iv.ONE
        row = a.rows[-len(columns)]
        terms = (iv.multiply(row[at], minor(columns[:i] + columns[i + 1 :])) for i, at in enumerate(columns))
        return total(iv.negate(term) if i % 2 else term for i, term in enumerate(terms))

    return minor(tuple(range(_order(a))))


def inverse(a: Matrix) -> Matrix:
    order = _order(a)
    rows = [row + [iv.ONE if i == j else iv.ZERO for j in range(order)] for i, row in enumerate(a.rows)]
    for column in range(order):
        sizes = [iv.absolute(row[column])[0] for row in rows[column:]]
        if not max(sizes):
            raise Unsure("it inverts a matrix that may be singular")
        best = column + sizes.index(max(sizes))
        rows[column], rows[best] = rows[best], rows[column]
        pivot = [iv.divide(entry, rows[column][column]) for entry in rows[column]]
        rows = [
            [iv.add(entry, iv.negate(iv.multiply(row[column], by))) for entry, by in zip(row, pivot, strict=True)]
            for row in rows
        ]
        rows[column] = pivot
    return Matrix([row[order:] for row in rows])


def power(a: Matrix, exponent: Interval) -> Value:
    count = iv.whole(exponent)
    if not count or abs(count) > MAX_POWER:
        raise Unsure("this power of a matrix is not worked out")
    _order(a)
    base = a if count > 0 else inverse(a)
    result: Value = base
    for bit in f"{abs(count):b}"[1:]:
        result = product(result, result, "")
        result = product(result, base, "") if bit == "1" else result
    return result


def norm(a: Value, order: Interval) -> Interval:
    if not isinstance(a, Matrix):
        return iv.absolute(a)
    if not a.is_vector:
        raise Unsure("a matrix has several norms")
    sizes = [iv.absolute(entry) for entry in a.entries]
    if order[0].is_infinite():
        return max(size[0] for size in sizes), max(size[1] for size in sizes)
    summed = total(iv.power(size, order) for size in sizes)
    return iv.sqrt(summed) if order == iv.point(2) else iv.root(summed, order)
