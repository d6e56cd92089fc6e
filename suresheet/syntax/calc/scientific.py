"""Powers of ten inside a formula: one number where that is the only reading, and refused where it is not."""

import re
from collections.abc import Callable, Sequence
from decimal import Decimal

from ...base.errors import BadInput
from ...expr.numerals import MAX_EXPONENT

TIMES_TEN = "×10^"
RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺", "0123456789-+")

_TEN = r"\s*(?P<times>[×*·xX])\s*10"
_POWER = re.compile(
    rf"{_TEN}\s*(?:(?:\^|\*\*)\s*(?P<exponent>[-+]?[0-9]+(?![0-9.])|[({{]\s*[-+]?\s*[0-9]+\s*[)}}])?"
    r"|(?P<raised>[⁻⁺]?[⁰¹²³⁴-⁹]+))"
)
# What may be more of the exponent: 10^2^3, 10^3!, 10^2x, 10^1/2.
_GOES_ON = re.compile(r"\s*(?:[\^!%⁻⁰¹²³⁴-⁹]|\*\*)|(?<=[0-9])[\w(]|(?<=\^1)\s*/")
_FLATTENED = re.compile(rf"{_TEN}(?P<e>[eE])?(?P<exponent>(?(e)[-+]?|-)[0-9]+)(?![\w.])")
_SPLIT = re.compile(r"\s*(?P<times>[×*·]?)\s*(?P<e>[eE])(?P<sign>\s*[-+]?\s*)(?P<digits>[0-9]+)(?![\w.])")


def with_power_of_ten(
    figures: str, text: str, end: int, before: Sequence[str], is_name: Callable[[str], bool]
) -> tuple[str, int]:
    """The number whose `figures` stop at `end` of the text, and where it stops. `before` are the tokens so far."""
    if not re.fullmatch(r"[0-9.]+", figures):
        return figures, end
    _check_misspelt(figures, text, end, is_name)
    if not (found := _POWER.match(text, end)):
        return figures, end
    exponent = re.sub(r"[\s(){}+]", "", found["exponent"] or (found["raised"] or "").translate(RAISED))
    whole = bool(exponent) and not _GOES_ON.match(text, found.end())
    fits = whole and abs(Decimal(figures).adjusted() + int(exponent)) <= MAX_EXPONENT
    typed = figures + found[0] + "…" * (not exponent)
    bracketed = f"({figures} * 10^{exponent if whole else '(…)'})"
    remedy = f"For one number write {f'{figures}e{exponent} or ' * fits}{bracketed}."
    letter = found["times"] if found["times"] in "xX" else ""
    if letter and (not fits or is_name(letter) or is_name(f"{letter}10")):
        raise BadInput(f"`{letter}` in `{typed}` could be a name or a times sign", remedy)
    *_, base, sign = "", "", *(before[:-1] if before and before[-1] in ("+", "-") else before)
    if (base, sign) == ("10", "^") and figures.isdigit() and not letter:
        return figures, end  # 10^3 × 10^5
    if sign in ("/", "^", "√"):
        message = f"it is not clear whether `{sign}` takes all of `{typed}` or only `{figures}`"
        raise BadInput(message, f"{remedy} Otherwise bracket what comes before the power of ten.")
    return (f"{figures}{TIMES_TEN}{exponent}", found.end()) if fits else (figures, end)


def _check_misspelt(figures: str, text: str, end: int, is_name: Callable[[str], bool]) -> None:
    """`1.6 e-19`, `1.6×10-19` and `1.6×10e-19` are all valid arithmetic, and none comes to 1.6e-19."""
    if (found := _FLATTENED.match(text, end)) and (found["e"] or "." in figures or found["times"] == "×"):
        other = "" if found["e"] else " For a subtraction, put spaces around `-`."
        hint = f"For {figures} times ten to the {found['exponent']}, write {figures}e{found['exponent']}.{other}"
        raise BadInput(f"`{figures}{found[0]}` looks like a mistyped power of ten", hint)
    if found := _SPLIT.match(text, end):
        own = is_name(found["e"] if found["sign"] else found["e"] + found["digits"])
        spaced = bool(re.fullmatch(r"\s+[-+]\s+", found["sign"]))
        if (own and (spaced or found["times"] or not found["sign"])) or (
            spaced and (found["times"] or figures.isdigit())
        ):
            return
        sign = found["sign"].strip()
        hint = f"For one number write {figures}e{sign}{found['digits']}, with no spaces"
        other = f"; for arithmetic, {figures} * {found['e']} {sign} {found['digits']}." if sign else "."
        raise BadInput(f"`{figures}{found[0]}` looks like a mistyped power of ten", hint + other)
