"""Integrals, sums, limits and transforms, in the ways that people write them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...expr.tree import Node, Operation, Variable, nodes
from ..tokens import Token, Unsure
from .builders import numeral, times
from .derivatives import AXES, DIFFERENTIALS, at_differential, differential, gradient, quotient, take_scripts
from .letters import letter, letters, respelt, spelling

if TYPE_CHECKING:
    from .algebra import Algebra

ONE, OPEN = numeral("1"), Operation("all")
_OVER = {"sum": "Σ", "product": "Π", "max": "Max", "min": "Min", "argmax": "argmax", "argmin": "argmin"}


def notation(parser: "Algebra") -> Node | None:
    """The operation that starts at the next token, if one does."""
    token, after = parser.next, parser.peek(1)
    if token.kind == "frac":
        return quotient(parser, respelt(token.parts[0]), respelt(token.parts[1]), 1)
    if token.kind not in ("name", "text"):
        return None
    name = token.text.strip().replace(" ", "")
    if (name == "L" and {"cal", "frak"} & {*token.marks}) or (name == "L" and _is_a_transform(parser)):
        return _laplace(parser)
    if token.marks:
        return None
    if name in DIFFERENTIALS:
        return differential(parser)
    if name == "arg" and after.text in ("max", "min"):
        parser.take()
        return _over(parser, f"arg{after.text}")
    if name in _OVER and (after.kind == "sub" or name in ("sum", "product")):
        return _over(parser, _OVER[name])
    reader = {"integral": _integral, "lim": _limit, "nabla": gradient}.get(name)
    return reader(parser) if reader else None


def as_variable(parser: "Algebra", tokens: Sequence[Token]) -> Variable:
    if len(tokens) == 1 and letter(tokens[0]) and not tokens[0].marks:
        return Variable(letter(tokens[0]))
    if not isinstance(node := parser.part(tokens), Variable):
        raise Unsure(f"`{spelling(tokens)}` is not a variable")
    return node


def _body(parser: "Algebra", names: Sequence[Variable]) -> Node:
    """An operator takes the product that follows it. Its brackets are sometimes left out round a sum."""
    parser.bound += [name.head for name in names]
    body = parser.product()
    while parser.next.sign in ("+", "-") and _mentions(parser, names[0]) != bool(
        parser.reading.choose("where an operator ends")
    ):
        sign = parser.take().text
        body = Operation("+", [body, parser.product() if sign == "+" else Operation("neg", [parser.product()])])
    del parser.bound[len(parser.bound) - len(names) :]
    return body


def _mentions(parser: "Algebra", name: Variable) -> bool:
    """Whether the next term has the bound variable in it, with no operator of its own."""
    term = []
    for token in parser.ahead(40)[1:]:
        if token.sign in (")", "]", "}"):
            break
        term.append(token)
    found = spelling(term).replace("{", " ").replace("}", " ").split()
    own = {"sum", "product", "lim", "max", "min"} & {*found}
    return name.head in found and not own


def _over(parser: "Algebra", op: str) -> Node:
    below, above = take_scripts(parser)
    if not below:
        indices = [it.parts[0][0] for it in parser.ahead(12) if it.kind == "sub" and it.parts[0]]
        if not (below := [it for it in indices if letter(it) in ("i", "j", "k", "n")][:1]):
            raise Unsure("a sum has no index")
    cut = next((index for index, token in enumerate(below) if token.sign in (*"=<>≤≥∈≠",)), len(below))
    if cut == len(below):
        names = [as_variable(parser, [token]) for token in below if token.sign != "," or len(below) == 1]
        bounds = [ONE, parser.part(above)] if above else []
    else:
        names, sign, value = [as_variable(parser, below[:cut])], below[cut].sign, parser.part(below[cut + 1 :])
        if sign == "≠":
            raise Unsure("a sum leaves out an index")
        value = Operation("+", [value, ONE if sign == ">" else ONE.negated()]) if sign in "<>" else value
        top = parser.part(above) if above else OPEN
        bounds = [value] if sign == "∈" else [ONE, value] if sign in "<≤" else [value, top]
    node = _body(parser, names)
    for name in reversed(names):
        node = Operation(op, [node, name, *bounds])
    return node


def _limit(parser: "Algebra") -> Node:
    below, _ = take_scripts(parser)
    if [token.sign for token in below].count("⇒") != 1:
        raise Unsure("a limit does not say where its variable goes")
    cut = [token.sign for token in below].index("⇒")
    name, target, side = as_variable(parser, below[:cut]), below[cut + 1 :], "0"
    last = spelling(target[-1].parts[0] if target and target[-1].kind in ("sub", "sup") else target[-1:])
    if last in ("+", "-"):
        target, side = target[:-1], last.strip("+") + "1"
    elif [token.sign or token.text for token in target] in (["+", "0"], ["-", "0"]):
        side = target[0].sign.strip("+") + "1"
    return Operation("limit", [_body(parser, [name]), name, parser.part(target), numeral(side)])


def _integral(parser: "Algebra") -> Node:
    below, above = take_scripts(parser)
    if bool(below) != bool(above):
        raise Unsure("an integral is over a region")
    bounds = [parser.part(below), parser.part(above)] if below else []
    parser.integrals += 1
    terms, after_the_first = [_up_to_differential(parser)], parser.place
    while not _differentials(terms[-1]) and parser.next.sign in ("+", "-"):
        sign = parser.take().text
        terms.append(_up_to_differential(parser) if sign == "+" else Operation("neg", [_up_to_differential(parser)]))
    parser.integrals -= 1
    if not (found := _differentials(terms[-1])) and {"f", "g"} & {getattr(it, "head", "") for it in nodes(terms[0])}:
        parser.rewind(after_the_first)
        return Operation("integral", [terms[0], Variable("x"), *bounds])
    if len(found) != 1:
        raise Unsure("an integral has no differential")
    inside = found[0].args[0]
    names = [node for node in nodes(inside) if isinstance(node, Variable)]
    if not (axis := next((Variable(it) for it in AXES if Variable(it) in names), names[0] if names else None)):
        raise Unsure("an integral has no variable")
    # `d(x^2)` is `2x dx`.
    found[0].op, found[0].args = ("()", [ONE]) if inside == axis else ("diff", [inside, axis])
    return Operation("integral", [terms[0] if len(terms) == 1 else Operation("+", terms), axis, *bounds])


def _up_to_differential(parser: "Algebra") -> Node:
    """A differential ends the integrand, unless it comes first, as in `∫ dx f(x)`, or is divided."""
    node = parser.signed()
    first = node.op == "d"
    while first or not _differentials(node) or parser.next.sign == "/":
        if parser.next.sign in ("·", "×", "∗", "/"):
            divides = parser.take().sign == "/"
            node = Operation("/", [node, parser.signed()]) if divides else times("·", node, parser.signed())
        elif parser.at_factor() and not (first and at_differential(parser)):
            node = times("·", node, parser.power())
        else:
            break
    return node


def _differentials(node: Node) -> list[Operation]:
    return [item for item in nodes(node) if isinstance(item, Operation) and item.op == "d"]


def evaluated(parser: "Algebra", node: Node) -> Node:
    """With a bar after it: `F|_a^b` or `y|_(x = 0)`."""
    if parser.next.sign != "|" or parser.bar == "|" or parser.peek(1).kind not in ("sub", "sup"):
        return node
    parser.take()
    node = between(parser, node)
    return Operation("+", [node, parser.sum()]) if parser.next.sign in ("+", "-") else node


def between(parser: "Algebra", body: Node, above: Token | None = None) -> Node:
    scripts = {"sup": above.parts[0]} if above else {}
    while parser.next.kind in ("sub", "sup") and parser.next.kind not in scripts:
        scripts[parser.next.kind] = parser.next.parts[0]
        parser.take()
    names = {node for node in nodes(body) if isinstance(node, Variable)}
    axis = next((Variable(it) for it in AXES if Variable(it) in names), Variable("x") if names else None)
    values = {}
    for kind, tokens in scripts.items():
        if len(tokens) > 2 and tokens[1].sign == "=":
            axis, tokens = as_variable(parser, tokens[:1]), tokens[2:]
        elif len(scripts) == 1 or letters(tokens) & {"i", "j"}:
            raise Unsure("a subscript after brackets has several meanings")
        values[kind] = parser.part(tokens)
    if not axis or "sub" not in values:
        raise Unsure("a value between bounds does not say its variable")
    low, *high = (Operation("at", [body, axis, values[kind]]) for kind in sorted(values))
    return Operation("+", [high[0], Operation("neg", [low])]) if high else low


def _is_a_transform(parser: "Algebra") -> bool:
    """A plain L before braces, or before square brackets that hold a t or an s."""
    tokens = parser.ahead(30)[1 + (parser.peek(1).kind == "sup") :]
    return bool(tokens) and (tokens[0].sign == "{" or (tokens[0].sign == "[" and bool(letters(tokens) & {"t", "s"})))


def _laplace(parser: "Algebra") -> Node | None:
    inverse = parser.peek(1).kind == "sup"
    if parser.peek(1 + inverse).sign not in ("{", "[", "("):
        return None
    _, above = take_scripts(parser)
    if inverse and spelling(above) != "- 1":
        raise Unsure("a transform has a power")
    parser.take()
    body = parser.sum()
    if parser.take().sign not in ("}", "]", ")"):
        raise Unsure("its brackets do not match")
    if spelling(parser.ahead(3)) in ("( s )", "( t )"):
        parser.atom()
    return Operation("inverse laplace", [body]) if inverse else transformed(body)


def transformed(body: Node, variable: str = "s") -> Node:
    return Operation("laplace", [body, Variable("t"), Variable(variable)])
