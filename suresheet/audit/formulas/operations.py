"""The operations that choose the points at which their operands are taken."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from ...expr.tree import Node
from ...syntax.tokens import Unsure
from . import chance
from .calculus import derivative, differential, integral, laplace, limit
from .substitution import at, call, subscripted
from .sums import continued, total
from .values import Value

if TYPE_CHECKING:
    from .points import Point


def _remainder(point: "Point", _order: Node) -> Value:
    point.setting.doubt = "it has a remainder"
    return point.ctx.mpf(0)


def _alone(*_: object) -> Value:
    raise Unsure("an inverse transform is part of a larger expression")


OPERATIONS: dict[str, Callable[..., Value]] = {
    "diff": derivative,
    "integral": integral,
    "laplace": laplace,
    "limit": limit,
    "at": lambda point, body, axis, value: at(point, body, axis, point.value(value)),
    "call": call,
    "entry": subscripted,
    "Σ…": continued,
    **dict.fromkeys("Oo", _remainder),
    "d": differential,
    "E": chance.expectation,
    "P": chance.probability,
    "inverse laplace": _alone,
    **{op: partial(total, op) for op in ("Σ", "Π", "Max", "Min", "argmax", "argmin")},
}
