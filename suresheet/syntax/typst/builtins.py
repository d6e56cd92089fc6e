"""What Typst's own math functions print."""

import re
from itertools import chain
from typing import NamedTuple

from ...expr.functions import READ
from ..symbols import ACCENTS, RELATIONS, words
from ..tokens import Token, braced, cases, lines, matrix, plain, variable

_STYLES = words(
    "bold upright italic sans serif mono underline display inline script sscript lr mid limits scripts"
    " stretch op equation"
)
_BRACES = words("underbrace overbrace underbracket overbracket underparen overparen")
_NOTATION = {"sqrt": 1, "abs": 1, "norm": 1, "floor": 1, "ceil": 1, "round": 1, "root": 2, "binom": 2}
_MARKS = words("overline macron cancel dot dot.double attach hide vec mat")
_WITHOUT_A_VALUE = words("coth dim deg erf erfc softmax logit rank trace")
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
    if name in ("vec", "mat") and values and "augment" not in arguments.named:
        rows = [[value] for value in values] if name == "vec" else [row for row in arguments.rows if row]
        barred = any(token.text in ("|", "||") for token in arguments.named.get("delim", ()))
        return [matrix(rows, barred=barred)]
    if name == "cases":
        return cases(values)
    if name in ACCENTS:
        return [variable()]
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
    if style == "bold" and texts in (["e"], ["pi"]):
        return [variable()]
    if style == "upright" and any(token.kind == "name" for token in body) and all(map(_is_in_a_unit, body)):
        return [Token("text", "".join(part.text for token in body for part in (token, *chain(*token.parts))), 0, 0)]
    return body


def _is_in_a_unit(token: Token) -> bool:
    return token.kind in ("name", "sup") or token.sign in ("/", "·", "°", "(", ")")
