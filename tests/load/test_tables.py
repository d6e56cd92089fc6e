"""CSV files as spreadsheets save them."""

import pytest

ROWS = [["天气", "Wind", "Hours"], ["晴", "weak", "1.5"], ["雨", "strong", "2"], ["晴", "weak, gusty", "4"]]
SOLVER = """
    from suresheet import Table
    from suresheet.maths import total

    def read(work, data: Table):
        return {"sky": data.column("天气"), "wind": data.column("Wind"), "hours": total(data.numbers("Hours"))}
    """
BLOCK = """
    - solver: read
      given: {data: {file: ../d.csv%s}}
      expect: {sky: [晴, 雨, 晴], wind: [weak, strong, 'weak, gusty'], hours: 15/2}
    """


def csv(delimiter=",", end="\n", cell=lambda text: f'"{text}"' if "," in text else text, rows=ROWS):
    return "".join(delimiter.join(map(cell, row)) + end for row in rows)


def with_csv(project, data, keys=""):
    return project.blocks(BLOCK % keys).write({"compute/read.py": SOLVER, "content/d.csv": data})


@pytest.mark.parametrize(
    "data",
    [
        csv().encode(),
        csv().rstrip().encode(),
        csv(";", cell=str).encode(),
        csv("\t", cell=str).encode(),
        csv(cell=lambda text: f'"{text}"').encode(),
        csv(" ; ", cell=str).encode(),
        csv(", ").encode(),
        csv(end="\n\n,,\n").encode(),
        csv(end=",\r\n").encode(),
        csv(end="\r").encode(),
        csv().replace("Wind", "WIND").encode(),
        ("sep=;\r\n" + csv(";")).encode(),
        csv(end="\r\n").encode("utf-8-sig"),
        csv(end="\r\n").encode("gbk"),
        csv("\t", "\r\n").encode("utf-16"),
    ],
)
def test_saved_forms_give_the_same_result(project, data):
    report = with_csv(project, data).check()
    assert (report.diagnostics, report.expectations) == ([], 7)


def test_encoding_overrides_the_guess(project):
    data = csv().replace("气", "氣").encode("big5")
    with_csv(project, data, ", encoding: big5").write({"compute/read.py": SOLVER.replace("气", "氣")})
    assert project.check().ok


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        ("Weather log\n" + csv(), 1, "title"),
        ("Weather log,,\n" + csv(), 1, "title"),
        (csv() + "合计,,7.5\n", 5, "totals"),
        (csv() + ",,7.5\n", 5, "totals"),
        (csv(";").replace("1.5", "1,5"), 2, "decimal comma"),
        (csv().replace("strong,2", "strong"), 3, "row 2 has 2 cells for 3 columns: no cell for column `Hours`"),
        (csv().replace("strong,2", "strong,"), 3, "row 2, column `Hours` is empty"),
        (csv().replace("strong,2", "NaN,2"), 3, "row 2, column `Wind` holds `NaN`"),
        (csv().replace("strong,2", '"strong,2'), 3, "quote"),
    ],
)
def test_ambiguous_files_are_refused_with_the_cause(project, text, line, said):
    found = with_csv(project, text.encode()).problem()
    assert (found.file.name, found.line) == ("d.csv", line)
    assert said in f"{found.message} {found.hint}"


def test_data_prints_as_typed(project):
    cells = [
        "#panic()",
        "a_b*c*",
        "$5",
        "<x>",
        "// y",
        r"\input{z}",
        "50% & up",
        "a--b",
        "it's",
        "{{ a.b }}",
        "]",
        "1=2",
    ]
    project.write(
        {"content/d.csv": "a column so wide that the table is not folded into two halves\n" + "\n".join(cells)}
    ).blocks("- table: {file: ../d.csv}")
    assert "".join(cells).replace(" ", "") in project.text()
