from itertools import accumulate, pairwise
from typing import Annotated, Literal

from pydantic import Field

from suresheet import BadInput, Math, Matrix, Points, Vector, Words, Work, Worked
from suresheet.maths import inverse, mean, total

from ..regression._design import MAX_DEGREE, check_samples, design, fit, formula, normal_equations, squared_error
from ._plots import draw_folds

_MOST_WORK = 100_000
_MOST_DRAWN_FOLDS = 10
# Past these sizes a fold's model and its residuals no longer fit in a cell of the table.
_MOST_SHOWN_PARAMETERS = 3
_MOST_SHOWN_RESIDUALS = 3


def cross_validation(
    work: Work,
    x: Points,
    y: Vector,
    folds: Annotated[int, Field(ge=2)] | Literal["n"],
    degree: Annotated[int, Field(ge=0, le=MAX_DEGREE)] = 1,
) -> dict[str, object]:
    """The k-fold cross-validation error of a least-squares fit, as a mean squared error.

    The folds are consecutive and nothing is shuffled, so shuffle sorted data first. When k does not divide n, the
    first folds take one more sample each. Folds × parameters³ may be at most 100,000.

    Given:
        x: the samples, of at most 25 features
        y: the target of each sample
        folds: k, at most the number of samples; that number, or the letter `n`, gives leave-one-out
        degree: the degree of the polynomial; 0 predicts the training mean, and above 1 it needs a single feature

    Results:
        held_out: the numbers of the samples in each fold
        errors: the mean squared error on each held-out fold
        mean: the plain mean of `errors`
        pooled: the mean squared error over all n held-out predictions; it differs from `mean` only for unequal folds

    Example:
        given: {x: [0, 1, 2], y: [0, 2, 1], folds: 3}
        expect: {errors: [9, 2.25, 9], mean: 6.75}
    """
    check_samples(x, y)
    rows = design(x, degree)
    n, parameters = rows.shape
    if folds == "n":
        folds = max(n, 2)
    if folds > n:
        hint = "Every fold needs a sample: use fewer folds, or add samples."
        raise BadInput(f"{folds} folds need at least {folds} samples, but `x` has {n}", hint, at="folds")
    if folds > (most := _MOST_WORK // parameters**3):
        message = f"{folds} fits of {parameters} parameters are too many"
        raise BadInput(message, f"Use at most {most} folds, or fit fewer parameters.", at="folds")
    ends = accumulate((n // folds + (k < n % folds) for k in range(folds)), initial=0)
    held_out = [range(start, stop) for start, stop in pairwise(ends)]

    work.step("leave_one_out" if folds == n else "hold_out")
    gram, moment = normal_equations(rows, y)
    whole, gram_inverse = fit(gram, moment, x, degree), inverse(gram)
    errors, table = [], []
    for number, fold in enumerate(held_out, 1):
        test_x, test_y = Matrix(rows[i] for i in fold), Vector(y[i] for i in fold)
        test_gram, test_moment = normal_equations(test_x, test_y)
        train = Matrix(x.rows[: fold.start] + x.rows[fold.stop :])
        weights = fit(gram - test_gram, moment - test_moment, train, degree, f"the training samples of fold {number}")
        predicted = (test_x @ weights).settled()
        sse = squared_error(test_y, predicted)
        errors.append(sse if len(fold) == 1 else sse / len(fold))
        few = len(fold) <= _MOST_SHOWN_RESIDUALS
        span = [i + 1 for i in fold] if few else Math("{{ a }}, dots, {{ b }}", a=fold.start + 1, b=fold.stop)
        model = [formula(weights, (x[i] for i in fold))] if parameters <= _MOST_SHOWN_PARAMETERS else []
        table.append([span, *model, Worked(errors[-1]) if few else errors[-1]])
        restored = weights + gram_inverse @ (test_x.T @ (test_y - predicted))
        work.confirm("putting a fold back gives the fit to all the samples", test_x @ restored, test_x @ whole)
    work.table([Words("held_out"), *[Words("model")] * len(model), Words("error")], table)
    if folds <= _MOST_DRAWN_FOLDS:
        work.figure(lambda canvas: draw_folds(canvas, held_out), height=5.5 + folds)

    work.step("average")
    work.where(E_j=errors, k=folds)
    score = work.let('"CV"', mean(error.settled() for error in errors), "1/k sum_j E_j")
    pooled = total(error * len(fold) for error, fold in zip(errors, held_out, strict=True)) / n
    if n % folds:
        with work.full_only():
            work.note("unequal", pooled=pooled)
    work.answer("answer", folds=folds, score=score.shown_as("decimal"))
    return {"held_out": [[i + 1 for i in fold] for fold in held_out], "errors": errors, "mean": score, "pooled": pooled}
