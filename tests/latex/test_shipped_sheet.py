import re
import shutil
import subprocess
from collections import Counter
from pathlib import Path

import pytest
from programs import require
from pypdf import PdfReader

CONTENT = Path(__file__).parents[2] / "content"


def bookmarks(pdf):
    """Each topic's title, with the number of titled boxes below it."""
    topics = []
    for entry in PdfReader(pdf).outline:
        if isinstance(entry, list):
            topics[-1] = (topics[-1][0], len(entry))
        else:
            topics.append((entry.title, 0))
    return topics


def decimals(pdf):
    text = subprocess.run(["pdftotext", "-raw", pdf, "-"], capture_output=True, check=True).stdout
    return Counter(re.findall(rb"[0-9]+\.[0-9]+", text))


@pytest.mark.parametrize("language", ["zh", "en"])
def test_both_engines_print_the_same_topics_and_numbers(latex, language):
    require("pdftotext")
    shutil.copytree(CONTENT, latex.root / "content")
    for sheet in (latex.root / "content").glob("*.yaml"):
        if sheet.stem != "cheatsheet":
            sheet.unlink()
    # The labels of a figure are text in one PDF and outlines in the other.
    for topic in (latex.root / "content/topics").glob("*.yaml"):
        text = re.sub(r"(?m)^ *figure: .*\n", "", topic.read_text(encoding="utf-8"))
        topic.write_text(re.sub(r"(?m)^([ -]*)solver: .*\n", _without_figure, text), encoding="utf-8")
    typst, tex = (
        latex.build(lang=language, engine=engine, out=latex.root / engine).outputs[0] for engine in ("typst", "latex")
    )
    assert len(bookmarks(typst)) > 20
    assert bookmarks(tex) == bookmarks(typst)
    assert decimals(typst).total() > 500
    assert decimals(tex) == decimals(typst)


def _without_figure(line):
    return f"{line[0]}{' ' * len(line[1])}figure: false\n"
