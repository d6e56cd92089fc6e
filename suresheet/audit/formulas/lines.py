"""A chain as the formula checks see it: its sides without their remarks, and the tests made of its links."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

from ...syntax.equation.letters import letters, spelling
from ...syntax.symbols import CLOSERS, OPENERS, OPERATORS, RELATIONS
from ...syntax.tokens import APART, Token
from ...syntax.units import readings
from ..findings import Equation, span
from ..judge import Judged
from ..outline import Formula
from ..prose import Words
from . import given
from .case import Case
from .links import Link
from .names import Definition

_REMARK = re.compile(r"(?!×|\s*const).*(?:[a-z]{3}|[\u4e00-\u9fff]|[(:])", re.DOTALL)
_MOST_CONDITIONS = 6


@dataclass(eq=False)
class Line:
    formula: Formula
    judged: Judged
    sides: Sequence[Sequence[Token]] = ()
    conditions: Sequence[Link] = ()
    """The inequalities of its formula, or else of its paragraph."""
    exempt: set[int] = field(default_factory=set)
    """The links that the block's `conditions` name, by the index of the right side."""
    definition: Definition | None = None
    cases: list[Case] = field(default_factory=list)
    """The links that failed. Whether they are slips is decided when the lines after them are known."""
    identities: int = 0
    """How many of its links hold for any values."""
    untested: list[str] = field(default_factory=list)
    """Why, for each link that could not be tested."""

    @property
    def equation(self) -> Equation:
        return self.judged.equation

    @property
    def relations(self) -> list[str]:
        return self.judged.chain.relations

    @cached_property
    def letters(self) -> set[str]:
        return set().union(*map(letters, self.sides))

    @cached_property
    def words(self) -> Words:
        return self.formula.words_at(self.equation.span[0])

    def link(self, left: int, right: int) -> Link:
        """After an integral with no bounds, sides may differ by a constant."""
        tokens = (pair for side in self.sides[:left] for pair in pairwise(side))
        integrated = any(sign.text == "integral" and after.kind not in ("sub", "sup") for sign, after in tokens)
        relation, form = "≈" if "≈" in self.relations[left:right] else "=", "antiderivatives" * integrated
        return Link(self.sides[left], relation, self.sides[right], form, self.conditions, self.formula.rules.log_base)

    def confirm(self, index: int = 0) -> None:
        self.judged.doubted.discard(index)
        if not self.judged.doubted:
            self.equation.state = "checked"

    def apart(self, tokens: Sequence[Token]) -> "Line":
        """A line for a claim that these tokens make with others."""
        return Line(self.formula, Judged(self.judged.chain, Equation(span(tokens))))


def lines_of(chains: Sequence[tuple[Formula, Judged]], preamble: str) -> list[Line]:
    lines = [Line(formula, it, [without_remarks(side) for side in it.chain.sides]) for formula, it in chains]
    rules = lines[0].formula.rules
    listed = {spelling(given.tokens(it, preamble)) for it in rules.conditions}
    inequalities: dict[object, list[Link]] = {}
    for line in lines:
        for at, (relation, (left, right)) in enumerate(zip(line.relations, pairwise(line.sides), strict=True), 1):
            a, b = (spelling(left), spelling(right)) if listed else ("", "")
            if listed & {f"{a} {relation} {b}", f"{a} {relation}", f"{relation} {b}"}:
                line.exempt.add(at)
            if relation not in "=≈" and left and right and len(left) + len(right) < 12:
                for key in (line.formula, line.formula.paragraph):
                    inequalities.setdefault(key, []).append(Link(left, relation, right))
    for line in lines:
        own = inequalities.get(line.formula) or inequalities.get(None if rules.binding else line.formula.paragraph, [])
        line.conditions = own[:_MOST_CONDITIONS]
    return lines


def without_remarks(side: Sequence[Token]) -> Sequence[Token]:
    """Less what stands on the relation before it, a label, and a closing remark such as `(x > 0)`."""
    while side and side[0].kind in ("sub", "sup"):
        side = side[1:]
    if len(side) > 2 and _is_remark(side[0]) and side[1].kind in ("name", "frac", "number") and " " in side[0].text:
        side = side[1:]
    while len(side) > 1 and (side[-1].sign == "." or (_is_remark(side[-1]) and side[-2].sign not in OPERATORS)):
        side = side[:-1]
    depth = 0
    for at in reversed(range(1, len(side) if side and side[-1].sign == ")" else 0)):
        depth += (side[at].sign in CLOSERS) - (side[at].sign in OPENERS)
        if not depth:
            inner, before = side[at + 1 : -1], side[at - 1]
            says_more = any(
                it.sign in {*RELATIONS, *"≠∈⇒"} or (_is_remark(it) and not it.text.isalpha()) for it in inner
            )
            says_more |= side[at].spaced == APART and any(it.sign == "%" or it.text.strip() == "%" for it in inner)
            is_argument = before.text in ("P", "Pr", "PP", "p", "E", "H") or before.kind == "text" or before.marks
            return side[:at] if says_more and not is_argument and before.sign not in OPERATORS else side
    return side


def _is_remark(token: Token) -> bool:
    if token.kind != "text" or not _REMARK.match(token.text):
        return False
    return token.text.lstrip().startswith("(") or not readings(token.text)
