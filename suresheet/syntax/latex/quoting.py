"""Quotes converted math as the author typed it."""

import re

from ...base.source import Sourced

_GROUPING = re.compile(
    r"(?P<opens>\\begin\{(?:d?array|aligne?d?at\*?)\}\s*\{[^{}]*\}|\\begin\{[^{}]*\}|\{)|(?P<closes>\\end\{[^{}]*\}|\})|\\."
)


def as_typed(text: Sourced, start: int, end: int) -> str:
    """A stretch of Typst as the author typed it, which is in LaTeX if it was converted."""
    typed = [place.typed for _, place in text.marks_in(start, end) if place.typed]
    if not typed:
        return text[start:end]
    latex = typed[0].text[min(it.start for it in typed) : max(it.end for it in typed)]
    primes = text[start:end][len(text[start:end].rstrip("'")) :]
    latex = latex.lstrip("^_ ") + primes * (not latex.rstrip().endswith(("'", "prime", "prime}")))
    latex = latex[1:-1] if re.fullmatch(r"\{(?:[^{}]|\{[^{}]*\})*\}", latex) else latex
    opened: list[int] = []
    for mark in _GROUPING.finditer(latex):
        if mark["opens"]:
            opened.append(mark.end())
        elif mark["closes"] and not opened:
            return latex[: mark.start()].strip() or text[start:end]
        elif mark["closes"]:
            opened.pop()
    return latex[opened[-1] if opened else 0 :].strip() or text[start:end]
