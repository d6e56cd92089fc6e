"""Notation that can be read in more than one way. An equation passes if any one reading of it holds."""

from collections.abc import Iterator


class Reading:
    """One answer to each ambiguity. Answer 0, the default, is the likeliest."""

    def __init__(self, log_base: str | None, answers: dict[str, int]) -> None:
        self.log_base = log_base
        self.answers = answers
        self._asked: dict[str, int] = {}

    def choose(self, question: str, options: int = 2) -> int:
        self._asked[question] = options
        return min(self.answers.get(question, 0), options - 1)  # A question may come again with fewer options.

    def others(self) -> Iterator[dict[str, int]]:
        """The readings that differ from this one in one of the ambiguities that it met."""
        for question, options in self._asked.items():
            if question not in self.answers:
                yield from (self.answers | {question: answer} for answer in range(1, options))
