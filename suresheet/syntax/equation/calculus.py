"""Derivatives, integrals, sums, limits and transforms, in the ways that people write them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...expr.tree import Node, Operation, Variable, nodes
from ..symbols import BLANKS
from ..tokens import Token, Unsure
from .builders import numeral, times
from .letters import letter, letters, respelt, spelling

if TYPE_CHECKING:
    from .algebra import Algebra

ONE, OPEN = numeral("1"), Operation("all")
DUMMY = Variable("·")
"""The argument of a function, while it is differentiated."""
_DIFFERENTIALS = ("d", "dif", "diff", "partial", "dd")
_AXES = "xtzθuφϕωsrywvα"
_OVER = {"sum": "Σ", "product": "Π", "max": "Max", "min": "Min", "argmax": "argmax", "argmin": "argmin"}


def notation(parser: "Algebra") -> Node | None:
    """The operation that starts at the next token, if one does."""
    token, after = parser.next, parser.peek(1)
    if token.kind == "frac":
        return _quotient(parser, *(respelt(part) for part in token.parts), 1)
    if token.kind not in ("name", "text"):
        return None
    name = token.text.strip().replace(" ", "")
    if name == "L" and {"cal", "frak"} & {*token.marks} or (name == "L" and _is_a_transform(parser)):
        return _laplace(parser)
    if token.marks:
        return None
    if name in _DIFFERENTIALS:
        return _differential(parser)
    if name == "arg" and after.text in ("max", "min"):
        parser.take()
        return _over(parser, f"arg{after.text}")
    if name in _OVER and (after.kind == "sub" or name in ("sum", "product")):
        return _over(parser, _OVER[name])
    reader = {"integral": _integral, "lim": _limit, "nabla": _gradient}.get(name)
    return reader(parser) if reader else None


def _scripts(parser: "Algebra") -> tuple[Sequence[Token], Sequence[Token]]:
    """Take an operator, and give what is under it and over it."""
    parser.take()
    scripts: dict[str, Sequence[Token]] = {}
    while parser.next.kind in ("sub", "sup") and parser.next.kind not in scripts:
        scripts[parser.next.kind] = [it for it in parser.next.parts[0] if it.sign not in BLANKS]
        parser.take()
    return scripts.get("sub", ()), scripts.get("sup", ())


def _variable(parser: "Algebra", tokens: Sequence[Token]) -> Variable:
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
    below, above = _scripts(parser)
    if not below:
        indices = [it.parts[0][0] for it in parser.ahead(12) if it.kind == "sub" and it.parts[0]]
        if not (below := [it for it in indices if letter(it) in ("i", "j", "k", "n")][:1]):
            raise Unsure("a sum has no index")
    cut = next((index for index, token in enumerate(below) if token.sign in (*"=<>≤≥∈≠",)), len(below))
    if cut == len(below):
        names = [_variable(parser, [token]) for token in below if token.sign != "," or len(below) == 1]
        bounds = [ONE, parser.part(above)] if above else []
    else:
        names, sign, value = [_variable(parser, below[:cut])], below[cut].sign, parser.part(below[cut + 1 :])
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
    below, _ = _scripts(parser)
    if [token.sign for token in below].count("⇒") != 1:
        raise Unsure("a limit does not say where its variable goes")
    cut = [token.sign for token in below].index("⇒")
    name, target, side = _variable(parser, below[:cut]), below[cut + 1 :], "0"
    last = spelling(target[-1].parts[0] if target and target[-1].kind in ("sub", "sup") else target[-1:])
    if last in ("+", "-"):
        target, side = target[:-1], last.strip("+") + "1"
    elif [token.sign or token.text for token in target] in (["+", "0"], ["-", "0"]):
        side = target[0].sign.strip("+") + "1"
    return Operation("limit", [_body(parser, [name]), name, parser.part(target), numeral(side)])


def at_differential(parser: "Algebra") -> bool:
    if parser.next.text not in _DIFFERENTIALS or parser.next.marks or parser.next.kind not in ("name", "text"):
        return False
    return parser.integrals > 0 or parser.forms or parser.next.text != "d" or parser.next.kind == "text"


def _differential(parser: "Algebra") -> Node | None:
    """`dx` in an integral, or a derivative along the line: `dy/dx`."""
    tokens = parser.ahead(10)
    signs = [token.sign for token in tokens]
    if "/" in signs[1:5] and not parser.integrals:
        slash = signs.index("/")
        end = slash + 3 + sum(token.kind in ("sub", "sup") for token in tokens[slash + 3 : slash + 5])
        if node := _quotient(parser, tokens[:slash], tokens[slash + 1 : end], min(end, len(tokens))):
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
    return bool(tokens) and tokens[0].text in _DIFFERENTIALS and tokens[0].kind != "sign" and not tokens[0].marks


def _quotient(parser: "Algebra", top: Sequence[Token], bottom: Sequence[Token], length: int) -> Node | None:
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
    if inner := top[1 + bool(order) :]:
        node = parser.part(inner)
    else:
        node = _operand(parser)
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
    likely = [Variable(it) for it in _AXES if it in found] + [it for it in names if it.head not in "fgFGCc"]
    if axis or own:
        chosen = Variable(axis) if axis else own[0]
    elif isinstance(body, Variable) and not parser.known.has(body) or not likely:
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


def _gradient(parser: "Algebra") -> Node:
    if (name := gradient_name(parser)) and parser.known.has(name):
        for _ in range(2 + (parser.peek(1).kind == "sub")):
            parser.take()
        if parser.next.kind == "sub":
            parser.take()
        return name
    below, above = _scripts(parser)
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


def _integral(parser: "Algebra") -> Node:
    below, above = _scripts(parser)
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
    if not (axis := next((Variable(it) for it in _AXES if Variable(it) in names), names[0] if names else None)):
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
    axis = next((Variable(it) for it in _AXES if Variable(it) in names), Variable("x") if names else None)
    values = {}
    for kind, tokens in scripts.items():
        if len(tokens) > 2 and tokens[1].sign == "=":
            axis, tokens = _variable(parser, tokens[:1]), tokens[2:]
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
    _, above = _scripts(parser)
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
