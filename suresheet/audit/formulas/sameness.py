"""Whether two sides differ only in how they are arranged, so that their being equal shows nothing."""

from collections.abc import Sequence
from fractions import Fraction

from ...expr.tree import Node, Numeral, Variable


def is_trivial(trees: Sequence[Node]) -> bool:
    """Whether the sides are the same but for the order and the brackets of their terms and factors."""
    return _sum(trees[0]) == _sum(trees[1])


def _sum(node: Node) -> dict[str, Fraction]:
    """Like terms collected, with nothing multiplied out."""
    if node.op == "+":
        total: dict[str, Fraction] = {}
        for key, factor in (term for arg in node.args for term in _sum(arg).items()):
            total[key] = total.get(key, Fraction(0)) + factor
        return {key: factor for key, factor in total.items() if factor}
    if node.op in ("()", "neg"):
        return {key: factor * (1 if node.op == "()" else -1) for key, factor in _sum(node.args[0]).items()}
    scale, factors = _product(node, 1)
    if len(factors) == 1 and factors[0][1] == 1 and factors[0][0].op in ("+", "neg"):
        return {key: scale * factor for key, factor in _sum(factors[0][0]).items()}
    powers: dict[str, int] = {}
    for item, power in factors:
        key = (
            repr(item)
            if isinstance(item, Variable) or not item.args
            else f"{item.op}{[sorted(_sum(arg).items()) for arg in ([item] if item.op in ('+', 'neg') else item.args)]}"
        )
        powers[key] = powers.get(key, 0) + power
    return {repr(sorted(it for it in powers.items() if it[1])): scale} if scale else {}


def _product(node: Node, power: int) -> tuple[Fraction, list[tuple[Node, int]]]:
    if isinstance(node, Numeral) and abs(node.top.adjusted()) < 30 and (node.top or power > 0):
        return Fraction(node.top) ** power, []
    if node.op == "^" and isinstance(times := node.args[1], Numeral) and times.top in (2, 3, 4) and abs(power) < 30:
        return _product(node.args[0], power * int(times.top))
    if node.op not in ("()", "·", "×", "*", "/"):
        return Fraction(1), [(node, power)]
    scale, factors = Fraction(1), list[tuple[Node, int]]()
    for at, arg in enumerate(node.args):
        own, more = _product(arg, -power if at and node.op == "/" else power)
        scale, factors = scale * own, factors + more
    return scale, factors
