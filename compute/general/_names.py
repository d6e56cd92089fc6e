"""An author's names, and the Typst math that prints them."""

import re
import unicodedata
from typing import NamedTuple

from suresheet import Math
from suresheet.expr.pieces import Binding, Piece

MAX_LENGTH = 60

_LOWER = "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho sigma tau upsilon phi"
_GREEK = dict(zip("αβγδεζηθικλμνξοπρστυφχψω", f"{_LOWER} chi psi omega".split(), strict=True))
_GREEK |= {letter.upper(): name.capitalize() for letter, name in _GREEK.items()}
_ACCENTS = {"bar": "overline", "hat": "hat", "tilde": "tilde"}
_MARKS = {"\u0304": "_bar", "\u0305": "_bar", "\u0302": "_hat", "\u0303": "_tilde"}
_SUBSCRIPTS = "₀-₉ₐ-ₜᵢ-ᵪⱼ"
_RAISED = "⁰¹²³⁴-ⁿʰ-ʸˠ-ˤᴬ-ᵡᶜ-ᶿ¼-¾⅐-↉①-⓿"
NAME = re.compile(rf"(?![{_RAISED}{_SUBSCRIPTS}])[^\W\d](?:(?![{_RAISED}])[\w{''.join(_MARKS)}])*'{{0,3}}")
# The author's own e or pi must not be audited as the constant. These letters print the same.
_SHADOWS = {"e": "𝑒", "pi": "𝜋"}


class Name(NamedTuple):
    """A name as it reads. `σ₁`, `sigma1` and `sigma_1` print alike, so they are one name."""

    head: str
    accents: tuple[str, ...] = ()
    subscripts: tuple[str, ...] = ()
    primes: int = 0
    change: bool = False
    """Whether a Δ stands before it: `ΔH`, `DeltaH` or `Delta_H`."""

    @staticmethod
    def read(typed: str) -> "Name":
        if (found := re.fullmatch(r"(?:Δ|Delta)_?([^\W\d_].*)", typed)) and NAME.fullmatch(found[1]):
            changed = Name.read(found[1])
            if _is_letter(changed.head) and not changed.change:
                return changed._replace(change=True)
        text = re.sub(f"_?([{_SUBSCRIPTS}]+)", r"_\1", typed.rstrip("'"))
        text = re.sub(r"(?<=[\u0302-\u0305])(?=[0-9])", "_", text)
        first = unicodedata.normalize("NFD", text[0])
        if first[1:] in _MARKS:
            text = first + text[1:]
        text = re.sub(r"^(.)([\u0302-\u0305])(?=_|$)", lambda found: found[1] + _MARKS.get(found[2], found[2]), text)
        text, primes = unicodedata.normalize("NFKC", text), typed.count("'")
        head, *rest = (_GREEK.get(part, part) for part in text.split("_"))
        if not head or "" in rest:
            return Name(text, primes=primes)
        numbered = re.fullmatch(r"(\D+)([0-9]+)", head)
        if numbered and _is_letter(stem := _GREEK.get(numbered[1], numbered[1])):
            head, rest = stem, [numbered[2], *rest]
        accents = tuple(part for part in rest if part in _ACCENTS)
        return Name(head, accents, tuple(part for part in rest if part not in _ACCENTS), primes)


class Slots:
    """The author's words and numbers, which reach the page as values and never as markup."""

    def __init__(self) -> None:
        self.values: dict[str, object] = {}

    def add(self, value: object) -> str:
        key = f"v{len(self.values)}"
        self.values[key] = value
        return f"{{{{ {key} }}}}"

    def math(self, text: str) -> Math:
        return Math(text, **{key: self.values[key] for key in re.findall(r"\{\{ (v[0-9]+) \}\}", text)})

    def symbol(self, name: Name, *, bold: bool) -> Piece:
        text = self._part(name.head)
        if not name.subscripts:
            text = _SHADOWS.get(text, text)
        if bold:
            text = f"bold({text})"
        for accent in name.accents:
            text = f"{_ACCENTS[accent]}({text})"
        text += "'" * name.primes
        if name.subscripts:
            text += f"_({', '.join(map(self._part, name.subscripts))})"
        if name.change:
            return Piece(f"Delta {text}", Binding.POWER)
        return Piece(text, Binding.POWER if name.primes else Binding.ATOM)

    def _part(self, part: str) -> str:
        return part if _is_letter(part) or re.fullmatch("[0-9]+", part) else self.add(part)


def own_symbol(math: str) -> Piece:
    """A symbol that the author wrote in Typst math, such as `P(A | B)` or `sigma^2`."""
    outside = re.sub(r'"[^"]*"', "x", math)
    while (shorter := re.sub(r"\([^()]*\)|\[[^\[\]]*\]", "", outside)) != outside:
        outside = shorter
    if re.search(r"[-+−*/·×]|\S\s+\S", outside):
        return Piece(math, Binding.SUM)
    return Piece(math, Binding.POWER if re.search("[\\^'!²³]", outside) else Binding.ATOM)


def _is_letter(text: str) -> bool:
    return text in _GREEK.values() or bool(re.fullmatch("[A-Za-z]", text))
