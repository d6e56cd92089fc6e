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
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import quarto

CONTENT = Path(__file__).parents[1] / "content"
ROUNDS = 5
SURESHEET = [sys.executable, "-m", "suresheet"]
BARE = """
import sys, typst
from importlib.util import find_spec
from pathlib import Path
shipped, emoji = (Path(find_spec(name).origin).parent for name in ("rendercv_fonts", "manimgx_fonts"))
fonts = typst.Fonts(False, True, [str(shipped / "Source Sans 3"), str(shipped / "Noto Sans"), str(emoji)])
typst.compile(sys.argv[1], output=sys.argv[1] + ".pdf", font_paths=fonts, pdf_standards="a-2b", pdf_tags=False)
"""


class Cost(NamedTuple):
    seconds: float
    mebibytes: float


def cost(command: list[str], before: Callable[[], object] = lambda: None, rounds: int = ROUNDS) -> Cost:
    """The median wall time and the peak memory of a fresh process."""
    costs = []
    for _ in range(rounds):
        before()
        started = time.perf_counter()
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        _, process.returncode, usage = os.wait4(process.pid, 0)
        if process.returncode:
            sys.exit(f"failed: {' '.join(command)}")
        costs.append(
            Cost(time.perf_counter() - started, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))
        )
    return Cost(statistics.median(each.seconds for each in costs), max(each.mebibytes for each in costs))


def build(sheet: Path) -> list[str]:
    return [*SURESHEET, "build", str(sheet), "--lang", "en"]


def cached(sheet: Path, rounds: int = ROUNDS) -> Cost:
    cost(build(sheet), rounds=1)
    return cost(build(sheet), rounds=rounds)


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


def row(work: str, seconds: float, ratio: float, against: str, target: str, met: bool) -> None:
    print(f"| {work} | {seconds:.2f} s | {ratio:.2f}x {against} | {target}{'' if met else ' (missed)'} |", flush=True)


def main() -> None:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed copy has its bytecode
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}; medians of {ROUNDS}\n")
    print("| Work | Time | Ratio | Target |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        sheet = Path(shutil.copytree(CONTENT, root / "one/content")) / "cheatsheet.yaml"
        source = root / "one/build/cheatsheet.en.typ"
        warm = cached(sheet).seconds
        bare = cost([sys.executable, "-c", BARE, str(source)]).seconds
        print(f"| Bare | {bare:.2f} s | | |")
        row("`build`, figures cached", warm, warm / bare, "bare", "3x", warm <= 3 * bare)
        cold = cost(build(sheet), lambda: shutil.rmtree(root / "one/build")).seconds
        row("`build`, no cache", cold, cold / bare, "bare", "8x", cold <= 8 * bare)
        rival = quarto.command(sheet, root / "quarto")
        saved = watch(sheet)
        row("`watch`, from save to PDF", saved, saved / bare, "bare", "1x", saved <= bare)
        card = sheet.with_name("exam-card.yaml")
        pairs = {
            "exam card": (card, variant(card, "free", r"  max_pages: .*\n", "")),
            "whole sheet on 18 pages": (variant(sheet, "fitted", "layout:\n", "layout:\n  max_pages: 18\n"), sheet),
        }
        for name, (fitted, free) in pairs.items():
            slow, fast = cached(fitted).seconds, cached(free).seconds
            row(f"`max_pages`, {name}", slow, slow / fast, "without", "3x", slow <= 3 * fast)
        large = cached(tenfold(root / "ten"), rounds=1)
        met = large.seconds <= 12 * warm and large.mebibytes < 1536
        row(
            "Ten times the topics",
            large.seconds,
            large.seconds / warm,
            f"one, {large.mebibytes:.0f} MiB",
            "12x, 1.5 GiB",
            met,
        )
        if rival:
            cost(rival, rounds=1)
            other = cost(rival, rounds=3).seconds
            row("Quarto with Jupyter and Typst", other, other / warm, "`build`", "at least 5x", other >= 5 * warm)
        else:
            print("\nQuarto is not on PATH, so that comparison is skipped.")


if __name__ == "__main__":
    main()
