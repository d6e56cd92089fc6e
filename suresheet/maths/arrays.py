"""Vectors and matrices of Num. Like a Num, each result remembers the operation that made it."""

from collections.abc import Iterable, Iterator
from operator import attrgetter
from typing import Any, overload

from ..expr.real import Undefined
from ..expr.tree import Array
from .elementary import sqrt, total
from .num import Expr, Num, Number, num

_DEPTH = attrgetter("depth")


class Vector(Expr, Array[Num]):
    """A column vector. Built from expressions, it prints their working entry by entry."""

    __slots__ = ()

    def __init__(self, entries: Iterable[Number | str]) -> None:
        self.entries = tuple(map(num, entries))
        self.op, self.args, self.depth = "", (), max(map(_DEPTH, self.entries), default=0)

    @staticmethod
    def result(entries: Iterable[Num], op: str, *args: Expr) -> "Vector":
        return Vector(entry.settled() for entry in entries)._made_by(op, *args)

    def settled(self) -> "Vector":
        return Vector(self) if self.depth else self

    def __len__(self) -> int:
        return len(self.entries)

    def __iter__(self) -> Iterator[Num]:
        return map(Num.settled, self.entries) if self.depth else iter(self.entries)

    def __getitem__(self, index: int) -> Num:
        return self.entries[index].settled()

    def _pairs(self, other: "Vector") -> Iterator[tuple[Num, Num]]:
        if len(self) != len(other):
            raise Undefined(f"an operation on vectors of {len(self)} and {len(other)} entries")
        return zip(self, other, strict=True)

    def __add__(self, other: "Vector") -> "Vector":
        return Vector.result((a + b for a, b in self._pairs(other)), "+", self, other)

    def __sub__(self, other: "Vector") -> "Vector":
        return Vector.result((a - b for a, b in self._pairs(other)), "-", self, other)

    def __neg__(self) -> "Vector":
        return Vector.result((-a for a in self), "neg", self)

    def __mul__(self, factor: Number) -> "Vector":
        return Vector.result((a * factor for a in self), "*", num(factor), self)

    __rmul__ = __mul__

    def __truediv__(self, divisor: Number) -> "Vector":
        return Vector.result((a / divisor for a in self), "*", 1 / num(divisor), self)

    def __matmul__(self, other: "Vector") -> Num:
        """The dot product, printed as a sum of products."""
        return total(a * b for a, b in self._pairs(other))

    def outer(self, other: "Vector") -> "Matrix":
        return Matrix.result(([a * b for b in other] for a in self), "@", self, self._transposed(other))

    def squared_norm(self) -> Num:
        return total(a**2 for a in self)

    def norm(self) -> Num:
        return sqrt(self.squared_norm())

    @staticmethod
    def _transposed(vector: "Vector") -> "Matrix":
        return Matrix([vector]) if not vector.op else Matrix.result([vector], "T", vector)

    @property
    def T(self) -> "Matrix":
        """The vector as a matrix of one row."""
        return self._transposed(self)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Vector) and self.entries == other.entries

    def __hash__(self) -> int:
        return hash(self.entries)

    def __array__(self, dtype: Any = None, copy: Any = None) -> Any:
        import numpy

        return numpy.array([float(entry) for entry in self.entries], dtype=dtype)

    def __repr__(self) -> str:
        return f"({', '.join(map(str, self))})"


class Matrix(Expr, Array[Vector]):
    """A matrix. Indexing and iterating give its rows."""

    __slots__ = ()

    def __init__(self, rows: Iterable[Iterable[Number | str]]) -> None:
        self.entries = tuple(row if isinstance(row, Vector) and not row.op else Vector(row) for row in rows)
        self.op, self.args, self.depth = "", (), max(map(_DEPTH, self.rows), default=0)
        if len({len(row) for row in self.rows}) > 1:
            raise Undefined("a matrix whose rows differ in length")

    @staticmethod
    def result(rows: Iterable[Iterable[Num]], op: str, *args: Expr) -> "Matrix":
        return Matrix([entry.settled() for entry in row] for row in rows)._made_by(op, *args)

    @staticmethod
    def diagonal(entries: Iterable[Number]) -> "Matrix":
        values = list(entries)
        return Matrix([value if i == j else 0 for j in range(len(values))] for i, value in enumerate(values))

    @staticmethod
    def identity(size: int) -> "Matrix":
        return Matrix.diagonal([1] * size)

    def settled(self) -> "Matrix":
        return Matrix(self) if self.depth else self

    @property
    def rows(self) -> tuple[Vector, ...]:
        return self.entries

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.rows), len(self.rows[0]) if self.rows else 0

    def __len__(self) -> int:
        return len(self.rows)

    def __iter__(self) -> Iterator[Vector]:
        return (row.settled() for row in self.rows)

    def __getitem__(self, index: int) -> Vector:
        return self.rows[index].settled()

    def column(self, index: int) -> Vector:
        return Vector(row[index] for row in self.rows)

    @property
    def T(self) -> "Matrix":
        return Matrix.result(zip(*self, strict=True), "T", self)

    def _pairs(self, other: "Matrix") -> Iterator[tuple[Vector, Vector]]:
        if self.shape != other.shape:
            raise Undefined("an operation on matrices of {}×{} and {}×{} entries".format(*self.shape, *other.shape))
        return zip(self, other, strict=True)

    def __add__(self, other: "Matrix") -> "Matrix":
        return Matrix.result((a + b for a, b in self._pairs(other)), "+", self, other)

    def __sub__(self, other: "Matrix") -> "Matrix":
        return Matrix.result((a - b for a, b in self._pairs(other)), "-", self, other)

    def __neg__(self) -> "Matrix":
        return Matrix.result((-row for row in self), "neg", self)

    def __mul__(self, factor: Number) -> "Matrix":
        return Matrix.result((row * factor for row in self), "*", num(factor), self)

    __rmul__ = __mul__

    def __truediv__(self, divisor: Number) -> "Matrix":
        return Matrix.result((row / divisor for row in self), "*", 1 / num(divisor), self)

    @overload
    def __matmul__(self, other: Vector) -> Vector: ...
    @overload
    def __matmul__(self, other: "Matrix") -> "Matrix": ...
    def __matmul__(self, other: "Vector | Matrix") -> "Vector | Matrix":
        if self.shape[1] != len(other):
            raise Undefined(f"a product of {self.shape[1]} columns with {len(other)} rows")
        if isinstance(other, Vector):
            return Vector.result((row @ other for row in self), "@", self, other)
        columns = list(other.T)
        return Matrix.result(([row @ column for column in columns] for row in self), "@", self, other)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Matrix) and self.rows == other.rows

    def __hash__(self) -> int:
        return hash(self.rows)

    def __array__(self, dtype: Any = None, copy: Any = None) -> Any:
        import numpy

        return numpy.array([row.__array__() for row in self.rows], dtype=dtype)

    def __repr__(self) -> str:
        return f"[{', '.join(map(repr, self))}]"


class Points(Matrix):
    """As a solver's input: a list of points, or of numbers when there is one feature. A row is a point."""

    __slots__ = ()
