"""Where the proof marks each equation, and with what."""

from collections.abc import Iterator

from ..base.source import Edit
from .findings import Equation, Outcome

MARKS = {"checked": ("✓", "#0a7d33"), "wrong": ("✗", "#d00000"), "unchecked": ("?", "#d97400")}
"""They differ in shape too, for a print in black."""


def mark(state: str) -> str:
    """Typst that is the same in math and in markup."""
    sign, color = MARKS[state]
    return (
        f'#std.box(fill: std.rgb("{color}"), radius: 0.2em, inset: (x: 0.15em), outset: (y: 0.15em), '
        f'std.text(fill: std.white, size: 0.8em, weight: "bold", "{sign}"))'
    )


def marks(outcome: Outcome) -> Iterator[Edit]:
    for equation in outcome.equations:
        if (end := equation.span[1]) > 0:
            yield Edit(end, end, f" {mark(_state(equation))} ")


def _state(equation: Equation) -> str:
    return "wrong" if equation.is_wrong else "checked" if equation.state == "checked" else "unchecked"
