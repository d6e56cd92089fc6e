"""`E[X^2]`, `Var(a X + b)`, `Cov(X, Y)` and `P(A ∪ B | C)`, as expectations and probabilities."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from ...expr.tree import Node, Operation, Variable, nodes
from ..symbols import CLOSERS, OPENERS
from ..tokens import Token, Unsure
from .builders import TWO
from .letters import letter, spelling

if TYPE_CHECKING:
    from .algebra import Algebra

_VARIANCES, _COVARIANCES = ("Var", "var", "V", "D", "𝕍"), ("Cov", "cov")
_COMPLEMENTS = ("c", "C", "∁", "'")


def operation(parser: "Algebra", name: Variable, inner: Sequence[Token]) -> Node | None:
    """None if it is not one of these, or holds more than capitals and arithmetic."""
    if name.subscripts or name.primes or not any(letter(token).isupper() or token.parts for token in inner):
        return None
    try:
        if name.head in ("P", "ℙ"):
            return _conditional(inner)
        if name.head in ("E", "𝔼", *_VARIANCES, *_COVARIANCES) and not any(it.sign in ("|", ";") for it in inner):
            return _moment(name.head, parser.nested(inner))
    except Unsure:
        pass
    return None


def _moment(head: str, body: Node) -> Node | None:
    names = [node for node in nodes(body) if isinstance(node, Variable)]
    if not any(name.head in "XYZ" for name in names) or any(name.subscripts or len(name.head) > 1 for name in names):
        return None
    if (body.op == "list") != (head in _COVARIANCES):
        return None
    if head in ("E", "𝔼"):
        return Operation("E", [body])
    centred = [
        Operation("+", [it, Operation("neg", [Operation("E", [it])])])
        for it in (body.args if body.op == "list" else [body])
    ]
    return Operation("E", [Operation("·", centred) if body.op == "list" else Operation("^", [centred[0], TWO])])


def _conditional(tokens: Sequence[Token]) -> Node:
    event, *given = (_event(part) for part in _split(tokens, ("|",)))
    if not given:
        return Operation("P", [event])
    return Operation(
        "/", [Operation("P", [Operation("and", [event, *given])]), Operation("P", [Operation("and", given)])]
    )


def _split(tokens: Sequence[Token], signs: Sequence[str]) -> list[list[Token]]:
    parts, depth = [list[Token]()], 0
    for token in tokens:
        depth += (token.sign in OPENERS) - (token.sign in CLOSERS)
        if not depth and token.sign in signs:
            parts.append([])
        else:
            parts[-1].append(token)
    return parts


def _event(tokens: Sequence[Token]) -> Node:
    for op, signs in (("or", ("∪", "+")), ("but", ("∖", "-")), ("and", ("∩", ",", "·"))):
        if len(parts := _split(tokens, signs)) > 1:
            first, *rest = map(_event, parts)
            return (
                Operation("and", [first, Operation("not", [Operation("or", rest)])])
                if op == "but"
                else Operation(op, [first, *rest])
            )
    factors: list[Node] = []
    at = 0
    while at < len(tokens):
        token, at = tokens[at], at + 1
        if token.sign == "(":
            inner = _enclosed(tokens[at:])
            factors.append(_event(inner))
            at += len(inner) + 1
        elif token.kind == "call" and token.text == "overline":
            factors.append(Operation("not", [_event(token.parts[0])]))
        elif token.marks == ("overline",):
            factors.append(Operation("not", [_event([replace(token, marks=())])]))
        elif factors and (token.sign or (token.kind == "sup" and spelling(token.parts[0]))) in _COMPLEMENTS:
            factors[-1] = Operation("not", [factors[-1]])
        elif letter(token) in (*"ABCDEF",) and not token.marks:
            factors.append(Variable(letter(token)))
        else:
            raise Unsure("it is not an event")
    if not factors:
        raise Unsure("an event is missing")
    return Operation("and", factors)


def _enclosed(tokens: Sequence[Token]) -> Sequence[Token]:
    """Up to the bracket that closes one already open."""
    depth = 1
    for at, token in enumerate(tokens):
        depth += (token.sign in OPENERS) - (token.sign in CLOSERS)
        if not depth:
            return tokens[:at]
    raise Unsure("its brackets do not match")
