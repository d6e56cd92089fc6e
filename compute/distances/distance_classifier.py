from contextlib import nullcontext
from itertools import combinations_with_replacement
from typing import Annotated, Literal

from pydantic import Field

from suresheet import BadInput, Math, Matrix, Num, Points, Vector, Words, Work
from suresheet.maths import centroid, covariance, det, inverse, leaders, quadratic_form, sqrt, total

from ._figures import draw_regions

_MAX_FEATURES = 32
# Past three features a product of matrices is too wide to print, and nobody works it by hand.
_BY_HAND = 3


def distance_classifier(
    work: Work,
    classes: dict[str, Points],
    query: Vector,
    metric: Literal["euclidean", "mahalanobis"] = "euclidean",
    ddof: Annotated[int, Field(ge=0, le=1)] = 0,
) -> dict[str, object]:
    """Assign a point to the class with the nearest mean, by Euclidean (MED) or Mahalanobis (MICD) distance.

    MICD measures the distance to each class with that class's own covariance. For two classes of up to three
    features the steps also give the equation of the boundary. Takes up to 32 features.

    Given:
        classes: each class's points, one per row. A class with a single point, such as its mean, may be a flat list
        query: the point to classify
        metric: `euclidean` for MED, `mahalanobis` for MICD
        ddof: each covariance divides by its class's size minus ddof

    Results:
        means: each class's mean
        covariances: each class's covariance, for MICD
        distances: from the query to each class, not squared
        squared_distances: their squares
        prediction: the nearest class

    Example:
        given: {classes: {A: [-1, 1], B: [1, 5]}, query: 1.2, metric: mahalanobis}
        expect: {distances: {A: 1.2, B: 0.9}, prediction: B}
    """
    classes = {name: Points(x.T.settled()) if x.shape == (len(query), 1) else x for name, x in classes.items()}
    _check(classes, query)
    micd = metric == "mahalanobis"
    work.step("means")
    means = {name: work.let(Math("bold(mu)_({{ c }})", c=name), centroid(x)) for name, x in classes.items()}
    if micd:
        work.step("covariances")
        with work.full_only():
            formula = "bold(Sigma)_k = {{ share }} sum_(bold(x) in C_k) (bold(x) - bold(mu)_k) (bold(x) - bold(mu)_k)^T"
            work.math(formula, share=Math("1/(n_k - 1)" if ddof else "1/n_k"))
        spreads = {name: _covariance(work, name, x, ddof) for name, x in classes.items()}
    else:
        spreads = dict.fromkeys(classes, Matrix.identity(len(query)))

    work.step("mahalanobis" if micd else "euclidean", query=query)
    squared: dict[str, Num] = {}
    # The formulas say k, since `names` may print two classes alike.
    work.where({"bold(x)": query, "bold(mu)_k": list(means.values()), "bold(Sigma)_k": list(spreads.values())})
    for k, (name, mean) in enumerate(means.items(), 1):
        symbol, spread, gap = Math("d_({{ c }})^2", c=name), spreads[name], (query - mean).settled()
        if micd:
            value = quadratic_form(gap, inverse(spread).settled())
            value = value if len(query) <= _BY_HAND else value.settled()
            formula = "(bold(x) - bold(mu)_k)^T bold(Sigma)_k^(-1) (bold(x) - bold(mu)_k)"
        else:
            value = total((a - b) ** 2 for a, b in zip(query, mean, strict=True))
            formula = "norm(bold(x) - bold(mu)_k)^2"
        work.where(k=k)
        squared[name] = work.let(symbol, value, formula)
        work.confirm("det(Σ + gg') / det Σ = 1 + d²", det(spread + gap.outer(gap)) / det(spread), 1 + squared[name])
    best, *tied = leaders(squared, lowest=True)
    if tied:
        work.tie(names=[best, *tied])

    if len(classes) == 2 and len(query) <= _BY_HAND:
        with work.full_only() if micd else nullcontext():
            _boundary(work, means, spreads, query, squared)
    if len(query) <= 2:
        work.figure(lambda canvas: draw_regions(canvas, classes, means, spreads if micd else None, query), height=14)
    distances = {name: sqrt(value) for name, value in squared.items()}
    work.where({"q_j": list(squared.values()), "d": "$sqrt(min_j q_j)$"})
    work.answer("answer", rule=Words("micd" if micd else "med"), query=query, name=best, distance=distances[best])
    return {
        "means": means,
        **({"covariances": spreads} if micd else {}),
        "distances": distances,
        "squared_distances": squared,
        "prediction": best,
    }


def _check(classes: dict[str, Points], query: Vector) -> None:
    if len(classes) < 2:
        hint = "Write {A: [[1, 2], ...], B: [[3, 4], ...]}."
        raise BadInput("a classifier needs at least two classes", hint, at="classes")
    for name, points in classes.items():
        if points.shape[1] != len(query):
            message = f"the points of {name} have {points.shape[1]} feature(s), but the query has {len(query)}"
            raise BadInput(message, "Put each point of a class in its own brackets: [[1, 2]].", at=("classes", name))
    if len(query) > _MAX_FEATURES:
        message = f"the points have {len(query)} features, and at most {_MAX_FEATURES} can be worked"
        raise BadInput(message, "Keep fewer features.", at="query")


def _covariance(work: Work, name: str, x: Points, ddof: int) -> Matrix:
    if len(x) == 1 or not det(spread := covariance(x, ddof)):
        message = f"the covariance of {name} is singular, so it gives no Mahalanobis distance"
        hint = "Give the class more points than features, not all on one line or plane, or use `metric: euclidean`."
        raise BadInput(message, hint, at=("classes", name))
    spread = work.let(Math("bold(Sigma)_({{ c }})", c=name), spread if len(spread) <= _BY_HAND else spread.settled())
    if len(spread) == 2 and spread[0][1]:
        with work.full_only():
            size = det(spread).settled()
            work.let(Math("bold(Sigma)_({{ c }})^(-1)", c=name), (inverse(spread) * size).settled() / size)
    return spread


def _boundary(
    work: Work, means: dict[str, Vector], spreads: dict[str, Matrix], query: Vector, squared: dict[str, Num]
) -> None:
    """Expand g = d₁² - d₂² as x'Ax + b'x + c."""
    (first, mu1), (second, mu2) = means.items()
    p1, p2 = map(inverse, spreads.values())
    a, b, c = p1 - p2, 2 * (p2 @ mu2 - p1 @ mu1), quadratic_form(mu1, p1) - quadratic_form(mu2, p2)
    work.confirm(
        "the boundary agrees at the query", quadratic_form(query, a) + b @ query + c, squared[first] - squared[second]
    )

    names = ["x"] if len(query) == 1 else [f"x_{j}" for j in range(1, len(query) + 1)]
    pairs = list(combinations_with_replacement(range(len(query)), 2))
    terms = [(a[i][j], f"{names[i]}^2") if i == j else (2 * a[i][j], f"{names[i]} {names[j]}") for i, j in pairs]
    terms += [*zip(b, names, strict=True), (c, "")]
    work.step("boundary")
    if not any(factor for factor, _ in terms):
        work.note("no_boundary")
        return
    at = [[*(x[i] * x[j] for i, j in pairs), *x, 1] for x in (mu1, mu2, query)]
    work.math("g = d_({{ a }})^2 - d_({{ b }})^2 = {{ g }}", a=first, b=second, g=Math.linear(terms, at))
    work.note("sides", name=first)
