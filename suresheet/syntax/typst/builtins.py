"""What Typst's own math functions print."""

import re
from dataclasses import replace
from typing import NamedTuple

from ...expr.functions import READ
from ..symbols import ACCENTS, RELATIONS, words
from ..tokens import APART, Token, braced, cases, lines, matrix, plain

_STYLES = words(
    "bold upright italic sans serif mono underline display inline script sscript lr mid limits scripts"
    " stretch op equation"
)
_BRACES = words("underbrace overbrace underbracket overbracket underparen overparen")
_NOTATION = {"sqrt": 1, "abs": 1, "norm": 1, "floor": 1, "ceil": 1, "round": 1, "root": 2, "binom": 2}
_MARKS = words("attach hide vec mat")
_WITHOUT_A_VALUE = words("dim deg softmax logit rank trace")
OPERATOR_NAMES = (READ.keys() - _NOTATION.keys()) | _WITHOUT_A_VALUE
"""Names that print, with the brackets after them, as they are typed."""


class Arguments(NamedTuple):
    rows: list[list[list[Token]]]
    """The positional arguments, in the groups that semicolons make."""
    named: dict[str, list[Token]]

    @property
    def positional(self) -> list[list[Token]]:
        return [value for row in self.rows for value in row]


def builtin(name: str, arguments: Arguments) -> list[Token]:
    """The tokens for a call. A function that is not Typst's own becomes an undefined macro."""
    values = arguments.positional
    if name in _STYLES and values:
        return _styled(name, values[0])
    if name in _BRACES and values:
        return braced(values[0])
    if name in ("text", "class") and values:
        return _styled(name, values[-1])
    if name == "frac" and len(values) == 2:
        return [Token("frac", "", 0, 0, parts=values)]
    if _NOTATION.get(name) == len(values):
        return [Token("call", name, 0, 0, parts=values)]
    if arguments.named.get("delim") == [] and any(token.sign in RELATIONS for value in values for token in value):
        return lines([[value] for value in values] if name == "cases" else arguments.rows)
    if name in ("vec", "mat") and values:
        rows = [[value] for value in values] if name == "vec" else [row for row in arguments.rows if row]
        barred = any(token.text in ("|", "||") for token in arguments.named.get("delim", ()))
        grid = matrix(rows, barred=barred)
        return [Token("opaque", "a matrix has rules", 0, 0, parts=[[grid]]) if "augment" in arguments.named else grid]
    if name == "cases":
        return cases(values)
    if name == "cancel" and values:
        return [Token("call", name, 0, 0, parts=values[:1])]
    if name in ACCENTS and values:
        return _marked(ACCENTS[name], values[0]) or [Token("call", ACCENTS[name], 0, 0, parts=values[:1])]
    if len(values) == 1 and name not in _MARKS:
        return [Token("macro", name, 0, 0, parts=values)]
    return [Token("opaque", f"`{name}` is not understood here", 0, 0, parts=values)]


def _styled(style: str, body: list[Token]) -> list[Token]:
    texts = [token.text for token in body]
    if len(body) == 1 and body[0].kind == "text" and re.match(r"\s*(-?\.?\d|\W+$)", texts[0]):
        return plain(texts[0])
    if style == "class" and texts == [","]:
        return plain("{,}")
    if style == "italic" and "".join(texts) in OPERATOR_NAMES:
        return [Token("name", "".join(texts), 0, 0)]
    if style == "bold" and (letter := _marked(style, body)):
        return letter
    return _upright(body) if style == "upright" else body


def _marked(mark: str, body: list[Token]) -> list[Token] | None:
    """One letter, perhaps with scripts, under an accent or in a style."""
    if not body or any(token.kind not in ("sub", "sup") and token.sign != "'" for token in body[1:]):
        return None
    first, *scripts = body
    is_digit = first.text in ("0", "1") and mark in ("arrow", "bb")
    if first.kind == "name" or (first.kind == "text" and (len(first.text) == 1 or mark != "bold")) or is_digit:
        return [replace(first, kind="name", marks=(*first.marks, mark)), *scripts]
    return None


def _upright(body: list[Token]) -> list[Token]:
    """Upright letters are a word or a unit, as in `km h^(-1)`, `m/s` and `5 kg`."""
    if len(body) == 1 and body[0].kind == "frac":
        return [replace(body[0], parts=[_upright(list(part)) for part in body[0].parts])]
    first = next((index for index, token in enumerate(body) if token.kind != "number"), 0)
    unit = body[first:]
    if not any(token.kind == "name" for token in unit) or not all(map(_is_in_a_unit, unit)):
        return body
    text = "".join(
        f"^({''.join(part.text for part in token.parts[0])})"
        if token.parts
        else " " * (token.spaced == APART) + token.text
        for token in unit
    )
    return [*body[:first], Token("text", text.strip(), 0, 0, unit[0].spaced)]


def _is_in_a_unit(token: Token) -> bool:
    return (token.kind in ("name", "sup") and not token.marks) or token.sign in ("/", "·", "°", "(", ")")
