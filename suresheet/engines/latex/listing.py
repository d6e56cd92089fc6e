"""A listing as coloured lines of LaTeX."""

from pygments.lexers import get_lexer_by_name  # type: ignore[import-untyped, unused-ignore]
from pygments.token import Comment, Keyword, Name, Number, String  # type: ignore[import-untyped, unused-ignore]
from pygments.util import ClassNotFound  # type: ignore[import-untyped, unused-ignore]

from ...base.source import Sourced
from ...page.model import Code
from .pandoc.tex_text import escaped

_COMMANDS = {
    Comment: "sscomment",
    Keyword: "sskeyword",
    String: "ssstring",
    Number: "ssnumber",
    Name.Function: "ssname",
}


def listing_lines(code: Code) -> list[Sourced]:
    try:
        lexer = get_lexer_by_name(code.language, stripnl=False, tabsize=2)
    except ClassNotFound:
        lexer = get_lexer_by_name("text", stripnl=False, tabsize=2)
    lines = [""]
    for kind, text in lexer.get_tokens(code.text):
        command = next((name for family, name in _COMMANDS.items() if kind in family), None)
        for index, piece in enumerate(text.split("\n")):
            lines += [""] * bool(index)
            tex = escaped(piece).replace(" ", "\\ ")
            lines[-1] += rf"\{command}{{{tex}}}" if command and tex else tex
    located, offset = [], 0
    for tex, typed in zip(lines, code.text.rstrip("\n").split("\n"), strict=False):
        located.append(Sourced(tex, code.text.location_at(offset + max(len(typed) - 1, 0))))
        offset += len(typed) + 1
    return located
