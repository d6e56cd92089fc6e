"""A second compiler works through a long sheet from its end. That may change nothing but the time."""

import io
import re
import subprocess
import sys

import pytest
import typst
from pypdf import PdfReader

import suresheet
from suresheet.engines.typst import ahead as typst_ahead

BLOCKS = "".join(f"- title: Block{n}\n  text: $x_{n}/2$ {'Words that fill the line. ' * 16}\n" for n in range(100))
BUILD = """
import sys, suresheet
from suresheet.engines.typst import ahead as typst_ahead
typst_ahead.cores = lambda: int(sys.argv[2])
sys.exit(not suresheet.build(sys.argv[1]).ok)
"""


@pytest.fixture
def helped(monkeypatch):
    """The files of each compilation that was given a second compiler, on a machine with two cores."""
    calls, lay_out = [], typst_ahead._lay_out
    monkeypatch.setattr(typst_ahead, "cores", lambda: 2)
    monkeypatch.setattr(typst_ahead, "_lay_out", lambda files, *rest: (calls.append(files), lay_out(files, *rest)))
    return calls


def test_the_pdf_is_the_same_on_one_core_and_on_two(project):
    project.blocks(BLOCKS)
    built = set()
    for cores in "12":
        subprocess.run([sys.executable, "-c", BUILD, project.root, cores], check=True)
        built.add(project.pdf.read_bytes())
    assert len(built) == 1


@pytest.mark.parametrize("sheet", ["", "preamble: '#set text(fill: blue)'"])
def test_the_second_compiler_works_from_the_end_to_past_the_middle(project, helped, sheet):
    project.blocks(BLOCKS, sheet).build()
    (files,) = helped
    pdf = typst.compile({**files, "main": typst_ahead.BACKWARDS.encode()}, ignore_system_fonts=True)
    text = "".join(page.extract_text() for page in PdfReader(io.BytesIO(pdf)).pages)
    order = [int(number) for number in re.findall(r"Block([0-9]+)", text)]
    assert order == list(range(99, order[-1] - 1, -1))
    assert 30 < order[-1] < 50


def test_an_error_in_the_later_half_is_reported_once_at_its_line(project, helped):
    found = project.blocks(BLOCKS + f"- text: $ sqrt({' + '.join('x' * 150)}) $").problem()
    assert (found.code, found.line, len(helped)) == ("overflow", 203, 1)


def test_a_short_sheet_or_a_single_core_gets_no_second_compiler(project, helped, monkeypatch):
    project.blocks("- text: Short").build()
    monkeypatch.setattr(typst_ahead, "cores", lambda: 1)
    assert suresheet.check(project.blocks(BLOCKS).root).ok
    assert not helped
