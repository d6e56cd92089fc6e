"""Split an equation into chains, and each chain into the sides between its relations."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from ..syntax.equation.reading import Reading
from ..syntax.symbols import ALIGN, BLANKS, CLOSERS, NEW_LINE, OPENERS, OPERATORS, RELATIONS, SEPARATORS, words
from ..syntax.tokens import Token

_LINKS = OPERATORS | RELATIONS
_CONNECTIVE = re.compile(
    r"(?:and )?(?:so|then|thus|hence|therefore|since|because|where|if|when|while|but|gives|for(?: all| any)?|with|"
    r"mit|für|und|wobei|i\.e\.|e\.g\.)"
    r"|即|则|故|得|所以|因此|因为|其中|当|若|[,;，；。].*|.*[,;:，；：。]",
    re.IGNORECASE,
)
_CONJUNCTIONS = words("and or 且 或")


@dataclass
class Chain:
    sides: list[list[Token]] = field(default_factory=lambda: [[]])
    relations: list[str] = field(default_factory=list)
    opened_by: str = ""
    """The separator before it, or `gap`."""
    closed_by: str = ""


def split_chains(tokens: Sequence[Token], reading: Reading) -> list[Chain]:
    """In order, with those that have no relation. A remark in brackets or a system in braces is split too."""
    chains = []
    for chain in _Splitter(reading).split(tokens):
        first = chain.sides[0]
        enclosed = len(first) > 4 and (first[0].sign, first[-1].sign) in (("(", ")"), ("{", "}"))
        is_a_set = enclosed and first[0].sign == "{" and any(token.sign in ("|", ":") for token in first)
        chains += (
            _Splitter(reading).split(first[1:-1]) if enclosed and not chain.relations and not is_a_set else [chain]
        )
    return [chain for chain in chains if any(chain.sides)]


class _Splitter:
    def __init__(self, reading: Reading) -> None:
        self.reading = reading
        self.chains = [Chain()]
        self.columns = False

    def split(self, tokens: Sequence[Token]) -> list[Chain]:
        depth = 0
        blanks: list[str] = []
        colons = sum(token.sign == ":" for token in tokens)
        last_brace = max((index for index, token in enumerate(tokens) if token.text == "}"), default=-1)
        for index, token in enumerate(tokens):
            sign = token.text if token.kind == "sign" else ""
            if sign in BLANKS:
                blanks.append(sign)
                continue
            if blanks:
                if not depth:
                    self._cross(blanks, sign)
                blanks = []
            chain = self.chains[-1]
            if sign == "{" and index > last_brace:
                self.chains.append(Chain())  # It gathers a system of equations.
                continue
            if sign in OPENERS:
                depth += 1
            elif sign in CLOSERS:
                depth = max(depth - 1, 0)
            elif depth:
                pass
            elif sign in RELATIONS:
                chain.relations.append(sign)
                chain.sides.append([])
                continue
            elif sign in SEPARATORS:
                self._separate(token)
                continue
            elif (sign in (".", ":") or token.kind == "text") and _ends_a_clause(
                chain, token, tokens[index + 1 : index + 2], colons == 1
            ):
                self.chains.append(Chain())
                continue
            chain.sides[-1].append(token)
        return self.chains

    def _separate(self, token: Token) -> None:
        before = self.chains[-1]
        before.closed_by = token.sign
        self.chains.append(Chain(opened_by=token.sign))
        # In `0 => 0 = 1` or `1, 2 = 3`, what stands before the separator may belong to the first side.
        if not before.relations and before.sides[0] and all(part.kind != "name" for part in before.sides[0]):
            self.chains[-1].sides[0] = [*before.sides[0][-1:], token]

    def _cross(self, blanks: list[str], following: str) -> None:
        """A wide space, an alignment point or a new line parts two chains, unless an operator bridges it."""
        chain, new_line = self.chains[-1], NEW_LINE in blanks
        side = chain.sides[-1]
        if not side and new_line and following in RELATIONS and chain.relations:
            del chain.sides[-1], chain.relations[-1]  # The relation is repeated after the break.
        elif side and side[-1].sign in OPERATORS:
            if new_line and following == side[-1].sign != "-":
                side.pop()
        elif not side or following in SEPARATORS:
            return
        elif following in _LINKS and (self.columns if new_line else blanks.count(ALIGN) > 1):
            self.chains.append(Chain())
            self.columns = True
        elif following in RELATIONS and new_line and not chain.relations and chain.opened_by == "gap":
            self.chains.pop()  # A remark or a label at the end of the line above.
        elif following not in _LINKS or (following in "+-" and self.reading.choose("a sign starts a new chain")):
            if new_line:
                self.columns = False
            elif chain.relations and ALIGN in blanks:
                self.columns = following != "(" and len(blanks) == 1
            self.chains.append(Chain(opened_by="" if new_line else "gap"))


def _ends_a_clause(chain: Chain, token: Token, following: Sequence[Token], is_only: bool) -> bool:
    """`is_only` says that the formula has one colon, which is then no ratio."""
    if token.sign == ".":
        return (
            not following
            or following[0].sign in BLANKS
            or (bool(following[0].spaced) and following[0].kind not in ("number", "opaque"))
        )
    if token.sign == ":":
        return bool(chain.sides[-1]) and (
            chain.sides[-1][-1].kind == "text"
            or (is_only and not chain.relations and all(it.kind == "name" for it in (*following, chain.sides[-1][-1])))
        )
    text = token.text.strip()
    return bool(_CONNECTIVE.fullmatch(text)) or (text in _CONJUNCTIONS and len(chain.relations) > 0 and _whole(chain))


def _whole(chain: Chain) -> bool:
    """Whether an `and` here follows a finished statement, and is not the operator of `x = 1 and 0 = 0`."""
    return [token.text for token in chain.sides[-1]] not in (["0"], ["1"])
