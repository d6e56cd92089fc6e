"""The grammar of a formula.

sum      = product {("+" | "-") product}
product  = signed {["*" | "·" | "×" | "/"] signed}
signed   = {"+" | "-"} suffixed ["^" signed]
suffixed = atom {"!" | "°" | "rad" | "ᵀ" | raised digits | "[" sums "]"}
atom     = number | name | function "(" sums ")" | "√" atom | sums in brackets or bars
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from ...base.errors import BadInput
from ...expr.numerals import strict_numeral
from ...expr.tree import Node, Numeral, Operation, Variable, nodes
from . import vocabulary
from .names import read_name
from .scientific import RAISED, TIMES_TEN
from .tokenizer import MAX_NESTING, SUFFIXES, Lexeme, tokenize

_PRODUCTS = ("*", "·", "×")
_CONSTANTS = (Variable("pi"), Variable("e"))
# These two stand in the tree until what holds them gives them a meaning, and are refused if nothing does.
_TRANSPOSE, _TUPLE = Variable("T"), ","


def parse(text: str, own: Mapping[Variable, str], above: Mapping[Variable, Variable]) -> Node:
    """`own` has the spelling of each of the author's names, and `above` the node for each that the formula may use."""
    tree = _Parser([*tokenize(text, lambda word: read_name(word) in own), Lexeme("end", "")], own, above).sum()
    for node in nodes(tree):
        if node is _TRANSPOSE:
            raise vocabulary.unknown("T", own.values(), called=False)
        if node.op == _TUPLE:
            hint = "Write a vector as [1, 2], a decimal as 0.5, and a binomial coefficient as binom(n, k)."
            raise BadInput("a comma stands in brackets that belong to no function", hint)
    if _depth(tree) > 2 * MAX_NESTING:
        raise BadInput("the formula is nested over the limit", "Split it into named parts.")
    return tree


def _depth(node: Node) -> int:
    """A long sum or product is not deep."""
    flat = node.op in ("+", "-", *_PRODUCTS)
    return max((_depth(arg) + (index > 0 or not flat) for index, arg in enumerate(node.args)), default=1)


@dataclass
class _Parser:
    """The tokenizer has seen to it that brackets match, and that no operator lacks an operand."""

    tokens: list[Lexeme]
    own: Mapping[Variable, str]
    above: Mapping[Variable, Variable]
    at: int = 0
    exponent_sign: str = ""
    """If the factor just read ends in an exponent, its sign."""
    in_square_brackets: Node | None = None
    """What the last pair of them gave."""

    @property
    def next(self) -> Lexeme:
        return self.tokens[self.at]

    def take(self) -> Lexeme:
        self.at += 1
        return self.tokens[self.at - 1]

    def sum(self) -> Node:
        node = self.product()
        while self.next.text in ("+", "-"):
            node = Operation(self.take().text, [node, self.product()])
        return node

    def product(self) -> Node:
        node, op = self.signed(), ""
        while True:
            if self.next.text in (*_PRODUCTS, "/"):
                op = self.take().text
                node = Operation(op, [node, self.signed()])
            elif self.next.starts_a_value or self.next.text == "√":
                node = Operation("*", [node, self.adjacent(after_a_divisor=op == "/")])
            else:
                return node

    def adjacent(self, *, after_a_divisor: bool) -> Node:
        """A factor with no sign before it, unless readers disagree on what that means."""
        last, token = self.tokens[self.at - 1], self.next
        if last.kind == "name" and token.text == "[":
            hint = f"Write {last.text}[1] with no space, or {last.text} * [...]."
            raise BadInput(f"`{last.text} [...]` could be an entry or a product", hint)
        if after_a_divisor:
            hint = "Write 1/(2x) or (1/2) x; with `*`, as in 1/2 * x, the work goes from left to right."
            raise BadInput(f"it is not clear whether `{token.text}` starts a part of the denominator", hint)
        # `A^-1 b` and `10^-3 x` have one reading, but `e^-2 t` and `2^-k n` do not.
        settled = last.kind == "number" and token.spaced and self.tokens[max(self.at - 4, 0)].text != "e"
        touching = token.kind != "open" and not token.spaced
        if self.exponent_sign and (touching or (self.exponent_sign == "-" and not settled)):
            hint = "Write e^(2x), or e^2 * x."
            raise BadInput(f"it is not clear whether `{token.text}` starts a part of the exponent", hint)
        base = factor = self.signed()
        if last.kind == "name" and token.text == "(":
            # `p(1 - p)` is a product, but `P(A)` and `f(2)` were hardly meant as one.
            while base.op == "^":
                base = base.args[0]
            like_a_call = base.op not in ("+", "-") or last.text in ("f", "g")
            if vocabulary.is_reserved(last.text) or (like_a_call and not token.spaced):
                hint = f"For a product write {last.text} * (...). A name is a value, not a function; an entry is x[1]."
                raise BadInput(f"`{last.text}(...)` could be a product or a function", hint)
        return factor

    def signed(self) -> Node:
        if self.next.text in ("+", "-"):
            return Operation("neg", [self.signed()]) if self.take().text == "-" else self.signed()
        base = self.suffixed()
        self.exponent_sign = ""
        if self.next.text != "^":
            return base
        self.take()
        if [token.text for token in self.tokens[self.at : self.at + 2]] == ["1", "/"]:
            raise BadInput("`^1/` raises to the power 1 and then divides", "Bracket the exponent: x^(1/2).")
        sign = "-" if self.next.text == "-" else "+"
        exponent = self.signed()
        self.exponent_sign = self.exponent_sign or sign
        return Operation("T", [base]) if exponent is _TRANSPOSE else Operation("^", [base, exponent])

    def suffixed(self) -> Node:
        node = self.atom()
        while True:
            if self.next.kind == "suffix":
                node = Operation(SUFFIXES[self.take().text], [node])
            elif self.next.kind == "raised":
                node = Operation("^", [node, self.number(self.take().text.translate(RAISED))])
            elif self.next.text == "[" and not self.next.spaced and self.tokens[self.at - 1].kind != "number":
                indices = self.bracketed()
                node = Operation("entry", [node, *(indices[0].args if indices[0].op == _TUPLE else indices)])
            else:
                return node

    def bracketed(self) -> list[Node]:
        self.take()
        items = [self.sum()]
        while self.take().text == ",":
            items.append(self.sum())
        return items

    def atom(self) -> Node:
        if self.next.kind == "number":
            return self.number(self.take().text)
        if self.next.kind == "name":
            return self.name(self.take().text)
        if self.next.text == "√":
            return self.root()
        opener, items = self.next.text, self.bracketed()
        if opener == "[":  # Round one number they only group, but [[1, 2]] is a matrix.
            listed = len(items) > 1 or items[0] is self.in_square_brackets
            self.in_square_brackets = Operation("list", items) if listed else items[0]
            return self.in_square_brackets
        inner = items[0] if len(items) == 1 else Operation(_TUPLE, items)
        return Operation("|", [inner]) if opener == "|" else inner

    def root(self) -> Node:
        """Without brackets, `√` takes one number or name."""
        self.take()
        if self.next.text in ("(", "{"):
            return vocabulary.called("sqrt", self.bracketed())
        after = self.tokens[self.at + 1]
        goes_on = after.kind not in ("operator", "close", "end") or after.text in ("^", "√")
        if self.next.kind not in ("number", "name") or goes_on:
            raise BadInput("it is not clear how far `√` reaches", "Put brackets after it: √(2x) or √(2) x.")
        return Operation("sqrt", [self.atom()])

    def number(self, text: str) -> Numeral:
        if (power := re.search(r"[eE][0-9]*", text)) and read_name(power[0]) in self.own:
            hint = "Write a product with `*`, and a power of ten as 2×10^3."
            raise BadInput(f"`{text}` could be one number or a product with your `{power[0]}`", hint)
        try:
            return strict_numeral(text.replace(TIMES_TEN, "e"))
        except ValueError as problem:
            raise BadInput(str(problem), "Write a larger power of ten as 10^200.") from None

    def name(self, word: str) -> Node:
        name = read_name(word)
        if vocabulary.is_function(word, hidden=name in self.above):
            if self.next.text in ("(", "{"):
                return vocabulary.called(word, self.bracketed())
            if self.next.starts_a_value or self.next.text == "√" or name not in self.own:
                raise BadInput(f"`{word}` needs brackets", f"Write {word}(x), and its square as {word}(x)^2.")
        if name in self.above:
            return self.above[name]
        if name in self.own:
            raise BadInput(f"`{word}` is used before it has a value", "A formula may use only the names above it.")
        if name in _CONSTANTS:
            return Operation(name.head)
        if word == "T":
            return _TRANSPOSE
        raise vocabulary.unknown(word, self.own.values(), called=self.next.text == "(" and not self.next.spaced)
