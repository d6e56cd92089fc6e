"""How `given` values become the types in a solver's signature."""

from typing import Any

from pydantic_core import CoreSchema, core_schema

from ..base.characters import lookalike
from ..base.errors import BadInput
from .arrays import Matrix, Points, Vector
from .num import Num
from .table import Table

NUMBER_SCHEMA: dict[str, Any] = {"type": ["number", "string"]}
TABLE_SCHEMA: dict[str, Any] = {
    "type": "object",
    "properties": {
        "columns": {"type": "array"},
        "rows": {"type": "array", "items": {"type": "array"}},
        "file": {"type": "string"},
        "encoding": {"type": "string"},
    },
    "additionalProperties": False,
}
_NUMBERS = {"type": "array", "items": NUMBER_SCHEMA}
_ROWS = {"type": "array", "items": _NUMBERS}
_JSON: dict[type, dict[str, Any]] = {
    Num: NUMBER_SCHEMA,
    Vector: {"anyOf": [_NUMBERS, NUMBER_SCHEMA, TABLE_SCHEMA]},
    Matrix: {"anyOf": [_ROWS, NUMBER_SCHEMA, TABLE_SCHEMA]},
    Points: {"anyOf": [_ROWS, _NUMBERS, TABLE_SCHEMA]},
    Table: TABLE_SCHEMA,
}


def schema_of(kind: type) -> CoreSchema:
    read = {Num: read_number, Vector: _vector, Matrix: _matrix, Points: _points, Table: _table}[kind]
    return core_schema.no_info_plain_validator_function(
        read, metadata={"pydantic_js_functions": [lambda _schema, _handler: dict(_JSON[kind])]}
    )


def read_number(value: Any) -> Num:
    if not isinstance(value, str):
        raise BadInput("expected one number here, not a list or a mapping", "Remove the brackets.", at=value)
    try:
        return Num(value)
    except ValueError as problem:
        hint = lookalike(value) or "Write it like 3, -0.25, 1/3, 1e-3 or 80%, with commas between list items."
        raise BadInput(str(problem) if value else "a number is missing", hint, at=value) from None


def _table(value: Any) -> Table:
    if not isinstance(value, Table):
        raise BadInput("expected a table", "Write {columns: [...], rows: [[...], ...]} or {file: data.csv}.")
    return value


def _vector(value: Any) -> Vector:
    if isinstance(value, Table):
        if len(value.columns) > 1:
            raise BadInput("one column of the table is needed here", "Pick it: {file: data.csv, columns: [name]}.")
        return value.numbers(value.columns[0])
    entries = value if isinstance(value, list) else [value]
    if all(isinstance(row, list) and len(row) == 1 for row in entries):
        entries = [row[0] for row in entries]  # typed as a column
    if not entries:
        raise BadInput("the list is empty", "Give at least one number.")
    return Vector(map(read_number, entries))


def _matrix(value: Any) -> Matrix:
    if isinstance(value, Table):
        return Matrix(zip(*map(value.numbers, value.columns), strict=True))
    if not isinstance(value, list):
        return Matrix([[read_number(value)]])
    if len(value) == 1 and not isinstance(value[0], list):
        return Matrix([[read_number(value[0])]])
    if not value or not all(isinstance(row, list) and row for row in value):
        raise BadInput("expected a list of rows", "Put each row in its own brackets: [[1, 2], [3, 4]].")
    for number, row in enumerate(value, 1):
        if len(row) != len(value[0]):
            message = f"row {number} has {len(row)} entries, but row 1 has {len(value[0])}"
            raise BadInput(message, "Give every row the same number of entries.", at=row[0])
    return Matrix(map(read_number, row) for row in value)


def _points(value: Any) -> Points:
    if isinstance(value, list) and not any(isinstance(entry, list) for entry in value):
        return Points([entry] for entry in _vector(value))
    return Points(_matrix(value))
