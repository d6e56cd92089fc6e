"""Plain text in Typst source, where it must stay text."""

import re
from collections.abc import Callable

from ...base.diagnostics import Refusal, error
from ...base.source import Edit, Sourced

SLOT = re.compile(r"\{\{ +([^{}\s](?:[^{}\n]{0,300}[^{}\s])?) +\}\}")

_WORDS = re.compile(r"[^\W\d_][^\W_]*(?: [^\W_]+)*")
_ESCAPED = re.compile(r'[\\"\x00-\x1f\x7f-\x9f\u2028\u2029]')
# As in Markdown, `$5 and $10` is not a formula.
_KEPT_IN_TITLES = re.compile(rf"\\\$|\$(?=\S)[^$]*[^\s$\\]\$(?![0-9])|\$ [^$]+ \$|{SLOT.pattern}")


def quoted(text: str) -> str:
    """A Typst string, which is also upright text in math."""
    return '"' + _ESCAPED.sub(lambda c: f"\\{c[0]}" if c[0] in '\\"' else f"\\u{{{ord(c[0]):x}}}", text) + '"'


def as_markup(text: str) -> str:
    return text if not text or _WORDS.fullmatch(text) else f"#{quoted(text)};"


def as_markdown(text: str) -> str:
    return re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", text)


def title_markup(title: Sourced, escape: Callable[[str], str] = as_markup) -> Sourced:
    """Escape all but the formulas and slots of a title."""
    edits, done = [], 0
    for start, end in [*(kept.span() for kept in _KEPT_IN_TITLES.finditer(title)), (len(title), len(title))]:
        if opened := re.search(r"\$[A-Za-z\\(]", title[done:start]):
            hint = "Close the formula with `$`, or write `\\$` for a dollar sign."
            raise Refusal(error("markup", title.location_at(done + opened.start()), "this `$` is not closed", hint))
        edits.append(Edit(done, start, escape(re.sub(r"\s+", " ", title[done:start].rstrip("\n")))))
        if title.startswith("$ ", start):
            edits.append(Edit(start, end, f"${title[start + 1 : end - 1].strip()}$"))
        done = end
    return title.edited(edits)
