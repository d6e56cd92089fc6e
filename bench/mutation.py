"""Change one printed result at a time in a sheet's generated equations, and count the changes that the audit catches.

Run as `python bench/mutation.py [SHEET] [--list]`. Results are found here by pattern, not by the audit's own reader,
so working that the audit overlooks counts against it. A value that is only stated, as in `k = 3`, is caught through
the formulas that use it, and is counted apart.

Exits with 1 if under 95% of the results of printed working or under 85% of all values are caught, if 5% or more of
the numeric equations are skipped, or if the sheet has a finding before any change.
"""

import argparse
import re
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from suresheet import check
from suresheet.audit import Passage, audit_page
from suresheet.base.source import Edit
from suresheet.pipeline import passages

SHIPPED = Path(__file__).parents[1] / "content" / "cheatsheet.yaml"
STATED = "stated with no numeric working"
CHANGE, LEAST_UNITS = Decimal("0.02"), 3

EQUATION = re.compile(r"(?<!\\)\$((?:[^$\\]|\\.)*)\$", re.DOTALL)
PIECE = re.compile(r'"(?:[^"\\]|\\.)*"|[(\[{]|[)\]}]|(?<![<>!:=])=(?![>:])|\bapprox\b|=>|[,;]|\bquad\b|\bwide\b')
NUMBER = re.compile(r"(?<![\d.])(?<!times )(?<!\^\()(?<!\^\(-)\d+(?:\.\d+)?")
# What is left of a result once its numbers are gone, and of working once its numbers and function names are.
RESULT = re.compile(r'(?:[\s(),;/%&\\-]|vec|mat|\^T|times 10\^|dots\.[cv]|thin|"[^"]*"\s*$)*')
FUNCTION = re.compile(
    r"\b(?:dot|div|times|log|ln|exp|e|pi|sqrt|abs|floor|ceil|tanh|max|min|binom|det|vec|mat|T|oo)(?![a-z.])"
)


class Result(NamedTuple):
    start: int
    text: str
    before: list[str]
    """The sides that lead up to it."""


def chains(math: str) -> Iterator[list[tuple[int, int]]]:
    """The spans of the sides of each chain."""
    depth, start, sides = 0, 0, []
    for piece in PIECE.finditer(math):
        depth += (piece[0] in "([{") - (piece[0] in ")]}")
        if depth or piece[0] in ")]}" or piece[0][0] == '"':
            continue
        sides.append((start, piece.start()))
        start = piece.end()
        if piece[0] not in ("=", "approx"):
            yield sides
            sides = []
    yield [*sides, (start, len(math))]


def results(text: str) -> Iterator[Result]:
    for equation in EQUATION.finditer(text):
        for spans in chains(equation[1]):
            *before, last = (equation[1][start:end] for start, end in spans)
            if before and NUMBER.search(last) and RESULT.fullmatch(NUMBER.sub("", re.sub(r"\^\(-?\d+\)", "^", last))):
                yield Result(equation.start(1) + spans[-1][0], last, before)


def changed(number: str, upward: bool) -> str:
    """Off by 2%, and by at least three units of the last digit of a decimal, or one of an integer."""
    value = Decimal(number)
    unit = Decimal(1).scaleb(int(value.as_tuple().exponent))
    step = max((value * CHANGE).quantize(unit), unit * (LEAST_UNITS if "." in number else 1))
    return f"{value + step if upward or value <= step else value - step:f}"


def kind_of(result: Result) -> str:
    """Why a result may have nothing to be checked against, from the look of the side before it."""
    working = result.before[-1]
    if "dots" in working + result.text:
        return "abridged with an ellipsis"
    if re.search(r"[^\W\d_]", FUNCTION.sub("", working)):
        return STATED
    return "has numeric working"


def errors(block: list[Passage]) -> int:
    return sum(found.severity == "error" for found in audit_page(block).diagnostics)


def mutants(page: list[Passage]) -> Iterator[tuple[Result, Edit, list[Passage]]]:
    """Each with the whole working that it stands in, since names are followed there. Editions share most steps."""
    count, seen = 0, set()
    for _, steps in groupby((it for it in page if it.rules.checked and not it.rules.typed), lambda it: it.block):
        block = list(steps)
        for at, passage in enumerate(block):
            if (key := (str(passage.text), passage.text.where)) in seen:
                continue
            seen.add(key)
            for result in results(passage.text):
                for number in NUMBER.finditer(result.text.partition('"')[0]):
                    start, count = result.start + number.start(), count + 1
                    edit = Edit(start, start + len(number[0]), changed(number[0], upward=count % 2 == 1))
                    yield (
                        result,
                        edit,
                        [*block[:at], replace(passage, text=passage.text.edited([edit])), *block[at + 1 :]],
                    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sheet", nargs="?", type=Path, default=SHIPPED)
    parser.add_argument("--list", action="store_true", help="print each change that is missed")
    parser.add_argument("--only", default="", metavar="TEXT", help="only the topic files with this in their names")
    options = parser.parse_args()
    page = passages(options.sheet)
    made: Counter[str] = Counter()
    caught: Counter[str] = Counter()
    for result, edit, block in mutants([it for it in page if options.only in it.text.where.file.name]):
        made[kind := kind_of(result)] += 1
        if errors(block):
            caught[kind] += 1
        elif options.list:
            print(f"missed at {block[0].text.where.line}: {'='.join(result.before)[-99:]}={result.text} [{edit.text}]")
    for kind, count in made.most_common():
        print(f"{kind:<34}{caught[kind]:>5} of {count:>4} caught")
    share = (caught.total() - caught[STATED]) / (made.total() - made[STATED])
    print(f"caught: {share:.1%} of the results of printed working, {caught.total() / made.total():.1%} of all")
    report = check(options.sheet)
    skipped = report.equations_skipped / (report.equations_checked + report.equations_skipped)
    print(
        f"unchanged: {report.equations_checked} checked, {report.equations_skipped} skipped ({skipped:.1%}),", end=" "
    )
    print(f"{len(report.diagnostics)} findings")
    return int(share < 0.95 or caught.total() < 0.85 * made.total() or skipped >= 0.05 or bool(report.diagnostics))


if __name__ == "__main__":
    sys.exit(main())
