"""Judge one equation, whatever language it was written in."""

from collections.abc import Sequence
from typing import NamedTuple

from ..syntax.equation.digits import COMMA, join_numbers
from ..syntax.equation.reading import Reading
from ..syntax.tokens import Symbolic, Token, Unsure, walk
from .chains import Chain, split_chains
from .doubts import weigh
from .findings import Finding, Outcome, mismatch, skip
from .sides import Doubtful, Numeric, Side, read_side
from .verdicts import Verdict

MAX_READINGS = 24


class Judge(NamedTuple):
    source: str
    """The text that the offsets of the tokens refer to."""
    log_base: str | None = None
    typed: bool = True

    def equation(self, tokens: Sequence[Token]) -> Outcome:
        """The outcome of the reading that fares best."""
        tried: list[tuple[tuple[int, ...], Outcome]] = []
        queue: list[dict[str, int]] = [{}]
        for answers in queue:
            reading = Reading(self.log_base, answers)
            try:
                outcome = self._read(tokens, reading)
            except RecursionError:
                return self.unreadable(tokens[0].start, tokens[-1].end, "it is nested too deeply")
            if not outcome.findings:
                return outcome
            codes = [finding.code for finding in outcome.findings]
            tried.append(
                ((len(codes), answers.get(COMMA, 0), codes.count("skipped"), codes.count("arithmetic")), outcome)
            )
            queue += [other for other in reading.others() if other not in queue][: MAX_READINGS - len(queue)]
        return min(tried, key=lambda attempt: attempt[0])[1]

    def unreadable(self, start: int, end: int, reason: str) -> Outcome:
        return Outcome(0, [skip(start, end, reason)])

    def _read(self, tokens: Sequence[Token], reading: Reading) -> Outcome:
        outcome = Outcome()
        modular = None
        for chain in split_chains(join_numbers(tokens, reading), reading):
            found = self._chain(chain, reading)
            if found.findings and modular is None:
                modular = self.typed and any(_is_modulus(token) for token in walk(tokens))
            if found.findings and modular:
                written = [token for side in chain.sides for token in side]
                found = Outcome(0, [skip(written[0].start, written[-1].end, "modular arithmetic is not checked")])
            outcome.add(found)
        return outcome

    def _chain(self, chain: Chain, reading: Reading) -> Outcome:
        """A chain counts once: as skipped if a link was skipped and none is at fault, and otherwise as checked."""
        faults: list[Finding] = []
        skips: list[Finding] = []
        compared = False
        before_the_slip: Numeric | None = None
        for left, relation, right in _links(chain, reading):
            if isinstance(left, Doubtful) or isinstance(right, Doubtful):
                reason = next(side.reason for side in (left, right) if isinstance(side, Doubtful))
                skips.append(skip(left.tokens[0].start, right.tokens[-1].end, reason))
                continue
            try:
                found = weigh(left, relation, right, typed=self.typed)
                # One wrong side in the middle of a chain is one mistake, not two.
                repeated = before_the_slip and relation in "=≈" and self._agree(before_the_slip, right)
            except Symbolic:
                continue
            except Unsure as doubt:
                skips.append(skip(left.tokens[0].start, right.tokens[-1].end, str(doubt)))
                continue
            compared = True
            before_the_slip = left if found.verdict == Verdict.WRONG and not repeated else None
            if found.verdict != Verdict.RIGHT and not repeated:
                faults.append(mismatch(left, relation, right, found))
        return Outcome(0, skips[:1]) if skips and not faults else Outcome(int(compared), faults)

    def _agree(self, left: Numeric, right: Numeric) -> bool:
        try:
            return weigh(left, "≈", right, typed=self.typed).verdict == Verdict.RIGHT
        except (Symbolic, Unsure):
            return False


def _links(chain: Chain, reading: Reading) -> list[tuple[Numeric | Doubtful, str, Numeric | Doubtful]]:
    """Neighbouring sides that have no variable. An abridged side between two equalities is passed over."""
    links = []
    left: Side = "symbolic"
    pending = "="
    for index, (relation, tokens) in enumerate(zip(["=", *chain.relations], chain.sides, strict=True)):
        last = index == len(chain.relations)
        if last and isinstance(left, str):
            break
        right = read_side(tokens, reading, last=last)
        if right == "abridged" and relation in "=≈":
            pending = "≈" if "≈" in (pending, relation) else "="
            continue
        if not isinstance(left, str) and not isinstance(right, str):
            links.append((left, pending if relation == "=" else relation, right))
        left, pending = right, "="
    return links


def _is_modulus(token: Token) -> bool:
    return token.sign == "≡" or (
        token.kind in ("name", "text") and token.text.strip(" (").split(" ")[0] in ("mod", "modulo")
    )
