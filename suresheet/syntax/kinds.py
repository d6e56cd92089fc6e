"""The values and kinds that `where` gives a symbol."""

import re
from decimal import Decimal
from typing import NamedTuple

from ..base.errors import BadInput
from ..expr.numerals import read_numeral
from ..expr.tree import Node, Numeral, Operation
from .units import readings

MAX_SIZE = 12
KINDS = ("real", "positive", "integer", "natural", "complex", "vector", "matrix", "symmetric", "distribution")
HINT = (
    "Give a number, a quantity, a list, a `$formula$`, a range such as `0..1`, or one of: real, positive, integer,"
    " natural, complex, vector 3, matrix 4x3, symmetric 3, distribution 3."
)
_SIZES = {"vector": 1, "matrix": 2, "symmetric": 1, "distribution": 1}
_KIND = re.compile(r"([a-z]+)\s*(?:([0-9]{1,9})(?:\s*(?:[x×*]|by)\s*([0-9]{1,9}))?)?")


class Kind(NamedTuple):
    name: str
    """One of `KINDS`, or `range`."""
    sizes: tuple[float, ...] = ()


def read_value(text: str) -> Node | Kind:
    """A number, a quantity or a kind. Raises BadInput."""
    text = " ".join(text.split())
    if (found := _KIND.fullmatch(text.lower())) and found[1] in KINDS:
        sizes = tuple(int(size) for size in found.groups()[1:] if size)
        if len(sizes) != _SIZES.get(found[1], 0) or not all(0 < size <= MAX_SIZE for size in sizes):
            raise BadInput(f"`{text}` does not have the right sizes", f"A size is from 1 to {MAX_SIZE}. {HINT}")
        return Kind(found[1], sizes)
    if ".." in text:
        ends = [_number(end) for end in text.split("..")]
        if len(ends) != 2 or None in ends or not ends[0] < ends[1]:  # type: ignore[operator]
            raise BadInput(f"`{text}` is not a range", "Give two numbers, the lower first, as in `0..1`.")
        return Kind("range", tuple(end or 0.0 for end in ends))
    for cut in range(min(len(text), 120), 0, -1):
        if (number := read_numeral(text[:cut])) and (cut == len(text) or (units := readings(text[cut:]))):
            value = (
                Operation("/", [Numeral(number.top, number.places), Numeral(number.bottom)])
                if number.bottom
                else number
            )
            return value if cut == len(text) else Operation("*", [value, units[0]])
    raise BadInput(f"`{text}` is not a value or a kind", HINT)


def _number(text: str) -> float | None:
    numeral = read_numeral(text)
    return (
        float(numeral.top / (numeral.bottom or Decimal(1))) if numeral and abs(numeral.top.adjusted()) < 100 else None
    )
