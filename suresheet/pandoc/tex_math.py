"""What LaTeX math needs before and after pandoc, so that it reaches Typst with its meaning."""

import re
from collections.abc import Iterator

from ..base.diagnostics import Diagnostic, Refusal, error
from ..base.source import Edit, Sourced
from ..syntax.typst.escaping import SLOT
from .held import CLOSE, HELD, NOTHING, Held

# `\SSwrap{opening}{body}` puts the body in a Typst call that pandoc has no LaTeX command for.
MACROS = r"\def\SSwrap#1#2{{#1 #2 " + CLOSE + r"}}\def\tag#1{\qquad\text{(#1)}}\def\label#1{}"

_COLORS = {name: name for name in "red green blue orange purple teal olive gray black white yellow lime".split()}  # noqa: SIM905
_COLORS |= {"cyan": "aqua", "magenta": "fuchsia", "violet": "purple", "brown": "maroon", "grey": "gray"}
_SWITCHES = {"rm": "mathrm", "bf": "mathbf", "it": "mathit", "cal": "mathcal", "sf": "mathsf", "tt": "mathtt"}
_FENCES = {"matrix": "#none", "smallmatrix": "#none", "array": "#none", "vmatrix": '"|"', "Vmatrix": '"‖"'}
_LINES = r"aligned|align\*?|split|gathered|gather\*?|multline\*?|eqnarray\*?|alignat\*?|alignedat"
_DELIMITER = r"\s*(\\[A-Za-z]+|\\.|[^\s\\])"
_NORM = r"\\(?:\||[lr]?Vert(?![A-Za-z]))"
_STRING = r'"(?:[^"\\]|\\.)*"'
_TOKEN = re.compile(r"\\(?:[A-Za-z]+|.)|%.*|[{}&]", re.ASCII)


def group_end(tex: str, start: int, *, whole: bool = False) -> int:
    """Where the group that holds `start` ends or, unless `whole`, its cell or its `\\left...\\right`."""
    depth = 0
    for token in _TOKEN.finditer(tex, start):
        if token[0] == "{" or (not whole and token[0] in (r"\begin", r"\left")):
            depth += 1
        elif token[0] == "}" or (not whole and token[0] in (r"\end", r"\right")):
            depth -= 1
        if depth < 0 or (depth == 0 and not whole and token[0] in ("&", r"\\")):
            return token.start()
    return len(tex)


def prepared(tex: Sourced, held: Held, *, macros: bool = False) -> str:
    tex = tex.edited(Edit(*slot.span(), held.shared(slot[0])) for slot in SLOT.finditer(tex))
    # Nobody means `50%` as a comment.
    tex = tex.edited(Edit(*m.span(), r"\%") for m in re.finditer(rf"(?<=[0-9])%|(?<={HELD})%|(?<= )%(?=\s*\Z)", tex))
    tex = tex.edited(_switches(tex))
    tex = tex.edited(_colors(tex, held))
    if line := re.search(r"\\[hc]line", tex):
        message, hint = f"`{line[0]}` cannot be converted", "Leave the rule out, or use a table."
        raise Refusal(error("markup", tex.location_at(line.start()), message, hint))
    text = re.sub(r"\\(?:begin|end)\{(?:equation\*?|displaymath)\}", "", tex).strip()
    text = _environments(text, held, macros)

    def fence(delimiter: str) -> str:
        return "" if delimiter == "." else held.shared("‖") if re.fullmatch(_NORM, delimiter) else f"{delimiter} "

    box = held.shared("#box(stroke: 0.05em, inset: (x: 0.2em), outset: (y: 0.25em), $")
    for pattern, new in (
        (rf"\\left(?![A-Za-z]){_DELIMITER}", lambda m: f"{{{held.shared('lr(')}{fence(m[1])}"),
        (rf"\\middle(?![A-Za-z]){_DELIMITER}", lambda m: f"{held.shared('mid(')}{fence(m[1])}{CLOSE}"),
        (rf"\\right(?![A-Za-z]){_DELIMITER}", lambda m: f" {fence(m[1])}{CLOSE}}}"),
        (rf"\\\\|({_NORM})", lambda m: held.shared('class("normal", ‖)') if m[1] else m[0]),
        (r"\\[bB]igg?[lrm]?(?![A-Za-z])\.?", lambda m: ""),
        # pandoc writes a short fraction with a slash, which a following `^` or `!` would split.
        (r"(\\[dtc]?frac\s*)\{", lambda m: f"{m[1]}{{{NOTHING}"),
        (rf"(\\[dtc]?frac)(?![A-Za-z]|\s*\{{|\s*#){_DELIMITER}", lambda m: f"{m[1]}{{{NOTHING}{m[2]}}}"),
        (r"\\boxed(?![A-Za-z])", lambda m: rf"\SSwrap{{{box}}}"),
        (r"\\operatorname\*\s*\{|\\DeclareMathOperator\*\s*\{?\\\w+\}?\s*\{", lambda m: m[0] + NOTHING),
        (r"\^(?:\\circ(?![A-Za-z])|\{\\circ\})", lambda m: "°"),
    ):
        text = re.sub(pattern, new, text)
    return text


def finished(typst: str, held: Held) -> str:
    """pandoc's answer without its dollar signs, and with the stand-ins put back."""
    text = typst.strip()[1:-1].strip()
    text = re.sub(rf'(mat|cases)\(delim: "[({{]", ({HELD})', lambda m: _with_arguments(m, held), text)
    text = re.sub(rf"(upright\(|bold\(|italic\(|mono\(|sans\(|op\(|: )?({_STRING})|\\.|[{{}}]", _mended, text)
    text = re.sub(rf" ?{NOTHING} ?", "", text)
    pieces: list[str] = []
    closers: list[str] = []
    for piece in re.split(rf"( ?{CLOSE}|{HELD} ?)", _paired(text)):
        if piece.endswith(CLOSE):
            piece = closers.pop() if closers else ""
        elif re.match(HELD, piece):
            new = held[piece[0]]
            if new.endswith(("(", "$")):
                closers.append("$) " if new.endswith("$") else ")")
            piece = new if new.endswith(("(", "$")) else new + piece[1:]
        pieces.append(piece)
    return "".join(pieces).strip()


def unreadable(tex: Sourced, problem: str) -> Diagnostic:
    """pandoc's complaint about a formula, at the line of the command that it names."""
    command = re.search(r"unexpected control sequence (\\[A-Za-z]+|\\.)", problem)
    if command and command[1] not in (r"\begin", r"\end"):
        typed = re.search(re.escape(command[1]) + "(?![A-Za-z])", tex)
        hint = "Check its spelling and its arguments, or define it with \\newcommand in the sheet's `preamble`."
        where = tex.location_at(typed.start() if typed else 0)
        return error("markup", where, f"`{command[1]}` cannot be read in this formula", hint)
    said = re.search(r"unexpected [^\n]*|Loop encountered[^\n]*", problem)
    cause = re.sub(rf'eof|end of input|"?\\+\)"?|{CLOSE}', "end", said[0]) if said else problem.partition("\n")[0]
    if environments := re.findall(r"\\begin\{([^}]*)\}", tex):
        cause += f", or an environment ({', '.join(environments)}) is unknown or not ended"
    hint = "Check that every `{`, `\\left` and `\\begin` is closed, and that every command has its arguments."
    return error("markup", tex.location_at(len(tex) - len(tex.lstrip())), f"this formula cannot be read: {cause}", hint)


def _switches(tex: Sourced) -> Iterator[Edit]:
    """`{\\bf x}` and `{\\color{red} x}` become commands with an argument."""
    for found in re.finditer(rf"\\(?:({'|'.join(_SWITCHES)})(?![A-Za-z])|color((?:\[\w+\])?\s*\{{[^}}]*\}}))", tex):
        end = group_end(tex, found.end())
        yield Edit(*found.span(), rf"\{_SWITCHES[found[1]]}{{" if found[1] else rf"\textcolor{found[2]}{{")
        yield Edit(end, end, "}")


def _colors(tex: Sourced, held: Held) -> Iterator[Edit]:
    for found in re.finditer(r"\\textcolor(?:\[\w+\])?\s*\{([^}]*)\}", tex):
        code = re.fullmatch(r"#?([0-9A-Fa-f]{6})", found[1])
        if not (color := f'rgb("#{code[1]}")' if code else _COLORS.get(found[1].lower())):
            hint = f"Use one of {', '.join(_COLORS)}, or \\textcolor[HTML]{{1D5AA6}}."
            raise Refusal(error("markup", tex.location_at(found.start()), f"unknown colour `{found[1]}`", hint))
        yield Edit(*found.span(), rf"\SSwrap{{{held.shared(f'#text(fill: {color}, $')}}}")


def _environments(tex: str, held: Held, macros: bool) -> str:
    """pandoc spills a matrix with no brackets, and lines inside a larger formula, into what surrounds them."""
    if not macros and (end := group_end(tex, 0)) < len(tex) and tex.startswith(("&", r"\\"), end):
        tex = rf"\begin{{aligned}}{tex}\end{{aligned}}"
    outer = re.match(rf"\\begin\{{({_LINES})\}}", tex)
    whole = outer and tex.find(rf"\end{{{outer[1]}}}") == len(tex) - len(rf"\end{{{outer[1]}}}")

    def renamed(found: re.Match[str]) -> str:
        side, name, columns = found[1], found[2] or found[4], found[3] or ""
        if whole and (found.start() == 0 or found.end() == len(tex)):
            return found[0]
        arguments = f"delim: {_FENCES.get(name, '#none')}"
        if rules := [len(re.findall("[lcr]", columns[: bar.start()])) for bar in re.finditer(r"\|", columns)]:
            arguments += f", augment: #(vline: ({''.join(f'{rule},' for rule in rules)}))"
        opening = held.shared(f"{arguments}, ") if side == "begin" else ""
        return rf"\{side}{{{'pmatrix' if name in _FENCES else 'cases'}}}{opening}"

    names = "|".join([*_FENCES, _LINES])
    return re.sub(rf"\\(begin|end)\{{(?:(array)\}}\s*\{{([lcr| ]*)|({names}))\}}", renamed, tex)


def _with_arguments(found: re.Match[str], held: Held) -> str:
    return f"{found[1]}({held[found[2]]}" if held[found[2]].startswith("delim:") else found[0]


def _mended(found: re.Match[str]) -> str:
    """A bare string is an operator's name. A brace need not have a partner."""
    if found[2] and not found[1]:
        return f"op({found[2]}, limits: #true)" if NOTHING in found[2] else f"op({found[2]})"
    return f"\\{found[0]}" if found[0] in "{}" else found[0]


def _paired(typst: str) -> str:
    """pandoc escapes every bracket. Those that pair up are freed, so that they grow and an exponent takes them all."""
    edits: list[tuple[int, str]] = []
    opened: list[re.Match[str]] = []
    for token in re.finditer(rf"{_STRING}|\\.|[(),;&]", typst, re.DOTALL):
        start, last = token.start(), opened[-1][0] if opened else ""
        if token[0] == "(" or (token[0] in (r"\(", r"\[") and not typst.endswith(("^", "_"), 0, start)):
            opened.append(token)
        elif (last, token[0]) in ((r"\(", r"\)"), (r"\[", r"\]")):
            at = opened.pop().start()
            # Without a space it could read as a call. After a string, the space would show.
            edits += [(at, "" if not at or typst.endswith(('")', "(", " "), 0, at) else " "), (start, "")]
        elif token[0] in (")", ",", ";", "&", "\\\n", r"\)", r"\]"):
            while opened and opened[-1][0] != "(":
                opened.pop()
            if opened and token[0] == ")":
                opened.pop()
    for at, new in sorted(edits, reverse=True):
        typst = typst[:at] + new + typst[at + 1 :]
    return typst
