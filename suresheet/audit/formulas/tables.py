"""Tables whose header says what each row claims: a derivative, a Laplace transform, or a function's value."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...syntax.equation.letters import spelling
from ...syntax.tokens import Token
from ..outline import Section
from .case import Case, Evidence
from .claims import is_a_slip
from .company import report
from .lines import Line, without_remarks
from .links import Link
from .names import Names
from .setting import Budget
from .trial import test

MAX_COLUMNS, MAX_HEADER_ROWS = 24, 3
_OF, _D = r"(?: \( [a-z] \))?", r"(?:d|dif|diff|partial)"
_LAPLACE = 9
# By a header's formula or by its words. A column is the derivative of the one whose level is lower by 1.
_LEVELS = [
    (_LAPLACE, r"[A-Z] \( [sp] \).*|(?:cal:)?L [{[(] .*", "laplace|transform|s.domain|[象像]函数|拉氏|拉普拉斯|bild"),
    (2, rf"[a-z] ' '{_OF}", r"second derivative|二阶导|2\. ableitung"),
    (
        1,
        rf"[a-zσ] (?:'|\^\{{'\}}){_OF}|/\{{{_D}[^}}]*\}}\{{{_D} [a-z]\}}.*|{_D} [a-z] / {_D} [a-z]",
        r"\bderivative|[导導]函?[数數]|ableitung",
    ),
    (-1, rf"[FG]{_OF}(?: \+ C)?|integral .*", "anti-?derivative|integral|primitive|积分|積分|stammfunktion"),
    (
        0,
        rf"(?:[a-zσ]|[FG] '){_OF}|(?:cal:)?L \^\{{- 1\}} .*",
        "function|integrand|activation|signal|t.domain|time|函[数數]|funktion|zeit",
    ),
]
_ANGLE = re.compile(r"[xtαθφϕ]|.*(?:deg|rad|angle|grad|winkel|bogen|角|弧度).*", re.IGNORECASE)
_TRIGONOMETRIC = re.compile(r"(sin|cos|tan|cot|sec|csc)(?: ?\(? ?[xtαθφϕ] ?\)?)?")


class Entry(NamedTuple):
    line: Line
    tokens: Sequence[Token]


Rows = dict[int, dict[int, Entry]]


def judge(section: Section, lines: Sequence[Line]) -> None:
    tables: dict[int, tuple[Rows, dict[tuple[int, int], str]]] = {}
    for line in lines:
        if cell := line.formula.cell:
            rows, formulas = tables.setdefault(cell.table, ({}, {}))
            if line.sides[-1] and cell.column < MAX_COLUMNS:
                row, entry = rows.setdefault(cell.row, {}), Entry(line, line.sides[-1])
                if cell.column not in row or line.judged.chain.opened_by in ("⇒", "≔"):  # As in x ↦ x^2.
                    row[cell.column] = entry
            formulas.setdefault(cell[1:], spelling(line.sides[0]))
        _array(line)
    for table, (rows, formulas) in tables.items():
        _table(rows, formulas, {cell: words.strip() for cell, words in section.tables.get(table, {}).items()})


def _table(rows: Rows, formulas: dict[tuple[int, int], str], words: dict[tuple[int, int], str]) -> None:
    for top in range(MAX_HEADER_ROWS):
        header = [(formulas.get((top, at), ""), words.get((top, at), "")) for at in range(MAX_COLUMNS)]
        if _calculus(header, [row for number, row in rows.items() if number > top]):
            return
    across = [formulas.get((0, at)) or words.get((0, at), "") for at in range(MAX_COLUMNS)]
    down = [formulas.get((at, 0)) or words.get((at, 0), "") for at in range(MAX_COLUMNS)]
    _values(across, [row for number, row in rows.items() if number])
    _values(down, [{at: row[column] for at, row in rows.items() if column in row} for column in range(1, MAX_COLUMNS)])


def _array(line: Line) -> None:
    """A table that is set as one formula."""
    if line.relations or len(line.sides[0]) != 1:
        return
    (grid,) = line.sides[0]
    grid = grid.parts[0][0] if grid.kind == "opaque" and grid.parts and grid.parts[0] else grid
    if grid.kind == "matrix" and len(grid.parts[0]) > 1:
        first, *rows = (row.parts for row in grid.parts[0])
        header = [("", it[0].text) if len(it) == 1 and it[0].kind == "text" else (spelling(it), "") for it in first]
        _calculus(header, [{at: Entry(line, without_remarks(it)) for at, it in enumerate(row) if it} for row in rows])


def _level(formula: str, words: str) -> int | None:
    if formula:
        return next((level for level, pattern, _ in _LEVELS if re.fullmatch(pattern, formula)), None)
    if len(words) > 40 or re.search("fourier|z.transform|傅", words, re.IGNORECASE):
        return None
    words = words.replace("nti-d", "ntid")
    return next((level for level, _, pattern in _LEVELS if re.search(pattern, words, re.IGNORECASE)), None)


def _columns(levels: Sequence[int | None]) -> Iterator[list[tuple[int, int]]]:
    """For each table that stands under the header, side by side, the columns whose second follows from the first."""
    groups: list[dict[int, int]] = [{}]
    for column, level in enumerate(levels):
        if level is not None:
            groups += [{}] if level in groups[-1] else []
            groups[-1][level] = column
    for group in groups:
        steps = (-1, 0), (0, 1), (1, 2), (0, _LAPLACE)
        if found := [(group[a], group[b]) for a, b in steps if a in group and b in group]:
            yield found


def _calculus(header: Sequence[tuple[str, str]], rows: Sequence[dict[int, Entry]]) -> bool:
    levels = [_level(*cell) for cell in header]
    tables = list(_columns(levels))
    for row, columns in ((row, columns) for row in rows for columns in tables):
        pairs = [(row[a], row[b], levels[b] == _LAPLACE) for a, b in columns if a in row and b in row]
        _row([(a, b, Link(a.tokens, "=", b.tokens, "laplace" if it else "derivative")) for a, b, it in pairs])
    return bool(tables)


def _values(header: Sequence[str], rows: Sequence[dict[int, Entry]]) -> None:
    functions = {at: found[1] for at, text in enumerate(header) if (found := _TRIGONOMETRIC.fullmatch(text))}
    angles = [
        at for at, text in enumerate(header) if at < min(functions, default=0) and (not text or _ANGLE.fullmatch(text))
    ]
    for row in rows:
        if angle := next((row[at] for at in angles if at in row), None):
            cells = ((row[at], name) for at, name in functions.items() if at in row)
            _row([(angle, cell, Link(angle.tokens, "=", cell.tokens, name)) for cell, name in cells])


def _row(claims: Sequence[tuple[Entry, Entry, Link]]) -> None:
    """It counts as one equation, if any of its cells could be checked."""
    counted = None
    for source, entry, link in claims:
        link, line = link._replace(log_base=entry.line.formula.rules.log_base), entry.line.apart(entry.tokens)
        case = Case(link, test(link, Names(), budget := Budget()), budget, Evidence(row=True))
        if case.trial.holds:
            line.confirm()
            counted = line
        elif is_a_slip(case) and report(line, case):
            (found,) = line.equation.findings
            line.equation.findings = [found._replace(first_from=source.line.formula.outcome)]
            counted = line
            break
    if counted:
        counted.formula.outcome.equations.append(counted.equation)
