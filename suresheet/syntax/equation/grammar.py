"""Turn the tokens of one side into an expression, by the precedence that a reader would use."""

import re
from collections.abc import Sequence
from typing import Self

from ...expr.functions import READ, Function
from ...expr.tree import Node, Numeral, Operation
from ..symbols import BLANKS, OPENERS
from ..tokens import Symbolic, Token, Unsure
from .builders import TWO, numeral, times
from .digits import join_numbers
from .reach import applied, argument
from .reading import Reading

MAX_DEPTH = 40
END = Token("sign", "", 0, 0)
_GROUPED = re.compile(r"[1-9]\d{0,2}\.\d{3}")
_BRACKETS = {"⌊": "floor", "⌈": "ceil"}


class Parser:
    """Parses one side, and notes what in it was a guess."""

    def __init__(self, reading: Reading) -> None:
        self.reading = reading
        self.unknown_macro = ""
        self.has_decimals = False
        self._tokens: Sequence[Token] = ()
        self._index = self._depth = self.degrees = 0
        self.bar = ""
        self.in_angle = False
        self.next = END

    def parse(self, tokens: Sequence[Token]) -> Node:
        outer = self._tokens, self._index, self.next, self.bar
        node = self.start(tokens).listed()
        if self.next is not END:
            raise unexpected(self.next)
        self._tokens, self._index, self.next, self.bar = outer
        return node

    def start(self, tokens: Sequence[Token]) -> Self:
        self._tokens, self._index, self.bar = tokens, -1, ""
        self.take()
        return self

    def part(self, tokens: Sequence[Token]) -> Node:
        if len(tokens) == 1 and tokens[0].text.isdigit() and tokens[0].kind == "number":
            return numeral(tokens[0].text)
        return self.parse([token for token in join_numbers(tokens, self.reading) if token.sign not in BLANKS])

    def take(self) -> Token:
        token = self.next
        self._index += 1
        self.next = self._tokens[self._index] if self._index < len(self._tokens) else END
        return token

    @property
    def place(self) -> int:
        return self._index

    def rewind(self, place: int) -> None:
        self._index = place - 1
        self.take()

    def ahead(self, count: int) -> Sequence[Token]:
        return self._tokens[self._index : self._index + count]

    def peek(self, distance: int) -> Token:
        """The token so far from the next one, which is at 0."""
        index = self._index + distance
        return self._tokens[index] if 0 <= index < len(self._tokens) else END

    def listed(self) -> Node:
        items = [self.sum()]
        while self.next.sign == ",":
            self.take()
            items.append(self.sum())
        if len(items) == 1:
            return items[0]
        row = Operation("list", items)
        return Operation("T", [row]) if self.reading.choose("a tuple is a column") else row

    def sum(self) -> Node:
        terms = [self.product()]
        while self.next.sign in ("+", "-"):
            terms.append(self.product() if self.take().text == "+" else Operation("neg", [self.product()]))
        return terms[0] if len(terms) == 1 else Operation("+", terms)

    def product(self) -> Node:
        node = self.signed()
        while True:
            sign = self.next.sign
            if sign in ("/", "÷"):
                self.take()
                divisor = self.signed()
                while self.at_factor() and self.reading.choose("a slash divides by the whole product"):
                    divisor = times("·", divisor, self.power())
                node = Operation("/", [node, divisor])
            elif sign in ("·", "×", "∗", "⊙"):
                self.take()
                node = times("*" if sign == "∗" else sign, node, self.signed())
            elif self.at_factor():
                node = times("·", node, self.power())
            else:
                return node

    def at_factor(self) -> bool:
        """Whether a factor follows with no operator before it."""
        token = self.next
        if token.kind == "sign":
            return token.text in OPENERS or token.text == "√" or (token.text in ("|", "‖") and token.text != self.bar)
        before = self.peek(-1)
        if token.kind == "number" and before.kind not in ("frac", "sup") and before.sign not in (")", "]", "!"):
            raise Unsure("`%` may mean a remainder" if before.sign == "%" else "two numbers have no sign between them")
        return True

    def signed(self) -> Node:
        negative = False
        while self.next.sign in ("+", "-"):
            negative ^= self.take().text == "-"
        node = self.power()
        if negative and isinstance(node, Numeral):
            return node.negated()
        return Operation("neg", [node]) if negative else node

    def power(self) -> Node:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise Unsure("it is nested too deeply")
        node = self.suffixes(self.atom())
        self._depth -= 1
        return node

    def suffixes(self, node: Node) -> Node:
        while True:
            token = self.next
            if token.kind == "sub":
                raise Unsure("a subscript on a number may name another base")
            if token.sign == "°" or is_degree(token):
                if not self.in_angle:
                    raise Unsure("it has units inside a side")
                self.degrees += 1
                node = Operation("°", [node])
            elif token.kind == "sup" or token.sign == "^":
                self.take()
                node = self.raised(node, token)
                continue
            elif token.sign == "!":
                if self.peek(-1).sign == "!":
                    raise Unsure("`!!` has several meanings")
                if (power := self.peek(1)).kind == "sup" and power.parts[0][:1] and power.parts[0][0].sign == "(":
                    raise Unsure("it may be a multifactorial")
                node = Operation("!", [node])
            elif token.sign == "%":
                node = node.scaled(-2, percent=True) if isinstance(node, Numeral) else times("·", node, numeral("1e-2"))
            else:
                return node
            self.take()

    def raised(self, base: Node, script: Token) -> Node:
        if is_transpose(script):
            return Operation("T", [base])
        exponent = self.script(script) if script.parts else self.signed()
        if base.op == "e":
            return Operation("exp", [exponent]) if exponent != TWO else Operation("^", [base, exponent])
        return Operation("^", [base, exponent])

    def argument(self, function: Function) -> Node:
        return argument(self, function)

    def in_degrees(self, _argument: Node) -> bool:
        return bool(self.reading.choose("angles are in degrees"))

    def script(self, script: Token) -> Node:
        tokens = script.parts[0]
        braced = len(tokens) > 2 and tokens[0].sign == "{" and tokens[-1].sign == "}"
        return self.part(tokens[1:-1] if braced else tokens)

    def atom(self) -> Node:
        token = self.take()
        match token.kind:
            case "number":
                return self.number(token)
            case "frac":
                return Operation("/", [self.part(part) for part in token.parts])
            case "sign":
                return self.bracketed(token)
            case "name" | "text" if token.text.lower() in READ:
                return applied(self, token.text.lower())
            case "name" if token.text == "Phi":
                return applied(self, token.text)
            case "name" | "text" if token.text in ("e", "pi") and self.next.kind != "sub":
                return Operation(token.text)
            case "call" if token.text == "norm" and len(token.parts) == 1:
                return self._norm(self.part(token.parts[0]))
            case "call" | "row" if token.parts:
                return Operation(token.text or "list", [self.part(part) for part in token.parts])
            case "matrix" if token.parts[0]:
                return Operation("matrix", [self.part([row]) for row in token.parts[0]])
            case "macro":
                self.unknown_macro = token.text
                return self.part(token.parts[0])
        raise unexpected(token)

    def number(self, token: Token) -> Node:
        number = numeral(token.text)
        if number.places == 3 and _GROUPED.fullmatch(token.text) and self.reading.choose("a point groups thousands"):
            number = numeral(token.text.replace(".", ""))
        self.has_decimals |= number.places > 0
        if self.next.kind == "frac" and token.text.isdigit():
            digits = [part[0].text for part in self.next.parts if len(part) == 1 and part[0].text.isdecimal()]
            if len(digits) == 2 and float(digits[0]) < float(digits[1]) and self.reading.choose("a mixed number"):
                return Operation("+", [number, self.atom()])
        return number

    def bracketed(self, opener: Token) -> Node:
        sign, first, bar = opener.text, self._index, self.bar
        if sign == "∞":
            return Operation(sign)
        if sign == "√":
            return Operation("sqrt", [self.power()])
        if sign not in OPENERS and sign not in ("|", "‖"):
            raise unexpected(opener)
        self.bar = "" if sign in OPENERS else sign
        inner = self.listed()
        self.bar, single = bar, self._index == first + 1
        if (closer := self.take()).sign != OPENERS.get(sign, sign):
            raise unexpected(closer)
        if sign == "‖":
            return self._norm(inner)
        if sign == "|" or sign in _BRACKETS:
            return Operation(_BRACKETS.get(sign, "abs"), [inner])
        if sign == "⟨" or (sign == "{" and (inner.op in ("list", "T") or single)):
            raise Symbolic
        if sign == "[" and single and isinstance(inner, Numeral):
            raise Unsure("square brackets round one number have several meanings")
        return Operation("()", [inner])

    def _norm(self, inner: Node) -> Node:
        return Operation("norm", [inner, self.script(self.take()) if self.next.kind == "sub" else TWO])


def is_transpose(token: Token) -> bool:
    return token.kind == "sup" and [part.text for part in token.parts[0]] in (["T"], ["⊤"])


def is_degree(token: Token) -> bool:
    return token.kind == "sup" and [part.sign for part in token.parts[0]] in (["∘"], ["°"])


def unexpected(token: Token) -> Unsure:
    if token is END:
        return Unsure("a side is incomplete")
    if token.kind == "opaque":
        return Unsure(token.text)
    if token.kind == "text":
        return Unsure(f'"{token.text.strip()}" is a unit or a function that the audit does not know')
    return Unsure(
        f"`{token.text}` is not understood here" if token.text else "a script or an empty matrix is misplaced"
    )
