import numpy as np
import pytest
from sklearn import metrics
from support import printed, refused, solve, typeset


@pytest.mark.parametrize("seed", range(10))
def test_agrees_with_scikit_learn(seed):
    rng = np.random.default_rng(seed)
    y = np.array([0, 1, *rng.integers(0, 2, 4 * seed)])
    scores = rng.normal(y, 1).round(seed % 3)
    fpr, tpr, thresholds = metrics.roc_curve(y, scores, drop_intermediate=False)
    found = solve("roc", y=y, scores=scores)
    assert found["fpr"] == pytest.approx(fpr)
    assert found["tpr"] == pytest.approx(tpr)
    assert found["thresholds"] == pytest.approx(thresholds[1:])
    assert found["precision"] == pytest.approx(metrics.precision_recall_curve(y, scores)[0][-2::-1])
    assert found["auc"] == pytest.approx(metrics.roc_auc_score(y, scores))
    assert found["average_precision"] == pytest.approx(metrics.average_precision_score(y, scores))
    printed("roc", y=y, scores=scores)


def test_equal_scores_are_no_better_than_chance():
    given = {"y": [1, 0, 0, 0], "scores": ["0.5", "1/2", "0.50", "50%"]}
    found = solve("roc", **given)
    assert (found["fpr"], found["auc"], found["average_precision"]) == ([0, 1], 0.5, 0.25)
    assert "same score" in printed("roc", **given)


@pytest.mark.parametrize(
    ("y", "message"), [([1, 1], "no negative"), ([0, 0], "no positive"), ([1, 2], "0 or 1"), ([1, 0, 1], "3 labels")]
)
def test_refusals(y, message):
    assert message in refused("roc", y=y, scores=[0.2, 0.7])


def test_large_data_fits_the_page():
    rng = np.random.default_rng(0)
    y = rng.integers(0, 2, 400)
    typeset("roc", y=y, scores=rng.normal(y, 1).round(3))


def test_minus_one_is_the_negative_class():
    assert solve("roc", y=[1, -1, 1, -1], scores=[0.8, 0.4, 0.35, 0.1])["auc"] == 0.75
