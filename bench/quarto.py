"""The shipped sheet for Quarto: the same text, formulas, tables and figures, with a Python cell an example."""

import json
import shutil
import subprocess
from pathlib import Path

from suresheet import Report
from suresheet.load.sheet import Loader
from suresheet.page import model as page
from suresheet.page.compose import Composer
from suresheet.page.figures import Drawings
from suresheet.solve.registry import Registry
from suresheet.solve.run import Examples

FRONT = """---
title: Revision sheet
format: {typst: {papersize: a4, fontsize: 9pt, columns: 2, margin: {x: 7mm, y: 7mm}}}
jupyter: python3
execute: {echo: false, output: asis, daemon: false}
---

```{python}
import numpy
```
"""
_BREAK = "\n\nSuresheetBreak\n\n"


def command(sheet: Path, folder: Path) -> list[str] | None:
    """Write the document, and give the command that renders it. Its cells only print, which favours Quarto."""
    if not (quarto := shutil.which("quarto")):
        return None
    root = sheet.parents[1]
    examples = Examples(root, Registry(root), Report())
    drawings = Drawings(root / "build", "svg", examples.registry, lambda _doing: None)
    edition = Composer(Loader(root, []).sheet(sheet), "en", examples, drawings).compose()
    boxes = [box for section in edition.sections for box in section.boxes]
    source = _BREAK.join("\n\n".join(map(_typst, box.parts)) or "." for box in boxes)
    convert = [quarto, "pandoc", "--from", "typst", "--to", "markdown-simple_tables-multiline_tables"]
    for path, data in edition.assets.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)
    converted = subprocess.run(convert, input=source, cwd=folder, capture_output=True, check=True, encoding="utf-8")
    cells = [
        f"```{{python}}\nprint({json.dumps(text, ensure_ascii=False)})\n```" if box.style == "example" else text
        for box, text in zip(boxes, converted.stdout.split(_BREAK), strict=True)
    ]
    (folder / "sheet.qmd").write_text("\n\n".join([FRONT, *cells]), "utf-8")
    return [quarto, "render", str(folder / "sheet.qmd"), "--quiet"]


def _typst(part: page.Part) -> str:
    if isinstance(part, page.Equations):
        return "\n\n".join(chain.whole.text for chain in part.chains)
    if isinstance(part, page.Tabular):
        cells = ", ".join(f"[{cell.text}]" for row in [part.header, *part.rows] for cell in row)
        return f"#table(columns: {len(part.rows[0])}, {cells})"
    if isinstance(part, page.Picture):
        return f'#image("{part.path}")'
    return f"```\n{part.text}\n```" if isinstance(part, page.Code) else part.body.text
