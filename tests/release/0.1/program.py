"""Drives Suresheet from Python and from the command line, in the project's folder, and prints what it saw as JSON."""

import json
import subprocess
import sys
from pathlib import Path

import suresheet
from suresheet import Diagnostic, Report


def command(*arguments):
    done = subprocess.run([sys.executable, "-m", "suresheet", *arguments], capture_output=True, encoding="utf-8")
    return done.returncode, done.stdout


def as_json(*arguments):
    status, said = command(*arguments, "--json")
    return {"status": status, **json.loads(said)}


def finding(found: Diagnostic):
    return [found.severity, found.code, found.file.name, found.line, bool(found.message), bool(found.hint)]


def summary(report: Report):
    return {
        "ok": report.ok,
        "examples": report.examples,
        "expectations": report.expectations,
        "equations_checked": report.equations_checked,
        "equations_skipped": report.equations_skipped,
        "diagnostics": [finding(found) for found in report.diagnostics],
        "outputs": sorted(path.name for path in report.outputs if path.is_file()),
        "fitted": sorted(report.font_sizes),
    }


seen = {
    "build": summary(suresheet.build(".", strict=True)),
    "svg": summary(suresheet.build(Path("content/card.yaml"), lang="en", out="svg", format="svg", engine="typst")),
    "png": as_json("build", "content/card.yaml", "--lang", "en", "--out", "png", "--format", "png", "--strict"),
    "pictures": [path.name for path in Path("png").glob("*.png")],
    "solver": "A little of everything." in command("solvers", "tour")[1],
    "schema": '"tour"' in command("schema")[1],
    "show": "spread: 8.5732" in command("show", "tour", "content/sheet.yaml", "--lang", "en")[1],
    "usage": command("build", "--format", "docx")[0],
}

Path("notes.md").write_text("Right: $\\frac{1}{4} = 0.25$.\n\nWrong: $2^3 + 1 = 7$.\n", encoding="utf-8")
seen["audit"] = as_json("audit", "notes.md", "--strict", "--skipped")

topic = Path("content/topics/3-own.yaml")
right = topic.read_text(encoding="utf-8")
topic.write_text(right.replace("mean: 62", "mean: 63"), encoding="utf-8")
seen["wrong number"] = as_json("check", "content/sheet.yaml", "--lang", "en", "--engine", "typst")
topic.write_text(right.replace("share: 1/4", "share: 4"), encoding="utf-8")
seen["bad input"] = summary(suresheet.check("content/sheet.yaml", lang="en", engine="typst", strict=True))
topic.write_text(right, encoding="utf-8")

print(json.dumps(seen, indent=2))
