"""The Typst back end."""

import json
import re
from collections.abc import Callable, Iterable
from itertools import pairwise
from pathlib import Path
from typing import Any

import typst

from ..diagnostics import Diagnostic, Refusal
from ..render.escaping import quoted
from ..render.page import Markup, Page
from ..render.templating import Templates
from ..source import Edit, Location, Sourced
from .base import Extent
from .fonts import typst_fonts
from .typst_errors import MAIN, Explainer

PNG_PPI = 200
# As PDF/A, a missing glyph is an error and not an empty box, so every format goes through it.
_PDF: dict[str, Any] = {"pdf_standards": "a-2b", "timestamp": 0, "pdf_tags": False}

_POSITIONS = """
#context [#std.metadata((..std.query(std.heading.where(level: 1)).map(it => it.location()), std.here())
  .map(at => (at.page(), at.position().x.pt(), at.position().y.pt())))<suresheet-positions>]
"""
_INDENTS_EMS = 4
_FORMULA = re.compile(r'\\.|#"(?:[^"\\]|\\.)*"|\$\s(?:[^$\\]|\\.)*\s\$|\$((?:[^$\\]|\\.)*)\$', re.DOTALL)
_UNRULY = re.compile(r'#(?!")|(?<![$\w])[\w/:.?=&%-]{18,}', re.ASCII)


class TypstEngine:
    def __init__(self, page: Page, root: Path, warnings: list[Diagnostic]) -> None:
        self.page, self.root, self.warnings = page, root, warnings
        self.fonts, self.families = typst_fonts(root, page.layout.font, page.language)
        filters: dict[str, Callable[..., Any]] = {
            "quoted": _quoted,
            "place": self._place,
            "array": _array,
            "unruly": _unruly,
            "with_long_formula": self._with_long_formula,
        }
        self.templates = Templates(root, "typst", filters)
        self.explainer = Explainer(root, page, self.templates.is_built_in)

    def source(self, size: float) -> Sourced:
        return self.templates.render("sheet.typ.j2", self.page.where, page=self.page, size=size, fonts=self.families)

    def measure(self, size: float) -> Extent:
        source = self.source(size)
        source = source.edited([Edit(len(source), len(source), _POSITIONS)])
        found = self._run(source, lambda compiler: compiler.query("<suresheet-positions>", field="value", one=True))
        layout = self.page.layout
        stride = layout.column_width(size) + layout.gutter_ems * size
        *starts, length = (
            page
            - 1
            + (min((x - layout.margin[0] + 1) // stride, layout.columns - 1) + y / layout.page_size[1]) / layout.columns
            for page, x, y in json.loads(found)
        )
        return Extent(length, starts)

    def export(self, size: float, format: str) -> dict[str, bytes]:
        source, name = self.source(size), self.page.name
        pdf, warnings = self._run(source, lambda compiler: compiler.compile_with_warnings(**_PDF))
        self.warnings += self.explainer.warnings(source, warnings)
        files = {**self.page.assets, f"{name}.typ": source.encode()}
        if format == "pdf":
            files[f"{name}.pdf"] = pdf
        elif format != "typ":
            images = self._run(source, lambda compiler: compiler.compile(format=format, ppi=PNG_PPI))
            images = images if isinstance(images, list) else [images]
            files |= {f"{name}-{number}.{format}": image for number, image in enumerate(images, 1)}
        return files

    def _run(self, source: Sourced, action: Callable[[Any], Any]) -> Any:
        try:
            return action(self._compiler(source))
        except RuntimeError:
            pass
        # A failed query does not say where it failed, so every failure is explained from a compilation.
        raise Refusal(*self.explainer.errors(source, lambda text: self._compiler(text).compile(**_PDF)))

    def _compiler(self, source: str) -> Any:
        files: Any = {MAIN: source.encode(), **self.page.assets}
        return typst.Compiler(files, root=str(self.root), font_paths=self.fonts)

    def _place(self, where: Location) -> Sourced:
        file = where.file.relative_to(self.root) if where.file.is_relative_to(self.root) else where.file
        return Sourced(quoted(f"{file.as_posix()}:{where.line}"), where)

    def _with_long_formula(self, markup: Markup, column_ems: float) -> bool:
        """No character of a formula's source prints wider than an em, unless it is part of a macro's name."""
        most = 0 if self.page.preamble else column_ems - _INDENTS_EMS
        return any(len(inline or "") > most for inline in _FORMULA.findall(markup.text))


def _unruly(markup: Markup) -> bool:
    """Whether the text holds code or a long word."""
    return bool(_UNRULY.search(markup.text))


def _quoted(text: str) -> str:
    if not isinstance(text, Sourced):
        return quoted(text)
    bounds = [offset for offset, _ in text.marks] + [len(text.rstrip("\n"))]
    spans = [(start, end) for start, end in pairwise(bounds) if start < end]
    escaped = text.edited([*(Edit(a, b, quoted(text[a:b])[1:-1]) for a, b in spans), Edit(bounds[-1], len(text), "")])
    return Sourced(f'"{escaped}"', tuple((at + bool(at), place) for at, place in escaped.marks))


def _array(numbers: Iterable[int]) -> str:
    return f"({''.join(f'{number}, ' for number in numbers)})"
