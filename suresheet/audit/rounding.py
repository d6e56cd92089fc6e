"""What a printed number may have been before it was rounded."""

from decimal import Decimal

from ..expr.tree import Numeral
from . import intervals as iv

# A decimal of 15 to 17 digits was pasted from a program, and its last digits are noise.
_FLOAT_LENGTHS = range(14, 17)


def may_be_rounded(number: Numeral) -> bool:
    figures = len(number.top.as_tuple().digits)
    return (number.places >= 1 and figures >= 3) or (number.places >= 2 and (figures >= 2 or not number.top))


def is_long_integer(number: Numeral) -> bool:
    return not number.places and len(iv.UP.normalize(number.top).as_tuple().digits) >= 3


def before_rounding(number: Numeral) -> iv.Interval:
    size, place = number.top.adjusted(), number.last_place
    pasted = number.places and size - place in _FLOAT_LENGTHS
    return iv.around(number.top, Decimal((0, (1,), size - 13) if pasted else (0, (5,), place - 1)))
