"""`audit: all`, `where`, `conditions`, a solver's formulas, and the proof."""

import pytest
from pypdf import PdfReader


def block(where, text, more=""):
    return f"- audit: all\n  where: {where}\n  text: |\n    $ {text} $\n{more}"


@pytest.mark.parametrize(
    ("where", "true", "slip"),
    [
        ("{A: symmetric 3, v: vector 3}", "nabla_v (v^T A v) = 2 A v", ("2 A", "A")),
        ("{A: matrix 3x3, v: vector 3}", "nabla_v (v^T A v) = (A + A^T) v", ("(A + A^T)", "2 A")),
        (
            "{X: matrix 4x3, y: vector 4, w: vector 3}",
            "J(w) = norm(X w - y)^2, nabla J = 2 X^T (X w - y)",
            ("X^T", "X"),
        ),
        ("{A: symmetric 2}", "(partial ln det A)/(partial A) = A^(-1)", ("-1", "-2")),
        ("{z: vector 3}", "(partial s)/(partial z_2) = -s e^(z_2 - z_1) s, s = e^(z_1)/(sum_j e^(z_j))", ("-s", "s")),
        ("{p: [1/5, 4/5], H: 0.7219}", "H = -sum_i p_i log_2 p_i", ("log_2", "ln")),
        ("{p: distribution 3}", "sum_k p_k = 1", ("p_k", "p_k^2")),
        ("{'P(C_k)': [1/4, 3/4], m: 7/4}", "m = sum_k k P(C_k)", ("k P", "P")),
        ("{x: real}", "sqrt(x^2) = abs(x)", ("abs(x)", "x")),
        ("{x: 0..1}", "abs(1 - x) = 1 - x", ("= 1 - x", "= x - 1")),
        ("{z: complex}", "z overline(z) = abs(z)^2", ("overline(z)", "z")),
        ("{n: integer}", "cos(n pi) = (-1)^n", ("(-1)^n", "1")),
        ("{'f(x)': $(1 + tanh(x/2))/2$}", "f(x) = 1/(1 + e^(-x))", ("-x", "x")),
        ("{}", "(x + 1)(x - 1) = x^2 - 1", ("- 1 $", "+ x $")),
    ],
)
def test_a_slip_in_a_claim_is_an_error(project, where, true, slip):
    assert project.blocks(block(where, true)).problems() == []
    before, _, after = block(where, true).rpartition(slip[0])
    (found,) = project.blocks(before + slip[1] + after).check().diagnostics
    assert (found.severity, found.code) == ("error", "formula")


def test_quantities(project):
    assert project.blocks(block("{U: 6 V, R: 2 kΩ, I: 3 mA}", "U = R I")).problems() == []
    found = project.blocks(block("{U: 6 V, R: 2 kΩ, I: 3 A}", "U = R I")).problem()
    assert (found.severity, found.code) == ("error", "unit") and "6000 V" in found.message


@pytest.mark.parametrize(("text", "lacking"), [("F = -k x", "F, k and x"), ("p V = n R T", "R, T, V, n and p")])
def test_what_cannot_be_tested_says_what_it_lacks(project, text, lacking):
    found = project.blocks(block("{}", text)).problem()
    assert (found.severity, found.code) == ("warning", "unchecked") and lacking in found.message


def test_a_condition_is_no_claim(project):
    project.blocks(block("{x: real}", "dif/(dif x) x^2 = 2x = 0", "  conditions: [= 0]"))
    assert project.problems() == []
    assert project.blocks(block("{x: real}", "dif/(dif x) x^2 = 2x = 0")).problem().severity == "error"


def test_where_takes_inserted_results_and_needs_no_audit_all(project):
    example = "- {id: e, solver: calc, given: {a: 3, b: a^2}, expect: {b: 9}}\n"
    text = "- where: {a: '{{ e.a }}', b: '{{ e.b }}'}\n  text: $b = a^%s$"
    assert project.blocks(example + text % 2).problems() == []
    found = project.blocks(example + text % 3).problem()
    assert (found.severity, found.code) == ("warning", "formula")


def test_a_sheet_may_set_both_and_a_block_overrides_it(project):
    head = "audit: all\nwhere: {x: real}"
    assert project.blocks("- text: $sqrt(x^2) = x$", head).problem().severity == "error"
    assert project.blocks("- {text: $sqrt(x^2) = x$, where: {x: positive}}", head).problems() == []
    report = project.blocks("- {text: $sqrt(x^2) = x$, audit: false}", head).check()
    assert (report.diagnostics, report.equations_unchecked) == ([], 1)


def test_keys_are_in_the_blocks_markup(project):
    text = "- {markup: markdown, audit: all, where: {'\\mathbf{w}': vector 2},"
    text += " text: '$\\nabla_\\mathbf{w}\\|\\mathbf{w}\\|^2 = %s\\mathbf{w}$'}"
    assert project.blocks(text % 2).problems() == []
    assert project.blocks(text % 3).problem().code == "formula"


@pytest.mark.parametrize(
    ("where", "cause"),
    [
        ("{x: vektor 3}", "not a value or a kind"),
        ("{x: matrix 3}", "sizes"),
        ("{x: vector 1000}", "sizes"),
        ("{x: 3..1}", "not a range"),
        ("{x: [1, real]}", "cannot stand in a list"),
        ("{x + y: 3}", "not one symbol"),
        ("{x: '{{ nothing.here }}'}", "no example"),
        ("{P(A, B): 3}", "has no value"),
    ],
)
def test_a_bad_where_is_refused_at_its_line(project, where, cause):
    errors = list(project.blocks(f"- text: $1 + 1 = 2$\n  where: {where}").check().diagnostics)
    assert cause in errors[0].message and errors[0].hint
    assert "where" in errors[0].file.read_text(encoding="utf-8").splitlines()[errors[0].line - 1]


SOLVER = """
    from suresheet import Num, Vector
    def own(work):
        x = Vector([1, 2, 6])
        %s
        total = work.let("S", x.squared_norm(), "%s")
        work.answer("$S = {{ total }}$", total=%s)
        return {"total": total}
    """


@pytest.mark.parametrize(
    ("parts", "codes"),
    [
        (("work.where(x=x)", "sum_i x_i^2", "total"), []),
        (("work.where(x=x)", "sum_i x_i", "total"), ["formula"]),
        (("work.where(x=x)", "sum_i x_i^2", "total + 1"), ["formula"]),
        (("", "sum_i x_i", "total"), []),
    ],
)
def test_a_solvers_formula_must_give_its_result(project, parts, codes):
    project.blocks("- {solver: own, expect: {total: 41}}").write({"compute/own.py": SOLVER % parts})
    assert [found.code for found in project.check().diagnostics if found.severity == "error"] == codes


def test_the_proof_marks_each_equation_even_when_the_audit_fails(project):
    project.blocks("- text: $1 + 1 = 2$, $2 + 2 = 5$, $F = m a$\n- {solver: calc, given: {a: 2 + 3}, expect: {a: 5}}")
    result = project.cli("build", "--proof")
    (proof,) = (project.root / "build").glob("*.pdf")
    text = PdfReader(proof).pages[0].extract_text()
    assert result.returncode == 1 and proof.name.endswith(".proof.pdf")
    assert (text.count("✓"), text.count("✗"), text.count("?")) >= (3, 2, 2) and text.count("✗") == 2
