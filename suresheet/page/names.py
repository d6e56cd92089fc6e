"""A column's name, or an entry of `names`, that holds math."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from ..syntax.symbols import GREEK
from ..syntax.typst.escaping import as_markup, quoted

# Not prices or currencies: `$5-$10`, `US$/A$`, `cost ($) per kg ($)`. `CO$_2$` is a formula.
FORMULA = re.compile(r"(?<![$\\])(?:(?<![A-Za-z0-9])|(?=\$[_^\\]))\$(?![\s)\]/,])([^$]*[^\s$\\(/])\$(?![0-9])")
_SCRIPTS = {"_": str.maketrans("0123456789-+", "₀₁₂₃₄₅₆₇₈₉₋₊"), "^": str.maketrans("0123456789-+", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺")}


@dataclass(frozen=True)
class Name:
    pieces: Sequence[str]
    """Plain text and Typst math in turn."""

    @property
    def markup(self) -> str:
        return "".join(f"${piece}$" if i % 2 else as_markup(piece) for i, piece in enumerate(self.pieces))

    @property
    def math(self) -> str:
        return "".join(piece if i % 2 else quoted(piece) for i, piece in enumerate(self.pieces) if piece)

    @property
    def plain(self) -> str:
        return "".join(_plain(piece) if i % 2 else piece for i, piece in enumerate(self.pieces))


def _plain(math: str) -> str:
    """For a figure, whose labels are plain text: `sigma_1^2` is σ₁²."""

    def letter(word: re.Match[str]) -> str:
        case, name = "SMALL" if word[0].islower() else "CAPITAL", word[0].removeprefix("var").replace("ambda", "amda")
        return unicodedata.lookup(f"GREEK {case} LETTER {name}") if word[0].lower() in GREEK else word[0]

    math = re.sub("[A-Za-z]+", letter, math.replace('"', ""))
    return re.sub(
        r"([_^])(?:([0-9]+|[-+])|\(([-+]?[0-9]+)\))", lambda s: (s[2] or s[3]).translate(_SCRIPTS[s[1]]), math
    )
