"""The characters that 0.1 printed in its emoji, symbol and script fonts still have a font."""

import re
from pathlib import Path

from pypdf import PdfReader

RANGES = (Path(__file__).parent / "0.1/gave/characters.txt").read_text().split()
SCRIPTS = "Arabic Armenian Bengali Devanagari Ethiopic Georgian Gujarati Gurmukhi Hebrew Kannada Khmer Lao Malayalam"
FAMILIES = [f"Noto Sans {name}" for name in f"{SCRIPTS} Myanmar Oriya Sinhala Symbols Tamil Telugu Thai".split()]


def test_each_character_builds(project):
    spans = [[int(end, 16) for end in span.split("-")] for span in RANGES]
    boxes = ["".join(f'#box("\\u{{{code:x}}}") ' for code in range(first, last + 1)) for first, last in spans]
    assert project.blocks("".join(f"- text: '{text}'\n" for text in boxes)).problems() == []


def test_each_family_can_be_named_and_has_a_bold(project):
    project.blocks("- text: '*שלום ไทย 🎲*'", f"layout: {{font: [{', '.join(FAMILIES)}, Noto Emoji]}}").build()
    fonts = PdfReader(project.pdf).pages[0]["/Resources"]["/Font"].values()
    names = {re.sub(r".*\+", "", font.get_object()["/BaseFont"]) for font in fonts}
    assert {"NotoSansHebrew-Bold", "NotoSansThai-Bold", "NotoEmoji-Bold"} <= names
