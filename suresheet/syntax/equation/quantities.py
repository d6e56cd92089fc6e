"""The unit after a value, which may be spread over several tokens: `"kg" dot "m"/"s"^2`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...expr.tree import Node, Numeral, Operation, Variable
from ..tokens import Token
from ..units import readings
from .grammar import is_degree
from .letters import letter, spelling

if TYPE_CHECKING:
    from .algebra import Algebra

_VALUES = ("()", "/", "^", "sqrt", "pi", "list", "matrix", "°")


def with_unit(parser: "Algebra", node: Node) -> Node:
    """A unit binds more tightly than a slash, so that `12 V / 4 A` is a quotient of two quantities."""
    if not (isinstance(node, Numeral) or node.op in _VALUES) or parser.next.kind == "number":
        return node
    count, text = unit_at(parser.ahead(16))
    if not count or (parser.known.has(Variable(parser.next.text.strip())) and len(parser.next.text) > 1):
        return node
    if (parser.next.text == "d" and parser.peek(1).kind == "name") or parser.peek(count).kind == "sub":
        return node
    for _ in range(count):
        parser.take()
    units = readings(text)
    return Operation("*", [node, units[parser.reading.choose(f"the unit {text}", len(units))]])


def at_temperature(parser: "Algebra") -> bool:
    return parser.peek(1).text.strip()[:1] in ("C", "F") and bool(unit_at(parser.ahead(2))[0] == 2)


def unit_at(tokens: Sequence[Token], *, italic: bool = False) -> tuple[int, str]:
    """How many of the tokens are a unit, and its text. Letters in italics count if they are asked for, and Ω always."""
    text, best = "", (0, "")
    for index, token in enumerate(tokens):
        after = tokens[index + 1] if index + 1 < len(tokens) else None
        if not (piece := _piece(token, after, text, italic)):
            break
        text += piece
        if readings(text):
            best = index + 1, text.strip()
    return best


def _piece(token: Token, after: Token | None, before: str, italic: bool) -> str:
    gap = " " * (not before.endswith(("μ", "°")))
    if token.kind == "text":
        return gap + token.text.strip()
    if token.sign == "°" or is_degree(token):
        return " °"
    if token.kind == "sup":
        return f"^({spelling(token.parts[0]).replace(' ', '')})" if before else ""
    if token.kind == "frac":
        (over, top), (under, bottom) = (unit_at(part, italic=italic) for part in token.parts)
        whole = under == len(token.parts[1]) and (over == len(token.parts[0]) or spelling(token.parts[0]) == "1")
        return f"{gap}{top}/({bottom})" if whole else ""
    if token.sign in ("/", "·", "(", ")"):
        return token.sign if before else ""
    own = letter(token) if not token.marks else ""
    is_prefix = after is not None and (letter(after) == "Ω" or (own == "μ" and after.kind == "text"))
    if own == "Ω" or is_prefix or italic or (before.endswith("°") and own in "CF"):
        return " " * (token.spaced > 1 or (own == "μ" and is_prefix)) + own if own else ""
    return ""
