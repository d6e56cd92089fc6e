"""Everyday typing that is valid Typst markup, and so would silently print as something else."""

import re
from typing import Any

_NUMBER = re.compile(r"\s*[-−]?\.?[0-9]")


def trap(node: Any, text: str, start: int, end: int) -> tuple[str, str] | None:
    """A message and a hint for a node of markup, which spans `start` to `end` of the text."""
    source, before, after = text[start:end], text[start - 1 : start], text[end : end + 20]
    match node.kind().name:
        case "shorthand" if source == "~" and _NUMBER.match(after) and not re.fullmatch("[A-Za-z.]", before):
            return "`~` prints as a space", "Write `\\~` or `–` for a range."
        case "line comment" if before.strip():
            return (
                f"`{source[:30]}` is a comment, and is not printed",
                "Write `\\/\\/`, or put a space before a comment.",
            )
        case "label" if before not in ("$", "]", ")") and f"@{source[1:-1]}" not in text:
            return f"`{source}` is a label, and is not printed", "Write `\\<`, or put the comparison between `$` signs."
        case "strong content" | "emphasized content" if re.match(r".\s", source) or re.search(r"\s.$", source):
            style = "bold" if source[0] == "*" else "italic"
            return f"these two `{source[0]}` signs make the text between them {style}", f"Write `\\{source[0]}`."
        case "strong content" if source == "**":
            return "`**` is empty bold text in Typst", "Write `*bold*`, or add `markup: markdown` to the block."
        case "escape sequence" if source[1:].isalpha() and (rest := re.match("[A-Za-z]+", after)):
            hint = f"Write `${source[1:]}{rest[0]}$` for a symbol, `\\\\` for a backslash, or add `markup: markdown`."
            return f"`{source}{rest[0]}` prints without its backslash", hint
        case "heading" if re.match(r"= +[-−$]?\.?[0-9]", source) and not re.match(r"= +[0-9]+[.、)] *\D", source):
            return "a line that starts with `=` is a heading, and the `=` is not printed", "Write `\\=`."
        case "enum item" if (
            source[0] == "+" and _NUMBER.match(source, 1) and len(re.findall(r"(?m)^\s*\+ ", text)) == 1
        ):
            return "a line that starts with `+` is a numbered item, and prints `1.`", "Write `\\+`."
    return None
