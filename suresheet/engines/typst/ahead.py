"""Puts a spare core to work on a long sheet.

Typst lays out a run of pages on one core, but its cache of laid-out paragraphs, formulas and tables serves the whole
process. So a second compiler works through the same source from the last box to past the middle, and the real one
finds the later half done. Only the cache is shared: the PDF and the errors are the real compiler's, and stay the same.
"""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Event, Thread
from typing import Any

import typst

from .live import MAIN

# Below this, about four pages, there is too little to share.
LONG_SOURCE_BYTES = 45_000

# The first thing on the page keeps its place, because Typst derives the identity of all the others from it.
BACKWARDS = f"""
#let (sequence, styled) = ([].func(), text(red)[].func())
#let backwards(it) = {{
  if it.func() == styled {{ return styled(backwards(it.child), it.styles) }}
  if it.func() != sequence {{ return it }}
  let shown = it.children.filter(child => child not in ([], [ ], parbreak()))
  if shown != () {{ (shown.first(), ..shown.slice(calc.ceil(0.4 * shown.len())).rev()).map(backwards).join() }}
}}
#backwards(include "{MAIN}")
"""
_NO_EXPORT = "#context panic()"

_compiling: set[Thread] = set()


@contextmanager
def working_ahead(files: Mapping[str, bytes], root: Path, fonts: typst.Fonts, core_free: Event) -> Iterator[None]:
    """To be held while these files are first compiled. Sets `core_free` as soon as it needs no second core."""

    def work() -> None:
        _lay_out(files, root, fonts)
        core_free.set()

    helper = Thread(target=work)
    _compiling.add(helper)
    if len(files[MAIN]) >= LONG_SOURCE_BYTES and 2 * len(_compiling) <= cores():
        helper.start()
    else:
        core_free.set()
    try:
        yield
    finally:
        if helper.is_alive():
            helper.join()
        _compiling.remove(helper)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _lay_out(files: Mapping[str, bytes], root: Path, fonts: typst.Fonts) -> None:
    # Of the two names for the file to start from, Typst prefers this one.
    with_entry: Any = {**files, "main": (BACKWARDS + _NO_EXPORT).encode()}
    with suppress(typst.TypstError):
        typst.Compiler(with_entry, root=str(root), font_paths=fonts).compile()
