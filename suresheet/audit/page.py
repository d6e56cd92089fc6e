"""The audit of a sheet: every passage that it prints, typed or generated."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from ..base.diagnostics import Report
from ..base.source import Marks, Sourced
from ..syntax.tokens import Unsure
from ..syntax.typst.code import Scope
from ..syntax.typst.tree import parse
from .findings import Outcome
from .habits import SUSPECT
from .judge import Judge
from .screening import may_be_a_chain, may_compare_numbers
from .typst_source import TypstAudit

_WORD = re.compile(r"[^\W\d_]{2,}")


@dataclass(frozen=True)
class Passage:
    """Typst markup as it goes on the page, with its values inserted."""

    text: Sourced
    log_base: str | None = None
    """What a bare `log` means: "2", "e", "10". With None, any of the three."""
    cell: bool = False
    """A table cell, in which one chain in plain text is checked too."""
    typed: bool = True
    """False for a solver's steps, which have no LaTeX habits and convert no units."""
    checked: bool = True
    """False under `audit: false`, which leaves only the warnings about LaTeX habits."""
    _marks: Marks = field(init=False, repr=False)

    def __post_init__(self) -> None:
        # The same text at another line is another passage.
        object.__setattr__(self, "_marks", self.text.marks)


def audit_page(passages: Sequence[Passage], preamble: str, root: Path) -> Report:
    """Check the arithmetic of every passage, with the macros of `preamble` expanded.

    Nothing is compiled and no file under `root` is read, so the work is bounded whatever the text holds.
    """
    return audit_passages(passages, preamble, Report())


def audit_passages(passages: Sequence[Passage], preamble: str, report: Report) -> Report:
    for passage in passages:
        text = passage.text
        if "$" in text or passage.cell:
            outcome = _audit(str(text), str(preamble), passage.log_base, passage.cell, passage.typed, passage.checked)
            outcome.record(report, text)
    return report


@lru_cache(maxsize=16384)
def _audit(text: str, preamble: str, log_base: str | None, cell: bool, typed: bool, checked: bool) -> Outcome:
    macros = _macros(preamble).names
    plain_chain = checked and cell and may_be_a_chain(text)
    has_macro = "#let" in text or (bool(macros) and any(word in macros for word in _WORD.findall(text)))
    has_numbers = checked and (has_macro or may_compare_numbers(text))
    if not (plain_chain or ("$" in text and (has_numbers or (typed and SUSPECT.search(text))))):
        return Outcome()
    audit = TypstAudit(Judge(text, log_base, typed), checked)
    scope = Scope(macros.copy())
    try:
        tree = parse(text)
        if plain_chain:
            audit.cell(tree, 0, len(text), scope)
        else:
            audit.markup(tree, 0, scope)
    except (Unsure, RecursionError):
        return audit.judge.unreadable(0, len(text), "it is nested too deeply to read")
    return audit.outcome


@lru_cache(maxsize=8)
def _macros(preamble: str) -> Scope:
    scope = Scope()
    try:
        TypstAudit(Judge(preamble, typed=False), checked=False).markup(parse(preamble), 0, scope)
    except Unsure:
        return Scope()
    return scope
