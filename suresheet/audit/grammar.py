"""Turn the tokens of one side into an expression, by the precedence that a reader would use."""

from collections.abc import Sequence

from . import functions
from .evaluate import Node, Number, Operation
from .numerals import join_numbers
from .reading import Reading
from .symbols import BLANKS, OPENERS
from .tokens import Symbolic, Token, Unsure

MAX_DEPTH = 40
FUNCTIONS = frozenset((*functions.UNARY, *functions.VARIADIC, "log", "lg", "det", "tr", "abs")) - {"!"}
_END = Token("sign", "", 0, 0)
_BRACKETS = {"⌊": "floor", "⌈": "ceil"}
_MINUS_ONE, _TWO, _TEN, _DEGREE = Number.of("-1"), Number.of("2"), Number.of("10"), Operation("°")


class Parser:
    """Parses one side, and notes what in it was a guess."""

    def __init__(self, reading: Reading) -> None:
        self.reading = reading
        self.unknown_macro = ""
        self.has_decimals = False
        self._tokens: Sequence[Token] = ()
        self._index = self._depth = self._degrees = 0
        self._bar = ""
        self._in_angle = False
        self._next = _END

    def parse(self, tokens: Sequence[Token]) -> Node:
        outer = self._tokens, self._index, self._next, self._bar
        self._tokens, self._index, self._bar = tokens, -1, ""
        self._take()
        node = self._list()
        if self._next is not _END:
            raise _unexpected(self._next)
        self._tokens, self._index, self._next, self._bar = outer
        return node

    def _part(self, tokens: Sequence[Token]) -> Node:
        if len(tokens) == 1 and tokens[0].text.isdigit() and tokens[0].kind == "number":
            return Number.of(tokens[0].text)
        return self.parse([token for token in join_numbers(tokens, self.reading) if token.sign not in BLANKS])

    def _take(self) -> Token:
        token = self._next
        self._index += 1
        self._next = self._tokens[self._index] if self._index < len(self._tokens) else _END
        return token

    def _list(self) -> Node:
        items = [self._sum()]
        while self._next.sign == ",":
            self._take()
            items.append(self._sum())
        if len(items) == 1:
            return items[0]
        row = Operation("row", items)
        return Operation("T", [row]) if self.reading.choose("a tuple is a column") else row

    def _sum(self) -> Node:
        terms = [self._product()]
        while self._next.sign in ("+", "-"):
            terms.append(self._product() if self._take().text == "+" else Operation("-", [self._product()]))
        return terms[0] if len(terms) == 1 else Operation("+", terms)

    def _product(self) -> Node:
        node = self._signed()
        while True:
            sign = self._next.sign
            if sign in ("/", "÷"):
                self._take()
                divisor = self._signed()
                while self._at_factor() and self.reading.choose("a slash divides by the whole product"):
                    divisor = _times("·", divisor, self._power())
                node = Operation("/", [node, divisor])
            elif sign in ("·", "×", "⊙"):
                self._take()
                node = _times(sign, node, self._signed())
            elif self._at_factor():
                node = _times("·", node, self._power())
            else:
                return node

    def _at_factor(self) -> bool:
        """Whether a factor follows with no operator before it."""
        token = self._next
        if token.kind == "sign":
            return token.text in OPENERS or token.text == "√" or (token.text in ("|", "‖") and token.text != self._bar)
        before = self._tokens[self._index - 1]
        if token.kind == "number" and before.kind not in ("frac", "sup") and before.sign not in (")", "]", "!"):
            raise Unsure("`%` may mean a remainder" if before.sign == "%" else "two numbers have no sign between them")
        return True

    def _signed(self) -> Node:
        negative = False
        while self._next.sign in ("+", "-"):
            negative ^= self._take().text == "-"
        node = self._power()
        if negative and isinstance(node, Number):
            return Number(node.value.copy_negate(), node.places, node.percent)
        return Operation("-", [node]) if negative else node

    def _power(self) -> Node:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise Unsure("it is nested too deeply")
        node = self._suffixes(self._atom())
        self._depth -= 1
        return node

    def _suffixes(self, node: Node) -> Node:
        while True:
            token = self._next
            if token.kind == "sub":
                raise Unsure("a subscript on a number may name another base")
            if token.sign == "°" or is_degree(token):
                if not self._in_angle:
                    raise Unsure("it has units inside a side")
                self._degrees += 1
                node = Operation("·", [node, _DEGREE])
            elif token.kind == "sup" or token.sign == "^":
                self._take()
                node = self._raised(node, token)
                continue
            elif token.sign == "!":
                if self._tokens[self._index - 1].sign == "!":
                    raise Unsure("`!!` has several meanings")
                node = Operation("!", [node])
            elif token.sign == "%":
                node = (
                    node.scaled(-2, percent=True) if isinstance(node, Number) else _times("·", node, Number.of("1e-2"))
                )
            else:
                return node
            self._take()

    def _raised(self, base: Node, script: Token) -> Node:
        if is_transpose(script):
            return Operation("T", [base])
        exponent = self._script(script) if script.parts else self._signed()
        if isinstance(base, Operation) and base.name == "e":
            return Operation("exp", [exponent]) if exponent != _TWO else Operation("^", [base, exponent])
        return Operation("^", [base, exponent])

    def _script(self, script: Token) -> Node:
        tokens = script.parts[0]
        braced = len(tokens) > 2 and tokens[0].sign == "{" and tokens[-1].sign == "}"
        return self._part(tokens[1:-1] if braced else tokens)

    def _atom(self) -> Node:
        token = self._take()
        match token.kind:
            case "number":
                return self._number(token)
            case "frac":
                return Operation("/", [self._part(part) for part in token.parts])
            case "sign":
                return self._bracketed(token)
            case "name" | "text" if token.text.lower() in FUNCTIONS:
                return self._function(token.text.lower())
            case "name" | "text" if token.text in ("e", "pi") and self._next.kind != "sub":
                return Operation(token.text)
            case "call" if token.text == "norm" and len(token.parts) == 1:
                return self._norm(self._part(token.parts[0]))
            case "call" | "row" if token.parts:
                return Operation(token.text or "row", [self._part(part) for part in token.parts])
            case "matrix" if token.parts[0]:
                return Operation("matrix", [self._part([row]) for row in token.parts[0]])
            case "macro":
                self.unknown_macro = token.text
                return self._part(token.parts[0])
        raise _unexpected(token)

    def _number(self, token: Token) -> Node:
        number = Number.of(token.text)
        self.has_decimals |= number.places > 0
        if self._next.kind == "frac" and token.text.isdigit():
            digits = [part[0].text for part in self._next.parts if len(part) == 1 and part[0].text.isdecimal()]
            if len(digits) == 2 and float(digits[0]) < float(digits[1]) and self.reading.choose("a mixed number"):
                return Operation("+", [number, self._atom()])
        return number

    def _bracketed(self, opener: Token) -> Node:
        sign, first, bar = opener.text, self._index, self._bar
        if sign == "∞":
            return Operation(sign)
        if sign == "√":
            return Operation("sqrt", [self._power()])
        if sign not in OPENERS and sign not in ("|", "‖"):
            raise _unexpected(opener)
        self._bar = "" if sign in OPENERS else sign
        inner = self._list()
        self._bar, single = bar, self._index == first + 1
        if (closer := self._take()).sign != OPENERS.get(sign, sign):
            raise _unexpected(closer)
        if sign == "‖":
            return self._norm(inner)
        if sign == "|" or sign in _BRACKETS:
            return Operation(_BRACKETS.get(sign, "abs"), [inner])
        listed = isinstance(inner, Operation) and inner.name in ("row", "T")
        if sign == "⟨" or (sign == "{" and (listed or single)):
            raise Symbolic
        if sign == "[" and single and isinstance(inner, Number):
            raise Unsure("square brackets round one number have several meanings")
        return Operation("()", [inner])

    def _norm(self, inner: Node) -> Node:
        return Operation("norm", [inner, self._script(self._take()) if self._next.kind == "sub" else _TWO])

    def _function(self, name: str) -> Node:
        scripts: dict[str, Node] = {}
        while self._next.kind in ("sub", "sup"):
            script = self._take()
            scripts[script.kind] = self._script(script)
        if name == "log" and not scripts and self._at_flat_base() and self.reading.choose("log2 names a base"):
            scripts["sub"] = Number.of(self._take().text)
        if "sub" in scripts and name != "log":
            raise Unsure(f"`{name}` has a subscript")
        if scripts.get("sup") == _MINUS_ONE and name in ("sin", "cos", "tan"):
            name = f"arc{name}"
            del scripts["sup"]
        in_angle, degrees = self._in_angle, self._degrees
        self._in_angle = name in functions.TRIGONOMETRIC
        argument = self._argument(name)
        if self._in_angle and degrees == self._degrees and self.reading.choose("angles are in degrees"):
            argument = Operation("·", [argument, _DEGREE])
        self._in_angle = in_angle
        node = Operation(name, [argument])
        if name in ("log", "lg"):
            node = Operation("log", [argument, scripts.get("sub") or self._log_base(name)])
        elif name in functions.INVERSE_TRIGONOMETRIC and self.reading.choose("angles are in degrees"):
            node = Operation("/", [node, _DEGREE])
        return Operation("^", [node, scripts["sup"]]) if "sup" in scripts else node

    def _at_flat_base(self) -> bool:
        """As in `log2(8)`."""
        return [token.text for token in self._tokens[self._index : self._index + 2]] in (["2", "("], ["10", "("])

    def _argument(self, name: str) -> Node:
        if self._next.sign == "{" and name in functions.VARIADIC:
            self._take()
            inner = self._list()
            if self._take().sign != "}":
                raise Unsure("its brackets do not match")
            return inner
        if self._next.sign in ("(", "["):
            inner = self._atom()
            raised = self._next.kind == "sup" or self._next.sign == "!"
            return self._suffixes(inner) if raised and self.reading.choose("a power is in the argument") else inner
        argument = self._signed()
        while self._at_wider_argument() and self.reading.choose("an argument runs on"):
            if self._next.sign == "/":
                self._take()
                argument = Operation("/", [argument, self._power()])
            else:
                argument = _times("·", argument, self._power())
        return argument

    def _at_wider_argument(self) -> bool:
        token = self._next
        return token.sign == "/" or token.kind == "call" or (token.kind == "name" and token.text not in FUNCTIONS)

    def _log_base(self, name: str) -> Node:
        if name == "lg":
            return _TWO if self.reading.choose("lg is binary") else _TEN
        base = self.reading.log_base or ("2", "e", "10")[self.reading.choose("the base of log", 3)]
        return Operation("e") if base == "e" else Number.of(base)


def is_transpose(token: Token) -> bool:
    return token.kind == "sup" and [part.text for part in token.parts[0]] in (["T"], ["⊤"])


def is_degree(token: Token) -> bool:
    return token.kind == "sup" and [part.sign for part in token.parts[0]] in (["∘"], ["°"])


def _times(sign: str, left: Node, right: Node) -> Node:
    """A product, kept flat so that a long one is not deep."""
    if isinstance(left, Operation) and left.name == sign != "⊙" and isinstance(left.args, list):
        left.args.append(right)
        return left
    return Operation(sign, [left, right])


def _unexpected(token: Token) -> Unsure:
    if token is _END:
        return Unsure("a side is incomplete")
    if token.kind == "opaque":
        return Unsure(token.text)
    if token.kind == "text":
        return Unsure(f'"{token.text.strip()}" is a unit or a function that the audit does not know')
    return Unsure(
        f"`{token.text}` is not understood here" if token.text else "a script or an empty matrix is misplaced"
    )
