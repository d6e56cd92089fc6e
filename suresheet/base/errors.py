"""The two ways in which a solver stops."""

from collections.abc import Sequence


class BadInput(ValueError):
    """The example has no answer as given. Say why in the student's terms, and in `hint` what to change.

    `at` is the input at fault: its name, a path such as `("x", 2)` with lists counted from 0, or a table's cell.
    `also` holds any further faults to report in the same run.
    """

    def __init__(self, message: str, hint: str = "", *, at: str | Sequence[str | int] = ()) -> None:
        super().__init__(message)
        self.message, self.hint, self.at = message, hint, at
        self.also: Sequence[BadInput] = ()


class BrokenInvariant(Exception):
    """A solver's second route disagrees with its first."""
