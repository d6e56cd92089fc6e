"""The audit: read every equation back as it prints, and compare its neighbouring numeric sides.

Each input language has a reader that yields `tokens`. From there one path serves them all: `chains` splits an
equation into sides, `grammar` parses each, `evaluate` gives its value as an interval, `verdicts` and `doubts`
compare two sides, and `judge` keeps the reading of ambiguous notation that fares best.
"""

from ..base.passage import Passage
from .files import audit_files
from .page import audit_page

__all__ = ["Passage", "audit_files", "audit_page"]
