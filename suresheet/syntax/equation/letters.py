"""Tokens as the names of variables."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ...expr.functions import READ
from ...expr.tree import Variable
from ...expr.variables import GREEK_NAMES
from ..symbols import BLANKS, words
from ..tokens import Token

INTEGERS = words("i j k l m n N")
"""Letters that may stand for whole numbers."""
_LETTERS = {name: letter for letter, name in GREEK_NAMES.items()} | {
    "phi.alt": "ϕ",
    "epsilon.alt": "ϵ",
    "theta.alt": "ϑ",
    "rho.alt": "ϱ",
    "ell": "ℓ",
    "planck": "ℏ",
    "planck.reduce": "ℏ",
    "𝑒": "𝑒",
}
_SPELT = re.compile("|".join(sorted({*READ, "lim"} - words("lg tr mod sign perm max min"), key=len, reverse=True)))


def letter(token: Token) -> str:
    """The one letter that the token prints, or nothing."""
    text = _LETTERS.get(token.text, token.text)
    return text if token.kind in ("name", "text") and len(text) == 1 and text.isalnum() else ""


def letters(tokens: Sequence[Token]) -> set[str]:
    """The letters and words at any depth. It is quicker than parsing, and may find more than there are variables."""
    found = {letter(token) or token.text.strip() for token in tokens if token.kind in ("name", "text")}
    return found.union(*(letters(part) for token in tokens for part in token.parts))


def spelling(tokens: Sequence[Token]) -> str:
    """The same for two runs of tokens that print alike."""
    return " ".join(_spelt(token) for token in tokens if token.sign not in BLANKS)


def _spelt(token: Token) -> str:
    parts = "".join(f"{{{spelling(part)}}}" for part in token.parts)
    mark = {"sub": "_", "sup": "^", "frac": "/"}.get(token.kind) or letter(token) or token.text.strip()
    return ":".join((*sorted(token.marks), mark)) + parts


def subscripts(script: Token) -> list[str] | None:
    """The letters, numbers and words of a subscript, unless it is a formula such as `n + 1`."""
    tokens = [token for token in script.parts[0] if token.sign != ","]
    if len(tokens) > 1 and any(token.kind not in ("name", "number", "text") for token in tokens):
        return None
    return [f'"{token.text}"' if token.kind == "text" and token.text.isdigit() else _spelt(token) for token in tokens]


def opaque(head: Variable, brackets: Sequence[Token]) -> Variable:
    """`P(C_k | x)` as one name. Its subscripts are taken out of the text, so that they can be indices."""
    text, indices = "", list(head.subscripts)
    for token in brackets:
        own = subscripts(token) if token.kind == "sub" else None
        indices += own or []
        text += "_" * len(own) if own else _spelt(token).replace("[", "(").replace("]", ")").replace("‖", "||")
    return replace(head, head=head.head + text, subscripts=tuple(indices))


def respelt(tokens: Sequence[Token]) -> Sequence[Token]:
    """With a function's letters joined, as in `sinx`, and an upright differential taken apart."""
    if len(tokens) > 2:
        plain = "".join(it.text if it.kind == "name" and len(it.text) == 1 and not it.marks else " " for it in tokens)
        for found in reversed([found for found in _SPELT.finditer(plain) if found.end() < len(tokens)]):
            name = replace(tokens[found.start()], text=found[0], end=tokens[found.end() - 1].end)
            tokens = [*tokens[: found.start()], name, *tokens[found.end() :]]
    return [
        part
        for token in tokens
        for part in (
            [replace(token, text="d"), replace(token, kind="name", text=token.text.strip()[-1])]
            if token.kind == "text" and re.fullmatch(r"\s*d ?[a-lnp-zθ]", token.text)
            else [token]
        )
    ]


def shown(variable: Variable) -> str:
    """In plain text, for a message."""
    head, left = variable.head, list(variable.subscripts)
    inner = [left.pop() for _ in range(min(head.count("_"), len(left)))]
    head, bracket, rest = re.sub(r"_", lambda _: f"_{inner.pop()}" if inner else "", head).partition("(")
    for accent in variable.accents:
        head = head + accent if accent.startswith("^") else f"{accent}({head})"
    below = f"_{''.join(left)}" if left else ""
    return "Δ" * variable.change + head + "'" * variable.primes + below + bracket + re.sub(r"[a-z]+:", "", rest)
