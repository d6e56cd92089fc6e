"""A LaTeX preamble, which may define macros and do nothing else."""

import re
from graphlib import CycleError, TopologicalSorter

from ..base.diagnostics import Refusal, error
from ..base.source import Edit, Location, Sourced
from .held import refuse_stand_ins
from .tex_math import group_end

_NAME = r"\\(?:[A-Za-z]+|.)"
_SKIPPED = re.compile(r"\s+|%.*|\\usepackage\s*(?:\[[^\]]*\])?\s*\{[^}]*\}")
_ALIAS = re.compile(rf"\\let\s*{_NAME}\s*=?\s*{_NAME}")
_HEAD = re.compile(
    rf"\\(?:(?:new|renew|provide)command|DeclareMathOperator)\*?\s*(?:\{{\s*{_NAME}\s*\}}|{_NAME})"
    rf"(?:\s*\[[^\]]*\])*\s*\{{|\\def\s*{_NAME}(?:#[1-9])*\s*\{{"
)


def definitions(preamble: Sourced) -> Sourced:
    """The preamble without its comments and packages."""
    refuse_stand_ins(preamble)
    edits, at = [], 0
    uses: dict[str, list[str]] = {}
    places: dict[str, Location] = {}
    while at < len(preamble):
        where = preamble.location_at(at)
        if found := _SKIPPED.match(preamble, at):
            edits.append(Edit(*found.span(), "\n"))
            at = found.end()
        elif found := _ALIAS.match(preamble, at):
            at = found.end()
        elif found := _HEAD.match(preamble, at):
            end = group_end(preamble, found.end(), whole=True)
            if not preamble.startswith("}", end):
                raise Refusal(error("markup", where, "a `{` of this definition is not closed", "Add the `}`."))
            _, name, *used = re.findall(_NAME, preamble[at:end])
            uses[name], places[name], at = used, where, end + 1
        else:
            message = f"`{preamble[at:].split()[0][:40]}` is not the definition of a macro"
            hint = "A LaTeX preamble holds \\newcommand, \\renewcommand, \\def, \\let and \\DeclareMathOperator."
            raise Refusal(error("markup", where, message, hint))
    try:
        TopologicalSorter(uses).prepare()
    except CycleError as cycle:
        name = cycle.args[1][0]
        hint = f"Give the new macro another name, or keep the old one first with `\\let\\old{name}`."
        raise Refusal(error("markup", places[name], f"`{name}` is defined by itself", hint)) from None
    return preamble.edited(edits)
