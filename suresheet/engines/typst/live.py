"""Compilers that stay alive between the builds of `watch`."""

import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import typst

MAIN = "main.typ"
_MOST_COMPILERS = 16


class LiveCompilers:
    """Typst lays out only what an edit changed, but only for a source on disk; `folder` holds those sources."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._compilers: dict[str, tuple[Any, typst.Fonts]] = {}

    def get(self, name: str, root: Path, fonts: typst.Fonts, source: str, assets: Mapping[str, bytes]) -> Any:
        """The compiler of that name, with this as its source."""
        for path, data in {**assets, MAIN: source.encode()}.items():
            file = self.folder / name / path
            if path == MAIN or not file.exists():
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_bytes(data)
        compiler, its_fonts = self._compilers.pop(name, (None, None))
        if its_fonts is not fonts:
            compiler = typst.Compiler(str(self.folder / name / MAIN), root=str(root), font_paths=fonts)
        self._compilers[name] = compiler, fonts
        if len(self._compilers) > _MOST_COMPILERS:
            del self._compilers[oldest := next(iter(self._compilers))]
            shutil.rmtree(self.folder / oldest, ignore_errors=True)
        return compiler
