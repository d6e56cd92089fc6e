"""Angles: degrees that print as typed, and degrees that would pass for radians."""

import re
from collections.abc import Collection

from suresheet import BadInput, Num, Vector
from suresheet.expr.formatting import show
from suresheet.maths import PI

from ._arithmetic import Value, entries

FUNCTIONS = ("sin", "cos", "tan")
DEGREES, RADIANS = "degrees", "radians"

_UNITS = {DEGREES: r"°|deg(rees?)?|度", RADIANS: r"rad(ians?)?|弧度"}
_ROUND_ANGLE = 15


def from_degrees(angle: Num) -> Num:
    return angle * PI / 180


def degrees_in(value: Value) -> Num | None:
    """The number of degrees, if the value's working is that of `from_degrees`."""
    match value:
        case Num(op="/", args=(Num(op="*", args=(Num() as angle, factor)), Num(value=180))) if factor is PI:
            return angle
    return None


def as_argument(radians: Num) -> Num:
    """Inside a sine, 25π/180 prints as 25°. Elsewhere `°` could be taken for a unit, so the conversion shows."""
    if radians.op == "neg" and isinstance(size := radians.args[0], Num):
        return -as_argument(size)
    if (angle := degrees_in(radians)) is None:
        return radians
    shown = show(angle)
    if angle.op or shown.rounded or shown.denominator or shown.exponent:
        return radians
    return Num.result(radians.value, f"{shown.math} degree", trust=radians.trust)


def is_round(angle: Num) -> bool:
    """Whether a reader would take the number for degrees."""
    return angle.whole and int(angle) % _ROUND_ANGLE == 0


def unit_of(typed: object, unit: object) -> str:
    """Whether the author says that a name holds degrees or radians, by its `unit` or by a value such as `30 rad`."""
    texts = [str(text).strip().lower() for text in (unit.values() if isinstance(unit, dict) else [unit])]
    found = next((name for name, spelt in _UNITS.items() if any(re.fullmatch(spelt, text) for text in texts)), "")
    if found == DEGREES and isinstance(typed, str) and re.fullmatch(r"[^/÷]*°", typed.strip()):
        raise BadInput("`°` turns the value into radians, but its `unit` says degrees", "Remove one of the two.")
    return RADIANS if isinstance(typed, str) and re.search(r"[0-9\s)]rad$", typed) else found


def check(called: str, typed: str, value: Value, units: Collection[str | None]) -> None:
    """Refuse an angle with no `°` or `rad` that looks like degrees. `units` are those of the names in it."""
    angles = entries(value)
    if DEGREES in units and (typed or all(angle.exact for angle in angles)):
        hint = f"Units are not converted: write {called}({typed or '(...)'}°)."
        raise BadInput(f"`{called}` takes radians, but this angle's `unit` is degrees", hint)
    if RADIANS not in units and any(angles) and all(map(is_round, angles)):
        angle = typed or "(...)"
        size = "these angles" if isinstance(value, Vector) else f"the angle {angles[0]}"
        hint = f"Write {called}({angle}°) for degrees, or {called}({angle} rad) for radians."
        raise BadInput(f"{size} in `{called}` could be degrees or radians", hint)
