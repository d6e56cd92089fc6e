"""Skips a test that needs a program which is not installed, unless SURESHEET_REQUIRE_LATEX forbids that."""

import os
import shutil

import pytest


def require(*programs):
    if missing := [program for program in programs if not shutil.which(program)]:
        reason = f"needs {' and '.join(missing)} on PATH"
        if os.environ.get("SURESHEET_REQUIRE_LATEX"):
            pytest.fail(f"{reason}, and SURESHEET_REQUIRE_LATEX is set", pytrace=False)
        pytest.skip(reason)
