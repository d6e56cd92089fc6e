from collections.abc import Callable
from pathlib import Path

import pytest

from suresheet.audit import Passage, audit_page
from suresheet.base.diagnostics import Report
from suresheet.base.passage import Rules
from suresheet.base.source import Sourced

TABLES = Path(__file__).parent / "tables"


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    """A test that takes `typst_row` runs once for each row of `tables/typst.txt`, and so on."""
    for name in metafunc.fixturenames:
        if name.endswith("_row"):
            lines = (TABLES / f"{name.removesuffix('_row')}.txt").read_text(encoding="utf-8").splitlines()
            rows = [line.split(maxsplit=1) for line in lines if line and not line.startswith("#")]
            metafunc.parametrize(name, rows, ids=[" ".join(row) for row in rows])


@pytest.fixture
def audit() -> Callable[..., Report]:
    def run(markup: str, preamble: str = "", cell: bool = False, **rules: object) -> Report:
        return audit_page([Passage(Sourced.of_file(markup, Path("sheet.yaml")), Rules(**rules), cell=cell)], preamble)

    return run


@pytest.fixture
def verdict() -> Callable[[Report], str]:
    def worst(report: Report) -> str:
        codes = [found.code for found in report.diagnostics]
        if "arithmetic" in codes:
            return "wrong"
        if warned := next((code for code in ("formula", "unit", "rounding") if code in codes), None):
            return warned
        return "skipped" if report.skipped else "right" if report.equations_checked else "none"

    return worst
