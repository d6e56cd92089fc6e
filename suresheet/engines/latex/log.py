"""TeX's complaints, moved from the generated source to the line that the author typed."""

import re
from collections.abc import Iterator

from ...base.diagnostics import Diagnostic, error
from ...base.source import Location, Sourced
from ...page.fonts import ADD_A_FONT
from ...page.model import Page
from .xelatex import INSTALL, JOB, Run

# An overfull box of less than this many points stays within the padding of its frame.
_TOLERANCE = 1.0
_ERROR = re.compile(rf"^(?:(?:\./)?{JOB}\.tex:([0-9]+):|\S+\.\w+:[0-9]+:|!) (.+(?:\n\(\w+\) .*)*)", re.MULTILINE)
_OVERFULL = re.compile(r"^Overfull \\hbox \(([0-9.]+)pt too wide\) .*?lines? ([0-9]+)", re.MULTILINE)
_TOO_LARGE = re.compile(r"^suresheet too (wide|tall): ([a-z ]+), ([0-9]+) percent, line ([0-9]+)$", re.MULTILINE)
_REMEDIES = {
    "formula": "Break it into lines, shorten it,",
    "table": "Shorten its widest cells,",
    "line of code": "Break the line,",
    "image": "Lower its `width`,",
}
_SMALLER = "or use fewer columns or smaller type."


def problems_in(run: Run, source: Sourced, page: Page) -> list[Diagnostic]:
    ends = [line.start() for line in re.finditer("\n|\\Z", source)]

    def end_of(line: str) -> int:
        return ends[min(max(int(line), 1), len(ends)) - 1]

    found = list(dict.fromkeys(_errors(run.log, source, page, ends)))
    if run.failed and not found:
        said = " ".join(run.said.split())[-300:] or "it gave no reason"
        return [error("latex", page.where, f"xelatex failed: {said}", f"Check the images and fonts. {INSTALL}")]
    if any(problem.code != "glyph" for problem in found):
        return found
    for way, what, percent, line in _TOO_LARGE.findall(run.log):
        message = f"this {what} is {percent}% as wide as its box, too wide to wrap or scale legibly"
        hint = f"{_REMEDIES.get(what, 'Make it narrower,')} {_SMALLER}"
        if way == "tall":
            message = f"a part of this {what} cannot break, and is {percent}% as tall as a column"
            hint = f"Split it, {_SMALLER}"
        found.append(error("overflow", source.location_at(end_of(line) - 1), message, hint))
    for points, line in _OVERFULL.findall(run.log):
        if float(points) > _TOLERANCE:
            message = f"this text runs {float(points):.0f}pt out of its box"
            found.append(error("overflow", source.location_at(end_of(line) - 1), message, f"Add a space, {_SMALLER}"))
    return list(dict.fromkeys(found))


def _errors(log: str, source: Sourced, page: Page, ends: list[int]) -> Iterator[Diagnostic]:
    for found in _ERROR.finditer(log):
        message = " ".join(re.sub(r"\n\(\w+\)", "", found[2]).split()).rstrip(".")
        # A missing file is reported with no line, which the stop that follows it has.
        line = next((later[1] for later in _ERROR.finditer(log, found.start()) if later[1]), None)
        end = ends[min(int(line), len(ends)) - 1] if line else 0
        where: Location = source.location_at(end - 1) if end else page.where
        if glyph := re.match(r"Missing character: .*\((?:U\+|\")([0-9A-F]+)\)", message):
            character = chr(int(glyph[1], 16))
            # TeX names the line on which an argument ends, which may be below the character.
            where = source.location_at(at) if (at := source.rfind(character, 0, end)) >= 0 else where
            yield error("glyph", where, f"no font has the character `{character}` (U+{ord(character):04X})", ADD_A_FONT)
            continue
        if missing := re.search(r"File `(.*\.(?:sty|cls|def))' not found|The font \"(.*)\" cannot be found", message):
            if missing[2] in page.layout.font:
                hint = "Put its file in the project's fonts/ folder."
                yield error("font", page.layout_at["font"], f"XeLaTeX has no font `{missing[2]}`", hint)
            else:
                yield error("program", where, f"this TeX installation has no `{missing[1] or missing[2]}`", INSTALL)
            return
        if message == "Undefined control sequence":
            command = re.match(r"\n.*(\\[^\s\\]+) *\n", log[found.end() :])
            message += f" {command[1]}" if command else ""
        if message == "Dimension too large":
            yield error("overflow", where, "this is larger than TeX can measure", "Split it into several blocks.")
        else:
            hint = "Write this in plainer markup or, if you have your own templates/latex/, mend that."
            yield error("latex", where, f"LaTeX stopped: {message}", hint)
        # After its first error, TeX mostly reports the effects of that one.
        return
