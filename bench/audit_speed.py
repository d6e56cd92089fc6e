"""Time the audit on the shipped sheet, on a page of 1,500 equations, and on 150 KB of notes in each language.

Run as `python bench/audit_speed.py`. Times are processor time, the best of five, with no passage cached.
"""

import math
import random
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from suresheet.audit import Passage, audit_files, audit_page
from suresheet.base.diagnostics import Report
from suresheet.base.source import Sourced
from suresheet.pipeline import passages

PROSE = "The split that leaves the purest subsets is taken first, and the same rule is applied to each subset."


def equations(rng: random.Random, latex: bool) -> list[str]:
    """Three worked chains, then three equations with nothing to compare."""
    a, b, c = (rng.randint(2, 99) for _ in range(3))
    n = a + b
    left, right = (-count / n * math.log2(count / n) for count in (a, b))
    p, q, third = (rf"\frac{{{x}}}{{{y}}}" if latex else f"{x}/{y}" for x, y in ((a, n), (b, n), (c, 3)))
    log, approx, dot, total = (("\\" + name) if latex else name for name in ("log_2", "approx", "cdot", "sum_k"))
    dot = dot if latex else "dot"
    return [
        f"H(D) = -{p} {log} {p} - {q} {log} {q} {approx} {left:.4f} + {right:.4f} {approx} {left + right:.4f}",
        f"s = {p} {dot} {third} {approx} {a * c / n / 3:.4f}",
        f"d^2 = ({a} - {b})^2 + {c}^2 = {(a - b) ** 2 + c**2}",
        f"H(D_{{{n}}}) = -{total} p_k {log} p_k" if latex else f"H(D_{n}) = -{total} p_k {log} p_k",
        f"x_1 = {a / 100}",
        f"{c / 100}",
    ]


def best_time(run: Callable[[int], Report]) -> tuple[float, Report]:
    times = []
    for attempt in range(5):
        start = time.process_time()
        report = run(attempt)
        times.append(time.process_time() - start)
    if report.diagnostics or report.skipped:
        raise SystemExit(f"The input should pass: {(report.diagnostics + report.skipped)[0].message}")
    return min(times), report


def show(label: str, seconds: float, report: Report) -> None:
    print(f"{label:<44}{report.equations_checked:>6} chains checked{seconds * 1000:>8.0f} ms")


def page() -> None:
    rng = random.Random(0)
    texts = [f"${text}$" for _ in range(250) for text in equations(rng, latex=False)]
    steps = [Passage(Sourced.of_file(text, Path("sheet.yaml")), typed=False) for text in texts]
    # Results are remembered by preamble, so a new one makes each attempt cold.
    show("page, 1,500 equations", *best_time(lambda attempt: audit_page(steps, f"// {attempt}", Path())))
    show("the same page again, as in `watch`", *best_time(lambda _: audit_page(steps, "// 4", Path())))


def shipped_sheet() -> None:
    sheet = list(dict.fromkeys(passages(Path(__file__).parents[1] / "content" / "cheatsheet.yaml")))
    show("the shipped sheet, both languages", *best_time(lambda attempt: audit_page(sheet, f"// {attempt}", Path())))


def notes(path: Path, prose: str, label: str) -> None:
    rng, text = random.Random(0), ""
    while len(text) < 150_000:
        text += "".join(f"{prose} ${math}$\n\n" for math in equations(rng, latex=path.suffix != ".typ"))
    path.write_text(text, encoding="utf-8")
    show(f"150 KB of {path.suffix}, {label}", *best_time(lambda _: audit_files([path])))


def main() -> None:
    shipped_sheet()
    page()
    with tempfile.TemporaryDirectory() as folder:
        for suffix in (".typ", ".tex", ".md"):
            notes(Path(folder, f"notes{suffix}"), PROSE, "a sentence to each equation")
            notes(Path(folder, f"notes{suffix}"), "", "nothing but equations")


if __name__ == "__main__":
    main()
