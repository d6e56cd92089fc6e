"""Seeded damage to a valid sheet gives diagnostics, never an exception or a crashed built-in solver."""

import random

import pytest

from suresheet.base.diagnostics import Refusal
from suresheet.pipeline import passages

SHEET = r"""title: {zh: 题, en: 'Title $x$'}
languages: [zh, en]
layout: {columns: 2, font_size: 9pt, margin: 1cm, paper: a4}
select: {tags: [exam]}
preamble: '#let f(x) = x'
topics:
  - title: T
    tags: [exam]
    blocks:
      - id: s
        solver: softmax
        given: {logits: [2, 1/3, -0.5]}
        expect: {prediction: 1, probabilities: [0.79, 0.15, 0.06]}
        names: {a: {zh: 甲, en: A}}
        digits: 3
        text: |
          $x - {{ s.probabilities[1] | digits(2) }} = "{{ given.logits }}"$ *and* {{ prediction | percent }}
      - {style: tip, table: {columns: [a, b], rows: [[1, '$2$']]}, code: x, language: py}
      - solver: naive_bayes
        given: {data: {columns: [a, y], rows: [[u, p], [v, q]]}, target: y, query: {a: u}}
"""
NOISE = [*"{}[]:,-#&*!|>'\"%$\\\n\t .0：，\0\u2028", "{{ ", " }}", ": ", "[]", "{}", "~", "1e999", "1/0", "<<: ", "- "]


def damaged(rng):
    text = SHEET
    for _ in range(rng.randint(1, 2)):
        at = rng.randrange(len(text))
        if rng.random() < 0.5 and (colon := text.find(": ", at)) > 0:
            end = min(i for i in (text.find(",", colon), text.find("\n", colon), len(text)) if i > 0)
            text = (
                text[: colon + 2] + rng.choice(["[]", "{}", "''", "[[]]", "{a: b}", "[a]", "0", "-1", "x"]) + text[end:]
            )
        else:
            text = text[:at] + rng.choice(["", *NOISE]) + text[at + rng.choice([0, 0, 1, 5]) :]
    return text


@pytest.mark.parametrize("seed", range(4))
def test_damaged_sheets(project, seed):
    rng, path, refused = random.Random(seed), project.root / "sheet.yaml", 0
    path.write_bytes(SHEET.encode())
    assert passages(path)
    for _ in range(250):
        path.write_bytes(damaged(rng).encode())
        try:
            passages(path)
        except Refusal as refusal:
            refused += 1
            assert all(found.hint and found.code != "solver-crash" for found in refusal.diagnostics), path.read_text()
    assert refused > 100
