"""Builds again whenever a file of the project changes."""

import os
import time
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import watchfiles

from .base.diagnostics import Report
from .engines.typst.live import LiveCompilers
from .load.project import find_project
from .pipeline import Options, run

# A lone sheet may lie in a home folder. Beyond this many folders, nearest first, changes go unseen.
MAX_FOLDERS = 2000
_IGNORED = ("__pycache__", "node_modules", "site-packages")
_QUIET_MS = 15
_State = dict[Path, tuple[int, int]]


def builds(path: Path, options: Options) -> Iterator[tuple[Report, float]]:
    """Each build's report and its time in seconds.

    A build can read any file of the project and no other, Typst's `read` included, so the whole project is watched.
    """
    root = find_project(path).root
    out = Path(options.out).resolve() if options.out else root / "build"
    with ExitStack() as cleanup:
        with suppress(OSError):
            (root / "build").mkdir(exist_ok=True)
            folder = cleanup.enter_context(
                TemporaryDirectory(prefix=".watch-", dir=root / "build", ignore_cleanup_errors=True)
            )
            options.live = LiveCompilers(Path(folder))
        yield from _builds(path, options, root, out)


def _builds(path: Path, options: Options, root: Path, out: Path) -> Iterator[tuple[Report, float]]:
    built: _State | None = None
    while True:
        folders = _folders(root, out)
        events = watchfiles.watch(
            *folders,
            watch_filter=None,
            recursive=False,
            step=_QUIET_MS,
            rust_timeout=250,
            yield_on_timeout=True,
            ignore_permission_denied=True,
        )
        try:
            for index, changes in enumerate(events):
                # Events only wake us. What counts is a difference on disk, which also covers saves made before the
                # watcher started and leaves out editors' scratch files.
                if index and not changes:
                    continue
                current = _folders(root, out)
                if (state := _state(current)) != built:
                    started = time.perf_counter()
                    report = run(path, options)
                    options.last_sizes |= report.font_sizes
                    built = _without_outputs(state, current, out)
                    yield report, time.perf_counter() - started
                if current != folders:
                    break
        except FileNotFoundError:
            time.sleep(0.2)  # a folder went away as the watcher started


def _folders(root: Path, out: Path) -> list[Path]:
    found = [root]
    for folder in found:
        for entry in _entries(folder):
            skipped = entry.name in _IGNORED or Path(entry) in (out, root / "build", out / "figures")
            if entry.is_dir(follow_symlinks=False) and not skipped and len(found) < MAX_FOLDERS:
                found += [] if Path(entry, "pyvenv.cfg").exists() else [Path(entry)]
    return found


def _entries(folder: Path) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as entries:
            wanted = [e for e in entries if not e.name.startswith((".", "#", "~$")) and not e.name.endswith("~")]
    except OSError:
        return []
    return sorted(wanted, key=lambda entry: entry.name)


def _state(folders: list[Path]) -> _State:
    state = {}
    for entry in (entry for folder in folders for entry in _entries(folder)):
        try:
            if entry.is_file():
                state[Path(entry)] = entry.stat().st_mtime_ns, entry.stat().st_size
        except OSError:
            continue
    return state


def _without_outputs(before: _State, folders: list[Path], out: Path) -> _State:
    """The state that a build saw, but with what it wrote itself, when `--out` is a watched folder."""
    if out not in folders:
        return before
    suffixes = (".pdf", ".typ", ".tex", ".png", ".svg")
    kept = {path: stamp for path, stamp in before.items() if path.parent != out or path.suffix not in suffixes}
    return kept | {path: stamp for path, stamp in _state([out]).items() if path.suffix in suffixes}
