"""Named values, each worked out from the names before it, within limits that keep any formula quick."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from ..base.errors import BadInput
from ..expr.functions import FUNCTIONS
from ..expr.real import Undefined
from ..expr.tree import Node, Numeral, Operation, Variable, nodes
from ..syntax.calc.names import MAX_LENGTH, NAME, read_name
from ..syntax.calc.parser import parse
from ..syntax.calc.tokenizer import plain
from .arrays import Matrix, Vector
from .elementary import looks_like_degrees
from .evaluation import apply, evaluate
from .num import Num
from .operators import Value, check_range, entries
from .table import Table

MAX_OPERATIONS = 300_000
Angle = Literal["", "degrees", "radians"]


class Definition(NamedTuple):
    symbol: Node
    value: Value
    """With its working."""
    formula: Node | None
    """None if it would say no more than the working does."""


class Scope:
    """Reads and works out the formulas of `calc`. `names` are all that will be defined."""

    def __init__(self, names: Iterable[str]) -> None:
        self._own: dict[Variable, str] = {}
        self._above: dict[Variable, Variable] = {}
        self._values: dict[Variable, Value] = {}
        self._angles: dict[Variable, Angle] = {}
        self._operations, self._symbolic = 0, False
        for key in names:
            if len(key) > MAX_LENGTH or not NAME.fullmatch(plain(key)):
                hint = "Use letters, digits and `_`. To print P(A | B), write p_ab: {value: ..., symbol: P(A | B)}."
                raise BadInput(f"`{key[:MAX_LENGTH]}` cannot be a name", hint, at=key)
            if (first := self._own.setdefault(read_name(plain(key)), key)) != key:
                raise BadInput(f"`{key}` and `{first}` are the same name", "Rename one of them.", at=key)

    def define(self, key: str, typed: object, *, symbol: str = "", angle: Angle = "") -> Definition | None:
        """Give a name a number, a formula, a table or a list of those. `angle` is the unit that it is said to be in.

        Raises BadInput. After that, a formula that needs the name gives None, since its fault has been reported.
        """
        name = read_name(plain(key))
        try:
            tree = self._tree(typed)
            used = {node for node in nodes(tree) if isinstance(node, Variable)}
            if not used <= self._values.keys() or self._operations > MAX_OPERATIONS:
                return None
            self._symbolic = bool(used)
            value = evaluate(tree, names=self._values, step=self._step)
            name = replace(name, bold=not isinstance(value, Num), symbol=symbol)
        except BadInput as problem:
            raise BadInput(f"`{key}`: {problem.message}", problem.hint, at=problem.at or key) from None
        except Undefined as problem:
            raise BadInput(f"`{key}` leads to {problem}", "Check the formula and its values.", at=key) from None
        finally:
            self._above[name] = name
        self._values[name], self._angles[name] = value.settled(), angle
        return Definition(name, value, tree if self._symbolic else None)

    def _tree(self, typed: object) -> Node:
        if isinstance(typed, Table):
            columns = [typed.numbers(name) for name in typed.columns]
            typed = list(columns[0]) if len(columns) == 1 else [list(row) for row in zip(*columns, strict=True)]
        if isinstance(typed, Num):
            return typed
        if isinstance(typed, str):
            return parse(typed, self._own, self._above)
        if not isinstance(typed, list) or not typed:
            raise BadInput("expected a number, a formula or a list of them", "Write a vector as [1, 2].")
        return Operation("list", [self._tree(item) for item in typed])

    def _step(self, node: Node, values: Sequence[Value]) -> Value:
        function = FUNCTIONS.get(node.op)
        if function and function.angle == "takes":
            self._check_angle(node.op, node.args[0], values[0])
        if node.op == "^" and node.args[1] == Variable("T") and not isinstance(values[0], Num):
            raise BadInput("`^T` could be a transpose or a power of your `T`", "Write transpose(A), or rename T.")
        self._spend(_cost(node.op, values))
        value = apply(node, values)
        self._spend(len(entries(value)))
        check_range(value)
        spelt_out = function and function.takes == "list" and value.op != node.op
        self._symbolic |= bool(spelt_out) or node.op in ("rad", "entry")
        assert isinstance(node, Operation)
        node.op = _as_printed(node.op, values)
        return value

    def _spend(self, operations: int) -> None:
        self._operations += operations
        if self._operations > MAX_OPERATIONS:
            message = f"the example is over the limit of {MAX_OPERATIONS:,} operations"
            raise BadInput(message, "Use shorter vectors or smaller matrices, or split the example.")

    def _check_angle(self, called: str, argument: Node, value: Value) -> None:
        """Refuse an angle with no `°` or `rad` that looks like degrees."""
        if any(node.op in ("°", "rad") for node in nodes(argument)):
            return
        units = {self._angles[node] for node in nodes(argument) if isinstance(node, Variable)}
        angles, named = entries(value), isinstance(argument, Variable)
        typed = self._own[argument] if isinstance(argument, Variable) else "(...)"
        if "degrees" in units and (named or all(angle.exact for angle in angles)):
            hint = f"Units are not converted: write {called}({typed}°)."
            raise BadInput(f"`{called}` takes radians, but this angle's `unit` is degrees", hint)
        if "radians" not in units and any(angles) and all(map(looks_like_degrees, angles)):
            typed = str(value) if isinstance(argument, Numeral) else typed
            size = "these angles" if isinstance(value, Vector) else f"the angle {angles[0]}"
            hint = f"Write {called}({typed}°) for degrees, or {called}({typed} rad) for radians."
            raise BadInput(f"{size} in `{called}` could be degrees or radians", hint)


def _cost(op: str, values: Sequence[Value]) -> int:
    """Roughly how many multiplications a step takes."""
    sizes = [len(entries(value)) for value in values]
    cost = FUNCTIONS[op].cost * sum(sizes) if op in FUNCTIONS else 10 * max(sizes) if op == "^" else 0
    match op, values:
        case "*" | "·" | "×", [Vector() | Matrix(), Matrix() as right]:
            return sizes[0] * right.shape[1]
        case "^" | "det" | "inverse", [Matrix() as matrix, *exponent]:
            return cost + (2 if exponent in ([], [-1]) else 20) * sizes[0] * matrix.shape[1]
    return cost


def _as_printed(op: str, values: Sequence[Value]) -> str:
    """What a product or a list is, now that the shapes of its operands are known."""
    vectors = all(isinstance(value, Vector) for value in values)
    if vectors:
        return {"*": "⊙", "·": "dot", "list": "matrix"}.get(op, op)
    return "*" if op in ("·", "×") else op
