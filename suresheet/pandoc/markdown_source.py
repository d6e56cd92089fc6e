"""Takes the formulas and slots out of Markdown, so that no `*`, `|` or line start inside them reads as markup."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from ..base.diagnostics import Diagnostic, Refusal, error, warning
from ..base.source import Edit, Sourced, part
from ..syntax.typst.escaping import SLOT
from .held import LETTER, NOTHING, Held, refuse_stand_ins

_BODY = r"(?:[^$\\\n`]|\\.|\n(?![ \t]*\n))"
_TOKEN = re.compile(
    r"^[ \t>]*(?:[-*+] +|[0-9]+[.)] +)?(?P<fence>`{3,}(?=[^`\n]*$)|~{3,}).*?(?:\n[ \t>]*(?P=fence)[`~]*|\Z)"
    r"|(?<!`)(?P<ticks>`+)(?!`)(?:(?!\n[ \t]*\n).)+?(?<!`)(?P=ticks)(?!`)"
    r"|\$\$(?P<display>(?:[^$\\]|\\.|\$(?!\$))+?)\$\$|\\\[(?P<display_>(?:[^\\]|\\.)+?)\\\]"
    r"|(?P<environment>\\begin\{(?P<name>(?:equation|align|alignat|gather|multline|eqnarray)\*?)\}.*?\\end\{(?P=name)\})"
    r"|\\\((?P<inline_>(?:[^\\]|\\.)+?)\\\)|(?P<command>\\[A-Za-z]{2,})|\\."
    # As in pandoc, `$5 and $10` is not a formula.
    rf"|\$(?P<inline>(?=[^\s0-9]){_BODY}+(?<!\s)(?=\$)|(?=[0-9]){_BODY}+(?<!\s)(?=\$(?![0-9]))| [^$\n]+ (?=\$))\$"
    rf"|(?P<open>\$\$|\$(?=[A-Za-z\\(]))|(?P<slot>{SLOT.pattern})|(?P<break><br ?/?>)"
    # CommonMark takes `**定义：**熵` for plain asterisks, because no space follows the punctuation.
    r"|(?P<stars>\*+|~~)"
    # An HTML tag would print nothing, and nor would `[Note]: word`, as the definition of a link.
    r"|(?P<unseen>(?:^ {0,3}\[(?=[^\]\n]+\]:[^/.\n]*$)|(?<!\]\()<(?=[A-Za-z/!?])(?![\w+.-]+[:@][^\s<>]+>)))",
    re.DOTALL | re.MULTILINE,
)
_TABLE = re.compile(r"^[ \t>]*(\|? *:?-+:? *(?:\| *:?-+:? *)+\|?|\| *:?-+:? *\|) *\n((?:.*\|.*\n?)+)", re.MULTILINE)


@dataclass(frozen=True)
class Formula:
    tex: Sourced
    display: bool


@dataclass
class Source:
    markdown: Sourced
    held: Held
    formulas: dict[str, Formula] = field(default_factory=dict)
    """By stand-in. Any other stand-in holds a slot or a `<br>`."""
    warnings: list[Diagnostic] = field(default_factory=list)


def read_source(text: Sourced, *, inline: bool) -> Source:
    """In `inline` text, such as a cell, a leading `>` or `1.` starts no block."""
    refuse_stand_ins(text)
    source = Source(text, Held(text.where))
    edits = list(_edits(text, source))
    if inline and "\n" not in text.strip():
        edits.append(Edit(0, 0, f"{NOTHING} "))
    text = text.edited(edits)
    source.markdown = text.edited(_tables(text))
    return source


def _edits(text: Sourced, source: Source) -> Iterator[Edit]:
    for found in _TOKEN.finditer(text):
        kind, (start, end), where = found.lastgroup or "", found.span(), text.location_at(found.start())
        if kind == "open":
            hint = "Close the formula, with no space before the closing `$`, or write `\\$` for a dollar sign."
            raise Refusal(error("markup", where, f"this `{found[0]}` is not closed", hint))
        if kind == "command":
            message = f"`{found[0]}` is outside a formula, so it is printed as typed"
            hint = "Put math between `$` signs, and use Markdown for the rest. Write `\\\\` for a backslash."
            source.warnings.append(warning("markup", where, message, hint))
        elif kind == "unseen":
            yield Edit(end - 1, end - 1, "\\")
        elif kind == "stars":
            before, after = text[start - 1 : start], text[end : end + 1]
            if not (before + after).isascii() and _is_mark(before) and after.isalnum():
                yield Edit(start, start, LETTER)
            elif not (before + after).isascii() and _is_mark(after) and before.isalnum():
                yield Edit(end, end, LETTER)
        elif kind in ("slot", "break"):
            yield Edit(start, end, source.held.add(found[0]))
        elif kind.startswith(("inline", "display", "environment")):
            tex = part(text, *found.span(kind))
            if text[text.rfind("\n", 0, start) + 1 : start].lstrip().startswith(">"):
                tex = tex.edited(Edit(*quote.span(), "") for quote in re.finditer(r"(?<=\n)[ \t]*>", tex))
            stand_in = source.held.add(found[0])
            source.formulas[stand_in] = Formula(tex, not kind.startswith("inline"))
            yield Edit(start, end, stand_in)


def _is_mark(character: str) -> bool:
    return bool(character.strip()) and not character.isalnum()


def _tables(text: Sourced) -> Iterator[Edit]:
    """Parts each table from the text above it, and refuses the cells beyond its header, which would be left out."""

    def count(row: str) -> int:
        return len(re.split(r"(?<!\\)\|", row.strip(" \t>").removeprefix("|").rstrip("| ")))

    for table in _TABLE.finditer(text):
        if text.count("```", 0, table.start()) % 2:
            continue
        header = text.rfind("\n", 0, max(table.start() - 1, 0)) + 1
        yield Edit(header, header, table[0][: table.start(1) - table.start()] + "\n")
        for row in re.finditer(".+", table[2]):
            if count(row[0]) > count(table[1]):
                message = f"this row has {count(row[0])} cells, but the table has {count(table[1])} columns"
                where = text.location_at(table.start(2) + row.start())
                raise Refusal(error("table", where, message, "Add a column, or write `\\|` for a bar."))
