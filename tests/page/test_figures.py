import subprocess
import sys

SOLVER = """
    def plot(work, top: int):
        work.figure(lambda canvas: canvas.line([0, 1], [0, top], label=canvas.name("a")) or canvas.ax.legend())
        return {"top": top}
    """
BLOCK = "- {solver: plot, given: {top: 2}, expect: {top: 2}, names: {a: 曲线}%s}"


def drawings(project):
    project.build()
    return {file.name: file.read_bytes() for file in (project.root / "build/figures/sheet").glob("*.svg")}


def test_an_unchanged_build_does_not_import_matplotlib(project):
    project.write({"compute/plot.py": SOLVER}).blocks(BLOCK % "")
    script = "import sys, suresheet; assert suresheet.build().ok; print('matplotlib' in sys.modules)"
    runs = []
    for _ in range(2):
        printed = subprocess.run(
            [sys.executable, "-c", script], cwd=project.root, capture_output=True, text=True
        ).stdout
        runs.append((printed.strip(), project.pdf.read_bytes()))
    assert runs == [("True", runs[0][1]), ("False", runs[0][1])]


def test_a_drawing_follows_its_inputs_and_its_code(project):
    first = drawings(project.write({"compute/plot.py": SOLVER}).blocks(BLOCK % ""))
    second = drawings(project.blocks((BLOCK % "").replace("2", "3")))
    third = drawings(project.write({"compute/plot.py": SOLVER.replace("[0, top]", "[top, 0]")}))
    assert len(first) == len(second) == len(third) == 1
    assert len({*first.values(), *second.values(), *third.values()}) == 3


def test_figure_false(project):
    assert drawings(project.write({"compute/plot.py": SOLVER}).blocks(BLOCK % ", figure: false")) == {}


def test_a_label_that_cannot_be_drawn_is_refused(project):
    project.write({"compute/plot.py": SOLVER}).blocks((BLOCK % "").replace("曲线", "𒀀"))
    assert project.problems() == [("glyph", 3)]


def test_a_fault_in_drawing_code_is_reported_at_its_line(project):
    found = project.write({"compute/plot.py": SOLVER.replace("legend", "legnd")}).blocks(BLOCK % "").problem()
    assert (found.code, found.file.name, found.line) == ("solver-crash", "plot.py", 2)


def test_a_long_legend_label_is_wrapped(project):
    project.write({"compute/plot.py": SOLVER}).blocks((BLOCK % "").replace("曲线", "Strong electrolyte solution"))
    (drawing,) = drawings(project).values()
    assert b"<!-- Strong -->" in drawing
