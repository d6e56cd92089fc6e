"""Where a project is, and reading within it."""

from dataclasses import dataclass
from pathlib import Path

from ..diagnostics import Refusal, error, shown_path, suggest
from ..source import Location, Sourced

YAML_SUFFIXES = (".yaml", ".yml")
_PROJECT_FOLDERS = ("content", "compute", "templates", "build")


@dataclass(frozen=True)
class Project:
    root: Path
    sheets: list[Path]


def find_project(path: Path) -> Project:
    """The project that a folder or one YAML file belongs to."""
    path = path.resolve()
    if path.is_file():
        content = next((folder for folder in path.parents[:3] if folder.name == "content"), None)
        return Project(content.parent if content else path.parent, [path])
    if not path.is_dir():
        raise Refusal(error("file", Location(path), "no such file or folder", "Give a project folder or a sheet file."))
    above = (folder.parent for folder in (path, *path.parents[:2]) if folder.name in _PROJECT_FOLDERS)
    root = next((folder for folder in (path, *above) if (folder / "content").is_dir()), path)
    sheets = [file for file in sorted((root / "content").glob("*")) if is_yaml(file)]
    if not sheets:
        hint = "Name a sheet file, or start a project with `suresheet new DIR`."
        raise Refusal(error("file", Location(path), "there is no sheet (content/*.yaml) in this folder", hint))
    return Project(root, sheets)


def is_yaml(path: Path) -> bool:
    # Editors and macOS leave hidden files such as .#a.yaml and ._a.yaml beside the real ones.
    return path.suffix.lower() in YAML_SUFFIXES and not path.name.startswith(".") and path.is_file()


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
