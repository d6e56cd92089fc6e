"""The heights that the style library works out for a table's rows, against those that Typst finds itself."""

import pytest
from pypdf import PdfReader

# Any preamble leaves the heights to Typst.
OWN_RULE = "preamble: '#show table: it => it'"
ROWS = ["[a, $1/2$]", "[b, '$mat(1; 2; 3)$']", "[c, $-0.25$]", "[d, $-0.75$]", r"[e, 'two \ lines']", "[f, $x_i^2$]"]


def places(project, rows, sheet=""):
    table = f"- table: {{columns: [Name, Value], rows: [{', '.join(rows)}]}}\n- text: End"
    project.blocks(table, sheet).build()
    found = []

    def note(text, transform, matrix, _font, _size):
        if text.strip():
            found.extend([transform[4] + matrix[4], transform[5] + matrix[5]])

    PdfReader(project.pdf).pages[0].extract_text(visitor_text=note)
    return found


@pytest.mark.parametrize(
    "rows",
    [
        pytest.param(ROWS, id="plain"),
        pytest.param(ROWS + ROWS[:3], id="folded"),
        pytest.param([*ROWS, f"[g, ${' + '.join('x' * 23)}$]"], id="scaled"),
        pytest.param([*ROWS, f"[g, ${' + '.join('x' * 26)}$]"], id="scaled more"),
        pytest.param([*ROWS, f"[g, ${' + '.join('x' * 60)}$]"], id="wrapped"),
        pytest.param([*ROWS, "[g, '#box(width: 100%, layout(size => v(size.width)))']"], id="code"),
    ],
)
def test_every_cell_stands_where_typst_would_put_it(project, rows):
    assert places(project, rows) == pytest.approx(places(project, rows, OWN_RULE), abs=0.5)


def test_rows_grow_with_the_authors_own_rule_for_cells(project):
    larger = places(project, ROWS, "preamble: '#show table.cell: set text(size: 1.3em)'")
    assert min(larger[1::2]) < min(places(project, ROWS)[1::2]) - 15


def test_rows_grow_with_an_imported_rule_too(project):
    rule = "show table.cell: set text(size: 1.3em)"
    project.write({"content/look.typ": f"#let look(body) = {{ {rule}; body }}"})
    imported = places(project, ROWS, """preamble: '#import "look.typ": look; #show: look'""")
    assert imported == pytest.approx(places(project, ROWS, f"preamble: '#{rule}'"), abs=0.5)
