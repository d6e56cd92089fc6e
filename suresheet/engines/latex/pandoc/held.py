"""Carries text past pandoc as a private-use character, which every reader and writer leaves alone."""

import re

from ....base.diagnostics import Refusal, error
from ....base.source import Location, Sourced

_FIRST, _COUNT = 0xF0000, 0xFFFE
HELD = "[\U000f0000-\U000ffffd]"
"""A pattern for one stand-in."""

SEPARATOR = "\U00100002"


class Held:
    def __init__(self, where: Location) -> None:
        self.where = where
        self.texts: list[str] = []
        self._known: dict[str, str] = {}

    def add(self, text: str) -> str:
        """A new stand-in for the text."""
        if len(self.texts) == _COUNT:
            message = f"this holds more than {_COUNT} formulas and values"
            raise Refusal(error("limit", self.where, message, "Split it."))
        self.texts.append(text)
        return chr(_FIRST + len(self.texts) - 1)

    def shared(self, text: str) -> str:
        """The same stand-in for the same text."""
        if text not in self._known:
            self._known[text] = self.add(text)
        return self._known[text]

    def __getitem__(self, stand_in: str) -> str:
        return self.texts[ord(stand_in) - _FIRST]

    def restored(self, text: str) -> str:
        return re.sub(HELD, lambda found: self[found[0]], text)


def refuse_stand_ins(text: Sourced) -> None:
    if found := re.search("[\U000f0000-\U0010ffff]", text):
        message = f"U+{ord(found[0]):X} is a private-use character, which cannot be converted"
        raise Refusal(error("glyph", text.location_at(found.start()), message, "Use another character."))
