"""The four textbook kernels, and their values on a set of points."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Context, Decimal
from fractions import Fraction
from operator import mul
from typing import Annotated, Literal

from pydantic import Field

from suresheet import BadInput, Math, Matrix, Num, Vector, Work
from suresheet.maths import exp, tanh

from ._samples import as_integers

KernelName = Literal["linear", "polynomial", "rbf", "sigmoid"]
Degree = Annotated[int, Field(ge=1, le=20)]

# Searches run on bare decimals: fractions grow too long, and floats cannot tell a narrow margin from none.
SEARCH = Context(prec=110, Emax=999_999_999, Emin=-999_999_999)

_PARAMETERS = {
    "linear": (),
    "polynomial": ("gamma", "degree", "coef"),
    "rbf": ("gamma", "sigma"),
    "sigmoid": ("gamma", "coef"),
}


@dataclass(frozen=True)
class Kernel:
    """A function of one number: the squared distance of two points for `rbf`, and their inner product otherwise."""

    name: KernelName
    gamma: Num
    degree: int
    coef: Num

    @property
    def mercer(self) -> bool:
        """Whether its matrix is positive semi-definite on every set of points."""
        return self.name != "sigmoid" and (self.name != "polynomial" or self.coef >= 0)

    def argument(self, a: Vector, b: Vector) -> Num:
        return (a - b).squared_norm() if self.name == "rbf" else a @ b

    def argument_symbol(self, a: str, b: str) -> str:
        return f"norm({a} - {b})^2" if self.name == "rbf" else f"{a}^T {b}"

    def of(self, argument: Num) -> Num:
        if self.name == "linear":
            return argument
        scaled = argument if self.gamma == 1 else self.gamma * argument
        if self.name == "rbf":
            return exp(-scaled)
        shifted = scaled + self.coef if self.coef else scaled
        return tanh(shifted) if self.name == "sigmoid" else shifted**self.degree

    def formula(self) -> Math:
        argument = self.argument_symbol("bold(x)", "bold(z)")
        inner = Math.linear([(-self.gamma if self.name == "rbf" else self.gamma, argument), (self.coef, "")])
        shape = {"linear": "{}", "polynomial": "({})^({{{{ p }}}})", "rbf": "exp({})", "sigmoid": "tanh({})"}[self.name]
        return Math(f"kappa(bold(x), bold(z)) = {shape.format(inner.text)}", p=self.degree, **inner.values)


def choose_kernel(
    work: Work, name: KernelName, gamma: Num | None, sigma: Num | None, degree: int | None, coef: Num | None
) -> Kernel:
    """Fill in the defaults, and say on the page if a parameter was given that this kernel does not have."""
    given = {"gamma": gamma, "sigma": sigma, "degree": degree, "coef": coef}
    if unused := [key for key, value in given.items() if value is not None and key not in _PARAMETERS[name]]:
        work.note("unused", names=unused)
    if name == "linear":
        return Kernel(name, Num(1), 1, Num(0))
    if name == "rbf" and sigma is not None:
        if gamma is not None:
            raise BadInput("`gamma` and `sigma` both set the width", "Keep one: gamma = 1/(2 sigma^2).", at="sigma")
        if sigma <= 0:
            raise BadInput("the width `sigma` must be positive", "Give a value such as 1.", at="sigma")
        work.where(sigma=sigma)
        gamma = work.let("gamma", 1 / (2 * sigma**2), "1/(2 sigma^2)")
    if gamma is not None and gamma <= 0:
        raise BadInput("`gamma` must be positive", "Give a value such as 0.5; the formula has the sign.", at="gamma")
    if coef is None or name == "rbf":
        coef = Num(1 if name == "polynomial" else 0)
    return Kernel(name, gamma or Num(1), degree or 2, coef)


class Gram:
    """The kernel's values on a list of points, each computed when it is first needed."""

    def __init__(self, kernel: Kernel, points: Iterable[Vector]) -> None:
        self.kernel = kernel
        self._points, self._scale = as_integers(points)
        self._squares = [sum(map(mul, point, point)) for point in self._points]
        self._values: dict[int, Num] = {}
        self._rows: dict[int, list[Decimal]] = {}

    def __len__(self) -> int:
        return len(self._points)

    def __call__(self, i: int, j: int) -> Num:
        argument = sum(map(mul, self._points[i], self._points[j]))
        if self.kernel.name == "rbf":
            argument = self._squares[i] + self._squares[j] - 2 * argument
        if argument not in self._values:
            self._values[argument] = self.kernel.of(Num(Fraction(argument, self._scale**2))).settled()
        return self._values[argument]

    def among(self, indices: Iterable[int]) -> Matrix:
        chosen = list(indices)
        return Matrix([self(i, j) for j in chosen] for i in chosen)

    def row(self, i: int) -> list[Decimal]:
        """Row `i`, for arithmetic in the `SEARCH` context."""
        if i not in self._rows:
            self._rows[i] = [as_decimal(self(i, j)) for j in range(len(self))]
        return self._rows[i]

    @property
    def noise(self) -> Decimal:
        """The relative size below which a result of a search counts as zero."""
        exact = self.kernel.name in ("linear", "polynomial") and all(self(i, i).exact for i in range(len(self)))
        return Decimal("1e-50" if exact else "1e-26")


def as_decimal(number: Num) -> Decimal:
    value = number.value
    return value if isinstance(value, Decimal) else SEARCH.divide(value.numerator, value.denominator)
