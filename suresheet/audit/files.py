"""The audit of notes that already exist, whether or not they compile."""

from collections.abc import Sequence
from pathlib import Path

from ..base.diagnostics import Diagnostic, Refusal, Report, error
from ..base.files import decoded
from ..base.passage import Rules
from ..base.source import Location, Sourced
from ..syntax.tokens import Unsure
from .outline import Outline
from .page import audit_page
from .section import judge
from .typst_source import Walker

MAX_BYTES = 2_000_000
_SUFFIXES = (".typ", ".tex", ".md", ".markdown")


def audit_files(paths: Sequence[Path]) -> Report:
    """Check the arithmetic in Typst, LaTeX and Markdown files. A file that cannot be read is an error."""
    report = Report()
    for path in dict.fromkeys(path.absolute() for path in paths):
        try:
            _audit(Sourced.of_file(_read(path, report.diagnostics), path), path.suffix.lower(), report)
        except Refusal as refusal:
            report.diagnostics += refusal.diagnostics
        except Unsure as reason:
            report.diagnostics += _refusal(path, f"This file cannot be audited: {reason}", "Split it up.").diagnostics
    return report


def _audit(text: Sourced, suffix: str, report: Report) -> None:
    if suffix == ".typ":
        walker = Walker(text, Rules(), outline := Outline())
        walker.file()
        for section in outline.sections:
            judge(section)
        walker.outcome.count(report, text)
        report.diagnostics += walker.outcome.diagnostics(text, {})
    else:
        from .notes import latex_passages, markdown_passages

        audit_page(list((latex_passages if suffix == ".tex" else markdown_passages)(text, report)), "", report)


def _refusal(path: Path, message: str, hint: str) -> Refusal:
    return Refusal(error("file", Location(path), message, hint))


def _read(path: Path, doubts: list[Diagnostic]) -> str:
    try:
        if not path.exists():
            raise _refusal(path, "There is no such file", "Check the path.")
        if not path.is_file():
            raise _refusal(path, "This is not a file", f"Name the files in it, as in `{path.name}/*.md`.")
        if path.suffix.lower() not in _SUFFIXES:
            hint = "It reads .typ, .tex and .md files. For a sheet in YAML, run `suresheet check`."
            raise _refusal(path, "The audit does not read this kind of file", hint)
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as problem:
        raise _refusal(path, f"This file cannot be read: {problem.strerror}", "Check its permissions.") from None
    if len(data) > MAX_BYTES:
        raise _refusal(path, f"This file is larger than {MAX_BYTES // 10**6} MB", "Split it up.")
    return decoded(data, path, doubts=doubts)
