"""An expression's working as Typst math, with the brackets that its meaning needs."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple, TypeVar

from .arrays import Matrix, Vector
from .formatting import show
from .num import Expr, Num

MAX_TERMS = 12
MAX_ENTRIES = 8
# A fraction or a root cannot wrap, so one with more source characters than this is written along the line.
_LONG = 56

Item = TypeVar("Item")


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


class Printer:
    """Prints one side of an equation, and records whether it had to round or to leave terms out."""

    def __init__(
        self, digits: int, *, columns: bool = False, operands: bool = True, most_entries: int = MAX_ENTRIES
    ) -> None:
        self.digits, self.columns, self.operands, self.most_entries = digits, columns, operands, most_entries
        self.rounded = self.abridged = False

    def working(self, expr: Expr, *, terms: bool = False) -> Piece:
        """The substitution; with `terms`, each outermost term or factor is worked out."""
        if not expr.op:
            return self._value(expr, terms)
        if expr.op in ("+", "-"):
            return self._sum(expr, terms)
        if expr.op == "*":
            return self._product(expr, terms)
        args = [arg.settled() if terms else arg for arg in expr.args]
        return self._operation(expr.op, args, [self.working(arg) for arg in args])

    def _value(self, expr: Expr, terms: bool) -> Piece:
        if isinstance(expr, Num):
            shown = show(expr, self.digits, operand=self.operands)
            self.rounded |= shown.rounded
            if shown.negative:
                return Piece(shown.math, Binding.NEGATIVE)
            if shown.exponent or shown.figures.endswith("%"):
                return Piece(shown.math, Binding.PRODUCT)
            return Piece(shown.math, Binding.FRACTION if shown.denominator else Binding.ATOM)
        expr = self._in_one_style(expr)
        if isinstance(expr, Vector):
            if len(expr) == 1:
                return self.working(expr.entries[0], terms=terms)
            entries = self._entries(expr, terms, "dots.v" if self.columns else "dots.c")
            return Piece(f"vec({entries})" if self.columns else f"({entries})", Binding.ATOM)
        assert isinstance(expr, Matrix)
        if expr.shape == (1, 1):
            return self.working(expr.rows[0].entries[0], terms=terms)
        gap = ", ".join(["dots.v"] * len(self._abridge(expr.rows[0].entries, self.most_entries)))
        rows = [
            gap if row is None else self._entries(row, terms, "dots.c")
            for row in self._abridge(expr.rows, self.most_entries)
        ]
        return Piece(f"mat({'; '.join(rows)})", Binding.ATOM)

    def _in_one_style(self, array: Expr) -> Expr:
        """Beside a rounded entry, a fraction prints as a decimal too."""
        assert isinstance(array, Vector | Matrix)
        rows = array.rows if isinstance(array, Matrix) else (array,)
        if array.depth or not any(show(x, self.digits).rounded for row in rows for x in row.entries):
            return array
        same = [Vector(x.shown_as("decimal") if x.style == "auto" and not x.typed else x for x in row) for row in rows]
        return Matrix(same) if isinstance(array, Matrix) else same[0]

    def _entries(self, vector: Vector, terms: bool, gap: str) -> str:
        entries = self._abridge(vector.entries, self.most_entries)
        return ", ".join(gap if entry is None else self.working(entry, terms=terms).text for entry in entries)

    def _abridge(self, items: Sequence[Item], most: int) -> Sequence[Item | None]:
        if len(items) <= most:
            return items
        self.abridged = True
        return [*items[:3], None, items[-1]]

    def _sum(self, expr: Expr, terms: bool) -> Piece:
        texts: list[str] = []
        for link in self._abridge(_chain(expr, ("+", "-")), MAX_TERMS):
            if link is None:
                texts.append("+ dots.c")
                continue
            sign, term = link
            piece = self.working(term.settled() if terms else term)
            if not texts:
                texts.append(piece.text)
            elif sign == "+" and piece.binding == Binding.NEGATED:
                texts.append(f"- {piece.text[1:]}")
            else:
                texts.append(f"{sign} {piece.within(Binding.PRODUCT)}")
        return Piece(" ".join(texts), Binding.SUM)

    def _product(self, expr: Expr, terms: bool) -> Piece:
        links = self._abridge(_chain(expr, ("*",)), MAX_TERMS)
        text, binding, bare = "", Binding.PRODUCT, False
        for index, link in enumerate(links):
            if link is None:
                text, bare = text + " dots.c", False
                continue
            factor = link[1].settled() if terms else link[1]
            piece = self.working(factor)
            if not text and piece.binding == Binding.NEGATED:
                text, binding = piece.text, Binding.NEGATED
                continue
            open_ended = piece.binding == Binding.LOGARITHM and index < len(links) - 1
            shown = piece.within(Binding.ATOM if open_ended else Binding.PRODUCT)
            beside = shown.startswith(("log", "ln", "exp", "sqrt", "mat", "vec", "pi")) or (bare and shown[0] == "(")
            text += shown if not text else f" {shown}" if beside else f" dot {shown}"
            bare = piece.binding == Binding.FRACTION
        return Piece(text, binding)

    def _operation(self, op: str, args: list[Expr], parts: list[Piece]) -> Piece:
        match op:
            case "neg":
                return Piece(f"-{parts[0].within(Binding.PRODUCT)}", Binding.NEGATED)
            case "/":
                return _quotient(*parts)
            case "^":
                return Piece(f"{parts[0].within(Binding.ATOM)}^{_script(parts[1])}", Binding.POWER)
            case "T" | "inverse":
                return Piece(f"{parts[0].within(Binding.ATOM)}^{'T' if op == 'T' else '(-1)'}", Binding.POWER)
            case "!":
                return Piece(f"{parts[0].within(Binding.ATOM)}!", Binding.POWER)
            case "@":
                pairs = list(zip(args, parts, strict=True))
                texts = [part.text if arg.op == "@" else part.within(Binding.FRACTION) for arg, part in pairs]
                scalars = any(not text.startswith(("mat", "vec")) for text in texts[1:])
                return Piece((" dot " if scalars else " ").join(texts), Binding.PRODUCT)
            case "ln" | "log":
                name = "ln" if op == "ln" else f"log_{_script(parts[1])}"
                simple = parts[0].binding in (Binding.ATOM, Binding.FRACTION)
                return Piece(f"{name} {parts[0].text if simple else f'({parts[0].text})'}", Binding.LOGARITHM)
            case "exp" if len(parts[0].text) <= 8 and "/" not in parts[0].text:
                return Piece(f"e^{_script(parts[0])}", Binding.POWER)
            case "sqrt" if len(parts[0].text) > _LONG:
                return Piece(f"({parts[0].text})^(1/2)", Binding.POWER)
            case "det" if parts[0].text.startswith("mat") and parts[0].binding == Binding.ATOM:
                return Piece(f"det {parts[0].text}", Binding.LOGARITHM)
            case "sqrt" | "abs" | "floor" | "ceil" | "binom":
                return Piece(f"{op}({', '.join(part.text for part in parts)})", Binding.ATOM)
        if not parts:
            return Piece(op, Binding.ATOM)
        return Piece(f"{op}({', '.join(part.text for part in parts)})", Binding.POWER)


def has_matrix(expr: Expr) -> bool:
    """Whether vectors in this working must stand as columns."""
    pending = [expr]
    while pending:
        if isinstance(item := pending.pop(), Matrix):
            return True
        pending += item.args
    return False


def _chain(expr: Expr, ops: tuple[str, ...]) -> list[tuple[str, Expr]]:
    links = []
    while expr.op in ops:
        links.append((expr.op, expr.args[1]))
        expr = expr.args[0]
    return [(ops[0], expr), *reversed(links)]


def _is_number(piece: Piece) -> bool:
    return piece.text.replace(".", "", 1).isdigit()


def _script(piece: Piece) -> str:
    return piece.text if _is_number(piece) else f"({piece.text})"


def _quotient(top: Piece, bottom: Piece) -> Piece:
    if len(bottom.text) > _LONG:
        return Piece(f"({top.within(Binding.ATOM)} div {bottom.within(Binding.ATOM)})", Binding.ATOM)
    if len(top.text) > _LONG:
        return Piece(f"1/{_script(bottom)} {top.within(Binding.ATOM)}", Binding.PRODUCT)
    return Piece(f"{_script(top)}/{_script(bottom)}", Binding.FRACTION)
