import numpy as np
import pytest
from sklearn.linear_model import Lasso
from support import printed, refused, solve, typeset


def oracle(x, y, penalty, free=True):
    model = Lasso(alpha=penalty / (2 * len(y)), fit_intercept=free, tol=1e-13, max_iter=10**6).fit(x, y)
    return model, ((y - model.predict(x)) ** 2).sum() + penalty * abs(model.coef_).sum()


@pytest.mark.parametrize("seed", range(12))
def test_agrees_with_scikit_learn(seed):
    rng = np.random.default_rng(seed)
    n, d = rng.integers(4, 14), 1 + seed % 6
    x = (rng.normal(0, 1, (n, d)) + rng.normal(0, 2, (n, 1))).round(1)
    y, penalty, free = rng.normal(0, 5, n).round(1), round(rng.uniform(0.1, 12), 1), seed % 5 > 0
    model, objective = oracle(x, y, penalty, free)
    found = solve("lasso", x=x, y=y, penalty=penalty, fit_intercept=free)
    assert found["weights"] == pytest.approx(model.coef_, abs=1e-6)
    assert found["intercept"] == pytest.approx(model.intercept_, abs=1e-6)
    assert found["objective"] == pytest.approx(objective)
    assert found["selected"] == list(np.flatnonzero(model.coef_) + 1)
    printed("lasso", x=x, y=y, penalty=penalty, fit_intercept=free)


@pytest.mark.parametrize("seed", range(25))
def test_reaches_the_minimum_with_ties_and_more_features_than_samples(seed):
    rng = np.random.default_rng(seed)
    x, y = rng.integers(-2, 3, (4, 7)), rng.integers(-6, 7, 4)
    assert solve("lasso", x=x, y=y, penalty=0.5)["objective"] == pytest.approx(oracle(x, y, 0.5)[1])


@pytest.mark.parametrize(("penalty", "slope"), [(0, 0.6), (2, 0.5), (11.8, 0.01), (12, 0), (13, 0)])
@pytest.mark.parametrize("sign", [1, -1])
def test_the_slope_is_exactly_zero_from_the_threshold_on(penalty, slope, sign):
    y = sign * np.array([2, 4, 5, 4, 5])
    assert solve("lasso", x=range(1, 6), y=y, penalty=penalty)["weights"] == [sign * slope]


def test_a_constant_feature_gets_no_weight():
    assert solve("lasso", x=[[7, 0], [7, 2]], y=[0, 4], penalty=2)["weights"] == [0, 1.5]


def test_a_repeated_feature_is_said_to_allow_other_solutions():
    given = {"x": [[0, 0], [2, 2]], "y": [0, 4]}
    assert solve("lasso", **given, penalty=2)["weights"] == [1.5, 0]
    assert "linearly dependent" in printed("lasso", **given, penalty=2)
    assert "all the weights are zero" in printed("lasso", **given, penalty=50)
    assert "do not determine" in refused("lasso", **given, penalty=0)


def test_a_negative_penalty():
    assert "negative" in refused("lasso", x=[1, 2], y=[1, 3], penalty=-1)


def test_large_data_fits_the_page():
    rng = np.random.default_rng(1)
    typeset("lasso", x=rng.normal(5, 9, (200, 10)).round(2), y=rng.normal(0, 9, 200).round(2), penalty=900)
    typeset("lasso", x=[1, 2, 4], y=[3, 1, 0], penalty=1)
