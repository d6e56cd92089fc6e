import os
import shutil
from pathlib import Path

import pytest
from programs import require

import suresheet
from suresheet.pandoc import program

SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"><rect width="40" height="20"/></svg>'


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("**定义：**熵", "#strong[定义：]熵"),
        ("和**「引号」**内", "和#strong[「引号」]内"),
        ("是**$x$**的", "是#strong[$x$]的"),
        ("类别\n比例", "类别比例"),
        ("*a* `$b$`", "#emph[a] `$b$`"),
        ("- a\n  - b\n- c", "- a\n  - b\n- c"),
        ("# Head", "#strong[Head]"),
        ("a<br>b", "a#linebreak();b"),
    ],
)
def test_markdown_becomes_typst(typst, text, expected):
    assert typst(text) == expected


def test_what_is_not_markdown_prints_as_typed(markdown):
    lines = ["costs $5 and $10", "<b>x</b> <!-- y -->", "#panic() @ref // z", "[Note]: word"]
    printed = markdown("\n\n".join(lines)).text()
    assert [line for line in lines if "".join(line.split()) not in printed] == []


def test_latex_outside_a_formula_is_printed_with_a_warning(markdown):
    project = markdown("one\n\\input{secret}")
    found = project.problem()
    assert (found.severity, found.line) == ("warning", 5)
    assert suresheet.build(project.root, format="typ").ok
    assert r"\\input{secret}" in (project.root / "build/sheet.typ").read_text(encoding="utf-8")


def test_tables_code_and_images_become_parts_of_the_box(markdown):
    text = """
        Before
        | Rule | $P(a|b)$ |
        |:--|--|
        | > 5 | a \\| b |

        ```python
        price = "$a$"
        ```

        ![a box](../my%20box.svg)

        After
    """
    project = markdown(text).write({"content/my box.svg": SVG})
    assert 'BeforeRule𝑃(𝑎|𝑏)>5a|bprice="$a$"After' in project.text()
    assert [project.source().count(call) for call in ("#ss-data(", "#ss-listing(", "#ss-picture(")] == [1, 1, 1]


def test_a_cell_beyond_the_header_is_refused(markdown):
    assert markdown("| a | b |\n|--|--|\n| 1 | 2 |\n| 1 | 2 | 3 |").problems() == [("table", 7)]


@pytest.mark.parametrize("text", ["one\n\n![](../../../box.svg)", "one\n\nin a line ![](../../../box.svg)"])
def test_an_image_outside_the_project_is_refused(markdown, text):
    project = markdown(text)
    (project.root.parent / "box.svg").write_text(SVG)
    assert project.problems() == [("path", 6)]


def test_titles_and_cells(project):
    require("pandoc")
    blocks = r"""
        - title: Gain (of [1]) *a* $\frac{1}{2}$
          markup: markdown
          table: {columns: ["> 5", "1. a"], rows: [["- b", "**c**"]]}
        - text: Still *Typst*, $1/3$
    """
    assert "Gain(of[1])*a*12>51.a-bcStillTypst,13" in project.blocks(blocks).text()


def test_a_missing_character_is_found_on_its_line(markdown):
    assert markdown("one two\n- three\n- four ༀ\n- five").problems() == [("glyph", 6)]


def test_one_run_of_pandoc_converts_an_edition(markdown, monkeypatch):
    runs, answer = [], program._answer
    monkeypatch.setattr(program, "_answer", lambda *request: runs.append(request) or answer(*request))
    project = markdown("$a$", more="".join(f"- text: $x_{n}$\n" for n in range(20)))
    assert project.problems() == []
    assert len(runs) == 1


def test_without_pandoc_only_markdown_is_refused(project, monkeypatch):
    monkeypatch.setenv("PATH", str(project.root))
    assert project.blocks("- text: $x$").problems() == []
    found = project.blocks("- text: $x$\n- {text: $x$, markup: markdown}").problem()
    assert (found.code, found.line) == ("program", 4)
    assert "conda install" in found.hint


@pytest.mark.skipif(os.name == "nt", reason="the stand-in for pandoc is a shell script")
def test_an_old_pandoc_is_named(project, monkeypatch):
    project.write({"bin/pandoc": f"#!{shutil.which('sh')}\necho pandoc 2.17.1\n"})
    (project.root / "bin/pandoc").chmod(0o755)
    monkeypatch.setenv("PATH", str(project.root / "bin"))
    assert "version 2.17.1" in project.blocks("- {text: a, markup: markdown}").problem().message


@pytest.mark.parametrize("engine", ["typst", "latex"])
def test_the_example_builds(tmp_path, engine):
    require("pandoc", *["xelatex"] * (engine == "latex"))
    report = suresheet.build(Path(__file__).parents[2] / "examples/markdown", out=tmp_path, engine=engine, strict=True)
    assert report.ok, report.diagnostics
    assert report.equations_checked >= 5
    assert (tmp_path / "notes.pdf").is_file()
