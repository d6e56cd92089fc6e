"""What the information measures ask of their inputs."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from suresheet import BadInput, Math, Num, Words
from suresheet.maths import E, total

MOST_OUTCOMES = 2500

Base = Num | Literal["e"]


class Logarithm(NamedTuple):
    base: Num
    symbol: Math
    unit: Words


def logarithm(base: Base) -> Logarithm:
    if isinstance(base, str):
        return Logarithm(E, Math("ln"), Words("nats"))
    if base <= 1:
        raise BadInput("the base of the logarithm must be above 1", "Give 2 for bits or e for nats.", at="base")
    unit = Words("bits") if base == 2 else Words("other_unit", base=base)
    return Logarithm(base, Math("log_({{ base }})", base=base), unit)


def distribution(entries: Sequence[Num], name: str, *, counts: bool) -> list[Num]:
    """The entries as probabilities. Nothing is rescaled unless the author says that they are `counts`."""
    if len(entries) > MOST_OUTCOMES:
        raise BadInput(f"`{name}` is over the limit of {MOST_OUTCOMES:,} entries", "Merge some outcomes.", at=name)
    if min(entries) < 0:
        raise BadInput(f"`{name}` has a negative entry, {min(entries)}", "Every entry must be 0 or more.", at=name)
    size = total(entries)
    if not size:
        raise BadInput(f"every entry of `{name}` is 0", "At least one outcome must be possible.", at=name)
    if counts:
        return [(entry / size).shown_as("fraction") for entry in entries]
    if size != 1:
        hint = "Type a repeating decimal as a fraction, such as 1/3. For a table of counts, add `counts: true`."
        near = "nearly but not exactly 1" if abs(size - 1) < 0.001 else f"{size}, not 1"
        raise BadInput(f"the probabilities in `{name}` sum to {near}", hint, at=name)
    return list(entries)


def in_style_of(entries: Sequence[Num], value: Num) -> Num:
    """The value as a fraction if the author's own probabilities are."""
    fractions = any(entry.style == "fraction" or (entry.typed and entry.typed.bottom) for entry in entries)
    return value.shown_as("fraction") if fractions else value.settled()
