"""Typst markup to LaTeX, which needs pandoc but no TeX."""

from pathlib import Path

import pytest
from programs import require

from suresheet.base.diagnostics import Refusal
from suresheet.base.source import Location, Sourced
from suresheet.engines.latex.pandoc.to_latex import to_latex

PREAMBLE = """
#let vb(x) = math.bold(math.upright(x))
#let hl(x) = text(rgb("#ff0000"), $#x$)
#let argmax = math.op("argmax", limits: true)
"""


def converted(text, preamble=PREAMBLE):
    require("pandoc")
    text, preamble = Sourced.of_file(text, Path("topic")), Sourced.of_file(preamble, Path("sheet"))
    return to_latex([text], preamble, lambda name: "image.pdf", Location(Path("sheet")))(text)


@pytest.mark.parametrize(
    ("typst", "expected"),
    [
        ("a -(b)/c", r"a - \frac{b}{c}"),
        ("sin(x)/2", r"\frac{\sin(x)}{2}"),
        ("a^b^c", "a^{b^{c}}"),
        ("x^*(a)", r"x^{\ast}(a)"),
        ("(w^((2)))^T", r"\left(w^{(2)}\right)^{T}"),
        ("√x^2", r"\sqrt{x^{2}}"),
        ("exp(1/3)", r"\exp\left(\frac{1}{3}\right)"),
        ("bold(x)^T bold(Sigma)", r"\symbf{x}^{T}\symbfup{\Sigma}"),
        ("cancel(x) dif x", r"\cancel{x}\mathop{}\!\symup{d}x"),
        ("mat(1, 2; 3, 4)", r"{\begin{pmatrix}1 & 2 \\ 3 & 4\end{pmatrix}}"),
        ("mat(delim: #none, 1; 2)", r"{\begin{matrix}1 \\ 2\end{matrix}}"),
        ('vec(delim: "||", 1, 2)', r"{\begin{Vmatrix}1 \\ 2\end{Vmatrix}}"),
        (r"lr(\[a, b\))", r"\left\lbrack a,b \right)"),
        ("(a", "(a"),
        ("⟂̸ A", r"\not\perp A"),
        (r'"a_b \\input{z} 5%"', r"\text{a\_b \textbackslash{}input\{z\} 5\%}"),
        ("vb(x) + hl(42)", r"\symbfup{x} + \sscolor{1.00,0.00,0.00}{42}"),
        ("argmax_k", r"\operatorname*{argmax}_{k}"),
    ],
)
def test_a_formula_keeps_its_meaning(typst, expected):
    assert "".join(converted(f"${typst}$").split()) == "".join(rf"\({expected}\)".split())


def test_a_string_keeps_the_spaces_beside_it():
    assert converted('$1 "if" x, "SSE" = 2$') == r"\(1\text{ if }x,\text{SSE} = 2\)"


def test_a_wrapped_first_item_stays_in_its_list():
    assert converted("- a\n  b").split() == [r"\begin{itemize}", r"\item", "a", "b", r"\end{itemize}"]


def test_a_table_is_not_a_longtable():
    assert converted("#table(columns: 2, [a], [$b$])").splitlines()[1] == r"\ssrow{{a}{\(b\)}}"


def test_each_line_knows_where_it_was_typed():
    latex = converted("one\n- two $x^2$\n- three\n$ a &= 4 \\\n &= 5 $")
    assert [latex.location_at(latex.index(word)).line for word in ("one", "two", "three", "4", "5")] == [1, 2, 3, 4, 5]


@pytest.mark.parametrize(
    "typst",
    [
        "#rect[a]",
        "#footnote[a]",
        "#overline[a]",
        '#show "a": "b"',
        "#set text(red)",
        '#read("a.txt")',
        '#import "a.typ": *',
        "#context 1",
        "$binom(1, 2, 3)$",
        "$cases(reverse: #true, 1, 2)$",
        "#(red.to-hex())",
    ],
)
def test_what_would_be_lost_is_refused_at_its_line(typst):
    for text, preamble, file in ((f"one\n{typst}", "", "topic"), ("*a*", f"#let a = 1\n{typst}", "sheet")):
        with pytest.raises(Refusal) as refusal:
            converted(text, preamble)
        assert [(it.code, it.file.name, it.line) for it in refusal.value.diagnostics] == [("markup", file, 2)]
