import io

import pytest
import typst
from PIL import Image
from pypdf import PdfReader


def picture(kind, mode="RGB"):
    Image.new(mode, (60, 40)).save(data := io.BytesIO(), kind)
    return data.getvalue()


@pytest.mark.parametrize(
    ("name", "kind", "mode"),
    [
        ("a.png", "png", "RGBA"),
        ("照片 1.JPG", "jpeg", "RGB"),
        ("really-a-jpeg.png", "jpeg", "L"),
        ("a.gif", "gif", "P"),
        ("a.webp", "webp", "RGB"),
    ],
)
def test_an_image_reaches_the_pdf_and_the_source_stands_alone(project, name, kind, mode):
    project.write({f"content/{name}": picture(kind, mode)}).blocks(f"- {{image: ../{name}, width: 50%}}").build()
    assert [image.image.size for image in PdfReader(project.pdf).pages[0].images] == [(60, 40)]
    assert len(PdfReader(io.BytesIO(typst.compile(str(project.root / "build/sheet.typ")))).pages[0].images) == 1


def test_a_damaged_image_is_reported_at_its_line(project):
    project.write({"content/a.png": picture("png")[:40]}).blocks("- text: x\n  image: ../a.png")
    found = project.problem()
    assert (found.file.name, found.line) == ("a.yaml", 4)
