"""What a solver prints, as data that knows no page and no human language."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from ..maths.num import Expr, Num, Number, num

if TYPE_CHECKING:
    from .canvas import Canvas


class Words:
    """A phrase of the wording catalogue, with values for its `{{ name }}` slots. An unknown key prints as it is."""

    def __init__(self, key: str, /, **values: object) -> None:
        self.key, self.values = key, values


class Math:
    """Typst math, with values for its `{{ name }}` slots."""

    def __init__(self, text: str, /, **values: object) -> None:
        self.text, self.values = text, values

    @staticmethod
    def linear(terms: Iterable[tuple[Number, str]]) -> "Math":
        """Coefficients times symbols, as in `2 x - y + 1`. The constant's symbol is the empty string."""
        text, values = "", dict[str, object]()
        for index, (factor, symbol) in enumerate((num(factor), symbol) for factor, symbol in terms if factor):
            values[f"c{index}"] = factor.settled() if factor > 0 else abs(factor).settled()
            size = "" if symbol and abs(factor) == 1 else f"{{{{ c{index} }}}}"
            text += f" {'-' if factor < 0 else '+' if text else ''} {size} {symbol}"
        return Math(" ".join(text.split()) or "0", **values)


@dataclass(frozen=True)
class Worked:
    """In a table cell or a slot: print `substitution = result`, and not the result alone."""

    expr: Expr


@dataclass(frozen=True)
class Heading:
    words: Words


@dataclass(frozen=True)
class Note:
    words: Words


@dataclass(frozen=True)
class Answer:
    words: Words


@dataclass(frozen=True)
class Equation:
    symbol: Math
    formula: Math | None
    expr: Expr
    terms: bool
    unit: Words | str | None


@dataclass(frozen=True)
class Grid:
    columns: Sequence[object]
    rows: Sequence[Sequence[object]]
    marked: frozenset[int]


@dataclass(frozen=True)
class Figure:
    draw: "Callable[[Canvas], Any]"
    panels: int
    height: float


Item = Heading | Note | Answer | Equation | Math | Grid | Figure


@dataclass(frozen=True)
class Step:
    item: Item
    full_only: bool


Value = Num | str | bool | None | list["Value"] | dict[str, "Value"]
