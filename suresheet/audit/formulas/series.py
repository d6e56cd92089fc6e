"""Sums with an ellipsis or a remainder. What a series leaves out must be smaller than its last term."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from ...expr.tree import Node, Numeral, Operation, Variable, nodes
from ...syntax.equation.builders import numeral
from ...syntax.equation.letters import INTEGERS
from ...syntax.tokens import Token, Unsure
from . import domains
from .calculus import LIMIT_DIGITS
from .links import Miss, Trial
from .points import Point
from .setting import Setting
from .values import Value

_SIGNS = ("neg", "±", "∓")
_NEAR, _NEARER = "1e-4", "1e-9"
_ZERO = numeral("0")


def parsed(side: Sequence[Token], setting: Setting, bare: set[str]) -> Node:
    """Where a general term cannot be read, the terms before it still can."""
    try:
        return setting.parsed(side, bare)
    except Unsure:
        dots = [at for at, token in enumerate(side[:-1]) if token.sign == "…" and side[at - 1].sign in ("+", "-")]
        if not dots or not any(token.text in ("o", "O", "…") for token in side[dots[0] + 1 :]):
            raise
        return setting.parsed(side[: dots[0] + 1], bare)


class Terms(NamedTuple):
    first: list[Node]
    general: list[Node]
    """After an ellipsis."""
    remainder: Node | None
    goes_on: bool

    @property
    def is_finite(self) -> bool:
        return not self.remainder and not self.goes_on

    def summed(self) -> Node:
        if not self.general:
            return Operation("+", self.first) if len(self.first) > 1 else self.first[0]
        end = Operation("∞") if self.goes_on and not self.remainder else Operation("all") if self.remainder else _ZERO
        return Operation("Σ…", [self.general[-1], end, *self.first])


def terms(side: Node) -> Terms:
    first, general, remainder, gaps = list[Node](), list[Node](), None, 0
    for term in side.args if side.op == "+" else [side]:
        bare = term.args[0] if term.op in _SIGNS else term
        if bare.op in ("o", "O"):
            remainder = bare
        elif bare.op == "…":
            gaps += 1
        else:
            (general if gaps else first).append(term)
    return Terms(first, general, remainder, gaps > bool(general))


def with_sums(node: Node) -> Node:
    """Each finite sum with an ellipsis as one node."""
    if not any(item.op == "…" for item in nodes(node)):
        return node
    if node.op == "+" and (own := terms(node)).first and own.general and own.is_finite:
        return own.summed()
    return Operation(node.op, [with_sums(arg) for arg in node.args])


def expansion(sides: Sequence[Node], relation: str) -> "Expansion | None":
    if relation == "=" and not any(node.op in ("…", "o", "O") for side in sides for node in nodes(side)):
        return None
    return Expansion([terms(side) for side in sides], relation)


@dataclass
class Expansion:
    sides: list[Terms]
    relation: str

    def test(self, trial: Trial, setting: Setting) -> Sequence[Node]:
        """Fill in the trial, or give the sides whose values are to be compared as usual."""
        sums = [with_sums(side.summed()) if side.first else _ZERO for side in self.sides]
        setting.counted |= domains.counted(node for side in sums for node in nodes(side))
        endless = [side for side in self.sides if not side.is_finite]
        polynomials = [side for side in self.sides[::-1] if len(side.first) > 1 and self.relation == "≈"]
        if not (series := endless or (self.sides[1:] if self.relation == "∼" else polynomials[:1])):
            return sums
        first = [
            with_sums(Operation("+", side.first)) if side in series else it
            for side, it in zip(self.sides, sums, strict=True)
        ]
        if not (found := self._centre(series, first, setting)):
            if all(side.general and not side.remainder for side in endless):
                return sums
            raise Unsure("its terms do not make a power series")
        names = [domains.variables(it) for it in first]
        trial.is_series, trial.free = True, [{it for it in own if not setting.names.has(it)} for own in names]
        orders = [side.remainder if side.remainder and not side.general else None for side in series]
        bounds = [it or Operation("o", side.first[-1:]) for it, side in zip(orders, series, strict=True)]
        bounds = [
            it if domains.variables(it) <= names[0] | names[1] else Operation("o", side.first[-1:])
            for it, side in zip(bounds, series, strict=True)
        ]
        trial.miss = self._miss(first, bounds, setting, *found)
        if not trial.miss and (general := [side for side in series if side.general]):
            trial.miss = self._general(sums, general, setting, found)
        trial.result = "fails" if trial.miss else "holds"
        return ()

    def _general(
        self, sums: list[Node], series: list[Terms], setting: Setting, centre: tuple[Variable, Value]
    ) -> Miss | None:
        """The general term is tested too, if it can be made to follow the first ones."""
        cut = [Operation("Σ…", [it.args[0], Operation("all"), *it.args[2:]]) if it.op == "Σ…" else it for it in sums]
        bounds = [side.remainder or Operation("o", side.general[-1:]) for side in series]
        try:
            return self._miss(cut, bounds, setting, *centre)
        except Unsure:
            return None

    def _centre(self, series: list[Terms], sides: list[Node], setting: Setting) -> tuple[Variable, Value] | None:
        """The variable, and the place near which each term is smaller than the one before."""
        items = [node for side in sides for node in nodes(side)]
        if any(isinstance(node, Numeral) and node.places > 1 for node in items):
            return None
        orders = [it for side in series if side.remainder for it in domains.variables(side.remainder)]
        names = {it for side in series for term in side.first for it in domains.variables(term)}
        ranked = sorted(
            names | {*orders}, key=lambda it: (it not in orders, it.head in INTEGERS, it.head not in "xhtz", repr(it))
        )
        shifts = [
            node.args[1] for node in items if node.op == "+" and len(node.args) == 2 and node.args[0] in ranked[:1]
        ]
        for name in ranked[:3]:
            for centre in (_ZERO, *(Operation("neg", [shift]) for shift in shifts[:2]), Operation("∞")):
                if all(self._descends(side, sides, name, centre, setting) for side in series):
                    return name, centre
        return None

    def _descends(self, side: Terms, sides: list[Node], name: Variable, centre: Node, setting: Setting) -> bool:
        has_order = (
            (centre != _ZERO or len(side.first) < 2)
            and side.remainder
            and not side.general
            and domains.variables(side.remainder) == {name}
        )
        shown = [*side.first, *(side.remainder.args if side.remainder and has_order else ())]
        try:
            _, near, nearer = _approach(shown if self.relation != "∼" else sides, name, centre, setting, 0)
            if self.relation == "∼":
                return all(abs(b) < abs(a) / 10 for a, b in zip(near, nearer, strict=True))
            falls = [abs(b / a) for a, b in zip(near, nearer, strict=True) if a]
        except (ArithmeticError, ValueError, TypeError):
            return False
        steps = list(pairwise(falls))
        return (
            bool(steps)
            and all(b < a * 1.5 for a, b in steps)
            and (falls[-1] < falls[0] / 10 or bool(side.remainder and falls[-1] < 0.1))
        )

    def _miss(
        self, sides: list[Node], bounds: list[Node], setting: Setting, name: Variable, centre: Node
    ) -> Miss | None:
        for seed in range(2):
            try:
                point, *rows = _approach([*sides, *(it.args[0] for it in bounds)], name, centre, setting, seed)
                near, nearer = (abs(left - right) / max(map(abs, sizes)) for left, right, *sizes in rows)
            except (ArithmeticError, ValueError, TypeError):
                raise Unsure("it has no value near the centre of its series") from None
            if nearer > 1e-60 and nearer > near * (3 if all(it.op == "O" for it in bounds) else 0.4):
                gaps = [abs(row[0] - row[1]) for row in rows]
                order = point.ctx.nint(point.ctx.log10(gaps[0] / gaps[1]) / 5)
                place = "∞" if centre.op == "∞" else point.ctx.nstr(point.value(centre), 4).removesuffix(".0")
                return Miss("order", point, name, int(order) * (-1 if centre.op == "∞" else 1), place)
            if len(point.drawn) == 0:
                break
        return None


def _approach(
    trees: Sequence[Node], name: Variable, centre: Node, setting: Setting, seed: int
) -> tuple[Point, list[Value], list[Value]]:
    """The values of the trees at two distances from the centre."""
    point, rows = Point(setting, domains.USUAL[0], seed, LIMIT_DIGITS), []
    for distance in map(point.ctx.mpf, (_NEAR, _NEARER)):
        place = {name: 1 / distance if centre.op == "∞" else point.value(centre) + distance}
        rows.append([point.given(place, tree) + point.ctx.zero for tree in trees])
    return point, rows[0], rows[1]
