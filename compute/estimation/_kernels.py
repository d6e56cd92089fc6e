"""The windows of kernel density estimation. Each is non-negative and integrates to 1."""

import math
from collections.abc import Callable
from typing import NamedTuple

from suresheet import Num, Vector
from suresheet.maths import PI, exp, product, sqrt

_HALF = Num("1/2")
_ROOT_TWO_PI = sqrt(2 * PI)


class Kernel(NamedTuple):
    at: Callable[[Vector], Num]
    along_axis: Callable[[float], float]
    """The same window on one axis, in floating point. Its product over the axes is `at`."""
    reach: float
    """How many bandwidths from a sample it takes to fade out."""
    formula: str
    """In one dimension."""
    general_formula: str


KERNELS = {
    "gaussian": Kernel(
        lambda u: exp(-u.squared_norm() / 2) / _ROOT_TWO_PI ** len(u),
        lambda u: math.exp(-u * u / 2) / math.sqrt(math.tau),
        3,
        "K(u) = 1/sqrt(2 pi) e^(-u^2 \\/ 2)",
        "K(bold(u)) = (2 pi)^(-d \\/ 2) e^(-norm(bold(u))^2 \\/ 2)",
    ),
    "box": Kernel(
        lambda u: Num(int(all(abs(entry) <= _HALF for entry in u))),
        lambda u: float(abs(u) <= 0.5),
        0.5,
        "K(u) = bb(1)[abs(u) <= 1\\/2]",
        "K(bold(u)) = product_j bb(1)[abs(u_j) <= 1\\/2]",
    ),
    "triangle": Kernel(
        lambda u: product(max(1 - abs(entry), Num(0)) for entry in u),
        lambda u: max(1 - abs(u), 0),
        1,
        "K(u) = max(1 - abs(u), 0)",
        "K(bold(u)) = product_j max(1 - abs(u_j), 0)",
    ),
}
