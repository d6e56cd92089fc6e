import math
import random
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

import numpy as np
import pytest
import scipy.stats

from suresheet import Matrix, Num, Vector
from suresheet.audit import Passage, audit_page
from suresheet.base.source import Location, Sourced
from suresheet.expr.formatting import show
from suresheet.expr.printing import Printer
from suresheet.maths import (
    centroid,
    covariance,
    det,
    eigen,
    entropy,
    evaluate,
    exp,
    float_function,
    gaussian_density,
    inverse,
    ln,
    log,
    quadratic_form,
    solve,
    sqrt,
    total,
)


@pytest.mark.parametrize(
    ("number", "digits", "text"),
    [
        (Num(1) / 8, 2, "1/8"),
        ((Num(1) / 8).shown_as("decimal"), 2, "0.13"),
        ((Num(-3) / 80).shown_as("decimal"), 3, "-0.038"),
        (sqrt(2) * sqrt(2) / 16, 2, "0.13"),
        (entropy([Num(2) / 5, Num(3) / 5]), 4, "0.9710"),
        (entropy([1]), 4, "0"),
        (Num("-0.0"), 4, "0.0"),
        (Num("3.00e8"), 4, "3.00e8"),
        (Num("1e-3"), 4, "0.001"),
        (Num(3) / 40, 4, "0.075"),
        (Num(10) / 3, 4, "10/3"),
        (-sqrt(2) / 10**6, 4, "-1.414e-6"),
        (exp(-2000), 4, "2.577e-869"),
        (sqrt(Num(9) / 4), 4, "1.5"),
        (log(Num(1) / 8, 2), 4, "-3"),
    ],
)
def test_formatting(number, digits, text):
    assert show(number, digits).plain == text


def test_rounding_agrees_with_decimal():
    rng = random.Random(0)
    for _ in range(500):
        value, digits = Decimal(rng.randrange(-(10**7), 10**7) * 5) / 10**5, rng.randint(1, 4)
        wanted = value.quantize(Decimal(10) ** -digits, ROUND_HALF_UP)
        assert Decimal(show(Num(Fraction(value)).shown_as("decimal"), digits).plain) == wanted


@pytest.mark.parametrize(
    ("expr", "text"),
    [
        (Num(2) - Num(-3), "2 - (-3)"),
        (1 / (sqrt(2) / 1000).settled(), "1/0.00141"),
        (Num(-3) ** 2, "(-3)^2"),
        (-(Num(3) ** 2), "-3^2"),
        (Num(1) - (Num(2) - 3), "1 - (2 - 3)"),
        ((Num(1) + 2) * 3, "(1 + 2) dot 3"),
        (Num(1) / (Num(2) * 3), "1/(2 dot 3)"),
        (Num("1/2") ** 2, "(1/2)^2"),
        (Vector([Num(1) / 3, 2]).settled(), "(1/3, 2)"),
        (Vector([Num(1) / 3, sqrt(2)]).settled(), "(0.3333, 1.4142)"),
        ((Num(2) ** 3) ** 2, "(2^3)^2"),
    ],
)
def test_brackets(expr, text):
    assert Printer(4).working(expr).text == text


def expression(rng, depth):
    """A random Num with its working, and the same in floats."""
    if not depth:
        text = rng.choice([str(rng.randint(-9, 9) or 1), f"{rng.randint(1, 9)}/{rng.randint(2, 9)}", "0.25", "-1.5"])
        return Num(text), float(Fraction(text))
    (a, x), (b, y) = expression(rng, depth - 1), expression(rng, rng.randrange(depth))
    options = [(a + b, x + y), (a - b, x - y), (a * b, x * y), (-a, -x), (a**2, x**2)]
    options += [(a / b, x / y)] if abs(y) > 0.01 else []
    options += [(sqrt(a), math.sqrt(x)), (ln(a), math.log(x))] if x > 0.01 else []
    return rng.choice(options + ([(exp(a), math.exp(x))] if abs(x) < 5 else []))


def test_the_printed_working_means_the_value(tmp_path):
    rng, texts = random.Random(1), []
    for _ in range(300):
        number, wanted = expression(rng, 3)
        assert float(number) == pytest.approx(wanted, abs=1e-9)
        texts.append(f"${Printer(4).working(number).text} approx {wanted + 1e-10:.5f}$")
    report = audit_page([Passage(Sourced(text, Location(tmp_path))) for text in texts])
    assert (report.diagnostics, report.equations_checked) == ([], 300)


@pytest.mark.parametrize("size", [1, 2, 3, 5])
def test_linear_algebra_agrees_with_numpy(size):
    points = np.random.default_rng(size).integers(-9, 9, (12, size))
    rows = list(Matrix(points.tolist()))
    spread, wanted = covariance(rows).settled(), np.atleast_2d(np.cov(points.T, ddof=0))
    assert np.array(spread) == pytest.approx(wanted)
    assert spread @ inverse(spread) == Matrix.identity(size)
    assert float(det(spread)) == pytest.approx(np.linalg.det(wanted))
    assert np.array(solve(spread, rows[0])) == pytest.approx(np.linalg.solve(wanted, points[0]))
    values, vectors = map(np.array, eigen(spread))
    assert values == pytest.approx(np.linalg.eigvalsh(wanted)[::-1])
    assert vectors.T @ np.diag(values) @ vectors == pytest.approx(wanted)
    density = scipy.stats.multivariate_normal(np.zeros(size), wanted).pdf(points[0])
    assert float(gaussian_density(rows[0], Vector([0] * size), spread)) == pytest.approx(density)


def test_a_repeated_eigenvalue_keeps_all_its_vectors():
    for size in (2, 3):
        assert eigen(4 * Matrix.identity(size)) == (Vector([4] * size), Matrix.identity(size))


def test_working_is_redone_with_other_operands():
    def doubled(x):
        return (2 * x).settled()

    a, v = Matrix([[2, 1], [1, 3]]), Vector([1, 2])
    assert evaluate(sqrt(Num(8)) * ln(3) - Num(1) / 4, doubled) == 4 * ln(6) - Fraction(1, 4)
    assert evaluate(total(range(1, 3001)), doubled) == 3000 * 3001
    assert evaluate(a @ (v - Vector([0, 1])) + solve(a, v), doubled) == Vector(["12.2", "16.6"])
    assert evaluate(quadratic_form(v, a), doubled) == 8 * 18
    assert evaluate(centroid([v, v]), doubled) == v
    assert evaluate(float_function("f", math.sqrt, 4) + 1, doubled) == 4


def test_working_redone_as_it_stands_keeps_its_value():
    rng = random.Random(2)
    for _ in range(200):
        number, _ = expression(rng, 3)
        assert evaluate(number) == number
