"""Reads a formula as people type it.

Python's parser supplies the grammar, but sees none of the author's text: each name and number is replaced by a
placeholder, and each sign by a Python operator of the same precedence. A spelling with two readings is refused.
"""

import ast
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from suresheet import BadInput

from ._names import NAME
from ._scientific import RAISED, with_power_of_ten

MAX_LENGTH = 1000
MAX_TOKENS = 250
MAX_NESTING = 20

COMMA_HINT = "Inside YAML's `{...}` or `[...]` a comma ends the value, so put the formula in quotes."
# Products that differ for vectors keep their own operators.
DOT, CROSS, ADJACENT = ast.MatMult, ast.Mod, ast.FloorDiv
_OPERATORS = {"+": "+", "-": "-", "*": "*", "/": "/", "^": "**", "·": "@", "×": "%"}
_POSTFIXES = {"!": ".factorial", "°": ".degrees", "rad": ".radians", "ᵀ": ".transposed"}
_CLOSERS = {"(": ")", "[": "]", "{": "}", "|": "|"}
_PLAIN = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {
    ord(typed): sign
    for sign, spellings in {
        "-": "−–",
        "·": "⋅∙•@",
        "×": "✕⨯",
        "*": "∗",
        "/": "÷∕⁄",
        "[": "【",
        "]": "】",
        "'": "′’",
        "Δ": "∆",
    }.items()
    for typed in spellings
}
_TOKEN = re.compile(
    r"(?P<space>\s*)(?:(?P<number>(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?(?:\s*%)?)"
    rf"|(?P<name>{NAME.pattern})|(?P<raised>⁻?[⁰¹²³⁴-⁹]+)|(?P<sign>\*\*|\S))"
)
_STRAY_HINTS = {
    "=": "Give only the right-hand side; an answer to check goes under `expect`.",
    "%": "Write a percentage straight after its number, as in 80%, and a remainder as mod(a, b).",
    "\\": "Formulas are not LaTeX: write a/b, sqrt(x), sigma.",
    "$": "Write the formula without `$`; a currency goes under `unit`.",
    ".": "Write a transpose as A^T, and a product with `*`.",
    "'": "Write a transpose as A^T.",
    "±": "Give the two values a name each.",
    ";": "Write a matrix as rows: [[1, 2], [3, 4]].",
}
_UNITS = frozenset(["m", "s", "g", "h", "A", "C", "F", "J", "K", "L", "N", "V", "W", "cm", "km", "kg"])


class Token(NamedTuple):
    kind: str
    text: str
    spaced: bool = False

    @property
    def starts_a_value(self) -> bool:
        return self.kind in ("number", "name", "open")

    @property
    def ends_a_value(self) -> bool:
        return self.kind in ("number", "name", "close", "postfix", "raised")


class Formula(NamedTuple):
    """In `tree`, the name `_3` stands for `tokens[3]`."""

    tree: ast.expr
    tokens: list[Token]

    def token(self, node: ast.Name) -> Token:
        return self.tokens[int(node.id[1:])]


def plain(text: str) -> str:
    """The text with full-width and look-alike signs in their usual forms."""
    return text.translate(_PLAIN)


def parse(text: str, functions: frozenset[str], is_name: Callable[[str], bool]) -> Formula:
    """`functions` are the names that a bracket after them calls; after any other it multiplies.

    `is_name` tells whether the author gives a name a value.
    """
    if len(text) > MAX_LENGTH:
        raise BadInput(f"the formula is over the limit of {MAX_LENGTH:,} characters", "Split it into named parts.")
    tokens = list(_with_roots(list(_tokens(plain(text).strip(), is_name))))
    if len(tokens) > MAX_TOKENS:
        raise BadInput(f"the formula is over the limit of {MAX_TOKENS} symbols", "Split it into named parts.")
    _check_commas(tokens)
    _check_unit(tokens)
    try:
        return Formula(ast.parse(" ".join(_python(tokens, functions)), mode="eval").body, tokens)
    except SyntaxError:
        raise BadInput("this is not a formula", "Write it like (a + b) / 2 or sqrt(x^2 + 1).") from None


def _tokens(text: str, is_name: Callable[[str], bool]) -> Iterator[Token]:
    opened: list[str] = []
    last = Token("start", "")
    before: list[str] = []
    end = 0
    while found := _TOKEN.match(text, end):
        kind, end = found.lastgroup or "", found.end()
        typed = found[kind].replace("**", "^")
        if kind == "sign":
            kind = _kind(typed, last, opened)
        elif kind == "number" and re.match("0[0-9]", typed) and last.text != ",":
            raise BadInput(f"`{typed}` starts with a zero", "Write numbers with no leading zero or grouping.")
        elif kind == "number":
            typed, end = with_power_of_ten(typed, text, end, before, is_name)
        elif typed == "rad" and last.ends_a_value and not is_name(typed):
            kind = "postfix"
        before.append(typed)
        token = Token(kind, typed, bool(found["space"]))
        _check_pair(last, token)
        yield (last := token)
    if opened:
        hint = "Write P(A|B) as a name, p_ab, with `symbol: P(A | B)`." if "|" in opened else COMMA_HINT
        raise BadInput(f"`{opened[-1]}` is not closed", f"Close it. {hint}")
    if not last.ends_a_value:
        raise BadInput(f"nothing follows `{last.text}`" if last.text else "it has no value", "Finish the formula.")


def _kind(sign: str, last: Token, opened: list[str]) -> str:
    closing_bar = sign == "|" and last.ends_a_value and opened[-1:] == ["|"]
    if sign in _CLOSERS and not closing_bar:
        opened.append(sign)
        if len(opened) > MAX_NESTING:
            raise BadInput(
                f"the formula is nested over the limit of {MAX_NESTING} levels", "Split it into named parts."
            )
        return "open"
    if sign in _CLOSERS.values():
        if opened[-1:] == ["|"] and sign != "|":
            raise BadInput("`|` is not closed", "Write P(A|B) as a name, p_ab, with `symbol: P(A | B)`.")
        if not opened or _CLOSERS[opened.pop()] != sign:
            raise BadInput(f"`{sign}` has no opening bracket to match it", f"Check the brackets. {COMMA_HINT}")
        return "close"
    if sign == "," and not opened:
        hint = "Write 1000 and 0.5 without commas, and a vector as [1, 2]."
        raise BadInput("a comma stands outside any bracket", hint)
    if sign in _POSTFIXES:
        return "postfix"
    if sign in _OPERATORS or sign in ",√":
        return "operator"
    hint = _STRAY_HINTS.get(sign, "Use numbers, names, + - * / ^, brackets and functions.")
    raise BadInput(f"`{sign if sign.isprintable() else f'U+{ord(sign):04X}'}` has no meaning in a formula", hint)


def _check_pair(last: Token, token: Token) -> None:
    pair = f"{last.text}{' ' * token.spaced}{token.text}"
    if last.text.endswith("%") and (token.starts_a_value or (last.text[-2].isspace() and token.text in "+-")):
        raise BadInput(f"`%` in `{pair}` could be a percentage or a remainder", _STRAY_HINTS["%"])
    if last.ends_a_value and token.kind == "number":
        hint = "Put `*` or another operator between them; write a power as x^2, and 1000 with no space."
        raise BadInput(f"an operator is missing before `{token.text}`, after `{last.text}`", hint)
    if pair == "!!":
        raise BadInput("`!!` could be a double factorial", "Write (n!)!, or spell the product out.")
    if pair in ("+-", "-+", "--", "++"):
        raise BadInput(f"`{pair}` is two signs in a row", "Keep one, or bracket the second: a + (-b).")
    if not last.ends_a_value and not token.starts_a_value and token.text not in ("+", "-", "√"):
        raise BadInput(f"a value is missing in `{pair.strip()}`", "Put a number or a name there.")


def _with_roots(tokens: list[Token]) -> Iterator[Token]:
    """`√` becomes `sqrt`. Without brackets it takes one number or name."""
    index = 0
    while index < len(tokens):
        token, ahead = tokens[index], tokens[index + 1 : index + 3]
        index += 1
        if token.text != "√":
            yield token
            continue
        yield Token("name", "sqrt", token.spaced)
        if ahead[0].text in ("(", "{"):
            continue
        goes_on = any(after.kind not in ("operator", "close") or after.text in ("^", "√") for after in ahead[1:])
        if ahead[0].kind not in ("number", "name") or goes_on:
            raise BadInput("it is not clear how far `√` reaches", "Put brackets after it: √(2x) or √(2) x.")
        yield from (Token("open", "("), ahead[0], Token("close", ")"))
        index += 1


def _check_commas(tokens: list[Token]) -> None:
    for left, comma, right in zip(tokens, tokens[1:], tokens[2:], strict=False):
        typed = left.text + comma.text + " " * right.spaced + right.text
        if re.fullmatch(r"[0-9]{1,3},(?:[0-9]{3}(?:\.[0-9]*)?|0[0-9]+)", typed):
            hint = "Write one number without the comma, or put a space after it for two."
            raise BadInput(f"`{typed}` could be one number or two", hint)


def _check_unit(tokens: list[Token]) -> None:
    """`5 m` must not become five times a mass."""
    number, name, *rest = [*tokens[tokens[0].text == "-" :], Token("", ""), Token("", "")]
    only_units = all(token.text in _UNITS for token in rest if token.kind == "name")
    summed = any(token.text in ("+", "-") for token in rest)
    if number.kind == "number" and name.spaced and name.text in _UNITS and only_units and not summed:
        hint = f"Write {number.text} * {name.text} for a product, or {{value: {number.text}, unit: {name.text}}}."
        raise BadInput(f"`{name.text}` after a number looks like a unit", hint)


def _python(tokens: list[Token], functions: frozenset[str]) -> Iterator[str]:
    last = Token("start", "")
    closers: list[str] = []
    for index, token in enumerate(tokens):
        call = last.kind == "name" and last.text in functions and token.text in ("(", "{")
        subscript = last.ends_a_value and last.kind != "number" and token.text == "[" and not token.spaced
        if last.ends_a_value and token.starts_a_value and not call and not subscript:
            _check_adjacent(tokens, index, functions)
            yield "//"
        if token.kind in ("number", "name"):
            yield f"_{index}"
        elif token.kind == "open":
            opener, closer = {"[": ("[", "]"), "|": ("(", ").bars")}.get(token.text, ("(", ")"))
            closers.append(closer)
            yield opener
        elif token.kind == "close":
            yield closers.pop()
        elif token.kind == "raised":
            power = token.text.translate(RAISED)
            tokens[index] = Token("raised", power)
            yield f".raised(_{index})"
        else:
            if [item.text for item in tokens[index : index + 3]] == ["^", "1", "/"]:
                raise BadInput("`^1/` raises to the power 1 and then divides", "Bracket the exponent: x^(1/2).")
            yield (_OPERATORS | _POSTFIXES).get(token.text, token.text)
        last = token


def _check_adjacent(tokens: list[Token], index: int, functions: frozenset[str]) -> None:
    """Refuse a product with no sign where readers disagree on what it means."""
    last, token = tokens[index - 1], tokens[index]
    if last.kind == "name" and last.text in functions:
        raise BadInput(f"`{last.text}` needs brackets", f"Write {last.text}(x).")
    if last.kind == "name" and token.text == "[":
        hint = f"Write {last.text}[1] with no space, or {last.text} * [...]."
        raise BadInput(f"`{last.text} [...]` could be an entry or a product", hint)
    before = _signs_before(tokens, index)
    if "/" in before:
        hint = "Write 1/(2x) or (1/2) x; with `*`, as in 1/2 * x, the work goes from left to right."
        raise BadInput(f"it is not clear whether `{token.text}` starts a part of the denominator", hint)
    # `A^-1 b` and `10^-3 x` have one reading, but `e^-2 t` and `2^-k n` do not.
    settled = last.kind == "number" and token.spaced and tokens[max(index - 4, 0)].text != "e"
    negative = "^" in before and "-" in before[: before.index("^")] and not settled
    if negative or ("^" in before and token.kind == "name" and not token.spaced):
        hint = "Write e^(2x), or e^2 * x."
        raise BadInput(f"it is not clear whether `{token.text}` starts a part of the exponent", hint)


def _signs_before(tokens: list[Token], index: int) -> list[str]:
    """Going left from a token, the powers and signs of the factor before it, and then the operator before that."""
    signs: list[str] = []
    depth = 0
    for at in range(index - 1, -1, -1):
        token = tokens[at]
        depth += (token.kind == "close") - (token.kind == "open")
        if depth < 0:
            break
        if not depth and token.kind == "operator":
            signs.append(token.text)
            if token.text != "^" and at and tokens[at - 1].ends_a_value:
                break
        elif not depth and token.kind in ("name", "number") and at and tokens[at - 1].ends_a_value:
            break
    return signs
