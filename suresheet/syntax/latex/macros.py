"""The author's macros and the built-in ones. math-core's own expansion refuses or misreads too many of them."""

from functools import cache
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import NamedTuple

from ...base.diagnostics import Refusal, error
from ...base.source import Sourced
from ..symbols import words
from .lexemes import Lexeme, Stream, Unreadable, lex, spelt

DEFINERS = words(
    r"\newcommand \renewcommand \providecommand \def \gdef \edef \xdef \let \newenvironment \renewenvironment"
    r" \DeclareMathOperator \DeclarePairedDelimiter \DeclareSIUnit"
)
SPARE_STEPS, STEPS_PER_LEXEME = 100_000, 20


class Macro(NamedTuple):
    body: list[Lexeme]
    arguments: int = 0
    default: list[Lexeme] | None = None


class Macros:
    def __init__(self) -> None:
        self.own: dict[str, Macro] = {}
        self.steps = SPARE_STEPS
        """What expansion may still spend. Each formula adds to it, so the work stays linear in what was typed."""

    def expanded(self, call: Lexeme, stream: Stream) -> bool:
        """If the command is a macro, take its arguments from the stream and put its body in their place."""
        macro = (None if call.built_in else self.own.get(call.text)) or _built_in().get(call.text)
        if macro is None:
            return False
        values = []
        if macro.arguments and stream.ahead(2) in ("*{", "*["):
            stream.take()
        if macro.default is not None:
            given = stream.optional()
            values.append([at(call, it) for it in macro.default] if given is None else given)
        values += [stream.argument() for _ in range(macro.arguments - len(values))]
        call = call._replace(end=max(call.end, stream.last.end))
        filled = {f"#{number}": value for number, value in enumerate(values, 1)}
        self.steps -= 1 + sum(len(filled.get(it.text, " ")) for it in macro.body)
        if self.steps < 0:
            self.steps = 0
            raise Unreadable(call.start, "its macros expand too far", "Look for a macro that calls itself.")
        stream.put_back([new for it in macro.body for new in filled.get(it.text, [at(call, it)])])
        return True

    def expanded_environment(self, stream: Stream) -> bool:
        """The same for the `\\begin` or `\\end` that comes next, if the environment is the author's."""
        if (name := stream.ahead(30).partition("}")[0] + "}") not in self.own:
            return False
        call = stream.take()
        stream.argument()
        return self.expanded(Lexeme(name, call.start, stream.last.end), stream)

    def define(self, how: str, stream: Stream) -> str:
        """Record the definition that follows the command `how` in the stream, and give its name."""
        star = "*" * stream.takes("*")
        if how == r"\DeclareSIUnit":
            stream.optional()
        name = spelt(stream.argument())
        if not name.startswith("\\") and not how.endswith("environment"):
            raise Unreadable(stream.last.start, f"`{how}` needs a command to define", f"Write {how}\\name{{...}}.")
        if how == r"\let":
            stream.takes("=")
            meaning = [it._replace(built_in=True) for it in stream.argument()]
            macro = self.own.get(spelt(meaning), Macro(meaning))
        elif how == r"\DeclareMathOperator":
            macro = Macro([*lex(rf"\operatorname{star}{{"), *stream.argument(), *lex("}")])
        elif how == r"\DeclarePairedDelimiter":
            macro = Macro([*lex(r"\left"), *stream.argument(), *lex(r"#1\right"), *stream.argument()], 1)
        else:
            count, default = spelt(stream.optional() or []), stream.optional()
            while how.endswith("def") and stream.peek().startswith("#"):
                count = stream.take().text[1:]
            if count not in ("", *"0123456789"):
                raise Unreadable(stream.last.start, f"`{name}` cannot have {count} arguments", "Give 0 to 9.")
            macro = Macro(stream.argument(), int(count or 0), default)
        if how.endswith("environment"):
            self.own[f"\\end{{{name}}}"], name = Macro(stream.argument()), f"\\begin{{{name}}}"
        if how != r"\providecommand" or name not in self.own:
            self.own[name] = macro
        return name


def at(place: Lexeme, lexeme: Lexeme) -> Lexeme:
    return Lexeme(lexeme.text, place.start, place.end, lexeme.built_in)


def read_preamble(preamble: Sourced) -> Macros:
    """A preamble may define macros and name packages. Anything else raises Refusal."""
    try:
        return _definitions(lex(preamble, slots=True), preamble)
    except Unreadable as fault:
        raise Refusal(error("markup", preamble.location_at(fault.at), fault.message, fault.hint)) from None


def _definitions(lexemes: list[Lexeme], source: str) -> Macros:
    macros, stream, places = Macros(), Stream(lexemes), {}
    while stream.peek():
        if (command := stream.take()).text == r"\usepackage":
            stream.optional()
            stream.argument()
        elif command.text in DEFINERS:
            places[macros.define(command.text, stream)] = command.start
        else:
            hint = "A LaTeX preamble holds \\newcommand, \\renewcommand, \\def, \\let and \\DeclareMathOperator."
            typed = source[command.start :].split()[0][:40]
            raise Unreadable(command.start, f"`{typed}` is not the definition of a macro", hint)
    try:
        uses = {name: [it.text for it in macro.body if not it.built_in] for name, macro in macros.own.items()}
        TopologicalSorter(uses).prepare()
    except CycleError as cycle:
        name = cycle.args[1][0]
        hint = f"Give the new macro another name, or keep the old one first with `\\let\\old{name}`."
        raise Unreadable(places[name], f"`{name}` is defined by itself", hint) from None
    return macros


@cache
def _built_in() -> dict[str, Macro]:
    source = Path(__file__).with_name("built_in.tex").read_text(encoding="utf-8")
    return _definitions([it._replace(built_in=True) for it in lex(source)], source).own
