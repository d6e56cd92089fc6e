from typing import Annotated

from pydantic import Field

from suresheet import BadInput, Math, Matrix, Points, Vector, Work, Worked
from suresheet.maths import rank, total, variance

from ._axes import BY_HAND, accurate, centre, listed, principal_axes, side_by_side, trace
from ._figures import draw_pca


def pca(
    work: Work, x: Points, k: Annotated[int, Field(ge=1)] = 1, ddof: Annotated[int, Field(ge=0, le=1)] = 0
) -> dict[str, object]:
    """Principal components: the eigenvectors of the covariance with the k largest eigenvalues.

    An eigenvector's sign is free; here its first non-zero entry is positive. Where an eigenvalue repeats, the
    components are one of many valid choices, and the answer says so. Takes up to 32 features. With three or more,
    irrational eigenvalues are good to 13 digits of the largest.

    Given:
        x: the points, one per row
        k: how many components to keep
        ddof: the covariance divides by n - ddof. scikit-learn uses 1

    Results:
        mean: the mean point
        covariance: the covariance matrix
        eigenvalues: all of them, falling
        components: the k unit eigenvectors, one per row
        explained: each eigenvalue's share of the total variance, for all of them
        retained: the share of the k kept components together
        projections: the k coordinates of each centred point

    Example:
        given: {x: [[1, 2], [2, 1], [3, 4], [4, 3]]}
        expect: {eigenvalues: [2, 0.5], components: [[0.7071, 0.7071]], retained: 80%}
    """
    d = x.shape[1]
    if k > d:
        raise BadInput(f"k is {k}, but the points have only {d} feature(s)", f"Keep at most {d}.", at="k")
    mean, centred, spread = centre(work, x, ddof)
    axes = principal_axes(work, spread, k)
    values = [axis.variance for axis in axes]
    components = Matrix(axis.unit for axis in axes[:k])
    spanned = rank(spread)
    if not accurate(values[: min(k, spanned)]):
        hint = "Bring the features to similar scales, or keep fewer components."
        raise BadInput("the last components are too small beside the first to be found accurately", hint, at="k")
    if k > spanned:
        work.note("beyond_rank", rank=spanned)

    work.step("project")
    work.where(k=k)
    retained = work.let("r", total(values[:k]) / total(values), "(sum_(j <= k) lambda_j) / (sum_j lambda_j)")
    projections = [components @ point for point in centred]
    with work.full_only():
        if k == 1:
            symbol = Math("z_i = bold(v)_1^T tilde(bold(x))_i")
        else:
            symbol = Math("bold(z)_i = bold(V)_k^T tilde(bold(x))_i")
        cells = [Worked(components[0] @ point) for point in centred] if k == 1 and d < BY_HAND else projections
        work.table([Math("i"), symbol], enumerate(cells, 1))

    whole = trace(spread)
    along = [variance(column, ddof) / whole for column in zip(*projections, strict=True)]
    work.confirm("the variance along each component is its eigenvalue", along, Vector(values[:k]) / whole)
    if d == 2:
        work.figure(lambda canvas: draw_pca(canvas, x, mean, axes), height=13)
    share = retained.shown_as("percent")
    if k == 1:
        if all(z[0] for z in projections):  # The audit works in floats, which miss an exact 0.
            work.where({"bold(z)": "$tilde(bold(X)) bold(u)$", "tilde(bold(X))": centred, "bold(u)": components[0]})
        work.answer("answer_one", v=components[0], share=share, z=Vector(z[0] for z in projections))
    else:
        work.where({"bold(V)_k": side_by_side("bold(v)", k)})
        kept = Math(listed("lambda", k) if k <= BY_HAND else "(lambda_1, dots, lambda_k)")
        work.answer("answer", v=components, kept=kept, values=Vector(values[:k]), share=share)
    return {
        "mean": mean,
        "covariance": spread,
        "eigenvalues": values,
        "components": components,
        "explained": [value / whole for value in values],
        "retained": retained,
        "projections": projections,
    }
