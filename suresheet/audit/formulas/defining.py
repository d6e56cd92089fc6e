"""What the lines of a section define, and for how long."""

from collections.abc import Sequence
from dataclasses import replace

from ...syntax.equation.letters import letters, spelling
from ...syntax.kinds import Kind
from . import given
from .lines import Line
from .names import Definition, Names, defined

NAME_LIFE = 10
"""After so many paragraphs, a name in notes may no longer be meant."""
MAX_LAWS = 16
_UNSETTLING = ("⇒", "∈", "∼", "≔", "≡")


class Glossary:
    def __init__(self, lines: Sequence[Line], preamble: str) -> None:
        self.names, self.rules = Names(), lines[0].formula.rules
        self.laws: list[Definition] = []
        """The latest definitions by several other variables, those that have been replaced included."""
        self._live: list[Definition] = []
        self._unknowns: set[str] = set()
        for binding in self.rules.where:
            given.give(binding, self.names, preamble)
        if self.rules.where or self.rules.binding:
            self._look_ahead(lines)

    def _look_ahead(self, lines: Sequence[Line]) -> None:
        """Where symbols are declared, a formula may use a name that is defined after it."""
        for line in lines:
            if (head := self._head(line)) and self._is_new(head) and (self.rules.binding or not head.is_value):
                line.definition = head
                self.names.define(head)

    def opened(self, line: Line) -> Definition | None:
        """What the line defines. If a name is already settled, a line that gives it again is a claim."""
        for definition in self._live:
            definition.weak |= line.formula.paragraph > definition.paragraph + NAME_LIFE
        self._live = [it for it in self._live[-200:] if not it.weak]
        head = line.definition or self._head(line)
        return head if head and (line.definition or not self._is_settled(head)) else None

    def _head(self, line: Line) -> Definition | None:
        """By its last side, unless that is only the value that a formula is set to."""
        stops = (at for at, it in enumerate(line.relations, 1) if it not in "=≈" or at in line.exempt)
        first, *sides = line.sides[: next(stops, None)]
        if not (sides := [side for side in sides if side]):
            return None
        if len(sides) > 1 and not letters(sides[-1]):
            formula = defined(first, sides[-2], self.names, widely=self.rules.binding)
            if formula and (formula.parameters or (spelling(sides[-1]) == "0" and formula.letters)):
                return formula
        if head := defined(first, sides[-1], self.names, widely=self.rules.binding):
            head.rounded = "≈" in line.relations
        return head

    def _is_new(self, head: Definition) -> bool:
        old = self.names.find(head.name)
        if old and isinstance(old.value, Kind):
            return self.rules.binding and head.key not in head.letters and not head.is_value
        name = head.name
        arrays = (self.names.find(replace(name, subscripts=(), accents=it)) for it in (name.accents, ("bold",)))
        is_indexed = bool(name.subscripts) and (bool(head.indices) or name.subscripts[0].isdigit())
        return not old and not (is_indexed and any(it and it.given for it in arrays))

    def _is_settled(self, head: Definition) -> bool:
        old = self.names.find(head.name)
        if not self.rules.binding:
            return bool(old and old.given)
        return not self._is_new(head) and not (old and not old.given and old.is_value and head.is_value)

    def close(self, line: Line, head: Definition | None, following: Line | None) -> None:
        if head:
            self._define(line, head, following)
        elif not self.rules.binding:
            self._unsettle(line, following)

    def _define(self, line: Line, head: Definition, following: Line | None) -> None:
        line.definition, name = head, line.sides[0]
        after = following.sides[0] if following and not following.relations else ()
        is_listed = line.judged.chain.closed_by == "," and bool(after) and after[0].kind != "name"  # i = 1, 2, …
        runs = (head.tokens[at : at + len(name) + 1] for at in range(len(head.tokens)))
        is_own = any(spelling(run[: len(name)]) == spelling(name) and run[-1].kind != "sub" for run in runs)
        if is_listed or (is_own and not head.parameters):
            self.names.forget(head.name)
            return
        if not self.rules.binding:
            self._weigh(line, head)
        self.names.define(head)
        for side in line.sides[1:-1]:
            if (alias := defined(side, head.tokens, self.names)) and not self._is_settled(alias):
                self.names.define(replace(alias, rounded=head.rounded, weak=True))

    def _weigh(self, line: Line, head: Definition) -> None:
        """A solution, one of several cases and an approximate formula can bear an equation out, but not convict one."""
        head.paragraph = line.formula.paragraph
        self._live.append(head)
        if head.is_value:
            is_a_case = line.words.is_a_case
            old, head.paragraph = self.names.find(head.name), line.formula.paragraph - NAME_LIFE * is_a_case
            is_second = is_a_case and old is not None and old.paragraph == head.paragraph
            head.weak = is_second or head.key in self._unknowns or any(it.sign in ("±", "∓") for it in head.tokens)
        elif head.rounded:
            head.weak = True
        elif len(head.letters) > 1 and not head.parameters:
            self.laws = [*self.laws[1 - MAX_LAWS :], head]

    def _unsettle(self, line: Line, following: Line | None) -> None:
        """After `x > 0`, `x → 0` or `x ← x + 1`, the value that x had no longer holds."""
        closer = line.judged.chain.closed_by
        if len(line.letters) < 3 and (line.untested or any(not (it, *it.others)[-1].trial.closed for it in line.cases)):
            self._unknowns |= line.letters
        if line.relations[0] not in "=≈" if line.relations else closer in _UNSETTLING:
            body = following.sides[0] if following and closer == "≔" else ()
            if (head := defined(line.sides[0], body, self.names)) and not self._is_settled(head):
                if body and head.key not in head.letters:
                    self.names.define(head)
                else:
                    self.names.forget(head.name)
