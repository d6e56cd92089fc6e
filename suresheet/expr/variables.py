"""A variable as Typst math."""

import re
from collections.abc import Callable

from .pieces import Binding, Piece
from .tree import Variable

_LOWER = "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho sigma tau upsilon phi"
GREEK_NAMES = dict(zip("αβγδεζηθικλμνξοπρστυφχψω", f"{_LOWER} chi psi omega".split(), strict=True))
GREEK_NAMES |= {letter.upper(): name.capitalize() for letter, name in GREEK_NAMES.items()}
ACCENT_NAMES = {"bar": "overline", "hat": "hat", "tilde": "tilde"}
# The author's own e or pi must not be audited as the constant. These letters print the same.
_SHADOWS = {"e": "𝑒", "pi": "𝜋"}


def is_letter(text: str) -> bool:
    return text in GREEK_NAMES.values() or bool(re.fullmatch("[A-Za-z]", text))


def from_name(name: Variable, word: Callable[[str], str]) -> Piece:
    """The symbol that a name spells. `word` prints a part that is neither a letter nor a number."""
    text, *subscripts = (
        part if is_letter(part) or re.fullmatch("[0-9]+", part) else word(part)
        for part in (name.head, *name.subscripts)
    )
    if not subscripts:
        text = _SHADOWS.get(text, text)
    if name.bold:
        text = f"bold({text})"
    for accent in name.accents:
        text = f"{ACCENT_NAMES[accent]}({text})"
    text += "'" * name.primes
    if subscripts:
        text += f"_({', '.join(subscripts)})"
    if name.change:
        return Piece(f"Delta {text}", Binding.POWER)
    return Piece(text, Binding.POWER if name.primes else Binding.ATOM)


def from_symbol(math: str) -> Piece:
    """A symbol in Typst math, such as `P(A | B)` or `sigma^2`."""
    outside = re.sub(r'"[^"]*"', "x", math)
    while (shorter := re.sub(r"\([^()]*\)|\[[^\[\]]*\]", "", outside)) != outside:
        outside = shorter
    if re.search(r"[-+−*/·×]|\S\s+\S", outside):
        return Piece(math, Binding.SUM)
    return Piece(math, Binding.POWER if re.search("[\\^'!²³]", outside) else Binding.ATOM)
