from suresheet import BadInput, Math, Num, Vector, Work
from suresheet.maths import INFINITY, entropy, log, total

from ._distributions import Base, Logarithm, distribution, logarithm


def kl_divergence(work: Work, p: Vector, q: Vector, base: Base = Num(2), counts: bool = False) -> dict[str, object]:
    """The Kullback-Leibler divergence between two discrete distributions, in both directions.

    An outcome with P = 0 adds nothing to KL(P || Q), and one with Q = 0 < P makes it `inf`. There may be up to 2,500
    outcomes.

    Given:
        p: the probabilities P(i), which must sum to exactly 1
        q: the probabilities Q(i) of the same outcomes
        base: of the logarithm: 2 for bits, `e` for nats
        counts: true if `p` and `q` hold counts, each to be divided by its total

    Results:
        forward: KL(P || Q), the sum of P log(P / Q)
        reverse: KL(Q || P)
        entropy: H(P)
        cross_entropy: H(P, Q), the sum of -P log Q

    Example:
        given: {p: [1/2, 1/2], q: [1/4, 3/4]}
        expect: {forward: 0.2075, reverse: 0.1887}
    """
    if len(p) != len(q):
        hint = "List the same outcomes in both, with 0 for an impossible one."
        raise BadInput(f"`p` has {len(p)} entries but `q` has {len(q)}", hint, at="q")
    lg = logarithm(base)
    shares = {"P": distribution(list(p), "p", counts=counts), "Q": distribution(list(q), "q", counts=counts)}
    work.where(shares)
    if counts:
        work.step("normalise")
        for name, entries in shares.items():
            work.let(name, Vector(entries))

    forward, cross_entropy = _divergence(work, shares, "P", "Q", lg)
    reverse, _ = _divergence(work, shares, "Q", "P", lg)
    work.answer("answer", forward=forward, reverse=reverse, unit=lg.unit)
    own = entropy(shares["P"], lg.base)
    return {"forward": forward, "reverse": reverse, "entropy": own, "cross_entropy": cross_entropy}


def _divergence(work: Work, shares: dict[str, list[Num]], a: str, b: str, lg: Logarithm) -> tuple[Num, Num]:
    """The divergence of `a` from `b`, and their cross-entropy."""
    work.step("direction", weights=Math(a))
    symbol = f'D_"KL" ({a} || {b})'
    pairs = {i: pair for i, pair in enumerate(zip(shares[a], shares[b], strict=True), 1) if pair[0]}
    if impossible := [i for i, (_, theirs) in pairs.items() if not theirs]:
        work.note("infinite", i=impossible[0], a=Math(a), b=Math(b))
        work.confirm("some weight lies where the other has none", total(x for x, y in pairs.values() if y) < 1)
        work.let(symbol, INFINITY)
        work.where({symbol: None})  # The audit cannot compare the answer's infinity with this one.
        return INFINITY, INFINITY
    terms = (ours * log(ours / theirs, lg.base) for ours, theirs in pairs.values())
    formula = Math(f"sum_i {a}(i) {{{{ log }}}} ({a}(i))/({b}(i))", log=lg.symbol)
    divergence = work.let(symbol, total(terms), formula, terms=True)
    cross_entropy = -total(ours * log(theirs, lg.base) for ours, theirs in pairs.values())
    work.confirm("it is the cross-entropy less the entropy", cross_entropy - entropy(shares[a], lg.base), divergence)
    return divergence, cross_entropy
