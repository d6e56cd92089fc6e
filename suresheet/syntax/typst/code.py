"""Expand Typst macros and `#` code without compiling, so that a file with a missing import can still be read.

Values, functions, styling and arithmetic are followed. Anything else, such as a loop, is left opaque.
"""

import math
import operator
from collections import ChainMap
from collections.abc import Callable
from dataclasses import dataclass, field
from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple

from typst_syntax import SyntaxNode

from ..symbols import GAP, NEW_LINE, words
from ..tokens import Budget, Token, plain
from .builtins import Arguments, builtin
from .math import MathReader
from .tree import kind, significant

_WRAPPERS = words("text box rect block highlight underline strong emph align pad move scale str")
_UNPRINTED = words("footnote v label metadata hide")
_FUNCTIONS = _WRAPPERS | words("bold upright italic frac sqrt abs norm floor ceil vec mat binom overline cancel hat")
_OPERATORS: dict[str, Callable[..., float]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "calc.pow": math.pow,
    "calc.sqrt": math.sqrt,
    "calc.exp": math.exp,
    "calc.ln": math.log,
    "calc.abs": abs,
    "calc.min": min,
    "calc.max": max,
    "calc.floor": math.floor,
    "calc.ceil": math.ceil,
}


class Closure(NamedTuple):
    parameters: list[SyntaxNode]
    body: SyntaxNode


class Alias(NamedTuple):
    """Another name for a function, as from `text.with(fill: red)`."""

    name: str


def _unknown() -> list[Token]:
    return [Token("opaque", "it has `#` code whose value the audit cannot work out", 0, 0)]


@dataclass
class Scope:
    names: ChainMap[str, list[Token] | Closure | Alias] = field(default_factory=ChainMap)
    budget: Budget = field(default_factory=Budget)

    def inner(self) -> "Scope":
        return Scope(self.names.new_child(), self.budget)

    def bind(self, binding: SyntaxNode) -> None:
        """Record a `let`."""
        parts = significant(binding)[1:]
        if parts and kind(parts[0]) == "CLOSURE":
            self.names[parts[0].children()[0].text()] = _closure(parts[0])
        elif len(parts) == 3 and kind(parts[0]) == "IDENT":
            self.names[parts[0].text()] = self._definition(parts[2])
        elif parts:
            self.forget(parts[0])

    def forget(self, pattern: SyntaxNode) -> None:
        """Mark names whose value is not known: parameters and loop variables."""
        if kind(pattern) == "IDENT":
            self.names[pattern.text()] = _unknown()
        for child in pattern.children()[: 1 if kind(pattern) == "NAMED" else None]:
            self.forget(child)

    def reassign(self, name: str) -> None:
        """After an assignment, the value is unknown in the scope that defined it too."""
        for names in self.names.maps:
            if name in names:
                names[name] = _unknown()

    def _definition(self, value: SyntaxNode) -> list[Token] | Closure | Alias:
        if kind(value) == "CLOSURE":
            return _closure(value)
        name = value.full_text().partition(".with(")[0].removeprefix("math.")
        if name in self.names and name == value.text():
            return self.names[name]
        return Alias(name) if name in _FUNCTIONS and name not in self.names else self.tokens(value)

    def is_function(self, name: str) -> bool:
        return not isinstance(self.names[name], list)

    def value(self, name: str) -> list[Token]:
        value = self.names.get(name)
        return self.budget.spend(value) if isinstance(value, list) else _unknown()

    def call(self, name: str, arguments: Arguments) -> list[Token]:
        function = self.names.get(name)
        if isinstance(function, Closure):
            return self._apply(function, arguments)
        name = function.name if isinstance(function, Alias) else name.removeprefix("math.")
        if name in _WRAPPERS and arguments.positional:
            return builtin("text", arguments)
        return builtin(name, arguments)

    def _apply(self, function: Closure, arguments: Arguments) -> list[Token]:
        scope, values = self.inner(), iter(arguments.positional)
        for parameter in function.parameters:
            if kind(parameter) == "IDENT":
                scope.names[parameter.text()] = next(values, None) or _unknown()
            elif kind(parameter) == "NAMED":
                name, *_, default = significant(parameter)
                scope.names[name.text()] = arguments.named.get(name.text()) or self.tokens(default)
            else:
                scope.forget(parameter)
        with self.budget.expanding(len(function.body)):
            return scope.tokens(function.body)

    def tokens(self, node: SyntaxNode) -> list[Token]:
        """What a piece of code or markup prints."""
        match kind(node):
            case "EQUATION":
                return MathReader(self).read(node.children())
            case "IDENT":
                return self.value(node.text())
            case "NONE":
                return []
            case "INT" | "FLOAT":
                return _printed(float, node.text())
            case "STR":
                return plain(node.text()[1:-1])
            case "TEXT" | "SHORTHAND" | "SMART_QUOTE":
                return plain(node.text())
            case "ESCAPE":
                return plain(node.text()[1:])
            case "LINEBREAK":
                return [Token("sign", NEW_LINE, 0, 0)]
            case "MARKUP" | "CODE":
                return self.inner()._sequence(node.children())
            case "CONTENT_BLOCK" | "CODE_BLOCK" | "STRONG" | "EMPH" | "PARENTHESIZED" if len(significant(node)) == 3:
                return self.tokens(significant(node)[1])
            case "FIELD_ACCESS" if node.full_text() in ("calc.pi", "calc.e"):
                return _printed(float, math.pi if node.full_text() == "calc.pi" else math.e)
            case "UNARY" | "BINARY" if len(parts := significant(node)) > 1 and parts[-2].text() in _OPERATORS:
                left = self.tokens(parts[0]) if len(parts) == 3 else plain("0")
                return _calculated(_OPERATORS[parts[-2].text()], left, self.tokens(parts[-1]))
            case "FUNC_CALL":
                return self._code_call(node.children()[0].full_text(), node.children()[-1])
        return _unknown()

    def _sequence(self, nodes: list[SyntaxNode]) -> list[Token]:
        tokens: list[Token] = []
        spaced = False
        for node in nodes:
            of = kind(node)
            if of == "LET_BINDING":
                self.bind(node)
            elif node.kind().is_trivia():
                spaced = True
            elif of not in ("HASH", "SEMICOLON", "SET_RULE", "LABEL") and (more := self.tokens(node)):
                tokens += [Token(more[0].kind, more[0].text, 0, 0, spaced, more[0].parts, more[0].marks), *more[1:]]
                spaced = False
        return tokens

    def _code_call(self, name: str, args: SyntaxNode) -> list[Token]:
        if name == "h":
            size = args.full_text().strip("()")
            narrow = size.endswith("em") and size.startswith(("0.", ".", "-"))
            return [] if narrow else [Token("sign", GAP, 0, 0)]
        if name in _UNPRINTED:
            return []
        arguments = Arguments([[]], {})
        for node in significant(args):
            if kind(node) == "NAMED":
                key, *_, value = significant(node)
                arguments.named[key.text()] = self.tokens(value)
            elif kind(node) not in ("LEFT_PAREN", "COMMA", "RIGHT_PAREN"):
                arguments.rows[0].append(self.tokens(node))
        if name == "calc.round":
            return _calculated(_round, *arguments.positional, arguments.named.get("digits", plain("0")))
        if name.startswith("calc."):
            return _calculated(_OPERATORS[name], *arguments.positional) if name in _OPERATORS else _unknown()
        return self.call(name, arguments)


def _closure(node: SyntaxNode) -> Closure:
    parts = significant(node)
    parameters = next((significant(part) for part in parts if kind(part) == "PARAMS"), [])
    return Closure([item for item in parameters if item.text() not in ("(", ",", ")")], parts[-1])


def _round(value: float, digits: float) -> float:
    return float(Decimal(repr(value)).quantize(Decimal(1).scaleb(-int(digits)), ROUND_HALF_UP))


def _calculated(function: Callable[..., float], *operands: list[Token]) -> list[Token]:
    if any(token.kind != "number" and token.text not in ("-", "e") for tokens in operands for token in tokens):
        return _unknown()
    return _printed(lambda: function(*(float("".join(token.text for token in tokens)) for tokens in operands)))


def _printed(function: Callable[..., float], *args: object) -> list[Token]:
    """The result as Typst prints it, less the last digits of a float, which are noise."""
    try:
        value = function(*args)
        return plain(f"{value:.0f}" if value == int(value) and abs(value) < 2**53 else f"{value:.13g}")
    except (ArithmeticError, ValueError, TypeError):
        return _unknown()
