"""Whether working with no units may have been done in other units than its result."""

import math

from ..expr.units import measure
from ..syntax.units import readings

_COMMON = (
    "cm dm cm^2 dm^2 cm^3 L ha in ft mi g/cm^3 km/h mph cm/s cm/s^2 m/min L/min min h d week yr ° rev rpm rad/s lb u"
    " eV cal kWh L·atm L·bar erg atm bar hPa mmHg psi N/cm^2 dyn lbf hp Ah eV/mol kcal/mol cm^-1 mol/L g/mol"
)
# An operand in minutes or hours, a rate a turn, a count from moles.
_ALWAYS = (1, 60, 3600, 2 * math.pi, 6.022e23)
_SCALES = (273.15, 32, 459.67)


def may_convert(working: float, result: float, unit: str) -> bool:
    """With a unit that is not known, anything may be a conversion."""
    if not (units := readings(unit)) or not 1e-200 < abs(working / result) < 1e200:
        return True
    ratio = math.log10(abs(working / result))
    for own in map(measure, units):
        others = (measure(readings(text)[0]) for text in _COMMON.split())
        sizes = [1.0, float(own.factor), *(float(it.factor) for it in others if it.dimension == own.dimension)]
        factors = [*_ALWAYS, *(size / float(own.factor) for size in sizes), *(a / b for a in sizes for b in sizes[:2])]
        # Prefixes give any power of 1000.
        if any(abs((ratio + sign * math.log10(it) + 1.5) % 3 - 1.5) < 0.011 for it in factors for sign in (1, -1)):
            return True
        if unit.endswith(("N", "kg")) and 0.990 < abs(ratio) < 0.993:  # A weight from a mass.
            return True
        if own.dimension[4] and (any(abs(abs(working - result) - it) < 1 for it in _SCALES) or "F" in unit):
            return True
    return False
