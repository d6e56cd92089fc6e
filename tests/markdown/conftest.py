import textwrap

import pytest

from suresheet.pipeline import passages


@pytest.fixture
def markdown(project):
    """Writes a Markdown block whose text starts on line 4, and gives the project."""

    def write(text, sheet="", more=""):
        text = textwrap.indent(textwrap.dedent(text).strip("\n"), "    ")
        return project.blocks(f"- text: |\n{text}\n{textwrap.dedent(more)}", f"markup: markdown\n{sheet}")

    return write


@pytest.fixture
def typst(markdown):
    """The Typst markup of a Markdown text, which must also pass every check."""

    def convert(text, sheet="", more=""):
        project = markdown(text, sheet, more)
        assert project.problems() == []
        where = [passage.text for passage in passages(project.root) if passage.text.where.file.name == "a.yaml"]
        return next(str(text) for text in where if text.where.line == 4)

    return convert
