"""LaTeX math as tokens, with the author's macros expanded."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from ..expr.functions import READ
from ..syntax.symbols import ACCENTS, ALIGN, GAP, LATEX_NAMES, NEW_LINE, RELATIONS, VARIABLES, words
from ..syntax.tokens import Budget, Token, braced, cases, character, matrix, placed, plain, variable, walk
from .latex_macros import Macro
from .latex_tree import Item, Stream

_SILENT = words(
    "displaystyle textstyle scriptstyle limits nolimits nonumber notag big Big bigg Bigg bigl bigr Bigl Bigr biggl"
    " biggr Biggl Biggr middle bf rm it small large Large footnotesize allowbreak strut hline relax xspace qedhere !"
)
_SPACES = words(", ; : > thinspace enspace space") | {" ", "\n", "\t"}
_STYLES = words(
    "boxed Aboxed underline uline mathbf mathit mathsf mathtt bm boldsymbol pmb ensuremath smash mathclap mathop"
    " mathbin mathrel num numprint substack"
)
_TEXT = words("text textrm textbf textit texttt textsf textnormal mathrm operatorname mbox hbox fbox emph si unit")
_UNPRINTED = words("label tag color vspace phantom hphantom vphantom footnote")
_STACKS = words("frac dfrac tfrac cfrac nicefrac sfrac binom dbinom tbinom")
_ENCLOSING = words("sqrt abs norm floor ceil")
_NAMES = (READ.keys() | VARIABLES) - _ENCLOSING
_MARKS = words("bar vec dot ddot overline cancel bcancel xcancel sout")
_MATRICES = words("matrix pmatrix bmatrix vmatrix smallmatrix psmallmatrix bsmallmatrix array")
_LINES = words("aligned alignedat split gathered multlined align gather equation eqnarray multline")


@dataclass
class LatexReader:
    macros: Mapping[str, Macro]
    budget: Budget

    def read(self, items: Sequence[Item]) -> list[Token]:
        stream, spaced = Stream(items), False
        out: list[Token] = []
        while stream:
            item = stream.take()
            if item.kind == "space" or item.text == "~" or (item.kind == "command" and item.text in _SPACES):
                spaced = True
                continue
            if item.kind == "command" and item.text in self.macros:
                macro = self.macros[item.text]
                self.budget.charge(10 + len(macro.body))
                body = macro.expand(item, stream)
                for _ in _everything([item, *body]):
                    self.budget.charge(1)
                stream.put_back(body)
                continue
            if item.kind == "command" and item.text in ("over", "choose"):
                infix = _stacked("frac" if item.text == "over" else "binom", out, self.read(stream.rest()))
                return placed([infix], items[0].start, items[-1].end, False)
            if tokens := self._tokens(item, stream):
                self._place(tokens, item, stream.end, spaced)
                out += tokens
                spaced = False
        return out

    @staticmethod
    def _place(tokens: list[Token], item: Item, end: int, spaced: bool) -> None:
        """Tokens that were read from the source keep their places, so that each line is told apart."""
        for token in tokens:
            if not item.start <= token.start < token.end <= end:
                token.start, token.end = item.start, end
        tokens[0].start, tokens[0].spaced, tokens[-1].end = item.start, spaced, end

    def _tokens(self, item: Item, stream: Stream) -> list[Token]:
        text = item.text
        match item.kind:
            case "command":
                return self._command(text, stream)
            case "environment":
                return self._environment(text.rstrip("*"), Stream(item.items))
            case "group" if [part.text for part in item.items] == [","]:
                return plain("{,}")
            case "group" | "math":
                return self.read(item.items)
        if text in ("^", "_"):
            after = stream.peek()
            if text == "^" and after.kind == "chars" and len(after.text) > 1 and after.text[0].isdigit():
                return [Token("opaque", "LaTeX raises only the first digit of an exponent without braces", 0, 0)]
            return [Token("sup" if text == "^" else "sub", "", 0, 0, parts=[self._argument(stream)])]
        if len(text) > 1 and text.isalpha() and text not in READ and text != "pi":
            return [variable()]
        return [character(text, 0, 0, False)]

    def _argument(self, stream: Stream) -> list[Token]:
        items = stream.argument()
        if len(items) == 1 and items[0].kind == "command" and items[0].text in _STACKS | _TEXT | _STYLES:
            return self._command(items[0].text, stream)  # As in x^\frac12.
        return self.read(items)

    def _command(self, name: str, stream: Stream) -> list[Token]:
        if name in LATEX_NAMES or name.lower().endswith(("arrow", "harpoons")):
            if name == "\\" and stream.touches("["):
                stream.optional()
            return [character(LATEX_NAMES.get(name, "⇒"), 0, 0, False)]
        if name in _STACKS:
            return [_stacked(name, self._argument(stream), self._argument(stream))]
        if name in _SILENT:
            return []
        if name in ("left", "right"):
            return self._delimiter(stream)
        if name in _NAMES:
            return [Token("name", name, 0, 0)]
        if stream.touches("*"):
            stream.take()
        return self._layout(name, stream)

    def _delimiter(self, stream: Stream) -> list[Token]:
        if stream.peek().text not in (".", "{", "<", ">"):
            return []
        sign = stream.argument()[0].text
        if sign == "." or (sign == "{" and stream.peek().kind == "environment"):
            return [Token("sign", ";", 0, 0), variable(), Token("sign", ";", 0, 0)] if sign == "{" else []
        return [Token("sign", {"<": "⟨", ">": "⟩"}.get(sign, sign), 0, 0)]

    def _layout(self, name: str, stream: Stream) -> list[Token]:
        if name in ("textcolor", "colorbox") or name in _UNPRINTED:
            stream.optional()
            stream.argument()
            return [] if name in _UNPRINTED else self._argument(stream)
        if name in ("hspace", "intertext", "shortintertext", "not"):
            stream.argument()
            return [Token("sign", "≠" if name == "not" else GAP, 0, 0)]
        if name in _STYLES:
            body = self._argument(stream)
            return [variable()] if [token.text for token in body] in (["e"], ["pi"]) else body
        if name in _TEXT:
            return self._text(stream.argument())
        if name in ("SI", "qty"):
            stream.optional()
            return [*self._argument(stream), *(self._text(stream.argument()) if stream.touches("{") else ())]
        if name in ("underbrace", "overbrace"):
            body = braced(self._argument(stream))
            if stream.peek().text in ("_", "^"):
                stream.argument()
                self._argument(stream)
            return body
        return self._notation(name, stream)

    def _notation(self, name: str, stream: Stream) -> list[Token]:
        if name == "sqrt" and (degree := stream.optional()) is not None:
            return [Token("call", "root", 0, 0, parts=[self.read(degree), self._argument(stream)])]
        if name in _ENCLOSING:
            return [Token("call", name, 0, 0, parts=[self._argument(stream)])]
        if name in ACCENTS:
            stream.argument()
            return [variable()]
        groups = [self._argument(stream)] if name in _MARKS else []
        while name not in _MARKS and stream.touches("{"):
            groups.append(self._argument(stream))
        if not groups:
            return [Token("name", name if len(name) == 1 and name.isalpha() else f"\\{name}", 0, 0)]
        if len(groups) == 1 and name not in _MARKS:
            return [Token("macro", f"\\{name}", 0, 0, parts=groups)]
        return [Token("opaque", f"`\\{name}` is not understood here", 0, 0, parts=groups)]

    def _text(self, items: Sequence[Item]) -> list[Token]:
        if any(item.kind == "math" for item in items):
            return self.read(items)
        pieces = (" " if item.kind == "command" and item.text in _SPACES else item.text for item in _everything(items))
        text = "".join(pieces).replace("~", " ").strip()
        if not text or re.match(r"-?\.?\d|\W+$", text):
            return (
                self.read(items) if any(item.kind == "command" for item in items) else placed(plain(text), 0, 0, False)
            )
        return [Token("text", text, 0, 0)]

    def _environment(self, name: str, stream: Stream) -> list[Token]:
        ruled = name in ("array", "alignedat") and any("|" in item.text for item in stream.argument())
        tokens = self.read(stream.rest())
        rows = [_split(row, ALIGN) for row in _split(tokens, NEW_LINE) if row]
        if name in ("cases", "dcases", "rcases"):
            return cases([cell for row in rows for cell in row])
        if name in _LINES or (name in _MATRICES and any(token.sign in RELATIONS for token in walk(tokens))):
            return tokens
        if name in _MATRICES and rows and not ruled:
            return [matrix(rows, barred=name == "vmatrix")]
        return [Token("opaque", f"the `{name}` environment is not understood", 0, 0, parts=[tokens])]


def _stacked(name: str, top: list[Token], bottom: list[Token]) -> Token:
    return (
        Token("frac", "", 0, 0, parts=[top, bottom])
        if "frac" in name
        else Token("call", "binom", 0, 0, parts=[top, bottom])
    )


def _split(tokens: Sequence[Token], sign: str) -> list[list[Token]]:
    parts: list[list[Token]] = [[]]
    for token in tokens:
        if token.sign == sign:
            parts.append([])
        else:
            parts[-1].append(token)
    return parts


def _everything(items: Sequence[Item]) -> Iterator[Item]:
    for item in items:
        yield item
        yield from _everything(item.items)
