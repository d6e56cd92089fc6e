"""LaTeX math parsed by pylatexenc, as small items that macros can rearrange."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple

from pylatexenc import latexwalker, macrospec

from ..syntax.tokens import Unsure

MAX_LENGTH = 20_000
_FLAT_GROUP = r"\{[^\\{}$%]*\}"
_FLAT = re.compile(rf"(?:[^\\{{}}$%]|{_FLAT_GROUP})++")
_PIECE = re.compile(_FLAT_GROUP + r"|\s+|[0-9]+(?:\.[0-9]+)?|[a-zA-Z]+|#[1-9]|\.\.\.|[<>:]=|=>|->|(?<=\s)!=|\|\||.")

# No command takes arguments here: the reader takes them, since it knows the author's macros.
_CONTEXT = macrospec.LatexContextDb()
_CONTEXT.set_unknown_macro_spec(macrospec.MacroSpec(""))
_CONTEXT.set_unknown_environment_spec(macrospec.EnvironmentSpec(""))


class Item(NamedTuple):
    kind: Literal["chars", "space", "command", "group", "environment", "math"]
    text: str
    start: int
    end: int
    items: Sequence["Item"] = ()


class _Walker(latexwalker.LatexWalker):  # type: ignore[misc]
    """Takes a run with no command in it as one token, which cuts the time that parsing takes to a third."""

    def get_token(self, pos: int, *args: Any, **kwargs: Any) -> Any:
        if run := _FLAT.match(self.s, pos):
            return latexwalker.LatexToken("char", run[0], pos, len(run[0]), "")
        return super().get_token(pos, *args, **kwargs)


def parse(math: str, offset: int = 0) -> Sequence[Item]:
    if len(math) > MAX_LENGTH:
        raise Unsure("it is too long to read")
    if _FLAT.fullmatch(math):
        return list(_pieces(math, offset))
    try:
        nodes = _Walker(math, latex_context=_CONTEXT, tolerant_parsing=False).get_latex_nodes()[0]
    except latexwalker.LatexWalkerError:
        raise Unsure("its braces or environments do not match") from None
    return list(_items(nodes, offset))


def _pieces(chars: str, start: int) -> Iterator[Item]:
    for piece in _PIECE.findall(chars):
        end = start + len(piece)
        if piece[0] == "{":
            yield Item("group", "", start, end, list(_pieces(piece[1:-1], start + 1)))
        else:
            yield Item("space" if piece.isspace() else "chars", piece, start, end)
        start = end


def _items(nodes: Sequence[Any], offset: int) -> Iterator[Item]:
    for node in nodes:
        start, end = offset + node.pos, offset + node.pos + node.len
        if isinstance(node, latexwalker.LatexCharsNode):
            yield from _pieces(node.chars, start)
        elif isinstance(node, latexwalker.LatexMacroNode):
            yield Item("command", node.macroname, start, end - len(node.macro_post_space))
            if node.macro_post_space:
                yield Item("space", " ", end, end)
        elif isinstance(node, latexwalker.LatexGroupNode):
            yield Item("group", "", start, end, list(_items(node.nodelist, offset)))
        elif isinstance(node, latexwalker.LatexEnvironmentNode):
            yield Item("environment", node.environmentname, start, end, list(_items(node.nodelist, offset)))
        elif isinstance(node, latexwalker.LatexMathNode):
            yield Item("math", "", start, end, list(_items(node.nodelist, offset)))


class Stream:
    """Items still to be read, with TeX's rules for taking an argument."""

    def __init__(self, items: Sequence[Item]) -> None:
        self._rest = list(reversed(items))
        self.end = 0
        """Where the last item that was taken ends."""

    def __bool__(self) -> bool:
        return bool(self._rest)

    def take(self) -> Item:
        item = self._rest.pop()
        self.end = item.end
        return item

    def put_back(self, items: Sequence[Item]) -> None:
        self._rest += reversed(items)

    def peek(self) -> Item:
        """The next item that is not white space."""
        return next((item for item in reversed(self._rest) if item.kind != "space"), Item("space", "", 0, 0))

    def touches(self, opener: str) -> bool:
        """Whether `opener` comes next with no space before it; "{" stands for a group."""
        return bool(self._rest) and self._rest[-1][:2] == (("group", "") if opener == "{" else ("chars", opener))

    def rest(self) -> list[Item]:
        rest, self._rest = self._rest[::-1], []
        return rest

    def argument(self) -> Sequence[Item]:
        """A group's contents, one command or one character."""
        while self._rest and self._rest[-1].kind == "space":
            self._rest.pop()
        if not self._rest:
            return ()
        item = self.take()
        if item.kind == "group":
            return item.items
        if item.kind == "chars" and len(item.text) > 1 and item.text[0] != "#":
            self.put_back(list(_pieces(item.text[1:], min(item.start + 1, item.end))))
            self.end = min(item.start + 1, item.end)
            return [Item("chars", item.text[0], item.start, self.end)]
        return [item]

    def optional(self) -> Sequence[Item] | None:
        """The contents of square brackets, if they come next."""
        if self.peek().text != "[":
            return None
        self.argument()
        items = []
        while self._rest and (item := self.take()).text != "]":
            items.append(item)
        return items
