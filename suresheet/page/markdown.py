"""Turns a page's Markdown into Typst markup, which is what the audit and both back ends read."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import accumulate
from typing import Any
from urllib.parse import unquote

from ..base.diagnostics import Diagnostic, Refusal
from ..base.source import Edit, Sourced, part
from ..load.model import Block
from ..pandoc import tex_math
from ..pandoc.held import LETTER, NOTHING, Held, spliced
from ..pandoc.lines import realigned
from ..pandoc.markdown_source import Formula, Source, read_source
from ..pandoc.program import run_script
from ..pandoc.tex_macros import definitions
from . import contents
from .model import Code, Markup, Page, Part, Tabular, Text

_SENTENCE = 24


def convert_markdown(page: Page, diagnostics: list[Diagnostic]) -> None:
    """A table, a listing or an image in a block's text becomes a part of its box, as if it had its own key."""
    boxes = [box for section in page.sections for box in section.boxes]
    bodies = {it.body for box in boxes for it in box.parts if isinstance(it, Text)}
    held, macros = Held(page.where), ""
    sources: dict[Markup, Source] = {}
    prepared: dict[str, str] = {}
    for markup in page.markups:
        try:
            if markup.markdown is None:
                continue
            if markup is page.preamble:
                macros = tex_math.prepared(definitions(markup.markdown), held, macros=True)
                continue
            source = read_source(markup.markdown, inline=markup not in bodies)
            prepared |= {it.tex: tex_math.prepared(it.tex, held) for it in source.formulas.values()}
            sources[markup] = source
            diagnostics += source.warnings
        except Refusal as refusal:
            diagnostics += refusal.diagnostics
            if markup is page.preamble:
                return
    if not sources:
        return
    texts = [
        {"markdown": it.markdown, "split": markup in bodies, "typed": {key: it.held[key] for key in it.formulas}}
        for markup, it in sources.items()
    ]
    request = {"macros": macros + tex_math.MACROS, "formulas": list(prepared.values()), "texts": texts}
    answer = run_script("from_markdown.lua", request, "`markup: markdown`", next(iter(sources)).where)
    formulas = dict(zip(prepared, answer["formulas"], strict=True))
    parts = {
        markup: list(_Converted(markup, source, formulas, held, diagnostics).parts(blocks))
        for (markup, source), blocks in zip(sources.items(), answer["texts"], strict=True)
    }
    for box in boxes:
        box.parts[:] = [new for it in box.parts for new in (parts.get(it.body, [it]) if isinstance(it, Text) else [it])]


class _Converted:
    def __init__(
        self, markup: Markup, source: Source, formulas: Mapping[str, Any], held: Held, diagnostics: list[Diagnostic]
    ) -> None:
        assert markup.writer
        self.markup, self.writer, self.source = markup, markup.writer, source
        self.formulas, self.held, self.diagnostics = formulas, held, diagnostics

    def parts(self, blocks: list[dict[str, Any]]) -> Iterator[Part]:
        texts = [text for block in blocks for text in block["texts"]]
        located = realigned(self.source.markdown, "\0".join(texts))
        ends = accumulate(len(text) + 1 for text in texts)
        pieces = (_tidied(part(located, end - 1 - len(text), end - 1)) for text, end in zip(texts, ends, strict=True))
        for block in blocks:
            own = [next(pieces) for _ in block["texts"]]
            if block["kind"] == "table":
                yield self._table(own, block["aligns"])
            elif block["kind"] == "code":
                yield Code(spliced(own[0], self.source.held.__getitem__), block["language"], own[0].where)
            elif block["kind"] == "image":
                name = Sourced(unquote(self.source.held.restored(own[0])), own[0].where)
                try:
                    yield contents.image(Block.model_construct(), name, self.writer)
                except Refusal as refusal:
                    self.diagnostics += refusal.diagnostics
            elif len(blocks) == 1:
                self.markup.text = self._filled(own[0])
                yield Text(self.markup)
            else:
                yield Text(self._markup(own[0], cell=False))

    def _table(self, texts: list[Sourced], aligns: list[str]) -> Tabular:
        count = len(aligns)
        cells = [self._markup(text, cell=True) for text in texts]
        header, *rows = [cells[start : start + count] for start in range(0, len(cells), count)]
        if not rows:
            header, rows = [], [header]
        prose = [
            j
            for j, align in enumerate(aligns)
            if align == "AlignLeft" or (align == "AlignDefault" and max(map(len, texts[j::count])) > _SENTENCE)
        ]
        return Tabular(header if any(texts[:count]) else [], rows, [], prose, texts[0].where)

    def _markup(self, typst: Sourced, *, cell: bool) -> Markup:
        self.writer.page.markups.append(markup := replace(self.markup, text=self._filled(typst), cell=cell))
        return markup

    def _filled(self, typst: Sourced) -> Sourced:
        return self.writer.filled(spliced(typst, self._restored))

    def _restored(self, stand_in: str) -> str:
        if formula := self.source.formulas.get(stand_in):
            return self._equation(formula)
        typed = self.source.held[stand_in]
        return "#linebreak();" if typed.startswith("<") else typed

    def _equation(self, formula: Formula) -> str:
        answer = self.formulas[formula.tex]
        if "problem" in answer:
            self.diagnostics.append(tex_math.unreadable(formula.tex, answer["problem"]))
            return ""
        # A new line at the margin would end the list item that the formula is in.
        math = tex_math.finished(answer["typst"], self.held).replace("\n", " ").removesuffix(" \\")
        return realigned(formula.tex, f"$ {math} $" if formula.display else f"${math}$")


def _tidied(text: Sourced) -> Sourced:
    """Without the marks that steered the parser. What then starts the text must not start a list or a heading."""
    edits = [Edit(*mark.span(), "") for mark in re.finditer(f"^{NOTHING} |{NOTHING}|{LETTER}", text)]
    if marker := re.match(rf"{NOTHING} (?:(?=(?:[-+/]|=+)(?:\s|$))|[0-9]+(?=\.(?:\s|$)))", text):
        edits.append(Edit(marker.end(), marker.end(), "\\"))
    return text.edited(edits)
