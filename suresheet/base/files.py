"""Reading a file, and keeping a typed path inside the project."""

from pathlib import Path

from .diagnostics import Refusal, error, shown_path, suggest
from .source import Location, Sourced


def inside(name: Sourced, root: Path) -> Path:
    """Resolve a path typed in a YAML file, relative to that file."""
    path = (name.where.file.parent / name.replace("\\", "/")).resolve()
    if not path.is_relative_to(root):
        hint = f"Copy the file into {root.name}/ and give its path from this YAML file."
        raise Refusal(error("path", name.where, f"`{name}` is outside the project", hint))
    return path


def existing(name: Sourced, root: Path) -> Path:
    try:
        path = inside(name, root)
        if path.is_file():
            return path
        beside = [file.name for file in path.parent.glob("*")]
    except (OSError, RuntimeError) as problem:
        raise Refusal(error("file", name.where, f"cannot open `{name}`: {problem}", "Check the path.")) from None
    hint = f"A path starts from the folder of this YAML file. {suggest(path.name, beside, 'files') if beside else ''}"
    raise Refusal(error("file", name.where, f"there is no file {shown_path(path)}", hint.strip()))


def read_bytes(path: Path, megabytes: int, where: Location) -> bytes:
    limit = megabytes * 2**20
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as problem:
        hint = "Check that the file is readable and that no other program locks it."
        raise Refusal(error("file", where, f"cannot read {path.name}: {problem.strerror}", hint)) from None
    if len(data) > limit:
        raise Refusal(error("limit", where, f"{path.name} is over the limit of {megabytes} MB", "Use a smaller file."))
    return data
