"""A window that slides over a padded grid, as in convolution and pooling."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

from pydantic import Field

from suresheet import BadInput, Num, Work
from suresheet.maths import floor

Size = Annotated[int, Field(ge=1, le=10**9)]


class Axis(NamedTuple):
    """The height or the width: its length, and the window's size, stride and padding along it."""

    length: int
    window: int
    stride: int
    padding: int

    @property
    def starts(self) -> range:
        """Where each window begins on the padded grid."""
        return range(0, self.length + 2 * self.padding - self.window + 1, self.stride)


def output_size(work: Work, height: Axis, width: Axis, at: Sequence[str | int]) -> tuple[int, int]:
    """Work out the output's height and width, on one line if they are found alike."""
    if not (height.starts and width.starts):
        padded = "×".join(str(axis.length + 2 * axis.padding) for axis in (height, width))
        message = f"the {height.window}×{width.window} window is larger than its input, {padded} with the padding"
        raise BadInput(message, "Use a smaller window or more padding.", at=at)
    named = [("H' = W'", "H", height)] if height == width else [("H'", "H", height), ("W'", "W", width)]
    work.where(H=height.length, W=width.length)
    for symbol, letter, axis in named:
        if height[1:] != width[1:]:
            work.where(F=axis.window, S=axis.stride, P=axis.padding)
        padded_length = Num(axis.length) + 2 * Num(axis.padding) if axis.padding else Num(axis.length)
        formula = f"floor(({letter}{' + 2 P' * bool(axis.padding)} - F)/S) + 1"
        size = work.let(symbol, floor((padded_length - axis.window) / axis.stride) + 1, formula)
        work.confirm("the formula counts the window's positions", size, len(axis.starts))
    if any(axis.starts[-1] + axis.window < axis.length + axis.padding for axis in (height, width)):
        with work.full_only():
            work.note("leftover")
    return len(height.starts), len(width.starts)
