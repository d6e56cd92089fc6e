"""The audit works the formulas of these solvers out, and must find nothing in the awkward cases."""

import pytest
from support import printed

NO_GAIN = {"columns": ["A", "y"], "rows": [[a, y] for a in "uv" for y in "ppq"]}
SMALL = [
    [0.00167, 0.00084, 0.00448],
    [0.00468, 0.0095, 0.00922],
    [0.00099, 0.00259, 0.00063],
    [0.00852, 0.00677, 0.00736],
]
CASES = {
    "a class named e": (
        "gaussian_map",
        {"classes": {"e": {"mean": 0, "covariance": 1}, "k": {"mean": 3, "covariance": 4}}, "query": 1},
    ),
    "classes named 2 and 1": ("distance_classifier", {"classes": {2: [0, 1], 1: [5, 9]}, "query": 2}),
    "the last J is left out": ("kmeans", {"x": [k**2 for k in range(16)], "centers": [0, 1, 4]}),
    "one point to cluster": ("kmeans", {"x": [[1, 2]], "centers": [[0, 0]]}),
    "one point to fit": ("mle", {"distribution": "gaussian", "x": [[1, 2]]}),
    "one kernel": ("density", {"x": [[0, 1, 2]], "query": [1, 1, 1], "method": "kde", "bandwidth": 1}),
    "a mean that rounds coarsely": ("mle", {"distribution": "gaussian", "x": SMALL}),
    "no gain": ("decision_tree", {"data": NO_GAIN, "target": "y"}),
    "no gain, by ratio": ("decision_tree", {"data": NO_GAIN, "target": "y", "criterion": "gain_ratio"}),
    "no news": ("bayes_mean", {"x": [2, 2, 2], "variance": 1.237, "prior_mean": 2, "prior_variance": 3.141}),
    "independence": ("information", {"joint": [[6, 3], [4, 2]], "counts": True}),
    "an infinite divergence": ("kl_divergence", {"p": [0, 0, 8], "q": [8, 3, 6], "counts": True}),
}


@pytest.mark.parametrize(("solver", "given"), CASES.values(), ids=CASES)
def test_the_audit_finds_nothing(solver, given):
    assert printed(solver, **given)
