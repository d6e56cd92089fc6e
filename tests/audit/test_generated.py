"""Whatever the solvers' arithmetic prints, at any number of digits, the audit reads and agrees with."""

import random
from fractions import Fraction
from pathlib import Path

import pytest

from suresheet import Matrix, Num, Vector
from suresheet.base.source import Location
from suresheet.expr.real import Undefined
from suresheet.maths import elementary, linalg
from suresheet.page.values import Inserter, chained


def leaf(rng: random.Random) -> Num:
    top = rng.randint(-60, 99) or 1
    return rng.choice(
        [
            Num(top),
            Num(f"{top / 100:.2f}"),
            Num(Fraction(top, rng.randint(2, 30))),
            Num(Fraction(top, 997)),
            Num(Fraction(top, 7 * 10 ** rng.randint(3, 12))),
            Num(Fraction(top, 70)).shown_as("percent"),
            elementary.sqrt(abs(top)).settled(),
        ]
    )


def number(rng: random.Random, depth: int) -> Num:
    if not depth:
        return leaf(rng)
    a, b = number(rng, depth - 1), number(rng, rng.randrange(depth))
    return rng.choice(
        [
            lambda: a + b,
            lambda: a - b,
            lambda: a * b,
            lambda: a / b,
            lambda: -a,
            lambda: a ** rng.choice([2, 3, -1]),
            lambda: abs(a) ** Num("1/3"),
            lambda: elementary.sqrt(abs(a)),
            lambda: b * elementary.exp(elementary.tanh(a)),
            lambda: b * elementary.ln(abs(a)),
            lambda: elementary.log(abs(a), 2) * b,
            lambda: elementary.maximum(a, b) + elementary.floor(b),
            lambda: elementary.binom(9, 4) * a / elementary.factorial(3),
            lambda: a * elementary.PI,
        ]
    )()


def array(rng: random.Random):
    size = rng.randint(2, 3)
    u, v = (Vector(leaf(rng) for _ in range(size)) for _ in range(2))
    a = Matrix([leaf(rng) + 200 * (i == j) for j in range(size)] for i in range(size)).settled()
    return rng.choice(
        [
            lambda: u - v * leaf(rng),
            lambda: (u + v) / leaf(rng),
            lambda: u @ v + leaf(rng),
            lambda: (u - v).norm(),
            lambda: u.outer(v) + a,
            lambda: a @ (u - v),
            lambda: a.T @ a * leaf(rng),
            lambda: linalg.inverse(a) @ u,
            lambda: linalg.det(a),
            lambda: linalg.quadratic_form(u - v, a),
        ]
    )()


def printed_chains(digits: int, count: int) -> list[str]:
    rng, where = random.Random(digits), Location(Path())
    inserter = Inserter(digits, "en", {}, str, Path(), where)
    texts = []
    while len(texts) < count:
        try:
            expression = array(rng) if rng.random() < 0.25 else number(rng, rng.randint(1, 3))
        except Undefined:
            continue
        texts.append(f"$x = {' '.join(chained(inserter.sides(expression, terms=rng.random() < 0.5)))}$")
    return texts


@pytest.mark.parametrize("digits", [0, 1, 2, 4, 8, 12])
def test_printed_working_passes(digits, audit):
    report = audit("\n".join(printed_chains(digits, 100)), typed=False)
    assert report.diagnostics == []
    assert report.equations_checked >= 95, report.skipped


def test_working_that_does_not_give_its_result_as_printed(audit):
    working = "$59507.4 + (-60.9971) dot 2030 + 0.0157 dot 4120900 approx 440.2$"
    (found,) = audit(working, typed=False).diagnostics
    assert (found.severity, found.code) == ("warning", "rounding")
    assert "381.417" in found.message
    assert not audit(working).diagnostics
    assert not audit(working.replace("60.9971", "60.997143").replace("0.0157", "0.015714286"), typed=False).diagnostics
