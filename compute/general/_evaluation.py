"""Works a formula out. Each part gives its value and its symbols together, so the two cannot differ."""

import ast
import difflib
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from suresheet import BadInput, Matrix, Num, Vector
from suresheet.expr.pieces import Binding, Piece
from suresheet.maths import PI, E

from . import _angles as angles
from . import _arithmetic as arithmetic
from ._arithmetic import Value, described, entries
from ._formula import ADJACENT, CROSS, DOT, MAX_NESTING, Formula, parse, plain
from ._functions import FUNCTIONS, function, is_function
from ._names import NAME, Name, Slots
from ._scientific import TIMES_TEN

MAX_OPERATIONS = 300_000
_CONSTANTS = {Name("pi"): PI, Name("e"): E}
_LETTER = re.compile(r"(?:(?:bold|overline|hat|tilde)\()*(?:[^\W\d_]+\b(?!\()|sqrt\()")


class Term(NamedTuple):
    value: Value
    piece: Piece


@dataclass
class Scope:
    """The names of one example: `typed` has them all, and `known` those worked out so far."""

    typed: dict[Name, str]
    known: dict[Name, Term] = field(default_factory=dict)
    angle_units: dict[Name, str] = field(default_factory=dict)
    slots: Slots = field(default_factory=Slots)
    operations: int = 0
    complete: bool = True
    """Whether every name and number typed so far has gone into a value."""

    def evaluate(self, text: str) -> tuple[Term, bool]:
        """The formula's value and symbols, and whether the symbols say more than the substitution will."""
        names = {found[0] for found in NAME.finditer(plain(text))} | {"sqrt"}
        called = frozenset(filter(self._is_called, names))
        reader = _Reader(self, parse(text, called, lambda name: Name.read(name) in self.typed))
        term = reader.term(reader.formula.tree)
        typed = {i for i, token in enumerate(reader.formula.tokens) if token.kind in ("name", "number", "raised")}
        self.complete &= reader.used == typed
        return term, reader.symbolic

    def spend(self, operations: int) -> None:
        self.operations += operations
        if self.operations > MAX_OPERATIONS:
            message = f"the example is over the limit of {MAX_OPERATIONS:,} operations"
            raise BadInput(message, "Use shorter vectors or smaller matrices, or split the example.")

    def _is_called(self, name: str) -> bool:
        """An author's name hides a function, except one of lists, which no product could be mistaken for."""
        of_lists = name in FUNCTIONS and FUNCTIONS[name].arity is None
        return is_function(name) and (of_lists or name == "sqrt" or Name.read(name) not in self.known)


@dataclass
class _Reader:
    scope: Scope
    formula: Formula
    used: set[int] = field(default_factory=set)
    symbolic: bool = False
    depth: int = 0

    def term(self, node: ast.expr, *, deeper: bool = True) -> Term:
        self.depth += deeper
        if self.depth > 2 * MAX_NESTING:
            raise BadInput("the formula is nested over the limit", "Split it into named parts.")
        term = self._term(node)
        self.depth -= deeper
        self.scope.spend(len(entries(term.value)))
        arithmetic.in_range(term.value)
        return term

    def _term(self, node: ast.expr) -> Term:
        match node:
            case ast.Name():
                return self._leaf(node)
            case ast.UnaryOp(ast.UAdd(), operand):
                return self.term(operand)
            case ast.UnaryOp(ast.USub(), operand):
                value, piece = self.term(operand)
                return Term(arithmetic.negate(value), Piece(f"-{piece.within(Binding.PRODUCT)}", Binding.NEGATED))
            case ast.BinOp(left, ast.Pow(), right):
                return self._power(self.term(left), right)
            case ast.BinOp(left, operator, right):
                if isinstance(operator, ADJACENT):
                    self._check_not_a_call(left, right)
                return self._binary(self.term(left, deeper=isinstance(operator, ast.Div)), operator, self.term(right))
            case ast.Call(ast.Attribute(base, "raised"), [exponent]):
                return self._power(self.term(base), exponent)
            case ast.Call(ast.Name() as name, arguments):
                terms = [self.term(argument) for argument in arguments]
                if self._text(name) in angles.FUNCTIONS and len(terms) == 1:
                    value, piece = terms[0]
                    self._check_angle(self._text(name), arguments[0], value)
                    if isinstance(value, Num) and any(token.text == "°" for token in self.formula.tokens):
                        terms = [Term(angles.as_argument(value), piece)]
                return self._call(self._text(name), terms)
            case ast.Attribute(operand, postfix):
                return self._postfix(self.term(operand), postfix)
            case ast.List([inner]) if not isinstance(inner, ast.List):
                return self.term(inner)
            case ast.List(items):
                return array([self.term(item) for item in items])
            case ast.Subscript(operand, index):
                indices = index.elts if isinstance(index, ast.Tuple) else [index]
                return self._entry(self.term(operand), [self.term(item) for item in indices])
        hint = "Write a vector as [1, 2], a decimal as 0.5, and a binomial coefficient as binom(n, k)."
        raise BadInput("a comma stands in brackets that belong to no function", hint)

    def _text(self, node: ast.Name) -> str:
        self.used.add(int(node.id[1:]))
        return self.formula.token(node).text

    def _leaf(self, node: ast.Name) -> Term:
        text, scope = self._text(node), self.scope
        if self.formula.token(node).kind != "name":
            power = re.search(r"[eE][0-9]*", text)
            if power and Name.read(power[0]) in scope.typed:
                hint = "Write a product with `*`, and a power of ten as 2×10^3."
                raise BadInput(f"`{text}` could be one number or a product with your `{power[0]}`", hint)
            try:
                number = Num(text.replace(TIMES_TEN, "e"))
            except ValueError as problem:
                raise BadInput(str(problem), "Write a larger power of ten as 10^200.") from None
            return Term(number, Piece(scope.slots.add(number), Binding.ATOM))
        name = Name.read(text)
        if name in scope.known:
            self.symbolic = True
            return scope.known[name]
        if name in scope.typed:
            raise BadInput(f"`{text}` is used before it has a value", "A formula may use only the names above it.")
        if name in _CONSTANTS:
            return Term(_CONSTANTS[name], Piece(name.head, Binding.ATOM))
        if is_function(text):
            raise BadInput(f"`{text}` needs brackets", f"Write {text}(x), and its square as {text}(x)^2.")
        hint = "Give it a value above. Names in a product need `*` or a space between them; text goes under `unit`."
        raise BadInput(f"`{text}` is not defined", _nearest(text, scope.typed.values()) + hint)

    def _check_angle(self, called: str, argument: ast.expr, value: Value) -> None:
        parts = list(ast.walk(argument))
        if any(isinstance(part, ast.Attribute) and part.attr in ("degrees", "radians") for part in parts):
            return
        tokens = [self.formula.token(part) for part in parts if isinstance(part, ast.Name)]
        units = {self.scope.angle_units.get(Name.read(token.text)) for token in tokens if token.kind == "name"}
        typed = tokens[0].text if isinstance(argument, ast.Name) else ""
        angles.check(called, typed, value, units)

    def _check_not_a_call(self, left: ast.expr, right: ast.expr) -> None:
        """`p(1 - p)` is a product, but `P(A)` and `f(2)` were hardly meant as one."""
        while isinstance(left, ast.BinOp | ast.UnaryOp):
            left = left.right if isinstance(left, ast.BinOp) else left.operand
        if not isinstance(left, ast.Name):
            return
        name, bracket, *_ = self.formula.tokens[int(left.id[1:]) :]
        if name.kind != "name" or bracket.text != "(":
            return
        read = Name.read(name.text)
        if read not in self.scope.typed and read not in _CONSTANTS and not bracket.spaced:
            hint = _nearest(name.text, FUNCTIONS) + f"The functions are: {', '.join(FUNCTIONS)}."
            raise BadInput(f"`{name.text}` is neither a function nor one of your names", hint)
        while isinstance(right, ast.BinOp) and isinstance(right.op, ast.Pow):
            right = right.left
        summed = isinstance(right, ast.BinOp) and isinstance(right.op, ast.Add | ast.Sub)
        if is_function(name.text) or (not bracket.spaced and (not summed or name.text in ("f", "g"))):
            hint = f"For a product write {name.text} * (...). A name is a value, not a function; an entry is x[1]."
            raise BadInput(f"`{name.text}(...)` could be a product or a function", hint)

    def _binary(self, a: Term, operator: ast.operator, b: Term) -> Term:
        if isinstance(operator, ast.Add | ast.Sub):
            sign = "+" if isinstance(operator, ast.Add) else "-"
            text = f"{a.piece.text} {sign} {b.piece.within(Binding.PRODUCT)}"
            return Term(arithmetic.add(a.value, b.value, sign), Piece(text, Binding.SUM))
        if isinstance(operator, ast.Div):
            piece = Piece(f"({a.piece.text})/({b.piece.text})", Binding.FRACTION)
            return Term(arithmetic.divide(a.value, b.value), piece)
        if isinstance(a.value, Vector) and isinstance(b.value, Vector):
            if isinstance(operator, CROSS):
                raise BadInput("`×` of two vectors is not supported", "Write dot(a, b), or a * b entry by entry.")
            if isinstance(operator, DOT):
                return self._call("dot", [a, b])
            text = f"{a.piece.within(Binding.FRACTION)} dot.o {b.piece.within(Binding.FRACTION)}"
            return Term(arithmetic.multiply(a.value, b.value), Piece(text, Binding.SUM))
        self._spend_on_matrices(a.value, b.value)
        return Term(arithmetic.multiply(a.value, b.value), _product(a.piece, b.piece))

    def _power(self, base: Term, node: ast.expr) -> Term:
        if isinstance(node, ast.Name) and self.formula.token(node).text == "T" and not isinstance(base.value, Num):
            if Name("T") in self.scope.typed:
                raise BadInput("`^T` could be a transpose or a power of your `T`", "Write transpose(A), or rename T.")
            self._text(node)
            return self._call("transpose", [base])
        exponent = self.term(node)
        self._spend_on_matrices(base.value, base.value, times=20 if exponent.value != -1 else 2)
        self.scope.spend(10 * max(len(entries(base.value)), len(entries(exponent.value))))
        piece = Piece(f"{base.piece.within(Binding.ATOM)}^({exponent.piece.text})", Binding.POWER)
        return Term(arithmetic.power(base.value, exponent.value), piece)

    def _postfix(self, operand: Term, postfix: str) -> Term:
        if postfix == "degrees":
            radians = arithmetic.each(angles.from_degrees, "`°`", operand.value)
            return Term(radians, Piece(f"{operand.piece.within(Binding.ATOM)} degree", Binding.POWER))
        if postfix == "radians":
            self.symbolic = True
            return Term(operand.value, Piece(f'{operand.piece.within(Binding.ATOM)} thin "rad"', Binding.PRODUCT))
        if postfix == "bars" and not isinstance(operand.value, Num):
            raise BadInput(
                f"`|...|` of {described(operand.value)} has several meanings", "Use norm, det, count or abs."
            )
        return self._call({"bars": "abs", "transposed": "transpose"}.get(postfix, postfix), [operand])

    def _call(self, name: str, arguments: list[Term]) -> Term:
        called = function(name, len(arguments))
        values = [argument.value for argument in arguments]
        self.scope.spend(called.cost * sum(len(entries(value)) for value in values))
        if name in ("det", "inv"):
            self._spend_on_matrices(values[0], values[0], times=2)
        self.symbolic |= called.arity is None and name not in ("min", "max")
        # An argument that the template does not enclose needs its own brackets.
        bare = called.template.startswith("{}") or called.template.endswith("{}")
        needed = Binding.POWER if called.template.endswith("{}") else Binding.ATOM
        texts = [term.piece.within(needed) if bare else term.piece.text for term in arguments]
        if called.arity is None and len(arguments) > 1:
            listed = ", ".join(term.piece.text for term in arguments)
            texts = [f"({listed})" if bare else listed]
        return Term(called.apply(*values), Piece(called.template.format(*texts), called.binding))

    def _entry(self, operand: Term, indices: list[Term]) -> Term:
        value = operand.value
        if isinstance(value, Num):
            raise BadInput("a number has no entries to pick with `[...]`", "For a product write a * [b + c].")
        for index in (term.value for term in indices):
            if isinstance(value, Num) or not (isinstance(index, Num) and index.whole and 1 <= index <= len(value)):
                hint = "Entries count from 1: x[1], or A[1, 2] for row 1 and column 2."
                raise BadInput(f"{described(operand.value)} has no such entry", hint)
            value = value[int(index) - 1]
        self.symbolic = True
        base = f"({operand.piece.text})" if "_" in operand.piece.text else operand.piece.within(Binding.ATOM)
        return Term(value, Piece(f"{base}_({', '.join(term.piece.text for term in indices)})", Binding.ATOM))

    def _spend_on_matrices(self, a: Value, b: Value, times: int = 1) -> None:
        if isinstance(b, Matrix) and not isinstance(a, Num):
            self.scope.spend(times * len(entries(a)) * b.shape[1])


def array(items: Sequence[Term]) -> Term:
    """Numbers make a vector, and vectors the rows of a matrix."""
    numbers = [item.value for item in items if isinstance(item.value, Num)]
    rows = [item.value for item in items if isinstance(item.value, Vector)]
    if len(numbers) == len(items):
        return Term(Vector(numbers), Piece(f"vec({', '.join(item.piece.text for item in items)})", Binding.ATOM))
    if len(rows) < len(items) or len({len(row) for row in rows}) > 1:
        hint = "Write a vector as [1, 2], and a matrix as rows of equal length: [[1, 2], [3, 4]]."
        raise BadInput("this list is neither a vector nor a matrix", hint)
    texts = [_row(item.piece) for item in items]
    return Term(Matrix(rows), Piece(f"mat({'; '.join(texts)})", Binding.ATOM))


def _row(piece: Piece) -> str:
    literal = piece.binding == Binding.ATOM and piece.text.startswith("vec(")
    return piece.text[len("vec(") : -1] if literal else f"{piece.within(Binding.ATOM)}^T"


def _product(a: Piece, b: Piece) -> Piece:
    """Letters and brackets stand side by side; a word, a number or a fraction on the right gets a dot."""
    negated = a.binding == Binding.NEGATED
    open_ended = a.binding <= Binding.LOGARITHM and re.search(r"\b(?:sum|product) ", a.text)
    left = f"({a.text})" if open_ended else a.text if negated else a.within(Binding.PRODUCT)
    right = b.within(Binding.LOGARITHM)
    after_a_word = re.search(r"\}\}$", left) and not re.fullmatch(r"-?\{\{ \w+ \}\}", left)
    beside = b.binding != Binding.FRACTION and (right[0] == "(" or _LETTER.match(right)) and not after_a_word
    binding = Binding.NEGATED if negated else Binding.PRODUCT
    return Piece(f"{left} {right}" if beside else f"{left} dot {right}", binding)


def _nearest(typed: str, known: Iterable[str]) -> str:
    names = {name.casefold(): name for name in known}
    near = difflib.get_close_matches(typed.casefold(), names, n=1)
    return f"Did you mean `{names[near[0]]}`? " if near else ""
