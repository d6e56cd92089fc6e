"""Join the pieces of one written number: `12,500`, `12'500`, `0,5`, `.25`, `4.1E6`."""

import re
from collections.abc import Sequence
from decimal import Decimal

from ..symbols import CLOSERS, OPENERS
from ..tokens import Token, placed
from .reading import Reading

COMMA = "comma"
_BY_PLACE, _THOUSANDS, _DECIMAL, _LIST = range(4)
_LONGEST = 40
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:[,' ]\d{3})+(?:\.\d+)?|\d+\.\d{3}(?: \d{3})* \d{1,3}")
_CONTINENTAL = re.compile(r"(?:\d+|[1-9]\d{0,2}(?:[.' ]\d{3})+),\d+")
_MILLIONS = re.compile(r"[1-9]\d{0,2}(?:\.\d{3}){2,}")
_JOINERS = frozenset((",", "'", ".", "{", "e", "E"))


def join_numbers(tokens: Sequence[Token], reading: Reading) -> list[Token]:
    joined: list[Token] = []
    if any(token.text == "cancel" for token in tokens):
        tokens = _uncancelled(tokens)
    index = depth = 0
    count = len(tokens)
    while index < count:
        token = tokens[index]
        index += 1
        if token.kind == "number":
            if repeating := _repeating(tokens[index - 1 : index + 4]):
                token, index = repeating[0], index + repeating[1]
            elif index < count and (tokens[index].text in _JOINERS or tokens[index].kind == "number"):
                token, index = _number(tokens, index - 1, reading, depth > 0)
        elif token.kind == "sign":
            depth += (token.text in OPENERS) - (token.text in CLOSERS)
            after_digit = bool(joined) and joined[-1].kind in ("number", "frac", "sup") and not token.spaced
            if token.text == "." and not after_digit and _digits_at(tokens, index) and "." not in tokens[index].text:
                token = Token("number", f"0.{tokens[index].text}", token.start, tokens[index].end, token.spaced)
                token, index = _exponent(token, tokens, index + 1, reading)
            elif token.text == "," and after_digit and not depth and _splits_a_number(tokens, index, reading):
                token = Token("opaque", "a comma may be part of a number", token.start, token.end)
        joined.append(token)
    return joined


def _uncancelled(tokens: Sequence[Token]) -> list[Token]:
    """What is struck out keeps its value, unless a script beside it gives a new one."""
    following = [*(token.kind for token in tokens[1:]), ""]
    struck = [
        it.kind == "call" and it.text == "cancel" and after not in ("sub", "sup")
        for it, after in zip(tokens, following, strict=True)
    ]
    return [
        own
        for token, is_struck in zip(tokens, struck, strict=True)
        for own in (placed(token.parts[0], token.start, token.end, True) if is_struck else [token])
    ]


def _repeating(tokens: Sequence[Token]) -> tuple[Token, int] | None:
    """`0.1` and `6` under a bar or a dot, to 30 places, with the count of tokens after the first."""
    at = next((at for at, token in enumerate(tokens) if token.kind == "call"), 0)
    if not at or tokens[at].text not in ("overline", "dot"):
        return None
    start, period = ("".join(it.text for it in part).replace(",", ".") for part in (tokens[:at], tokens[at].parts[0]))
    if not (re.fullmatch(r"[0-9]+\.[0-9]*", start) and period.isdecimal()):
        return None
    figures = Decimal(start + (period * 31)[:31])
    return Token("number", f"{figures:.30f}", tokens[0].start, tokens[at].end, tokens[0].spaced), at


def _splits_a_number(tokens: Sequence[Token], index: int, reading: Reading) -> bool:
    """Typst reads `12,500/2` as 12, a comma and a fraction."""
    if index == len(tokens) or tokens[index].spaced or "frac" not in (tokens[index].kind, tokens[index - 2].kind):
        return False
    return tokens[index].kind in ("number", "frac") and reading.choose(COMMA, 4) != _LIST


def _digits_at(tokens: Sequence[Token], index: int, spaced: bool = False) -> bool:
    return index < len(tokens) and tokens[index].kind == "number" and (spaced or not tokens[index].spaced)


def _number(tokens: Sequence[Token], first: int, reading: Reading, bracketed: bool) -> tuple[Token, int]:
    text, index = tokens[first].text, first + 1
    while index < len(tokens) and len(text) < _LONGEST:
        token = tokens[index]
        if token.kind == "number":
            text, index = f"{text} {token.text}", index + 1
        elif token.sign in (",", "'", ".") and not token.spaced and _digits_at(tokens, index + 1, token.sign == "'"):
            text, index = text + token.text + tokens[index + 1].text, index + 2
        elif [part.sign for part in tokens[index : index + 3]] == ["{", ",", "}"] and _digits_at(tokens, index + 3):
            text, index, bracketed = f"{text},{tokens[index + 3].text}", index + 4, False
        else:
            break
    value = _value(text, reading, bracketed) if index > first + 1 else text
    if value is None:
        value, index = tokens[first].text, first + 1
    number = Token("number", value, tokens[first].start, tokens[index - 1].end, tokens[first].spaced)
    return _exponent(number, tokens, index, reading)


def _value(text: str, reading: Reading, bracketed: bool) -> str | None:
    choice = reading.choose(COMMA, 4) if "," in text else _THOUSANDS
    if choice == _LIST or (choice == _BY_PLACE and bracketed):
        return None
    continental = _CONTINENTAL.fullmatch(text) or _MILLIONS.fullmatch(text)
    if _GROUPED.fullmatch(text) and not (continental and choice == _DECIMAL):
        return re.sub("[,' ]", "", text)
    return re.sub("[.' ]", "", text).replace(",", ".") if continental else None


def _exponent(number: Token, tokens: Sequence[Token], index: int, reading: Reading) -> tuple[Token, int]:
    if index + 1 >= len(tokens) or tokens[index].text not in ("e", "E"):
        return number, index
    sign = tokens[index + 1].sign if tokens[index + 1].sign in ("+", "-") else ""
    last = index + 1 + len(sign)
    if not (_digits_at(tokens, last, spaced=True) and tokens[last].text.isdigit()):
        return number, index
    # With spaces, `1 e - 3` is more likely a multiple of e, less 3.
    if sign and any(token.spaced for token in tokens[index : last + 1]) and not reading.choose("e marks an exponent"):
        return number, index
    text = f"{number.text}e{sign}{tokens[last].text}"
    return Token("number", text, number.start, tokens[last].end, number.spaced), last + 1
