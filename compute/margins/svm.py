from fractions import Fraction

from suresheet import BadInput, Math, Matrix, Num, Points, Vector, Words, Work, Worked
from suresheet.maths import add_up, mean, rank, solve, sqrt, total

from ._definite import definiteness
from ._dual import Inseparable, maximise_dual
from ._kernels import Degree, Gram, Kernel, KernelName, choose_kernel
from ._plots import draw_svm
from ._samples import check_count, check_length, point_names, signed_labels

Multipliers = dict[int, Num]
"""The positive multipliers, by the position of their support vector."""

_MOST_POINTS = 1000
_MOST_EQUATIONS = 5
_MOST_EXACT = 40
# Whole coefficients below this print in full, so the audit can put the solution into their equation.
_NEVER_ROUNDED = 10_000
_NOISE = Fraction(1, 10**9)
# A number this much smaller than those it is added to is lost in their rounding error.
_CANCELLED = Fraction(1, 10**30)
# A textbook rounds its multipliers, so y f(x) may miss 1 by this much, and sum(alpha y) miss 0 by a tenth of it.
_ROUNDING = Fraction(1, 100)
_GIVEN_HINT = "Check `alpha`, typing fractions such as 1/3 exactly. Or remove it to have it found, or give `b` as well."


def svm(
    work: Work,
    x: Points,
    y: Vector,
    alpha: Vector | None = None,
    b: Num | None = None,
    kernel: KernelName = "linear",
    gamma: Num | None = None,
    sigma: Num | None = None,
    degree: Degree | None = None,
    coef: Num | None = None,
    query: Vector | None = None,
) -> dict[str, object]:
    """The hard-margin support vector machine: f(x) = sum_i alpha_i y_i k(x_i, x) + b.

    With no `alpha`, it finds the support vectors and solves their margin equations, exactly for a linear or
    polynomial kernel with up to 40 of them. With `alpha` alone, the multipliers must meet the KKT conditions, to within
    1% if they are rounded. With `alpha` and `b`, the model is used as it stands; the page says if it is not optimal.
    A gap between the classes below about 1e-25 of the size of the points counts as none.

    Given:
        x: the points, or only the support vectors; at most 1000
        y: their labels, 1 or -1; labels 1 and 0 are read as 1 and -1
        alpha: the Lagrange multiplier of each point, not multiplied by its label
        b: the bias that goes with `alpha`
        kernel: `linear`, `polynomial`, `rbf` or `sigmoid`, as in `kernel_matrix`
        gamma: the kernel's positive scale; 1 if left out
        sigma: the width of `rbf`, in place of gamma = 1/(2 sigma^2)
        degree: the degree of `polynomial`; 2 if left out
        coef: the kernel's constant; if left out, 1 for `polynomial` and 0 for `sigmoid`
        query: a point to classify

    Results:
        w: the normal of the hyperplane; undefined unless the kernel is linear
        b: the bias
        alpha: the multiplier of each point; one solution, where there are several
        support: the numbers of the points with a positive multiplier
        margin: the full width 2/|w|, in the kernel's feature space
        score: f(query)
        prediction: the sign of the score; undefined on the boundary

    Example:
        given: {x: [[3, 3], [4, 3], [1, 1]], y: [1, 1, -1], query: [1, 2]}
        expect: {w: [0.5, 0.5], b: -2, alpha: [0.25, 0, 0.25], margin: 2.8284, score: -0.5, prediction: -1}
    """
    y = signed_labels(work, x, y)
    _check(x, y, alpha, b, query)
    kappa = choose_kernel(work, kernel, gamma, sigma, degree, coef)
    linear, stated = kernel == "linear", b is not None
    if not linear:
        formula = kappa.formula()
        work.math(formula.text, **formula.values)
    gram = Gram(kappa, x)
    work.where({"bold(x)_i": x, "bold(alpha)": alpha}, y_i=y, b=b)

    if alpha is None:
        support, b = _find_support(x, y, gram)
        _show_equations(work, x, y, gram, support, b)
    else:
        support = {i: value for i, value in enumerate(alpha) if value}
    signed = {i: (value * y[i]).settled() for i, value in support.items()}
    sums = [total(value * gram(i, j) for i, value in signed.items()).settled() for j in range(len(x))]

    w = None
    if linear:
        work.step("weights")
        w = add_up([x[i] * value for i, value in signed.items()])
        w = work.let("bold(w)", w if len(w) <= 4 else w.settled(), "sum_i alpha_i y_i bold(x)_i")
        work.confirm("w.x is the sum over the support vectors", [w @ point for point in x], sums)
    if b is None:
        b = _bias(work, x, y, gram, signed, w, sums)

    heights = [(label * (value + b)).settled() for label, value in zip(y, sums, strict=True)]
    optimal = _kkt_failure(signed, heights, _NOISE) is None
    if alpha is None:
        sizes = [size for size in (gram(i, i) for i in range(len(x))) if size]
        if not optimal and min(sizes) < max(sizes) * _CANCELLED:
            raise BadInput("the points differ too much in size to find the margin", "Rescale the features.", at="x")
        work.confirm("the KKT conditions hold", optimal)
    elif not stated and (failure := _kkt_failure(signed, heights, _ROUNDING)):
        raise BadInput(f"these multipliers do not solve the SVM: {failure}", _GIVEN_HINT, at="alpha")
    if not optimal:
        work.note("not_optimal" if _kkt_failure(signed, heights, _ROUNDING) else "rounded")
    elif not stated:
        with work.full_only():
            _show_kkt(work, x, y, gram, support, heights)

    squared_norm = total(value * sums[i] for i, value in signed.items()).settled()
    if optimal:
        work.confirm("there is no duality gap: |w|^2 is the sum of alpha", squared_norm, total(support.values()))
    else:
        direct = total(value * kappa.of(kappa.argument(x[i], x[0])) for i, value in signed.items())
        work.confirm("the kernel sum is the same when worked from the points", direct, sums[0])
    margin = None
    if squared_norm > 0:
        length = w.norm() if w else sqrt(total(support.values()) if optimal else squared_norm)
        margin = 2 / length
    if margin and not (stated and query):
        with work.full_only():
            work.step("margin")
            work.let("2/norm(bold(w))", margin, "2/sqrt(sum_i alpha_i)" if optimal and not w else "")

    multipliers = Vector(support.get(i, 0) for i in range(len(x)))
    numbers = [i + 1 for i in support]
    results: dict[str, object] = {"w": w, "b": b, "alpha": multipliers, "support": numbers, "margin": margin}
    if w and any(w):
        terms = [*((weight, f"x_{j}") for j, weight in enumerate(w, 1)), (b, "")]
        at = [[*point, 1] for point in [*(x[i] for i in support), query or x[0]]]
        plane = Math.linear(terms, at) if len(w) < 8 else Math("bold(w)^T bold(x) + b")
        model = Words("plane", w=w, b=b, plane=plane, margin=margin)
    else:
        model = Words("model" if margin else "model_without_margin", alpha=multipliers, b=b, margin=margin)
    answer = model
    if query:
        score = _score(work, x, y, kappa, signed, w, b, query)
        results |= {"score": score, "prediction": (1 if score > 0 else -1) if score else None}
        verdict = Words("positive" if score > 0 else "negative" if score else "on_boundary", score=score)
        answer = verdict if stated else Words("model_and_prediction", model=model, verdict=verdict)
    if x.shape[1] == 2:
        work.figure(lambda canvas: draw_svm(canvas, x, y, kappa, support, b, query), height=13)
    work.where({"bold(x)": None})  # In the equation of the hyperplane, x is no longer the query.
    work.answer(answer.key, **answer.values)
    return results


def _check(x: Points, y: Vector, alpha: Vector | None, b: Num | None, query: Vector | None) -> None:
    check_count(x, _MOST_POINTS)
    if len(set(y)) == 1:
        raise BadInput("all the points are in one class", "A margin needs points labelled 1 and -1.", at="y")
    if query:
        check_length(query, x.shape[1], "query", "value per feature")
    if alpha is None:
        if b is not None:
            raise BadInput("`b` is given without `alpha`", "Give both, or neither to have them found.", at="b")
        return
    check_length(alpha, len(x), "alpha", "multiplier per point, with 0 for a point that is no support vector")
    for i, value in enumerate(alpha):
        if value < 0:
            raise BadInput(f"multiplier {i + 1} is negative", "Give alpha itself, not alpha times y.", at=("alpha", i))
    if not any(alpha):
        raise BadInput("every multiplier is 0", "A support vector has a positive one.", at="alpha")


def _find_support(x: Points, y: Vector, gram: Gram) -> tuple[Multipliers, Num]:
    first: dict[Vector, int] = {}
    for i, point in enumerate(x):
        if y[first.setdefault(point, i)] != y[i]:
            message = f"the classes are not linearly separable under any kernel: points {first[point] + 1} and {i + 1}"
            raise BadInput(f"{message} are the same, with opposite labels", "Correct one of them.", at=("x", i))
    if not gram.kernel.mercer and not definiteness(gram, range(len(x))).psd:
        message = "the kernel matrix of these points is not positive semi-definite, so the dual problem is not convex"
        raise BadInput(message, "Choose another kernel, or give `alpha` and `b` to predict with this one.", at="kernel")
    try:
        found, bias = maximise_dual(gram, y)
    except Inseparable:
        if gram.kernel.name == "rbf":
            raise BadInput("this kernel is too wide to tell the points apart", "Raise `gamma`.", at="kernel") from None
        where = "" if gram.kernel.name == "linear" else " in this kernel's feature space"
        hint = "A hard margin needs separable classes. Check the labels, or try `kernel: rbf`."
        raise BadInput(f"the classes are not linearly separable{where}", hint, at="y") from None

    if len(found) > _MOST_EXACT or not all(gram(i, j).exact for i in found for j in found):
        return {i: Num(value) for i, value in found.items()}, Num(bias)
    equations = [[*(y[i] * gram(i, j) for i in found), Num(1)] for j in found]
    balance = [*(y[i] for i in found), Num(0)]
    *alpha, b = solve(Matrix([*equations, balance]), Vector([*(y[j] for j in found), 0]))
    return dict(zip(found, alpha, strict=True)), b


def _show_equations(work: Work, x: Points, y: Vector, gram: Gram, support: Multipliers, b: Num) -> None:
    with work.full_only():
        linear = gram.kernel.name == "linear"
        work.step("support_linear" if linear else "support", points=point_names(support))
        work.where({'bold(X)_"SV"': [x[i] for i in support]})
        work.let("bold(K)", gram.among(support), 'bold(X)_"SV" bold(X)_"SV"^T' if linear else "")
    work.step("equations")
    alpha = Vector(support.get(i, 0) for i in range(len(y)))
    if len(support) <= _MOST_EQUATIONS:
        work.where({"bold(alpha)": alpha}, b=b)
        for j in support:
            left = Math.linear([*((y[i] * gram(i, j), f"alpha_{i + 1}") for i in support), (1, "b")])
            if all(gram(i, j).whole and abs(gram(i, j)) < _NEVER_ROUNDED for i in support):
                work.let(left, y[j].settled())
            else:
                work.math(left.text + " = {{ label }}", label=y[j], **left.values)
        work.math(Math.linear((y[i], f"alpha_{i + 1}") for i in support).text + " = 0")
    work.note("solution", alpha=alpha, b=b)


def _bias(work: Work, x: Points, y: Vector, gram: Gram, signed: Multipliers, w: Vector | None, sums: list[Num]) -> Num:
    """b from the first support vector, or the mean over all of them if rounded multipliers make them differ."""
    work.step("bias")
    each = Vector(y[s] - sums[s] for s in signed).settled()
    if any(abs(value - each[0]) > _NOISE for value in each):
        work.let("(b_s)", each)
        return work.let("b", mean(each))
    s = next(iter(signed))
    if w:
        return work.let("b", y[s] - w @ x[s], Math("y_({{ s }}) - bold(w)^T bold(x)_({{ s }})", s=s + 1))
    formula = Math("y_({{ s }}) - sum_i alpha_i y_i kappa(bold(x)_i, bold(x)_({{ s }}))", s=s + 1)
    return work.let("b", y[s] - total(value * gram(i, s) for i, value in signed.items()), formula)


def _kkt_failure(signed: Multipliers, heights: list[Num], slack: Fraction) -> str | None:
    """The first KKT condition that fails by more than `slack`, in words. `heights` are the values of y f(x)."""
    balance = total(signed.values())
    if abs(balance) > slack / 10 * total(map(abs, signed.values())):
        return f"the sum of alpha times y is {balance}, not 0"
    for i in signed:
        if abs(heights[i] - 1) > slack:
            return f"the support vectors give different values of b (at their mean, point {i + 1} is off the margin)"
    for i, height in enumerate(heights):
        if height < 1 - slack:
            return f"point {i + 1} has y f(x) = {height}, so it is inside the margin or beyond it"
    return None


def _show_kkt(work: Work, x: Points, y: Vector, gram: Gram, support: Multipliers, heights: list[Num]) -> None:
    work.step("kkt")
    work.let("sum_i alpha_i y_i", total(value * y[i] for i, value in support.items()))
    columns = [Math("i"), Math("bold(x)_i"), Math("y_i"), Math("alpha_i"), Math("y_i f(bold(x)_i)")]
    work.table(columns, [[i + 1, x[i], y[i], support.get(i, 0), heights[i]] for i in range(len(x))], mark=support)
    touching = [i for i, height in enumerate(heights) if i in support or height == 1]
    if idle := [i for i in touching if i not in support]:
        work.note("idle", points=point_names(idle))
    if 2 < len(touching) <= _MOST_EXACT and all(heights[i].exact for i in touching):
        bordered = Matrix([*([*row, 1] for row in gram.among(touching)), [*[1] * len(touching), 0]])
        if rank(bordered) <= len(touching):
            work.note("not_unique")
            if gram.kernel.name != "linear":  # the answer then gives alpha, and not w
                work.tie("tied_multipliers")


def _score(
    work: Work, x: Points, y: Vector, kappa: Kernel, signed: Multipliers, w: Vector | None, b: Num, query: Vector
) -> Num:
    work.step("predict", x=query)
    arguments = {i: kappa.argument(x[i], query).settled() for i in signed}
    values = {i: kappa.of(argument) for i, argument in arguments.items()}
    terms = [*(signed[i] * values[i].settled() for i in signed), b]
    score = total(terms)
    if not score.exact and abs(score) < total(map(abs, terms)) * _CANCELLED:
        score = Num.result(Fraction(0), score.op, *score.args)
    if w:
        work.confirm("the primal and dual forms give one score", w @ query + b, score)
        return work.let("f(bold(x))", w @ query + b, "bold(w)^T bold(x) + b")
    columns = ["i", "alpha_i y_i", kappa.argument_symbol("bold(x)_i", "bold(x)"), "kappa(bold(x)_i, bold(x))"]
    with work.full_only():
        work.table([*map(Math, columns)], [[i + 1, signed[i], arguments[i], Worked(values[i])] for i in signed])
    return work.let("f(bold(x))", score, "sum_i alpha_i y_i kappa(bold(x)_i, bold(x)) + b")
