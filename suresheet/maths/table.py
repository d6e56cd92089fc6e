"""Named columns of text, typed in YAML or read from a CSV file."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from ..base.diagnostics import suggest
from ..base.errors import BadInput
from ..base.source import Sourced
from .arrays import Vector
from .num import Num

# Not `None` or `NA`, which name real categories. Where a number is needed, those fail as non-numbers.
_MISSING = {"", "nan", "n/a", "#n/a", "null", "?", "#div/0!", "#value!", "#ref!", "#name?", "#num!"}


class ColumnName(Sourced):
    """A column's name. Spreadsheets change a header's case, so `expect` and lookups ignore it."""


@dataclass(frozen=True)
class Table:
    """A data table. Its cells are text as typed; `numbers` reads a column as numbers."""

    columns: Sequence[str]
    rows: Sequence[Sequence[str]]
    used: set[str] = field(default_factory=set, compare=False, repr=False)
    """The columns that a solver has asked for."""

    def __len__(self) -> int:
        return len(self.rows)

    def find(self, name: str, *, at: str | Sequence[str | int] = ()) -> str:
        """The table's own spelling of a column. `at` is the input that named it, for the error if there is none."""
        for spellings in (str, _folded):
            if found := [column for column in self.columns if spellings(column) == spellings(name)]:
                return found[0]
        hint = suggest(name, self.columns, "columns")
        raise BadInput(f"the table has no column `{name}`", hint, at=at or name)

    def column(self, name: str) -> list[str]:
        """The cells of a column, none of which may be missing."""
        self.used.add(name := self.find(name))
        index = self.columns.index(name)
        cells = [row[index] for row in self.rows]
        for number, cell in enumerate(cells, 1):
            if cell.casefold() in _MISSING:
                found = f"holds `{cell}`" if cell else "is empty"
                raise BadInput(
                    f"row {number}, column `{name}` {found}", "Fill in the value or delete the row.", at=cell
                )
        return cells

    def numbers(self, name: str) -> Vector:
        values = []
        for number, cell in enumerate(self.column(name), 1):
            try:
                values.append(Num(cell))
            except ValueError as problem:
                hint = "Write a plain number with a decimal point: no unit, thousands separator or decimal comma."
                raise BadInput(f"row {number}, column `{name}`: {problem}", hint, at=cell) from None
        return Vector(values)

    def only(self, names: Iterable[str]) -> "Table":
        """The table cut down to these columns, in this order."""
        indices = [self.columns.index(self.find(name)) for name in names]
        return Table([self.columns[i] for i in indices], [[row[i] for i in indices] for row in self.rows], self.used)

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> Any:
        from .inputs import schema_of

        return schema_of(cls)


def _folded(name: str) -> str:
    return " ".join(name.casefold().split())
