from typing import Annotated

from pydantic import Field

from suresheet import BadInput, Math, Matrix, Num, Points, Vector, Work
from suresheet.maths import inverse, mean, total

from ._centred import centre
from ._design import MAX_DEGREE, check_samples, design, fit, formula, normal_equations, squared_error, undetermined
from ._plots import draw_fit

_LARGEST_INVERTED_BY_HAND = 3


def least_squares(
    work: Work,
    x: Points,
    y: Vector,
    degree: Annotated[int, Field(ge=1, le=MAX_DEGREE)] = 1,
    query: Vector | None = None,
) -> dict[str, object]:
    """The line, plane or polynomial with the smallest sum of squared residuals.

    A line is worked from the means and deviations, and anything else from the normal equations. The intercept is
    always fitted, so `x` needs no column of ones. Samples that leave the weights undetermined are refused.

    Given:
        x: the samples, of at most 25 features
        y: the target of each sample
        degree: the degree of the polynomial; above 1 it needs a single feature
        query: a point at which to predict

    Results:
        intercept: w_0
        weights: the weight of each feature, or of x, x², …
        residuals: y minus the fitted value, for each sample
        sse: the sum of squared residuals
        mse: `sse` over n
        r2: 1 − SSE/SST; undefined when y is constant
        prediction: the fitted value at `query`; undefined without one

    Example:
        given: {x: [1, 2, 3, 4, 5], y: [2, 4, 5, 4, 5], query: 6}
        expect: {intercept: 2.2, weights: [0.6], sse: 2.4, r2: 0.6, prediction: 5.8}
    """
    check_samples(x, y)
    n, d = x.shape
    if query is not None and len(query) != d:
        raise BadInput(f"the query has {len(query)} features but the samples have {d}", "Give one point.", at="query")
    rows = design(x, degree)
    work.where({"bold(y)": y})
    weights = _line(work, x, y) if d == degree == 1 else _normal_equations(work, rows, x, y, degree)

    fitted = (rows @ weights).settled()
    residuals = (y - fitted).settled()
    with work.full_only():
        work.step("goodness")
        work.where({"hat(y)_i": fitted})
        columns = ["i", "y_i", "hat(y)_i", "y_i - hat(y)_i"]
        work.table([*map(Math, columns)], zip(range(1, n + 1), y, fitted, residuals, strict=True))
        y_mean = mean(y).settled() if d == degree == 1 else work.let("overline(y)", mean(y))
        work.where({"overline(y)": y_mean})  # Squares about a rounded mean would be off.
        sse = work.let('"SSE"', squared_error(y, fitted), "sum_i (y_i - hat(y)_i)^2")
        sst = work.let('"SST"', squared_error(y, Vector([y_mean] * n)), "sum_i (y_i - overline(y))^2")
        r2 = work.let("R^2", 1 - sse / sst, '1 - "SSE"/"SST"') if sst else None
        if r2 is None:
            work.note("constant_y")

    prediction: Num | None = None
    if query is not None:
        work.step("predict")
        row = design(Matrix([query]), degree)[0]
        prediction = work.let("hat(y)", total([weights[0], *(weights[j] * row[j] for j in range(1, len(row)))]))

    work.confirm("the residuals are orthogonal to every column of X", rows.T @ fitted, rows.T @ y)
    work.confirm("SST = SSR + SSE", squared_error(fitted, Vector([y_mean] * n)) + sse, sst)
    if d == 1:
        work.figure(lambda canvas: draw_fit(canvas, x.column(0), y, weights), height=13)
    model = formula(weights, [*x, *([query] if query else [])])
    if query is None:
        work.answer("answer", model=model, sse=sse)
    else:
        work.answer("answer_at", model=model, sse=sse, query=query, prediction=prediction)
    intercept, *slopes = weights
    return {
        "intercept": intercept,
        "weights": slopes,
        "residuals": residuals,
        "sse": sse,
        "mse": sse / n,
        "r2": r2,
        "prediction": prediction,
    }


def _line(work: Work, x: Matrix, y: Vector) -> Vector:
    centred = centre(work, x, y)
    if not centred.gram[0][0]:
        raise undetermined(x, 1)
    work.step("slope")
    slope = work.let("w_1", centred.moment[0] / centred.gram[0][0], "S_(x y)/S_(x x)")
    return Vector([centred.intercept(work, Vector([slope])), slope])


def _normal_equations(work: Work, rows: Matrix, x: Matrix, y: Vector, degree: int) -> Vector:
    work.step("design")
    with work.full_only():
        work.let("bold(X)", rows)
    gram, moment = normal_equations(rows, y)
    work.let("bold(X)^T bold(X)", gram)
    work.let("bold(X)^T bold(y)", moment)
    work.step("solve")
    weights = fit(gram, moment, x, degree).settled()
    if len(gram) <= _LARGEST_INVERTED_BY_HAND:
        with work.full_only():
            work.let("(bold(X)^T bold(X))^(-1)", inverse(gram).settled())
    return work.let("bold(w)", weights, "(bold(X)^T bold(X))^(-1) bold(X)^T bold(y)")
