"""Finds the largest type, in steps of 0.1pt, at which a page fits `max_pages`."""

import math

from ..base.diagnostics import Refusal, error
from ..page.model import Page
from .base import Engine, Extent

# Smaller type gives both shorter and fewer lines, so length grows with a power of the size between 1 and 2. The
# narrower the column, the more lines wrap; the first guess is 2 at this width, and nears 1 as the column widens.
_ALL_WRAP_EMS = 13


def largest_size(engine: Engine, page: Page, last: float | None = None) -> float:
    """The search starts from `last`, the size of an earlier build, if there is one."""
    layout = page.layout
    assert layout.max_pages
    limit, smallest, largest = layout.max_pages, layout.smallest_size, layout.font_size
    steps = range(math.floor(smallest * 10) + 1, math.ceil(largest * 10))
    sizes = sorted({smallest, largest, *(step / 10 for step in steps)})
    fits, too_large, index = -1, len(sizes), sizes.index(last) if last in sizes else len(sizes) - 1
    lengths: list[tuple[float, float]] = []
    power = min(1 + _ALL_WRAP_EMS * largest / layout.column_width(largest), 2)
    while too_large - fits > 1:
        try:
            extent = engine.measure(sizes[index])
        except Refusal as refusal:
            if index == 0 or any(found.code != "overflow" for found in refusal.diagnostics):
                raise
            too_large, index = index, (fits + index) // 2 if fits >= 0 else 0
            continue
        if extent.length > limit and index == 0:
            raise _does_not_fit(page, extent)
        fits, too_large = (index, too_large) if extent.length <= limit else (fits, index)
        lengths.append((sizes[index], extent.length))
        guess = _estimate(lengths, limit, power) if len(lengths) < 6 else sizes[(fits + too_large) // 2]
        index = min(max(sum(size <= guess for size in sizes) - 1, fits + 1), too_large - 1)
    return sizes[fits]


def _estimate(lengths: list[tuple[float, float]], limit: int, power: float) -> float:
    size, length = lengths[-1]
    if len(lengths) > 1:
        power = min(max(math.log(lengths[-2][1] / length) / math.log(lengths[-2][0] / size), 1), 2.5)
    return float(size * (limit / length) ** (1 / power))


def _does_not_fit(page: Page, extent: Extent) -> Refusal:
    layout = page.layout
    names = [section.name for section in page.sections if section.title]
    ends = [*extent.starts[1:], extent.length]
    shares = sorted(zip(names, extent.starts, ends, strict=False), key=lambda share: share[1] - share[2])
    largest = ", ".join(f"{name} ({end - start:.2f} pages)" for name, start, end in shares[:5])
    message = (
        f"{page.name} takes {extent.length:.2f} pages at {layout.smallest_size:g}pt, "
        f"{extent.length - (layout.max_pages or 0):.2f} over `max_pages: {layout.max_pages}`"
    )
    hint = "Cut examples down with `detail`, leave topics out with `select`, or lower `min_font_size`."
    where = page.layout_at.get("max_pages", page.where)
    return Refusal(error("fit", where, message + (f". The largest topics: {largest}" if largest else ""), hint))
