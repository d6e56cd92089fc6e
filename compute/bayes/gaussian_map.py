from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise

from suresheet import BadInput, Math, Matrix, Num, Vector, Words, Work
from suresheet.maths import (
    INFINITY,
    det,
    exp,
    inverse,
    leaders,
    ln,
    product,
    quadratic_form,
    solve,
    sqrt,
    squared_mahalanobis,
    total,
)

from ._boundary_figures import draw_line, draw_plane
from ._posterior import MOST_WRITTEN_OUT, check_length, read_priors
from ._regions import Parabola, Regions, difference, regions

# In more dimensions the substituted quadratic form is wider than a column.
_LARGEST_SUBSTITUTED = 2
_HALF = Num("1/2")
_NORMAL = "bold(Sigma)^(-1) (bold(mu)_1 - bold(mu)_2)"
_OFFSET = "ln (P(C_1))/(P(C_2)) - (bold(w)^T (bold(mu)_1 + bold(mu)_2))/2"


@dataclass(frozen=True, kw_only=True)
class Gaussian:
    prior: Num | None = None
    mean: Vector
    covariance: Matrix


def gaussian_map(work: Work, classes: dict[str, Gaussian], query: Vector) -> dict[str, object]:
    """The MAP decision between Gaussian classes, beside what MED and MICD would decide.

    MAP takes the highest g_k = -d_M^2 / 2 - ln|Sigma_k| / 2 + ln P(C_k), MICD the least Mahalanobis distance d_M, and
    MED the least Euclidean distance. A boundary is a point where the decision changes, so one where two discriminants
    only touch is not listed. One and two dimensions have a figure.

    Given:
        classes: each class's `prior`, `mean` and `covariance`; in one dimension that is the variance, not the
            standard deviation. The priors sum to 1; leave them all out for equal priors
        query: the point to classify

    Results:
        squared_distances: d_M^2 per class
        discriminants: g_k per class
        posterior: P(C_k | x) per class
        prediction: the MAP class
        error: the chance that it is wrong at the query, 1 - the highest posterior
        med: the class that MED predicts
        micd: the class that MICD predicts
        boundaries: in one dimension, the MAP boundaries, rising
        regions: in one dimension, the MAP class on each interval between them, from the left
        med_boundaries: in one dimension, those of MED
        micd_boundaries: in one dimension, those of MICD
        bayes_error: in one dimension, the error of MAP averaged over all x
        w: in more dimensions, for two classes with one covariance: the first is chosen where w·x + w0 > 0
        w0: the constant of that boundary

    Example:
        given:
          classes:
            A: {prior: 0.5, mean: 0, covariance: 1}
            B: {prior: 0.5, mean: 3, covariance: 4}
          query: 1.2
        expect: {prediction: A, micd: B, boundaries: [-3.4183, 1.4183]}
    """
    priors = read_priors({name: given.prior for name, given in classes.items()})
    pivots = {name: _checked_pivots(name, given, query) for name, given in classes.items()}
    euclidean = {name: (query - given.mean).squared_norm() for name, given in classes.items()}
    distances = {name: _squared_distance(query, given) for name, given in classes.items()}
    sizes = {name: det(given.covariance).settled() for name, given in classes.items()}
    g = {
        name: -_HALF * distances[name].settled() - _HALF * ln(sizes[name]) + ln(prior)
        if prior
        else (-INFINITY).settled()
        for name, prior in priors.items()
    }
    # Measured from the nearest class, a far query's likelihoods do not all underflow.
    nearest = min(distances[name] for name in classes if priors[name])
    weights = {
        name: prior / sqrt(sizes[name]) * exp((nearest - distances[name]) / 2) if prior else prior
        for name, prior in priors.items()
    }
    evidence = total(weights.values())
    posterior = {name: (weight / evidence).settled() for name, weight in weights.items()}
    choices = {"MED": leaders(euclidean, lowest=True), "MICD": leaders(distances, lowest=True), "MAP": leaders(weights)}
    med, micd, best = (names[0] for names in choices.values())
    written = list(classes) if len(classes) <= MOST_WRITTEN_OUT else [best]
    point = Math("x" if len(query) == 1 else "bold(x)")

    work.step("distances")
    with work.full_only():
        if 1 < len(query) <= _LARGEST_SUBSTITUTED:
            shared = len({given.covariance for given in classes.values()}) == 1
            for name in written[:1] if shared else written:
                symbol = Math("bold(Sigma)^(-1)" if shared else "bold(Sigma)_({{ name }})^(-1)", name=name)
                work.let(symbol, inverse(classes[name].covariance))
        for name in written:
            work.let(Math("d_M^2 ({{ name }})", name=name), distances[name])
    rows = [[name, euclidean[name], distances[name], sizes[name], priors[name]] for name in classes]
    size = Math("sigma_k^2" if len(query) == 1 else "abs(bold(Sigma)_k)")
    work.table([Words("class"), Math("d_E^2"), Math("d_M^2"), size, Math("P(C_k)")], rows)

    work.step("discriminants", size=size)
    for name in written:
        work.let(Math("g({{ name }})", name=name), g[name])
    # Written from the exact distances, since two huge discriminants share all their leading digits.
    gaps = [
        (distances[best] - distances[name]) / 2 + ln(sizes[best] / sizes[name]) / 2 + ln(prior / priors[best])
        for name, prior in priors.items()
        if prior and name != best
    ]
    top = 1 / total([1, *(exp(gap.settled()) for gap in gaps)])
    with work.full_only():
        work.where({"g_k": [0, *gaps], "g_max": "$max_k g_k$"})
        work.let(Math("P({{ name }} | {{ x }})", name=best, x=point), top, "1/(sum_k e^(g_k - g_max))")
    error = total(share for name, share in posterior.items() if name != best)
    for rule, names in choices.items():
        if len(names) > 1:
            work.tie("rule_tie", rule=rule, names=names)

    for name, given in classes.items():
        gap = query - given.mean
        work.confirm("elimination gives the same distance", gap @ solve(given.covariance, gap), distances[name])
        work.confirm("the determinant is the product of the pivots", product(pivots[name]), sizes[name])
    work.confirm("the discriminants give the posterior of Bayes' rule", [top, 1 - top], [posterior[best], error])

    boundary = _on_a_line(work, classes, priors, query[0]) if len(query) == 1 else _plane(work, classes, priors)
    if len(query) == 2:
        parts = {name: (priors[name], given.mean, given.covariance) for name, given in classes.items()}
        work.figure(lambda canvas: draw_plane(canvas, parts, query))
    rivals = [share for name, share in posterior.items() if name != best]
    work.where({"q_k": rivals, f"P(e | {point.text})": "$sum_k q_k$"})
    work.answer("answer", best=best, x=point, error=error, med=med, micd=micd)
    return {
        "squared_distances": distances,
        "discriminants": g,
        "posterior": posterior,
        "prediction": best,
        "error": error,
        "med": med,
        "micd": micd,
        **boundary,
    }


def _checked_pivots(name: str, given: Gaussian, query: Vector) -> list[Num]:
    """The pivots of the covariance, which are all positive exactly when it is positive definite."""
    check_length(name, "mean", given.mean, query)
    at, d = ("classes", name, "covariance"), len(query)
    if given.covariance.shape != (d, d):
        message = "the covariance of `{}` is {}×{}, not {d}×{d}".format(name, *given.covariance.shape, d=d)
        raise BadInput(message, "Give a row and a column per feature.", at=at)
    if given.covariance != given.covariance.T:
        raise BadInput(f"the covariance of `{name}` is not symmetric", "Entry (i, j) must equal entry (j, i).", at=at)
    pivots, rows = [], [list(row) for row in given.covariance]
    while rows:
        (pivot, *top), *rest = rows
        if pivot <= 0:
            hint = "Every variance must be above 0, and every correlation strictly between -1 and 1."
            raise BadInput(f"the covariance of `{name}` is singular or not positive definite", hint, at=at)
        pivots.append(pivot)
        rows = [[(a - first * b / pivot).settled() for a, b in zip(row, top, strict=True)] for first, *row in rest]
    return pivots


def _squared_distance(x: Vector, given: Gaussian) -> Num:
    if len(x) == 1:
        return (x[0] - given.mean[0]) ** 2 / given.covariance[0][0]
    if len(x) > _LARGEST_SUBSTITUTED:
        return squared_mahalanobis(x, given.mean, given.covariance).settled()
    return quadratic_form((x - given.mean).settled(), inverse(given.covariance).settled())


def _on_a_line(work: Work, classes: Mapping[str, Gaussian], priors: Mapping[str, Num], x: Num) -> dict[str, object]:
    micd = {name: Parabola(given.mean[0], given.covariance[0][0], Num(1)) for name, given in classes.items()}
    med = {name: cost._replace(variance=Num(1)) for name, cost in micd.items()}
    costs = {name: c._replace(weight=priors[name] ** 2 / c.variance) for name, c in micd.items() if priors[name]}
    rules: dict[str, Regions] = {"MED": regions(med), "MICD": regions(micd), "MAP": regions(costs)}
    found = rules["MAP"]

    work.step("boundaries")
    pairs = {frozenset(pair): sorted(pair, key=list(classes).index) for pair in pairwise(found.winners)}
    for first, second in list(pairs.values())[:MOST_WRITTEN_OUT]:
        a, b, c, shift = difference(costs[first], costs[second])
        left = Math.linear([(a, "x^2"), (b, "x"), (c + shift, "")], [[t**2, t, 1] for t in [x, *found.boundaries]])
        work.math("g({{ first }}) - g({{ second }}) = 0 <=> {{ left }} = 0", first=first, second=second, left=left)
    rows = [[rule, r.boundaries or Words("none"), r.winners] for rule, r in rules.items()]
    work.table([Words("rule"), Words("boundary"), Words("from_left")], rows, mark=[2])
    for point, (first, second) in zip(found.boundaries, pairwise(found.winners), strict=True):
        a, b, c, shift = difference(costs[first], costs[second])
        work.confirm("the discriminants meet at each boundary", (a * point + b) * point, -(c + shift))
    outside = {name: found.chance_outside(name, c.mean, c.variance) for name, c in costs.items()}
    missed = (priors[name] * chance for name, chance in outside.items())
    with work.full_only():
        work.step("mean_error")
        work.where({"P(C_k)": [priors[name] for name in outside]})
        work.where({f"P(x in.not cal(R)_{k} | C_{k})": chance for k, chance in enumerate(outside.values(), 1)})
        bayes_error = work.let("P(e)", total(missed), "sum_k P(C_k) P(x in.not cal(R)_k | C_k)")
    curves = {name: (priors[name], cost.mean, cost.variance) for name, cost in micd.items()}
    work.figure(lambda canvas: draw_line(canvas, curves, rules, x), height=14)
    return {
        "boundaries": found.boundaries,
        "regions": found.winners,
        "med_boundaries": rules["MED"].boundaries,
        "micd_boundaries": rules["MICD"].boundaries,
        "bayes_error": bayes_error,
    }


def _plane(work: Work, classes: Mapping[str, Gaussian], priors: Mapping[str, Num]) -> dict[str, object]:
    """The linear boundary, when there is one."""
    (name, one), (_, two), *others = classes.items()
    if others or one.covariance != two.covariance or one.mean == two.mean or not all(priors.values()):
        return {}
    p1, p2 = priors.values()
    work.step("hyperplane", name=name)
    work.where({"bold(Sigma)": one.covariance, "bold(mu)_k": [one.mean, two.mean], "P(C_k)": [p1, p2]})
    w = inverse(one.covariance).settled() @ (one.mean - two.mean).settled()
    w = work.let("bold(w)", w.settled() if len(w) > _LARGEST_SUBSTITUTED else w, _NORMAL)
    w0 = work.let("w_0", ln(p1 / p2) - (w @ (one.mean + two.mean).settled()) / 2, _OFFSET)
    gap = squared_mahalanobis(one.mean, two.mean, two.covariance) / 2 + ln(p1) - ln(p2)
    work.confirm("the plane gives the gap between the discriminants at the first mean", w @ one.mean + w0, gap)
    return {"w": w, "w0": w0}
