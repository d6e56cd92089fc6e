"""The components of a Gaussian mixture, and the checks that they can be worked with."""

from dataclasses import dataclass
from fractions import Fraction

from suresheet import BadInput, Matrix, Num, Points, Vector
from suresheet.maths import det, exp, gaussian_density, inverse, quadratic_form, total

# Relative to the data's squared range, a variance below this is zero in all but rounding.
_COLLAPSED = Fraction(1, 10**24)


@dataclass(frozen=True)
class Component:
    weight: Num
    mean: Vector
    covariance: Matrix

    def weighted_densities(self, x: Matrix) -> list[Num]:
        """The weight times the density at each point, with one inverse for them all."""
        peak = self.weight * gaussian_density(self.mean, self.mean, self.covariance)
        precision = inverse(self.covariance)
        return [(peak * exp(-quadratic_form(point - self.mean, precision) / 2)).settled() for point in x]

    def collapsed(self, x: Matrix) -> bool:
        """Whether the component has no variance left in some direction."""
        floors = [(max(column) - min(column)) ** 2 * _COLLAPSED for column in x.T]
        return not _positive_definite(self.covariance - Matrix.diagonal(floors))


def components(x: Points, weights: Vector, means: Points, covariances: list[Matrix]) -> list[Component]:
    """The starting components, once their shapes and values have been checked."""
    d = x.shape[1]
    for name, count in (("means", len(means)), ("covariances", len(covariances))):
        if count != len(weights):
            message = f"there are {len(weights)} weight(s), but {count} of `{name}`"
            raise BadInput(message, "Give one per component, each point or matrix in its own brackets.", at=name)
    if means.shape[1] != d:
        message = f"the means have {means.shape[1]} feature(s), but the points have {d}"
        raise BadInput(message, "Put each mean in its own brackets: [[1, 2], [3, 4]].", at="means")
    if min(weights) <= 0:
        hint = "A component of weight 0 never gains a point: leave it out."
        raise BadInput("every weight must be above 0", hint, at="weights")
    if total(weights) != 1:
        raise BadInput(f"the weights sum to {total(weights)}, not 1", "Write thirds as 1/3.", at="weights")
    for k, spread in enumerate(covariances):
        at = ("covariances", k)
        if spread.shape != (d, d):
            raise BadInput(f"covariance {k + 1} must be {d}×{d}", "Give one row and one column per feature.", at=at)
        if spread != spread.T:
            raise BadInput(f"covariance {k + 1} is not symmetric", "Entry (i, j) must equal entry (j, i).", at=at)
        if not _positive_definite(spread):
            hint = "The variance must be above 0 in every direction."
            raise BadInput(f"covariance {k + 1} is not positive definite", hint, at=at)
    return [Component(*parts) for parts in zip(weights, means, covariances, strict=True)]


def _positive_definite(matrix: Matrix) -> bool:
    rows = [list(row) for row in matrix]
    return all(det(Matrix(row[:size] for row in rows[:size])) > 0 for size in range(1, len(rows) + 1))
