"""Starts a new project."""

import json
from importlib.metadata import distribution
from pathlib import Path

from .diagnostics import Refusal, error, shown_path
from .output import write_all
from .schema import schema_text
from .solve.registry import package_folder
from .source import Location

SCHEMA = "suresheet.schema.json"


def create(folder: Path, *, ml: bool) -> None:
    """Never overwrites a file."""
    starter = Path(__file__).with_name("starter")
    content = package_folder("suresheet.content") if ml else starter / "content"
    files = {
        SCHEMA: schema_text(None).encode(),
        "Makefile": (starter / "Makefile").read_bytes(),
        "requirements.txt": _requirement().encode(),
        ".github/workflows/sheet.yml": (starter / "workflow.yml").read_bytes(),
        "build/.gitignore": b"*\n!.gitignore\n",
    }
    for file in sorted(content.rglob("*")):
        path = Path("content") / file.relative_to(content)
        if file.is_file() and file.suffix not in (".py", ".pyc"):
            pointer = f"# yaml-language-server: $schema={'../' * (len(path.parts) - 1)}{SCHEMA}\n"
            files[path.as_posix()] = pointer.encode() * (file.suffix == ".yaml") + file.read_bytes()
    if taken := next((folder / name for name in ["content", *files] if (folder / name).exists()), None):
        hint = "Name a new or empty folder. Nothing was changed."
        raise Refusal(error("file", Location(folder), f"{shown_path(taken)} already exists", hint))
    write_all(folder, files)


def _requirement() -> str:
    """The line that installs this same Suresheet in the project's CI."""
    installed = distribution("suresheet")
    origin = json.loads(installed.read_text("direct_url.json") or "{}")
    if "vcs_info" in origin and not origin["url"].startswith("file:"):
        return f"suresheet @ {origin['vcs_info']['vcs']}+{origin['url']}@{origin['vcs_info']['commit_id']}\n"
    advice = "# CI installs this. If your package index lacks it, give a git URL or the path of a wheel instead."
    return f"{advice}\nsuresheet=={installed.version}\n"
