"""The solvers' reference, for the terminal and for the docs."""

import textwrap
from itertools import groupby

from ..solve.manual import Input, manual
from ..solve.signature import Solver

_WIDTH = 100
_PREFACE = """# Solvers

<!-- Generated from the solvers' docstrings by `make docs`. -->

Each solver is named by a block's `solver`, and takes its inputs under `given`. Its results can stand under `expect` and
in `{{ }}`. Indices count from 1, results keyed by class or feature use your own names, and a tie goes to the earliest,
which the answer then says.
A list of numbers, rows or points may also be a [table](yaml.md#tables). `suresheet solvers NAME` prints one entry.
"""


def index(solvers: list[Solver]) -> str:
    lines = []
    for subject, group in _by_subject(solvers):
        lines += [f"{subject}:", *_listing({solver.name: manual(solver).summary for solver in group}, 20), ""]
    return "\n".join([*lines, "`suresheet solvers NAME` shows one's inputs, results and an example."])


def page(solver: Solver) -> str:
    entry = manual(solver)
    inputs = {each.name: f"({_terms(each)}) {each.meaning}" if _terms(each) else each.meaning for each in entry.inputs}
    column = min(max(map(len, [*inputs, *entry.results, ""])), 24)
    sections = [
        textwrap.fill(f"{solver.name}: {entry.summary}", _WIDTH),
        entry.description.strip(),
        "\n".join(["given:", *_listing(inputs, column)]),
        "\n".join(["results:", *_listing(entry.results, column)]),
        f"Paste under `blocks:`\n\n{textwrap.indent(entry.block, '  ')}",
    ]
    return "\n\n".join(filter(None, sections))


def as_markdown(solvers: list[Solver]) -> str:
    groups = _by_subject(solvers)
    lines = [_PREFACE, "| Subject | Solvers |", "|---|---|"]
    lines += [f"| {subject} | {', '.join(f'[{s.name}](#{s.name})' for s in group)} |" for subject, group in groups]
    for solver in (solver for _, group in groups for solver in group):
        entry = manual(solver)
        lines += ["", f"## {solver.name}", "", _prose(f"{entry.summary}\n\n{entry.description}".strip()), ""]
        lines += ["| Given | Type | Default | Meaning |", "|---|---|---|---|"]
        lines += [_row(f"`{each.name}`", each.kind, each.default, each.meaning) for each in entry.inputs]
        lines += ["", "| Result | Meaning |", "|---|---|"]
        lines += [_row(f"`{name}`", meaning) for name, meaning in entry.results.items()]
        lines += ["", "```yaml", entry.block, "```"]
    return "\n".join(lines)


def _by_subject(solvers: list[Solver]) -> list[tuple[str, list[Solver]]]:
    ordered = sorted(solvers, key=lambda solver: solver.subject)
    return [(subject or "own", list(group)) for subject, group in groupby(ordered, lambda solver: solver.subject)]


def _terms(each: Input) -> str:
    return "; ".join(
        filter(None, [each.kind, each.default if each.default in ("", "required") else f"default {each.default}"])
    )


def _listing(entries: dict[str, str], column: int) -> list[str]:
    indent = " " * (column + 4)
    return [
        textwrap.fill(f"  {name:{column}}  {text}", _WIDTH, subsequent_indent=indent) for name, text in entries.items()
    ]


def _prose(text: str) -> str:
    """Keep `*` and `<` outside code spans from being read as Markdown."""
    parts = text.split("`")
    parts[::2] = [part.replace("*", "\\*").replace("<", "\\<") for part in parts[::2]]
    return "`".join(parts)


def _row(*cells: str) -> str:
    return "| " + " | ".join(_prose(cell).replace("|", "\\|") for cell in cells) + " |"
