"""Whether a kernel matrix is positive semi-definite, by symmetric elimination (a pivoted Cholesky factorisation)."""

from collections.abc import Iterable
from decimal import Decimal, localcontext
from itertools import combinations
from operator import mul
from typing import NamedTuple

from ._kernels import SEARCH, Gram


class Definiteness(NamedTuple):
    psd: bool
    points: list[int]
    """If `psd`, as many independent points as the rank; if not, points whose principal minor is negative."""


def definiteness(gram: Gram, among: Iterable[int]) -> Definiteness:
    with localcontext(SEARCH):
        left = {i: gram.row(i)[i] for i in among}
        zero = gram.noise * max(abs(gram.row(i)[j]) for i in left for j in left)
        factor: dict[int, list[Decimal]] = {i: [] for i in left}
        pivots: list[int] = []

        def remainder(i: int, j: int) -> Decimal:
            return gram.row(i)[j] - sum(map(mul, factor[i], factor[j]))

        while left:
            lowest, highest = min(left, key=left.__getitem__), max(left, key=left.__getitem__)
            if left[lowest] < -zero:
                return Definiteness(False, sorted([*pivots, lowest]))
            if left[highest] <= zero:
                break
            root = left.pop(highest).sqrt()
            pivots.append(highest)
            for i in left:
                factor[i].append(remainder(i, highest) / root)
                left[i] -= factor[i][-1] ** 2
        # What is left has a diagonal of zeros, so it is semi-definite only if it is zero throughout.
        for i, j in combinations(left, 2):
            if abs(remainder(i, j)) > 2 * zero:
                return Definiteness(False, sorted([*pivots, i, j]))
        return Definiteness(True, sorted(pivots))
