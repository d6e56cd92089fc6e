from support import colors_in

LOOK = r"""
    \definecolor{tip}{HTML}{FF00FF}
    \newcommand\mine{00FFFF} \definecolor{marked}{HTML}{\mine}
    """
BLOCKS = """
    - {style: tip, text: x}
    - {solver: marked, expect: {best: 1}}
    """
SOLVER = "def marked(work):\n    work.table(['a'], [[1], [2]], mark=[0])\n    return {'best': 1}\n"


def test_a_look_is_read_once_and_changes_only_what_it_names(latex):
    latex.write({"compute/marked.py": SOLVER}).blocks(BLOCKS).build(engine="latex")
    before = colors_in(latex.pdf)
    latex.write({"templates/latex/look.tex": LOOK}).build(engine="latex")
    assert colors_in(latex.pdf) ^ before == {"1C6B45", "FF00FF", "FFE494", "00FFFF"}


def test_a_fault_in_it_is_reported_at_its_line(latex):
    latex.blocks("- text: x").write({"templates/latex/look.tex": "% Mine\n\\colorlet{tip}{grey}\n"})
    found, *_ = latex.check(engine="latex").diagnostics
    assert (found.file, found.line) == (latex.root / "templates/latex/look.tex", 2)
