"""Numbers as people type them."""

import re
from decimal import Decimal

from .tree import Numeral

MAX_EXPONENT = 100
MAX_LENGTH = 120

# Not NFKC, which would also turn 2² into 22.
_ASCII = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | dict.fromkeys(map(ord, "−–"), ord("-"))
_DECIMAL = r"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]{1,9})?"
_POWER_OF_TEN = re.compile(r"(?<=[0-9.])\s*[×xX*·⋅]\s*10(?:\^([-+]?[0-9]+)|\^[({]([-+]?[0-9]+)[)}]|([⁻⁺]?[⁰¹²³⁴-⁹]+))$")
_RAISED = str.maketrans("⁻⁺⁰¹²³⁴⁵⁶⁷⁸⁹", "-+0123456789")
_NUMBER = re.compile(rf"({_DECIMAL})\s*(?:(%)|/\s*({_DECIMAL}))?")


def strict_numeral(text: str) -> Numeral:
    """Raises ValueError unless the text is a number of a size that can be worked with."""
    if not (numeral := read_numeral(text)):
        raise ValueError(f"`{text}` is not a number")
    if any(part and abs(part.adjusted()) > MAX_EXPONENT for part in (numeral.top, numeral.bottom)):
        raise ValueError(f"a number must lie between 1e-{MAX_EXPONENT} and 1e{MAX_EXPONENT} in size, or be 0")
    return numeral


def read_numeral(text: str) -> Numeral | None:
    """Read `12`, `-0.50`, `1e-3`, `1.8×10^-5`, `1/3` or `23.1%`; anything else gives None."""
    if len(text) > MAX_LENGTH:
        return None
    text = text.translate(_ASCII).strip()
    if "/" not in text:  # 1/2×10^3 has two readings
        text = _POWER_OF_TEN.sub(lambda power: "e" + power[power.lastindex or 1].translate(_RAISED), text)
    if not (match := _NUMBER.fullmatch(text)):
        return None
    top, bottom = Decimal(match[1]), Decimal(match[3]) if match[3] else None
    if bottom == 0:
        return None
    figures, scientific, _ = match[1].lower().partition("e")
    places, whole = len(figures.partition(".")[2]), match[1].lstrip("+-").isdigit()
    numeral = Numeral(top, places, bottom=bottom, whole=whole, scientific=bool(scientific))
    return numeral.scaled(-2, percent=True) if match[2] else numeral
