"""Cheap tests that spare most equations a close reading. Each errs towards yes."""

import re

RELATION = re.compile(
    r"[=<>≈≤≥＝≃≅≒≐≊⩽⩾≦≧]|approx|(?<![a-zA-Z])(?:eq|lt|gt|leq?|geq?|[lg]eq(?:q|slant)|simeq|cong|doteq|tilde\.eq)(?![a-zA-Z])"
)
_SUBSCRIPT = re.compile(r"_(?:\d|\([^()]*\)|\{[^{}]*\})")
_VALUE = re.compile(r"[0-9#π∞]|(?<![a-zA-Z])(?:pi|e|oo|infty|infinity)(?![a-zA-Z])")


def may_compare_numbers(math: str) -> bool:
    """Whether there is something numeric on both sides of a relation. Macros are the caller's concern."""
    math = _SUBSCRIPT.sub("", math)
    value = _VALUE.search(math)
    relation = value and RELATION.search(math, value.end())
    return bool(relation and _VALUE.search(math, relation.end()))


def may_be_a_chain(cell: str) -> bool:
    """Whether a table cell could be one calculation in plain text."""
    return (
        len(cell) < 500
        and not re.search("[$`]", cell)
        and bool(re.search(r"[-+*/×·÷^%−(]", cell))
        and may_compare_numbers(cell)
    )
