"""An author's name as a variable: `x_bar`, `σ₁`, `Delta_H`."""

import re
import unicodedata
from dataclasses import replace

from ...expr.tree import Variable
from ...expr.variables import ACCENT_NAMES, GREEK_NAMES, is_letter

MAX_LENGTH = 60

_MARKS = {"\u0304": "_bar", "\u0305": "_bar", "\u0302": "_hat", "\u0303": "_tilde"}
_SUBSCRIPTS = "₀-₉ₐ-ₜᵢ-ᵪⱼ"
_RAISED = "⁰¹²³⁴-ⁿʰ-ʸˠ-ˤᴬ-ᵡᶜ-ᶿ¼-¾⅐-↉①-⓿"
NAME = re.compile(rf"(?![{_RAISED}{_SUBSCRIPTS}])[^\W\d](?:(?![{_RAISED}])[\w{''.join(_MARKS)}])*'{{0,3}}")


def read_name(typed: str) -> Variable:
    if (found := re.fullmatch(r"(?:Δ|Delta)_?([^\W\d_].*)", typed)) and NAME.fullmatch(found[1]):
        changed = read_name(found[1])
        if is_letter(changed.head) and not changed.change:
            return replace(changed, change=True)
    text = re.sub(f"_?([{_SUBSCRIPTS}]+)", r"_\1", typed.rstrip("'"))
    text = re.sub(r"(?<=[\u0302-\u0305])(?=[0-9])", "_", text)
    first = unicodedata.normalize("NFD", text[0])
    if first[1:] in _MARKS:
        text = first + text[1:]
    text = re.sub(r"^(.)([\u0302-\u0305])(?=_|$)", lambda found: found[1] + _MARKS.get(found[2], found[2]), text)
    text, primes = unicodedata.normalize("NFKC", text), typed.count("'")
    head, *rest = (GREEK_NAMES.get(part, part) for part in text.split("_"))
    if not head or "" in rest:
        return Variable(text, primes=primes)
    numbered = re.fullmatch(r"(\D+)([0-9]+)", head)
    if numbered and is_letter(stem := GREEK_NAMES.get(numbered[1], numbered[1])):
        head, rest = stem, [numbered[2], *rest]
    accents = tuple(part for part in rest if part in ACCENT_NAMES)
    return Variable(head, accents, tuple(part for part in rest if part not in ACCENT_NAMES), primes)
