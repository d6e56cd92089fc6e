"""Numerical derivatives, integrals and limits."""

from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import replace
from functools import cache, partial, reduce
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from ...expr.tree import Node, Variable, nodes
from ...syntax.tokens import Unsure
from . import domains, values
from .substitution import at, moved, needs_known_terms, scalar
from .values import Quantity, Undefined, Value, is_array, magnitude

if TYPE_CHECKING:
    from .points import Point

LIMIT_DIGITS = 200


def derivative(point: "Point", body: Node, axis: Node) -> Value:
    """By a central difference. By `σ^2` or `ln x` it is the quotient of two derivatives."""
    if not isinstance(axis, Variable):
        if len(names := domains.variables(axis)) != 1:
            raise Unsure("a derivative is by several variables at once")
        (name,) = names
        return values.divide(derivative(point, body, name), derivative(point, axis, name))
    here = point.variable(axis)
    if isinstance(here, Quantity):
        raise Unsure("a derivative is by a quantity")
    step = 2.0**-12 if is_array(here) else point.ctx.mpf(10) ** -(point.digits // 5) if point.digits else 2.0**-15
    step *= min(max(magnitude(here), 0.01), 1e6)

    def slope(direction: Value) -> Value:
        high, low = (moved(point, body, axis, here + sign * step * direction) for sign in (1, -1))
        return values.divide(values.add(high, values.multiply(-1, low)), 2 * step)

    if not is_array(here):
        return slope(1)
    from .arrays import gradient, is_vector

    found = gradient(slope, here)
    return found.T if not is_vector(found) and point.setting.reading.choose("a derivative is transposed") else found


def differential(point: "Point", body: Node) -> Value:
    """The change of the body when each free variable x changes by dx, which is drawn in turn."""
    outer, point.read = point.read, set()
    point.value(body)
    free, point.read = sorted(point.read & point.drawn.keys(), key=repr), outer | point.read
    varying = [name for name in free if name.head not in "abcCkn"] or free
    changes = (values.multiply(derivative(point, body, it), point.variable(replace(it, change=True))) for it in varying)
    return reduce(values.add, changes, 0)


def integral(point: "Point", body: Node, axis: Node, *bounds: Node) -> Value:
    if not bounds:
        raise Unsure("an integral with no bounds is part of a larger expression")
    low, high = (scalar(point.value(bound)) for bound in bounds)
    if point.ctx.isinf(low) or point.ctx.isinf(high) or any(node.op == "integral" for node in nodes(body)):
        needs_known_terms(point, body, axis)
    return _quadrature(point, partial(at, point, body, axis), low, high)


def laplace(point: "Point", body: Node, time: Node, frequency: Node) -> Value:
    s = scalar(point.value(frequency))
    return _quadrature(point, lambda u: at(point, body, time, u / s) * point.ctx.exp(-u) / s, 0, 45, 3, 12)


def _quadrature(point: "Point", function: Callable[[Value], Value], low: Value, high: Value, *cuts: int) -> Value:
    ctx, largest = point.ctx, 0.0

    def sample(x: Value) -> Value:
        nonlocal largest
        try:
            found = scalar(function(x))
        except (OverflowError, ZeroDivisionError, Undefined):
            # The rule's outermost points round to the bounds, or overflow on the way to a negligible value.
            if abs(x) < 25 and min(abs(x - low), abs(x - high)) > 1e-7:
                raise
            return 0
        largest = max(largest, min(abs(found), 1))
        return found

    stops = [scalar(low), *cuts, scalar(high)]
    if low.imag or high.imag:
        raise Unsure("an integral runs along a complex path")
    if low and high and low * high < 0:
        stops.insert(1, 0)  # Where an absolute value has its kink.
    # Gauss's rule needs a tenth of the points where the integrand is smooth.
    for method, degree in [("gauss-legendre", 3), ("tanh-sinh", 6)][ctx.isinf(low) or ctx.isinf(high) :]:
        with ctx.workdps(20) if point.digits else nullcontext():
            total, error = _rule(ctx, sample, stops, method, degree)
        if error <= min(1e-8 * max(abs(total), largest / 10), 1e-3) and abs(total) < 1e12:
            break
    else:
        raise Undefined
    return total if abs(total) > 1e-9 * largest else ctx.mpf(0)


def _rule(
    ctx: Any, sample: Callable[[Value], Value], stops: list[Value], method: str, degree: int
) -> tuple[Value, Value]:
    """The integral and its error."""
    if method == "tanh-sinh":
        total, error = ctx.quad(sample, stops, error=True, maxdegree=degree)
        return total, error / 10
    rough, total = (
        sum(
            (b - a) / 2 * weight * sample((a + b + (b - a) * x) / 2)
            for a, b in pairwise(stops)
            for x, weight in _gauss(it)
        )
        for it in (degree, degree + 1)
    )
    return total, abs(total - rough) / 10


@cache
def _gauss(degree: int) -> list[tuple[float, float]]:
    from mpmath.calculus.quadrature import GaussLegendre

    return [(float(x), float(weight)) for x, weight in GaussLegendre(values.context(20)).calc_nodes(degree, 53)]


def limit(point: "Point", body: Node, axis: Node, target: Node, side: Node) -> Value:
    """From two points, 10^-12 and 10^-24 away. A limit that is approached more slowly is not found."""
    ctx, goal = point.ctx, scalar(point.value(target))
    if point.digits < LIMIT_DIGITS:
        raise Unsure("a limit stands in a definition")
    far = ctx.isinf(goal)
    if far:
        needs_known_terms(point, body, axis)
    found = []
    for sign in [ctx.sign(goal)] if far else [it for it in (1, -1) if it * point.value(side) >= 0]:
        places = (
            (sign * ctx.mpf(10**12 + 1), sign * ctx.mpf(10**24))
            if far
            else (goal + sign * ctx.mpf(it) for it in ("1e-12", "1e-24"))
        )
        try:
            first, second = (scalar(at(point, body, axis, place)) for place in places)
        except (Undefined, ZeroDivisionError):
            continue
        if abs(first - second) < 1e-3 * max(abs(second), 1e-2):
            found.append(second if abs(second) > abs(first - second) else ctx.mpf(0))
        elif abs(second) > 1.5 * abs(first) > 15 and not second.imag and first * second > 0:
            found.append(ctx.sign(second) * ctx.inf)
        else:
            raise Undefined
    if found and all(map(ctx.isinf, found)):
        return max(found)  # A pole whose sides differ is commonly written ∞ too.
    if not found or (found[0] != found[-1] and not abs(found[0] - found[-1]) < 1e-6):
        raise Undefined
    return found[0]
