"""An answer that a tie decided says so, and no other does."""

import json
import re

import pytest

from suresheet.pipeline import passages


def knn(x, labels, k):
    return "density", {"x": x, "labels": list(labels), "query": 0, "method": "knn", "k": k}


def tree(rows, **more):
    columns = [*"FGH"[: len(rows.split()[0]) - 1], "C"]
    return "decision_tree", {"data": {"columns": columns, "rows": [*map(list, rows.split())]}, "target": "C", **more}


def cases(d):
    """With d = 0 each has a tie, and with d = 1 none."""
    gaussians = {"A": {"mean": -1, "variance": 1}, "B": {"mean": 1, "variance": 1}}
    rows = [["a", "A"], ["a", "B"], *[["a", "B"]] * d]
    return [
        knn([-1, 1 + d], "AB", 1),
        knn([1, 2, 3], "ABB", 2 + d),
        knn([1, 2, 3, -3], "ABAB" if d == 0 else "AAAB", 3),
        knn([1, -1], "AB" if d == 0 else "AA", 1),
        ("density", {"x": [1, 3], "query": 2 + d, "method": "histogram", "edges": [0, 2, 4]}),
        ("distance_classifier", {"classes": {"A": [-1], "B": [1]}, "query": d}),
        ("lda", {"classes": {"A": [-1, -2], "B": [1, 2]}, "query": d}),
        ("gaussian_nb", {"classes": gaussians, "query": d}),
        (
            "gaussian_map",
            {"classes": {c: {"mean": g["mean"], "covariance": 1} for c, g in gaussians.items()}, "query": d},
        ),
        ("naive_bayes", {"data": {"columns": ["F", "C"], "rows": rows}, "target": "C", "query": {"F": "a"}}),
        ("bayes_risk", {"posterior": {"A": f"{2 + d}/4", "B": f"{2 - d}/4"}}),
        ("bayes_risk", {"posterior": {"A": 0.75, "B": 0.25}, "reject": 0.75 + d / 8}),
        ("softmax", {"logits": [1, 1 + d]}),
        ("compare_degrees", {"x": [0, 1, 2], "y": [0, 1, 2 + d], "test_x": [3], "test_y": [3], "degrees": [1, 2]}),
        ("kmeans", {"x": [0, 4 + d, 8], "centers": [0, 8]}),
        ("pca", {"x": [[1 + d, 0], [-1 - d, 0], [0, 1], [0, -1]]}),
        ("whitening", {"x": [[1 + d, 0], [-1 - d, 0], [0, 1], [0, -1]]}),
        ("lasso", {"x": [[1, 1], [2, 2], [3, 3 + d]], "y": [1, 2, 4], "penalty": 1}),
        ("roc", {"y": [1, 0], "scores": [1 + d, 1]}),
        ("svm", {"x": [-1, 1], "y": [-1, 1], "query": d}),
        ("perceptron", {"x": [1, 1], "y": [1, -1], "w": [5 * d, 0], "passes": 1}),
        tree("aaY bbN" if d == 0 else "aaY baN"),
        tree("1Y 2N 3Y" if d == 0 else "1Y 2N 3N", continuous=["F"], depth=2),
        tree("aY aN bN" + " aY" * d, depth=2),
        tree("aY aN" + " aY" * d),
        tree(("aaaY abbN" if d == 0 else "aaaY abaN") + " baaM bbbM baaM bbbM", depth=2),
    ]


def answer(project, solver, given, detail, language):
    block = json.dumps({"solver": solver, "given": given, "detail": detail, "figure": False})
    project.blocks(f"- {block}", f"languages: [{language}]")
    return passages(project.root / "content/sheet.yaml", language)[-1].text


@pytest.mark.parametrize(("language", "word"), [("en", r"\bties?\b"), ("zh", "并列")])
@pytest.mark.parametrize(("tied", "clear"), list(zip(cases(0), cases(1), strict=True)), ids=lambda case: case[0])
def test_the_answer_says_so(project, tied, clear, language, word):
    for detail in ("full", "brief", "answer"):
        assert re.search(word, answer(project, *tied, detail, language))
    assert not re.search(word, answer(project, *clear, "answer", language))
