"""Compares an author's `expect` with a solver's results."""

from fractions import Fraction
from typing import Any

from ..base.characters import lookalike
from ..base.diagnostics import Diagnostic, error
from ..base.errors import BadInput
from ..expr import real
from ..expr.formatting import round_to, show
from ..expr.numerals import read_numeral
from ..expr.tree import Numeral
from ..maths.num import Num
from .results import child, same_word, written
from .steps import Value

_IRRATIONAL_TOLERANCE = Fraction(1, 10**9)
_INFINITIES = {"inf": 1, "+inf": 1, ".inf": 1, "∞": 1, "-inf": -1, "-.inf": -1, "−inf": -1, "-∞": -1, "−∞": -1}
_RECHECK = "Check `given`, then work the example by hand (`suresheet show`) before you change this value."


def compare(expected: Any, actual: Value, diagnostics: list[Diagnostic], path: str = "") -> int:
    """Record each mismatch at its own line, and return the number of values compared."""

    def fail(message: str, hint: str = _RECHECK) -> int:
        diagnostics.append(error("expectation", expected.where, message, hint))
        return 1

    if isinstance(expected, dict):
        if not expected and actual != {}:
            return fail(f"{path} is expected to be an empty mapping, which checks nothing", "Name a result in it.")
        count = 0
        for key, item in expected.items():
            try:
                count += compare(item, child(actual, key, path), diagnostics, f"{path}.{key}" if path else key)
            except BadInput as problem:
                diagnostics.append(error("unknown-key", key.where, problem.message, lookalike(key) or problem.hint))
        return count
    if isinstance(expected, list):
        if isinstance(actual, list) and len(actual) == 1 < len(expected) and isinstance(actual[0], list):
            actual = actual[0]  # a matrix of one row, typed as that row
        if not isinstance(actual, list) or len(actual) != len(expected):
            return fail(f"{path} is {_brief(actual)}, not a list of {len(expected)}", "A list is compared whole.")
        pairs = enumerate(zip(expected, actual, strict=True), 1)
        return sum(compare(item, value, diagnostics, f"{path}[{index}]") for index, (item, value) in pairs) or 1
    while isinstance(actual, list) and len(actual) == 1:
        actual = actual[0]
    if _holds(expected, actual):
        return 1
    if not expected:
        return fail(f"{path} is {_brief(actual)}, but nothing is typed for it", "Type the expected value.")
    numeral = read_numeral(expected)
    if isinstance(actual, Num) and numeral is None:
        hint = lookalike(expected) or "Write a number alone, with no unit: 0.25, 1/3, 1.8e-5 or 80%."
        return fail(f"{path} is {_brief(actual)}, and `{expected}` is not a number", hint)
    if not isinstance(actual, Num) or numeral is None:
        return fail(f"{path} is {_brief(actual)}, not {expected}", lookalike(expected) or _RECHECK)
    exact = numeral.whole or numeral.bottom is not None
    hint = f"An integer or a fraction must be exact; type 3.33 or 2.48e5 to allow rounding. {_RECHECK}"
    return fail(f"{path} is {_both_forms(actual, numeral)}, not {expected}", hint if exact else _RECHECK)


def rounds_to(actual: Num, typed: Numeral) -> bool:
    """Whether the value, rounded to the places typed, is the decimal typed."""
    exponent = int(typed.top.as_tuple().exponent)
    if not actual.finite:
        return False
    if not actual:
        return not typed.top
    size = real.inexact(actual.value).adjusted()
    if size < exponent - 2:
        return not typed.top
    return size - exponent < 150 and round_to(actual, exponent) == typed.top


def _holds(expected: str, actual: Value) -> bool:
    if isinstance(actual, str):
        return same_word(actual, expected) or (actual.isdigit() and expected == f"+{actual}")
    if actual is None or isinstance(actual, bool):
        return expected.lower() == written(actual)
    if not isinstance(actual, Num):
        return False
    if not actual.finite:
        return _INFINITIES.get(expected.lower()) == (1 if actual > 0 else -1)
    numeral = read_numeral(expected)
    if numeral is None:
        return False
    if not numeral.whole and numeral.bottom is None:
        return rounds_to(actual, numeral)
    try:
        wanted = Num(expected)
    except ValueError:
        return False
    from_float = actual.trust <= real.FLOAT_DIGITS
    if actual.exact and not from_float:
        return actual == wanted
    return abs(actual - wanted) <= abs(wanted) * _IRRATIONAL_TOLERANCE


def _both_forms(actual: Num, typed: Numeral) -> str:
    places = min(max(-int(typed.top.as_tuple().exponent), 4), 30)
    exact, decimal = show(actual.shown_as("auto"), places), show(actual.shown_as("decimal"), places)
    return f"{exact.plain} = {decimal.plain}" if exact.denominator else decimal.plain


def _brief(value: Value) -> str:
    text = written(value)
    return text if len(text) <= 200 else text[:200] + "…"
