"""A name with its scripts, and what it means with brackets after it: a function, one term, an entry or a factor."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from ...expr.functions import READ
from ...expr.tree import Node, Operation, Variable
from ..symbols import BLANKS, words
from ..tokens import Token, Unsure
from . import chance, derivatives
from .grammar import END, is_transpose, unexpected
from .letters import letter, letters, opaque, spelling, subscripts

if TYPE_CHECKING:
    from .algebra import Algebra

STARS = ("∗", "⋆", "†")
_FUNCTIONS = words("f g F G")
_PRIMED_FUNCTIONS = _FUNCTIONS | words("h u v w y H φ ϕ ψ")
_DOUBLE_STRUCK = {"EE": "𝔼", "PP": "ℙ", "VV": "𝕍", "Pr": "P"}
_NOT_NAMES = words("? sum product integral lim sup inf partial nabla dif diff forall exists emptyset Im arg")
_OF_A_TERM = frozenset("=<>≤≥≠∈∧∪∩∖;‖")


def symbol(parser: "Algebra", powers: Sequence[str] = ()) -> Node:
    """A power is part of the name if it is one of `powers`, or if the whole is known as a name."""
    after = parser.peek(1)
    prefix = letter(parser.next) if not parser.next.marks and (letter(after) or after.kind == "text") else ""
    change = prefix == "Δ" and bool(parser.take())
    token = parser.take()
    if token.kind == "macro":
        token = replace(token.parts[0][0], marks=(token.text,))
    name = _plain(parser, token)
    name, indices = replace(name, change=True) if change else name, list[Node]()
    while True:
        script = parser.next
        if primes := parser.primes():
            name = replace(name, primes=name.primes + primes)
        elif script.kind == "sub" and not name.subscripts and not indices:
            name, indices = _lowered(parser, name, parser.take())
        elif script.kind == "sup" and (label := _label(parser, name, script, powers)):
            parser.take()
            name = replace(name, accents=(*name.accents, label))
        else:
            return Operation("entry", [name, *indices]) if indices else name


def _plain(parser: "Algebra", token: Token) -> Variable:
    head = letter(token) or token.text.strip()
    if doubled := _DOUBLE_STRUCK.get(head * 2 if token.marks == ("bb",) else head):
        return Variable(doubled)
    if token.kind not in ("name", "text") or not head or head in _NOT_NAMES or "." in head.strip("."):
        raise unexpected(token)
    if head.lower() in READ and parser.next is not END and not parser.known.has(Variable(head)):
        raise unexpected(token)
    if token.kind == "name" and len(head) > 1 and not token.marks:
        parser.unknown_macro = head
    return Variable(head, tuple(sorted(token.marks)))


def _lowered(parser: "Algebra", name: Variable, script: Token) -> tuple[Variable, list[Node]]:
    (tokens,) = script.parts
    if tokens and tokens[-1].sign == "'":  # Typst hangs the prime of `f_1'` on the 1.
        return _lowered(parser, replace(name, primes=name.primes + 1), replace(script, parts=[tokens[:-1]]))
    if (plain := subscripts(script)) is None:
        parser.bound += ["i", "j"]
        try:
            index = parser.nested(tokens)
            return name, list(index.args) if index.op == "list" else [index]
        except Unsure:
            plain = [spelling(tokens)]
        finally:
            del parser.bound[-2:]
    return replace(name, subscripts=tuple(plain)), []


def _label(parser: "Algebra", name: Variable, script: Token, powers: Sequence[str]) -> str:
    """A superscript that tells one variable from another, as in `x^((i))`, `x^*` and `G^°`."""
    (tokens,) = script.parts
    text = spelling(tokens).replace(" ", "")
    if is_transpose(script):
        return ""
    if text in powers or parser.known.has(replace(name, accents=(*name.accents, f"^{text}"))):
        return f"^{text}"
    if text in STARS:
        conjugates = (name.head in "zwZ") != bool(parser.reading.choose("what a star means"))
        return "" if conjugates and not powers else f"^{text}"
    is_index = len(tokens) == 3 and text[0] == "(" and text[-1] == ")"
    is_mark = len(tokens) == 1 and (tokens[0].kind == "sign" or (tokens[0].kind == "text" and len(text) > 1))
    return f"^{text}" if is_index or is_mark else ""


def named(parser: "Algebra") -> Node:
    name = symbol(parser)
    if not isinstance(name, Variable):
        return name
    function = name if parser.known.has(name) else unprimed(name)
    order = (name.primes + ("dot" in name.accents) + 2 * ("dot.double" in name.accents)) * (function != name)
    if (brackets := parser.brackets()) and (call := _applied(parser, name, function, order, brackets)):
        parser.skip(len(brackets))
        return call
    is_function = bool(order) and (
        name.head in _PRIMED_FUNCTIONS or not name.primes or bool(parser.known.letters(function))
    )
    if order and is_function != bool(parser.reading.choose("a prime is no derivative")):
        return derivatives.derivative(parser, function, order, "" if name.primes else "t")
    if (
        "overline" in name.accents
        and not parser.known.has(name)
        and (name.head in "zw") != bool(parser.reading.choose("what a bar means"))
    ):
        return Operation("conj", [replace(name, accents=tuple(it for it in name.accents if it != "overline"))])
    return name


def _applied(
    parser: "Algebra", name: Variable, function: Variable, order: int, brackets: Sequence[Token]
) -> Node | None:
    """None for a product."""
    whole, inner = opaque(name, brackets), [token for token in brackets[1:-1] if token.sign not in BLANKS]
    signs, known, choose = [token.sign for token in inner], parser.known, parser.reading.choose
    if known.has(whole) or not inner:
        return whole
    if parameters := known.parameters(function):
        mentions = any(letter(token) == name.head for token in inner) and "(" not in signs
        if (mentions or brackets[0].sign == "[") and not choose("a function is applied to itself"):
            return None
        arguments = _arguments(parser, inner)
        return derivatives.called(function, arguments, order) if len(arguments) == len(parameters) else whole
    if known.has(function):
        if len(own := known.letters(function)) == 1 and (order or inner[0].kind == "number"):
            axis = Variable(min(own))  # After y = x^2, y'(3) is at x = 3.
            return Operation(
                "at", [derivatives.derivative(parser, function, order, axis.head), axis, *_arguments(parser, inner)[:1]]
            )
        if order:
            return whole
        is_index = all(letter(it) in parser.bound or it.sign == "," for it in inner)
        if name.head in "PH" and not is_index:
            return whole
        is_simple = (len(inner) == 1 or is_index) and not name.primes and not choose(f"{name.head} is a factor")
        return Operation("entry", [name, *_arguments(parser, inner)]) if is_simple else None
    if name.subscripts and any(known.has(replace(name, subscripts=(), accents=it)) for it in (name.accents, ("bold",))):
        return None
    is_operator = len(name.head) > 1 or bool({"cal", "bb"} & {*name.accents}) or name.head in "𝔼ℙ𝕍"
    if is_operator or name.head not in parser.bare:
        if (name.head in "PEVD" or is_operator) and (node := chance.operation(parser, name, inner)):
            return node
        if is_operator or name.head in "PEH":
            return whole
    if _OF_A_TERM.intersection(signs) or signs.count("|") % 2:
        return whole
    likely = name.head in _FUNCTIONS or name.head not in parser.bare or "," in signs or bool(order)
    certain = name.head not in parser.bare and (name.head in _FUNCTIONS or len(inner) == 1)
    if "bold" in name.accents or (not certain and likely == bool(choose(f"{name.head} before brackets"))):
        return None
    return derivatives.called(function, _arguments(parser, inner), order)


def _arguments(parser: "Algebra", inner: list[Token]) -> Sequence[Node]:
    """One bar among them parts them as a comma does."""
    parted = [token.sign for token in inner].count("|") % 2
    node = parser.part([replace(it, text=",") if parted and it.sign == "|" else it for it in inner])
    return node.args if node.op == "list" else [node]


def unprimed(name: Variable) -> Variable:
    if not name.primes and not name.accents:
        return name
    return replace(name, primes=0, accents=tuple(it for it in name.accents if not it.startswith("dot")))


def bare_letters(tokens: Sequence[Token]) -> set[str]:
    """The letters that stand with no bracket after them; also `u'` for a primed one, and `_i` for an index."""
    found: set[str] = set()
    for index, token in enumerate(tokens):
        if token.kind == "name":
            after = (it for it in tokens[index + 1 : index + 5] if it.kind not in ("sub", "sup") and it.sign != "'")
            if next(after, END).sign not in ("(", "["):
                found.add(letter(token))
        elif token.sign == "'" and index:
            found.add(f"{letter(tokens[index - 1])}'")
        for part in token.parts:
            found |= {f"_{it}" for it in letters(part)} if token.kind == "sub" else bare_letters(part)
    return found
