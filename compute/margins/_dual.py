"""The hard-margin dual, solved by an active-set method (Goldfarb and Idnani's, written with kernel values only).

The active points lie on the margin. The point furthest inside it has its multiplier raised, with the others adjusted
to keep them there, until it reaches the margin too; a point whose multiplier falls to zero on the way is let go.
The dual objective rises with every new point, so no set comes twice. If a multiplier can rise for ever, the classes
overlap.
"""

from decimal import Decimal, localcontext
from operator import mul

from suresheet import BadInput, Vector

from ._kernels import SEARCH, Gram

# In multiplications: about 300 support vectors.
_BUDGET = 60_000_000


class Inseparable(Exception):
    """No hyperplane in the kernel's feature space parts the classes."""


def maximise_dual(gram: Gram, y: Vector) -> tuple[dict[int, Decimal], Decimal]:
    """The multiplier of each support vector by its position, and the bias. The kernel must be semi-definite."""
    with localcontext(SEARCH):
        margin = _Margin(gram, [int(label) for label in y])
        while (inside := margin.furthest_inside()) is not None:
            margin.admit(inside)
        bias, *signed = margin.solution
        bias = bias if abs(bias) > margin.noise else Decimal(0)
        zero = margin.noise * max(map(abs, signed))
        return {
            i: abs(value) for i, value in sorted(zip(margin.active, signed, strict=True)) if abs(value) > zero
        }, bias


class _Margin:
    """`solution` is b, then alpha y for each active point; `inverse` inverts their system [[0, 1], [1, K]]."""

    def __init__(self, gram: Gram, y: list[int]) -> None:
        self.gram, self.y, self.noise, self.spent = gram, y, gram.noise, 0
        self.active = [0]
        self.solution = [Decimal(y[0]), Decimal(0)]
        self.inverse = [[-gram.row(0)[0], Decimal(1)], [Decimal(1), Decimal(0)]]

    def furthest_inside(self) -> int | None:
        self.spent += len(self.y) * len(self.active)
        bias, *signed = self.solution
        columns = zip(*map(self.gram.row, self.active), strict=True)
        heights = [label * sum(map(mul, signed, column), bias) for label, column in zip(self.y, columns, strict=False)]
        worst = min(range(len(heights)), key=heights.__getitem__)
        return worst if heights[worst] < 1 - self.noise and worst not in self.active else None

    def admit(self, new: int) -> None:
        row, label, alpha = self.gram.row(new), self.y[new], Decimal(0)
        while True:
            self.spent += 2 * len(self.active) ** 2
            if self.spent > _BUDGET:
                raise BadInput("there are too many support vectors to work through", "Give fewer points.", at="x")
            border = [Decimal(1), *(row[i] for i in self.active)]
            slope = [-sum(map(mul, line, border), Decimal(0)) for line in self.inverse]
            # The squared distance, in feature space, from the new point to the flat through the active ones.
            curvature = sum(map(mul, slope, border), row[new])
            size = row[new] + sum(s * s * self.gram.row(i)[i] for s, i in zip(slope[1:], self.active, strict=True))
            shortfall = 1 - label * (sum(map(mul, self.solution, border)) + label * alpha * row[new])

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
            for line in self.inverse:
                del line[leaving]

        self.active.append(new)
        self.solution.append(label * alpha)
        self.inverse = [[*line, Decimal(0)] for line in [*self.inverse, [Decimal(0)] * len(slope)]]
        self._update([*slope, Decimal(1)], curvature)

    def _update(self, vector: list[Decimal], divisor: Decimal) -> None:
        """Add the outer product of `vector` with itself, over `divisor`, to the inverse."""
        factors = [entry / divisor for entry in vector]
        self.inverse = [
            [old + factor * entry for old, entry in zip(line, vector, strict=True)]
            for line, factor in zip(self.inverse, factors, strict=True)
        ]
