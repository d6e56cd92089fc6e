"""The fonts that ship with Suresheet and its dependencies, and a project's own."""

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


def shipped_folders() -> list[Path]:
    """Source Sans 3; Noto Sans with Chinese, Japanese and Korean; and emoji, symbols and other scripts."""
    spec = find_spec("rendercv_fonts")
    assert spec and spec.origin
    package = Path(spec.origin).parent
    return [package / "Source Sans 3", package / "Noto Sans", Path(__file__).parents[1] / "fonts"]


def figure_font_files() -> list[Path]:
    latin, noto, _ = shipped_folders()
    return [*sorted(latin.glob("*.ttf")), *sorted(noto.glob("NotoSansSC-*.ttf"))]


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

    fonts = Fonts(system, True, [str(folder) for folder in [own, *shipped_folders()] if folder])
    return fonts, {family.casefold(): family for family in fonts.families()}
