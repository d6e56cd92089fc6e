"""The syntax tree of Typst math as tokens."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from typst_syntax import SyntaxNode

from ..symbols import ALIGN, CHARACTERS, NEW_LINE, RELATIONS, TYPST_NAMES, VARIABLES, words
from ..tokens import APART, Kind, Token, character, placed, plain
from .builtins import OPERATOR_NAMES, Arguments
from .tree import kind

if TYPE_CHECKING:
    from .code import Scope

_SPACES = words("thin med thick space space.thin space.nobreak space.nobreak.narrow space.en space.hair space.med")
_PRINTED_NAMES = (TYPST_NAMES.keys() | OPERATOR_NAMES | _SPACES) - {"dot", "tilde"}
_SIGNS = frozenset("()+-=,")
_EXPONENT = re.compile(r"[eE][0-9]+")
_DECIMAL = re.compile(r'"-?[0-9]+(?:[.,][0-9]+)+%?"')
_FRAMED = re.compile(r"(?:box|text)\([^$]*\$.*\$\)", re.DOTALL)
_ROOTS = {"∛": "3", "∜": "4"}


@dataclass(slots=True)
class MathReader:
    scope: "Scope"
    at: int = 0
    """The offset of the next node: the tree does not hold offsets in characters."""
    spaced: int = 0
    out: list[Token] = field(default_factory=list)

    def read(self, nodes: Sequence[SyntaxNode]) -> list[Token]:
        code = False
        for node in nodes:
            text = node.text()
            if code:
                self._code(node)
                code = False
            elif not text:
                self._branch(node)
            elif text.isspace():
                self.at += len(text)
                self.spaced = self.spaced or True
            elif text in _SIGNS:
                self.out.append(Token("sign", text, self.at, self.at + 1, self.spaced))
                self.at, self.spaced = self.at + 1, False
            elif text == "#":
                code = True
            else:
                self._leaf(node, text)
        return self.out

    def _part(self, nodes: Sequence[SyntaxNode]) -> list[Token]:
        outer, self.out, self.spaced = self.out, [], False
        tokens = self.read(nodes)
        self.out, self.spaced = outer, False
        return tokens

    def _emit(self, of: Kind, text: str, start: int, spaced: int, *parts: Sequence[Token]) -> None:
        self.out.append(Token(of, text, start, self.at, spaced, parts))

    def _leaf(self, node: SyntaxNode, text: str) -> None:
        start, spaced = self.at, self.spaced
        self.at, self.spaced = start + len(text), False
        if text[0].isdigit() and not text.isascii():
            self.out += placed(plain(text), start, self.at, spaced)  # Typst takes `3²` for one number.
            return
        ordinary = text[0].isdigit() or (len(text) == 1 and text not in "\\&;$")
        match "" if ordinary else kind(node):
            case "MATH_IDENT":
                self._name(text, start, spaced)
            case "STR":
                if _DECIMAL.fullmatch(text):  # Quoted to keep a decimal comma tight.
                    self.out += placed(plain(text[1:-1]), start, self.at, spaced)
                elif text[1:-1].strip():
                    self._emit("text", text[1:-1], start, spaced)
                self.spaced = True
            case "LINEBREAK" | "MATH_ALIGN_POINT":
                self._emit("sign", ALIGN if text == "&" else NEW_LINE, start, spaced)
            case "ESCAPE":
                # Two escaped characters in a row print as typed, and `\<\=` reads as one sign.
                last = self.out[-1] if self.out and self.out[-1].start == start - 2 and not spaced else None
                if last and last.sign and last.sign + text[1:] in CHARACTERS:
                    text, start, spaced = f"\\{last.sign}{text[1:]}", last.start, self.out.pop().spaced
                self.out.append(character("∧" if text == "\\&" else text[1:], start, self.at, spaced))
            case "BLOCK_COMMENT" if text.startswith("/*?"):  # A doubt from the conversion of LaTeX.
                self._emit("opaque", text[3:-2].strip(), start, spaced)
            case "LINE_COMMENT" | "BLOCK_COMMENT" | "DOLLAR" | "SEMICOLON":
                self.spaced = spaced
            case _:
                self.out.append(character(text, start, self.at, spaced))

    def _name(self, name: str, start: int, spaced: int) -> None:
        if name in self.scope.names:
            self.out += placed(self.scope.value(name), start, self.at, spaced)
        elif name in TYPST_NAMES or name.startswith(("arrow", "harpoon")):
            self.out.append(character(TYPST_NAMES.get(name, "⇒"), start, self.at, spaced))
        elif name in _SPACES:
            self.spaced = APART
        elif _EXPONENT.fullmatch(name):
            self._emit("name", name[0], start, spaced)
            self._emit("number", name[1:], start, False)
        else:
            self._emit("name", name, start, spaced)

    def _branch(self, node: SyntaxNode) -> None:
        start, spaced, children = self.at, self.spaced, node.children()
        match kind(node):
            case "MATH_FRAC":
                slash = next(index for index, child in enumerate(children) if index and child.text() == "/")
                top = self._operand(children[:slash])
                self.at += 1
                self._emit("frac", "", start, spaced, top, self._operand(children[slash + 1 :]))
            case "MATH_ATTACH":
                self._attach(children)
            case "MATH_ROOT":
                self.at += 1
                degree = [Token("number", _ROOTS.get(children[0].text(), "2"), start, start)]
                self._emit("call", "root", start, spaced, degree, self._part(children[1:]))
            case "FIELD_ACCESS":
                name = node.full_text()
                self.at, self.spaced = start + len(name), False
                self._name(name, start, spaced)
            case "FUNC_CALL":
                self._call(children[0], children[-1])
            case _:
                self.read(children)

    def _operand(self, nodes: list[SyntaxNode]) -> list[Token]:
        """A script or half of a fraction, whose outer round brackets Typst does not print."""
        tokens = self._part(nodes)
        if len(tokens) > 1 and tokens[0].sign == "(":
            firsts = [child for node in nodes for child in node.children()[:1]]
            if firsts and kind(firsts[0]) == "LEFT_PAREN":
                return tokens[1:-1]
        return tokens

    def _attach(self, nodes: list[SyntaxNode]) -> None:
        marks = [index for index, node in enumerate(nodes) if index and node.text() in ("^", "_")]
        self.read(nodes[: marks[0]] if marks else nodes)
        for mark, stop in zip(marks, [*marks[1:], len(nodes)], strict=False):
            start = self.at
            self.at += 1
            script = self._operand(nodes[mark + 1 : stop])
            self._emit("sup" if nodes[mark].text() == "^" else "sub", "", start, False, script)

    def _call(self, callee: SyntaxNode, args: SyntaxNode) -> None:
        start, spaced, name = self.at, self.spaced, callee.full_text()
        nodes = [part for node in args.children() for part in (node.children() if kind(node) == "ARRAY" else [node])]
        if name in self.scope.names:
            printed = not self.scope.is_function(name)
        else:
            printed = name in _PRINTED_NAMES or name.partition(".")[0] in VARIABLES
        if printed:
            self.read([callee, *nodes])
            return
        self.at += len(name)
        tokens = self.scope.call(name, self._arguments(nodes))
        self.out += (
            self._within(tokens, start, spaced)
            if name not in self.scope.names
            else placed(tokens, start, self.at, spaced)
        )

    def _within(self, tokens: list[Token], start: int, spaced: int) -> list[Token]:
        """What a style wraps may be whole equations on several lines, which keep their own places."""
        if not any(token.sign in RELATIONS and start < token.start < self.at for token in tokens):
            return placed(tokens, start, self.at, spaced)
        for token in tokens:
            if not start <= token.start < self.at:
                token.start = token.end = start
            start = token.start
        return tokens

    def _arguments(self, nodes: list[SyntaxNode]) -> Arguments:
        arguments = Arguments([[]], {})
        pending: list[SyntaxNode] = []
        for node in nodes:
            of = kind(node)
            if of == "NAMED":
                self._part(pending)
                name, *value = node.children()
                self.at += len(name.full_text())
                arguments.named[name.text()], pending = self._part(value)[1:], []
            elif of in ("LEFT_PAREN", "COMMA", "SEMICOLON", "RIGHT_PAREN"):
                if tokens := self._part(pending):
                    arguments.rows[-1].append(tokens)
                if of == "SEMICOLON":
                    arguments.rows.append([])
                self.at, pending = self.at + 1, []
            else:
                pending.append(node)
        self._part(pending)
        return arguments

    def _code(self, node: SyntaxNode) -> None:
        start, spaced, text = self.at, self.spaced, node.full_text()
        if _FRAMED.fullmatch(text) and kind(equation := node.children()[-1].children()[-2]) == "EQUATION":
            self.at += len(text) - len(equation.full_text())
            tokens = self._part(equation.children())
            self.at += 1
            self.out += self._within(tokens, start, spaced)
        else:
            self.at += 1 + len(text)
            self.out += placed(tokens := self.scope.tokens(node), start, self.at, spaced)
        self.spaced = not tokens
