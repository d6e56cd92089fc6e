import shutil
import signal
from pathlib import Path

import pytest

import suresheet

LONG = "- text: " + "Words that fill the page. " * 900


@pytest.fixture
def built(project):
    project.blocks("- text: good").build()
    before = {file: file.read_bytes() for file in project.pdf.parent.iterdir()}
    yield project.blocks("- text: changed")
    assert {file: file.read_bytes() for file in project.pdf.parent.iterdir()} == before


def test_a_failed_check_keeps_the_last_good_pdf(built):
    assert not suresheet.build(built.blocks("- text: $1 + 1 = 3$").root).ok


def test_a_full_disk_keeps_it(built):
    resource = pytest.importorskip("resource")

    def cap():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))

    done = built.cli("build", preexec_fn=cap, env={"PYTHONDONTWRITEBYTECODE": "1"})
    assert done.returncode == 1
    assert "disk space" in done.stderr


def test_a_locked_file_keeps_it(built, monkeypatch):
    def locked(self, target):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(Path, "replace", locked)
    (found,) = suresheet.build(built.root).diagnostics
    assert "viewer" in found.hint


def test_ctrl_c_keeps_it(built):
    built.write({"compute/slow.py": "import signal\ndef slow(work):\n    signal.raise_signal(signal.SIGINT)\n"})
    done = built.blocks("- solver: slow").cli("build")
    assert (done.returncode, "interrupted" in done.stderr) == (130, True)


def test_the_same_input_gives_the_same_bytes_anywhere(project, tmp_path):
    project.blocks("- {solver: least_squares, given: {x: [1, 2, 3], y: [1, 3, 2]}, expect: {intercept: 1}}")
    copy = shutil.copytree(project.root, tmp_path / "copy")
    for seed, root in enumerate([project.root, copy]):
        assert project.cli("build", root, env={"PYTHONHASHSEED": str(seed), "TZ": f"UTC+{seed}"}).returncode == 0
    assert project.pdf.read_bytes() == (copy / "build/sheet.pdf").read_bytes()


@pytest.mark.parametrize(("format", "start"), [("png", b"\x89PNG"), ("svg", b"<svg")])
def test_one_image_a_page_and_none_left_over(project, format, start):
    out = project.root / "pages"
    assert len(project.blocks(LONG).build(format=format, out=out).outputs) > 1
    project.blocks("- text: short").build(format=format, out=out)
    assert sorted(file.name for file in out.iterdir()) == [f"sheet-1.{format}", "sheet.typ"]
    assert (out / f"sheet-1.{format}").read_bytes().startswith(start)


def test_ctrl_c_does_not_wait_for_the_compiler(built):
    solver = "import signal\ndef stop(work):\n    signal.raise_signal(signal.SIGINT)\n"
    built.blocks("- text: '#for a in range(100000) { for b in range(100000) { } }'")
    built.write({"compute/stop.py": solver, "content/then.yaml": "topics: [{blocks: [{solver: stop}]}]"})
    assert built.cli("build").returncode == 130
