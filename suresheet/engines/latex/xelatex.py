"""Runs XeLaTeX in a folder of its own, with no shell and no files but the page's."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from ...base.diagnostics import Refusal, error
from ...base.source import Location

JOB = "sheet"
SECONDS = 600
INSTALL = (
    "Install TeX Live, MacTeX or MiKTeX. On Debian or Ubuntu: `apt install texlive-xetex texlive-latex-extra "
    "texlive-lang-chinese texlive-fonts-recommended lmodern`."
)
_ENVIRONMENT = {
    # Paranoid mode: no absolute path, no `..` and no hidden file.
    "openin_any": "p",
    "openout_any": "p",
    "max_print_line": "100000",
    # A fixed date, so that the same input gives the same bytes.
    "SOURCE_DATE_EPOCH": "0",
    "FORCE_SOURCE_DATE": "1",
}


@dataclass(frozen=True)
class Run:
    failed: bool
    log: str
    said: str
    """What the programs wrote to their error stream."""
    aux: bytes
    pdf: bytes


def find_xelatex() -> str | None:
    return shutil.which("xelatex")


def typeset(source: str, files: Mapping[str, bytes], where: Location, earlier: Run | None) -> Run:
    """Only a run that follows an `earlier` one makes a PDF."""
    if not (program := find_xelatex()):
        raise Refusal(error("program", where, "the LaTeX back end needs xelatex, which is not on PATH", INSTALL))
    options = ["-no-shell-escape", "-interaction=batchmode", "-file-line-error", *([] if earlier else ["-no-pdf"])]
    inputs = {**files, f"{JOB}.tex": source.encode(), f"{JOB}.aux": earlier.aux if earlier else b""}
    try:
        with tempfile.TemporaryDirectory(prefix="suresheet-") as name:
            folder = Path(name)
            for path, data in inputs.items():
                (folder / path).parent.mkdir(parents=True, exist_ok=True)
                (folder / path).write_bytes(data)
            done = subprocess.run(
                [program, *options, f"{JOB}.tex"],
                cwd=folder,
                env=os.environ | _ENVIRONMENT,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=SECONDS,
            )
            outputs = [folder / f"{JOB}.{suffix}" for suffix in ("log", "aux", "pdf")]
            log, aux, pdf = (path.read_bytes() if path.is_file() else b"" for path in outputs)
    except subprocess.TimeoutExpired:
        message, hint = f"xelatex did not finish in {SECONDS} seconds", "Split the sheet, or check your own templates."
        raise Refusal(error("limit", where, message, hint)) from None
    except OSError as problem:
        hint = f"Check that the temporary folder has room. {INSTALL}"
        raise Refusal(error("program", where, f"cannot run xelatex: {problem.strerror}", hint)) from None
    failed = done.returncode != 0 or not (pdf if earlier else log)
    return Run(
        failed, log.decode(errors="replace").replace("\r\n", "\n"), done.stderr.decode(errors="replace"), aux, pdf
    )
