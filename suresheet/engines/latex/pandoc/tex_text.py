"""Plain text in LaTeX source, where it must stay text."""

import re

_ESCAPES = {mark: f"\\{mark}" for mark in "#$%&_{}"} | {
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    "[": "{[}",
    "]": "{]}",
    "\xa0": "~",
    "\xad": r"\-",
    "\u200b": r"\hspace{0pt}",
}
_SPECIAL = re.compile(f"[{re.escape(''.join(_ESCAPES))}]")
_LONG_WORD = re.compile(r"([!-~]{20,})")


def escaped(text: str) -> str:
    return _SPECIAL.sub(lambda mark: _ESCAPES[mark[0]], re.sub(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]", " ", text))


def breakable(text: str) -> str:
    """Escaped, and with places to break in any long word."""
    return "".join(
        r"\ssbreak{}".join(map(escaped, re.findall(".{1,4}", piece))) if index % 2 else escaped(piece)
        for index, piece in enumerate(_LONG_WORD.split(text))
    )
