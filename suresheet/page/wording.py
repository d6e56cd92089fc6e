"""The wording catalogue: the phrases that solvers name by key, per language."""

from functools import cache
from pathlib import Path

from ..base.diagnostics import Refusal, error
from ..base.errors import BadInput
from ..base.source import Location, Sourced
from ..load.fields import read_word
from ..load.yaml_tree import Mapping, read_yaml
from ..solve.registry import package_folder
from ..syntax.typst.escaping import title_markup


class Unlisted(Sourced):
    """A key that no catalogue has, escaped so that it prints as it is."""

    key: str


def template_folders(root: Path) -> list[Path]:
    """The project's templates/ and then the built-in one."""
    return list(dict.fromkeys([root / "templates", package_folder("suresheet.templates")]))


class Catalogue:
    def __init__(self, root: Path, language: str) -> None:
        bases = template_folders(root)
        languages = dict.fromkeys([language, language.partition("-")[0], "en"])
        self.folders = [folder for code in languages for base in bases if (folder := base / "wording" / code).is_dir()]
        self._is_built_in = cache(lambda file: file.is_relative_to(bases[-1]))
        self._files: dict[Path, dict[str, Sourced]] = {}
        self._merged: dict[tuple[str, ...], dict[str, Sourced]] = {}

    def phrases(self, *names: str) -> dict[str, Sourced]:
        """The phrases of the files with these names and of common.yaml, the more particular first."""
        if names not in self._merged:
            paths = [
                folder / f"{name}.{suffix}"
                for folder in self.folders
                for name in (*filter(None, names), "common")
                for suffix in ("yaml", "yml")
            ]
            self._merged[names] = {key: text for path in reversed(paths) for key, text in self._file(path).items()}
        return self._merged[names]

    def phrase(self, names: tuple[str, ...], where: Location, key: str) -> Sourced:
        """A fault in a built-in phrase is reported at `where`, the example that printed it."""
        if (text := self.phrases(*names).get(key)) is None:
            unlisted = Unlisted(title_markup(Sourced(key, where)), where)
            unlisted.key = key
            return unlisted
        if self._is_built_in(text.where.file):
            return Sourced(text, tuple((offset, where) for offset, _ in text.marks))
        return text

    def _file(self, path: Path) -> dict[str, Sourced]:
        if path not in self._files:
            node = read_yaml(path) if path.is_file() else Mapping()
            if not isinstance(node, Mapping):
                raise Refusal(error("wording", node.where, "expected `key: phrase` lines", "Write one phrase a line."))
            for key, value in node.items():
                try:
                    read_word(value)
                except BadInput as problem:
                    raise Refusal(error("wording", key.where, problem.message, problem.hint)) from None
            self._files[path] = {str(key): value for key, value in node.items()}
        return self._files[path]
