"""YAML's syntax errors, told in terms of what the author typed."""

import re
from pathlib import Path

import yaml

from ..base.characters import ODD_SPACES, lookalike, named
from ..base.diagnostics import Diagnostic, error
from ..base.source import Location

USE_BLOCK = "If this is text, end the key's line with `|` and put the text, indented, on the lines below."
NO_DOUBLE_QUOTES = "Use single quotes, or `|` with the text on the lines below."
COMMA_ENDS = "Inside `{...}` a comma ends a value: quote a value that holds one."
WHOLE = re.compile("[-+−]?[0-9]+")

_ESCAPE = re.compile(
    r"\\\\|(\\(?:[0abefrvNLP][a-zA-Z]*|t[a-zA-Z]+|n(?:abla|u|eq?|eg|ot|otin|i|mid|leq|geq|orm|ewcommand)\b))"
)


def lost_backslash(line: str) -> str:
    """The first LaTeX command in a double-quoted line that YAML would read as an escape."""
    return next((found[1] for found in _ESCAPE.finditer(line) if found[1]), "")


def comma_in_number(joined: list[str | None]) -> int:
    """The index of a list item that may be the tail of `1,000` or of `2,5`, or else 0.

    `joined` holds each item that follows a whole number and a comma with no space, and None for the others.
    """
    tails = {index: item for index, item in enumerate(joined) if item}
    if zeros := [index for index, item in tails.items() if re.match("0[0-9]{2}(?![0-9])", item)]:
        return zeros[0]
    if len(tails) == len(joined) - 1:
        return 0
    thousands = all(re.match("[0-9]{3}(?![0-9])", item) for item in tails.values())
    decimals = len(tails) > 1 and all(item.isdigit() and index - 1 not in tails for index, item in tails.items())
    return min(tails, default=0) if thousands or decimals else 0


def explain(problem: yaml.YAMLError, text: str, path: Path) -> Diagnostic:
    lines = text.split("\n")
    if not isinstance(problem, yaml.MarkedYAMLError) or problem.problem_mark is None:
        found = yaml.reader.Reader.NON_PRINTABLE.search(text)
        where = Location(path, text.count("\n", 0, found.start() if found else 0) + 1)
        what = f"U+{ord(found[0]):04X}" if found else "that YAML does not allow"
        return error("yaml", where, f"the file holds the control character {what}", "Delete it.")
    last = len(text.rstrip("\n").split("\n")) - 1
    at = min(problem.problem_mark.line, last)
    opened = min(problem.context_mark.line, last) if problem.context_mark else at
    context, cause = problem.context or "", problem.problem or ""
    if "escape" in cause or "hexdecimal" in cause or "hexadecimal" in cause:
        return error(
            "yaml", Location(path, at + 1), "in double quotes, YAML reads a backslash as an escape", NO_DOUBLE_QUOTES
        )
    own = [opened] if "simple key" in context or "quoted" in context else [opened, at] if "flow" in context else [at]
    for index in own:
        if told := _diagnose(lines[index], cause, "flow" in context):
            return error("yaml", Location(path, index + 1), *told)
    if at and "mapping values" in cause and "：" in lines[at - 1] and ": " not in lines[at - 1]:
        return error("yaml", Location(path, at), f"{named('：')} does not end a key", "Type `:` and a space.")
    if at and "mapping values" in cause and (odd := re.match(rf"[^:]*:([{ODD_SPACES}])", lines[at - 1])):
        return error("yaml", Location(path, at), f"{named(odd[1])} follows this key", "Type an ordinary space.")
    if "flow" in context or "quoted" in context:
        hint = "Close it, and quote any item that holds `,`, `: `, `#`, brackets or braces, or starts with `- `."
        return error(
            "yaml",
            Location(path, opened + 1),
            f"a bracket or quote opened here is not closed as expected ({cause})",
            hint,
        )
    hint = "Keys of one block start in the same column, each followed by `: `; text under `|` is indented further."
    return error("yaml", Location(path, own[0] + 1), f"this is not valid YAML: {cause}", hint)


def _diagnose(line: str, cause: str, flow: bool) -> tuple[str, str] | None:
    indent = re.match(rf"[\s{ODD_SPACES}-]*", line)
    assert indent
    key, colon, value = line[indent.end() :].partition(": ")
    value = value.strip() if colon else key
    if "\t" in indent[0]:
        return "a tab character is used as indentation", "Indent with spaces."
    if hint := lookalike(indent[0] + (line if flow else key)):
        return "this line holds a character that only looks like YAML's punctuation. " + hint, hint
    if value[:1] in tuple("*&!%@`") or (value[:1] in tuple("{[\"'|>") and not flow and "mapping values" not in cause):
        return f"YAML gives `{value[0]}` a meaning of its own at the start of a value", USE_BLOCK
    if "mapping values" in cause and (": " in value or value.endswith(":")) and colon:
        return "a second `:` makes YAML read this value as a key", f"Quote the value: {key}: '{value}'"
    return None
