from fractions import Fraction

import numpy as np
import pytest
from sklearn.naive_bayes import CategoricalNB, GaussianNB
from support import exact, printed, refused, solve, typeset

ROWS = [["a", "u", "P"], ["b", "u", "P"], ["b", "v", "P"], ["a", "v", "Q"], ["c", "v", "Q"]]
SMALL = {"data": {"columns": ["F", "G", "y"], "rows": ROWS}, "target": "y", "query": {"F": "a", "G": "u"}}


def problem(x, y, query):
    names = [f"f{j}" for j in range(len(query))]
    rows = [[*row, f"c{label}"] for row, label in zip(x.tolist(), y, strict=True)]
    return {
        "data": {"columns": [*names, "y"], "rows": rows},
        "target": "y",
        "query": dict(zip(names, query, strict=True)),
    }


def by_class(found):
    return [found[f"c{k}"] for k in range(len(found))]


def labels(rng, classes, n):
    return rng.permutation(np.concatenate([np.repeat(range(classes), 3), rng.integers(0, classes, n - 3 * classes)]))


@pytest.mark.parametrize("seed", range(8))
def test_discrete_features_agree_with_scikit_learn(seed):
    rng = np.random.default_rng(seed)
    sizes, alpha = rng.integers(2, 6, rng.integers(1, 6)), rng.choice([0.5, 1, 2])
    x, y, query = rng.integers(0, sizes, (30, len(sizes))), labels(rng, 2 + seed, 30), rng.integers(0, sizes)
    given = problem(x, y, query) | {"smoothing": alpha, "values": {f"f{j}": range(v) for j, v in enumerate(sizes)}}
    model = CategoricalNB(alpha=alpha, min_categories=sizes).fit(x, y)
    found = solve("naive_bayes", **given)
    assert by_class(found["log_scores"]) == pytest.approx(model.predict_joint_log_proba([query])[0])
    assert by_class(found["posterior"]) == pytest.approx(model.predict_proba([query])[0])
    assert found["posterior"][found["prediction"]] == pytest.approx(model.predict_proba([query]).max())
    if seed % 2:
        printed("naive_bayes", **given, smooth_prior=seed > 4)


@pytest.mark.parametrize("seed", range(4))
def test_mixed_features_agree_with_scikit_learn(seed):
    rng = np.random.default_rng(seed)
    y = labels(rng, 3, 20)
    measured, coded = rng.normal(y[:, None], 1, (20, 2)).round(2), rng.integers(0, 2, (20, 1))
    given = problem(np.hstack([coded, measured]), y, [1.0, 0.4, 1.5]) | {"smoothing": 1, "continuous": ["f1", "f2"]}
    gaussian = GaussianNB(var_smoothing=0).fit(measured, y)
    logs = gaussian.predict_joint_log_proba([[0.4, 1.5]]) - np.log(gaussian.class_prior_)
    logs += CategoricalNB().fit(coded, y).predict_joint_log_proba([[1]])
    assert by_class(solve("naive_bayes", **given)["scores"]) == pytest.approx(np.exp(logs[0]))
    printed("naive_bayes", **given)


def test_ddof_changes_the_variance():
    given = problem(np.array([[0], [2], [4], [8]]), [0, 0, 1, 1], [1]) | {"continuous": "f0"}
    for ddof, variance in [(0, 1), (1, 2)]:
        found = solve("naive_bayes", **given, ddof=ddof)["likelihoods"]["c0"]["f0"]
        assert found == pytest.approx((2 * np.pi * variance) ** -0.5)


def test_a_zero_count_is_exact_and_explained():
    assert exact("naive_bayes", **SMALL)["scores"] == {"P": Fraction(2, 15), "Q": 0}
    assert "zero count" in printed("naive_bayes", **SMALL)


def test_the_prior_is_smoothed_only_on_request():
    assert exact("naive_bayes", **SMALL, smoothing=1)["priors"]["P"] == Fraction(3, 5)
    assert exact("naive_bayes", **SMALL, smoothing=1, smooth_prior=True)["priors"]["P"] == Fraction(4, 7)


def test_a_declared_value_that_no_row_has():
    given = SMALL | {"query": {"f": "d", "G": "u"}, "values": {"F": list("abcd")}, "smoothing": 1}
    assert exact("naive_bayes", **given)["likelihoods"]["P"]["F"] == Fraction(1, 7)


def test_a_tie_goes_to_the_first_class_and_is_shown():
    given = SMALL | {"query": {"F": "a"}, "ignore": ["G"]}
    assert solve("naive_bayes", **given)["prediction"] == "P"
    assert "tie" in printed("naive_bayes", **given)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"query": {"F": "c", "G": "u"}}, "every class scores 0"),
        ({"query": {"F": "z", "G": "u"}}, "never takes the value `z`"),
        ({"query": {"F": "a"}}, "no value for `G`"),
        ({"query": {"F": "a", "G": "u", "H": "w"}}, "no column `H`"),
        ({"query": {"F": "a", "G": "u", "y": "P"}}, "is the target"),
        ({"query": {"F": "a", "f": "b", "G": "u"}}, "twice"),
        ({"ignore": ["G"]}, "is ignored"),
        ({"ignore": ["F", "G"]}, "no feature"),
        ({"smoothing": -1}, "negative"),
        ({"values": {"F": ["a", "b"]}}, "does not list"),
        ({"values": {"F": ["a", "a", "b", "c"]}}, "repeat"),
        ({"continuous": ["F"]}, "not a number"),
        ({"continuous": ["F"], "values": {"F": ["a"]}}, "no list of values"),
        ({"data": {"columns": ["F", "G", "y"], "rows": ROWS[:3]}}, "fewer than two classes"),
    ],
)
def test_refusals(change, message):
    assert message in refused("naive_bayes", **SMALL | change)


def test_a_constant_continuous_feature():
    given = problem(np.array([[1], [1], [2], [3]]), [0, 0, 1, 1], [1])
    assert "no Gaussian fits" in refused("naive_bayes", **given, continuous=["f0"])


@pytest.mark.parametrize("classes", [4, 9])
def test_a_large_table_fits_the_page(classes):
    rng = np.random.default_rng(0)
    x = np.hstack([rng.integers(0, 3, (300, 14)), rng.normal(0, 1, (300, 2)).round(2)])
    given = problem(x, labels(rng, classes, 300), x[0].tolist())
    typeset("naive_bayes", **given, smoothing=0.5, continuous=["f14", "f15"])
