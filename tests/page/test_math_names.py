"""`$math$` in a column's name or under `names`."""

import pytest
from programs import require

from suresheet.page.names import Name

TABLE = "- table: {file: ../d.csv}\n"
TREE = """
    - solver: decision_tree
      given: {data: {columns: [$x_1$, F, y], rows: [[$a$, p, A], [b, p, B], [b, q, B]]}, target: y}
      expect: {best: $x_1$}
      names: {F: CO$_2$ level, A: $omega_1$}
      text: The best is {{ best }}.
    """


def test_a_header_warns_and_names_the_way(project):
    found = project.blocks(TABLE).write({"content/d.csv": "$x^2$,y\n1,2\n"}).problem()
    assert (found.severity, found.file.name, found.line) == ("warning", "d.csv", 1)
    assert "math_names: true" in found.hint
    assert "$x^2$" in project.blocks(TABLE + "  math_names: false").text()


def test_a_header_is_math_on_request_and_data_stays_text(project):
    project.blocks(TABLE, "math_names: true").write({"content/d.csv": "$x^2$ (#m),y\n$a$,2\n"})
    assert "𝑥2(#m)y$a$2" in project.text()


@pytest.mark.parametrize("header", ["$5", "$5-$10", "US$/A$", "cost ($) per kg ($)", "$$$", "5$ or 10$", "$ in, $ out"])
def test_prices_are_not_math(project, header):
    project.blocks(TABLE).write({"content/d.csv": f'"{header}",y\n1,2\n'})
    assert header.replace(" ", "") in project.text()


def test_a_solver_warns_at_its_columns_and_names(project):
    assert project.blocks(TREE).problems() == [("markup", 4), ("markup", 6), ("markup", 6)]


def test_a_solver_prints_them_in_steps_tables_and_the_answer(project):
    source = project.blocks(TREE, "math_names: true").source()
    for shown in (
        "The best is $x_1$.",
        "Split on $x_1$ first",
        '"Gain"(x_1)',
        '"Gain"("CO"""_2" level")',
        "[$omega_1$]",
    ):
        assert shown in source
    assert project.text().replace("$a$", "").count("$") == 0


def test_bad_math_is_refused_at_its_line(project):
    project.blocks(TABLE, "math_names: true").write({"content/d.csv": b"\n$nosuch$,y\n1,2\n"})
    assert (project.problem().file.name, project.problem().line) == ("d.csv", 2)


def test_a_figure_gets_plain_text():
    assert Name(["CO", '""_2', " ", "Lambda^(-1) sigma_1^2 x_i", ""]).plain == "CO₂ Λ⁻¹ σ₁² x_i"


def test_the_latex_engine_prints_them_too(project):
    require("pandoc", "xelatex")
    text = project.blocks(TREE, "math_names: true").text(engine="latex")
    assert "level" in text
    assert "$" not in text.replace("$a$", "")
