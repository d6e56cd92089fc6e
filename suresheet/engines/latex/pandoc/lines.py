"""Gives converted text the lines of the text that it was converted from."""

import re
from difflib import SequenceMatcher

from ....base.source import Location, Sourced

# What survives any conversion: words, numbers, equals signs and characters beyond ASCII.
_LANDMARK = re.compile(r"[A-Za-z]+|[0-9]+|=|[^\x00-\x7f]")
_MOST_COMPARED = 3000


def realigned(source: Sourced, converted: str) -> Sourced:
    if len(source.marks) == 1:
        return Sourced(converted, source.where)
    old, new = list(_LANDMARK.finditer(source)), list(_LANDMARK.finditer(converted))
    matcher = SequenceMatcher(None, [m[0] for m in old], [m[0] for m in new], autojunk=len(new) > _MOST_COMPARED)
    marks: list[tuple[int, Location]] = []
    last_end = 0
    for i, j, count in matcher.get_matching_blocks():
        for before, after in zip(old[i : i + count], new[j : j + count], strict=True):
            place = source.location_at(before.start())
            if not marks:
                marks.append((0, place))
            elif place != marks[-1][1]:
                # What stands between two landmarks goes with the later one from the last line break on.
                line_start = max(converted.rfind(end, last_end, after.start()) for end in "\n\0") + 1
                marks.append((line_start or after.start(), place))
            last_end = after.end()
    return Sourced(converted, tuple(marks) or source.where)
