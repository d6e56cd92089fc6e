"""Derivatives, differentials and gradients, in the ways that people write them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...expr.tree import Node, Operation, Variable, nodes
from ..symbols import BLANKS
from ..tokens import Token, Unsure
from .letters import letter, respelt, spelling

if TYPE_CHECKING:
    from .algebra import Algebra
DUMMY = Variable("·")
"""The argument of a function, while it is differentiated."""
DIFFERENTIALS = ("d", "dif", "diff", "partial", "dd")
AXES = "xtzθuφϕωsrywvα"


def take_scripts(parser: "Algebra") -> tuple[Sequence[Token], Sequence[Token]]:
    """Take an operator, and give what is under it and over it."""
    parser.take()
    scripts: dict[str, Sequence[Token]] = {}
    while parser.next.kind in ("sub", "sup") and parser.next.kind not in scripts:
        scripts[parser.next.kind] = [it for it in parser.next.parts[0] if it.sign not in BLANKS]
        parser.take()
    return scripts.get("sub", ()), scripts.get("sup", ())


def at_differential(parser: "Algebra") -> bool:
    if parser.next.text not in DIFFERENTIALS or parser.next.marks or parser.next.kind not in ("name", "text"):
        return False
    return parser.integrals > 0 or parser.forms or parser.next.text != "d" or parser.next.kind == "text"


def differential(parser: "Algebra") -> Node | None:
    """`dx` in an integral, or a derivative along the line: `dy/dx`."""
    tokens = parser.ahead(10)
    signs = [token.sign for token in tokens]
    if "/" in signs[1:5] and not parser.integrals:
        slash = signs.index("/")
        end = slash + 3 + sum(token.kind in ("sub", "sup") for token in tokens[slash + 3 : slash + 5])
        if node := quotient(parser, tokens[:slash], tokens[slash + 1 : end], min(end, len(tokens))):
            return node
    if not at_differential(parser):
        return None
    if parser.next.text in ("diff", "partial") or parser.peek(1).kind in ("sub", "sup"):
        raise Unsure("a differential stands alone")
    parser.take()
    if letter(parser.next) and parser.peek(1).kind != "sup":
        return Operation("d", [parser.symbol()])
    return Operation("d", [parser.power()])


def _is_d(tokens: Sequence[Token]) -> bool:
    return bool(tokens) and tokens[0].text in DIFFERENTIALS and tokens[0].kind != "sign" and not tokens[0].marks


def quotient(parser: "Algebra", top: Sequence[Token], bottom: Sequence[Token], length: int) -> Node | None:
    if not (_is_d(top) and _is_d(bottom) and len(bottom) > 1 and (letter(bottom[1]) or bottom[1].sign == "(")):
        return None
    order = spelling(top[1].parts[0]) if len(top) > 1 and top[1].kind == "sup" else ""
    starts = [index for index in range(len(bottom)) if _is_d(bottom[index:])]
    axes: list[Node] = []
    for start, end in zip(starts, [*starts[1:], len(bottom)], strict=True):
        tokens = bottom[start + 1 : end]
        times_over = spelling(tokens[-1].parts[0]) if order and tokens and tokens[-1].kind == "sup" else ""
        if times_over and times_over not in "1234":
            raise Unsure("the order of a derivative is not a small number")
        axes += [parser.part(tokens[:-1] if times_over else tokens)] * int(times_over or 1)
    if str(len(axes)) != (order or "1"):
        raise Unsure("the orders of a derivative differ")
    for _ in range(length):
        parser.take()
    node = parser.part(inner) if (inner := top[1 + bool(order) :]) else _operand(parser)
    for axis in reversed(axes):
        node = Operation("diff", [node, axis])
    return node


def is_an_operator(fraction: Token) -> bool:
    return all(_is_d(respelt(part)) for part in fraction.parts)


def _operand(parser: "Algebra") -> Node:
    """Of `d/dx`: the product up to the next derivative. It may be only a bracket, or the whole sum."""
    if parser.next.sign in ("(", "[") and parser.reading.choose("a derivative takes its bracket alone"):
        return parser.power()
    if (
        any(it.sign in ("+", "-") for it in parser.ahead(30))
        and parser.next.sign not in ("(", "[")
        and parser.reading.choose("a derivative takes the sum")
    ):
        return parser.sum()
    parser.operands += 1
    node = parser.product()
    parser.operands -= 1
    return node


def derivative(parser: "Algebra", body: Node, order: int, axis: str = "") -> Node:
    """A prime does not name its variable."""
    names = sorted({node for node in nodes(body) if isinstance(node, Variable)}, key=repr)
    own = [parser.known.parameters(name)[0] for name in names if parser.known.parameters(name)]
    found = set().union(*({name.head, *parser.known.letters(name)} for name in names)) - {*"fgFG"}
    likely = [Variable(it) for it in AXES if it in found] + [it for it in names if it.head not in "fgFGCc"]
    if axis or own:
        chosen = Variable(axis) if axis else own[0]
    elif (isinstance(body, Variable) and not parser.known.has(body)) or not likely:
        chosen = Variable("t" if parser.reading.choose("a prime is by time") else "x")
    else:
        functions = [it for it in likely if f"{it.head}'" in parser.bare and it.head not in "xt"]
        choices = list(
            dict.fromkeys(
                [
                    *[it for it in likely if it not in functions and (not functions or it.head in "xt")][:2],
                    Variable("x"),
                ]
            )
        )
        chosen = choices[parser.reading.choose("the variable of a prime", len(choices))]
    for _ in range(order):
        body = Operation("diff", [body, chosen])
    return body


def called(function: Variable, arguments: Sequence[Node], order: int) -> Node:
    if not order:
        return Operation("call", [function, *arguments])
    node = Operation("call", [function, DUMMY, *arguments[1:]])
    for _ in range(order):
        node = Operation("diff", [node, DUMMY])
    return Operation("at", [node, DUMMY, arguments[0]])


def gradient_name(parser: "Algebra") -> Variable | None:
    """`∇J` as a name of its own, which a line may give a value."""
    count = 2 + (parser.peek(1).kind == "sub")
    if parser.next.text != "nabla" or not letter(parser.peek(count - 1)):
        return None
    return Variable(spelling(parser.ahead(count + (parser.peek(count).kind == "sub"))).replace("_", "↓"))


def gradient(parser: "Algebra") -> Node:
    if (name := gradient_name(parser)) and parser.known.has(name):
        for _ in range(2 + (parser.peek(1).kind == "sub")):
            parser.take()
        if parser.next.kind == "sub":
            parser.take()
        return name
    below, above = take_scripts(parser)
    if spelling(above) not in ("", "2") or parser.next.sign in ("·", "×"):
        raise Unsure("a divergence or a curl is not worked out")
    node = parser.product()
    if below:
        axis = parser.part(below)
    else:
        own = [found[0] for it in nodes(node) if isinstance(it, Variable) and (found := parser.known.parameters(it))]
        if not own:
            raise Unsure("a gradient does not say its variable")
        axis = own[0]
    node = Operation("diff", [node, axis])
    return Operation("diff", [node, axis]) if above else node
