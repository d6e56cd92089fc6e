"""Finds decimals typed into an example's text that its inputs and results no longer bear out."""

import re
from collections.abc import Iterator

from ..base.diagnostics import Diagnostic, warning
from ..base.source import Sourced
from ..expr.numerals import read_numeral
from ..maths.num import Num
from ..solve.expect import rounds_to
from ..solve.run import Example
from ..solve.steps import Value
from ..syntax.typst.escaping import SLOT

_NUMBER = r"(?<![0-9A-Za-z_.])([0-9]*\.[0-9]+)(?![0-9]|\.[0-9]|(?:em|pt|fr)\b)"
_POWER = r"[eE]([-+]?[0-9]{1,4})|\s*(?:\\?times|\\?c?dot|×)\s*10\^[({]?([-−]?[0-9]{1,4})"
_NUMBERED = r"(?i:§|第|例|习?题|图|表|\b(?:section|chapter|example|exercise|problem|figure|table))\s*[0-9.]+"
_DECIMAL = re.compile(rf"{SLOT.pattern}|`[^`]*`|https?://\S+|{_NUMBERED}|{_NUMBER}(?:{_POWER}|\s*\\?(%))?")


def stale_decimals(text: Sourced, example: Example) -> Iterator[Diagnostic]:
    typed = [found for found in _DECIMAL.finditer(text) if found[2]]
    known = {abs(number).settled() for number in _numbers([example.given, example.results])} if typed else set()
    for found in typed:
        exponent = found[3] or found[4]
        numeral = read_numeral(found[2] + (f"e{exponent}" if exponent else found[5] or ""))
        if numeral and not any(rounds_to(number, numeral) for number in known):
            hint = "Insert it with {{ given.name }} or {{ result }} to keep it current, or add `audit: false`."
            message = f"{found[0]} matches none of this example's inputs or results"
            yield warning("stale-number", text.location_at(found.start()), message, hint)


def _numbers(value: Value) -> Iterator[Num]:
    if isinstance(value, Num):
        yield value
    elif isinstance(value, str):  # a table's cell, or a formula
        yield from map(Num, re.findall(r"[0-9]{0,30}\.?[0-9]{1,30}(?:[eE]-?[0-9]|%)?", value))
    elif isinstance(value, list | dict):
        for item in [*value, *value.values()] if isinstance(value, dict) else value:
            yield from _numbers(item)
