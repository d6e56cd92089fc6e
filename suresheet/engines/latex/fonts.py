"""The fonts of a LaTeX page: TeX Live's own, and a copy of any other that the sheet needs."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ...base.source import Edit, Sourced
from ...page.fonts import typst_fonts
from ...page.model import Page
from .assets import Assets
from .pandoc.tex_text import escaped

_CJK = "\u1100-\u11ff\u2e80-\u9fff\uac00-\ud7af\uf900-\ufaff\ufe30-\ufe4f\uff00-\uffef\U00020000-\U0003ffff"
# Anything but Latin letters, common punctuation and CJK may be missing from the font in use.
_RARE = re.compile(f"[^\0-\u017f\u0300-\u036f–—‘’“”…{_CJK}][\u0300-\u036f\u20d0-\u20ff]*|[\ufe0e\ufe0f]")
_SHAPES = {"BoldFont": (700, "normal"), "ItalicFont": (400, "italic"), "BoldItalicFont": (700, "italic")}


@dataclass(frozen=True)
class Fonts:
    """Each font is its arguments for fontspec."""

    chosen: list[str]
    """From `layout.font`."""
    spare: list[str]
    """For the characters that the others lack."""
    cjk: bool


def choose_fonts(page: Page, root: Path, characters: str, assets: Assets) -> Fonts:
    faces = typst_fonts(root, page.layout.font, page.language)[0].fonts()
    chosen = [*page.layout.font, *(["Noto Sans JP"] if page.language.startswith("ja") else [])]
    spare = sorted({face.family for face in faces if face.path and Path(face.path).is_relative_to(root / "fonts")})
    # Fandol has the characters of GB 2312, and only some of the others.
    hanzi = "".join(re.findall("[\u3400-\u9fff]", characters))
    spare += ["Noto Sans SC"] if b"?" in hanzi.encode("gb2312", "replace") else []
    spare += ["Noto Sans KR"] if re.search("[\uac00-\ud7af]", characters) else []
    spare += ["Noto Emoji"] if re.search("[\u2600-\u27bf\u2b50\U0001f300-\U0001faff]", characters) else []
    chosen_fonts, spare_fonts = ([_font(family, faces, assets) for family in group] for group in (chosen, spare))
    return Fonts(chosen_fonts, spare_fonts, bool(re.search(f"[{_CJK}]", characters)))


def with_fallbacks(source: Sourced) -> Sourced:
    body = source.find(r"\begin{document}")
    return source.edited(
        Edit(*rare.span(), "" if rare[0] in "\ufe0e\ufe0f" else rf"\ssglyph{{{rare[0]}}}")
        for rare in _RARE.finditer(source, max(body, 0))
        if not re.search(r"figures/[^{}\s]*$", source[max(rare.start() - 300, 0) : rare.start()])
    )


def _font(family: str, faces: list[Any], assets: Assets) -> str:
    files = [face for face in faces if face.family.casefold() == family.casefold() and face.path]
    if not files:
        return f"{{{escaped(family)}}}[]"

    def nearest(weight: int, style: str) -> str:
        face = min(files, key=lambda it: (it.style != style, abs(it.weight - weight), abs(it.stretch - 1), it.path))
        return Path(assets.add(Path(face.path).read_bytes(), Path(face.path).suffix.lower())).name

    shapes = ", ".join(f"{key}={nearest(*shape)}" for key, shape in _SHAPES.items())
    return f"{{{nearest(400, 'normal')}}}[Path={assets.folder}/, {shapes}]"
