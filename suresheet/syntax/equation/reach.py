"""How far a named function reaches: `log_2 9/14`, `sin^2(x)`, `max{1, 2}`."""

from typing import TYPE_CHECKING

from ...expr.functions import FUNCTIONS, READ, Function
from ...expr.tree import Node, Operation
from ..tokens import Unsure
from .builders import TEN, TWO, numeral, times

if TYPE_CHECKING:
    from .grammar import Parser

_MINUS_ONE = numeral("-1")


def applied(parser: "Parser", name: str) -> Node:
    scripts: dict[str, Node] = {}
    while parser.next.kind in ("sub", "sup"):
        script = parser.take()
        scripts[script.kind] = parser.script(script)
    if name == "log" and not scripts and _at_flat_base(parser) and parser.reading.choose("log2 names a base"):
        scripts["sub"] = numeral(parser.take().text)
    if "sub" in scripts and name != "log":
        raise Unsure(f"`{name}` has a subscript")
    if name == "Phi":
        parser.unknown_macro = name  # Usually the normal distribution, but it may be the author's own function.
    function = READ[name]
    if scripts.get("sup") == _MINUS_ONE and function.inverse:
        function = FUNCTIONS[function.inverse]
        del scripts["sup"]
    in_angle, degrees = parser.in_angle, parser.degrees
    parser.in_angle = function.angle == "takes"
    inner = parser.argument(function)
    if parser.in_angle and degrees == parser.degrees and parser.in_degrees(inner):
        inner = Operation("°", [inner])
    parser.in_angle = in_angle
    if function.op == "log":
        node = Operation("log", [inner, scripts.get("sub") or _log_base(parser, name)])
    else:
        listed = inner.args[0] if inner.op == "()" else inner
        several = listed.op == "list" and len(listed.args) > 1 and function.accepts(len(listed.args))
        node = Operation(function.op, listed.args if several else [inner])
    if function.angle == "gives" and parser.in_degrees(inner):
        node = Operation("/", [node, Operation("°", [numeral("1")])])
    return Operation("^", [node, scripts["sup"]]) if "sup" in scripts else node


def _at_flat_base(parser: "Parser") -> bool:
    """As in `log2(8)`."""
    return [token.text for token in parser.ahead(2)] in (["2", "("], ["10", "("])


def argument(parser: "Parser", function: Function) -> Node:
    if parser.next.sign == "{" and function.takes == "list":
        parser.take()
        inner = parser.listed()
        if parser.take().sign != "}":
            raise Unsure("its brackets do not match")
        return inner
    if parser.next.sign in ("(", "["):
        inner = parser.atom()
        raised = parser.next.kind == "sup" or parser.next.sign == "!"
        return parser.suffixes(inner) if raised and parser.reading.choose("a power is in the argument") else inner
    node = parser.signed()
    while _at_wider_argument(parser) and parser.reading.choose("an argument runs on"):
        if parser.next.sign == "/":
            parser.take()
            node = Operation("/", [node, parser.power()])
        else:
            node = times("·", node, parser.power())
    return node


def _at_wider_argument(parser: "Parser") -> bool:
    token = parser.next
    return token.sign == "/" or token.kind == "call" or (token.kind == "name" and token.text not in READ)


def _log_base(parser: "Parser", name: str) -> Node:
    if name == "lg":
        return TWO if parser.reading.choose("lg is binary") else TEN
    base = parser.reading.log_base or ("2", "e", "10")[parser.reading.choose("the base of log", 3)]
    return Operation("e") if base == "e" else numeral(base)
