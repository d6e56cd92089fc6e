"""Numerical derivatives, integrals, sums and limits, and the other nodes that choose where their operands are taken."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from dataclasses import replace
from functools import cache, partial, reduce
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from ...expr.tree import Node, Variable, nodes
from ...syntax.equation.letters import INTEGERS
from ...syntax.tokens import Unsure
from . import chance, domains, values
from .values import Quantity, Undefined, Value, is_array, magnitude, whole

if TYPE_CHECKING:
    from .points import Point

LIMIT_DIGITS = 200
_BEYOND = 10**6
_DIRECT_TERMS = 160


class OutOfRange(Undefined):
    """An index past the end of a vector."""


def _at(point: "Point", body: Node, name: Node, value: Value) -> Value:
    """An entry is set in its vector, so that both change."""
    assert isinstance(name, Variable)
    given = {name: value}
    if name.subscripts and not point.setting.names.has(name) and (found := point.entry(point.resolved(name))):
        from .arrays import replaced

        given = {found[0]: replaced(point.variable(found[0]), tuple(at - 1 for at in found[1]), value)}
    elif name.subscripts:
        given[point.resolved(name)] = value
    return point.given(given, body)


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
        high, low = (_at(point, body, axis, here + sign * step * direction) for sign in (1, -1))
        return values.divide(values.add(high, values.multiply(-1, low)), 2 * step)

    if not is_array(here):
        return slope(1)
    from .arrays import gradient, is_vector

    found = gradient(slope, here)
    return found.T if not is_vector(found) and point.setting.reading.choose("a derivative is transposed") else found


def differential(point: "Point", body: Node) -> Value:
    """The change of the body when each free variable x changes by dx, which is drawn as a variable is."""
    outer, point.read = point.read, set()
    point.value(body)
    free, point.read = sorted(point.read & point.drawn.keys(), key=repr), outer | point.read
    varying = [name for name in free if name.head not in "abcCkn"] or free
    changes = (values.multiply(derivative(point, body, it), point.variable(replace(it, change=True))) for it in varying)
    return reduce(values.add, changes, 0)


def integral(point: "Point", body: Node, axis: Node, *bounds: Node) -> Value:
    if not bounds:
        raise Unsure("an integral with no bounds is part of a larger expression")
    low, high = (_scalar(point.value(bound)) for bound in bounds)
    if point.ctx.isinf(low) or point.ctx.isinf(high) or any(node.op == "integral" for node in nodes(body)):
        _needs_known_terms(point, body, axis)
    return _quadrature(point, partial(_at, point, body, axis), low, high)


def _needs_known_terms(point: "Point", body: Node, axis: Node) -> None:
    """What is made up for an unknown function or sequence does not fall off, and costs too much in a double integral."""
    names, index = point.setting.names, getattr(axis, "head", "")
    unknown = [node.args[0] for node in nodes(body) if node.op in ("call", "entry")]
    unknown += [
        name for name in domains.variables(body) if index in name.subscripts or name in point.setting.dependents
    ]
    if any(isinstance(name, Variable) and not names.has(name) for name in unknown):
        raise Unsure("a function or a sequence in it is not defined")


def laplace(point: "Point", body: Node, time: Node, frequency: Node) -> Value:
    s = _scalar(point.value(frequency))
    return _quadrature(point, lambda u: _at(point, body, time, u / s) * point.ctx.exp(-u) / s, 0, 45, 3, 12)


def _scalar(value: Value) -> Value:
    if isinstance(value, Quantity | list) or is_array(value):
        raise Unsure("its calculus is on vectors or quantities")
    return value


def _quadrature(point: "Point", function: Callable[[Value], Value], low: Value, high: Value, *cuts: int) -> Value:
    ctx, largest = point.ctx, 0.0

    def sample(x: Value) -> Value:
        nonlocal largest
        try:
            found = _scalar(function(x))
        except (OverflowError, ZeroDivisionError, Undefined):
            # The rule's outermost points round to the bounds, or overflow on the way to a negligible value.
            if abs(x) < 25 and min(abs(x - low), abs(x - high)) > 1e-7:
                raise
            return 0
        largest = max(largest, min(abs(found), 1))
        return found

    stops = [_scalar(low), *cuts, _scalar(high)]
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
    ctx, goal = point.ctx, _scalar(point.value(target))
    if point.digits < LIMIT_DIGITS:
        raise Unsure("a limit stands in a definition")
    far = ctx.isinf(goal)
    if far:
        _needs_known_terms(point, body, axis)
    found = []
    for sign in [ctx.sign(goal)] if far else [it for it in (1, -1) if it * point.value(side) >= 0]:
        places = (
            (sign * ctx.mpf(10**12 + 1), sign * ctx.mpf(10**24))
            if far
            else (goal + sign * ctx.mpf(it) for it in ("1e-12", "1e-24"))
        )
        try:
            first, second = (_scalar(_at(point, body, axis, place)) for place in places)
        except (Undefined, ZeroDivisionError):
            continue
        if abs(first - second) < 1e-3 * max(abs(second), 1e-2):
            found.append(second if abs(second) > abs(first - second) else ctx.mpf(0))
        elif abs(second) > 1.5 * abs(first) > 15 and not second.imag and first * second > 0:
            found.append(ctx.sign(second) * ctx.inf)
        else:
            raise Undefined
    if not found or (found[0] != found[-1] and not abs(found[0] - found[-1]) < 1e-6):
        raise Undefined
    return found[0]


def _range(point: "Point", body: Node, axis: Node, bounds: Sequence[Node]) -> Iterator[tuple[Value, Value]]:
    """Each index with its term. An open range ends with the vectors that it indexes, or else at n."""
    if len(bounds) == 1:
        from .arrays import members

        collection = point.value(bounds[0])
        if isinstance(bounds[0], Variable) and bounds[0] in point.drawn and not is_array(collection):
            raise Unsure("a sum is over a set that has no value")
        yield from ((member, _at(point, body, axis, member)) for member in members(collection))
        return
    low = whole(point.value(bounds[0])) if bounds else 1
    if bounds and bounds[1].op != "all":
        high = whole(point.value(bounds[1]))
        point.setting.budget.spend(max(high - low, 0))
    elif _indexes_a_vector(point, body, axis):
        high = _BEYOND
    else:
        point.setting.counted.add(Variable("n"))
        point.setting.doubt = point.setting.doubt or "a sum does not say where it ends"
        high = whole(point.variable(Variable("n")))
    for index in range(low, high + 1):
        try:
            term = _at(point, body, axis, point.ctx.mpf(index))
        except OutOfRange:
            if high == _BEYOND and index > low:
                return
            raise
        yield point.ctx.mpf(index), term


def _indexes_a_vector(point: "Point", body: Node, axis: Node) -> bool:
    drawn, read = dict(point.drawn), set(point.read)
    try:
        _at(point, body, axis, point.ctx.mpf(_BEYOND))
    except ArithmeticError as problem:
        return isinstance(problem, OutOfRange)
    finally:
        point.drawn, point.read = drawn, read
    return False


def total(op: str, point: "Point", body: Node, axis: Node, *bounds: Node) -> Value:
    if len(bounds) == 2 and op in "ΣΠ":
        is_open = bounds[1].op == "all" and not any(it.subscripts for it in domains.variables(body))
        if bounds[1].op == "∞" or is_open:
            _needs_known_terms(point, body, axis)
            if op == "Π" or bounds[0].op == "neg":
                raise Unsure("an endless product or a sum from -∞ is not worked out")
            return _endless(
                point, lambda k: _scalar(_at(point, body, axis, point.ctx.mpf(k))), whole(point.value(bounds[0]))
            )
    if op not in "ΣΠ" and not bounds and not _indexes_a_vector(point, body, axis):
        raise Unsure("a maximum or a minimum is not over a vector")
    pairs = list(_range(point, body, axis, bounds))
    if op in "ΣΠ":
        terms = (term for _, term in pairs)
        return reduce(values.add, terms, 0) if op == "Σ" else reduce(values.multiply, terms, 1)
    best = (max if op.endswith("ax") else min)(pairs, key=lambda pair: _scalar(pair[1]))
    return best[op[0] == "M"]


def _endless(point: "Point", term: Callable[[int], Value], low: int) -> Value:
    """Term by term while that converges, and otherwise by Levin's transform, if two lengths agree."""
    terms, result, negligible = [], 0, point.ctx.mpf(10) ** -(point.digits or 15)
    for index in range(low, low + _DIRECT_TERMS):
        try:
            terms.append(term(index))
        except OverflowError:
            break
        result += terms[-1]
        if len(terms) > 8 and all(abs(it) <= negligible * abs(result) for it in terms[-4:]):
            return result
    terms = [it for it in terms if it]
    if len(terms) < 30 or not max(map(abs, terms[-4:])) < max(map(abs, terms[len(terms) // 2 - 4 :][:4])) * 0.9:
        raise Undefined
    point.setting.budget.spend(3000)
    precise = values.context(30)
    short, long = (precise.levin(variant="u").update([precise.convert(it) for it in terms[:n]])[0] for n in (10, 12))
    if abs(short - long) > 2e-7 * abs(long):
        raise Undefined
    return long if point.digits else complex(long) if long.imag else float(long.real)


def continued(point: "Point", last: Node, end: Node, *first: Node) -> Value:
    """`1 + 4 + … + n^2`: the last term is the general one, and one of the first says where it starts."""
    shown = [point.value(term) for term in first]
    letters = domains.variables(last) | {Variable(it) for name in domains.variables(last) for it in name.subscripts}
    index = next((Variable(it) for it in "nNmk" if Variable(it) in letters and it in INTEGERS), None)
    if not index:
        return _progression(shown, point.value(last))

    def term(k: int) -> Value:
        return _scalar(_at(point, last, index, point.ctx.mpf(k)))

    def gives(k: int, value: Value) -> bool:
        try:
            return bool(abs(abs(term(k)) - abs(_scalar(value))) <= 1e-9 * abs(value))
        except (ArithmeticError, ValueError):
            return False

    starts = [
        k
        for k in range(-1, len(shown) + 4)
        if gives(k, shown[-1]) and (len(shown) < 2 or gives(k - 1, shown[-2]) or end.op)
    ]
    if not starts:
        raise Unsure("its first terms do not follow the last")
    before = reduce(values.add, shown[:-1], 0)
    if end.op == "∞":
        return before + _endless(point, term, starts[-1])
    point.setting.counted.add(index)
    if (high := whole(point.variable(index))) < starts[-1]:
        raise Undefined
    return before + sum(map(term, range(starts[-1], high + 1)))


def _progression(shown: list[Value], last: Value) -> Value:
    steps = {_scalar(b) - _scalar(a) for a, b in zip(shown, shown[1:], strict=False)}
    if len(steps) != 1 or not (step := steps.pop()) or (len(shown) < 3 and abs(step) != 1):
        raise Unsure("its terms follow no plain rule")
    return (whole((last - shown[0]) / step) + 1) * (shown[0] + last) / 2


def call(point: "Point", name: Node, *arguments: Node) -> Value:
    assert isinstance(name, Variable)
    name, given = point.resolved(name, bound_only=True), [point.value(argument) for argument in arguments]
    definition = point.setting.names.find(name)
    if not definition or len(definition.parameters) != len(given):
        return made_up(point, name, given)
    bindings = dict(zip(definition.parameters, given, strict=True)) | point.indices(name, definition)
    if (
        len(given) == 1
        and is_array(given[0])
        and _is_of_a_number(point.setting.tree(definition), definition.parameters[0])
    ):
        from .arrays import apply

        return apply("", given, lambda entry: point.body(definition, bindings | {definition.parameters[0]: entry}))
    return point.body(definition, bindings)


def _is_of_a_number(tree: Node, parameter: Variable) -> bool:
    """Such a function of a vector is taken entry by entry, as `σ(z)` is."""
    simple = all(node.op not in ("T", "norm", "|", "Σ", "Π") for node in nodes(tree))
    return simple and not parameter.accents and domains.variables(tree) == {parameter}


def made_up(point: "Point", name: Variable, arguments: Sequence[Value]) -> Value:
    """A smooth positive function for an unknown one: a rule that holds for every function holds for it."""
    point.setting.unknown = True
    point.setting.budget.spend(3 * point.cost)
    a, b, *weights = domains.coefficients(name, len(arguments) + 2)
    x = sum(weight * _scalar(argument) for weight, argument in zip(weights, arguments, strict=True))
    if abs(x) > 1e6:
        raise Undefined
    return 1 + a + point.ctx.sin(x + b) / 2 + x * x * b / 4


def mean(point: "Point", name: Variable) -> Value:
    member = replace(name, accents=tuple(it for it in name.accents if it != "overline"), subscripts=("i",))
    terms = [term for _, term in _range(point, member, Variable("i"), ())]
    return values.divide(reduce(values.add, terms), len(terms))


def entry(array: Value, indices: Sequence[int]) -> Value:
    """Counted from 1. `λ_12` has two indices if that is what a matrix needs."""
    if len(indices) == 1 and 10 < indices[0] < 100 and is_array(array) and len(array) < 10 and 1 not in array.shape:
        indices = divmod(indices[0], 10)
    for index in indices:
        from .arrays import members

        if not 0 < index <= len(items := members(array)):
            raise OutOfRange
        array = items[index - 1]
    return array


def _subscripted(point: "Point", name: Node, *indices: Node) -> Value:
    """`a_(n + 1)`, or `P(i)` for a vector `P`."""
    assert isinstance(name, Variable)
    point.setting.counted.update(*map(domains.variables, indices))
    numbers = tuple(str(whole(point.value(index))) for index in indices)
    member = replace(name, subscripts=name.subscripts + numbers)
    if point.setting.names.has(name) and not point.setting.names.has(member) and not point.entry(member):
        raise Unsure("a number is used as a function")
    return point.variable(member)


def _remainder(point: "Point", _order: Node) -> Value:
    point.setting.doubt = "it has a remainder"
    return point.ctx.mpf(0)


def _unknown(*_: object) -> Value:
    raise Unsure("an inverse transform is part of a larger expression")


OPERATIONS: dict[str, Callable[..., Value]] = {
    "diff": derivative,
    "integral": integral,
    "laplace": laplace,
    "limit": limit,
    "at": lambda point, body, axis, value: _at(point, body, axis, point.value(value)),
    "call": call,
    "entry": _subscripted,
    "Σ…": continued,
    **dict.fromkeys("Oo", _remainder),
    "d": differential,
    "E": chance.expectation,
    "P": chance.probability,
    "inverse laplace": _unknown,
    **{op: partial(total, op) for op in ("Σ", "Π", "Max", "Min", "argmax", "argmin")},
}
