"""Measures builds of the shipped sheet against a bare Typst compilation of the same source. Run by `make bench`."""

import os
import platform
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import quarto

from suresheet.page.fonts import shipped_folders

CONTENT = Path(__file__).parents[1] / "content"
ROUNDS = 7
SURESHEET = [sys.executable, "-m", "suresheet"]
BARE = """
import sys, typst
fonts = typst.Fonts(False, True, sys.argv[2:])
typst.compile(sys.argv[1], output=sys.argv[1] + ".pdf", font_paths=fonts, pdf_standards="a-2b", pdf_tags=False)
"""


class Cost(NamedTuple):
    seconds: float
    mebibytes: float


def cost(command: list[str]) -> Cost:
    """The wall time and the peak memory of a fresh process."""
    started = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, process.returncode, usage = os.wait4(process.pid, 0)
    if process.returncode:
        sys.exit(f"failed: {' '.join(command)}")
    return Cost(time.perf_counter() - started, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


def side_by_side(commands: dict[str, list[str]], uncached: Path) -> dict[str, Cost]:
    """The commands take turns, so a busy spell slows them all. A first round, not timed, fills the caches."""
    costs: dict[str, list[Cost]] = {name: [] for name in commands}
    for _ in range(ROUNDS + 1):
        shutil.rmtree(uncached, ignore_errors=True)
        for name, command in commands.items():
            costs[name].append(cost(command))
    return {
        name: Cost(statistics.median(run.seconds for run in runs[1:]), max(run.mebibytes for run in runs))
        for name, runs in costs.items()
    }


def build(sheet: Path) -> list[str]:
    return [*SURESHEET, "build", str(sheet), "--lang", "en"]


def watch(sheet: Path) -> float:
    """From saving an early topic with one more block, which moves every later page, to the new PDF."""
    topic = sorted(sheet.parent.glob("topics/*.yaml"))[1]
    original, times = topic.read_bytes(), []
    with subprocess.Popen([*SURESHEET, "watch", str(sheet), "--lang", "en"], stdout=subprocess.PIPE) as process:
        assert process.stdout
        for edit in range(ROUNDS + 1):
            started = time.perf_counter()
            if edit:
                topic.write_bytes(original + b"  - text: One more block.\n" * edit)
            if not next(line for line in process.stdout if line.startswith((b"wrote", b"failed"))).startswith(b"wrote"):
                process.kill()
                sys.exit("failed: watch")
            times.append(time.perf_counter() - started)
            time.sleep(0.5)
        process.terminate()
    topic.write_bytes(original)
    return statistics.median(times[1:])


def variant(sheet: Path, name: str, pattern: str, replacement: str) -> Path:
    changed = sheet.with_name(f"{name}.yaml")
    changed.write_text(re.sub(pattern, replacement, sheet.read_text("utf-8")), "utf-8")
    return changed


def tenfold(root: Path) -> Path:
    content = Path(shutil.copytree(CONTENT, root / "content"))
    texts = {file: file.read_text("utf-8") for file in content.glob("topics/*.yaml")}
    ids = "|".join(name for text in texts.values() for name in re.findall(r"\bid: ([\w-]+)", text))
    for copy in range(1, 10):
        for file, text in texts.items():
            renamed = re.sub(rf"\bid: (?:{ids})\b|\{{\{{ (?:{ids})(?=\.)", rf"\g<0>_{copy}", text)
            file.with_name(f"copy{copy}-{file.name}").write_text(renamed, "utf-8")
    return content / "cheatsheet.yaml"


def measure(root: Path) -> dict[str, Cost]:
    sheet = Path(shutil.copytree(CONTENT, root / "one/content")) / "cheatsheet.yaml"
    card = sheet.with_name("exam-card.yaml")
    commands = {
        "cached": build(sheet),
        "bare": [sys.executable, "-c", BARE, str(root / "one/build/cheatsheet.en.typ"), *map(str, shipped_folders())],
        "uncached": [*build(sheet), "--out", str(root / "uncached")],
        "card": build(card),
        "free card": build(variant(card, "free", r"  max_pages: .*\n", "")),
        "fitted": build(variant(sheet, "fitted", "layout:\n", "layout:\n  max_pages: 18\n")),
        "tenfold": build(tenfold(root / "ten")),
    }
    if rival := quarto.command(sheet, root / "quarto"):
        commands["quarto"] = rival
    return side_by_side(commands, root / "uncached") | {"watch": Cost(watch(sheet), 0)}


def main() -> None:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed copy has its bytecode
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}; medians of {ROUNDS}\n")
    with tempfile.TemporaryDirectory() as folder:
        costs = measure(Path(folder))

    def row(work: str, name: str, base: str, against: str, target: int, *, least: bool = False) -> None:
        ratio = costs[name].seconds / costs[base].seconds
        missed = " (missed)" if (ratio < target if least else ratio > target) else ""
        bound = "at least" if least else "at most"
        print(f"| {work} | {costs[name].seconds:.2f} s | {ratio:.2f}x {against} | {bound} {target}x{missed} |")

    print(f"| Work | Cost | Ratio | Target |\n|---|---|---|---|\n| Bare | {costs['bare'].seconds:.2f} s | | |")
    row("`build`, figures cached", "cached", "bare", "bare", 2)
    row("`build`, no cache", "uncached", "bare", "bare", 8)
    row("`watch`, from save to PDF", "watch", "bare", "bare", 1)
    row("`max_pages`, exam card", "card", "free card", "without", 3)
    row("`max_pages`, whole sheet on 18 pages", "fitted", "cached", "without", 3)
    row("Ten times the topics", "tenfold", "cached", "`build`", 12)
    peak = costs["tenfold"].mebibytes
    print(f"| Its peak memory | {peak:.0f} MiB | | under 1536 MiB{' (missed)' if peak >= 1536 else ''} |")
    if "quarto" in costs:
        row("Quarto with Jupyter and Typst", "quarto", "cached", "`build`", 5, least=True)
    else:
        print("\nQuarto is not on PATH, so that comparison is skipped.")


if __name__ == "__main__":
    main()
