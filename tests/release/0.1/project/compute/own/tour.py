import math
from typing import Annotated, Literal

from pydantic import Field

from suresheet import BadInput, Canvas, Math, Matrix, Num, Points, Table, Vector, Words, Work, Worked
from suresheet.maths import (
    INFINITY,
    PI,
    E,
    Singular,
    add_up,
    binom,
    ceil,
    centroid,
    covariance,
    det,
    eigen,
    entropy,
    exp,
    factorial,
    float_function,
    floor,
    gaussian_density,
    inverse,
    leaders,
    ln,
    log,
    maximum,
    mean,
    minimum,
    normal_density,
    null_space,
    product,
    quadratic_form,
    rank,
    scatter,
    solve,
    sqrt,
    squared_mahalanobis,
    tanh,
    total,
    variance,
)


def tour(
    work: Work,
    marks: Table,
    points: Points,
    a: Matrix,
    b: Vector,
    share: Num = Num(1),
    rounds: Annotated[int, Field(ge=1)] = 6,
    pick: Literal["highest", "lowest"] = "highest",
) -> dict[str, object]:
    """A little of everything.

    Given:
        share: a probability

    Results:
        mean: the mean mark
    """
    if share > 1:
        raise BadInput("the share is over 1", "Give a probability.", at="share")

    work.step("marks", count=len(marks))
    names, scores = marks.column("name"), marks.only(["MARK"]).numbers(marks.find("Mark"))
    mu = work.let("mu", mean(scores), "1/n sum_i x_i", unit=Words("points"))
    sigma = work.let("sigma", sqrt(variance(scores)))
    (best,) = leaders(dict(zip(names, scores, strict=True)), lowest=pick == "lowest")
    rows = [[name, Worked(score - mu), None] for name, score in zip(names, scores, strict=True)]
    work.table([Words("who"), Math("x - mu"), "a*b"], rows, mark=[names.index(best)])
    work.confirm("the deviations cancel", total(score - mu for score in scores), 0)

    work.step("Functions of $x$")
    work.let("H", entropy([share, 1 - share]), terms=True, unit="bit")
    work.let("u", exp(share) + ln(2) - log(8, 2) * tanh(share) + E**2 / PI)
    work.let("v", product([floor(sigma), ceil(sigma), factorial(3), binom(5, 2)]))
    work.let("w", maximum(share, 2) - minimum(share, 2) + abs(-share))
    work.let(Math("c_{{ i }}", i=1), float_function("cos", math.cos, share))
    work.let("f", normal_density(1, 0, 4))
    work.math("{{ line }} < {{ top }}", line=Math.linear([(2, "x"), (-1, "y"), (share, "")]), top=INFINITY)
    work.note("styles", styles=[share.shown_as(style) for style in ("decimal", "fraction", "percent")])

    work.step("Matrices")
    x = work.let("x", solve(a, b))
    work.confirm("x solves the system", a @ x, b)
    work.let("B", inverse(a) * det(a).settled() - Matrix.identity(2).T)
    work.let("q", quadratic_form(x, a) + x @ b)
    work.let("s", add_up([x, b, -x]) / 2)
    work.let("l", b.norm())
    work.let("O", x.outer(a.column(0)) + Matrix.diagonal(b))
    centre = work.let("m", centroid(points))
    with work.full_only():
        work.let("S", scatter(points))
    spread = work.let("C", covariance(points, ddof=1))
    work.let("d^2", squared_mahalanobis(points[0], centre, spread))
    density = work.let("p", gaussian_density(Vector([2, 3]), centre, spread))
    values, vectors = eigen(a)
    flat = Matrix([[1, 2], [2, "4"]])
    work.note("flat", rank=rank(flat), null=null_space(flat)[0], axis=vectors[0], shape=list(flat.shape))
    try:
        singular = not inverse(flat)
    except Singular:
        singular = True

    half = Num(1)
    with work.rounds(3) as start:
        for _ in range(rounds):
            start()
            half = work.let("h", half / 2)

    def draw(canvas: Canvas) -> None:
        canvas.points(points.column(0), points.column(1), label=canvas.words("points"))
        canvas.line([0, 5], [0, float(sigma)], series=1, panel=1, label=canvas.name("Ann"))
        canvas.axes[1].axhline(1, color=canvas.color, linestyle=canvas.series(2)["linestyle"])
        canvas.ax.set(xlabel=f"μ = {canvas.number(mu)}")
        for axes in canvas.axes:
            axes.legend()

    work.figure(draw, panels=2, height=8)
    work.answer("answer", best=best, sigma=sigma)
    return {
        "mean": mu,
        "spread": sigma,
        "best": best,
        "x": x,
        "eigenvalues": values,
        "covariance": spread,
        "density": density,
        "singular": singular,
        "nothing": None,
        "halves": {"last": half},
    }
