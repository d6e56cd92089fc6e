from pypdf import PdfReader

BLOCKS = "".join(f"- text: Block{n} {'Words that fill the line and go on. ' * 9}\n" for n in range(90))


def pages(project, layout):
    report = project.blocks(BLOCKS, f"layout: {layout}").build()
    return len(PdfReader(project.pdf).pages), report.font_sizes


def test_the_largest_size_that_fits_is_chosen(project):
    count, sizes = pages(project, "{font_size: 12pt, max_pages: 2}")
    assert count == 2
    assert "Block89" in project.text()
    assert pages(project, f"{{font_size: {sizes['sheet'] + 0.1:.1f}pt}}")[0] == 3


def test_a_sheet_that_fits_keeps_its_size(project):
    assert pages(project, "{font_size: 8pt, max_pages: 20}")[1] == {"sheet": 8}


def test_a_formula_that_is_too_wide_asks_for_smaller_type(project):
    project.blocks(f"- text: $ sqrt({' + '.join('x' * 45)}) $", "layout: {font_size: 14pt, max_pages: 1}")
    assert 5 < project.build().font_sizes["sheet"] < 14


def test_when_nothing_fits_the_overshoot_and_largest_topics_are_named(project):
    project.blocks(BLOCKS, "layout:\n  min_font_size: 8pt\n  max_pages: 1")
    found = project.write({"content/topics/0.yaml": "title: Small\nblocks: [{text: x}]"}).problem()
    assert (found.code, found.file.name, found.line) == ("fit", "sheet.yaml", 4)
    assert "over `max_pages: 1`" in found.message
    assert found.message.index("Topic (") < found.message.index("Small (")
