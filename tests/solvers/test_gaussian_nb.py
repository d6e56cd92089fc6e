import numpy as np
import pytest
from scipy.special import softmax
from scipy.stats import norm
from support import printed, refused, solve, typeset

A, B = {"mean": [0, 0], "variance": [1, 1]}, {"mean": [2, 2], "variance": [1, 1]}


def random_problem(seed, classes, d):
    rng = np.random.default_rng(seed)
    counts, means = rng.integers(1, 9, classes), rng.normal(0, 2, (classes, d)).round(1)
    variances, query = rng.uniform(0.05, 3, (classes, d)).round(2), rng.normal(0, 2, d).round(1)
    given = {
        f"c{k}": {"prior": f"{counts[k]}/{counts.sum()}", "mean": means[k], "variance": variances[k]}
        for k in range(classes)
    }
    logs = np.log(counts / counts.sum()) + norm.logpdf(query, means, np.sqrt(variances)).sum(axis=1)
    return {"classes": given, "query": query}, logs


@pytest.mark.parametrize("seed", range(8))
def test_agrees_with_scipy(seed):
    given, logs = random_problem(seed, 2 + seed, 1 + seed % 4)
    found = solve("gaussian_nb", **given)
    assert list(found["scores"].values()) == pytest.approx(np.exp(logs), rel=1e-9, abs=0)
    assert list(found["posterior"].values()) == pytest.approx(softmax(logs), rel=1e-9, abs=0)
    assert found["prediction"] == f"c{logs.argmax()}"
    printed("gaussian_nb", **given)


def test_scores_too_small_for_a_float_still_decide():
    given = {"classes": {"A": A, "B": B}, "query": [500, -497]}
    assert solve("gaussian_nb", **given)["posterior"]["B"] == pytest.approx(softmax([0, 2])[1])
    printed("gaussian_nb", **given)


def test_one_class_may_underflow_altogether():
    narrow = {"mean": [9, 9], "variance": ["1e-12", 1]}
    assert solve("gaussian_nb", classes={"A": narrow, "B": B}, query=[0, 0])["posterior"] == {"A": 0, "B": 1}


def test_a_tie_and_a_zero_prior():
    assert "tie" in printed("gaussian_nb", classes={"A": A, "B": B}, query=[1, 1])
    classes = {"A": A | {"prior": 0}, "B": B | {"prior": 1}}
    assert solve("gaussian_nb", classes=classes, query=[0, 0])["prediction"] == "B"
    printed("gaussian_nb", classes=classes, query=[0, 0])


@pytest.mark.parametrize(
    ("classes", "message"),
    [
        ({"A": A}, "at least two"),
        ({"A": A | {"prior": 0.5}, "B": B}, "`B` has no prior"),
        ({"A": A | {"prior": 0.5}, "B": B | {"prior": 0.4}}, "sum to 0.9"),
        ({"A": A | {"prior": -1}, "B": B | {"prior": 2}}, "prior of `A` is -1"),
        ({"A": A, "B": B | {"variance": [1, 0]}}, "variance of 0"),
        ({"A": A, "B": B | {"variance": [1]}}, "has 1 entries"),
        ({"A": A | {"mean": [0, "1e9"]}, "B": B | {"mean": [0, "1e9"]}}, "so far"),
    ],
)
def test_refusals(classes, message):
    assert message in refused("gaussian_nb", classes=classes, query=[0, 0])


def test_many_classes_and_features_fit_the_page():
    typeset("gaussian_nb", **random_problem(0, 25, 15)[0])
