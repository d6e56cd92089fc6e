"""The command line: the only part of Suresheet that prints."""

import gc
import io
import sys


def main() -> None:
    # A build makes many small objects that live to its end, so collecting often only costs time.
    gc.set_threshold(200_000, 20, 20)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    from .commands import app

    app(prog_name="suresheet")
