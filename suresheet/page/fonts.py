"""The fonts that ship with Suresheet's dependencies, and a project's own."""

from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from ..base.diagnostics import Refusal, error, suggest
from ..base.source import Sourced

if TYPE_CHECKING:
    from typst import Fonts

_CJK = {"ja": "Noto Sans JP", "ko": "Noto Sans KR"}
ADD_A_FONT = "Put a font that has it (.ttf or .otf) in the project's fonts/ folder, or use another character."


def _package(name: str) -> Path:
    spec = find_spec(name)
    assert spec and spec.origin
    return Path(spec.origin).parent


def figure_font_files() -> list[Path]:
    shipped = _package("rendercv_fonts")
    return [
        *sorted((shipped / "Source Sans 3").glob("*.ttf")),
        *sorted((shipped / "Noto Sans").glob("NotoSansSC-*.ttf")),
    ]


def typst_fonts(root: Path, chosen: list[Sourced], language: str) -> "tuple[Fonts, list[str]]":
    """The fonts to load and the families to use. System fonts are read only if `layout.font` names one."""
    files = tuple((file, file.stat().st_mtime_ns) for file in sorted((root / "fonts").rglob("*")) if file.is_file())
    for system in (False, True):
        fonts, families = _load(root / "fonts" if files else None, files, system)
        if not (missing := [name for name in chosen if name.casefold() not in families]):
            defaults = ["Source Sans 3", _CJK.get(language.partition("-")[0], "Noto Sans SC"), "Noto Emoji"]
            return fonts, list(dict.fromkeys([*chosen, *defaults]))
    hint = f"{suggest(missing[0], sorted(families.values()), 'fonts')} A font file can go in the project's fonts/."
    raise Refusal(error("font", missing[0].where, f"there is no font `{missing[0]}`", hint))


@lru_cache(maxsize=4)
def _load(own: Path | None, _files: object, system: bool) -> "tuple[Fonts, dict[str, str]]":
    from typst import Fonts

    shipped = _package("rendercv_fonts")
    folders = [own, shipped / "Source Sans 3", shipped / "Noto Sans", _package("manimgx_fonts")]
    fonts = Fonts(system, True, [str(folder) for folder in folders if folder])
    return fonts, {family.casefold(): family for family in fonts.families()}
