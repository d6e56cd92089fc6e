"""The nodes that need more care than a constructor gives."""

from decimal import Decimal
from functools import lru_cache

from ...expr.tree import Node, Numeral, Operation
from ..tokens import Unsure

MAX_NUMBER_LENGTH = 400


@lru_cache(maxsize=4096)
def numeral(text: str) -> Numeral:
    figures, scientific, exponent = text.partition("e")
    if len(figures) > MAX_NUMBER_LENGTH or len(exponent) > 9:
        raise Unsure("a number is too long")
    if figures[0] == "0" and figures[1:2].isdigit():
        raise Unsure(f"`{text}` may be in another base")
    return Numeral(Decimal(text), len(figures.partition(".")[2]), whole=text.isdigit(), scientific=bool(scientific))


TWO, TEN = numeral("2"), numeral("10")


def times(sign: str, left: Node, right: Node) -> Node:
    """A product, kept flat so that a long one is not deep."""
    if left.op == sign != "⊙" and isinstance(left.args, list):
        left.args.append(right)
        return left
    return Operation(sign, [left, right])
