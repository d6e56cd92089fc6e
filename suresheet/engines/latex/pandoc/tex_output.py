"""Finishes pandoc's LaTeX: puts the stand-ins back, and gives formulas the shape that the style's macros fit."""

import re

from .held import HELD, Held

_FORMULA = re.compile(r"\\\((.*?)\\\)|\\\[(.*?)\\\]|\\.", re.DOTALL)
_BRACE = re.compile(r"\\.|[{}]")
_DELIMITER = r"[()\[\]|]|\\[{}|]|\\[lr](?:brack|angle|floor|ceil|vert|Vert)(?![A-Za-z])"
_LINES = re.compile(r"\{\\begin\{(aligned|gathered)\}(.*)\\end\{\1\}\}", re.DOTALL)
_MATRIX = re.compile(r"\\begin\{.?matrix\}.*?\\end", re.DOTALL)
_RESPELLED = (
    (r"\\symup\{\\symbf\{([^{}]*)\}\}|\\symbf\{\\symup\{([^{}]*)\}\}", r"\\symbfup{\1\2}"),
    (r"\\symbf\{\\mathcal\{([^{}]*)\}\}", r"\\symbfcal{\1}"),
    # Typst's bold Greek capitals are upright.
    (r"\\symbf\{(\\[A-Z][a-z]+) ?\}", r"\\symbfup{\1}"),
    # pandoc forces the limits of `max` and its kin below it even in a line of text.
    (r"(\\(?:max|min|lim|sup|inf|det|gcd|Pr|liminf|limsup))\\limits(?![A-Za-z])", r"\1"),
    (r"\\operatorname(\{[^{}]*\})\\limits(?![A-Za-z])", r"\\operatorname*\1"),
    (r"\\overset\{\\rightarrow\}\{(\w|\\[A-Za-z]+)\}", r"\\vec{\1}"),
    # pandoc writes a stroke through a relation after it, where TeX would put it through what follows.
    (r"(\\[A-Za-z]+|\S) ?\\not\{\}", r"\\not\1 "),
    (r"\\symup\{(\\text\{[^{}]*\})\}", r"\1"),
    (r"\\(hat|tilde)(\{[A-Za-z]{2,}\})", r"\\wide\1\2"),
)


def finished(latex: str, held: Held, value_marks: str) -> str:
    """`value_marks` are the stand-ins on either side of a colour or a length."""
    latex = re.sub(f"(?s){value_marks[0]}(.*?){value_marks[1]}", lambda found: held.shared(_value(found[1])), latex)
    return held.restored(_FORMULA.sub(lambda found: _formula(found, held), latex)).strip()


def _value(typst: str) -> str:
    numbers = [float(number) for number in re.findall(r"[0-9.]*[0-9]", typst)] or [0.0]
    letters = re.sub(r"\\[a-z]+|[^a-z]", "", typst)
    if letters in ("rgb", "luma"):
        # pandoc takes a grey level out of 255 for a share of white.
        shares = [number / (100 if number <= 100 else 25500) for number in (numbers * 3)[:3]]
        return ",".join(f"{share:.2f}" for share in shares)
    size = f"{'-' * bool(re.search('[-−]', typst))}{numbers[0]:g}"
    if letters == "fr":
        return rf"\stretch{{{size}}}"
    return f"{size}{letters}" if letters in ("em", "pt", "mm", "cm", "in") else rf"{float(size) / 100:g}\linewidth"


def _formula(found: re.Match[str], held: Held) -> str:
    if found.lastindex is None:
        return found[0]
    tex = re.sub(rf"\\text\{{([^{{}}]*{HELD}[^{{}}]*)\}}", _out_of_text, found[found.lastindex])
    tex = _environments(_ungrouped(tex), held)
    tex = re.sub(rf"(\\[A-Za-z]+) (?={HELD})", r"\1", tex)
    tex = _fenced(re.sub(rf"(\\[A-Za-z]+)?({HELD})", lambda m: _after(m[1] or "", held[m[2]]), tex))
    for pattern, new in _RESPELLED:
        tex = re.sub(pattern, new, tex)
    # TeX lets fractions in the rows of a matrix touch.
    tex = _MATRIX.sub(lambda m: m[0].replace("\\\\\n", "\\\\[0.3em]\n") if r"\frac" in m[0] else m[0], tex)
    lines = _LINES.fullmatch(tex)
    if found.lastindex == 1:
        return rf"\({' '.join(tex.split())}\)"
    if lines and _group_end(tex, 1) == len(tex) - 1:
        return rf"\sslines{{{lines[1]}}}{{{lines[2]}}}"
    return rf"\[{tex}\]"


def _out_of_text(found: re.Match[str]) -> str:
    """pandoc sets all of a `[...]` as text, the stand-ins for commands included."""
    pieces = re.split(f"({HELD})", found[1])
    return "".join(it if index % 2 else rf"\text{{{it}}}" * bool(it.strip()) for index, it in enumerate(pieces))


def _ungrouped(tex: str) -> str:
    """Without the braces that pandoc puts around what a function of the prelude gives, since no line breaks in them."""
    spare: set[int] = set()
    arguments: set[int] = set()
    for brace in re.finditer(r"(\\[A-Za-z]+|[_^\]])?\{|\\.", tex):
        if brace[0] == "\\{" or not brace[0].endswith("{"):
            continue
        start, end = brace.end() - 1, _group_end(tex, brace.end())
        if brace[1] in (r"\frac", r"\binom", r"\overset", r"\underset"):
            arguments.add(end + 1)
        elif not brace[1] and start not in arguments and re.fullmatch(f"(?s){HELD}.*{HELD}", tex[start + 1 : end]):
            spare |= {start, end}
    return "".join(character for at, character in enumerate(tex) if at not in spare)


def _after(command: str, text: str) -> str:
    return command + " " * (bool(command) and text[:1].isalpha()) + text


def _environments(tex: str, held: Held) -> str:
    """Each in braces, which hide its `&` from the lines around it, and under the name that its first cell gives."""
    names: list[str] = []

    def renamed(found: re.Match[str]) -> str:
        if found[1] == "end":
            return rf"\end{{{names.pop()}}}}}" + found[4]
        begin, rest = rf"\begin{{{found[2]}}}{found[3] or ''}", found[4]
        if found[5] and held[found[5]].startswith(r"\begin"):
            begin, rest = held[found[5]], " "
        elif begin == r"\begin{array}{r}":
            begin = r"\begin{subarray}{c}" if tex.endswith(("_{", "^{"), 0, found.start()) else r"\begin{gathered}"
        names.append(begin.split("}")[0].removeprefix(r"\begin{"))
        return f"{{{begin}{rest}"

    return re.sub(rf"\\(begin|end)\{{(\w+)\}}((?<=array\}})\{{[lcr]*\}})?(\s*({HELD})?)", renamed, tex)


def _fenced(tex: str) -> str:
    """Typst's `lr` grows whichever of its two ends are delimiters."""
    while (start := tex.rfind(r"\sslr{")) >= 0:
        end = _group_end(tex, start + len(r"\sslr{"))
        body = re.sub(r"^[ ~]+|(?<!\\)[ ~]+$", "", tex[start + len(r"\sslr{") : end])
        left, right = re.match(_DELIMITER, body), re.search(rf"(?<!\\right)(?<!\\)(?:{_DELIMITER})$", body)
        if (left or right) and not (left and right and left.end() > right.start()):
            inner = body[left.end() if left else 0 : right.start() if right else None].strip("~")
            body = rf"\left{left[0] if left else '.'} {inner} \right{right[0] if right else '.'}"
        tex = f"{tex[:start]} {body} {tex[end + 1 :]}"
    return tex


def _group_end(tex: str, start: int) -> int:
    """Where the group that holds `start` ends."""
    depth = 0
    for token in _BRACE.finditer(tex, start):
        depth += (token[0] == "{") - (token[0] == "}")
        if depth < 0:
            return token.start()
    return len(tex)
