"""The hard-margin dual, solved by an active-set method (Goldfarb and Idnani's, written with kernel values only).

The active points lie on the margin. The point furthest inside it has its multiplier raised, with the others adjusted
to keep them there, until it reaches the margin too; a point whose multiplier falls to zero on the way is let go.
The dual objective rises with every new point, so no set comes twice. If a multiplier can rise for ever, the classes
overlap.
"""

from collections.abc import Callable
from decimal import Decimal, localcontext
from functools import cache
from operator import mul
from typing import Generic, TypeVar

from suresheet import BadInput, Vector

from ._kernels import SEARCH, Gram

Real = TypeVar("Real", float, Decimal)

# Above this many points the search is tried in floats first, which are ten times as fast.
_FEW_POINTS = 50
# In multiplications, each some ten seconds' worth.
_FLOAT_BUDGET, _DECIMAL_BUDGET = 120_000_000, 12_000_000
_REFINEMENTS = 20


class Inseparable(Exception):
    """No hyperplane in the kernel's feature space parts the classes."""


def maximise_dual(gram: Gram, y: Vector) -> tuple[dict[int, Decimal], Decimal]:
    """The multiplier of each support vector by its position, and the bias. The kernel must be semi-definite."""
    with localcontext(SEARCH):
        labels, noise = [int(label) for label in y], gram.noise
        margin = _from_floats(gram, labels) if len(y) > _FEW_POINTS else None
        if margin is None:
            margin = _Margin(gram.row, labels, Decimal(1), noise)
            margin.search(_DECIMAL_BUDGET)
        bias, *signed = margin.solution
        zero = noise * max(map(abs, signed))
        support = {i: abs(beta) for i, beta in sorted(zip(margin.active, signed, strict=True)) if abs(beta) > zero}
        return support, bias if abs(bias) > noise else Decimal(0)


def _from_floats(gram: Gram, y: list[int]) -> "_Margin[Decimal] | None":
    """The solution in floats, refined to full precision; None unless it then proves to be the optimum."""
    rough = _Margin(cache(lambda i: [*map(float, gram.row(i))]), y, 1.0, 1e-12)
    try:
        rough.search(_FLOAT_BUDGET)
    except (Inseparable, BadInput, ZeroDivisionError):
        return None
    if not all(abs(entry) < 1e100 for line in rough.inverse for entry in line):
        return None
    fine = _Margin(gram.row, y, Decimal(1), gram.noise)
    fine.active, fine.solution = rough.active, [Decimal(0)] * len(rough.solution)
    for _ in range(_REFINEMENTS):
        misses = [-sum(fine.solution[1:], Decimal(0)), *(y[i] - fine.score(i) for i in fine.active)]
        if max(map(abs, misses)) < fine.noise / 10**10:
            feasible = all(y[i] * beta >= 0 for i, beta in zip(fine.active, fine.solution[1:], strict=True))
            return fine if feasible and fine.furthest_inside() is None else None
        if max(map(abs, misses)) > 1:
            return None
        right = [*map(float, misses)]
        fine.solution = [
            old + Decimal(sum(map(mul, line, right))) for old, line in zip(fine.solution, rough.inverse, strict=True)
        ]
    return None


class _Margin(Generic[Real]):
    """`solution` is b, then alpha y for each active point; `inverse` inverts their system [[0, 1], [1, K]]."""

    def __init__(self, row: Callable[[int], list[Real]], y: list[int], one: Real, noise: Real) -> None:
        self.row: Callable[[int], list[Real]] = row
        self.one: Real = one
        self.zero: Real = 0 * one
        self.noise: Real = noise
        self.y, self.active = y, [0]
        self.solution: list[Real] = [y[0] * one, self.zero]
        self.inverse: list[list[Real]] = [[-row(0)[0], one], [one, self.zero]]

    def search(self, budget: int) -> None:
        while (inside := self.furthest_inside()) is not None:
            size = len(self.active)
            steps = self._admit(inside)
            budget -= size * len(self.y) + 2 * steps * size**2
            if budget < 0:
                message = "the margin rests on too many support vectors to work through"
                raise BadInput(message, "Give fewer points, or a kernel that parts the classes more easily.", at="x")

    def score(self, point: int) -> Real:
        return sum(map(mul, self.solution[1:], (self.row(i)[point] for i in self.active)), self.solution[0])

    def furthest_inside(self) -> int | None:
        bias, *signed = self.solution
        columns = zip(*map(self.row, self.active), strict=True)
        heights = [label * sum(map(mul, signed, column), bias) for label, column in zip(self.y, columns, strict=True)]
        for i in self.active:
            heights[i] = self.one
        worst = min(range(len(heights)), key=heights.__getitem__)
        return worst if heights[worst] < 1 - self.noise else None

    def _admit(self, new: int) -> int:
        """Bring a point onto the margin, and return the number of steps that it took."""
        row: list[Real] = self.row(new)
        label, alpha, before = self.y[new], self.zero, len(self.active)
        while True:
            border = [self.one, *(row[i] for i in self.active)]
            slope: list[Real] = [-sum(map(mul, line, border), self.zero) for line in self.inverse]
            # The squared distance, in feature space, from the new point to the flat through the active ones.
            curvature = sum(map(mul, slope, border), row[new])
            size = sum((s * s * self.row(i)[i] for s, i in zip(slope[1:], self.active, strict=True)), row[new])
            shortfall = 1 - label * sum(map(mul, self.solution, border), label * alpha * row[new])

            stops = [(shortfall / curvature, 0)] if curvature > self.noise * size else []
            for k, i in enumerate(self.active, 1):
                if label * self.y[i] * slope[k] < -self.noise:
                    stops.append((abs(self.solution[k] / slope[k]), k))
            if not stops:
                raise Inseparable
            step, leaving = min(stops)
            alpha += step
            self.solution = [value + label * step * s for value, s in zip(self.solution, slope, strict=True)]
            if not leaving:
                break
            self._update(self.inverse[leaving], -self.inverse[leaving][leaving])
            del self.active[leaving - 1], self.solution[leaving], self.inverse[leaving]
            self.inverse = [line[:leaving] + line[leaving + 1 :] for line in self.inverse]

        self.active.append(new)
        self.solution.append(label * alpha)
        self._grow()
        slope.append(self.one)
        self._update(slope, curvature)
        return before + 2 - len(self.active)

    def _grow(self) -> None:
        """Give the inverse a last row and column of zeros."""
        for line in self.inverse:
            line.append(self.zero)
        self.inverse.append([self.zero] * len(self.solution))

    def _update(self, vector: list[Real], divisor: Real) -> None:
        """Add the outer product of `vector` with itself, over `divisor`, to the inverse."""
        factors = [entry / divisor for entry in vector]
        self.inverse = [
            [old + factor * entry for old, entry in zip(line, vector, strict=True)]
            for line, factor in zip(self.inverse, factors, strict=True)
        ]
