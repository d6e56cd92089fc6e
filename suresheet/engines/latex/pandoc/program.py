"""Finds pandoc and runs one of this package's Lua scripts in it."""

import json
import re
import shutil
import subprocess
from functools import lru_cache
from pathlib import Path
from typing import Any

from ....base.diagnostics import Refusal, error
from ....base.source import Location

OLDEST = (3, 9)
SECONDS = 60
_INSTALL = (
    "Install pandoc 3.9 or later and put it on PATH: `conda install -c conda-forge pandoc`, `brew install pandoc`, "
    "or an installer from pandoc.org."
)


def find_pandoc(needed_by: str, where: Location) -> str:
    if not (program := shutil.which("pandoc")):
        raise Refusal(error("program", where, f"{needed_by} needs pandoc, which is not on PATH", _INSTALL))
    if (version := _version(program)) < OLDEST:
        state = f"is version {'.'.join(map(str, version))}" if version else "does not run"
        raise Refusal(error("program", where, f"{needed_by} needs a newer pandoc: {program} {state}", _INSTALL))
    return program


def run_script(script: str, request: object, needed_by: str, where: Location) -> Any:
    """The script reads the request as JSON and answers in JSON, so a whole edition costs one process."""
    command = (find_pandoc(needed_by, where), "lua", str(Path(__file__).with_name(script)))
    try:
        return json.loads(_answer(command, json.dumps(request, ensure_ascii=False)))
    except subprocess.TimeoutExpired:
        message, hint = (
            f"pandoc did not finish in {SECONDS} seconds",
            "Look for macros that expand to very much text, or split the sheet.",
        )
        raise Refusal(error("limit", where, message, hint)) from None
    except (subprocess.CalledProcessError, OSError, ValueError) as problem:
        said = getattr(problem, "stderr", b"").decode(errors="replace").strip().partition("\n")[0] or problem
        raise Refusal(error("program", where, f"pandoc failed: {said}", _INSTALL)) from None


@lru_cache(maxsize=8)
def _answer(command: tuple[str, ...], request: str) -> bytes:
    return subprocess.run(command, input=request.encode(), capture_output=True, check=True, timeout=SECONDS).stdout


def _version(program: str) -> tuple[int, ...]:
    try:
        said = subprocess.run([program, "--version"], capture_output=True, check=True, timeout=SECONDS).stdout
    except (subprocess.SubprocessError, OSError):
        return ()
    found = re.search(rb"[0-9]+(?:\.[0-9]+)+", said)
    return tuple(map(int, found[0].split(b"."))) if found else ()
