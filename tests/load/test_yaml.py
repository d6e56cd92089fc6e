"""YAML as people type and save it."""

import codecs
from fractions import Fraction

import pytest
from support import exact

ECHO = {"compute/echo.py": "def echo(work, **given):\n    return given\n"}
CLEAN = """title: 熵
blocks:
  - title: Entropy
    text: |
      不纯度 $H = 1/2 + 1/4 = 0.75$
      second line
"""


def test_words_stay_as_typed(project):
    project.blocks("- table: {columns: [a, b], rows: [[Sunny, No], [null, on], ['3:1', 2026-01-05], [010, 0.50]]}")
    assert "SunnyNonullon3:12026-01-050100.50" in project.text()


def test_numbers_are_read_exactly(project):
    project.write(ECHO).blocks("""
        - solver: echo
          given: {a: 1e-3, b: 1/3, c: 0.50, d: 010, e: −2, f: ８０％, g: 1.8×10^-5, h: 3 x 10⁸}
          text: '{{ c }}'
          expect: {a: 1/1000, b: 1/3, c: 1/2, d: 10, e: -2, f: 4/5, g: 1.80*10^(-5), h: 300000000}
        """)
    assert "$0.50$" in project.source()


def test_lists_need_no_spaces(project):
    project.write(ECHO).blocks("""
        - solver: echo
          given: {a: [1,200,3], b: [[1,2], [3,4]], c: [1,2, 3]}
          expect: {a: [1, 200, 3], b: [[1, 2], [3, 4]], c: [1, 2, 3]}
        """)
    assert project.problems() == []


def test_decimals_are_not_floats():
    assert exact("least_squares", x=["0.1", "0.2", "0.3"], y=["0.3", "0.6", "0.9"])["weights"][0].value == Fraction(3)


@pytest.mark.parametrize(
    ("blocks", "code", "line", "said"),
    [
        ("- title: Bayes: the rule", "yaml", 3, "Quote"),
        ("- text: *Gini* is impurity", "yaml", 3, "`|`"),
        ("- text: *Gini*", "yaml", 3, "`|`"),
        ("- text: {{ a.b }} bits", "yaml", 3, "`|`"),
        ("- text: {{ a.b }}", "yaml", 3, "`|`"),
        ("- text: [0, 1] is the range", "yaml", 3, "`|`"),
        (r'- text: "\frac{\beta}{\theta}"', "yaml", 3, "backslash"),
        (r'- text: "\sum x"', "yaml", 3, "backslash"),
        ("- text: &more things", "yaml-comment", 3, "`&more` for an anchor"),
        ("- text: rate = # of hits", "yaml-comment", 3, "# of hits"),
        ("- text: a\n  title: b\n  text: c", "duplicate-key", 5, "lines 3 and 5"),
        ("- solver: softmax\n  expcet: {a: 1}", "unknown-key", 4, "`expect`"),
        ("- solver: softmax\n  given:\n    logit: [1]", "unknown-key", 5, "`logits`"),
        ("- solver: softmax\n  given: {logits: [1，2]}", "yaml", 4, "U+FF0C"),
        ("- solver: softmax\n  given: {logits: [1, 2，3]}", "given", 4, "U+FF0C"),
        ("- solver: softmax\n  given: {logits: [1,000]}", "yaml", 4, "`1,000` could be one number or two"),
        ("- solver: softmax\n  given: {logits: [1,200, 950]}", "yaml", 4, "`1,200`"),
        ("- solver: softmax\n  given: {logits: [1,5, 2,25]}", "yaml", 4, "`1,5`"),
        ("- solver: calc\n  given: {p: max(a, b), q: min(a, b)}", "duplicate-key", 4, "comma"),
        ("- text: a\n  title：熵", "yaml", 4, "U+FF1A"),
        ("- title：熵\n  text: a", "yaml", 3, "U+FF1A"),
        ("- text: a\n\ttitle: b", "yaml", 4, "tab"),
        ("- text: a\n  style: warn", "schema", 4, "`warning`"),
        ("- text: {en: a, b}", "schema", 3, "comma"),
        ("- solver: sofmax", "unknown-solver", 3, "`softmax`"),
        ("- text: !!python/object/apply:os.getcwd []", "yaml", 3, "not allowed"),
        ("- {id: a, text: x}\n- {id: a, text: y}", "duplicate-id", 4, "a.yaml:3"),
        ("- image: ../../../x.png", "path", 3, "outside"),
        ("- table: {file: ../../../x.csv}", "path", 3, "outside"),
        ("- image: missing.png", "file", 3, "missing.png"),
        ("- image: a.yaml", "image", 3, "not a PNG"),
    ],
)
def test_mistakes_are_named_at_their_line(project, blocks, code, line, said):
    found = project.blocks(blocks).problem()
    assert (found.code, found.file.name, found.line) == (code, "a.yaml", line)
    assert said in f"{found.message} {found.hint}"


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.yaml", codecs.BOM_UTF8 + CLEAN.encode()),
        ("a.yaml", CLEAN.replace("\n", "\r\n").encode()),
        ("a.yaml", CLEAN.replace("\n", "\r").encode()),
        ("a.yaml", CLEAN.encode("utf-16")),
        ("a.yaml", f"---\n{CLEAN}...\n".encode()),
        ("a.yaml", CLEAN.rstrip().encode()),
        ("a.yml", CLEAN.encode()),
        ("a.YAML", CLEAN.encode()),
        ("a.yaml", CLEAN.replace("- title: Entropy", "- <<: &shared {title: Entropy}").encode()),
    ],
)
def test_saved_forms_give_the_same_pdf(project, name, data):
    project.write({"content/sheet.yaml": "title: S\n", "content/topics/a.yaml": CLEAN}).build()
    clean = project.pdf.read_bytes()
    (project.root / "content/topics/a.yaml").unlink()
    project.write({f"content/topics/{name}": data}).build()
    assert project.pdf.read_bytes() == clean


def test_a_missing_language_warns_and_prints_the_other(project):
    project.blocks("- text: {zh: 熵}", "languages: [zh, en]")
    assert project.problems() == [("language", 3)]
    assert project.check().ok
    assert not project.check(strict=True).ok


def test_every_file_and_block_is_reported_in_one_run(project):
    project.blocks("""
        - text: $x
        - texts: a
        - solver: softmax
          given: {logits: [0, 0]}
          expect: {prediction: 2}
        - text: $0.2 + 0.5 = 0.8$
        - text: $alhpa$
        - text: $bteta$
        """).write({"content/topics/b.yaml": "title: a: b\n"})
    assert project.problems() == [
        ("markup", 3),
        ("unknown-key", 4),
        ("expectation", 7),
        ("arithmetic", 8),
        ("typst", 9),
        ("typst", 10),
        ("yaml", 1),
    ]


def test_a_new_file_is_a_new_topic_in_natural_order(project):
    project.blocks("- text: last")
    project.write({f"content/topics/{n}-x.yaml": f"title: Part{n}\nblocks: [{{text: t}}]" for n in (10, 2)})
    assert "Part2tPart10tTopiclast" in project.text()


def test_a_lone_file_is_a_project(project):
    project.write({"notes.yaml": "topics:\n  - {title: T, blocks: [{text: hello}]}\n"})
    assert project.cli("build", project.root / "notes.yaml", cwd=project.root.parent).returncode == 0
    assert (project.root / "build/notes.pdf").read_bytes().startswith(b"%PDF")
