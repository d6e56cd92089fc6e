"""Find what is prose in Markdown, so that its math can be read as LaTeX and its code is left alone."""

import re

from markdown_it import MarkdownIt

from .findings import Outcome
from .latex_source import audit_cell, audit_math, blanked

_BLOCKS = MarkdownIt("commonmark").enable("table").disable(["inline", "text_join"])
_UNPRINTED = re.compile(
    r"\$`(?P<math>[^`\n]*)`\$|(?<!`)(`{1,3})(?!`)[^\n]{0,1000}?(?<!`)\2(?!`)|<!--.*?(?:-->|\Z)|<(pre|code)\b.*?(?:</\3>|\Z)",
    re.DOTALL,
)
_QUOTE_MARKS = re.compile(r"^[ \t]*(?:>[ \t]?)+")
# In `$5 or $6` neither sign opens math. The second branch steps over real math.
_PRICE = re.compile(r"(?P<price>\$)(?=[0-9][^$=\\\n]*+(?:(?<=\s)\$|\$[0-9]|\n\s*\n|\Z))|\\.|\$\$|\$[^$\n]*+\$")
_PERCENT = re.compile(r"(?<=[0-9])%|(?<=[0-9] )%")


def audit_markdown(source: str) -> Outcome:
    lines = source.split("\n")
    starts = [0]
    for line in lines:
        starts.append(starts[-1] + len(line) + 1)
    cells = Outcome()
    quotes = column = 0
    in_cell = False
    for token in _BLOCKS.parse(source):
        first, last = token.map or (0, 0)
        quotes += token.nesting if token.tag == "blockquote" else 0
        if token.type == "blockquote_open" and quotes == 1:
            lines[first:last] = [
                _QUOTE_MARKS.sub(lambda marks: " " * len(marks[0]), line) for line in lines[first:last]
            ]
        elif token.type == "fence" and token.info.strip() == "math" and last - first > 2:
            lines[first], lines[last - 1] = ("$$".ljust(len(lines[at]))[: len(lines[at])] for at in (first, last - 1))
        elif token.type in ("fence", "code_block"):
            lines[first:last] = [" " * len(line) for line in lines[first:last]]
        elif token.type == "tr_open":
            column = starts[first]
        elif token.type == "inline" and in_cell:
            column = max(source.find(token.content, column, column + 10_000), column)
            cells.add(
                audit_cell(re.sub(r"\*\*|\\(?=\W)", lambda mark: " " * len(mark[0]), token.content), column, source)
            )
        in_cell = token.type in ("td_open", "th_open")
    text = _UNPRINTED.sub(
        lambda found: f"$ {found['math']} $" if found["math"] is not None else blanked(found[0]), "\n".join(lines)
    )
    text = _PRICE.sub(lambda found: "¤" if found["price"] else found[0], text)
    # To LaTeX this would start a comment, but in Markdown the author means a percentage.
    outcome = audit_math(_PERCENT.sub("％", text), source)
    outcome.add(cells)
    return outcome
