"""Typst math that knows how tightly it binds."""

from enum import IntEnum
from typing import NamedTuple


class Binding(IntEnum):
    SUM = 0
    NEGATIVE = 1
    """A substituted negative number."""
    NEGATED = 2
    """A term after a minus sign that belongs to the formula."""
    PRODUCT = 3
    LOGARITHM = 4
    FRACTION = 5
    POWER = 6
    ATOM = 7


class Piece(NamedTuple):
    text: str
    binding: Binding

    def within(self, binding: Binding) -> str:
        return self.text if self.binding >= binding else f"({self.text})"
