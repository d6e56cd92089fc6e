"""Converts all the Typst markup of an edition to LaTeX in one run of pandoc."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path

from ....base.diagnostics import Diagnostic, Refusal, error
from ....base.source import Location, Sourced
from .held import SEPARATOR, Held
from .lines import realigned
from .program import run_script
from .tex_output import finished
from .typst_source import REMEDY, Preparer

_AS_IT_IS = re.compile(r"[^\W_]+(?: [^\W_]+)*|")
_NUMBER = re.compile(r"\$(-?[0-9]+(?:\.[0-9]+)?)\$")


def to_latex(
    texts: Iterable[Sourced], preamble: Sourced, image: Callable[[Sourced], str], where: Location
) -> Callable[[Sourced], Sourced]:
    """A function that gives the LaTeX of any of these texts. Raises Refusal with every text that has none."""
    held, problems = Held(where), list[Diagnostic]()
    preparer, value_marks = Preparer(held, image), held.add("") + held.add("")
    prelude = Path(__file__).with_name("prelude.typ").read_text(encoding="utf-8")
    prelude = re.sub("«(.*?)»", lambda tex: held.shared(tex[1]), prelude).translate(str.maketrans("‹›", value_marks))
    prelude += preparer.prepared(preamble, preamble=True)
    latex: dict[str, str] = {}
    pending: dict[Sourced, str] = {}
    for text in texts:
        if number := _NUMBER.fullmatch(text):
            latex[text] = rf"\({number[1]}\)"
        elif len(text) < 20 and _AS_IT_IS.fullmatch(text):
            latex[text] = text
        elif text not in pending:
            try:
                pending[text] = preparer.prepared(text)
            except Refusal as refusal:
                problems += refusal.diagnostics
    request = {"prelude": prelude, "texts": list(pending.values()), "separator": SEPARATOR}
    answer = run_script("to_latex.lua", request, "the LaTeX back end", where)
    if "problem" in answer:
        line = re.search(r"line ([0-9]+)", answer["problem"])
        below = preamble.count("\n") - prelude.count("\n") + int(line[1]) - 1 if line else 0
        start = sum(len(text) + 1 for text in preamble.split("\n")[: max(below, 0)])
        raise Refusal(*problems, _unconverted(preamble, answer["problem"], start))
    for text, result in zip(pending, answer["texts"], strict=True):
        if "problem" in result:
            problems.append(_unconverted(text, result["problem"], _named_in(text, result["problem"], prelude)))
        else:
            latex[text] = finished(result["latex"], held, value_marks)
    if problems:
        raise Refusal(*problems)
    return lambda text: realigned(text, latex[text])


def _named_in(text: str, problem: str, prelude: str) -> int:
    """The offset in the text of the name or the line that pandoc speaks of."""
    if (name := re.search(r'Identifier "([\w.-]+)"|element (?:math\.)?([\w.-]+) at', problem)) and (
        typed := re.search(rf"\b{re.escape(name[1] or name[2])}\b", text)
    ):
        return typed.start()
    line = re.search(r"line ([0-9]+)", problem)
    # The script puts five lines between the prelude and a text.
    below = int(line[1]) - prelude.count("\n") - 6 if line else 0
    return sum(len(each) + 1 for each in text.split("\n")[: max(below, 0)])


def _unconverted(text: Sourced, problem: str, offset: int) -> Diagnostic:
    cause = re.sub(
        r'(?: at )?(?:Just )?(?:"[^"]*" )?\(line [0-9]+, column [0-9]+\):?|\nexpecting.*', "", problem, flags=re.S
    )
    message = f"pandoc cannot convert this to LaTeX: {' '.join(cause.split())[:200]}"
    return error("markup", text.location_at(offset), message, REMEDY)
